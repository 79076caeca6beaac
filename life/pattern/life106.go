package pattern

import (
	"math"
	"math/bits"
	"strconv"

	"lifescope/life"
	"lifescope/life/internal/quad"
)

// Life 1.06 is one live cell a line, as two coordinates.

type life106Reader struct{ *reader }

func (r *reader) readLife106() (life.Shape, error) {
	if err := r.readBody(life106Reader{r}); err != nil {
		return life.Shape{}, err
	}
	return r.canvas.shape()
}

func (l life106Reader) fastLines() (bool, error) {
	const room = 48 // more than the longest line that this loop reads, and its look-ahead
	l.lines.skipEmptyLines()
	if l.lines.unended {
		return false, nil
	}
	text, taken := l.lines.unread, 0
	var err error
	for len(text) >= room && err == nil {
		x, rest := leadingCoordinate(text, ' ')
		if rest == nil {
			break
		}
		y, rest := leadingCoordinate(rest, '\n')
		if rest == nil {
			break
		}
		text, taken, err = rest, taken+1, l.canvas.set(x, y)
	}
	l.lines.unread, l.lines.number = text, l.lines.number+taken
	return taken > 0, err
}

// leadingCoordinate reads a number of up to 16 digits and the byte that must follow it. If they are not there, rest is nil.
func leadingCoordinate(text []byte, follower byte) (coordinate int64, rest []byte) {
	var negative int64
	if text[0] == '-' {
		negative = 1
	}
	text = text[negative:]
	value, size := leadingDigits(text)
	if size == 8 {
		low, more := leadingDigits(text[size:])
		for range more {
			value *= 10
		}
		value, size = value+low, size+more
	}
	if size == 0 || text[size] != follower {
		return 0, nil
	}
	return int64(value) ^ -negative + negative, text[size+1:]
}

func (l life106Reader) takeLine(_, text []byte) (lineKind, error) {
	switch {
	case len(text) == 0:
		return blankLine, nil
	case isComment(text):
		return commentLine, nil
	}
	cell, err := parseCell(text)
	switch {
	case err == nil:
		return dataLine, l.canvas.set(cell.X, cell.Y)
	case isSentence(text):
		return proseLine, nil
	}
	return dataLine, err
}

func (life106Reader) isData(text []byte) bool {
	_, err := parseCell(text)
	return err == nil
}

// coordinateLineSize returns the length of the longest line of two coordinates.
func coordinateLineSize(p Pattern) float64 {
	width := func(least, most int64) float64 {
		return 2 + math.Ceil(math.Log10(1+max(-float64(least), float64(most), 0)))
	}
	bounds := p.Bounds()
	return width(bounds.Min.X, bounds.Max.X) + width(bounds.Min.Y, bounds.Max.Y)
}

func life106Size(p Pattern) float64 { return float64(p.Count()) * coordinateLineSize(p) }

func (w *writer) writeLife106(p Pattern) {
	w.line("#Life 1.06")
	for word := range w.words(quad.Tree(p.Shape)) {
		for row := word.Bits; row != 0; row &= row - 1 {
			w.text = strconv.AppendInt(w.text, word.X+int64(bits.TrailingZeros32(row)), 10)
			w.text = strconv.AppendInt(append(w.text, ' '), word.Y, 10)
			w.endLine()
		}
	}
}
