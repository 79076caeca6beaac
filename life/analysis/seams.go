package analysis

import (
	"context"
	"slices"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

// isTwisted reports whether edges are joined with a shift or a twist. On such a grid nothing counts as
// travelling: whatever crosses a seam is followed cell by cell, until it is back where it was.
func isTwisted(r rule.Rule) bool { return r.Joined() && !r.Wraps() }

// withSeams is withImages for a twisted grid.
func (w world) withSeams(ctx context.Context, live cells) cells {
	all, inside := slices.Clone(live), w.area.Grow(-1)
	for _, c := range live {
		if inside.Contains(c) {
			continue
		}
		// Being neighbours is mutual, so whichever cells read c are among those that c reads.
		var images cells
		for _, beyond := range w.beyond(c) {
			for _, image := range w.beyond(w.home(beyond)) {
				if w.home(image) == c && !slices.Contains(images, image) {
					images = append(images, image)
				}
			}
		}
		all = append(all, images...)
	}
	return all.sorted(ctx)
}

// beyond returns the places next to a cell that are off the grid.
func (w world) beyond(c plane.Cell) (places cells) {
	for i := range int64(9) {
		if place := c.Add(plane.Cell{X: i%3 - 1, Y: i/3 - 1}); !w.area.Contains(place) {
			places = append(places, place)
		}
	}
	return places
}

// home returns the cell of which a place next to the grid is an image.
func (w world) home(place plane.Cell) plane.Cell {
	if !w.twisted {
		return w.wrap(place)
	}
	c, _ := w.rule.Fold(place)
	return c
}

// nearSeam reports whether cells in a box could affect any across an edge.
func (w world) nearSeam(box plane.Rect) bool { return w.twisted && !box.Grow(w.reach).In(w.area) }

// acrossSeams returns squares that hold what lies within radius of c by way of a seam.
func (w world) acrossSeams(c plane.Cell, radius int64) (squares []plane.Rect) {
	rim := w.area.Grow(1)
	for _, x := range []int64{rim.Min.X, c.X, rim.Max.X - 1} {
		for _, y := range []int64{rim.Min.Y, c.Y, rim.Max.Y - 1} {
			if place := (plane.Cell{X: x, Y: y}); w.twisted && place != c && max(abs(x-c.X), abs(y-c.Y)) <= radius {
				squares = append(squares, plane.Span(w.home(place), w.home(place)).Grow(radius))
			}
		}
	}
	return squares
}

// ignoresSeams reports whether a body that lies on a twisted grid goes through its phases as on the endless plane.
func (w world) ignoresSeams(ctx context.Context, b body) bool {
	for t := b.since; t < b.since+b.period() && w.nearSeam(b.envelope.Add(b.origin)); t++ {
		if !slices.Equal(w.step(ctx, cellsAt(ctx, w, t, b), t), cellsAt(ctx, w, t+1, b)) {
			return false
		}
	}
	return true
}
