package find

import (
	"bytes"
	"cmp"
	"fmt"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/report"
)

// Cells with no closing mark end at another pattern, or at prose if no more of them follow it.

// endsAt reports whether the line is the first of another pattern, short of being an RLE header.
func (p *Pattern) endsAt(l line) bool {
	if !isTitle(l.text) {
		return announcedFormat(l.text) != formats.RLE || chars.HasPrefixFold(l.text, formats.RuleMark)
	}
	if l.text[0] == '!' {
		return p.Format == formats.Plaintext && p.Name != ""
	}
	// One look past a stretch of comments is enough.
	if p.lookedPast == p.LastLine {
		return false
	}
	p.lookedPast = p.LastLine
	for below := range gapLines(l.window, 0) {
		if len(below.text) > 0 && !isComment(below.text) {
			h, _ := parseHeader(below.text)
			return h != nil
		}
	}
	return false
}

func (p *Pattern) notCells(text []byte) error {
	return fmt.Errorf("expected %s cells but found %s", p.Format, chars.Excerpt(text))
}

// checkInterruption fails a pattern whose cells seem to go on after the prose that ended them.
func (p *Pattern) checkInterruption(gap []byte, next *Pattern) {
	if p.interruption.Text == "" {
		return
	}
	resumes := next != nil && next.Format == p.Format && p.Format == formats.RLE && next.start.header == nil && next.rank < inSentence
	for l := range gapLines(gap, 0) {
		if l.fenced || l.offset > 0 && p.isCells(l.text) {
			resumes = !l.fenced
			break
		}
	}
	if resumes {
		p.Err = report.AtLine(p.interruption.Line, p.notCells([]byte(p.interruption.Text)))
	} else if len(gap) > 0 && (next == nil || next.Format != p.Format) {
		p.WarnAt(p.interruption.Line, "%s is not part of the pattern, and is kept as a note", chars.Excerpt(p.interruption.Text))
	}
}

// isCells reports whether the text is evidently a line of this pattern's format.
func (p *Pattern) isCells(text []byte) bool {
	switch p.Format {
	case formats.RLE:
		cells, _, ended := bytes.Cut(text, []byte("!"))
		return chars.MadeOf(cells, cmp.Or(p.alphabet, rleAlphabet)) && len(cells) > 0 && (ended || bytes.ContainsRune(cells, '$'))
	case formats.MCell:
		return chars.HasPrefixFold(text, "#L ")
	case formats.Life106:
		_, err := decode.Cell(text)
		return err == nil
	case formats.Macrocell:
		return chars.MadeOf(text, ".*$") && bytes.ContainsRune(text, '$') || chars.MadeOf(text, chars.Digits+" ") && len(bytes.Fields(text)) == 5
	}
	return p.style.resemblesRow(text) && bytes.ContainsAny(text, decode.LiveMarks) && !bytes.ContainsRune(text, ' ')
}

// isSentence tells prose from a damaged line of a format whose lines hold no letters.
func isSentence(text []byte) bool {
	data := countOf(text, chars.Digits+".*$")
	count := len(bytes.Fields(text))
	if count <= 2 && (data > 0 && !chars.IsLetter(text[0]) || chars.IsDigit(text[len(text)-1]) && len(text)-data <= 2) {
		return false
	}
	return 2*data < len(text)-countOf(text, " \t")
}
