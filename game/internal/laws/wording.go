package laws

import (
	"slices"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life/rule"
)

const unused = "Never happens in this rule"

func (l *Laws) list() []Law {
	list := []Law{
		{UnderPopulation, "Under-population", unused},
		{Survival, "Survival", l.word("Alive", l.survival.with(always), l.survival.with(sometimes), "lives on")},
		{Overcrowding, "Overcrowding", unused},
		{Reproduction, "Reproduction", l.word("Dead", l.birth.with(always), l.birth.with(sometimes), "is born")},
	}
	fewest, most := l.fewest, l.most
	if !l.someSurvive {
		return append(list, Law{Mismatch, "Old age", "Alive, any neighbours: dies"})
	}
	switch {
	case fewest == 1:
		list[0].Wording = "Alive, no neighbours: dies"
	case fewest > 1:
		list[0].Wording = "Alive, fewer than " + neighbours(fewest) + ": dies"
	}
	switch {
	case most == 0:
		list[2].Wording = "Alive, 1 or more neighbours: dies"
	case most < len(l.survival)-1:
		list[2].Wording = "Alive, more than " + neighbours(most) + ": dies"
	}
	gaps := slices.DeleteFunc(l.survival.with(never), func(count int) bool { return count < fewest || count > most })
	if wording := l.word("Alive", gaps, l.survival.with(sometimes), "dies"); wording != unused {
		list = append(list, Law{Mismatch, "Mismatch", wording})
	}
	return list
}

// word makes a law of the numbers of neighbours for which it holds, and those for which their places decide.
func (l *Laws) word(state string, certain, arranged []int, result string) string {
	const places = " in some arrangements"
	var condition string
	switch {
	case len(certain) == len(l.survival):
		condition = "any neighbours"
	case len(certain) > 0 && len(arranged) > 0:
		condition = counted(certain) + ", or " + text.Numbers(arranged) + places
	case len(arranged) > 0:
		condition = counted(arranged) + places
	case len(certain) == 1 && certain[0] > 0:
		condition = "exactly " + counted(certain)
	case len(certain) > 0:
		condition = counted(certain)
	default:
		return unused
	}
	return state + ", " + condition + ": " + result
}

func neighbours(count int) string {
	if count == 0 {
		return "no neighbours"
	}
	return text.Count(count, "neighbour")
}

func counted(numbers []int) string {
	if len(numbers) == 1 {
		return neighbours(numbers[0])
	}
	return text.Numbers(numbers) + " neighbours"
}

// Why explains a verdict in one sentence.
func (l *Laws) Why(v Verdict) string {
	if l.rule.IsStateTable() {
		return l.whyInTable(v)
	}
	if v.Fate >= Dying {
		return l.whyInFamily(v)
	}
	deciding, result := l.survival, "dies"
	switch v.Fate {
	case Empty:
		deciding, result = l.birth, "stays empty"
	case Reproduction:
		deciding, result = l.birth, "is born by reproduction"
	case Survival:
		result = "survives"
	case UnderPopulation:
		result = "dies of under-population"
	case Overcrowding:
		result = "dies of overcrowding"
	case Mismatch:
		if !l.someSurvive {
			result = "dies, as every cell does in this rule"
		} else if l.survival.at(v.Number) == never {
			result = "dies, as no cell survives with that number"
		}
	}
	cause := neighbours(int(v.Number))
	if deciding.at(v.Number) == sometimes {
		cause += " in this arrangement"
	}
	return text.Capital(cause) + ": " + result
}

// hasB0 reads the spelling, since the table is that of the cells that differ from the background.
func hasB0(r rule.Rule) bool {
	switch r.Family() {
	case rule.Tabled:
		return false
	case rule.Ranged:
		birth, _ := r.Sums()
		return birth.Has(0)
	}
	if digits, isMap := strings.CutPrefix(r.String(), "MAP"); isMap {
		return strings.ContainsAny(digits[:1], "ghijklmnopqrstuvwxyz0123456789+/") // the first bit is set
	}
	return strings.HasPrefix(r.String(), "B0")
}

func neighbourRemarks(r rule.Rule) (remarks []string) {
	if r.Family() == rule.Ranged {
		return []string{regionRemark(r)}
	}
	switch len(r.Neighbours()) {
	case 2:
		remarks = append(remarks, "Only the cells to the left and right are neighbours.")
	case 3:
		remarks = append(remarks, "Only the 3 cells above are neighbours.")
	case 4:
		remarks = append(remarks, "Only the 4 cells beside, above and below are neighbours.")
	case 6:
		remarks = append(remarks, "A cell has 6 neighbours: not those at its top right and bottom left.")
	}
	if r.IsMap() && !r.IsStateTable() {
		remarks = append(remarks, "In this rule it can matter on which side a neighbour lies.")
	}
	return remarks
}

func remark(r rule.Rule) string {
	remarks := neighbourRemarks(r)
	switch {
	case r.HasMarks():
		remarks = append(remarks, "Trails, marks and colours are hidden here: they do not change who lives.")
	case r.Family() == rule.Investigator:
		remarks = append(remarks, "The numbers include fixtures that seem alive.")
	}
	switch {
	case r.Alternates():
		remarks = append(remarks, "With B0 the background flashes. The cells shown are those that differ from it, so their laws alternate.")
	case hasB0(r):
		remarks = append(remarks, "With B0 the background is alive. The cells shown are its holes, and these are their laws.")
	}
	switch {
	case r.Wraps():
		remarks = append(remarks, "Cells on opposite edges are neighbours.")
	case r.Joined():
		remarks = append(remarks, "The edges are joined: point at a cell on one to see its neighbours across it.")
	case r.Bounded():
		remarks = append(remarks, "Nothing lives beyond the edge.")
	}
	return strings.Join(remarks, " ")
}
