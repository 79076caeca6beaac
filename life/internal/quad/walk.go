package quad

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"lifescope/life/plane"
)

// Word is 32 cells of one row: bit i is the cell (X+i, Y).
type Word struct {
	X, Y int64
	Bits uint32
}

// Cells yields the word's live cells from left to right.
func (w Word) Cells() iter.Seq[plane.Cell] {
	return func(yield func(plane.Cell) bool) {
		for row := w.Bits; row != 0; row &= row - 1 {
			if !yield(plane.Cell{X: w.X + int64(bits.TrailingZeros32(row)), Y: w.Y}) {
				return
			}
		}
	}
}

// Cells yields the live cells by row and then column.
func (t Tree) Cells() iter.Seq[plane.Cell] {
	return func(yield func(plane.Cell) bool) {
		for word := range t.Words() {
			for c := range word.Cells() {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// LeafCorners yields the top-left cell of each leaf, in the order of the quarters.
func (t Tree) LeafCorners() iter.Seq[plane.Cell] {
	return func(yield func(plane.Cell) bool) { t.root.yieldCorners(rootCorner(t.level()), yield) }
}

func (n *Node) yieldCorners(corner plane.Cell, yield func(plane.Cell) bool) bool {
	if n == nil {
		return true
	}
	corner = n.Square().coreCorner(corner)
	if n.leaf != nil {
		return yield(corner)
	}
	for i, quarter := range &n.quarters {
		if !quarter.yieldCorners(quarterCorner(corner, int(n.core), i), yield) {
			return false
		}
	}
	return true
}

// Words yields the words that hold a live cell, by row and then column, in a few megabytes at most.
func (t Tree) Words() iter.Seq[Word] { return t.wordsInBands(bandWords) }

// bandWords is the most words that are put in order at once. A pass for each row would
// visit every node that spans it, and most of those in a wide, sparse pattern have nothing in it.
const bandWords = 1 << 16

func (t Tree) wordsInBands(most int) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		bounds := t.Bounds()
		b := band{most: most, next: bounds.Min.Y, yield: yield}
		b.words = make([]Word, 0, min(t.Count(), LeafSide*t.LeafCount(), int64(most)))
		for height := bounds.Height(); b.next < bounds.Max.Y; {
			b.top, b.next = b.next, math.MaxInt64
			b.end = b.top + int64(min(height, uint64(bounds.Max.Y-b.top)))
			if !b.collect(t.root, rootCorner(t.level())) {
				return
			}
			height = uint64(b.end - b.top)
			if len(b.words) < most/4 {
				height = 2 * min(height, math.MaxUint64/2)
			}
			if !b.flush() {
				return
			}
		}
	}
}

// band gathers the words of the rows from top to before end, and gives up its last rows when it is full.
type band struct {
	top, end     int64
	next         int64 // the first row after it that can hold a cell
	words, spare []Word
	most         int
	yield        func(Word) bool
}

// collect takes a node's words, each row's from left to right, and reports whether the caller wants more.
func (b *band) collect(n *Node, corner plane.Cell) bool {
	top, bottom := corner.Y+int64(n.box.top), corner.Y+int64(n.box.bottom)
	switch {
	case bottom < b.top:
		return true
	case top >= b.end:
		b.next = min(b.next, top)
		return true
	}
	corner = n.Square().coreCorner(corner)
	if n.leaf != nil {
		for y := max(top, b.top); y <= bottom && y < b.end; y++ {
			if row := n.leaf[y-corner.Y]; row != 0 {
				b.words = append(b.words, Word{corner.X, y, row})
			}
		}
		if bottom >= b.end {
			b.next = min(b.next, b.end)
		}
		return len(b.words) < b.most-LeafSide || b.makeRoom()
	}
	for i, quarter := range &n.quarters {
		if quarter != nil && !b.collect(quarter, quarterCorner(corner, int(n.core), i)) {
			return false
		}
	}
	return true
}

// makeRoom leaves the later half of the words to another band. A band of one row is in order already, and passes them on.
func (b *band) makeRoom() bool {
	if b.end == b.top+1 {
		return b.flush()
	}
	b.words, b.spare = SortRows(b.words, b.spare)
	b.end = max(b.words[len(b.words)/2].Y, b.top+1)
	b.next = b.end
	if first := slices.IndexFunc(b.words, func(w Word) bool { return w.Y >= b.end }); first >= 0 {
		b.words = b.words[:first]
	}
	return true
}

func (b *band) flush() bool {
	b.words, b.spare = SortRows(b.words, b.spare)
	for _, word := range b.words {
		if !b.yield(word) {
			return false
		}
	}
	b.words = b.words[:0]
	return true
}

// SortRows puts words in order of their rows, and keeps their order within each. It is a radix sort, which
// moves them to and fro between their slice and spare, and returns both. Spare may be nil.
func SortRows(words, spare []Word) (sorted, unused []Word) {
	const maxDigitBits = 11
	top, bottom, inOrder := int64(math.MaxInt64), int64(math.MinInt64), true
	for i := range words {
		y := words[i].Y
		inOrder = inOrder && y >= bottom
		top, bottom = min(top, y), max(bottom, y)
	}
	if inOrder {
		return words, spare
	}
	spare = slices.Grow(spare[:0], cap(words))[:len(words)]
	rowBits := bits.Len64(uint64(bottom - top))
	passes := (rowBits + maxDigitBits - 1) / maxDigitBits
	digitBits := (rowBits + passes - 1) / passes
	starts := make([]int, 1<<digitBits)
	for shift := 0; shift < rowBits; shift += digitBits {
		digit := func(w *Word) uint64 { return uint64(w.Y-top) >> (shift & 63) & uint64(len(starts)-1) }
		clear(starts)
		for i := range words {
			starts[digit(&words[i])]++
		}
		total := 0
		for d, count := range starts {
			starts[d] = total
			total += count
		}
		for i := range words {
			start := &starts[digit(&words[i])]
			spare[*start] = words[i]
			*start++
		}
		words, spare = spare, words
	}
	return words, spare
}
