package quad

import (
	"iter"
	"math"
	"math/bits"

	"lifescope/life/plane"
)

// Word is 32 cells of one row: bit i is the cell (X+i, Y).
type Word struct {
	X, Y int64
	Bits uint32
}

// Words yields the words that hold a live cell, by row and then column, in constant memory.
func (t Tree) Words() iter.Seq[Word] {
	return func(yield func(Word) bool) {
		if t.root == nil {
			return
		}
		w := rowWalker{yield: yield, next: t.Bounds().Min.Y}
		for w.next != math.MaxInt64 {
			w.y, w.next = w.next, math.MaxInt64
			if !w.walk(t.root, rootCorner(t.level())) {
				return
			}
		}
	}
}

// rowWalker yields one row's words, and meanwhile finds the next row that can hold a cell.
type rowWalker struct {
	yield   func(Word) bool
	y, next int64
}

func (w *rowWalker) walk(n *Node, corner plane.Cell) bool {
	top, bottom := corner.Y+int64(n.box.top), corner.Y+int64(n.box.bottom)
	switch {
	case bottom < w.y:
		return true
	case top > w.y:
		w.next = min(w.next, top)
		return true
	case n.leaf != nil:
		if bottom > w.y {
			w.next = w.y + 1
		}
		row := n.leaf[w.y-corner.Y]
		return row == 0 || w.yield(Word{corner.X, w.y, row})
	}
	for i, quarter := range &n.quarters {
		if quarter != nil && !w.walk(quarter, quarterCorner(corner, n.Level(), i)) {
			return false
		}
	}
	return true
}

// Cells yields the live cells by row and then column.
func (t Tree) Cells() iter.Seq[plane.Cell] {
	return func(yield func(plane.Cell) bool) {
		for word := range t.Words() {
			for row := word.Bits; row != 0; row &= row - 1 {
				if !yield(plane.Cell{X: word.X + int64(bits.TrailingZeros32(row)), Y: word.Y}) {
					return
				}
			}
		}
	}
}

// Changes yields the top-left cell and the new content of every leaf that differs between old and t.
func (t Tree) Changes(old Tree) iter.Seq2[plane.Cell, *Leaf] {
	return func(yield func(plane.Cell, *Leaf) bool) {
		after, before, level := commonRoots(t, old)
		var scratch Leaf
		changes(after, before, rootCorner(level), level, &scratch, yield)
	}
}

func changes(after, before *Node, corner plane.Cell, level int, scratch *Leaf, yield func(plane.Cell, *Leaf) bool) bool {
	switch {
	case after == before:
		return true
	case level == LeafLevel:
		*scratch = after.bitmap()
		return *scratch == before.bitmap() || yield(corner, scratch)
	}
	old := before.Quarters()
	for i, quarter := range after.Quarters() {
		if !changes(quarter, old[i], quarterCorner(corner, level, i), level-1, scratch, yield) {
			return false
		}
	}
	return true
}
