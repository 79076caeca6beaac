package decode

import (
	"cmp"

	"lifescope/life/pattern/internal/limit"
)

// Life 1.06 is one live cell a line, as two coordinates.

type life106Decoder struct{ canvas }

// Life106 returns a decoder for lines of coordinates.
func Life106(budget *limit.Budget) Decoder { return &life106Decoder{canvas{budget: budget}} }

func (l *life106Decoder) Lines(text []byte) (at int, err error) {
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
	end = at
	for ; end < len(text) && text[end]-'0' < 10; end++ {
		coordinate = coordinate*10 + int64(text[end]-'0')
	}
	if uint(end-at-1) >= 18 {
		end = len(text)
	}
	return sign * coordinate, end
}

func (l *life106Decoder) Line(text []byte, _ bool) error {
	cell, err := Cell(text)
	if err != nil {
		return err
	}
	return l.set(cell.X, cell.Y)
}
