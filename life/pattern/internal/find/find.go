// Package find is the first stage of reading. It tells cells, rules and notes from whatever
// surrounds them in a text, and reports what it sees and does not use. Only cells reach a decoder.
package find

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/report"
)

const (
	maxTextLines = 200_000 // between patterns, and in a pattern's comments
	maxRecord    = 1 << 20 // of a stray picture or the like that is kept among a pattern's notes
)

// Options are what finding needs to know of its caller.
type Options struct {
	Budget *limit.Budget
	// OnFill is told how many lines have been read, and ends the reading by returning an error.
	OnFill func(lines int) error
	// Decoder is asked for a pattern's decoder, given all that stands above its cells and the first of them. It sets p.States.
	Decoder func(p *Pattern, first []byte) (decode.Decoder, error)

	TwoStates  bool // the caller runs only the rules of rule.Parse
	Overridden bool // the caller has a rule of its own
	HasStates  bool // that rule may have more than two states
}

// Patterns returns all those in a text, or only the one with this index, and the number of lines.
func Patterns(text io.Reader, index int, all bool, o Options) ([]*Pattern, int, error) {
	f := &finder{Options: o, named: map[string][]*Table{}, lines: lineReader{source: text, number: 1, onFill: o.OnFill}}
	chosen, err := f.choose(index, all)
	// Text that broke off is the cause of whatever was made of it.
	return chosen, f.lines.number, cmp.Or(report.AtLine(f.lines.number, f.lines.failure()), err)
}

// finder goes through a text once. It looks ahead to where the next pattern
// starts, shares the gap before it between the patterns on either side, and then
// hands the cells to a decoder. Only a gap is ever held whole.
type finder struct {
	Options
	lines lineReader

	count, firstLine int
	last             *Pattern
	// owner is the latest sure pattern. Its notes run on over any lesser ones, from the line recordLine.
	owner      *Pattern
	recordLine int

	tables   []*Table
	named    map[string][]*Table // by their files' names, in lower case
	codeLine int                 // where a program in Python, Lua or the like first shows
	unseen   int                 // the line from which the limits stopped the search
}

// next returns the next pattern, with the text skipped up to its cells, or nil after the last.
func (f *finder) next() (*Pattern, error) {
	s, found, err := f.search()
	if err != nil {
		return nil, err
	}
	if !found {
		f.share(s.offset, nil)
		// Damage to a gzip file shows only at its end.
		for len(f.lines.peek(1)) > 0 {
			f.unseen = cmp.Or(f.unseen, f.lines.number)
			f.lines.skip(len(f.lines.unread))
		}
		return nil, nil
	}
	p := &Pattern{start: s, finder: f}
	f.share(s.offset, p)
	f.count++
	f.last = p
	if s.rank == sure {
		f.owner = p
	}
	p.Line, p.LastLine = f.lines.number, f.lines.number
	f.firstLine = cmp.Or(f.firstLine, f.lines.number)
	p.header = new(header)
	if s.header != nil {
		f.takeHeader(p, s.header)
	}
	if s.Format == formats.Life105 || s.Format == formats.Life106 || s.Format == formats.Macrocell {
		f.restoreLineBreaks(s.Format)
	}
	return p, nil
}

// search returns the next start or, if there is none, how much text it has seen.
func (f *finder) search() (s start, found bool, err error) {
	scout := scout{finder: f, commented: -1, blockLine: -1, hashLine: -1}
	at, count := 0, 0
	mostText, mostLines := limit.MaxText, maxTextLines
	for at <= mostText && count <= mostLines && f.count < limit.MaxPatterns && (!scout.binary || at < limit.Chunk) {
		l := f.lines.lineAt(at)
		if len(l.raw) == 0 {
			break
		}
		l.text = afterOpeningTag(l.text)
		s, found = scout.look(l, f.lines.number+count)
		if found {
			return s, true, nil
		}
		at = f.lines.endOf(l)
		if scout.table {
			// A rule file has a limit of its own.
			at = f.takeTable(f.lines.lineAt(l.at), f.lines.number+count)
			lines := max(0, bytes.Count(f.lines.unread[l.at:at], []byte{'\n'})-1)
			mostText, mostLines, count = mostText+at-l.at, mostLines+lines, count+lines
		}
		empty := emptyLines(f.lines.unread[at:])
		at, count = at+empty, count+1+empty
		// The text is held twice: as it is, and as notes.
		if err := f.Budget.Afford(2 * uint64(at)); err != nil {
			return s, false, err
		}
	}
	s, found = scout.last()
	switch {
	case found:
		return s, true, nil
	case f.count > 0:
		return start{offset: at}, false, nil
	case at > mostText || count > mostLines:
		return s, false, limit.Errorf("this is not a pattern, or its cells begin past the limit of %d MiB or %d lines", limit.MaxText>>20, maxTextLines)
	}
	return s, false, f.whyNoPattern(f.lines.unread[:at])
}

func (f *finder) whyNoPattern(text []byte) error {
	switch {
	case bytes.HasPrefix(text, []byte(formats.ZipMark)):
		return errors.New("this is a zip archive inside another archive: unpack the outer one")
	case bytes.IndexByte(text, 0) >= 0:
		return errors.New("this is not a pattern: it is not a text file")
	case f.codeLine > 0:
		return report.AtLine(f.codeLine, ErrProgram)
	case len(f.tables) > 0:
		return report.AtLine(f.tables[0].line, OnlyTable{f.tables[0].text})
	}
	err := errors.New("there is no pattern: the text is empty")
	for l := range gapLines(text, 1) {
		switch {
		case isComment(l.text):
			err = report.AtLine(l.number, errors.New("there are comments but no cells: the file may be cut short"))
		case resemblesStates(l.text):
			return report.AtLine(l.number, errors.New("these cells have states but no rule: put one above them, as in \"rule = LifeHistory\""))
		case len(l.text) > 0:
			const formats = "RLE, plaintext, Life 1.05, Life 1.06, macrocell, MCell or an apgcode"
			return report.AtLine(l.number, fmt.Errorf("this is not a pattern: expected %s, but found %s", formats, chars.Excerpt(l.text)))
		}
	}
	return err
}

// gapLine is a line, or a part of one, outside any pattern's cells.
type gapLine struct {
	text           []byte
	offset, number int
	fenced         bool
}

func gapLines(gap []byte, number int) iter.Seq[gapLine] {
	return func(yield func(gapLine) bool) {
		offset := 0
		for raw := range bytes.Lines(gap) {
			text, fenced := unlitter(raw)
			boxed := afterOpeningTag(text)
			parts := splitJoinedComments(boxed, raw[len(raw)-1] != '\n')
			if lead := len(text) - len(boxed); lead > 0 {
				text, _ = unlitter(text[:lead])
				parts, fenced = append([][]byte{text}, parts...), true
			}
			for _, part := range parts {
				if !yield(gapLine{part, offset, number, fenced}) {
					return
				}
			}
			offset, number = offset+len(raw), number+1
		}
	}
}

// linesAfter is gapLines for what follows the pattern's cells. A comment may hold any tag as text, but there
// a [/code] in one closes the pattern's box, as it does on the forum.
func (p *Pattern) linesAfter(gap []byte, number int) iter.Seq[gapLine] {
	return func(yield func(gapLine) bool) {
		boxed := p.boxed
		for l := range gapLines(gap, number) {
			if boxed && !l.fenced && isComment(l.text) {
				if tag := closingTag().FindIndex(l.text); tag != nil {
					if !yield(gapLine{chars.TrimBlanks(l.text[:tag[0]]), l.offset, l.number, true}) {
						return
					}
					l.text, l.fenced = unlitter(l.text[tag[1]:])
					boxed = false
				}
			}
			boxed = boxed && !l.fenced
			if !yield(l) {
				return
			}
		}
	}
}

// share skips the gap, and gives its lines to the patterns before and after it. next is nil after the last.
func (f *finder) share(size int, next *Pattern) {
	gap, number := f.lines.unread[:size], f.lines.number
	split := size
	if next != nil {
		split = f.split(gap)
		next.takePreamble(gap[split:], number+bytes.Count(gap[:split], []byte{'\n'}), f.last == nil)
	}
	if f.last != nil {
		f.last.checkInterruption(gap, next)
	}
	if f.last != nil && f.last != f.owner {
		f.last.takeAfterword(gap[:split], number)
	}
	if f.owner != nil && f.lines.record == nil {
		f.lines.record, f.recordLine = []byte{}, number
	}
	if f.owner != nil && (next == nil || next.rank == sure) {
		f.owner.takeAfterword(append(f.lines.record, gap[:split]...), f.recordLine)
		f.lines.record = nil
	}
	f.lines.skip(size)
}

// split returns where the lines that introduce the next pattern begin: at its name or position if it has
// one, and otherwise with the last paragraph. What stands directly under a pattern's cells, as a script
// often does, is that pattern's, unless it runs straight on into the next.
func (f *finder) split(gap []byte) (split int) {
	if f.last == nil {
		return 0
	}
	touching, apart, boxed, titled := true, false, f.last.boxed, false
	for l := range f.last.linesAfter(gap, f.lines.number) {
		end := l.offset + bytes.IndexByte(gap[l.offset:], '\n') + 1
		switch {
		case l.fenced && boxed:
			// The last pattern's box ends here.
			split, touching, boxed, titled = l.offset, false, false, false
			remark := len(l.text) > 0 && !isComment(l.text) && !bytes.HasSuffix(l.text, []byte(":"))
			if remark || isComment(l.text) && !isFence(gap[l.offset:]) {
				split = max(split, end) // with the remark beside it, or its own last comment
			}
		case titled:
		case l.fenced:
			// The paragraph above a box introduces it.
			touching, apart = false, false
		case len(l.text) == 0:
			if touching {
				split = l.offset
			}
			touching, apart = false, true
		case isTitle(l.text):
			titled = true
			if apart || touching {
				split = l.offset
			}
		case apart:
			split, apart = l.offset, false
		case touching && (l.number == f.last.LastLine || bytes.Contains(l.text, []byte("[[")) || bytes.Contains(l.text, []byte("]]"))):
			split = max(split, end)
		}
	}
	return split
}

// isTitle reports whether a comment is of a kind that comes first in a pattern.
func isTitle(text []byte) bool {
	return chars.HasPrefixFold(text, "#CXRLE") || chars.HasPrefixFold(text, "#N ") || chars.HasPrefixFold(text, "!"+formats.NameLabel)
}

// restoreLineBreaks mends, in place, a Life 1.05, Life 1.06 or macrocell file whose line breaks became blanks.
func (f *finder) restoreLineBreaks(format formats.Format) {
	end := f.lines.endOf(f.lines.lineAt(0))
	text := f.lines.peek(end + limit.Chunk)
	for l := range gapLines(text[end:], 0) {
		if len(l.text) > 0 {
			return
		}
	}
	numbersPerLine := map[formats.Format]int{formats.Life106: 2, formats.Macrocell: 5}[format]
	numbers, inComment, first := 0, format == formats.Macrocell, true
	for offset, word := range words(text[:end]) {
		breaks := false
		switch {
		case word[0] == '#':
			breaks, inComment = !first, !first
		case chars.MadeOf(word, ".*$"):
			breaks, inComment = true, false
		case !inComment && numbersPerLine > 0 && chars.MadeOf(word, chars.Digits+"-"):
			breaks = numbers%numbersPerLine == 0
			numbers++
		}
		first = false
		if breaks && offset > 0 && text[offset-1] <= ' ' {
			text[offset-1] = '\n'
		}
	}
}
