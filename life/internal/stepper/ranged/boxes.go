package ranged

import (
	"lifescope/life/internal/tally"
	"lifescope/life/plane"
)

// boxOverhead is what it costs to visit a box at all, in cells.
const boxOverhead = 1024

// boxes are rectangles that do not overlap.
type boxes []plane.Rect

// cost returns about how many cells a visit to a box handles: those that it sees, and the whole columns that it judges.
func cost(r plane.Rect, reach int64) int64 {
	width, height := r.Max.X-r.Min.X, r.Max.Y-r.Min.Y
	judged := (r.Max.X+tally.Width-1)&^(tally.Width-1) - r.Min.X&^(tally.Width-1)
	return (width+2*reach)*(height+2*reach) + judged*height + boxOverhead
}

// with adds a rectangle, and merges it with those that it overlaps or is cheaper to visit with.
func (b boxes) with(r plane.Rect, reach int64) boxes {
	own := cost(r, reach)
	for i := 0; i < len(b); i++ {
		other := b[i]
		both := plane.Rect{
			Min: plane.Cell{X: min(r.Min.X, other.Min.X), Y: min(r.Min.Y, other.Min.Y)},
			Max: plane.Cell{X: max(r.Max.X, other.Max.X), Y: max(r.Max.Y, other.Max.Y)},
		}
		if both == other {
			return b
		}
		overlap := r.Min.Y < other.Max.Y && other.Min.Y < r.Max.Y && r.Min.X < other.Max.X && other.Min.X < r.Max.X
		if together := cost(both, reach); overlap || together <= own+cost(other, reach) {
			b[i] = b[len(b)-1]
			b, r, own, i = b[:len(b)-1], both, together, -1
		}
	}
	return append(b, r)
}
