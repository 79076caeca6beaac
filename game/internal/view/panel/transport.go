// Package panel holds the fixed parts of the window around the canvas: the header,
// the tool rail, the transport with its timeline, the status line and the help overlay.
package panel

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life/rule"
)

// TransportHeight is the height of the transport.
const TransportHeight = 64

// Transport is the bar that runs the pattern and travels through its history.
type Transport struct {
	Sim      func() *sim.Sim // of the current document
	Commands *command.Table
	SetSpeed func(sim.Speed)

	graph    graph
	near     int64 // of the timeline, as it was last drawn
	dragging bool
}

// Layout shows the transport.
func (t *Transport) Layout(c *ui.Context, bar ui.Rect) {
	c.Fill(bar, c.Palette.Panel)
	c.Divider(bar)
	bar = bar.Inset(10, 10)
	roomy := bar.W > 1000
	t.buttons(c, &bar)

	speedWidth, figureWidth := float32(176), float32(112)
	if roomy {
		speedWidth, figureWidth = 252, 200
		bar.CutLeft(8)
	}
	t.speed(c, bar.CutRight(speedWidth).Inset(10, 0))

	// The figures are given room for the largest they have been, or dragging the timeline would move it.
	snapshot, timeline := t.Sim().Snapshot(), t.Sim().Timeline()
	if t.dragging {
		timeline.Near = t.near // Nor may its scale change under the pointer.
	}
	t.near = timeline.Near
	largest := timeline.PeakUpTo(timeline.Near)
	cells := t.Sim().Population()
	if !t.dragging && cells != nil {
		now, _ := cells.Float64()
		largest = max(largest, now)
	}
	generation := bar.CutLeft(figureRoom(c, float64(timeline.Near), figureWidth))
	t.Commands.Button(c, generation, command.GoTo, ui.Button{Tip: "Generation " + text.Commas(snapshot.Generation) + ": go to another"})
	figure(c, generation, "Generation", big.NewInt(snapshot.Generation))

	population(c, bar.CutLeft(figureRoom(c, largest, figureWidth)), snapshot.Rule, cells)

	t.timeline(c, bar.Inset(6, 0), timeline)
}

// population shows the number of cells, which is nil while it is not known.
func population(c *ui.Context, box ui.Rect, r rule.Rule, cells *big.Int) {
	if cells == nil {
		box = box.Inset(figurePadding, 2)
		c.Heading(box.CutTop(15), "Population")
		c.Text(box, "…", ui.Figure, c.Palette.Muted, ui.Left)
		return
	}
	counted := "Live cells: "
	if r.States() > 2 && !r.HasMarks() {
		counted = "Cells in any state but 0: "
	}
	c.Interact("population", box)
	c.Tip("population", box, counted+text.Commas(cells), "")
	figure(c, box, "Population", cells)
}

func (t *Transport) buttons(c *ui.Context, bar *ui.Rect) {
	small := func(id command.ID, icon []byte, size float32) {
		t.Commands.Button(c, bar.CutLeft(32).Centred(32, 32), id, ui.Button{Icon: icon, IconSize: size})
	}
	small(command.Rewind, icons.AVReplay, 20)
	small(command.PlayBackwards, icons.AVFastRewind, 24)
	small(command.StepBack, icons.AVSkipPrevious, 24)
	play := ui.Button{Icon: icons.AVPlayArrow, IconSize: 30, Kind: ui.Primary, Round: true, Tip: "Run"}
	if _, long := t.Sim().Progress(); long || running(t.Sim()) {
		play.Icon, play.IconSize, play.Tip = icons.AVPause, 24, "Pause"
	}
	t.Commands.Button(c, bar.CutLeft(52).Centred(42, 42), command.Play, play)
	small(command.Step, icons.AVSkipNext, 24)
	bar.CutLeft(4)
}

// running reports whether time is passing by itself, in either direction.
func running(s *sim.Sim) bool { return s.Motion() == sim.Forwards || s.Motion() == sim.Backwards }

const figurePadding = 8

// figureRoom returns the width for a figure that goes up to largest.
func figureRoom(c *ui.Context, largest float64, limit float32) float32 {
	digits := int(math.Log10(max(largest, 1))) + 1
	width := c.TextWidth(strings.Repeat("0", digits)+strings.Repeat(",", (digits-1)/3), ui.Figure)
	return min(max(width+2*figurePadding, 98), limit)
}

// figure shows a number in full if it fits, in smaller type if need be, and else to four digits.
func figure(c *ui.Context, r ui.Rect, caption string, n *big.Int) {
	r = r.Inset(figurePadding, 2)
	c.Heading(r.CutTop(15), caption)
	digits, style := text.Commas(n), ui.Figure
	if c.TextWidth(digits, style) > r.W {
		style = ui.Body
	}
	if c.TextWidth(digits, style) > r.W {
		digits, style = strings.Replace(fmt.Sprintf("%.3e", new(big.Float).SetInt(n)), "e+", "e", 1), ui.Figure
	}
	c.Text(r, digits, style, c.Palette.Text, ui.Left)
}

func (t *Transport) speed(c *ui.Context, r ui.Rect) {
	speed := t.Sim().Speed()
	top := r.CutTop(20)
	c.Heading(top.CutLeft(42), "Speed")
	c.Text(top.CutRight(c.TextWidth(speed.String(), ui.Body)), speed.String(), ui.Body, c.Palette.Text, ui.Right)

	step := "step " + compact(t.Sim().StepSize())
	button := top.CutLeft(c.TextWidth(step, ui.Small) + 10)
	t.Commands.Button(c, button, command.StepSize, ui.Button{Tip: "Step size: show only every Nth generation"})
	ink := c.Palette.Muted
	if t.Sim().StepSize() > 1 {
		ink = c.Palette.Accent
	}
	c.Text(button, step, ui.Small, ink, ui.Centre)

	position := speed.Slider()
	if c.Slider("speed", r, &position, sim.Slowest.Faster().Slider()) {
		t.SetSpeed(sim.SpeedAt(position))
	}
	keys := slices.DeleteFunc([]string{t.Commands.Key(command.Slower), t.Commands.Key(command.Faster)}, func(key string) bool { return key == "" })
	c.Tip("speed", r, "Speed", strings.Join(keys, " and "))
}

// compact writes n in a few characters.
func compact(n int64) string {
	if n < 10_000 {
		return fmt.Sprint(n)
	}
	return strings.NewReplacer("e+0", "e", "e+", "e").Replace(fmt.Sprintf("%.2g", float64(n)))
}
