// Package seams shows how the edges of a grid join, as topologists draw it: edges with the
// same letter are glued so that their marks meet, with the arrows pointing the same way.
package seams

import (
	"math"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/wording"
	"lifescope/life/plane"
	"lifescope/life/rule"
	"lifescope/render"
)

// Margin is the room that the marks take outside a grid.
const Margin = markGap + markBreadth + 1

const (
	markLength, markBreadth = 38, 18
	markGap                 = 4 // from the edge
	// leastSide is the size on the screen under which a grid would be lost among its marks.
	leastSide = 40
)

// mark stands beside one cell of an edge.
type mark struct {
	letter    string
	edge      wording.Edge
	cell      plane.Cell
	backwards bool // its arrow points left or up
}

// Draw puts the marks outside the edges of r's grid, on a picture that camera made for view.
func Draw(c *ui.Context, view ui.Rect, camera render.Camera, r rule.Rule) {
	scale := float64(c.Scale())
	if float64(max(r.Area().Width(), r.Area().Height()))*camera.Zoom < leastSide*scale {
		return
	}
	for _, m := range marksIn(camera.Visible(), r) {
		corner, size := camera.Locate(m.cell), float32(camera.Zoom/scale)
		m.draw(c, ui.Rect{X: view.X + float32(corner.X/scale), Y: view.Y + float32(corner.Y/scale), W: size, H: size})
	}
}

// marksIn puts a mark at the middle of one edge of each join and, if the view is too short
// to be sure of showing that, at even steps from there. Each has its match across the join.
func marksIn(visible plane.Rect, r rule.Rule) (marks []mark) {
	for i, join := range wording.Joins(r) {
		from, to := edge{join.From, r}, edge{join.To, r}
		first, end := from.span(r.Area())
		middle, stride := first/2+end/2, from.stride(visible)
		letter := string(rune('A' + i))
		for _, at := range from.every(stride, middle, visible) {
			marks = append(marks, mark{letter, from.Edge, from.cell(at), false})
		}
		// A shift brings the marks that pass one end of the edge round to the other.
		match := from.across(middle, to)
		starts := []int64{match}
		if length := end - first; join.Shift != 0 && length%stride != 0 {
			starts = append(starts, match-length, match+length)
		}
		for _, start := range starts {
			for _, at := range to.every(stride, start, visible) {
				if (to.across(at, from)-middle)%stride == 0 {
					marks = append(marks, mark{letter, to.Edge, to.cell(at), join.Mirrored})
				}
			}
		}
	}
	return marks
}

// edge counts places along itself in the plane's own x or y.
type edge struct {
	wording.Edge
	rule rule.Rule
}

func upright(e wording.Edge) bool { return e == wording.Left || e == wording.Right }

func outward(e wording.Edge) plane.Cell {
	return [...]plane.Cell{wording.Top: {Y: -1}, wording.Bottom: {Y: 1}, wording.Left: {X: -1}, wording.Right: {X: 1}}[e]
}

func (e edge) along(c plane.Cell) int64 {
	if upright(e.Edge) {
		return c.Y
	}
	return c.X
}

func (e edge) span(r plane.Rect) (first, end int64) { return e.along(r.Min), e.along(r.Max) }

func (e edge) cell(at int64) plane.Cell {
	grid := e.rule.Area()
	return [...]plane.Cell{
		wording.Top: {X: at, Y: grid.Min.Y}, wording.Bottom: {X: at, Y: grid.Max.Y - 1},
		wording.Left: {X: grid.Min.X, Y: at}, wording.Right: {X: grid.Max.X - 1, Y: at},
	}[e.Edge]
}

// across returns the place on the other edge that touches one on this.
func (e edge) across(at int64, other edge) int64 {
	cell, _ := e.rule.Fold(e.cell(at).Add(outward(e.Edge)))
	return other.along(cell)
}

// stride is the greatest power of two that fits the view.
func (e edge) stride(visible plane.Rect) int64 {
	first, end := e.span(visible)
	_, exponent := math.Frexp(float64(end) - float64(first))
	return 1 << min(max(exponent-1, 0), 61)
}

// every returns the places in view that lie a multiple of stride from start.
func (e edge) every(stride, start int64, visible plane.Rect) (places []int64) {
	first, end := e.span(visible.Intersect(e.rule.Area()))
	for at := first + (start-first)&(stride-1); at < end; at += stride {
		places = append(places, at)
	}
	return places
}

func (m mark) draw(c *ui.Context, cell ui.Rect) {
	out := outward(m.edge)
	reach := cell.W/2 + markGap + markBreadth/2
	spot := ui.Rect{X: cell.Middle().X + float32(out.X)*reach, Y: cell.Middle().Y + float32(out.Y)*reach}
	box, arrows := spot.Centred(markLength, markBreadth), [2][]byte{icons.NavigationArrowForward, icons.NavigationArrowBack}
	if upright(m.edge) {
		box, arrows = spot.Centred(markBreadth, markLength), [2][]byte{icons.NavigationArrowDownward, icons.NavigationArrowUpward}
	}
	fill := c.Palette.Selection
	if m.letter != "A" {
		fill = c.Palette.Warning
	}
	c.FillRound(box, markBreadth/2, fill)
	// The letter is the arrow's tail.
	var letter, head ui.Rect
	if upright(m.edge) {
		head = box.Inset(0, 3)
		letter = head.CutTop(head.H / 2)
	} else {
		head = box.Inset(3, 0)
		letter = head.CutLeft(head.W / 2)
	}
	arrow := arrows[0]
	if m.backwards {
		letter, head, arrow = head, letter, arrows[1]
	}
	c.Text(letter, m.letter, ui.Strong, c.Palette.Canvas, ui.Centre)
	c.Icon(head, arrow, 16, c.Palette.Canvas)
}
