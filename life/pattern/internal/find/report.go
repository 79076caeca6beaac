package find

import (
	"cmp"
	"slices"
	"strings"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/rule"
)

// Review reports what the text holds and the pattern does not use, once its Rule is settled.
func (p *Pattern) Review() error {
	f := p.finder
	if f.codeLine > 0 && p.rank >= inSentence {
		return report.AtLine(f.codeLine, ErrProgram)
	}
	if !f.Overridden {
		if err := p.reportTables(); err != nil {
			return err
		}
		p.reportRules()
	}
	if p.abridgedAt > 0 || p.dottedAt > 0 && p.dotsInDoubt {
		p.WarnAt(cmp.Or(p.abridgedAt, p.dottedAt), "this looks like an ellipsis, so a part of the pattern may have been left out")
	}
	if p.Format == formats.Plaintext && 0 < p.commentAmongCells && p.commentAmongCells < p.LastLine {
		p.WarnAt(p.commentAmongCells, "the rows above and below this comment were read as one picture")
	}
	if p.style.blanksAreDead {
		p.Warn("the picture has no dots, so its blanks were read as dead cells")
	}
	if p.doubtful && slices.ContainsFunc(p.overheard, func(s Statement) bool { return s.weight == mentioned }) {
		p.WarnAt(p.Line, "this was taken for the pattern, but it may be only a part of the text")
	}
	if f.codeLine > 0 {
		p.WarnAt(f.codeLine, "a script begins here, which lifescope never runs")
	} else {
		p.reportStrayCells(f.count > 1)
	}
	if f.unseen > 0 {
		p.WarnAt(f.unseen, "the text from here on was not searched for notes or patterns")
		p.Lose(textAround)
	}
	if f.count > 1 {
		p.Lose("the other patterns in the file")
	}
	return nil
}

// reportRules tells of every rule in the text that the pattern does not run in, and of a doubt about its own.
func (p *Pattern) reportRules() {
	ruling, reports := p.Ruling(), 0
	tell := func(say func(int, string, ...any), line int, format string, args ...any) {
		reports++
		if reports <= maxReported {
			say(line, format, args...)
		}
	}
	if ruling.weight == aboveCells && spelling.Unmarked(p.Rule) != (rule.Rule{}) {
		tell(p.WarnAt, ruling.Line, "%s stands above the cells, and was taken for their rule, %v", chars.Excerpt(ruling.Text), p.Rule)
	}
	told := map[int]bool{ruling.Line: ruling.weight < labelled}
	for _, s := range p.rules[:min(len(p.rules), maxStatements)] {
		if s != ruling && s.weight != aboveCells && spelling.Differs(s.Text, p.Rule) {
			tell(p.WarnAt, s.Line, "the rule %s is not used: the pattern runs in %v", chars.Excerpt(s.Text), p.Rule)
			p.Lose("a second rule")
			told[s.Line] = true
		}
	}
	stated := p.RuleGiven()
	for _, s := range p.overheard {
		// Beside a stated rule, comments often name others, and nothing is in doubt.
		if told[s.Line] || stated && s.weight == commented || reports >= maxReported {
			continue
		}
		other := spelling.OtherIn(s.Text, p.Rule)
		told[s.Line] = other != ""
		switch {
		case other == "":
		case stated:
			tell(p.NoteAt, s.Line, "the text mentions %s, but the pattern's own rule is %v", chars.Excerpt(other), p.Rule)
		default:
			tell(p.WarnAt, s.Line, "the text mentions %s, but the pattern states no rule, so it runs in %v", chars.Excerpt(other), p.Rule)
		}
	}
}

// strayCells matches a word of RLE or a macrocell block, an apgcode, or a row of a picture that ends a line.
var strayCells = chars.Expression(`(?:^|[^\w$])(` + strayRLE + `|` + strayStates + `|[.*]*\*\$[.*$]+|x[spq]\d+_\w+|[.O*]*(?:\.O|\.\*|OO)[.O*]*$)(?:\W|$)`)

const strayRLE, strayStates = `[\dbo$]*(?:o\d*\$[\dbo$]*!?|\$\d*o[\dbo]*!|\do!)`, `[\d.A-X]+\$[\d.A-X$]*[.$][\d.A-X$]*[A-X]!`

// reportStrayCells tells of cells in the text that belong to no pattern, as they may be a lost part of this one.
// Where there are several patterns, the notes below one may hold others.
func (p *Pattern) reportStrayCells(several bool) {
	scripted, noted := false, false
	for _, s := range p.overheard {
		scripted = scripted || opensScript([]byte(s.Text))
		skip := scripted || several && s.Line >= p.Line || s.weight == commented && (noted || !strings.Contains(s.Text, "$"))
		scripted = scripted && !strings.Contains(s.Text, "]]")
		if skip {
			continue
		}
		match := strayCells().FindStringSubmatch(s.Text)
		if match == nil {
			continue
		}
		const stray = "%s looks like cells, and is not part of the pattern"
		akin := p.Format == formats.Plaintext && s.Line == p.Line-1 || p.Format == formats.Apgcode
		if s.weight == mentioned && (akin || strings.ContainsAny(match[1], "$!")) {
			p.WarnAt(s.Line, stray, chars.Excerpt(match[1]))
			return
		}
		if !noted {
			p.NoteAt(s.Line, stray, chars.Excerpt(match[1]))
		}
		noted = true
	}
}
