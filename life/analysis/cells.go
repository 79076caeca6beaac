package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// cells is a list of live cells in order of row, then column. Unlike a
// life.Shape it lets each cell carry a label, in a parallel slice.
// A cell in state n is listed n times, so that moving, turning and comparing need not know of states.
//
// A function that takes a context stops short when that ends. Its result is then
// nonsense, so callers look at the context before they conclude anything.
type cells []plane.Cell

func cellsOf(ctx context.Context, s life.Shape) cells {
	list := make(cells, 0, s.Count())
	turn := 0
	for c := range s.Cells() {
		if stopped(ctx, turn) {
			break
		}
		turn++
		list = append(list, c)
		if s.HighestState() > rule.Alive {
			for range s.State(c) - 1 {
				list = append(list, c)
			}
		}
	}
	return list
}

func readingOrder(a, b plane.Cell) int {
	if a.Y != b.Y {
		return cmp.Compare(a.Y, b.Y)
	}
	return cmp.Compare(a.X, b.X)
}

// sorted puts the list in order, in place.
func (cs cells) sorted(ctx context.Context) cells {
	sortUntil(ctx, cs, readingOrder)
	return cs
}

// merged returns the cells of both lists, in order. It may be one of them.
func merged(a, b cells) cells {
	if len(b) == 0 {
		return a
	}
	both := make(cells, 0, len(a)+len(b))
	for len(a) > 0 && len(b) > 0 {
		if readingOrder(a[0], b[0]) > 0 {
			a, b = b, a
		}
		both, a = append(both, a[0]), a[1:]
	}
	return append(append(both, a...), b...)
}

// find returns the place of a cell that is in the list.
func (cs cells) find(c plane.Cell) int {
	at, _ := slices.BinarySearchFunc(cs, c, readingOrder)
	return at
}

func (cs cells) has(c plane.Cell) bool {
	_, found := slices.BinarySearchFunc(cs, c, readingOrder)
	return found
}

func (cs cells) turned(ctx context.Context, o plane.Orientation) cells {
	result := make(cells, len(cs))
	for i, c := range cs {
		result[i] = o.Apply(c)
	}
	return result.sorted(ctx)
}

func (cs cells) bounds() plane.Rect {
	var box plane.Rect
	for _, c := range cs {
		box = box.Union(plane.Span(c, c))
	}
	return box
}

func (cs cells) moved(offset plane.Cell) cells {
	result := make(cells, len(cs))
	for i, c := range cs {
		result[i] = c.Add(offset)
	}
	return result
}

// offsetTo returns the move that turns cs into other, if there is one.
func (cs cells) offsetTo(other cells) (plane.Cell, bool) {
	if len(cs) != len(other) || len(cs) == 0 {
		return plane.Cell{}, false
	}
	offset := other[0].Sub(cs[0])
	return offset, slices.EqualFunc(cs, other, func(a, b plane.Cell) bool { return a.Add(offset) == b })
}

// neighbourhood is a 3x3 block of the plane that holds a live cell.
type neighbourhood struct {
	centre plane.Cell
	block  int        // an index into a rule.Table
	ends   [3]int     // for each row, one more than the list index of its last live cell
	states rule.Block // only from scanStates
}

// centreBit is the cell itself, in a block.
const centreBit = 1 << 4

// scan visits, in reading order, every neighbourhood that holds one of the
// cells. It slides a block along three rows at once and jumps over gaps, so its
// time follows the number of cells however far apart they lie.
func (cs cells) scan(ctx context.Context, visit func(*neighbourhood)) {
	n := new(neighbourhood)
	first, visits := 0, 0
	for y := int64(math.MinInt64 + 1); ; y++ {
		for first < len(cs) && cs[first].Y < y-1 {
			first++
		}
		if first == len(cs) || stopped(ctx, visits) {
			return
		}
		y = max(y, cs[first].Y-1)
		var stops [3]int
		i := first
		for row := range stops {
			n.ends[row] = i
			for i < len(cs) && cs[i].Y == y-1+int64(row) {
				i++
			}
			stops[row] = i
		}
		n.centre.Y, n.block = y, 0
		for cs.slide(n, &stops) {
			visit(n)
			visits++
			if stopped(ctx, visits) {
				return
			}
		}
	}
}

// slide moves n right to the next block with a live cell, if its rows have one.
func (cs cells) slide(n *neighbourhood, stops *[3]int) bool {
	const leftTwoColumns, rightColumnTop = 0b011_011_011, 0b100
	n.block = n.block >> 1 & leftTwoColumns
	entering := n.centre.X + 2
	if n.block == 0 {
		entering = math.MaxInt64
		for row, i := range n.ends {
			if i < stops[row] {
				entering = min(entering, cs[i].X)
			}
		}
	}
	for row, i := range n.ends {
		if i < stops[row] && cs[i].X == entering {
			n.block |= rightColumnTop << (3 * row)
			n.ends[row]++
		}
	}
	n.centre.X = entering - 1
	return n.block != 0
}
