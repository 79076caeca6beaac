package laws

import (
	"slices"
	"strconv"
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
	fewest, most, some := l.survival.span()
	if !some {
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
	case most < len(l.Neighbours):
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
	case len(certain) > len(l.Neighbours):
		condition = "any neighbours"
	case len(certain) > 0 && len(arranged) > 0:
		condition = counted(certain) + ", or " + listed(arranged) + places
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
	return listed(numbers) + " neighbours"
}

// listed writes rising numbers as in "2 or 3" and "1, 3 or 5 to 8".
func listed(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		part := strconv.Itoa(numbers[0])
		if run < 3 {
			run = 1
		} else {
			part += " to " + strconv.Itoa(numbers[run-1])
		}
		parts, numbers = append(parts, part), numbers[run:]
	}
	last := len(parts) - 1
	if last == 0 {
		return parts[0]
	}
	return strings.Join(parts[:last], ", ") + " or " + parts[last]
}

// Why explains a verdict in one sentence.
func (l *Laws) Why(v Verdict) string {
	if v.Fate >= Dying {
		return l.whyInFamily(v)
	}
	_, _, someSurvive := l.survival.span()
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
		if !someSurvive {
			result = "dies, as every cell does in this rule"
		} else if l.survival[v.Neighbours] == never {
			result = "dies, as no cell survives with that number"
		}
	}
	cause := neighbours(int(v.Neighbours))
	if deciding[v.Neighbours] == sometimes {
		cause += " in this arrangement"
	}
	return text.Capital(cause) + ": " + result
}

// hasB0 reads the spelling, since the table is that of the cells that differ from the background.
func hasB0(r rule.Rule) bool {
	if digits, isMap := strings.CutPrefix(r.String(), "MAP"); isMap {
		return strings.ContainsAny(digits[:1], "ghijklmnopqrstuvwxyz0123456789+/") // the first bit is set
	}
	return strings.HasPrefix(r.String(), "B0")
}

func remark(r rule.Rule) string {
	var remarks []string
	switch len(r.Neighbours()) {
	case 4:
		remarks = append(remarks, "Only the 4 cells beside, above and below are neighbours.")
	case 6:
		remarks = append(remarks, "A cell has 6 neighbours: not those at its top right and bottom left.")
	}
	if r.IsMap() {
		remarks = append(remarks, "In a MAP rule it can matter on which side a neighbour lies.")
	}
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
