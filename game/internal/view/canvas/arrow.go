package canvas

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life"
	"lifescope/render"
)

// arrow points to the nearest cells when none is in view.
type arrow struct {
	shape     life.Shape
	camera    render.Camera
	ink       color.RGBA
	direction render.Vec
	needed    bool
	picture   ui.Picture
}

func (v *Canvas) drawArrow(c *ui.Context, scene render.Scene) {
	const size = 34
	a := &v.arrow
	if a.shape != scene.Snapshot.Shape || a.camera != scene.Camera || a.ink != c.Palette.OnAccent {
		a.shape, a.camera, a.ink = scene.Snapshot.Shape, scene.Camera, c.Palette.OnAccent
		a.direction, a.needed = a.camera.Pointer(a.shape)
		if a.needed {
			a.paint(int(22 * v.scale))
		}
	}
	if !a.needed {
		return
	}
	track := v.room().Inset(size/2+4, barHeight+size/2+4) // clear of the bars
	reach := min(float64(track.W/2)/math.Abs(a.direction.X), float64(track.H/2)/math.Abs(a.direction.Y))
	placed := func(reach float64) ui.Rect {
		at := track.Middle()
		return ui.Rect{X: at.X + float32(a.direction.X*reach), Y: at.Y + float32(a.direction.Y*reach)}.Centred(size, size)
	}
	for reach > 0 && !placed(reach).Inset(-4, -4).Intersect(v.overview.card).Empty() {
		reach -= 2
	}
	v.Commands.Button(c, placed(reach), command.Nearest, ui.Button{ID: "arrow", Kind: ui.Primary, Round: true, Tip: "The nearest cells are this way: go there"})
	c.Picture(placed(reach), &a.picture)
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
