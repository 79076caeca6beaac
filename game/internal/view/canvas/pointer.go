package canvas

import (
	"image"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/viewport"
	"lifescope/game/internal/ui"
	"lifescope/render"
)

const (
	id = "canvas"
	// smallestTarget is the smallest cell, in device-independent pixels, that a hand can aim at.
	smallestTarget = 3
	// scrollStep is how far a notch of the wheel pans, when it is set to.
	scrollStep = 40
	// clickSlip is how far a hand may slip, in device-independent pixels, in a click that selects.
	clickSlip = 2
)

// gesture is what the held button is doing.
type gesture struct {
	panning, editing bool
	selecting        bool // the edit is a selection or its move, which may run on past the view
	from, last       image.Point
	steady           bool // the pointer has yet to move by more than clickSlip
	parks            bool // it is the right button, and has not yet dragged

	handle editor.Handle // that is being dragged, or the zero Handle
	grip   image.Point   // from the pointer to the middle of the handle's cell
}

// Coarse reports whether cells are too small to aim at.
func (v *Canvas) Coarse() bool { return v.viewport().Camera().Zoom < smallestTarget*float64(v.scale) }

// Busy reports whether a button is held on the canvas.
func (v *Canvas) Busy() bool { return v.gesture.panning || v.gesture.editing || v.measure.dragging }

// Point places the canvas and acts on the pointer. With scrollPans the wheel pans, and zooms only with Ctrl.
func (v *Canvas) Point(c *ui.Context, area ui.Rect, scrollPans bool) {
	v.area, v.pixels, v.scale = area, c.Pixels(area), c.Scale()
	frame := viewport.Frame{Size: v.pixels.Size(), Scale: float64(v.scale), Bottom: int((barHeight + barMargin) * v.scale)}
	if v.editor().HasStates() {
		frame.Top = frame.Bottom
	}
	v.viewport().Resize(frame)
	var response ui.Response
	var wheel ui.Point
	c.OnLayer(ui.Backdrop, func() { response, wheel = c.Interact(id, area), c.Wheel(id, area) })

	pixel := v.pixelAt(c.Input.Pointer)
	switch {
	case wheel == ui.Point{}:
	case scrollPans && c.Input.Mods&ui.Ctrl == 0, wheel.Y == 0:
		v.viewport().Pan(render.Vec{X: float64(wheel.X * scrollStep * v.scale), Y: float64(wheel.Y * scrollStep * v.scale)})
	default:
		v.viewport().Zoom(pixel, float64(wheel.Y))
	}
	v.trackAim(c, pixel, response)
	v.drag(pixel, v.layMeasure(pixel, response), c.Input.Mods)
	if response.Hovered || v.Busy() {
		c.Cursor = v.cursor(c.Input.Mods&ui.Ctrl != 0)
	}
}

func (v *Canvas) drag(pixel image.Point, response ui.Response, mods ui.Mods) {
	g, shift, amend := &v.gesture, mods&ui.Shift != 0, mods&ui.Ctrl != 0
	handle, onHandle := v.handleAt(pixel)
	onHandle = onHandle && !amend
	switch {
	case response.Pressed && !onHandle && !shift && !amend && v.pressLabel(pixel, response.DoubleClicked):
	case response.Pressed && onHandle && !response.DoubleClicked:
		*g = gesture{editing: true, selecting: true, from: pixel, last: pixel, handle: handle, grip: v.grip(handle, pixel)}
		v.editor().Grab(handle, v.viewport().Camera().CellAt(pixel.Add(g.grip)))
	case response.Pressed:
		editing := v.editor().Press(v.aim.cell, editor.Click{Shift: shift, Amend: amend, Double: response.DoubleClicked, Coarse: v.Coarse(), Pick: mods&ui.Alt != 0})
		selecting := editing && (shift || amend || v.editor().Tool() == editor.Select || v.editor().Parked())
		*g = gesture{panning: !editing, editing: editing, selecting: selecting, steady: selecting, from: pixel, last: pixel}
	case (response.OtherPressed || response.Other) && !g.panning:
		*g = gesture{panning: true, parks: true, from: pixel, last: pixel}
	}

	if g.panning {
		moved := pixel.Sub(g.last)
		v.viewport().Drag(render.Vec{X: float64(moved.X), Y: float64(moved.Y)})
	}
	if g.selecting {
		size := v.pixels.Size()
		v.viewport().Drag(render.Vec{X: edgePull(pixel.X, size.X), Y: edgePull(pixel.Y, size.Y)})
	}
	slip := pixel.Sub(g.from)
	still := float32(max(slip.X, -slip.X, slip.Y, -slip.Y)) <= clickSlip*v.scale
	g.steady, g.parks = g.steady && still, g.parks && still
	if g.editing && !g.steady {
		v.editor().Drag(v.viewport().Camera().CellAt(pixel.Add(g.grip)), shift)
	}
	g.last = pixel

	if response.Held || response.Other {
		return
	}
	if g.editing {
		v.editor().Release()
	}
	if g.parks && v.editor().Floating() {
		v.editor().Park(!v.editor().Parked())
	}
	if response.Clicked && g.panning && pixel == g.from && v.editor().Tool().Draws() {
		v.Notify(tooSmall)
	}
	*g = gesture{}
}

const tooSmall = "Cells are too small to aim at, so dragging pans. Zoom in to draw."

// edgePull returns how far the picture moves in a tick while the pointer is past an edge of the view.
func edgePull(at, length int) float64 {
	past := min(at, 0) + max(at-length, 0)
	return -0.2 * float64(min(max(past, -120), 120))
}

func (v *Canvas) cursor(amending bool) ui.Cursor {
	tool := v.editor().Tool()
	handle, onHandle := v.handleAt(v.aim.pixel)
	switch {
	case (v.measure.on || v.editor().Picking()) && !v.gesture.panning:
		return ui.Crosshair
	case v.gesture.handle != editor.Handle{}:
		return handleCursor(v.gesture.handle)
	case (amending || v.editor().SelectMode() != editor.Replace) && !v.gesture.panning && !v.editor().Floating():
		return ui.Crosshair
	case onHandle && !v.Busy():
		return handleCursor(handle)
	case v.gesture.panning:
		return ui.Move
	case v.editor().Floating():
		return ui.Arrow
	case v.labels.placing:
		return ui.Beam
	case v.labels.hovered != nil:
		return ui.Move
	case tool == editor.Pan, tool.Draws() && v.Coarse():
		return ui.Move
	case tool == editor.Select && v.editor().Region().Contains(v.aim.cell):
		return ui.Move
	case tool != editor.Draw:
		return ui.Crosshair
	}
	return ui.Arrow
}
