package find

import (
	"bytes"
	"cmp"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/formats"
)

// People who quote a pattern leave out a part of it, and put an ellipsis there. Among cells any
// other sign of that is an error, but dots are dead cells too, so they need more evidence.

const dots = "..."

var (
	// ellipsis matches a sign that something is left out, at the start of a text.
	ellipsis   = chars.Expression(`(?i)^[\[(<*-]*(\.\.\.+|…|snip(ped)?\b)[\])>*-]*`)
	countedDot = chars.Expression(`\d\.`)
)

// seeDots looks through lines of cells, of which the first has this number.
func (p *Pattern) seeDots(lines []byte, number int) {
	picture := p.Format == formats.Plaintext
	if p.abridgedAt > 0 || p.Format != formats.RLE && !picture || !bytes.Contains(lines, []byte("..")) {
		return
	}
	for line := range bytes.Lines(lines) {
		line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("!"))
		switch {
		case picture && string(line) != dots:
			// Where rows are padded with dots, a short one stands out.
			p.dotsInDoubt = p.dotsInDoubt || len(line) > len(dots) && line[len(line)-1] == '.'
		case !picture && p.spellsDeadCellsOtherwise(line):
			p.abridgedAt = cmp.Or(p.abridgedAt, number)
		case bytes.Contains(line, []byte(dots)):
			p.dottedAt = number
		}
		number++
	}
}

// spellsDeadCellsOtherwise reports whether a line of RLE has a run of dots that its writer would not have meant as cells.
func (p *Pattern) spellsDeadCellsOtherwise(line []byte) bool {
	if bytes.ContainsRune(line, 'b') {
		return bytes.Contains(line, []byte(".."))
	}
	if !bytes.Contains(line, []byte(dots)) {
		return false
	}
	// With no size to tell by, any count shows that the writer would have counted the dots.
	return chars.MadeOf(line, ".") || bytes.ContainsAny(line, chars.Digits) && (p.header.height == 0 || countedDot().Match(line))
}

// seeEllipsis takes a line of prose beside the cells. Beyond a header or a closing ! it is most likely only prose.
func (p *Pattern) seeEllipsis(l gapLine) {
	if len(l.text) == 0 || p.closed && l.number > p.LastLine+1 {
		return
	}
	sign := ellipsis().Find(sample(l.text))
	switch {
	case sign == nil:
	case p.Format == formats.Apgcode && p.closed && l.number == p.LastLine:
		p.abridgedAt = l.number
	case p.Format != formats.RLE:
	case p.closed:
		p.dottedAt = l.number
	case p.start.header == nil && len(sign) == len(l.text):
		p.abridgedAt = l.number
	}
}

// checkSize compares the decoded cells with their header. They may fall short of it, as a selection has margins.
func (p *Pattern) checkSize() {
	width, height, stated := p.Bounds().Width(), p.Bounds().Height(), p.header
	p.dotsInDoubt = p.dotsInDoubt || width < stated.width || height < stated.height
	switch {
	case stated.width == 0 || stated.height == 0:
	case width > stated.width && height == 1 && stated.height > 1:
		p.WarnAt(p.Line, "the header says %d × %d, but the cells are one row of %d: they may have lost their $ signs", stated.width, stated.height, width)
	case width > stated.width || height > stated.height:
		p.NoteAt(p.Line, "the header says %d × %d, but the cells take %d × %d", stated.width, stated.height, width, height)
	}
}
