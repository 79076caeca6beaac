package analysis

import (
	"iter"
	"math/bits"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// reader gives the cells of a pattern that count as part of an object, also beyond the edges of a torus.
type reader struct {
	grid   world
	tree   quad.Tree
	marked bool
	// recent has the leaves last read, by the low bits of their places.
	recent [4][4]struct {
		corner plane.Cell
		read   bool
		cells  quad.Leaf
	}
}

func newReader(s life.Snapshot) *reader {
	return &reader{grid: gridOf(s.Rule), tree: quad.Tree(s.Shape), marked: withoutMarks(s.Rule) != s.Rule}
}

// leaf returns a bitmap that lasts until the next call.
func (r *reader) leaf(corner plane.Cell) *quad.Leaf {
	slot := &r.recent[corner.Y>>quad.LeafLevel&3][corner.X>>quad.LeafLevel&3]
	if slot.read && slot.corner == corner {
		return &slot.cells
	}
	planes := r.tree.PlanesAt(corner)
	slot.corner, slot.read, slot.cells = corner, true, planes.Plane(0)
	for y := 0; r.marked && len(planes) > 1 && y < quad.LeafSide; y++ {
		for state, cells := range planes.Row(y) {
			if !r.grid.rule.Lives(state) {
				slot.cells[y] &^= cells
			}
		}
	}
	return &slot.cells
}

// row returns 32 cells, of which c is the lowest bit.
func (r *reader) row(c plane.Cell) (row uint32) {
	if !r.grid.wraps || r.grid.area.Contains(c) && c.X+quad.LeafSide <= r.grid.area.Max.X {
		return r.plainRow(c)
	}
	for x := int64(0); x < quad.LeafSide; {
		from := r.grid.wrap(c.Add(plane.Cell{X: x}))
		row |= r.plainRow(from) << x
		x += int64(min(uint64(r.grid.area.Max.X-from.X), quad.LeafSide))
	}
	return row
}

// inLeaf has the bits of a coordinate that count from the corner of its leaf.
const inLeaf = quad.LeafSide - 1

func (r *reader) plainRow(c plane.Cell) uint32 { return r.pairAt(c).row(c) }

// leafPair is two leaves side by side.
type leafPair struct{ left, right *quad.Leaf }

// pairAt returns the leaf of c and the next. They last until the next call.
func (r *reader) pairAt(c plane.Cell) leafPair {
	corner := plane.Cell{X: c.X &^ inLeaf, Y: c.Y &^ inLeaf}
	return leafPair{r.leaf(corner), r.leaf(corner.Add(plane.Cell{X: quad.LeafSide}))}
}

func (p leafPair) row(c plane.Cell) uint32 {
	return uint32((uint64(p.left[c.Y&inLeaf]) | uint64(p.right[c.Y&inLeaf])<<quad.LeafSide) >> (c.X & inLeaf))
}

func (r *reader) state(c plane.Cell) rule.State { return r.tree.State(r.grid.wrap(c)) }

// anchors yields each cell of a leaf that could be the first of an island.
func (r *reader) anchors(corner plane.Cell) iter.Seq[plane.Cell] {
	return func(yield func(plane.Cell) bool) {
		var above uint32
		for y, row := range *r.leaf(corner) {
			for first := row &^ (row<<1 | above<<1 | above | above>>1); first != 0; first &= first - 1 {
				if !yield(corner.Add(plane.Cell{X: int64(bits.TrailingZeros32(first)), Y: int64(y)})) {
					return
				}
			}
			above = row
		}
	}
}

// signatureAt is most of the work of a search, so it looks for its leaves as seldom as it can.
func (r *reader) signatureAt(anchor plane.Cell) signature {
	var square uint64
	var leaves leafPair
	for y := range int64(signatureSide) {
		c := anchor.Add(plane.Cell{X: -signatureLeft, Y: y})
		var row uint8
		if r.grid.wraps {
			row = uint8(r.row(c))
		} else {
			if y == 0 || c.Y&inLeaf == 0 {
				leaves = r.pairAt(c)
			}
			row = uint8(leaves.row(c))
		}
		if row == 0 {
			break
		}
		square |= uint64(row) << (signatureSide * y)
	}
	return signatureIn(square)
}

// holds reports whether the cells are as the strips say, which count from an anchor.
func (r *reader) holds(strips []strip, anchor plane.Cell) bool {
	for _, s := range strips {
		if r.row(anchor.Add(s.at))&s.care != s.alive {
			return false
		}
	}
	return true
}
