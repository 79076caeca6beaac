// Package wording puts rules and the results of analysis into words, so that
// all parts of the window and the command line say the same.
package wording

import (
	"cmp"
	"slices"
	"strings"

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

// Presets returns the named rules in the order in which they are offered: Life, then its
// forms with marks, the other two-state rules, and Generations.
func Presets() []rule.Preset {
	plain, withStates := rule.Presets(), rule.PresetsWithStates()
	forms := slices.IndexFunc(withStates, func(p rule.Preset) bool { return p.Rule.Family() == rule.Generations })
	return slices.Concat(plain[:1], withStates[:forms], plain[1:], withStates[forms:])
}
