package canvas

import (
	"image"
	"time"

	"lifescope/game/internal/ui"
	"lifescope/life/plane"
	"lifescope/render"
)

// aim is the cell that the user points at: with the pointer, or since it last
// moved, with the keyboard's cursor.
type aim struct {
	cell       plane.Cell
	byPointer  bool
	byKeyboard bool

	pixel     image.Point // where the pointer was
	floating  bool        // a paste was floating
	rest      rest
	overPlane bool // the pointer was
}

// Aim returns the cell that is pointed at, if any is.
func (v *Canvas) Aim() (plane.Cell, bool) {
	return v.aim.cell, (v.aim.byPointer || v.aim.byKeyboard) && plane.Everywhere().Contains(v.aim.cell)
}

func (v *Canvas) trackAim(c *ui.Context, pixel image.Point, response ui.Response) {
	a, camera := &v.aim, v.viewport().Camera()
	if pixel != a.pixel && response.Hovered || response.Pressed {
		a.byKeyboard = false
	}
	a.pixel = pixel
	a.byPointer = !a.byKeyboard && (response.Hovered || v.Busy())

	appeared := v.editor().Floating() && !a.floating
	a.floating = v.editor().Floating()
	if appeared {
		c.Focus("") // The keys now turn and place it, wherever it came from.
	}
	v.keepPaste(c.Input.Now, appeared)
	switch {
	case a.byPointer:
		a.cell = camera.CellAt(pixel)
	case a.byKeyboard:
		if target := v.viewport().Target(); !target.Visible().Contains(a.cell) {
			a.cell = target.Centre
		}
	case appeared:
		a.cell = camera.Centre // A paste from a menu or the library must show at once.
	default:
		return
	}
	v.editor().Hover(a.cell)
}

// useKeyboard puts the keyboard's cursor where the pointer is, or else in the middle of the view.
func (v *Canvas) useKeyboard() {
	if _, ok := v.Aim(); !ok {
		v.aim.cell = v.viewport().Target().Centre
	}
	v.aim.byKeyboard, v.aim.byPointer = true, false
}

// MoveAim moves the keyboard's cursor, and the view with it at the edge.
func (v *Canvas) MoveAim(step plane.Cell) {
	v.useKeyboard()
	next, camera := v.aim.cell.Add(step), v.viewport().Target()
	if !plane.Everywhere().Contains(next) {
		return
	}
	if v.editor().Parked() {
		v.editor().Nudge(step)
	}
	v.aim.cell = next
	if !camera.Visible().Grow(-1).Contains(next) {
		v.viewport().Pan(render.Vec{X: -float64(step.X) * camera.Zoom, Y: -float64(step.Y) * camera.Zoom})
	}
	v.editor().Hover(next)
	if v.editor().Spanning() {
		v.editor().Drag(next, false)
	}
}

// ExtendSelection moves the keyboard's cursor and selects as far as it.
func (v *Canvas) ExtendSelection(step plane.Cell) {
	v.useKeyboard()
	from := v.aim.cell
	v.MoveAim(step)
	v.editor().Sweep(from, v.aim.cell)
}

// SelectAim selects the object that is pointed at.
func (v *Canvas) SelectAim() {
	if _, aimed := v.Aim(); !aimed {
		v.useKeyboard()
	}
	v.editor().SelectObject(v.aim.cell)
}

// ToggleAim does at the cursor what a click of a drawing tool does.
func (v *Canvas) ToggleAim() {
	v.useKeyboard()
	if v.measure.on {
		v.measure.start(v.aim.cell)
		return
	}
	if !v.editor().Tap(v.aim.cell, v.Coarse()) {
		v.Notify(tooSmall)
	}
}

// Zoom zooms about the cell that is pointed at, or else the middle of the view.
func (v *Canvas) Zoom(notches float64) {
	about := v.pixels.Size().Div(2)
	switch {
	case v.aim.byPointer:
		about = v.aim.pixel
	case v.aim.byKeyboard:
		cell := v.viewport().Target().ScreenRect(plane.Span(v.aim.cell, v.aim.cell))
		about = cell.Min.Add(cell.Size().Div(2))
	}
	v.viewport().Zoom(about, notches)
}

// Pan moves the view one step in a direction.
func (v *Canvas) Pan(direction plane.Cell) {
	step := float64(-48 * v.scale)
	v.viewport().Pan(render.Vec{X: float64(direction.X) * step, Y: float64(direction.Y) * step})
}

// Visit flies to a cell and puts the keyboard's cursor on it.
func (v *Canvas) Visit(cell plane.Cell) {
	v.viewport().Visit(cell)
	v.aim.cell, v.aim.byKeyboard, v.aim.byPointer = cell, true, false
}

// LeadCursor puts the keyboard's cursor on a cell: always, or only if it is in use.
func (v *Canvas) LeadCursor(cell plane.Cell, always bool) {
	if always || v.aim.byKeyboard {
		v.aim.cell, v.aim.byKeyboard, v.aim.byPointer = cell, true, false
	}
}

// restTime is how long a paste stays on a cell before that counts as a choice.
const restTime = 400 * time.Millisecond

// rest remembers where the floating paste was last left alone.
type rest struct {
	latest plane.Cell
	since  time.Time
	place  plane.Cell
	known  bool
}

// keepPaste takes the paste back to where it last rested once the pointer is off the plane. It would
// otherwise be dragged along on the way to a button or the drawer.
func (v *Canvas) keepPaste(now time.Time, appeared bool) {
	r, place := &v.aim.rest, v.editor().PastePlace()
	switch {
	case appeared || !v.editor().Floating():
		*r = rest{latest: place, since: now}
		return
	case place != r.latest:
		r.latest, r.since = place, now
	case now.Sub(r.since) >= restTime || v.editor().Parked():
		r.place, r.known = place, true
	}
	if r.known && v.aim.overPlane && !v.aim.byPointer && !v.aim.byKeyboard {
		v.editor().ReturnPaste(r.place)
	}
	v.aim.overPlane = v.aim.byPointer
}
