package panel

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/ui"
)

// graph keeps the picture of the population until its points move.
type graph struct {
	drawn        ui.Picture
	ink          color.RGBA
	points, next []ui.Point
	rasterizer   vector.Rasterizer
	area, line   *image.Alpha // masks, which the rasterizer fills several times faster than colours
}

func (g *graph) picture(timeline sim.Timeline, size image.Point, scale float32, ink color.RGBA) *ui.Picture {
	width, height := float32(size.X), float32(size.Y)
	peak, margin := max(timeline.PeakUpTo(timeline.Near), 1), 2*scale
	g.next = g.next[:0]
	for _, sample := range timeline.Samples {
		g.next = append(g.next, ui.Point{
			X: width * float32(timeline.Share(sample.Generation)),
			Y: height - margin - (height-3*margin)*float32(min(sample.Population/peak, 1)),
		})
	}
	if g.drawn.Image == nil || g.drawn.Image.Rect.Size() != size {
		bounds := image.Rectangle{Max: size}
		g.drawn.Image = image.NewRGBA(bounds)
		g.area, g.line = image.NewAlpha(bounds), image.NewAlpha(bounds)
		g.points = nil
	}
	if ink != g.ink || !slices.Equal(g.points, g.next) {
		g.ink = ink
		g.points, g.next = g.next, g.points
		clear(g.drawn.Image.Pix)
		if len(g.points) > 1 {
			g.fillArea(height)
			g.strokeLine(0.6 * scale)
			g.colour()
		}
		g.drawn.Changed()
	}
	return &g.drawn
}

func (g *graph) fillArea(floor float32) {
	g.paint(g.area, func(path *vector.Rasterizer) {
		path.MoveTo(g.points[0].X, floor)
		for _, p := range g.points {
			path.LineTo(p.X, p.Y)
		}
		path.LineTo(g.points[len(g.points)-1].X, floor)
		path.ClosePath()
	})
}

func (g *graph) strokeLine(halfWidth float32) {
	g.paint(g.line, func(path *vector.Rasterizer) {
		for i, to := range g.points[1:] {
			from := g.points[i]
			along := to.Sub(from)
			length := float32(math.Hypot(float64(along.X), float64(along.Y)))
			if length == 0 {
				continue
			}
			dx, dy := -along.Y/length*halfWidth, along.X/length*halfWidth
			path.MoveTo(from.X+dx, from.Y+dy)
			path.LineTo(to.X+dx, to.Y+dy)
			path.LineTo(to.X-dx, to.Y-dy)
			path.LineTo(from.X-dx, from.Y-dy)
			path.ClosePath()
		}
	})
}

func (g *graph) paint(mask *image.Alpha, outline func(path *vector.Rasterizer)) {
	g.rasterizer.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	g.rasterizer.DrawOp = draw.Src
	outline(&g.rasterizer)
	g.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// colour inks the line in full and the area under it faintly.
func (g *graph) colour() {
	const areaFaintness = 6
	var shades [256][4]uint8
	for strength := range shades {
		c := ui.Fade(g.ink, float32(strength)/255)
		shades[strength] = [4]uint8{c.R, c.G, c.B, c.A}
	}
	for i, line := range g.line.Pix {
		*(*[4]uint8)(g.drawn.Image.Pix[4*i:]) = shades[max(line, g.area.Pix[i]/areaFaintness)]
	}
}
