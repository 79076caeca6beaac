package wording

import (
	"lifescope/game/internal/text"
	"lifescope/life/analysis"
)

// Copies counts the matches of a search: "1 copy", "120 copies" or "no copies".
func Copies(count int64) string {
	switch count {
	case 0:
		return "no copies"
	case 1:
		return "1 copy"
	}
	return text.Commas(count) + " copies"
}

// Sought says in which phases a target is looked for, or "" if that is all of them.
func Sought(t *analysis.Target) string {
	switch {
	case t.Kind != analysis.Unknown:
		return ""
	case t.Phases > 1:
		return "in the " + text.Commas(t.Phases) + " phases of a gun"
	}
	return "only as it is now, since it was not seen to repeat"
}
