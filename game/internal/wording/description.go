package wording

import (
	"fmt"
	"slices"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/analysis"
)

// SourceClass says what sort of thing a source is: "period 30 gun", "period 20 c/2 orthogonal rake".
func SourceClass(s analysis.Source) string {
	return strings.Join(strings.Fields(fmt.Sprint("period ", text.Commas(s.Period), " ", s.Speed(), " ", s.Kind)), " ")
}

// fewSorts is how many sorts of object a sentence names.
const fewSorts = 3

// Description is Identity for a pattern that may be a source or a methuselah.
func Description(d analysis.Description, of life.Snapshot) (headline, detail string) {
	switch {
	case d.Source != nil:
		return text.Capital(SourceClass(*d.Source)), "In each period it " + output(*d.Source) + "."
	case d.Remains != nil && d.Lifespan > 0:
		return "Settles after " + text.Count(d.Lifespan, "generation"), "It leaves " + FirstProducts(d.Remains.Objects, fewSorts) + "."
	case d.Remains != nil:
		return "Objects that move apart", text.Capital(FirstProducts(d.Remains.Objects, fewSorts)) + "."
	}
	return Identity(d.Identity, of)
}

func output(s analysis.Source) string {
	var parts []string
	for _, fact := range outputFacts(s, fewSorts) {
		parts = append(parts, strings.ToLower(fact.Label)+" "+fact.Value)
	}
	return strings.Join(parts, ", and ")
}

func outputFacts(s analysis.Source, sorts int) []Fact {
	var ships, rest []analysis.Tally
	for _, t := range s.Emits {
		if t.Kind == analysis.Spaceship {
			ships = append(ships, t)
		} else {
			rest = append(rest, t)
		}
	}
	var facts []Fact
	if ships != nil {
		facts = append(facts, Fact{"Emits", FirstProducts(ships, sorts)})
	}
	if rest != nil {
		facts = append(facts, Fact{"Leaves", FirstProducts(rest, sorts)})
	}
	return facts
}

// The labels of the facts that are worth copying alone.
const (
	Apgcode      = "Apgcode"
	LeastRule    = "Least rule"
	GreatestRule = "Greatest rule"
)

// AllFacts goes with the verdict of Description. It leaves out the populations of a search that the verdict does not mention.
func AllFacts(d analysis.Description) []Fact {
	if d.Source != nil || d.Remains != nil {
		return Details(d)
	}
	return append(Facts(d.Identity), Details(d)...)
}

// Details lists what a Description adds to Facts.
func Details(d analysis.Description) []Fact {
	var facts []Fact
	add := func(applies bool, label, value string) {
		if applies {
			facts = append(facts, Fact{label, value})
		}
	}
	add(d.Mod > 0 && d.Kind != analysis.StillLife, "Mod", text.Commas(d.Mod))
	add(d.Width > 0, "Bounding box", text.Commas(d.Width)+" x "+text.Commas(d.Height))
	add(d.Symmetry != "", "Symmetry", d.Symmetry)
	add(d.Rotor() > 0, "Rotor", text.Count(d.Rotor(), "cell"))
	add(d.Rotor() > 0, "Stator", text.Count(d.Stator(), "cell"))
	add(d.Rotor() > 0, "Volatility", fmt.Sprintf("%.2f (strict %.2f)", d.Volatility(), d.StrictVolatility()))
	add(d.MinRule != "", LeastRule, d.MinRule)
	add(d.MaxRule != "", GreatestRule, d.MaxRule)
	add(d.Lifespan > 0, "Lifespan", text.Count(d.Lifespan, "generation"))
	if d.Remains != nil {
		add(d.Lifespan > 0, "Settles with", text.Count(d.Remains.Population().Int64(), "cell"))
		add(true, "Objects", Products(d.Remains.Objects))
	}
	if s := d.Source; s != nil {
		add(true, text.Capital(s.Kind.String())+" period", text.Commas(s.Period))
		add(s.Kind != analysis.Gun, "Speed", s.Speed())
		add(s.Kind != analysis.Gun, "Displacement", displacement(s.Displacement))
		facts = append(facts, outputFacts(*s, len(s.Emits))...)
	}
	return facts
}

// Report sets a verdict and its facts as plain text.
func Report(headline, detail string, facts ...[]Fact) string {
	var out strings.Builder
	out.WriteString(strings.TrimSuffix(headline+"\n"+detail, "\n") + "\n")
	for _, fact := range slices.Concat(facts...) {
		fmt.Fprintf(&out, "  %-13s %s\n", fact.Label, fact.Value)
	}
	return out.String()
}
