package region

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lifescope/game/internal/expect"
	"lifescope/life/plane"
)

func TestRegionsMatchASetOfCells(t *testing.T) {
	const reach = 6
	cells := rapid.Custom(func(t *rapid.T) plane.Cell {
		return plane.Cell{X: rapid.Int64Range(-reach, reach).Draw(t, "x"), Y: rapid.Int64Range(-reach, reach).Draw(t, "y")}
	})
	expect.Always(t, func(t *rapid.T) {
		var r Region
		model := map[plane.Cell]bool{}
		for range rapid.IntRange(1, 8).Draw(t, "steps") {
			box, adds := plane.Span(cells.Draw(t, "corner"), cells.Draw(t, "opposite")), rapid.Bool().Draw(t, "adds")
			if adds {
				r = r.Union(Of(box))
			} else {
				r = r.Subtract(Of(box))
			}
			each(box, func(c plane.Cell) { model[c] = adds })
		}
		o, offset := plane.Orientation(rapid.IntRange(0, 7).Draw(t, "turn")), cells.Draw(t, "offset")
		moved := r.Orient(o).Add(offset)
		var bounds plane.Rect
		var area, perimeter int64
		each(plane.Rect{}.Grow(reach+2), func(c plane.Cell) {
			inPart := slices.ContainsFunc(r.Parts(), func(part plane.Rect) bool { return part.Contains(c) })
			if want := model[c]; r.Contains(c) != want || inPart != want || moved.Contains(o.Apply(c).Add(offset)) != want {
				t.Fatalf("%v is wrong in %v", c, r.Parts())
			}
			if model[c] {
				bounds, area = bounds.Union(plane.Span(c, c)), area+1
			}
			for _, step := range []plane.Cell{{X: 1}, {Y: 1}} {
				if model[c] != model[c.Add(step)] {
					perimeter++
				}
			}
		})
		for line := range r.Outline() {
			perimeter -= line.Max.X - line.Min.X + line.Max.Y - line.Min.Y
		}
		if ragged := area < int64(bounds.Width()*bounds.Height()); r.Bounds() != bounds || r.Ragged() != ragged || perimeter != 0 {
			t.Fatalf("%v has the bounds %v, and an outline that is %d too short", r.Parts(), r.Bounds(), perimeter)
		}
	})
}

func TestARegionMayBeAsWideAsThePlane(t *testing.T) {
	hole := plane.Span(plane.Cell{}, plane.Cell{})
	r := Of(plane.Everywhere()).Subtract(Of(hole))
	if len(r.Parts()) != 4 || r.Contains(hole.Min) || !r.Contains(plane.Cell{X: plane.Limit}) || r.Union(Of(hole)) != Of(plane.Everywhere()) {
		t.Errorf("its parts are %v", r.Parts())
	}
}

func each(r plane.Rect, visit func(plane.Cell)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(plane.Cell{X: x, Y: y})
		}
	}
}
