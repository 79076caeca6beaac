package panel

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
)

// markReach is how near the pointer must be to an edit's mark to name it and stop at it.
const markReach = 4

// timeline shows the population over the whole history, and seeks where it is dragged.
func (t *Transport) timeline(c *ui.Context, well ui.Rect, timeline sim.Timeline) {
	c.FillRound(well, ui.Radius, c.Palette.Canvas)
	c.Outline(well, ui.Radius, ui.Fade(c.Palette.Line, 0.6))
	if timeline.End <= timeline.Start {
		c.Text(well, "History appears as it runs", ui.Small, c.Palette.Muted, ui.Centre)
		return
	}
	plot := well.Inset(5, 3)
	c.Picture(plot, t.graph.picture(timeline, c.Pixels(plot).Size(), c.Scale(), c.Palette.Accent))
	xOf := func(generation int64) float32 { return plot.X + plot.W*float32(timeline.Share(generation)) }

	pointer := c.Input.Pointer.X
	under, edit := timeline.At(float64(min(max((pointer-plot.X)/plot.W, 0), 1))), ""
	playhead := xOf(t.Sim().Playhead())
	c.Fill(ui.Rect{X: playhead, Y: plot.Y, W: plot.Right() - playhead, H: plot.H}, ui.Fade(c.Palette.Canvas, 0.55))
	if timeline.Folded() {
		drawFold(c, well, xOf(timeline.Near), timeline)
	}
	drawn := float32(-1)
	for _, mark := range timeline.Marks {
		x := xOf(mark.Generation)
		if x-drawn >= 1 {
			c.FillRound(ui.Rect{X: x - 2.5, Y: well.Bottom() - 7, W: 5, H: 5}, 3, c.Palette.Warning)
			drawn = x
		}
		if max(x-pointer, pointer-x) <= markReach && c.Input.Pointer.Y > well.Middle().Y {
			under, edit = mark.Generation, " · "+mark.Name
		}
	}

	response := c.Interact("timeline", well)
	t.dragging = response.Held
	if (response.Pressed || response.Held) && (under != t.Sim().Playhead() || Running(t.Sim())) {
		t.Sim().GoTo(under)
		playhead = xOf(t.Sim().Playhead())
	}
	if response.Hovered || response.Held {
		c.Cursor = ui.Sideways
		line := ui.Rect{X: xOf(under), Y: well.Y, W: 1, H: well.H}
		c.Fill(line, c.Palette.Muted)
		c.Callout(line, c.Window(), "generation "+text.Commas(under)+" · "+populationNear(timeline, under)+edit)
	}
	c.FillRound(ui.Rect{X: playhead - 1, Y: well.Y - 2, W: 2, H: well.H + 4}, 1, c.Palette.Text)
}

// drawFold marks where the even scale ends and the far future begins.
func drawFold(c *ui.Context, well ui.Rect, x float32, timeline sim.Timeline) {
	far := ui.Rect{X: x, Y: well.Y + 1, W: well.Right() - x - 1, H: well.H - 2}
	c.FillRound(far, ui.Radius, c.Palette.Raised)
	if label := "to " + compact(timeline.End); c.TextWidth(label, ui.Small) < far.W {
		c.Text(far, label, ui.Small, c.Palette.Muted, ui.Centre)
	}
}

// populationNear says when its figure is that of another generation: a long history keeps only some.
func populationNear(timeline sim.Timeline, generation int64) string {
	sample := timeline.Nearest(generation)
	count := fmt.Sprintf("%.4g cells", sample.Population)
	if sample.Population < 1<<53 {
		count = text.Count(int64(sample.Population), "cell")
	}
	if sample.Generation != generation {
		return count + " at " + text.Commas(sample.Generation)
	}
	return count
}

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
		g.drawn.Image, g.area, g.line, g.points = image.NewRGBA(bounds), image.NewAlpha(bounds), image.NewAlpha(bounds), nil
	}
	if ink != g.ink || !slices.Equal(g.points, g.next) {
		g.ink, g.points, g.next = ink, g.next, g.points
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
