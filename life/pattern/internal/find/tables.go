package find

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/rule"
)

// Table is a rule file inside a text.
type Table struct {
	name string
	line int
	text []byte
}

// Compile reads the table. An error has its line in the whole text.
func (t *Table) Compile() (rule.File, error) {
	file, err := rule.ReadFile(t.name, string(t.text))
	line := t.line
	if mistake, ok := errors.AsType[*rule.LineError](err); ok {
		line, err = line+mistake.Line-1, mistake.Err
	}
	if err != nil {
		return file, report.AtLine(line, fmt.Errorf("in the rule %s: %w", chars.Excerpt(t.name), err))
	}
	return file, nil
}

func (f *finder) newTable(heading []byte, number int) *Table {
	t := &Table{name: chars.Decode(chars.TrimBlanks(sample(heading[min(len(heading), len(formats.RuleMark)):]))), line: number}
	if len(f.tables) < limit.MaxPatterns {
		key := strings.ToLower(spelling.FileName(t.name))
		f.tables, f.named[key] = append(f.tables, t), append(f.named[key], t)
	}
	return t
}

// takeTable lifts out the rule file that begins in this line, and leaves blanks. It returns where the file ends.
//
// Golly reads to the end of the text, but in a post the box ends, or a pattern follows. Before the
// first section anything may stand, since descriptions quote patterns.
func (f *finder) takeTable(first line, number int) (end int) {
	t := f.newTable(afterOpeningTag(first.text), number)
	heading := chars.TrimBlanks(first.raw)
	quoted := heading[0] == '>' || !first.fenced && len(heading) > len(first.text)
	end = f.lines.endOf(first)
	text, size := fmt.Appendf(nil, "%s %s\n", formats.RuleMark, t.name), 0
	described, known := true, false // still in the description; in a section that has a syntax
	strict, apart := false, false   // that section is a table or tree; an empty line follows its last entry
	for at := end; at-first.at <= rule.MaxFileBytes; {
		l := f.lines.lineAt(at)
		if !described {
			l = l.upToClosingTag()
		}
		closes := !described && l.fenced
		if len(l.raw) == 0 {
			if !described && size == 0 {
				end, size = at, len(text)
			}
			break
		}
		if bytes.HasPrefix(l.text, []byte(formats.RuleMark)) || closes && isFence(l.raw) || known && beginsPattern(l) {
			break
		}
		if bytes.HasPrefix(l.text, []byte("@")) {
			known = sectionHeading().Match(sample(l.text))
			described = described && !known
			strict = known && chars.HasPrefixFold(l.text, "@T")
		}
		// What stands between a table and a pattern introduces the pattern.
		prose := sentence().Match(sample(l.text)) || strict && apart && remark().Match(sample(l.text))
		belongs := !described && len(l.text) > 0 && !isComment(l.text) && !prose
		apart = !belongs && (apart || len(l.text) == 0)
		at = f.lines.endOf(l)
		content := f.lines.unread[l.at:at]
		if quoted || closes {
			content, _ = unlitter(content)
		}
		text = append(append(text, bytes.TrimSuffix(content, []byte("\n"))...), '\n')
		if belongs || !described && len(f.lines.peek(at+1)) == at && isComment(l.text) {
			end, size = at, len(text)
		}
		if closes {
			break
		}
	}
	t.text = text[:size]
	for i, c := range f.lines.unread[first.at:end] {
		if c != '\n' {
			f.lines.unread[first.at+i] = ' '
		}
	}
	return end
}

var (
	sectionHeading = chars.Expression(`(?i)^@(table|tree|colou?rs|names|icons)\b`)
	sentence       = chars.Expression(`^\pL[^#={]*[.:!?]$`)
	// remark matches words, with too few commas for a transition, that end in no state.
	remark = chars.Expression(`^[^#={@,]*\pL{3}([^#={,]*,){0,2}([^#={,]*[^#={,\d])?$`)
)

func beginsPattern(l line) bool {
	if announcedFormat(l.text) != formats.RLE {
		return true
	}
	if len(l.text) == 0 || isComment(l.text) {
		return false
	}
	h, _ := parseHeader(l.onward(l.text))
	return h != nil || bytes.ContainsRune(l.text, '$') && chars.MadeOf(l.text, rleAlphabet+stateLetters+"!")
}

// takeTableComment takes a line of a rule file from a comment. After a + it goes on with the last line.
func (p *Pattern) takeTableComment(text []byte, number int) error {
	rest, continues := bytes.CutPrefix(text, []byte("+"))
	rest = bytes.TrimPrefix(rest, []byte(" "))
	switch {
	case p.table == nil:
		p.table = p.finder.newTable(rest, number)
	case !continues:
		p.table.text = append(p.table.text, '\n')
	}
	p.table.text = append(p.table.text, rest...)
	return p.finder.Budget.Spend(int64(len(text)))
}

// TableNamed returns the text's rule file of that name, or nil. Of several it takes the nearest
// on the side where the text puts its first: above the first pattern, or below it.
func (p *Pattern) TableNamed(name string) *Table {
	tables := p.finder.named[strings.ToLower(name)]
	if len(tables) == 0 {
		return nil
	}
	if p.table != nil && strings.EqualFold(p.table.name, name) {
		return p.table
	}
	at, _ := slices.BinarySearchFunc(tables, p.Line, func(t *Table, line int) int { return t.line - line })
	if tables[0].line < p.finder.firstLine || at == len(tables) {
		at = max(at-1, 0)
	}
	if !bytes.Equal(tables[at].text, tables[(at+1)%len(tables)].text) {
		p.WarnAt(tables[at].line, "the text has several rule tables named %s, and this one is used", chars.Excerpt(name))
	}
	return tables[at]
}

// reportTables tells of the tables that the pattern does not run in. For a caller that takes
// none, it refuses a pattern whose rule is one of them, whatever else goes by that name.
func (p *Pattern) reportTables() error {
	stated := p.Ruling().Text
	if own := p.TableNamed(spelling.FileName(stated)); own != nil && stated != "" && p.finder.TwoStates && spelling.MarksOf(stated) == rule.TwoState {
		err := fmt.Errorf("the rule %s is given here as a table, which this program does not run", chars.Excerpt(own.name))
		return report.AtLine(own.line, unsupported{err})
	}
	for _, t := range p.finder.tables[:min(len(p.finder.tables), maxReported)] {
		own := strings.EqualFold(spelling.FileName(t.name), spelling.FileName(stated)) && !spelling.IsNotation(stated)
		if !own && (p.Rule.Family() != rule.Tabled || !strings.HasSuffix(t.name, "-shared")) {
			p.WarnAt(t.line, "the rule table %s is not used: the pattern runs in %v", chars.Excerpt(t.name), p.Rule)
			p.Lose("a rule table")
		}
	}
	return nil
}
