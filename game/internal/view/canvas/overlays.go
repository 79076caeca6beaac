package canvas

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

// drawAim outlines the cell that is pointed at.
func (v *Canvas) drawAim(c *ui.Context) {
	cell, ok := v.Aim()
	if !ok || v.editor().Floating() || v.gesture.panning {
		return
	}
	box := v.Place(plane.Span(cell, cell))
	box.W, box.H = box.W+1/v.scale, box.H+1/v.scale // as far as the next grid line
	switch {
	case v.aim.byKeyboard:
		c.Outline(box, 2, c.Palette.Text)
		c.Outline(box.Inset(-3, -3), 4, c.Palette.Selection)
	case !v.Coarse() && v.editor().Tool() != editor.Pan:
		c.Outline(box, 2, ui.Fade(c.Palette.Text, 0.8))
	}
}

// arrow points to a pattern that is wholly out of view.
type arrow struct {
	shape     life.Shape
	camera    render.Camera
	ink       color.RGBA
	direction render.Vec
	needed    bool
	picture   ui.Picture
}

func (v *Canvas) drawArrow(c *ui.Context, scene render.Scene) {
	const size, margin = 34, 64 // The margin keeps it clear of the bars.
	a := &v.arrow
	if a.shape != scene.Snapshot.Shape || a.camera != scene.Camera || a.ink != c.Palette.OnAccent {
		a.shape, a.camera, a.ink = scene.Snapshot.Shape, scene.Camera, c.Palette.OnAccent
		if a.direction, a.needed = a.camera.Pointer(a.shape); a.needed {
			a.paint(int(22 * v.scale))
		}
	}
	if !a.needed {
		return
	}
	track := v.area.Inset(size, margin)
	reach := min(float64(track.W/2)/math.Abs(a.direction.X), float64(track.H/2)/math.Abs(a.direction.Y))
	at := track.Middle()
	button := ui.Rect{X: at.X + float32(a.direction.X*reach), Y: at.Y + float32(a.direction.Y*reach)}.Centred(size, size)
	v.Commands.Button(c, button, command.Fit, ui.Button{ID: "arrow", Kind: ui.Primary, Round: true, Tip: "The pattern is this way: show it"})
	c.Picture(button, &a.picture)
}

func (a *arrow) paint(side int) {
	path, half := vector.NewRasterizer(side, side), float32(side)/2
	dx, dy := float32(a.direction.X)*half, float32(a.direction.Y)*half
	turned := func(along, across float32) (x, y float32) {
		return half + along*dx - across*dy, half + along*dy + across*dx
	}
	path.MoveTo(turned(0.9, 0))
	path.LineTo(turned(-0.65, 0.65))
	path.LineTo(turned(-0.3, 0))
	path.LineTo(turned(-0.65, -0.65))
	path.ClosePath()
	a.picture.Image = image.NewRGBA(path.Bounds())
	path.Draw(a.picture.Image, path.Bounds(), image.NewUniform(a.ink), image.Point{})
	a.picture.Changed()
}
