package quad

import (
	"math/bits"

	"lifescope/life/plane"
)

// Square is a node, or one of the squares between a node and its core, which
// have no node of their own. Walking a tree by squares hides that it skips
// them. The zero value is the empty square of any level.
type Square struct {
	node  *Node
	level uint8
}

// Square returns the whole of a node, which may be nil.
func (n *Node) Square() Square {
	if n == nil {
		return Square{}
	}
	return Square{n, n.level}
}

// Empty reports whether no cell lives in the square.
func (s Square) Empty() bool { return s.node == nil }

// Level returns the binary logarithm of the side of a square that is not empty.
func (s Square) Level() int { return int(s.level) }

// Leaf returns the first plane of a leaf, which the caller must not change, and nil for other squares.
func (s Square) Leaf() *Leaf {
	if s.level != LeafLevel {
		return nil
	}
	return s.node.leaf
}

// Planes is Leaf for all the planes.
func (s Square) Planes() Planes {
	if s.level != LeafLevel {
		return nil
	}
	return s.node.planes()
}

// Quarters returns the quarters of a square above the level of leaves.
func (s Square) Quarters() (quarters [4]Square) {
	switch n := s.node; {
	case n == nil:
	case n.core < s.level:
		quarters[quarterAt(n.box.left, n.box.top, s.level)] = Square{n, s.level - 1}
	default:
		for i, quarter := range &n.quarters {
			if quarter != nil {
				quarters[i] = Square{quarter, s.level - 1}
			}
		}
	}
	return quarters
}

// quarterAt returns the quarter of a square of this level that an offset is in.
func quarterAt(x, y uint64, level uint8) uint64 { return x>>(level-1)&1 | y>>(level-1)&1<<1 }

// Whole returns the node that the square is the whole of, if there is one.
func (s Square) Whole() (n *Node, ok bool) {
	return s.node, s.node != nil && s.node.level == s.level
}

// Node returns a node for the square, which is a new one unless the square is Whole.
func (s Square) Node() *Node {
	if s.node == nil || s.node.level == s.level {
		return s.node
	}
	return s.node.placed(s.level, s.node.box.left, s.node.box.top)
}

// box bounds the cells of a square that is not empty, as offsets from its own corner.
func (s Square) box() box {
	b, inside := s.node.box, below(s.level)
	return box{b.left & inside, b.top & inside, b.right & inside, b.bottom & inside}
}

// toward returns the part of s that lies where inner does. That must be within a node whose own square is at the place of s.
func (s Square) toward(inner Square) Square {
	for s.level > inner.level {
		s = s.Quarters()[quarterAt(inner.node.box.left, inner.node.box.top, s.level)]
	}
	return s
}

// inner returns the square of a lower level, no lower than the core's, that holds all the cells.
func (s Square) inner(level uint8) Square {
	if s.Empty() {
		return s
	}
	return Square{s.node, level}
}

// innerCorner returns the top-left cell of that square, given the square's own.
func (s Square) innerCorner(corner plane.Cell, level uint8) plane.Cell {
	outside := below(s.level) &^ below(level)
	return corner.Add(plane.Cell{X: int64(s.node.box.left & outside), Y: int64(s.node.box.top & outside)})
}

func (s Square) coreCorner(corner plane.Cell) plane.Cell { return s.innerCorner(corner, s.node.core) }

// lifted returns the square of a higher level that holds s, at the place that the offset (x, y) is in, and nothing else.
func (s Square) lifted(level uint8, x, y uint64) Square {
	if s.Empty() {
		return s
	}
	b, outside := s.box(), ^below(s.level)
	return s.node.placed(level, x&outside|b.left, y&outside|b.top).Square()
}

// withInner returns s with its inner square of this level replaced. Like with
// and withPlanes, it returns s itself if nothing changes, so that such parts stay shared.
func (s Square) withInner(level uint8, inner Square) Square {
	if inner == s.inner(level) {
		return s
	}
	return inner.lifted(s.level, s.node.box.left, s.node.box.top)
}

func (s Square) with(quarters [4]Square) Square {
	if quarters == s.Quarters() {
		return s
	}
	return Join(Quarters{quarters[0].Node(), quarters[1].Node(), quarters[2].Node(), quarters[3].Node()}).Square()
}

func (s Square) withPlanes(p Planes) Square {
	if kept := Replace(s.Planes(), p); !kept.same(s.Planes()) {
		return NewStates(kept).Square()
	}
	return s
}

// forkLevel returns the level of the smallest square that holds the cells of two squares at one place, of which one may be empty.
func forkLevel(a, b Square) uint8 {
	switch {
	case a.Empty():
		return b.node.core
	case b.Empty():
		return a.node.core
	}
	apart := (a.node.box.left ^ b.node.box.left) | (a.node.box.top ^ b.node.box.top)
	return max(a.node.core, b.node.core, uint8(bits.Len64(apart&below(a.level))))
}
