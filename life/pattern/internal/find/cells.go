package find

import (
	"bytes"
	"cmp"
	"slices"
	"unicode/utf8"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/spelling"
)

// lineKind is what a line among a pattern's cells turned out to be.
type lineKind int

const (
	blankLine lineKind = iota
	cellsLine
	lastLine  // of the cells
	blockLine // "#P x y" in Life 1.05
	commentLine
	proseLine
)

// takeHeader skips an RLE header. Of two with no cells between them, the second stands.
func (f *finder) takeHeader(p *Pattern, h *header) {
	p.header = h
	p.state(Statement{Text: h.rule, Line: f.lines.number, weight: inHeader})
	if h.doubt != "" {
		p.Warn("%s", h.doubt)
	}
	switch remark := []byte(h.remark); {
	case bytes.HasPrefix(remark, []byte("[[")):
		p.keep(remark, f.lines.number, false)
	case len(remark) > 0 && !p.takeLabelledRule(remark, f.lines.number):
		p.takeProse(remark, f.lines.number)
		if own, err := spelling.Parse(h.rule); err == nil && h.remarkMayBelongTo(own) {
			p.WarnAt(f.lines.number, "the rule was read as %v, without the %s after it", own, chars.Excerpt(remark))
		}
	}
	f.lines.skip(h.size)
}

// readCells gives the decoder the pattern's lines until they end, or until the first fault.
// Called again after one, or for a pattern that is not wanted, it only passes over them.
func (f *finder) readCells(p *Pattern) {
	if p.fault != nil && !p.ended {
		p.fail(f.lines.number, p.fault)
		f.lines.skip(f.lines.endOf(f.lines.lineAt(0)))
		p.ended = true
	}
	for failed := p.Err != nil; !p.ended && (failed || p.Err == nil); {
		if p.decoder != nil && !p.continued && !p.style.blanksAreDead && p.Format != formats.MCell {
			f.takePlainLines(p)
		}
		if p.Format != formats.Plaintext && !p.continued {
			f.lines.skip(emptyLines(f.lines.unread))
		}
		f.takeLine(p, f.lines.lineAt(0))
	}
	p.openDecoder(nil)
	if p.decoder != nil && p.ended {
		p.finish()
	}
}

// takePlainLines is the fast way: the decoder takes what needs no finding.
func (f *finder) takePlainLines(p *Pattern) {
	text := f.lines.peek(limit.Chunk)
	size, err := p.decoder.Lines(text[:min(len(text), 2*limit.Chunk)])
	cells := bytes.TrimRight(text[:size], "\n")
	p.seeDots(cells, f.lines.number)
	f.lines.skip(len(cells))
	if len(cells) > 0 {
		p.begun, p.LastLine = true, f.lines.number
	}
	f.lines.skip(size - len(cells))
	p.fail(f.lines.number, err)
}

func (p *Pattern) finish() {
	var err error
	if p.Format == formats.MCell {
		err = p.decoder.Line([]byte("!"), true)
	}
	if err == nil {
		p.Shape, p.Box, err = p.decoder.Finish()
	}
	p.decoder = nil
	p.fail(p.LastLine, err)
	p.checkSize()
}

func (f *finder) takeLine(p *Pattern, l line) {
	number, aboveRLE := f.lines.number, !p.begun && p.Format == formats.RLE
	if aboveRLE && spelling.IsSpelled(string(sample(l.text))) {
		p.state(Statement{string(l.text), number, spelled})
		f.lines.skip(len(l.raw))
		return
	}
	if aboveRLE && p.header.rule != "" && len(l.text) > 0 && chars.MadeOf(l.text, chars.Digits) {
		p.WarnAt(number, "%s was read as a count of cells, but it may be the end of the rule", chars.Excerpt(l.text))
	}
	cells, kind := p.sift(l)
	if !p.continued && (kind == commentLine || kind == proseLine || bytes.ContainsRune(l.text, '=')) {
		h, err := parseHeader(l.onward(l.text))
		if h != nil && aboveRLE {
			f.lines.skip(l.offsetOf(l.text))
			f.takeHeader(p, h)
			return
		}
		p.ended = p.begun && (h != nil || err != nil && bytes.ContainsRune(l.text, ',') || p.endsAt(l))
	}
	p.ended = p.ended || len(l.raw) == 0 || p.begun && l.fenced && (kind == blankLine || kind == proseLine || isFence(l.raw))
	size := len(l.raw)
	switch {
	case p.ended:
		return
	case kind == proseLine && p.begun:
		p.ended, p.interruption = true, Statement{Text: string(sample(l.text)), Line: number}
		return
	case kind == proseLine:
		p.fail(number, p.notCells(l.text))
		p.ended = true
	case kind == commentLine:
		if p.begun {
			p.commentAmongCells = cmp.Or(p.commentAmongCells, number)
		}
		size = f.lines.endOf(l)
		text, _ := unlitter(f.lines.unread[:size])
		p.fail(number, p.takeComment(text, number))
	case kind == blankLine:
		// An empty line of plaintext is a dead row, but a line of tags is not.
		if p.Format == formats.Plaintext && !bytes.ContainsAny(l.raw, "]<`~") || p.continued && p.Format == formats.Life105 {
			p.feed(nil, l.whole, number)
		}
		p.continued = p.continued && !l.whole
	default:
		size = p.takeCells(l, cells, kind, number)
	}
	f.lines.skip(size)
}

// takeCells returns how much of the line is dealt with. What follows the cells on it is looked at again.
func (p *Pattern) takeCells(l line, cells []byte, kind lineKind, number int) (size int) {
	p.feed(p.tidy(l, cells, kind, number), l.whole, number)
	p.begun, p.LastLine = p.begun || kind != blockLine, number
	cellsEnd, textEnd := l.offsetOf(cells)+len(cells), l.offsetOf(l.text)+len(l.text)
	if cellsEnd < textEnd || l.fenced && isFence(l.raw[textEnd:]) {
		p.continued, p.ended = false, kind == lastLine || cellsEnd == textEnd
		return cellsEnd
	}
	p.continued, p.ended = !l.whole, kind == lastLine
	return len(l.raw)
}

// sift tells what a line is, and picks out its cells.
func (p *Pattern) sift(l line) ([]byte, lineKind) {
	switch {
	case len(l.text) == 0:
		return nil, blankLine
	case p.Format == formats.RLE:
		return p.siftRLE(l)
	case p.Format == formats.Plaintext, p.Format == formats.Life105:
		return p.siftPicture(l)
	case p.Format == formats.MCell:
		return p.siftMCell(l)
	case p.Format == formats.Apgcode:
		end := bytes.IndexFunc(l.text, chars.IsBlank)
		if end >= 0 {
			return l.text[:end], lastLine
		}
		if l.whole {
			return l.text, lastLine
		}
	case chars.HasPrefixFold(l.text, formats.MacrocellMark) && p.Format == formats.Macrocell, l.text[0] == '#', l.text[0] == '!' && p.Format == formats.Life106:
		return nil, commentLine
	case isSentence(l.text) && !p.isCells(l.text):
		return nil, proseLine
	}
	return l.text, cellsLine
}

// tidy returns cells as a decoder takes them.
func (p *Pattern) tidy(l line, cells []byte, kind lineKind, number int) []byte {
	switch {
	case p.Format == formats.Apgcode:
		code, rest, _ := bytes.Cut(cells, []byte("/"))
		// An address may go on, and may end a sentence or lie in a tag.
		rest = rest[:bytes.IndexAny(append(slices.Clip(rest), '/'), `/?#[]<>()"'`)]
		if bytes.HasSuffix(rest, []byte(dots)) {
			p.abridgedAt = number
		}
		p.state(Statement{Text: string(bytes.TrimRight(rest, ".,;:!")), Line: number, weight: inHeader})
		return bytes.TrimSuffix(code, []byte(","))
	case p.Format == formats.Life106 || p.Format == formats.Macrocell || kind == blockLine:
		return cells
	case p.Format != formats.RLE && p.Format != formats.MCell:
		cells = p.redraw(l)
	}
	const latin1Space = 0xa0
	p.scratch = p.scratch[:0]
	for len(cells) > 0 {
		character, size := rune(cells[0]), 1
		if character >= utf8.RuneSelf {
			character, size = utf8.DecodeRune(cells)
		}
		if ' ' < character && character < utf8.RuneSelf || !chars.IsBlank(character) && cells[0] != latin1Space {
			p.scratch = append(p.scratch, cells[:size]...)
		}
		cells = cells[size:]
	}
	if p.Format == formats.MCell {
		return p.mcellRuns(p.scratch, l.whole, number)
	}
	return p.scratch
}

func (p *Pattern) openDecoder(first []byte) {
	if p.States != nil || !p.wanted || p.Err != nil {
		return
	}
	var err error
	p.decoder, err = p.finder.Decoder(p, first)
	if p.States.AsWritten {
		p.alphabet = rleAlphabet + stateLetters + "!"
	}
	p.fail(p.LastLine, err)
}

func (p *Pattern) feed(cells []byte, ends bool, number int) {
	p.openDecoder(cells)
	p.seeDots(cells, number)
	if p.decoder != nil {
		p.fail(number, p.decoder.Line(cells, ends))
	}
}
