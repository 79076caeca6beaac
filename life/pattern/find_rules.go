package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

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

// statedRule returns the rule that the text states, less any History or Super suffix.
func (p *finding) statedRule() (r rule.Rule, marks string, err error) {
	s := p.ruling()
	if s.text != "" {
		r, marks, err = parseMarkedRule(s.text)
	}
	return r, marks, atLine(s.line, err)
}

// marksOf returns "LifeHistory" or "LifeSuper" for a rule with that suffix.
func marksOf(spelling string) string {
	name, _, _ := strings.Cut(spelling, ":")
	name = strings.TrimRightFunc(name, isBlank)
	for _, suffix := range []string{"History", "Super"} {
		if at := len(name) - len(suffix); at > 0 && strings.EqualFold(name[at:], suffix) {
			return "Life" + suffix
		}
	}
	return ""
}

func parseMarkedRule(text string) (r rule.Rule, marks string, err error) {
	text = strings.Join(strings.FieldsFunc(text, isBlank), " ")
	marks = marksOf(text)
	name, _, _ := strings.Cut(text, ":")
	base := strings.TrimSpace(name)
	r, err = rule.Parse(base[:len(base)-len(strings.TrimPrefix(marks, "Life"))] + text[len(name):])
	return r, marks, err
}

func isRule(text string) bool {
	_, _, err := parseMarkedRule(text)
	return err == nil
}

var ruleSpelling = sync.OnceValue(func() *regexp.Regexp {
	const list = `(\d[-\daceijknqrtwyz]*)`
	return regexp.MustCompile(`^(?i:(g\d+)?(b` + list + `[/_]?s` + list + `?|b/?s` + list + `|s` + list + `?/b` + list + `|b` + list + `/` + list + `)` +
		`(/[cg]?\d+)?[vh]?(history|super)?|r\d+,c\d+,[ms]\S+|r\d+b[\da-ft]+s[\da-ft]+z?|map[a-z\d+/]{22,}=*)(:\w[-\d,+*]+)?$`)
})

// isSpelledRule reports whether a word can hardly be anything but a rule, even one that lifescope does not run.
func isSpelledRule(word string) bool {
	begins := len(word) > 3 && strings.IndexByte("bBsSgGrR", word[0]) >= 0 && (isDigit(word[1]) || word[1] == '/')
	return (begins || strings.HasPrefix(word, "MAP")) && len(word) < longestRule && ruleSpelling().MatchString(word)
}

func digitsAscend(text string) bool {
	for i := 1; i < len(text); i++ {
		if isDigit(text[i-1]) && isDigit(text[i]) && text[i] <= text[i-1] {
			return false
		}
	}
	return true
}

func trimPunctuation(text string) string { return strings.Trim(text, "\"'“”`*()[].,;:!? ") }

// soleRule returns the rule that a line consists of, or the zero statement.
func soleRule(line []byte, number int) statement {
	if len(line) > longestRule {
		return statement{}
	}
	text := trimPunctuation(string(line))
	for _, lead := range []string{"in ", "rule "} {
		if hasPrefixFold([]byte(text), lead) {
			text = text[len(lead):]
		}
	}
	switch slashes := strings.Count(text, "/"); {
	case isSpelledRule(strings.ReplaceAll(text, " ", "")):
		return statement{text, number, spelled}
	case len(text) < 3:
	case madeOf([]byte(text), "012345678/") && digitsAscend(text) && (slashes == 1 || slashes == 2 && len(text)-strings.LastIndex(text, "/") < 4):
		return statement{text, number, aboveCells}
	case !madeOf([]byte(text), digits+"bBsS/ ") && isRule(text):
		return statement{text, number, aboveCells}
	}
	return statement{}
}

// labelledRule returns the rule of a line such as "rule = B36/S23" or "Rule: HighLife", or "".
func labelledRule(line []byte) string {
	if !hasPrefixFold(line, "rule") || len(line) > longestRule {
		return ""
	}
	rest := trimBlanks(line[len("rule"):])
	value := string(trimBlanks(bytes.TrimRight(bytes.TrimLeft(rest, "=:"), ",")))
	_, err := rule.Parse(value)
	// "Rule: be kind" is only a remark, but "Rule: 345/2/4" must not run as Life.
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

// otherRuleIn returns the first mention in a line of a rule that is not the pattern's.
func (p *finding) otherRuleIn(line string) string {
	words := strings.Fields(line[:min(len(line), 1000)])
	for i, word := range words {
		word = trimPunctuation(word[strings.LastIndexByte(word, '=')+1:])
		if isSpelledRule(word) && p.differs(word) {
			return word
		}
		// Many names are ordinary words, so they need a sign of being meant.
		const longestName = 3
		led := i > 0 && slices.Contains([]string{"in", "rule", "under"}, strings.ToLower(trimPunctuation(words[i-1])))
		telling := len(word) > len("life") && strings.EqualFold(word[len(word)-len("life"):], "life") || word == "Day"
		if word == "" || !telling && (!unicode.IsUpper(rune(word[0])) || !led && (i > 0 || len(words) > longestName)) {
			continue
		}
		for end := min(len(words), i+longestName); end > i && (led || telling || end == len(words)); end-- {
			name := trimPunctuation(strings.Join(words[i:end], " "))
			_, _, err := parseMarkedRule(name)
			if known := err == nil || strings.Contains(err.Error(), "multi-state"); known && len(name) > 3 && !slices.Contains([]string{"History", "Super"}, name) {
				if p.differs(name) {
					return name
				}
				break
			}
		}
	}
	return ""
}

func (p *finding) differs(spelling string) bool {
	r, _, err := parseMarkedRule(spelling)
	own, _, _ := strings.Cut(p.Rule.String(), ":")
	return err != nil || r != p.Rule && r.String() != own
}

// reportRules tells of every rule in the text that the pattern does not run in, and of a doubt about its own.
func (p *finding) reportRules() {
	ruling, reports := p.ruling(), 0
	report := func(say func(string), line int, format string, args ...any) {
		reports++
		if reports <= maxReported {
			say(fmt.Sprintf("line %d: ", line) + fmt.Sprintf(format, args...))
		}
	}
	if ruling.weight == aboveCells && p.Rule != (rule.Rule{}) {
		report(p.Source.warn, ruling.line, "%s stands above the cells, and was taken for their rule, %v", excerpt([]byte(ruling.text)), p.Rule)
	}
	told := map[int]bool{ruling.line: ruling.weight < labelled}
	for _, s := range p.rules[:min(len(p.rules), maxStatements)] {
		if s != ruling && s.weight != aboveCells && p.differs(s.text) {
			report(p.Source.warn, s.line, "the rule %s is not used: the pattern runs in %v", excerpt([]byte(s.text)), p.Rule)
			p.Source.lose("a second rule")
			told[s.line] = true
		}
	}
	stated := ruling.text != "" || p.saysLife
	for _, s := range p.overheard {
		// Beside a stated rule, comments often name others, and nothing is in doubt.
		if told[s.line] || stated && s.weight == commented || reports >= maxReported {
			continue
		}
		other := p.otherRuleIn(s.text)
		told[s.line] = other != ""
		switch {
		case other == "":
		case stated:
			report(p.Source.note, s.line, "the text mentions %s, but the pattern's own rule is %v", excerpt([]byte(other)), p.Rule)
		default:
			report(p.Source.warn, s.line, "the text mentions %s, but the pattern states no rule, so it runs in %v", excerpt([]byte(other)), p.Rule)
		}
	}
}

// checkTables refuses a pattern whose rule is a table in the same text, whatever else goes by that name.
func (p *finding) checkTables(tables []statement) error {
	spelling := p.ruling().text
	name, _, _ := strings.Cut(strings.ReplaceAll(spelling, "/", "_"), ":")
	for i, table := range tables {
		if name != "" && strings.EqualFold(table.text, name) && marksOf(spelling) == "" {
			err := fmt.Errorf("the rule %s is given here as a table, which lifescope does not run", excerpt([]byte(name)))
			return lineError{table.line, unsupported{err}}
		}
		if i < maxReported {
			p.Source.warn(fmt.Sprintf("line %d: the rule table %s is not used: the pattern runs in %v", table.line, excerpt([]byte(table.text)), p.Rule))
		}
	}
	return nil
}

type unsupported struct{ error }

func (unsupported) Unwrap() error { return errors.ErrUnsupported }
