package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// A picture has one character for each cell. Plaintext and Life 1.05 are both made of them.

const liveMarks = "O*oXx@"

// pictureStyle holds the choices that must be made for a picture as a whole.
type pictureStyle struct {
	hashes        bool // # is a live cell
	counts        bool // a number repeats the next cell, as in the old dblife format
	blanksAreDead bool // the picture has no dots; otherwise blanks are only spacing
	indent        int  // blanks before the first column, when they are dead cells
}

// resemblesRow reports whether the text is a row, perhaps a damaged one, and not prose or a comment.
func (s pictureStyle) resemblesRow(text []byte) bool {
	if len(text) == 0 || isComment(text) {
		return s.hashes && len(text) > 0 && madeOf(text, ".#")
	}
	marks := liveMarks + "."
	if s.hashes {
		marks += "#"
	}
	if s.counts && !isDigit(text[len(text)-1]) && madeOf(text, marks+digits) {
		return true
	}
	// The small letters o and x are too common in words to count for much.
	cells, blanks := countOf(text, marks), countOf(text, " \t")
	wide := utf8.RuneCount(text)
	if cells+blanks == wide || len(bytes.TrimFunc(text, func(r rune) bool { return isBlank(r) || strings.ContainsRune(marks, r) })) == 0 {
		return true
	}
	if sure := countOf(text, ".O*"); blanks == 0 {
		return 2*sure >= wide
	}
	return 4*cells >= 3*(wide-blanks)
}

// pictureRows draws a picture a row at a time.
type pictureRows struct {
	*reader
	style pictureStyle
	left  int64
	at    plane.Cell // of the next cell
	count uint64     // of a number that is being read
}

func (p *pictureRows) moveTo(corner plane.Cell) { p.left, p.at = corner.X, corner }

func (p *pictureRows) isData(text []byte) bool {
	return p.style.resemblesRow(text) && bytes.ContainsAny(text, liveMarks) && !bytes.ContainsRune(text, ' ')
}

// takeRow reads a line that is not empty.
func (p *pictureRows) takeRow(line, text []byte) (lineKind, error) {
	switch {
	case p.lines.continued:
	case p.style.resemblesRow(sample(text)):
		if p.style.blanksAreDead {
			margin := line[:offsetIn(line, text)]
			p.at.X += int64(len(margin) - len(bytes.TrimRight(margin, " ")) - p.style.indent)
		}
	case isComment(text):
		return commentLine, nil
	default:
		return proseLine, nil
	}
	if err := p.draw(text); err != nil {
		return dataLine, err
	}
	if !p.lines.unended {
		if p.count != 0 {
			return dataLine, errors.New("the row ends in a number")
		}
		p.at = plane.Cell{X: p.left, Y: p.at.Y + 1}
	}
	return dataLine, nil
}

func (p *pictureRows) draw(text []byte) error {
	for len(text) > 0 {
		c, size := text[0], 1
		switch {
		case c == '.' || c == ' ' && p.style.blanksAreDead:
			if p.count == 0 {
				size = max(1, len(text)-len(bytes.TrimLeft(text, ".")))
			}
			p.at.X += int64(max(p.count, uint64(size)))
			p.count = 0
		case strings.IndexByte(liveMarks, c) >= 0 || c == '#' && p.style.hashes:
			length := max(p.count, 1)
			if !inRange(p.at.X) || !inRange(p.at.Y) {
				return quad.ErrPastLimit
			}
			if err := p.canvas.setRun(p.at.X, p.at.Y, length); err != nil {
				return err
			}
			p.at.X, p.count = p.at.X+int64(length), 0
		case isDigit(c) && p.style.counts:
			const longestRun = 1 << 32
			if p.count = p.count*10 + uint64(c-'0'); p.count == 0 || p.count > longestRun {
				return fmt.Errorf("%d is not a usable count in a picture, which has . for a dead cell and O for a live one", p.count)
			}
		default:
			var r rune
			if r, size = utf8.DecodeRune(text); !isBlank(r) {
				return fmt.Errorf("unexpected %s in a picture, which has . for a dead cell and O or * for a live one", firstCharacter(text))
			}
		}
		text = text[size:]
	}
	return nil
}

// appendCells draws live cells onto a row of a picture that starts at column left, with dots up to each.
func appendCells(row []byte, left int64, word quad.Word, live byte) []byte {
	for x, bits := word.X, word.Bits; bits != 0; x, bits = x+1, bits>>1 {
		if bits&1 != 0 {
			row = append(padRow(row, uint64(x-left)), live)
		}
	}
	return row
}

func padRow(row []byte, width uint64) []byte {
	for uint64(len(row)) < width {
		row = append(row, '.')
	}
	return row
}

// writePicture writes the rows of an area that holds the whole tree, each at least minWidth wide.
func (w *writer) writePicture(tree quad.Tree, area plane.Rect, live byte, minWidth uint64) {
	var row []byte
	y := area.Min.Y
	endRowsBefore := func(next int64) {
		for ; y < next && w.err == nil; y++ {
			w.text = append(w.text, padRow(row, minWidth)...)
			w.endLine()
			row = row[:0]
		}
	}
	for word := range w.words(tree) {
		endRowsBefore(word.Y)
		row = appendCells(row, area.Min.X, word, live)
	}
	endRowsBefore(area.Max.Y)
}
