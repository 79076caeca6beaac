package find

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/formats"
)

// pictureStyle holds the choices that must be made for a picture as a whole.
type pictureStyle struct {
	hashes        bool // # is a live cell
	counts        bool // a number repeats the next cell, as in dblife
	blanksAreDead bool // the picture has no dots; otherwise blanks are only spacing
	indent        int  // blanks before the first column, when they are dead cells
}

// resemblesRow reports whether the text is a row, perhaps a damaged one, and not prose or a comment.
func (s pictureStyle) resemblesRow(text []byte) bool {
	if len(text) == 0 || isComment(text) {
		return s.hashes && len(text) > 0 && chars.MadeOf(text, ".#")
	}
	marks := decode.LiveMarks + "."
	if s.hashes {
		marks += "#"
	}
	if s.counts && !chars.IsDigit(text[len(text)-1]) && chars.MadeOf(text, marks+chars.Digits) {
		return true
	}
	// The small letters o and x are too common in words to count for much.
	cells, blanks := countOf(text, marks), countOf(text, " \t")
	wide := utf8.RuneCount(text)
	if cells+blanks == wide || len(bytes.TrimFunc(text, func(r rune) bool { return chars.IsBlank(r) || strings.ContainsRune(marks, r) })) == 0 {
		return true
	}
	if sure := countOf(text, ".O*"); blanks == 0 {
		return 2*sure >= wide
	}
	return 4*cells >= 3*(wide-blanks)
}

// margin returns the number of blanks directly before a line's text.
func (l line) margin() int {
	before := l.raw[:offsetIn(l.raw, l.text)]
	return len(before) - len(bytes.TrimRight(before, " "))
}

// pictureBlock sums up a stretch of rows.
type pictureBlock struct {
	offset, rows int
	next         int // where the line after the last row begins
	live         int // cells
	indent       int // the least

	dots, hashes, letters bool // what it is drawn with
	stacked               bool // some row lies directly under another
	gaps                  bool // rows differ in indentation, or have blanks inside
}

// addRow reports a start once the picture is past doubt.
func (s *scout) addRow(l line) (start, bool) {
	b, text, indent := &s.rows, sample(l.text), l.margin()
	hashes := chars.MadeOf(text, ".#") && bytes.ContainsRune(text, '#')
	if hashes && !b.hashes && !bytes.ContainsRune(text, '.') {
		// A row of # is a comment, unless dots and # follow it.
		if s.hashLine < 0 {
			s.hashLine = l.at
		}
		return start{}, false
	}
	if b.rows == 0 {
		*b = pictureBlock{offset: l.at, indent: indent, next: -1}
		if before := l.raw[:offsetIn(l.raw, l.text)]; bytes.ContainsFunc(before, func(r rune) bool { return !chars.IsBlank(r) && r != '>' }) {
			b.offset += len(before) - indent
		} else if s.commented >= 0 && chars.MadeOf(s.lines.unread[s.commented:l.at], "\n") {
			// Empty lines between the comments and the first row are dead rows.
			b.offset = s.commented
		}
	}
	if hashes && s.hashLine >= 0 {
		b.offset, b.stacked = min(b.offset, s.hashLine), true
	}
	b.rows++
	b.stacked, b.next = b.stacked || l.at == b.next, l.at+len(l.raw)
	b.gaps = b.gaps || indent != b.indent || bytes.ContainsRune(text, ' ')
	b.indent = min(b.indent, indent)
	b.live += countOf(text, decode.LiveMarks+"#")
	b.dots = b.dots || bytes.ContainsRune(text, '.')
	b.letters = b.letters || bytes.ContainsRune(text, 'O')
	b.hashes = b.hashes || hashes
	// With dots, later rows cannot change the style.
	settled := b.dots && b.stacked && b.live > 2 && !s.rle.open
	return s.pictureStart(), settled || (!l.whole || l.at-b.offset > ample) && (b.live > 0 || b.dots) && !s.rle.coded
}

// endBox is endPicture at the edge of a box of code. Rows that fill the box need no other evidence.
func (s *scout) endBox(l line) (start, bool) {
	if b := s.rows; b.rows > 0 && len(l.text) == 0 && s.boxed && b.rows == s.seen-s.beforeBox {
		found := s.pictureStart()
		found.rank, found.doubtful = looseRLE, false
		if b.live == 0 {
			found.rank, found.doubtful = code, true
		}
		s.noteFaint(found)
	}
	s.boxed, s.beforeBox = !s.boxed && (len(l.text) == 0 || !isFence(l.raw[offsetIn(l.raw, l.text)+len(l.text):])), s.seen
	return s.endPicture()
}

// endPicture reports a start if the rows so far are evidently a picture, and not stars or dots in prose.
func (s *scout) endPicture() (start, bool) {
	b, found := s.rows, s.pictureStart()
	s.rows, s.hashLine = pictureBlock{}, -1
	if b.rows == s.seen {
		s.top, s.topRows = found, b.rows
	}
	if b.live > 0 && (b.dots && !b.gaps || b.live > 1 && (b.stacked || b.dots)) {
		s.noteFaint(found)
	}
	return found, b.live > 0 && s.commented >= 0 || b.live > 2 && b.stacked && (b.dots || b.letters)
}

func (s *scout) pictureStart() start {
	b := s.rows
	found := start{Format: formats.Plaintext, rank: picture, offset: b.offset}
	found.doubtful = (b.live <= 2 || !b.stacked) && (s.commented < 0 || s.seen > b.rows+1)
	found.style = pictureStyle{hashes: b.hashes, counts: s.commented >= 0, blanksAreDead: b.gaps && !b.dots, indent: b.indent}
	if s.blockLine >= 0 {
		found.Format, found.offset = formats.Life105, s.blockLine
	}
	if s.commented >= 0 && b.stacked {
		found.rank = sure
	}
	return found
}

// siftPicture returns the row that a line of a picture holds.
func (p *Pattern) siftPicture(l line) ([]byte, lineKind) {
	switch {
	case p.Format == formats.Life105 && decode.IsBlockLine(l.text) && !p.continued:
		return l.text, blockLine
	case p.continued || p.style.resemblesRow(sample(l.text)):
		return l.text, cellsLine
	case isComment(l.text):
		return nil, commentLine
	}
	return nil, proseLine
}

// redraw puts a row in the marks that a decoder knows.
func (p *Pattern) redraw(l line) []byte {
	row := l.text
	if p.style.hashes {
		row = bytes.ReplaceAll(row, []byte("#"), []byte("O"))
	}
	if p.style.blanksAreDead {
		row = bytes.ReplaceAll(row, []byte(" "), []byte("."))
		if !p.continued {
			row = append(bytes.Repeat([]byte("."), max(0, l.margin()-p.style.indent)), row...)
		}
	} else if bytes.IndexByte(row, ' ') >= 0 && slices.ContainsFunc(bytes.Fields(row), func(word []byte) bool { return len(word) > 1 }) {
		p.Warn("the blanks inside rows were passed over, though they may part rows or pictures")
	}
	return row
}
