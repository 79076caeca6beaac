// Package plane holds the geometry that the rest of lifescope shares: cells,
// rectangles and the eight symmetries of the grid. X grows right and Y grows down.
package plane

// Limit is the largest distance from the origin, along either axis, at which a cell can live.
const Limit = 1 << 62

// Cell is the position of one square of the plane.
type Cell struct{ X, Y int64 }

// Add returns c moved by offset.
func (c Cell) Add(offset Cell) Cell { return Cell{c.X + offset.X, c.Y + offset.Y} }

// Sub returns the offset from origin to c.
func (c Cell) Sub(origin Cell) Cell { return Cell{c.X - origin.X, c.Y - origin.Y} }

// Mul returns the offset c taken n times.
func (c Cell) Mul(n int64) Cell { return Cell{c.X * n, c.Y * n} }

// Rect holds the cells with Min.X <= X < Max.X and Min.Y <= Y < Max.Y.
type Rect struct{ Min, Max Cell }

// Everywhere returns the rectangle of all cells within Limit.
func Everywhere() Rect { return Rect{Cell{-Limit, -Limit}, Cell{Limit + 1, Limit + 1}} }

// Span returns the smallest rectangle that contains both cells.
func Span(a, b Cell) Rect {
	return Rect{Cell{min(a.X, b.X), min(a.Y, b.Y)}, Cell{max(a.X, b.X) + 1, max(a.Y, b.Y) + 1}}
}

// Empty reports whether r contains no cell.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Width returns the number of columns. It is unsigned because the plane is wider than an int64 can count.
func (r Rect) Width() uint64 {
	if r.Empty() {
		return 0
	}
	return uint64(r.Max.X - r.Min.X)
}

// Height returns the number of rows.
func (r Rect) Height() uint64 {
	if r.Empty() {
		return 0
	}
	return uint64(r.Max.Y - r.Min.Y)
}

// Middle returns the cell in the middle of r. Of two, it is the one to the right or below.
func (r Rect) Middle() Cell { return r.Min.Add(Cell{int64(r.Width() / 2), int64(r.Height() / 2)}) }

// Contains reports whether c lies in r.
func (r Rect) Contains(c Cell) bool {
	return r.Min.X <= c.X && c.X < r.Max.X && r.Min.Y <= c.Y && c.Y < r.Max.Y
}

// In reports whether every cell of r lies in outer.
func (r Rect) In(outer Rect) bool { return r.Empty() || r.Intersect(outer) == r }

// Add returns r moved by offset.
func (r Rect) Add(offset Cell) Rect { return Rect{r.Min.Add(offset), r.Max.Add(offset)} }

// Grow returns r with margin more cells on every side.
func (r Rect) Grow(margin int64) Rect {
	return Rect{r.Min.Sub(Cell{margin, margin}), r.Max.Add(Cell{margin, margin})}
}

// Intersect returns the cells common to both rectangles, or the zero Rect if there are none.
func (r Rect) Intersect(other Rect) Rect {
	common := Rect{
		Cell{max(r.Min.X, other.Min.X), max(r.Min.Y, other.Min.Y)},
		Cell{min(r.Max.X, other.Max.X), min(r.Max.Y, other.Max.Y)},
	}
	if common.Empty() {
		return Rect{}
	}
	return common
}

// Union returns the smallest rectangle that contains both.
func (r Rect) Union(other Rect) Rect {
	switch {
	case r.Empty():
		return other
	case other.Empty():
		return r
	}
	return Rect{
		Cell{min(r.Min.X, other.Min.X), min(r.Min.Y, other.Min.Y)},
		Cell{max(r.Max.X, other.Max.X), max(r.Max.Y, other.Max.Y)},
	}
}
