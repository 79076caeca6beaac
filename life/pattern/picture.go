package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"math/bits"
	"slices"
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
	marks [256]cellMark
	left  int64
	at    plane.Cell // of the next cell
	count uint64     // of a number that is being read
}

// cellMark is what a byte of a picture stands for. Only liveCell is odd.
type cellMark uint8

const (
	notACell cellMark = iota
	liveCell
	deadCell
)

func newPictureRows(r *reader, style pictureStyle) pictureRows {
	p := pictureRows{reader: r, style: style}
	for _, c := range liveMarks {
		p.marks[c] = liveCell
	}
	p.marks['.'] = deadCell
	if style.hashes {
		p.marks['#'] = liveCell
	}
	if style.blanksAreDead {
		p.marks[' '] = deadCell
	}
	return p
}

// isClean is the quick test for a row.
func (p *pictureRows) isClean(text []byte) bool {
	return !slices.ContainsFunc(text, func(c byte) bool { return p.marks[c] == notACell })
}

func (p *pictureRows) moveTo(corner plane.Cell) { p.left, p.at = corner.X, corner }

func (p *pictureRows) isData(text []byte) bool {
	return p.style.resemblesRow(text) && bytes.ContainsAny(text, liveMarks) && !bytes.ContainsRune(text, ' ')
}

// takeRow reads a line that is not empty.
func (p *pictureRows) takeRow(line, text []byte) (lineKind, error) {
	switch {
	case p.lines.continued:
	case p.isClean(sample(text)) || p.style.resemblesRow(sample(text)):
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
		switch mark := p.marks[c]; {
		case mark != notACell && p.count == 0:
			var row uint64
			for size = 0; size < min(len(text), 64) && p.marks[text[size]] != notACell; size++ {
				row |= uint64(p.marks[text[size]]&liveCell) << (size & 63)
			}
			if err := p.put(row, size); err != nil {
				return err
			}
		case mark == deadCell:
			p.at.X, p.count = p.at.X+int64(p.count), 0
		case mark == liveCell:
			for ; p.count > 0; p.count -= min(p.count, 64) {
				if err := p.put(1<<min(p.count, 64)-1, int(min(p.count, 64))); err != nil {
					return err
				}
			}
		case isDigit(c) && p.style.counts:
			const longestRun = 1 << 16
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

// put draws the next cells of the row, one for each bit.
func (p *pictureRows) put(row uint64, cells int) error {
	at := p.at
	p.at.X += int64(cells)
	switch {
	case row == 0:
		return nil
	case !inRange(at.X+int64(bits.Len64(row)-1)) || !inRange(at.Y):
		return quad.ErrPastLimit
	}
	return p.canvas.setBits(at.X, at.Y, row)
}

// pictureWriter writes rows of dots and live cells. A row may be far too long to hold.
type pictureWriter struct {
	*writer
	live   byte
	column uint64
}

// pad writes dots up to a column.
func (p *pictureWriter) pad(column uint64) {
	for ; p.column < column && p.err == nil; p.column++ {
		p.text = append(p.text, '.')
		if len(p.text) >= chunkSize {
			p.flush()
		}
	}
}

// cells writes a live cell at column+i for each bit i that is set.
func (p *pictureWriter) cells(column uint64, cells uint32) {
	for ; cells != 0; cells &= cells - 1 {
		p.pad(column + uint64(bits.TrailingZeros32(cells)))
		p.text = append(p.text, p.live)
		p.column++
	}
	if len(p.text) >= chunkSize {
		p.flush()
	}
}

func (p *pictureWriter) endRow(minWidth uint64) {
	p.pad(minWidth)
	p.endLine()
	p.column = 0
}

// writePicture writes the rows of an area that holds the whole tree, each at least minWidth wide.
func (w *writer) writePicture(tree quad.Tree, area plane.Rect, live byte, minWidth uint64) {
	picture := pictureWriter{writer: w, live: live}
	y := area.Min.Y
	endRowsBefore := func(next int64) {
		for ; y < next && w.err == nil; y++ {
			picture.endRow(minWidth)
		}
	}
	for word := range w.words(tree) {
		endRowsBefore(word.Y)
		picture.cells(uint64(word.X-area.Min.X), word.Bits)
	}
	endRowsBefore(area.Max.Y)
}
