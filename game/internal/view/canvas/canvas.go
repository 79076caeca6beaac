// Package canvas is the widget that shows the plane. It turns the pointer into
// edits and camera moves, and draws the cells with what floats over them.
package canvas

import (
	"image"
	"math"
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/viewport"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/seams"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
	"lifescope/render"
)

// Canvas shows the current document. Each tick calls Point
// before the pattern is brought up to date, and Draw after.
type Canvas struct {
	Document func() *document.Document // the current one
	Commands *command.Table
	Notify   func(text string)
	// WriteLabel asks for the text of a label: one that exists, or a new one that has none yet.
	WriteLabel func(script.Label)
	HideLabels bool
	// Cover, if not nil, draws the cells. Its picture may depend only on the pattern, the camera and the theme.
	Cover func(*image.RGBA)

	HideOverview bool
	Mark         Mark
	Visiting     bool // the view is on one of the pattern's objects, so the next is offered

	area   ui.Rect
	pixels image.Rectangle // of area
	scale  float32
	rulers bool // stand outside area

	aim      aim
	gesture  gesture
	cells    cells
	arrow    arrow
	hatching hatching
	frames   frames
	overview overview
	measure  measure
	states   states
	toolbar  toolbar
	labels   labels

	selectionBarAt ui.Rect
	findBarAt      ui.Rect
	pasteBarAt     ui.Rect
	cards          []ui.Rect // all the bars and captions, as last drawn
	tags           []ui.Rect // of the ships, likewise
}

// cells keeps the picture of the plane until the scene changes.
type cells struct {
	renderer render.Canvas
	scene    render.Scene
	picture  ui.Picture
}

func (p *cells) of(scene render.Scene) *ui.Picture {
	last := p.scene
	same := scene.Snapshot == last.Snapshot && scene.Camera == last.Camera && scene.Style == last.Style &&
		slices.Equal(scene.Ghosts, last.Ghosts) && (scene.Cells == nil) == (last.Cells == nil)
	if !same || p.picture.Image == nil {
		p.scene, p.picture.Image = scene, p.renderer.Draw(scene)
		p.picture.Changed()
	}
	return &p.picture
}

// Forget drops the cells' ages and trails, for when the picture has no such past.
func (v *Canvas) Forget() {
	v.cells.renderer.Forget()
	v.cells.scene = render.Scene{}
}

// Seen returns a copy of the cells as they were last drawn, with their ages and
// trails, or nil if they were covered or ghosts were drawn over them.
func (v *Canvas) Seen() *image.RGBA {
	if v.cells.picture.Image == nil || len(v.cells.scene.Ghosts) > 0 || v.cells.scene.Cells != nil {
		return nil
	}
	seen := *v.cells.picture.Image
	seen.Pix = slices.Clone(seen.Pix)
	return &seen
}

// Draw shows the cells and what floats over them.
func (v *Canvas) Draw(c *ui.Context, style render.Style) {
	scene := render.Scene{Snapshot: v.editor().Canvas(), Camera: v.viewport().Camera(), Style: style, Cells: v.Cover}
	scene.Ghosts = v.ghosts(c, style.Theme)
	c.OnLayer(ui.Backdrop, func() {
		c.Clip(v.area, func() {
			c.Picture(v.area, v.cells.of(scene))
			seams.Draw(c, v.area, scene.Camera, scene.Snapshot.Rule)
			v.drawMatches(c, scene)
			v.drawSelection(c)
			v.drawOutcome(c, style.Theme)
			v.drawLanes(c)
			v.drawOverlap(c)
			v.drawSymmetry(c)
			v.drawAim(c)
			v.drawLabels(c)
			v.drawMark(c)
			v.drawRings(c)
			v.drawTape(c)
			if v.rulers {
				c.OnLayer(ui.Backdrop, func() { v.drawRulers(c) }) // free of the clip
			}
			v.cards = v.cards[:0]
			v.drawOverview(c, scene)
			v.drawArrow(c, scene)
			v.topBars(c, style.Theme)
			v.bars(c)
			v.drawCaptions(c, style.Theme)
		})
	})
}

// room returns the part of the view in which bars may float.
func (v *Canvas) room() ui.Rect { return v.area.Inset(barMargin, barMargin) }

// low reports whether the view has room for only one row of bars at its top, and one at its bottom.
func (v *Canvas) low() bool { return v.area.H < 11*barHeight }

// card draws the ground of something that floats over the cells.
func (v *Canvas) card(c *ui.Context, r ui.Rect) {
	c.Card(r)
	v.cards = append(v.cards, r)
}

// Uncovered returns the canvas below its own bars at the top, for what else floats there.
func (v *Canvas) Uncovered() ui.Rect {
	area := v.area
	for _, bar := range []ui.Rect{v.states.bar, v.toolbar.bar, v.measure.card, v.findBarAt} {
		if !bar.Empty() {
			area.CutTop(max(bar.Bottom()-area.Y, 0))
		}
	}
	return area
}

// Place returns where cells are in the window.
func (v *Canvas) Place(area plane.Rect) ui.Rect { return v.fromPixels(v.onScreen(area)) }

func (v *Canvas) fromPixels(box image.Rectangle) ui.Rect {
	return ui.Rect{
		X: float32(box.Min.X) / v.scale, Y: float32(box.Min.Y) / v.scale,
		W: float32(box.Dx()) / v.scale, H: float32(box.Dy()) / v.scale,
	}
}

// onScreen is Place in device pixels.
func (v *Canvas) onScreen(area plane.Rect) image.Rectangle {
	return v.viewport().Camera().ScreenRect(area).Add(v.pixels.Min)
}

// pixelAt returns the pixel of the view that is at a point of the window.
func (v *Canvas) pixelAt(p ui.Point) image.Point {
	// The small bias undoes the rounding of a whole pixel divided by the scale.
	pixel := func(length float32) int { return int(math.Floor(float64(length*v.scale) + 0.01)) }
	return image.Pt(pixel(p.X), pixel(p.Y)).Sub(v.pixels.Min)
}

func (v *Canvas) editor() *editor.Editor { return v.Document().Editor }

func (v *Canvas) viewport() *viewport.Viewport { return v.Document().View }

// Switched drops all that the canvas knew of the document before this one.
func (v *Canvas) Switched() {
	v.gesture, v.measure, v.overview.dragging = gesture{}, measure{}, false
	v.labels = labels{}
	v.aim.byKeyboard, v.aim.floating = false, v.editor().Floating()
	v.states.listing, v.toolbar.symmetries.listing = false, false
	v.Forget()
}
