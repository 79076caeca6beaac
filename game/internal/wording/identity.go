package wording

import (
	"fmt"
	"math"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Fact is one labelled line of a result.
type Fact struct{ Label, Value string }

// Class says what sort of thing a periodic object is: "period 3 oscillator".
func Class(id analysis.Identity) string {
	switch id.Kind {
	case analysis.Oscillator:
		return "period " + text.Commas(id.Period) + " oscillator"
	case analysis.Spaceship:
		return id.Speed() + " spaceship"
	}
	return id.Kind.String()
}

// Caption names a periodic object in one line: "Glider · c/4 diagonal spaceship".
func Caption(id analysis.Identity) string {
	if id.Name == "" {
		return text.Capital(Class(id)) + " · " + population(id)
	}
	return text.Capital(id.Name) + " · " + Class(id)
}

// Identity gives a headline and a sentence, which may be empty, for the pattern that was identified.
func Identity(id analysis.Identity, of life.Snapshot) (headline, detail string) {
	at := text.Commas(uint64(of.Generation) + uint64(id.Start)) // which may lie past the last generation
	switch {
	case id.Kind == analysis.Unknown:
		return "No period within " + text.Count(id.Searched, "generation"), growth(id.Growth, of.Rule, "If it throws off ships, a census can tell what it leaves.")
	case id.Kind == analysis.Dies && id.Start == 0:
		return "Nothing is alive", ""
	case id.Kind == analysis.Dies:
		return "Dies at generation " + at, ""
	}
	headline = text.Capital(Class(id))
	if id.Name != "" {
		headline, detail = text.Capital(id.Name), headline
	}
	if id.Start > 0 {
		detail = strings.TrimPrefix(detail+". It becomes this at generation "+at+".", ". ")
	}
	return headline, detail
}

// Facts lists what was measured.
func Facts(id analysis.Identity) []Fact {
	var facts []Fact
	if id.Period > 1 || id.Kind == analysis.Spaceship {
		facts = append(facts, Fact{"Period", text.Commas(id.Period)})
	}
	if id.Kind == analysis.Spaceship {
		facts = append(facts, Fact{"Speed", id.Speed()}, Fact{"Displacement", displacement(id.Displacement)})
	}
	if id.MaxPopulation > 0 {
		facts = append(facts, Fact{"Population", population(id)})
	}
	if id.Heat > 0 {
		facts = append(facts, Fact{"Heat", oneDecimal(id.Heat)})
	}
	if id.Apgcode != "" {
		facts = append(facts, Fact{Apgcode, id.Apgcode})
	}
	return facts
}

func displacement(c plane.Cell) string { return fmt.Sprintf("x %+d, y %+d", c.X, c.Y) }

func oneDecimal(x float64) string {
	tenths := int64(math.Round(10 * x))
	return strings.TrimSuffix(fmt.Sprintf("%s.%d", text.Commas(tenths/10), tenths%10), ".0")
}

func population(id analysis.Identity) string {
	least, most := id.Populations()
	cells := text.Commas(most) + " cells"
	if id.MaxPopulation == 1 {
		cells = "1 cell"
	}
	if least.Cmp(most) == 0 {
		return cells
	}
	return text.Commas(least) + " to " + cells
}

// growth mentions guns only in a rule where Describe would know one: an ant's highway grows steadily too.
func growth(g analysis.Growth, r rule.Rule, otherwise string) string {
	if g.Cells == 0 {
		return otherwise
	}
	gain := "It gains " + text.Count(g.Cells, "cell") + " every " + strings.TrimPrefix(text.Count(g.Period, "generation"), "1 ")
	if _, wolfram := r.Wolfram(); wolfram || r.Family() == rule.Tabled || r.Family() == rule.Ranged {
		return gain + "."
	}
	return gain + ", as a gun or puffer does."
}
