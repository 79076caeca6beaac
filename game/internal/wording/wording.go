// Package wording puts rules and the results of analysis into words, so that
// all parts of the window and the command line say the same.
package wording

import (
	"cmp"
	"strconv"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// RuleName returns a rule's name, or else its spelling.
func RuleName(r rule.Rule) string { return cmp.Or(r.Name(), r.String()) }

// RuleInFull returns a rule's name, if it has one, and its spelling.
func RuleInFull(r rule.Rule) string {
	if strings.HasPrefix(r.String(), r.Name()) { // as LifeHistory is spelt
		return r.String()
	}
	return r.Name() + " " + r.String()
}

// State returns a state's name with its number, as in "Trail (2)", or "State 2" if it has no name.
func State(r rule.Rule, s rule.State) string {
	number, name := strconv.Itoa(int(s)), r.StateName(s)
	if name == "State "+number {
		return name
	}
	return name + " (" + number + ")"
}

// Place returns a cell's coordinates, as in "x 1,200   y -45".
func Place(c plane.Cell) string { return "x " + text.Commas(c.X) + "   y " + text.Commas(c.Y) }
