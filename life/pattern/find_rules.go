package pattern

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

// statement is a rule as the text gives it, or a line that may mention one.
type statement struct {
	text   string
	line   int
	weight weight
}

// weight decides between statements. Of equal ones the later stands.
type weight int

const (
	mentioned weight = iota // in prose
	commented
	tooLate    // stated below the cells, where it may be something else's
	aboveCells // alone on the line above them, and perhaps only a title or a fraction
	spelled    // there too, and unmistakable
	labelled   // after "#r" or "rule ="
	inHeader
)

// maxStatements bounds how many lines are searched for a rule, and how many rules are reported.
const maxStatements, maxReported = 1000, 3

func (p *finding) state(s statement) {
	if p.closed {
		s.weight = tooLate
	}
	// A caller that cannot run Brian's Brain is better served by taking it for a title.
	if s.weight == aboveCells && !strings.Contains(s.text, "/") {
		if _, err := parseStated(s.text, p.keeps); err != nil {
			return
		}
	}
	if s.text != "" {
		p.rules = append(p.rules, s)
	}
}

// overhear keeps a line to be searched for rules once the pattern's own is known.
func (p *finding) overhear(s statement) {
	if len(p.overheard) < maxStatements {
		p.overheard = append(p.overheard, s)
	}
}

// ruling returns the statement that gives the pattern its rule, or the zero one.
func (p *finding) ruling() (best statement) {
	for _, s := range p.rules {
		if s.weight >= max(best.weight, aboveCells) {
			best = s
		}
	}
	return best
}

// marksOf returns History or Super for a rule with that suffix, and otherwise TwoState.
func marksOf(spelling string) rule.Family {
	name, _, _ := strings.Cut(spelling, ":")
	name = strings.TrimRightFunc(name, chars.IsBlank)
	for _, family := range []rule.Family{rule.History, rule.Super} {
		if at := len(name) - len(family.String()); at > 0 && strings.EqualFold(name[at:], family.String()) {
			return family
		}
	}
	return rule.TwoState
}

// parseStated reads a rule as a text gives it. Where marks are not kept, or cannot be, as
// over a background that flashes, it returns the rule without its History or Super suffix.
func parseStated(text string, keep States) (rule.Rule, error) {
	text = strings.Join(strings.FieldsFunc(text, chars.IsBlank), " ")
	unmarked := text
	if family := marksOf(text); family != rule.TwoState {
		name, _, _ := strings.Cut(text, ":")
		base := strings.TrimSpace(name)
		unmarked = base[:len(base)-len(family.String())] + text[len(name):]
	}
	if keep == TwoStates {
		return rule.Parse(unmarked)
	}
	r, err := rule.ParseAny(text)
	if err != nil && unmarked != text {
		if base, err := rule.Parse(unmarked); err == nil {
			return base, nil
		}
	}
	return r, err
}

func isRule(text string) bool {
	_, err := parseStated(text, AllStates)
	return err == nil
}

var notation = expression(`(?i)^([bsgrw]?[\d/_]([^xl ]|$)|map.{6})|.(history|super|investigator)$`)

// isNotation reports whether a rule is spelt out, and so does not go by a name that a rule file could have too.
func isNotation(text string) bool {
	name, _, _ := strings.Cut(text, ":")
	return notation().MatchString(strings.TrimSpace(name)) && isRule(name) && !strings.EqualFold(name, "34 Life")
}

var ruleSpelling = sync.OnceValue(func() *regexp.Regexp {
	const list, marks = `(\d(-?[\daceijkmnopqrtwyz])*)`, `history|super|investigator`
	spelling := regexp.MustCompile(`(?i)\b((g\d+/?)?(b` + list + `[-/_]?s` + list + `?|b/?s` + list + `|s` + list + `?/b` + list + `?|b` + list + `/` + list + `)` +
		`([/_][cg]?([2-9]|\d\d+)|g\d+)?[a-z]?(` + marks + `)?\b|r\d+,c\d+,[ms]\S+|r\d+b[\da-ft]+s[\da-ft]+z?\b|(?-i:MAP)[a-z\d+/]{22,}=*)(/\d+|` + marks + `)?(:\w[-\d,+*]+)?`)
	spelling.Longest()
	return spelling
})

// spelledIn returns the parts of a word that can hardly be anything but rules, even ones that lifescope does not run.
func spelledIn(word string) []string {
	// The expression is slow, and few words have its signs.
	signs := strings.Contains(word, "MAP")
	for i := 1; i < len(word) && !signs; i++ {
		signs = chars.IsDigit(word[i]) && strings.IndexByte("bBsS", word[i-1]) >= 0 || word[i-1] == ',' && word[i]|' ' == 'c'
	}
	if !signs || len(word) < len("b2s") || len(word) >= longestRule {
		return nil
	}
	return ruleSpelling().FindAllString(word, -1)
}

func isSpelledRule(word string) bool {
	return word != "" && strings.IndexByte("bBsSgGrRM", word[0]) >= 0 && !strings.ContainsAny(word, "$ ") &&
		!strings.Contains(strings.ToLower(word), "-s") && slices.Contains(spelledIn(word), word)
}

func digitsAscend(text string) bool {
	for i := 1; i < len(text); i++ {
		if chars.IsDigit(text[i-1]) && chars.IsDigit(text[i]) && text[i] <= text[i-1] {
			return false
		}
	}
	return true
}

func trimPunctuation(text string) string { return strings.Trim(text, "\"'“”`*_=|()[]{}.,;:!? ") }

// soleRule returns the rule that a line consists of, or the zero statement.
func soleRule(line []byte, number int) statement {
	if len(line) > longestRule {
		return statement{}
	}
	// Its name may follow in brackets, or Catagolue's word for no symmetry.
	text, _, _ := strings.Cut(trimPunctuation(string(line)), " (")
	text = strings.TrimSuffix(text, "/C1")
	for _, lead := range []string{"in ", "rule "} {
		if chars.HasPrefixFold([]byte(text), lead) {
			text = text[len(lead):]
		}
	}
	switch slashes := strings.Count(text, "/"); {
	case isSpelledRule(strings.ReplaceAll(text, " ", "")):
		return statement{text, number, spelled}
	case len(text) < 3:
	case chars.MadeOf([]byte(text), "012345678/") && digitsAscend(text) && (slashes == 1 || slashes == 2 && len(text)-strings.LastIndex(text, "/") < 4):
		return statement{text, number, aboveCells}
	case slashes == 2 && digitsAscend(text[:strings.LastIndex(text, "/")]) && isRule(text):
		return statement{text, number, aboveCells}
	case !chars.MadeOf([]byte(text), chars.Digits+"bBsS/ ") && isRule(text):
		return statement{text, number, aboveCells}
	}
	return statement{}
}

// labelledRule returns the rule of a line such as "rule = B36/S23" or "Rule: HighLife", or "".
func labelledRule(line []byte) string {
	if !chars.HasPrefixFold(line, "rule") || len(line) > longestRule {
		return ""
	}
	rest := trimBlanks(bytes.TrimPrefix(line[len("rule"):], []byte("string")))
	value := string(trimBlanks(bytes.TrimRight(bytes.TrimLeft(rest, "=:：-–"), ",")))
	if spelling, _, _ := strings.Cut(value, " ("); isSpelledRule(spelling) {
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

func (p *finding) takeLabelledRule(line []byte, number int) bool {
	spelling := labelledRule(line)
	p.state(statement{spelling, number, labelled})
	return spelling != ""
}
