package analysis

import (
	"context"
	"iter"

	"lifescope/life/plane"
)

// index finds which of many rectangles are near another. It is a binary tree of
// bounding boxes, in which each branch halves its part of the plane.
type index struct {
	world    world
	entries  []entry
	branches []branch // each is followed by its first half
}

type entry struct {
	box    plane.Rect
	number int
}

type branch struct {
	box         plane.Rect
	first, last int32 // its entries
	next        int32 // the branch after all those within it
}

const entriesPerLeaf = 8

// newIndex indexes the rectangles numbered below count. If ctx ends the index is incomplete.
func newIndex(ctx context.Context, w world, count int, box func(int) plane.Rect) *index {
	x := &index{world: w, entries: make([]entry, count)}
	for i := range x.entries {
		if stopped(ctx, i) {
			return x
		}
		x.entries[i] = entry{box(i), i}
	}
	if count > 0 {
		x.divide(ctx, 0, count)
	}
	return x
}

func (x *index) divide(ctx context.Context, first, last int) {
	at := len(x.branches)
	x.branches = append(x.branches, branch{first: int32(first), last: int32(last)})
	var box plane.Rect
	if last-first <= entriesPerLeaf {
		for _, e := range x.entries[first:last] {
			box = box.Union(e.box)
		}
	} else if ctx.Err() == nil {
		middle := first + halve(x.entries[first:last])
		x.divide(ctx, first, middle)
		second := len(x.branches)
		x.divide(ctx, middle, last)
		box = x.branches[at+1].box.Union(x.branches[second].box)
	}
	x.branches[at].box, x.branches[at].next = box, int32(len(x.branches))
}

// halve moves to the front the entries that begin in the first half of their longer extent, and counts them.
func halve(entries []entry) int {
	low, high := entries[0].box.Min, entries[0].box.Min
	for i := range entries {
		c := entries[i].box.Min
		low = plane.Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y)}
		high = plane.Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	if low == high {
		return len(entries) / 2
	}
	half := plane.Span(low, high)
	if half.Width() > half.Height() {
		half.Max.X = low.X + int64(half.Width()/2)
	} else {
		half.Max.Y = low.Y + int64(half.Height()/2)
	}
	count := 0
	for i := range entries {
		if half.Contains(entries[i].box.Min) {
			entries[i], entries[count] = entries[count], entries[i]
			count++
		}
	}
	return count
}

// near yields the numbers of the rectangles whose cells could affect those of box.
func (x *index) near(box plane.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := int32(0); int(at) < len(x.branches); {
			b := &x.branches[at]
			if !x.world.near(box, b.box) {
				at = b.next
				continue
			}
			at++
			if b.next != at {
				continue
			}
			for _, e := range x.entries[b.first:b.last] {
				if x.world.near(box, e.box) && !yield(e.number) {
					return
				}
			}
		}
	}
}

// hasNear reports whether near would yield any number but one.
func (x *index) hasNear(box plane.Rect, except int) bool {
	for number := range x.near(box) {
		if number != except {
			return true
		}
	}
	return false
}
