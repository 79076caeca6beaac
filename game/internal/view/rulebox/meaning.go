package rulebox

import (
	"fmt"
	"regexp"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// meaning says what a rule does, as it is written.
func meaning(r rule.Rule) string {
	sentences := []string{baseMeaning(r), statesMeaning(r), wording.Grid(r)}
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}

func baseMeaning(r rule.Rule) string {
	switch familyOf(r.Base().OnGridOf(rule.Rule{})) {
	case fileFamily:
		return tableMeaning(r)
	case rangedFamily:
		return rangedMeaning(r)
	case wolframFamily:
		return wolframMeaning(r)
	case mapFamily:
		return fmt.Sprintf("It lists what happens in each of the %d arrangements of a cell and its %s, so direction can matter.",
			2<<len(r.Neighbours()), neighbourhoodOf(r))
	}
	c, _ := conditionsOf(r)
	sentence := birthAndSurvival(c.words(birth), c.words(survival), neighbourhoodOf(r))
	return sentence + backgroundMeaning(r, c.all(birth, 0))
}

func neighbourhoodOf(r rule.Rule) string {
	return map[int]string{
		2: "2 neighbours, left and right", 4: "4 neighbours (von Neumann's)", 6: "6 neighbours (hexagonal)", 8: "8 neighbours",
	}[len(r.Neighbours())]
}

func birthAndSurvival(born, survives, neighbours string) string {
	switch {
	case born == "" && survives == "":
		return "No cell is born, and none survives."
	case born == "":
		return fmt.Sprintf("No cell is born. Of its %s, a cell needs %s alive to survive.", neighbours, survives)
	case survives == "":
		return fmt.Sprintf("Of its %s, a cell needs %s alive to be born; none survives.", neighbours, born)
	}
	return fmt.Sprintf("Of its %s, a cell needs %s alive to be born, and %s to survive.", neighbours, born, survives)
}

func backgroundMeaning(r rule.Rule, bornOfNone bool) string {
	switch {
	case r.Alternates():
		return " The empty plane would flash, so the cells shown are those that differ from it."
	case bornOfNone:
		return " The empty plane would come alive, so the cells shown are its holes."
	}
	return ""
}

func statesMeaning(r rule.Rule) string {
	switch r.Family() {
	case rule.History:
		return "Cells leave a trail, and can be marked or walled in."
	case rule.Super:
		return "Cells leave a trail, and can be marked, coloured, labelled or walled in."
	case rule.Investigator:
		return "Fixed cells can kill, spawn or pretend to be alive."
	case rule.Generations, rule.Ranged:
		if r.States() > 2 {
			return "One that dies fades for " + text.Count(r.States()-2, "generation") + ", and cannot be born until then."
		}
	}
	return ""
}

func rangedMeaning(r rule.Rule) string {
	region := r.Region()
	born, survives := r.Sums()
	counted := fmt.Sprintf("%s cells (%s, of range %d)", text.Commas(region.Most()), region.Name(), region.Radius())
	if region.Weight(plane.Cell{}) != 0 {
		counted = strings.TrimSuffix(counted, ")") + ", itself included)"
	}
	if !region.Weighted() {
		return birthAndSurvival(spanWords(born), spanWords(survives), "neighbourhood's "+counted) + backgroundMeaning(r, born.Has(0))
	}
	orNone := func(spans rule.Spans) string {
		if len(spans) == 0 {
			return "no sum"
		}
		return spanWords(spans)
	}
	return fmt.Sprintf("A cell adds up the weights of the cells within %d of it. It is born at %s, and survives at %s.",
		region.Radius(), orNone(born), orNone(survives))
}

func spanWords(spans rule.Spans) string {
	var parts []string
	for _, span := range spans {
		part := text.Commas(span.From)
		if span.To > span.From {
			part += " to " + text.Commas(span.To)
		}
		parts = append(parts, part)
	}
	return text.Either(parts)
}

func wolframMeaning(r rule.Rule) string {
	number, _ := r.Wolfram()
	var rows []string
	for row := 7; row >= 0; row-- {
		if number>>row&1 != 0 {
			rows = append(rows, fmt.Sprintf("%03b", row))
		}
	}
	born := "No cell is born"
	if rows != nil {
		born = "A cell is born if the three above it are " + text.Either(rows)
	}
	return fmt.Sprintf("Wolfram's one-dimensional rule %d, drawn with time running down. %s, and none dies.", number, born)
}

// tableMeaning quotes the first sentence of the file's own description.
func tableMeaning(r rule.Rule) string {
	sentence := fmt.Sprintf("A table of %d states, in which a cell sees its %s.", r.States(), neighbourhoodOf(r))
	paragraph, _, _ := strings.Cut(strings.TrimSpace(r.Notes()), "\n\n")
	notes := shortened(strings.Join(strings.Fields(paragraph), " "), 180)
	if end := regexp.MustCompile(`[a-z]{3}\. `).FindStringIndex(notes); end != nil {
		notes = notes[:end[1]-1]
	}
	if notes != "" && !strings.HasSuffix(notes, ".") && !strings.HasSuffix(notes, "…") {
		notes += "."
	}
	return sentence + " " + notes
}
