package rule

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
)

// Both kinds of error continue a sentence that begins with the rule as it was typed.
type (
	malformed   string // the cause
	unsupported string // the family
)

func (m malformed) Error() string   { return "is not a valid rule: " + string(m) }
func (u unsupported) Error() string { return "is " + string(u) + ", which lifescope does not run" }
func (unsupported) Unwrap() error   { return errors.ErrUnsupported }

// explain names the family of a lower-case rule that failed to parse, or else returns the failure.
func explain(text string, failure error) error {
	const multiState = "wireworld briansbrain starwars jvn29 nobili32 hutton32 codd codd2 devore banksii banksiii banksiv " +
		"langtonsloops langtonsant bylloop choureggia1 choureggia2 evoloop sdsrloop perrier tempesti hpp"
	if listed(multiState, nameKey(text)) {
		return unsupported("a multi-state rule")
	}
	// Compiled here, on the path of failure, so that starting the program costs nothing.
	for _, family := range []struct{ form, name string }{
		{`(history|super|investigator)$`, "a multi-state rule"},
		{`^map[a-z0-9+/]{6,}=*$`, "a MAP rule"},
		{`^w\d+$`, "a one-dimensional rule"},
		{`^r\d+,c\d+,|^\d+(,\d+){4}$|^(g\d+)?r\d+b\d`, "a Larger than Life rule"},
		{`^[bs]?(\d[-a-z\d]*)?[/_][bs]?(\d[-a-z\d]*)?[/_][cg]?\d+[vh]?$|^g\d+/?b.*s|^b.*s.*g\d+$`, "a multi-state Generations rule"},
		{`^b[\dxyz]*/?s[\dxyz]*l[ev]?$`, "a rule on a triangular grid"},
	} {
		if regexp.MustCompile(family.form).MatchString(text) {
			return unsupported(family.name)
		}
	}
	if regexp.MustCompile(`^[a-z][-\w]*$`).MatchString(text) && !regexp.MustCompile(`^[bs]+([\d_]|$)`).MatchString(text) {
		return unsupported("an unknown name or a rule table")
	}
	return failure
}

// printable shortens text from a file or a keyboard, and keeps control codes out of messages.
func printable(text string) string {
	const longest = 60
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	for i, r := range runes {
		if !unicode.IsPrint(r) {
			runes[i] = unicode.ReplacementChar
		}
	}
	return string(runes)
}
