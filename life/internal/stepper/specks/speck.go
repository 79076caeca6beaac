package specks

import (
	"iter"
	"math/bits"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// side is the width and height of a speck's bitmap.
const side = 8

// speck is a few cells. A speck of none stands for cells too many to be one, which reach at most a leaf from its corner.
type speck struct {
	corner plane.Cell
	cells  uint64 // bit 8y+x is the cell (x, y); row 0 and column 0 are not empty
}

// speckOf returns the cells in some rows, of which the first starts at corner. They must not all be empty.
func speckOf(corner plane.Cell, rows []uint32) speck {
	var columns, live uint32
	for y, row := range rows {
		columns |= row
		live |= min(row, 1) << y
	}
	left, top, end := bits.TrailingZeros32(columns), bits.TrailingZeros32(live), bits.Len32(live)
	s := speck{corner: corner.Add(plane.Cell{X: int64(left), Y: int64(top)})}
	if columns>>left < 1<<side && end-top <= side {
		for y, row := range rows[top:end] {
			s.cells |= uint64(row>>left) << (side * y)
		}
	}
	return s
}

// columns has a bit for each column that is not empty.
func (s speck) columns() uint8 {
	folded := s.cells | s.cells>>32
	folded |= folded >> 16
	return uint8(folded | folded>>8)
}

// size returns the width and height of the cells.
func (s speck) size() plane.Cell {
	return plane.Cell{X: int64(bits.Len8(s.columns())), Y: int64(bits.Len64(s.cells)+side-1) / side}
}

// union returns the cells of both.
func (s speck) union(other speck) speck {
	both := speck{corner: plane.Cell{X: min(s.corner.X, other.corner.X), Y: min(s.corner.Y, other.corner.Y)}}
	for _, part := range [...]speck{s, other} {
		offset := part.corner.Sub(both.corner)
		if end := offset.Add(part.size()); part.cells == 0 || end.X > side || end.Y > side {
			return speck{corner: both.corner}
		}
		both.cells |= part.cells << (offset.Y*side + offset.X)
	}
	return both
}

// words yields the rows that are not empty.
func (s speck) words() iter.Seq[quad.Word] {
	return func(yield func(quad.Word) bool) {
		for y, rest := s.corner.Y, s.cells; rest != 0; y, rest = y+1, rest>>side {
			if row := uint8(rest); row != 0 && !yield(quad.Word{X: s.corner.X, Y: y, Bits: uint32(row)}) {
				return
			}
		}
	}
}

func (s speck) draw(builder *quad.Builder) {
	for word := range s.words() {
		builder.SetBits(word.X, word.Y, uint64(word.Bits))
	}
}
