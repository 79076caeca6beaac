package rule

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Every kind of error continues a sentence that begins with the rule as it was typed.
type (
	malformed   string // the cause
	unsupported string // a family that lifescope does not run
	beyondParse string // a family that only ParseAny reads
)

// errUnknownName is for text that may be the name of a file.
const errUnknownName beyondParse = "an unknown name or a rule table"

const errAlternating unsupported = "a pair of alternating rules"

func (m malformed) Error() string   { return "is not a valid rule: " + string(m) }
func (u unsupported) Error() string { return "is " + string(u) + ", which lifescope does not run" }
func (unsupported) Unwrap() error   { return errors.ErrUnsupported }
func (b beyondParse) Error() string { return "is " + string(b) + ", which rule.Parse does not read" }
func (beyondParse) Unwrap() error   { return errors.ErrUnsupported }

// afterEveryFamily rewords the failure of text that ParseAny could not read either.
func afterEveryFamily(err error) error {
	if family, ok := errors.AsType[beyondParse](err); ok && family != errUnknownName {
		return malformed("it looks like " + string(family) + ", with a mistake or with an ending that such a rule cannot take")
	}
	return err
}

// explain names the family of a lower-case rule that failed to parse, or else returns the failure.
func explain(text string, failure error) error {
	if _, ok := namedWithStates(text); ok {
		return beyondParse("a multi-state rule")
	}
	for _, known := range refusals() {
		if known.form.MatchString(text) {
			return cmp.Or(known.refusal, failure)
		}
	}
	return failure
}

// refusalForm recognises the spellings of a family.
type refusalForm struct {
	form    *regexp.Regexp
	refusal error // nil for an attempt at a rule that Parse does read
}

// refusals is compiled on the first failure, so that starting the program costs nothing. The first match counts.
var refusals = sync.OnceValue(func() []refusalForm {
	form := regexp.MustCompile
	const counts = `^(g\d+/?)?[bs]?[\dxyz]*[/_]?[bs]?[\dxyz]*([/_][cg]?\d+)?`
	return []refusalForm{
		{form(`\d.*\|.*\d`), errAlternating},
		{form(`^m(s,d)?\d+([,;]\d+){3,}$`), unsupported("a Margolus rule in LifeViewer's or MCell's notation")},
		{form(`^2pca4,`), unsupported("a partitioned cellular automaton (PCA)")},
		{form(`(history|super|investigator)$`), beyondParse("a multi-state rule")},
		{form(`^map[a-z0-9+/]{6,}=*$`), beyondParse("a MAP rule")},
		{form(`^w\d+$`), beyondParse("a one-dimensional rule")},
		{form(`^r\d+,c\d+,|^\d+(,\d+){4}$|^(g\d+)?r\d+b\d`), beyondParse("a Larger than Life rule")},
		{form(`^[bs]?(\d[-a-z\d]*)?[/_][bs]?(\d[-a-z\d]*)?[/_][cg]?\d+[vh]?$|^g\d+/?b.*s[^lt]*$|^b.*s.*g\d+$`), beyondParse("a multi-state Generations rule")},
		{form(`^[bs]+$`), nil},
		{form(`^\pL+$`), errUnknownName},
		{form(counts + `l[eviobr]?$`), unsupported("a rule on a triangular grid")},
		{form(counts + `ht$`), unsupported("a rule on the hexagonal tripod neighbourhood (HT)")},
		{form(`^[bs]+([\d_]|$)`), nil},
		{form(`^[^/,\\]*\pL[^/,\\]*$`), errUnknownName},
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
