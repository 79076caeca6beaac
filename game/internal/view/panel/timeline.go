package panel

import (
	"fmt"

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
	if (response.Pressed || response.Held) && (under != t.Sim().Playhead() || running(t.Sim())) {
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
