// Package wording puts rules and the results of analysis into words, so that
// all parts of the window and the command line say the same.
package wording

import (
	"cmp"
	"strings"

	"lifescope/life/rule"
)

// RuleName returns a rule's name, or else its spelling.
func RuleName(r rule.Rule) string { return cmp.Or(r.Name(), r.String()) }

// RuleInFull returns a rule's name, if it has one, and its spelling.
func RuleInFull(r rule.Rule) string { return strings.TrimSpace(r.Name() + " " + r.String()) }
