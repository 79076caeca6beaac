package canvas

import (
	"image"

	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

const (
	overviewID     = "overview"
	overviewAspect = 0.72
	// snapReach is how far, in device-independent pixels, a pointer may miss cells that are too small to aim at.
	snapReach = 8
	// leastFrame keeps the view's frame visible, and a lone cell visible inside it.
	leastFrame = 9
)

// overview shows the whole of a pattern that is larger than the view, with the view's frame on it.
type overview struct {
	miniature
	card ui.Rect // empty while it is hidden

	dragging bool
	last     image.Point // the pixel of the miniature that the drag was at
	grip     image.Point // from the pointer to the middle of the frame
}

// wanted has some slack, so that the overview does not blink with an oscillator that just fits.
func (o *overview) wanted(pattern plane.Rect, view render.Camera) bool {
	share := view.Zoom * max(float64(pattern.Width())/float64(view.Size.X), float64(pattern.Height())/float64(view.Size.Y))
	return share > 1 || share > 0.94 && !o.card.Empty() || share > 0 && o.dragging
}

func (v *Canvas) drawOverview(c *ui.Context, scene render.Scene) {
	o, shape := &v.overview, scene.Snapshot.Shape
	room := v.room()
	room.CutBottom(barHeight + 10)
	width := min(max(min(v.area.W/6, v.area.H/4), 112), 220)
	cramped := room.W < width || room.H < width*overviewAspect
	if v.HideOverview || cramped || !o.wanted(shape.Bounds(), v.viewport().Camera()) {
		o.card, o.dragging, o.shape = ui.Rect{}, false, life.Shape{}
		return
	}
	row := room.CutBottom(width * overviewAspect)
	o.card = row.CutRight(width)
	for _, bar := range []ui.Rect{v.pasteBarAt, v.selectionBarAt} {
		if bar.Y > v.area.Middle().Y && !bar.Intersect(o.card.Inset(-6, -6)).Empty() {
			o.card.Y = bar.Y - 10 - o.card.H
		}
	}
	inner := o.card.Inset(4, 4)
	pixels := c.Pixels(inner)
	if !o.dragging { // The map holds still under the hand.
		o.frame(shape.Bounds(), pixels.Size(), float64(v.scale))
	}
	v.card(c, o.card)
	v.steerByOverview(c, shape, pixels)
	c.Picture(inner, o.of(shape, inks{c.Palette.Accent, scene.Style.Theme, scene.Snapshot.Rule}, v.scale))

	frame := v.fromPixels(o.camera.ScreenRect(v.viewport().Camera().Visible()).Add(pixels.Min))
	frame = frame.Centred(max(frame.W, leastFrame), max(frame.H, leastFrame))
	if seen := frame.Intersect(inner); seen.W >= leastFrame && seen.H >= leastFrame {
		frame = seen
	}
	frame = frame.Centred(min(frame.W, inner.W), min(frame.H, inner.H)).Within(inner) // A view that is off the map stays at its edge.
	c.FillRound(frame, 2, ui.Fade(c.Palette.Selection, 0.12))
	c.Ring(frame.Inset(-2, -2), 4, c.Palette.Panel) // so that it shows on solid cells too
	c.Outline(frame, 2, c.Palette.Selection)
}

func (v *Canvas) steerByOverview(c *ui.Context, shape life.Shape, pixels image.Rectangle) {
	o, view := &v.overview, v.viewport()
	response := c.Interact(overviewID, o.card)
	c.Tip(overviewID, o.card, "The whole pattern: click or drag to go there", "")
	if turned := c.Wheel(overviewID, o.card).Y; turned != 0 {
		view.Zoom(v.pixels.Size().Div(2), float64(turned))
	}
	pointer := v.pixelAt(c.Input.Pointer).Add(v.pixels.Min).Sub(pixels.Min)
	frame := o.camera.ScreenRect(view.Target().Visible())
	middle := frame.Min.Add(frame.Size().Div(2))
	switch {
	case response.Pressed:
		o.grip = image.Point{}
		if pointer.In(frame) && !response.Released {
			o.grip = middle.Sub(pointer)
		} else {
			view.GlideTo(o.destination(pointer, shape, view.Target(), v.scale))
		}
		o.last = pointer
	case (response.Held || response.Released) && pointer != o.last:
		view.Steer(o.destination(pointer.Add(o.grip), shape, view.Target(), v.scale))
		o.last = pointer
	}
	o.dragging = response.Held
	if !c.Focusable(overviewID, o.card, ui.Radius+2) {
		return
	}
	for key, direction := range map[ui.Chord]image.Point{"Left": {X: -1}, "Right": {X: 1}, "Up": {Y: -1}, "Down": {Y: 1}} {
		if c.Take(key) {
			// Further than snapping reaches, or it would bring the view back.
			to := middle.Add(direction.Mul(int((snapReach + 2) * v.scale)))
			view.Steer(o.destination(to, shape, view.Target(), v.scale))
		}
	}
}

// FocusKeys returns the keys that a focused widget on the canvas takes. Those are declared after the commands have had theirs.
func (v *Canvas) FocusKeys(c *ui.Context) []ui.Chord {
	if c.Focused(overviewID) {
		return []ui.Chord{"Left", "Right", "Up", "Down"}
	}
	return []ui.Chord{"Space", "Enter"}
}

// destination returns the view that a pixel of the map leads to. A pixel may be a
// million views wide, so one that would show nothing leads to the cells beside it.
func (o *overview) destination(pixel image.Point, shape life.Shape, view render.Camera, scale float32) render.Camera {
	pixel.X, pixel.Y = min(max(pixel.X, 0), o.camera.Size.X-1), min(max(pixel.Y, 0), o.camera.Size.Y-1)
	view = view.LookAt(o.camera.CellAt(pixel))
	if shape.Meets(view.Visible()) {
		return view
	}
	return view.LookAt(snap(o.camera, pixel, shape, scale))
}

// snap returns the live cell that is drawn within reach of a pixel, or else the cell at the pixel.
func snap(camera render.Camera, pixel image.Point, shape life.Shape, scale float32) plane.Cell {
	aimed := camera.LookAt(camera.CellAt(pixel)).Centre // which is within the plane
	if nearest, ok := shape.Nearest(aimed); ok {
		miss := camera.ScreenRect(plane.Span(nearest, nearest)).Min.Sub(pixel)
		if reach := int(snapReach * scale); miss.X*miss.X+miss.Y*miss.Y <= reach*reach {
			return nearest
		}
	}
	return aimed
}
