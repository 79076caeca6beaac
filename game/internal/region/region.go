// Package region is the outline of a selection: any union of rectangles. Its cost follows the
// number of its corners and not its area, so a region may be as wide as the plane.
package region

import (
	"iter"
	"slices"

	"lifescope/life/plane"
)

// Region is an immutable set of positions. The zero value is empty, and regions that compare equal hold the same positions.
type Region struct {
	bounds plane.Rect
	ragged *[]band // nil for a rectangle
}

// band is a stretch of rows that are alike. Bands go downwards, and no two that touch have the same edges.
type band struct {
	top, bottom int64
	edges       []int64 // the columns at which it is entered and left, by turns
}

// Of returns the union of some rectangles.
func Of(rects ...plane.Rect) Region {
	switch {
	case len(rects) > 1:
		half := len(rects) / 2
		return Of(rects[:half]...).Union(Of(rects[half:]...))
	case len(rects) == 0 || rects[0].Empty():
		return Region{}
	}
	return Region{bounds: rects[0]}
}

// Empty reports whether r holds nothing.
func (r Region) Empty() bool { return r.bounds.Empty() }

// Bounds returns the smallest rectangle around r.
func (r Region) Bounds() plane.Rect { return r.bounds }

// Ragged reports whether r is less than its bounds.
func (r Region) Ragged() bool { return r.ragged != nil }

// Contains reports whether c lies in r.
func (r Region) Contains(c plane.Cell) bool {
	if !r.Ragged() {
		return r.bounds.Contains(c)
	}
	edges := edgesAt(*r.ragged, c.Y)
	passed, onEdge := slices.BinarySearch(edges, c.X)
	return (passed%2 == 1) != onEdge
}

// Parts returns rectangles that make up r and do not overlap.
func (r Region) Parts() (parts []plane.Rect) {
	for _, b := range r.bands() {
		for span := range slices.Chunk(b.edges, 2) {
			parts = append(parts, rect(span[0], b.top, span[1], b.bottom))
		}
	}
	return parts
}

// Outline yields the lines round r, each as a rectangle that has no width or no height.
func (r Region) Outline() iter.Seq[plane.Rect] {
	return func(yield func(plane.Rect) bool) {
		bands := r.bands()
		var above []int64
		for _, y := range rows(bands) {
			below := edgesAt(bands, y)
			for span := range slices.Chunk(combineEdges(above, below, func(a, b bool) bool { return a != b }), 2) {
				if !yield(rect(span[0], y, span[1], y)) {
					return
				}
			}
			above = below
		}
		for _, b := range bands {
			for _, x := range b.edges {
				if !yield(rect(x, b.top, x, b.bottom)) {
					return
				}
			}
		}
	}
}

// Union returns what is in either region.
func (r Region) Union(other Region) Region {
	return combine(r, other, func(a, b bool) bool { return a || b })
}

// Subtract returns what is in r and not in other.
func (r Region) Subtract(other Region) Region {
	return combine(r, other, func(a, b bool) bool { return a && !b })
}

// Crop returns the part of r that lies in a rectangle.
func (r Region) Crop(within plane.Rect) Region {
	if r.bounds.In(within) {
		return r
	}
	return combine(r, Of(within), func(a, b bool) bool { return a && b })
}

// Add returns r moved by offset.
func (r Region) Add(offset plane.Cell) Region {
	if offset == (plane.Cell{}) {
		return r
	}
	return r.mapped(func(part plane.Rect) plane.Rect { return part.Add(offset) })
}

// Orient returns r turned as o.Apply turns cells.
func (r Region) Orient(o plane.Orientation) Region { return r.mapped(o.ApplyRect) }

func (r Region) mapped(move func(plane.Rect) plane.Rect) Region {
	parts := r.Parts()
	for i, part := range parts {
		parts[i] = move(part)
	}
	return Of(parts...)
}

func (r Region) bands() []band {
	switch {
	case r.Ragged():
		return *r.ragged
	case r.Empty():
		return nil
	}
	return []band{{r.bounds.Min.Y, r.bounds.Max.Y, []int64{r.bounds.Min.X, r.bounds.Max.X}}}
}

func combine(a, b Region, keep func(inA, inB bool) bool) (r Region) {
	ours, theirs := a.bands(), b.bands()
	ys := rows(slices.Concat(ours, theirs))
	var bands []band
	for i := 0; i+1 < len(ys); i++ {
		top, bottom := ys[i], ys[i+1]
		edges := combineEdges(edgesAt(ours, top), edgesAt(theirs, top), keep)
		if len(edges) == 0 {
			continue
		}
		r.bounds = r.bounds.Union(rect(edges[0], top, edges[len(edges)-1], bottom))
		if last := len(bands) - 1; last >= 0 && bands[last].bottom == top && slices.Equal(bands[last].edges, edges) {
			bands[last].bottom = bottom
		} else {
			bands = append(bands, band{top, bottom, edges})
		}
	}
	if len(bands) > 1 || len(bands) == 1 && len(bands[0].edges) > 2 {
		r.ragged = &bands
	}
	return r
}

func combineEdges(a, b []int64, keep func(inA, inB bool) bool) (edges []int64) {
	var inA, inB bool
	for _, x := range inOrder(slices.Concat(a, b)) {
		if len(a) > 0 && a[0] == x {
			a, inA = a[1:], !inA
		}
		if len(b) > 0 && b[0] == x {
			b, inB = b[1:], !inB
		}
		if inside := len(edges)%2 == 1; keep(inA, inB) != inside {
			edges = append(edges, x)
		}
	}
	return edges
}

// rows returns the rows at which any of the bands starts or ends.
func rows(bands []band) (ys []int64) {
	for _, b := range bands {
		ys = append(ys, b.top, b.bottom)
	}
	return inOrder(ys)
}

func inOrder(numbers []int64) []int64 {
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func edgesAt(bands []band, y int64) []int64 {
	i, found := slices.BinarySearchFunc(bands, y, func(b band, y int64) int {
		switch {
		case b.bottom <= y:
			return -1
		case b.top > y:
			return 1
		}
		return 0
	})
	if !found {
		return nil
	}
	return bands[i].edges
}

func rect(left, top, right, bottom int64) plane.Rect {
	return plane.Rect{Min: plane.Cell{X: left, Y: top}, Max: plane.Cell{X: right, Y: bottom}}
}
