package quad

import (
	"lifescope/life/internal/uint128"
	"lifescope/life/plane"
)

// Survey puts to every leaf of a tree a question whose answer depends only on the cells
// near it, and joins the answers. A square that stands among the same neighbours in many
// places is asked once, so an answer must count its cells from the corner that it is given.
type Survey[T any] struct {
	Reach uint64     // how far from a live cell the question looks
	Area  plane.Rect // squares with no cell in it are passed over
	// Uniform is where an answer does not depend on the place. It must lie within Area.
	Uniform plane.Rect

	Leaf func(corner plane.Cell) T
	// Join is given the answers of the quarters, of which the empty have the zero value.
	Join func(parts [4]Placed[T]) T
	// Visit is told of each square before it is asked, with the cells that are behind, and reports whether to go on.
	Visit func(done int64) bool
	Meter *Meter

	done  uint128.Count
	known map[vicinityKey]T
}

// Placed is an answer, and the cell from which it counts.
type Placed[T any] struct {
	Answer T
	Corner plane.Cell
}

// vicinity is a square, at index middle, and the eight around it, row by row.
type vicinity [9]Square

const middle = 4

type vicinityKey struct {
	nodes [9]*Node
	level uint8
}

const (
	// leastRemembered is the fewest leaves whose answer is worth its memory.
	leastRemembered = 8
	vicinityBytes   = 192
)

// Of returns the answer for a whole tree. It means nothing if the Meter or Visit has ended the survey.
func (s *Survey[T]) Of(t Tree) Placed[T] {
	s.known = map[vicinityKey]T{}
	return s.ask(vicinity{middle: t.root.Square()}, rootCorner(t.level()))
}

// ask returns an answer that counts from the corner of the middle square's core.
func (s *Survey[T]) ask(v vicinity, corner plane.Cell) (result Placed[T]) {
	if v[middle].Empty() {
		return result
	}
	n := v[middle].node
	result.Corner = v[middle].coreCorner(corner)
	bounds := n.bounds(result.Corner.Sub(v[middle].coreOffset()))
	if bounds.Intersect(s.Area).Empty() || !s.Meter.Spend(0) || !s.Visit(s.done.Saturated()) {
		return result
	}
	if alone := v.dropFar(s.Reach); alone {
		v[middle], corner = v[middle].inner(n.core), result.Corner
	}
	if n.leaves < leastRemembered || s.Reach > below(v[middle].level) || !bounds.In(s.Uniform) {
		result.Answer = s.divide(v, corner)
		return result
	}
	key := v.key()
	answer, known := s.known[key]
	if known {
		s.done = s.done.Plus(n.cells)
	} else if s.Meter.Spend(vicinityBytes) {
		answer = s.divide(v, corner)
		s.known[key] = answer
	}
	result.Answer = answer
	return result
}

func (s *Survey[T]) divide(v vicinity, corner plane.Cell) T {
	own := v[middle]
	if own.node.leaf != nil {
		s.done = s.done.Plus(own.node.cells)
		return s.Leaf(own.coreCorner(corner))
	}
	var grid [6][6]Square
	for i, square := range v {
		for k, quarter := range square.Quarters() {
			grid[i/3*2+k>>1][i%3*2+k&1] = quarter
		}
	}
	var parts [4]Placed[T]
	for k := range parts {
		var inner vicinity
		for row := range 3 {
			copy(inner[3*row:][:3], grid[1+k>>1+row][1+k&1:])
		}
		parts[k] = s.ask(inner, quarterCorner(corner, own.Level(), k))
		parts[k].Corner = parts[k].Corner.Sub(own.coreCorner(corner))
	}
	return s.Join(parts)
}

// dropFar forgets the neighbours whose cells are out of reach of the middle's, and reports whether that is all of them.
func (v *vicinity) dropFar(reach uint64) (alone bool) {
	own, side := v[middle].box(), below(v[middle].level)+1
	gap := func(place int, ownLow, ownHigh, low, high uint64) uint64 {
		switch place {
		case 0:
			return side - high + ownLow
		case 2:
			return side - ownHigh + low
		}
		return max(low-min(low, ownHigh), ownLow-min(ownLow, high))
	}
	alone = true
	for i, square := range v {
		if i == middle || square.Empty() {
			continue
		}
		b := square.box()
		if max(gap(i%3, own.left, own.right, b.left, b.right), gap(i/3, own.top, own.bottom, b.top, b.bottom)) > reach {
			v[i] = Square{}
		} else {
			alone = false
		}
	}
	return alone
}

func (v *vicinity) key() vicinityKey {
	key := vicinityKey{level: v[middle].level}
	for i, square := range v {
		key.nodes[i] = square.node
	}
	return key
}

// coreOffset returns the way from the corner of the square's node to that of its core.
func (s Square) coreOffset() plane.Cell { return s.node.Square().coreCorner(plane.Cell{}) }
