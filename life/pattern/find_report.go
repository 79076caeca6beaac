package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/rule"
)

func (p *finding) differs(spelling string) bool {
	if p.Rule.Family() == rule.Tabled && strings.EqualFold(nameOf(spelling), nameOf(p.Rule.String())) {
		return false
	}
	r, err := parseStated(spelling, AllStates)
	r, own := unmarked(r), unmarked(p.Rule)
	unbounded, _, _ := strings.Cut(own.String(), ":")
	return err != nil || r != own && r.String() != unbounded
}

// unmarked returns the rule in which the live cells run.
func unmarked(r rule.Rule) rule.Rule {
	if r.HasMarks() {
		return r.Base()
	}
	return r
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
	if ruling.weight == aboveCells && unmarked(p.Rule) != (rule.Rule{}) {
		report(p.Source.warn, ruling.line, "%s stands above the cells, and was taken for their rule, %v", chars.Excerpt([]byte(ruling.text)), p.Rule)
	}
	told := map[int]bool{ruling.line: ruling.weight < labelled}
	for _, s := range p.rules[:min(len(p.rules), maxStatements)] {
		if s != ruling && s.weight != aboveCells && p.differs(s.text) {
			report(p.Source.warn, s.line, "the rule %s is not used: the pattern runs in %v", chars.Excerpt([]byte(s.text)), p.Rule)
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
			report(p.Source.note, s.line, "the text mentions %s, but the pattern's own rule is %v", chars.Excerpt([]byte(other)), p.Rule)
		default:
			report(p.Source.warn, s.line, "the text mentions %s, but the pattern states no rule, so it runs in %v", chars.Excerpt([]byte(other)), p.Rule)
		}
	}
}

// strayCells matches a word of RLE or a macrocell block, an apgcode, or a row of a picture that ends a line.
var strayCells = sync.OnceValue(func() *regexp.Regexp {
	const rle, states = `[\dbo$]*(?:o\d*\$[\dbo$]*!?|\$\d*o[\dbo]*!|\do!)`, `[\d.A-X]+\$[\d.A-X$]*[.$][\d.A-X$]*[A-X]!`
	return regexp.MustCompile(`(?:^|[^\w$])(` + rle + `|` + states + `|[.*]*\*\$[.*$]+|x[spq]\d+_\w+|[.O*]*(?:\.O|\.\*|OO)[.O*]*$)(?:\W|$)`)
})

// reportStrayCells tells of cells in the text that belong to no pattern, as they may be a lost part of this one.
// Where there are several patterns, the notes below one may hold others.
func (p *finding) reportStrayCells(several bool) {
	scripted, noted := false, false
	for _, s := range p.overheard {
		scripted = scripted || opensScript([]byte(s.text))
		skip := scripted || several && s.line >= p.Source.Line || s.weight == commented && (noted || !strings.Contains(s.text, "$"))
		scripted = scripted && !strings.Contains(s.text, "]]")
		if skip {
			continue
		}
		match := strayCells().FindStringSubmatch(s.text)
		if match == nil {
			continue
		}
		report := fmt.Sprintf("line %d: %s looks like cells, and is not part of the pattern", s.line, chars.Excerpt([]byte(match[1])))
		akin := p.format == Plaintext && s.line == p.Source.Line-1 || p.format == Apgcode
		if s.weight == mentioned && (akin || strings.ContainsAny(match[1], "$!")) {
			p.Source.warn(report)
			return
		}
		if !noted {
			p.Source.note(report)
		}
		noted = true
	}
}

type unsupported struct{ error }

func (unsupported) Unwrap() error { return errors.ErrUnsupported }
