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
	l.lines.skipEmptyLines()
	if l.lines.unended {
		return false, nil
	}
	text, at, taken := l.lines.unread, 0, 0
	var err error
	for err == nil {
		x, end := coordinateAt(text, at)
		if end >= len(text) || text[end] != ' ' {
			break
		}
		y, end := coordinateAt(text, end+1)
		if end >= len(text) || text[end] != '\n' {
			break
		}
		at, taken = end+1, taken+1
		l.canvas.builder.Set(x, y)
		err = l.canvas.settle()
	}
	l.lines.unread, l.lines.number = text[at:], l.lines.number+taken
	return taken > 0, err
}

// coordinateAt reads a number that is short enough to be in range. If there is none, it ends at the end of the text.
func coordinateAt(text []byte, at int) (coordinate int64, end int) {
	sign := int64(1)
	if at < len(text) && text[at] == '-' {
		sign, at = -1, at+1
	}
	for end = at; end < len(text) && text[end]-'0' < 10; end++ {
		coordinate = coordinate*10 + int64(text[end]-'0')
	}
	if uint(end-at-1) >= 18 {
		end = len(text)
	}
	return sign * coordinate, end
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
