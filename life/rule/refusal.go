package rule

import (
	"errors"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Both kinds of error continue a sentence that begins with the rule as it was typed.
type (
	malformed   string // the cause
	unsupported string // the family
)

// These are for text that may be the name of a file.
const (
	errUnknownName unsupported = "an unknown name or a rule table"
	errMultiState  unsupported = "a multi-state rule"
)

func (m malformed) Error() string   { return "is not a valid rule: " + string(m) }
func (u unsupported) Error() string { return "is " + string(u) + ", which lifescope does not run" }
func (unsupported) Unwrap() error   { return errors.ErrUnsupported }

// explain names the family of a lower-case rule that failed to parse, or else returns the failure.
func explain(text string, failure error) error {
	const multiState = "wireworld briansbrain starwars jvn29 nobili32 hutton32 codd codd2 devore banksii banksiii banksiv " +
		"langtonsloops langtonsant bylloop choureggia1 choureggia2 evoloop sdsrloop perrier tempesti hpp"
	if listed(multiState, nameKey(text)) {
		return errMultiState
	}
	for _, family := range families() {
		if family.form.MatchString(text) {
			return family.refusal(failure)
		}
	}
	return failure
}

type family struct {
	form *regexp.Regexp
	name string // "" for an attempt at a rule that lifescope does run
}

func (f family) refusal(failure error) error {
	if f.name == "" {
		return failure
	}
	return unsupported(f.name)
}

// families is compiled on the first failure, so that starting the program costs nothing. The first match counts.
var families = sync.OnceValue(func() []family {
	form := regexp.MustCompile
	return []family{
		{form(`(history|super|investigator)$`), "a multi-state rule"},
		{form(`^map[a-z0-9+/]{6,}=*$`), "a MAP rule"},
		{form(`^w\d+$`), "a one-dimensional rule"},
		{form(`^r\d+,c\d+,|^\d+(,\d+){4}$|^(g\d+)?r\d+b\d`), "a Larger than Life rule"},
		{form(`^[bs]?(\d[-a-z\d]*)?[/_][bs]?(\d[-a-z\d]*)?[/_][cg]?\d+[vh]?$|^g\d+/?b.*s|^b.*s.*g\d+$`), "a multi-state Generations rule"},
		{form(`^b[\dxyz]*/?s[\dxyz]*l[ev]?$`), "a rule on a triangular grid"},
		{form(`^[bs]+([\d_]|$)`), ""},
		{form(`^[^/,\\]*\pL[^/,\\]*$`), string(errUnknownName)},
	}
})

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
