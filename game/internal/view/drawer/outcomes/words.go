package outcomes

import (
	"slices"
	"strings"

	"lifescope/assets"
	"lifescope/game/internal/collision"
	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life/analysis"
)

// titleOf names a result, with so many sorts of object at most.
func titleOf(o collision.Outcome, sorts int) string {
	switch {
	case !o.Settled:
		return "Still active"
	case o.Period > 0:
		return "A loop of period " + text.Commas(o.Period)
	case o.Repeats && len(o.Eaten) > 0:
		return "Eats " + plurals(o.Eaten)
	case o.Repeats:
		return "A stream of " + plurals(o.Objects)
	case len(o.Eaten) > 0:
		return "Eats " + wording.FirstProducts(o.Eaten, sorts)
	case survivor(o) != "" && heading(o) != "": // The line below has no room for both.
		return bare(wording.FirstProducts(o.Objects, sorts), o.Objects[0]) + ", " + heading(o)
	case len(o.Objects) > 0:
		return bare(wording.FirstProducts(o.Objects, sorts), o.Objects[0])
	case o.TargetSurvives || o.PasteSurvives:
		return "Nothing new"
	}
	return "Nothing left"
}

// bare leaves out the first article, as a title does. An apgcode keeps its small letter.
func bare(words string, first analysis.Tally) string {
	words = strings.TrimPrefix(strings.TrimPrefix(words, "a "), "an ")
	if first.Name == "" && first.Apgcode != "" {
		return words
	}
	return text.Capital(words)
}

func plurals(objects []analysis.Tally) string {
	var names []string
	for _, t := range objects {
		names = append(names, wording.Plural(t))
	}
	return wording.Listed(names)
}

// detailOf says how long a way takes, after whatever is notable about its result.
func detailOf(o collision.Outcome, w collision.Way) string {
	notable := survivor(o)
	if notable == "" && heading(o) != "" {
		notable = "leaves " + heading(o)
	}
	after := "after " + text.Commas(w.Time)
	switch {
	case w.Time == collision.Untimed && notable == "":
		return "settles"
	case w.Time == collision.Untimed:
		return notable
	case o.Repeats, o.Period > 0:
		return notable + " · from " + text.Commas(w.Time)
	case notable != "":
		return notable + " · " + after
	case !o.Settled:
		return "after " + text.Count(w.Time, "generation")
	case len(o.Objects) == 0:
		return "gone after " + text.Count(w.Time, "generation")
	}
	return "settles " + after
}

func survivor(o collision.Outcome) string {
	switch {
	case o.TargetSurvives && o.PasteSurvives:
		return "both survive"
	case o.TargetSurvives:
		return "target survives"
	case o.PasteSurvives:
		return "paste survives"
	}
	return ""
}

// heading says where the products go, if they are ships that all go one way.
func heading(o collision.Outcome) string {
	stays := func(t analysis.Tally) bool { return t.Kind != analysis.Spaceship }
	if len(o.Headings) != 1 || slices.ContainsFunc(o.Objects, stays) {
		return ""
	}
	h := o.Headings[0]
	return strings.Trim([]string{"north", "", "south"}[h.Y+1]+"-"+[]string{"west", "", "east"}[h.X+1], "-")
}

// matches reports whether every word of a filter is in what is said of a result, or in the code of one of its objects.
func matches(o collision.Outcome, filter string) bool {
	said := []string{titleOf(o, len(o.Objects)+len(o.Eaten)), heading(o)}
	if survivor(o) != "" {
		said = append(said, "the "+survivor(o), "survives")
	}
	if o.Settled && len(o.Objects) == 0 && o.Period == 0 {
		said = append(said, "nothing")
	}
	for _, t := range slices.Concat(o.Objects, o.Eaten) {
		said = append(said, t.Name, t.Apgcode, t.Kind.String())
	}
	all := strings.ToLower(strings.Join(said, " "))
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(filter, ",", " ")))
	return !slices.ContainsFunc(words, func(word string) bool {
		entry, known := assets.Find(word) // The library knows short names, such as lwss.
		return !strings.Contains(all, word) && (!known || !strings.Contains(all, strings.ToLower(entry.Name)))
	})
}
