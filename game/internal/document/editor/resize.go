package editor

import (
	"lifescope/game/internal/region"
	"lifescope/life/plane"
)

// Handle names a corner or a side of the selection. Each coordinate is -1 for
// the left or the top, 1 for the right or the bottom, and 0 for neither.
type Handle struct{ X, Y int }

// Handles returns the sides and then the corners.
func Handles() [8]Handle {
	return [...]Handle{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}
}

// Grab starts to drag a handle of a rectangular selection. It goes as far as the pointer goes from the given cell.
func (e *Editor) Grab(handle Handle, cell plane.Cell) {
	e.Release()
	e.Hover(cell)
	e.gesture = &resize{handle: handle, before: e.selection.area(), from: e.pointer, to: e.pointer}
}

// resize is the dragging of a handle. Past the opposite side, the rectangle turns inside out.
type resize struct {
	handle   Handle
	before   plane.Rect
	from, to plane.Cell
}

func (r *resize) drag(_ *Editor, to plane.Cell, _ bool) { r.to = to }

func (r *resize) region(e *Editor) region.Region { return region.Of(r.area(e)) }

func (r *resize) area(e *Editor) plane.Rect {
	offset := r.to.Sub(r.from)
	first, last := r.before.Min, r.before.Max.Sub(plane.Cell{X: 1, Y: 1})
	if r.handle.X < 0 {
		first.X += offset.X
	} else if r.handle.X > 0 {
		last.X += offset.X
	}
	if r.handle.Y < 0 {
		first.Y += offset.Y
	} else if r.handle.Y > 0 {
		last.Y += offset.Y
	}
	grid := e.sim.Snapshot().Rule.Area()
	return plane.Span(clampCell(first, grid), clampCell(last, grid))
}

func (r *resize) release(e *Editor) {
	if area := r.area(e); area != r.before {
		e.Select(area)
	}
}

func (r *resize) cancel(*Editor) {}
func (r *resize) edits() bool    { return false }
