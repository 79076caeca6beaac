package canvas

import (
	"iter"
	"math"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

const (
	rulerHeight = 20
	rulerWidth  = 40
	tickLength  = 5
)

// roundStep returns the least of 1, 2, 5, 10, 20, 50… that is no less than cells, up to 5e18.
func roundStep(cells float64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, digit := range []int64{1, 2, 5} {
			if step := digit * power; float64(step) >= cells || step == 5e18 {
				return step
			}
		}
	}
}

// multiples yields those of step from first to before end.
func multiples(step, first, end int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for n := first / step; n <= (end-1)/step; n++ {
			if at := n * step; at >= first && at < end && !yield(at) {
				return
			}
		}
	}
}

// cellWidth returns the size of a cell in device-independent pixels.
func (v *Canvas) cellWidth() float64 { return v.viewport().Camera().Zoom / float64(v.scale) }

// middleOf returns where in the window the middle of a cell is, which may be far outside the view.
func (v *Canvas) middleOf(cell plane.Cell) (x, y float64) {
	camera := v.viewport().Camera()
	at, scale := camera.Locate(cell), float64(v.scale)
	return (at.X + camera.Zoom/2 + float64(v.pixels.Min.X)) / scale, (at.Y + camera.Zoom/2 + float64(v.pixels.Min.Y)) / scale
}

// PlaceRulers shows or hides the rulers, and returns what they leave of area for the cells.
func (v *Canvas) PlaceRulers(area ui.Rect, shown bool) ui.Rect {
	v.rulers = shown
	if shown {
		area.CutTop(rulerHeight)
		area.CutLeft(rulerWidth)
	}
	return area
}

// drawRulers numbers the columns along the top and the rows down the left.
func (v *Canvas) drawRulers(c *ui.Context) {
	top := ui.Rect{X: v.area.X - rulerWidth, Y: v.area.Y - rulerHeight, W: v.area.W + rulerWidth, H: rulerHeight}
	left := ui.Rect{X: top.X, Y: v.area.Y, W: rulerWidth, H: v.area.H}
	for _, strip := range []ui.Rect{top, left} {
		c.Fill(strip, c.Palette.Panel)
	}
	top.CutLeft(rulerWidth)
	c.Divider(ui.Rect{X: top.X - 1, Y: top.Bottom() - 1, W: top.W + 1, H: 1})
	c.Divider(ui.Rect{X: left.Right() - 1, Y: left.Y, W: 1, H: left.H})
	if cell, ok := v.Aim(); ok {
		box, mark := v.Place(plane.Span(cell, cell)), ui.Fade(c.Palette.Selection, 0.25)
		c.Fill(ui.Rect{X: box.X, Y: top.Y, W: box.W, H: top.H}.Intersect(top), mark)
		c.Fill(ui.Rect{X: left.X, Y: box.Y, W: left.W, H: box.H}.Intersect(left), mark)
	}
	v.drawColumns(c, top)
	v.drawRows(c, left)
}

func (v *Canvas) drawColumns(c *ui.Context, strip ui.Rect) {
	visible := v.viewport().Camera().Visible()
	widest := max(c.TextWidth(text.Commas(visible.Min.X), ui.Small), c.TextWidth(text.Commas(visible.Max.X), ui.Small))
	for column := range multiples(roundStep(float64(max(widest+20, 48))/v.cellWidth()), visible.Min.X, visible.Max.X) {
		x, _ := v.middleOf(plane.Cell{X: column})
		label := text.Commas(column)
		c.Fill(ui.Rect{X: float32(x), Y: strip.Bottom() - tickLength, W: 1, H: tickLength}.Intersect(strip), c.Palette.Muted)
		box := ui.Rect{X: float32(x), Y: strip.Y, H: strip.H - 3}.Centred(c.TextWidth(label, ui.Small)+2, strip.H-3)
		if box.X >= strip.X && box.Right() <= strip.Right() { // Half a number would be another number.
			c.Text(box, label, ui.Small, c.Palette.Muted, ui.Centre)
		}
	}
}

// drawRows lets a long number stand out from the strip on a tab, since a strip as wide would hide much of the view.
func (v *Canvas) drawRows(c *ui.Context, strip ui.Rect) {
	const height = 16
	visible := v.viewport().Camera().Visible()
	for row := range multiples(roundStep(48/v.cellWidth()), visible.Min.Y, visible.Max.Y) {
		_, y := v.middleOf(plane.Cell{Y: row})
		label := text.Commas(row)
		box := ui.Rect{X: strip.X, Y: float32(y) - height/2, W: max(c.TextWidth(label, ui.Small)+tickLength+6, strip.W), H: height}
		if box.Y < strip.Y || box.Bottom() > strip.Bottom() {
			continue
		}
		if box.W > strip.W {
			c.Fill(ui.Rect{X: strip.Right() - 1, Y: box.Y, W: box.W - strip.W + 1, H: box.H}, c.Palette.Panel)
		}
		c.Fill(ui.Rect{X: box.Right() - tickLength, Y: float32(y), W: tickLength, H: 1}, c.Palette.Muted)
		box.CutRight(tickLength + 2)
		c.Text(box, label, ui.Small, c.Palette.Muted, ui.Right)
	}
}

// drawScale shows a round number of cells as a length, once cells are too small to count.
func (v *Canvas) drawScale(c *ui.Context, room, viewBar ui.Rect) {
	if !v.Coarse() {
		return
	}
	cells := roundStep(40 / v.cellWidth())
	length, label := float32(math.Round(float64(cells)*v.cellWidth())), lengthLabel(cells)
	card := v.clearOf(viewBar, ui.Rect{X: room.X, Y: viewBar.Y, W: max(length, c.TextWidth(label, ui.Small)) + 20, H: barHeight})
	c.FillRound(card, ui.Radius+2, ui.Fade(c.Palette.Panel, 0.9))
	inner := card.Inset(10, 3)
	c.Text(inner.CutTop(17), label, ui.Small, c.Palette.Text, ui.Left)
	c.Fill(ui.Rect{X: inner.X, Y: inner.Y + 5, W: length, H: 2}, c.Palette.Text)
	c.Fill(ui.Rect{X: inner.X, Y: inner.Y, W: 1, H: 7}, c.Palette.Text)
	c.Fill(ui.Rect{X: inner.X + length - 1, Y: inner.Y, W: 1, H: 7}, c.Palette.Text)
}

// lengthLabel writes a round number of cells: "5,000 cells", "20 million cells".
func lengthLabel(cells int64) string {
	word, unit := "", int64(1)
	for i, name := range []string{" million", " billion", " trillion", " quadrillion", " quintillion"} {
		if size := int64(math.Pow10(6 + 3*i)); cells >= size {
			word, unit = name, size
		}
	}
	return text.Commas(cells/unit) + word + " cells"
}
