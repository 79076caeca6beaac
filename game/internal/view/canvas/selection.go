package canvas

import (
	"image"
	"image/color"
	"slices"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/region"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

// In device-independent pixels.
const (
	handleSize  = 7
	handleReach = 6
	hatchPitch  = 5
)

func (v *Canvas) drawSelection(c *ui.Context) {
	if selected := v.editor().Region(); !selected.Empty() {
		v.drawHatching(c, v.onScreen(selected.Bounds()))
		selected = v.inView(selected)
		for _, part := range selected.Parts() {
			c.FillPixels(v.onScreen(part), ui.Fade(c.Palette.Selection, 0.09))
		}
		v.drawOutline(c, selected, c.Palette.Selection)
	}
	for _, h := range v.handles() {
		at := h.at.Add(v.pixels.Min)
		knob := image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}.Inset(-int(handleSize * v.scale / 2))
		c.FillPixels(knob, c.Palette.Selection)
		c.FillPixels(knob.Inset(c.Hairline()), c.Palette.Canvas)
	}
	if ghost, ok := v.editor().Ghost(); ok && v.editor().Floating() && !ghost.Shape.Empty() {
		v.drawOutline(c, v.inView(ghost.Area()), ui.Fade(c.Palette.Selection, 0.5))
	}
}

// inView leaves out the parts of a ragged region that need not be drawn.
func (v *Canvas) inView(r region.Region) region.Region {
	if !r.Ragged() {
		return r
	}
	return r.Crop(v.viewport().Camera().Visible().Grow(2))
}

func (v *Canvas) drawOutline(c *ui.Context, r region.Region, ink color.RGBA) {
	if !r.Ragged() && !r.Empty() {
		v.dashes(c, v.onScreen(r.Bounds()), ink)
		return
	}
	corner := func(cell plane.Cell) image.Point { return v.onScreen(plane.Span(cell, cell)).Min }
	for line := range r.Outline() {
		v.dashes(c, image.Rectangle{Min: corner(line.Min), Max: corner(line.Max)}, ink)
	}
}

// dashes draws a dashed line around box, as far as it is in view.
func (v *Canvas) dashes(c *ui.Context, box image.Rectangle, ink color.RGBA) {
	thickness := c.Hairline()
	dash, period := 5*thickness, 8*thickness
	box.Max = box.Max.Add(image.Pt(thickness, thickness))
	visible := box.Intersect(v.pixels)
	for x := visible.Min.X; x < visible.Max.X; x += period {
		end := min(x+dash, box.Max.X)
		c.FillPixels(image.Rect(x, box.Min.Y, end, box.Min.Y+thickness), ink)
		c.FillPixels(image.Rect(x, box.Max.Y-thickness, end, box.Max.Y), ink)
	}
	for y := visible.Min.Y; y < visible.Max.Y; y += period {
		end := min(y+dash, box.Max.Y)
		c.FillPixels(image.Rect(box.Min.X, y, box.Min.X+thickness, end), ink)
		c.FillPixels(image.Rect(box.Max.X-thickness, y, box.Max.X, end), ink)
	}
}

// handle is a handle of the selection, and its pixel in the view.
type handle struct {
	editor.Handle
	at image.Point
}

// handles belong to the Select tool alone: under any other, a click near the selection must do what it does elsewhere.
func (v *Canvas) handles() (handles []handle) {
	area := v.editor().Selection()
	resizable := !area.Empty() && !v.editor().Region().Ragged() && v.editor().SelectMode() == editor.Replace
	if !resizable || v.editor().Tool() != editor.Select || v.editor().Floating() {
		return nil
	}
	box := v.viewport().Camera().ScreenRect(area)
	// On a small box they stand off, and so leave its inside for moving it.
	reach := int(handleReach * v.scale)
	if min(box.Dx(), box.Dy()) < 4*reach {
		box = box.Inset(-reach)
	}
	visible := box.Intersect(image.Rectangle{Max: v.pixels.Size()})
	middle := visible.Min.Add(visible.Size().Div(2))
	for _, h := range editor.Handles() {
		if visible.Empty() || h.X == 0 && box.Dx() < 6*reach || h.Y == 0 && box.Dy() < 6*reach {
			continue
		}
		x, y := [...]int{box.Min.X, middle.X, box.Max.X}, [...]int{box.Min.Y, middle.Y, box.Max.Y}
		handles = append(handles, handle{h, image.Pt(x[h.X+1], y[h.Y+1])})
	}
	return handles
}

func (v *Canvas) handleAt(pixel image.Point) (editor.Handle, bool) {
	for _, h := range slices.Backward(v.handles()) {
		if pixel.In(image.Rectangle{Min: h.at, Max: h.at}.Inset(-int(handleReach * v.scale))) {
			return h.Handle, true
		}
	}
	return editor.Handle{}, false
}

// grip returns the way from a pixel to the middle of the cell that a handle
// moves, so that the edge goes to the nearest line between cells.
func (v *Canvas) grip(h editor.Handle, pixel image.Point) image.Point {
	camera := v.viewport().Camera()
	box := camera.ScreenRect(v.editor().Selection()).Inset(int(camera.Zoom / 2))
	x, y := [...]int{box.Min.X, pixel.X, box.Max.X}, [...]int{box.Min.Y, pixel.Y, box.Max.Y}
	return image.Pt(x[h.X+1], y[h.Y+1]).Sub(pixel)
}

func handleCursor(h editor.Handle) ui.Cursor {
	switch {
	case h.X == 0:
		return ui.Upright
	case h.Y == 0:
		return ui.Sideways
	case h.X == h.Y:
		return ui.Falling
	}
	return ui.Rising
}

// hatching dims and hatches the cells that lie in the selection's box but are not part of it.
type hatching struct {
	scene    render.Scene
	box      image.Rectangle // in the view
	ink      color.RGBA
	renderer render.Canvas
	picture  ui.Picture
}

func (v *Canvas) drawHatching(c *ui.Context, box image.Rectangle) {
	bystanders, box := v.editor().Bystanders(), box.Intersect(v.pixels)
	if bystanders.Empty() || box.Empty() {
		v.hatching = hatching{}
		return
	}
	scene := render.Scene{Snapshot: life.Snapshot{Shape: bystanders}, Camera: v.viewport().Camera(), Style: render.Style{Theme: render.Dark()}}
	w, inView := &v.hatching, box.Sub(v.pixels.Min)
	if w.scene.Snapshot != scene.Snapshot || w.scene.Camera != scene.Camera || w.box != inView || w.ink != c.Palette.Canvas {
		w.scene, w.box, w.ink = scene, inView, c.Palette.Canvas
		w.paint(int(hatchPitch * v.scale))
	}
	c.Picture(v.fromPixels(box), &w.picture)
}

// paint covers the pixels that the cells take when they are drawn alone.
func (w *hatching) paint(pitch int) {
	cells, background := w.renderer.Draw(w.scene), w.scene.Style.Theme.Canvas
	thin, thick := ui.Fade(w.ink, 0.45), ui.Fade(w.ink, 0.9)
	lines := image.NewRGBA(image.Rectangle{Max: w.box.Size()})
	for y := range w.box.Dy() {
		for x := range w.box.Dx() {
			switch {
			case cells.RGBAAt(w.box.Min.X+x, w.box.Min.Y+y) == background:
			case (x+y)%pitch < pitch/2:
				lines.SetRGBA(x, y, thick)
			default:
				lines.SetRGBA(x, y, thin)
			}
		}
	}
	w.picture.Image = lines
	w.picture.Changed()
}
