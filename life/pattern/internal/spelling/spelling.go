// Package spelling recognises rules in text: stated, alone on a line, or mentioned in a sentence.
package spelling

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/rule"
)

// Longest is far above the longest rule that can be run, and bounds the work spent on text that is none.
const Longest = 400

// MarksOf returns History or Super for a rule with that suffix, and otherwise TwoState.
func MarksOf(spelling string) rule.Family {
	name, _, _ := strings.Cut(spelling, ":")
	name = strings.TrimRightFunc(name, chars.IsBlank)
	for _, family := range []rule.Family{rule.History, rule.Super} {
		if at := len(name) - len(family.String()); at > 0 && strings.EqualFold(name[at:], family.String()) {
			return family
		}
	}
	return rule.TwoState
}

// Parse reads a rule as a text gives it. Over a background that flashes marks cannot be
// kept, so there it returns the rule without its History or Super suffix.
func Parse(text string) (rule.Rule, error) {
	r, err := rule.ParseAny(Tidy(text))
	if err != nil && MarksOf(text) != rule.TwoState {
		if base, err := ParseTwoState(text); err == nil {
			return base, nil
		}
	}
	return r, err
}

// ParseTwoState is Parse for the rules of rule.Parse. It drops any History or Super suffix.
func ParseTwoState(text string) (rule.Rule, error) {
	text = Tidy(text)
	if family := MarksOf(text); family != rule.TwoState {
		name, _, _ := strings.Cut(text, ":")
		base := strings.TrimSpace(name)
		text = base[:len(base)-len(family.String())] + text[len(name):]
	}
	return rule.Parse(text)
}

// Tidy leaves one ordinary blank between words.
func Tidy(text string) string { return strings.Join(strings.FieldsFunc(text, chars.IsBlank), " ") }

// IsRule reports whether Parse reads the text.
func IsRule(text string) bool {
	if !mayBeRule(text) {
		return false
	}
	_, err := Parse(text)
	return err == nil
}

// mayBeRule spares most prose the parser, which is slow to explain a failure.
func mayBeRule(text string) bool {
	text, _, _ = strings.Cut(strings.ToLower(Tidy(text)), ":")
	spelt := len(text) <= len("b s") || strings.ContainsAny(text[:len("b s")], chars.Digits+`/\_`) || strings.HasPrefix(text, "map")
	return spelt || rule.IsName(text) || MarksOf(text) != rule.TwoState || strings.HasSuffix(text, "investigator")
}

// Unmarked returns the rule in which the live cells run.
func Unmarked(r rule.Rule) rule.Rule {
	if r.HasMarks() {
		return r.Base()
	}
	return r
}

var notation = chars.Expression(`(?i)^([bsgrw]?[\d/_]([^xl ]|$)|map.{6})|.(history|super|investigator)$`)

// IsNotation reports whether a rule is spelt out, and so does not go by a name that a rule file could have too.
func IsNotation(text string) bool {
	name, _, _ := strings.Cut(text, ":")
	return notation().MatchString(strings.TrimSpace(name)) && IsRule(name) && !strings.EqualFold(name, "34 Life")
}

var ruleSpelling = sync.OnceValue(func() *regexp.Regexp {
	const list, marks = `(\d(-?[\daceijkmnopqrtwyz])*)`, `history|super|investigator`
	compiled := regexp.MustCompile(`(?i)\b((g\d+/?)?(b` + list + `[-/_]?s` + list + `?|b/?s` + list + `|s` + list + `?/b` + list + `?|b` + list + `/` + list + `)` +
		`([/_][cg]?([2-9]|\d\d+)|g\d+)?[a-z]?(` + marks + `)?\b|r\d+,c\d+,[ms]\S+|r\d+b[\da-ft]+s[\da-ft]+z?\b|(?-i:MAP)[a-z\d+/]{22,}=*)(/\d+|` + marks + `)?(:\w[-\d,+*]+)?`)
	compiled.Longest()
	return compiled
})

// spelledIn returns the parts of a word that can hardly be anything but rules, even ones that lifescope does not run.
func spelledIn(word string) []string {
	// The expression is slow, and few words have its signs.
	signs := strings.Contains(word, "MAP")
	for i := 1; i < len(word) && !signs; i++ {
		signs = chars.IsDigit(word[i]) && strings.IndexByte("bBsS", word[i-1]) >= 0 || word[i-1] == ',' && word[i]|' ' == 'c'
	}
	if !signs || len(word) < len("b2s") || len(word) >= Longest {
		return nil
	}
	return ruleSpelling().FindAllString(word, -1)
}

// IsSpelled reports whether a word can hardly be anything but a rule.
func IsSpelled(word string) bool {
	return word != "" && strings.IndexByte("bBsSgGrRM", word[0]) >= 0 && !strings.ContainsAny(word, "$ ") &&
		!strings.Contains(strings.ToLower(word), "-s") && slices.Contains(spelledIn(word), word)
}

// DigitsAscend reports whether each run of digits is in the order of a rule's counts.
func DigitsAscend(text string) bool {
	for i := 1; i < len(text); i++ {
		if chars.IsDigit(text[i-1]) && chars.IsDigit(text[i]) && text[i] <= text[i-1] {
			return false
		}
	}
	return true
}

// TrimPunctuation cuts what prose puts round a rule.
func TrimPunctuation(text string) string { return strings.Trim(text, "\"'“”`*_=|()[]{}.,;:!? ") }

// Alone returns the rule that a line consists of, or "".
func Alone(line []byte) string {
	if len(line) > Longest {
		return ""
	}
	// Its name may follow in brackets, or Catagolue's word for no symmetry.
	text, _, _ := strings.Cut(TrimPunctuation(string(line)), " (")
	text = strings.TrimSuffix(text, "/C1")
	for _, lead := range []string{"in ", "rule "} {
		if chars.HasPrefixFold(text, lead) {
			text = text[len(lead):]
		}
	}
	slashes, last := strings.Count(text, "/"), strings.LastIndex(text, "/")
	numbers := chars.MadeOf([]byte(text), "012345678/") && DigitsAscend(text) && (slashes == 1 || slashes == 2 && len(text)-last < 4)
	// Other digits and these letters may well be a title or a date.
	telling := slashes == 2 && DigitsAscend(text[:last]) || !chars.MadeOf([]byte(text), chars.Digits+"bBsS/ ")
	if IsSpelled(strings.ReplaceAll(text, " ", "")) || len(text) >= 3 && (numbers || telling && IsRule(text)) {
		return text
	}
	return ""
}

// Labelled returns the rule of a line such as "rule = B36/S23" or "Rule: HighLife", or "".
func Labelled(line []byte) string {
	if !chars.HasPrefixFold(line, "rule") || len(line) > Longest {
		return ""
	}
	rest := chars.TrimBlanks(bytes.TrimPrefix(line[len("rule"):], []byte("string")))
	value := string(chars.TrimBlanks(bytes.TrimRight(bytes.TrimLeft(rest, "=:：-–"), ",")))
	if spelling, _, _ := strings.Cut(value, " ("); IsSpelled(spelling) {
		return spelling
	}
	_, err := rule.ParseAny(value)
	// "Rule: be kind" is only a remark, but "Rule: WireWorld" must not run as Life.
	foreign := errors.Is(err, errors.ErrUnsupported) && bytes.HasPrefix(rest, []byte(":")) && !strings.Contains(value, " ")
	if err == nil || foreign || bytes.HasPrefix(rest, []byte("=")) {
		return value
	}
	return ""
}

// FileName returns the name that a rule's file would have.
func FileName(spelling string) string {
	name, _, _ := strings.Cut(spelling, ":")
	return strings.NewReplacer("/", "_", `\`, "_").Replace(strings.TrimSpace(name))
}

// NamesTable reports whether a rule is a table that goes by this name, on whatever grid.
func NamesTable(spelling string, r rule.Rule) bool {
	return r.Family() == rule.Tabled && strings.EqualFold(FileName(spelling), FileName(r.String()))
}
