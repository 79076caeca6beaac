package pattern

import (
	"cmp"
	"math"
	"math/bits"
	"strconv"

	"lifescope/life/internal/quad"
)

// Life 1.06 is one live cell a line, as two coordinates.

type life106Decoder struct{ canvas }

func (l *life106Decoder) lines(text []byte) (at int, err error) {
	const batch = 256 // of cells that are paid for together
	for count := 1; err == nil; count++ {
		x, end := coordinateAt(text, at)
		if end >= len(text) || text[end] != ' ' {
			break
		}
		y, end := coordinateAt(text, end+1)
		if end >= len(text) || text[end] != '\n' {
			break
		}
		l.builder.Set(x, y)
		at = end + 1
		if count%batch == 0 {
			err = l.settle()
		}
	}
	return at, cmp.Or(err, l.settle())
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

func (l *life106Decoder) line(text []byte, _ bool) error {
	cell, err := parseCell(text)
	if err != nil {
		return err
	}
	return l.set(cell.X, cell.Y)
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
