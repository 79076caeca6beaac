package canvas

import (
	"image"
	"math"
	"math/big"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life/plane"
	"lifescope/life/rule"
	"lifescope/render"
)

// gliderPace is the generations in which Life's glider moves one cell along a diagonal.
const gliderPace = 4

// measure is a tape between two cells. While it is on, the left button lays it and edits nothing.
type measure struct {
	on, laid, dragging bool
	from, to           plane.Cell
	card               ui.Rect
}

// Measuring reports whether the measure is in hand.
func (v *Canvas) Measuring() bool { return v.measure.on }

// SetMeasuring takes up the measure or puts it away. By keyboard it starts where the cursor is.
func (v *Canvas) SetMeasuring(on bool) {
	v.measure = measure{on: on}
	cell, aimed := v.Aim()
	if !aimed {
		cell = v.viewport().Target().Centre
	}
	v.measure.from = cell
}

func (m *measure) start(cell plane.Cell) { m.laid, m.from, m.to = true, cell, cell }

// layMeasure acts on the left button, and returns what is left for the canvas's other gestures.
func (v *Canvas) layMeasure(pixel image.Point, response ui.Response) ui.Response {
	m := &v.measure
	if v.editor().Floating() {
		*m = measure{} // The next click is meant for the paste.
	}
	if !m.on {
		return response
	}
	if response.Pressed {
		m.start(v.measuredCell(pixel))
	}
	m.dragging = response.Held
	if m.dragging {
		size := v.pixels.Size()
		v.viewport().Drag(render.Vec{X: edgePull(pixel.X, size.X), Y: edgePull(pixel.Y, size.Y)})
	}
	switch {
	case response.Held || response.Released:
		m.to = v.measuredCell(pixel)
	case v.aim.byKeyboard:
		m.laid, m.to = true, v.aim.cell
	}
	return ui.Response{Hovered: response.Hovered, OtherPressed: response.OtherPressed, Other: response.Other}
}

// measuredCell returns the cell at a pixel or, where cells are too small to aim at, a live one beside it.
func (v *Canvas) measuredCell(pixel image.Point) plane.Cell {
	camera := v.viewport().Camera()
	if v.Coarse() {
		return snap(camera, pixel, v.editor().Canvas().Shape, v.scale)
	}
	return camera.LookAt(camera.CellAt(pixel)).Centre
}

// reading returns the measure's two lines. Its numbers are big, since the plane is wider than an int64 can count.
func (m *measure) reading(r rule.Rule) (offset, travel string) {
	if !m.laid {
		return "Measure", "Drag from one cell to another"
	}
	dx := new(big.Int).Sub(big.NewInt(m.to.X), big.NewInt(m.from.X))
	dy := new(big.Int).Sub(big.NewInt(m.to.Y), big.NewInt(m.from.Y))
	longer := dx
	if dy.CmpAbs(dx) > 0 {
		longer = dy
	}
	generations := new(big.Int).Mul(longer, big.NewInt(gliderPace))
	travel = "A glider takes "
	if r.Name() != (rule.Rule{}).Name() {
		travel = "Life's glider takes "
	}
	travel += text.Commas(generations.Abs(generations)) + " generations"
	if dx.CmpAbs(dy) != 0 {
		travel += ", with a turn"
	}
	return "dx " + text.Commas(dx) + "   dy " + text.Commas(dy), travel
}

func (v *Canvas) drawTape(c *ui.Context) {
	m := &v.measure
	if !m.laid {
		return
	}
	corner := plane.Cell{X: m.to.X, Y: m.from.Y}
	v.dots(c, m.from, corner, 7, 1)
	v.dots(c, corner, m.to, 7, 1)
	v.dots(c, m.from, m.to, 4, 2)
	for _, end := range []plane.Cell{m.from, m.to} {
		box := v.Place(plane.Span(end, end))
		c.Ring(box.Centred(max(box.W+4, 10), max(box.H+4, 10)), 4, c.Palette.Selection)
	}
}

// dots draws the part of a dotted line that is in view.
func (v *Canvas) dots(c *ui.Context, from, to plane.Cell, pitch float64, size float32) {
	middleX, middleY := float64(v.area.Middle().X), float64(v.area.Middle().Y)
	x, y := v.middleOf(from)
	farX, farY := v.middleOf(to)
	if math.Hypot(x-middleX, y-middleY) > math.Hypot(farX-middleX, farY-middleY) {
		x, y, farX, farY = farX, farY, x, y // Floats are exact only near the view, so start from the nearer end.
	}
	length := math.Hypot(farX-x, farY-y)
	if length == 0 {
		return
	}
	alongX, alongY := (farX-x)/length, (farY-y)/length
	radius := math.Hypot(float64(v.area.W), float64(v.area.H)) / 2
	first := math.Floor(max((middleX-x)*alongX+(middleY-y)*alongY-radius, 0)/pitch) * pitch
	for i := range int(min(length-first, 2*radius) / pitch) {
		at := first + float64(i+1)*pitch
		if dot := (ui.Point{X: float32(x + alongX*at), Y: float32(y + alongY*at)}); v.area.Contains(dot) {
			c.Fill(ui.Rect{X: dot.X, Y: dot.Y}.Centred(size, size), c.Palette.Selection)
		}
	}
}

// measureCard shows the reading in the top left corner, or the right one while an end of the tape is under it.
func (v *Canvas) measureCard(c *ui.Context, room ui.Rect) {
	const padding, closeWidth = 12, 36
	m := &v.measure
	offset, travel := m.reading(v.editor().Canvas().Rule)
	width := min(max(c.TextWidth(offset, ui.Strong), c.TextWidth(travel, ui.Small))+2, room.W-padding-closeWidth)
	height := c.ParagraphHeight(offset, ui.Strong, width) + c.ParagraphHeight(travel, ui.Small, width)
	card := ui.Rect{X: room.X, Y: room.Y, W: width + padding + closeWidth, H: height + 14}
	covers := func(end plane.Cell) bool { return m.laid && card.Contains(v.Place(plane.Span(end, end)).Middle()) }
	if covers(m.from) || covers(m.to) {
		card.X = room.Right() - card.W
	}
	m.card = card
	v.card(c, card)
	cross := ui.Button{ID: "measure.close", Icon: icons.NavigationClose, IconSize: 16, Tip: "Put the measure away", Keys: v.Commands.Key(command.Cancel)}
	if c.Button(card.CutRight(closeWidth).Centred(28, 28), cross) {
		v.SetMeasuring(false)
	}
	lines := ui.Rect{X: card.X + padding, Y: card.Y + 7, W: width, H: height}
	lines.CutTop(c.Paragraph(lines, offset, ui.Strong, c.Palette.Text))
	c.Paragraph(lines, travel, ui.Small, c.Palette.Muted)
}

func (v *Canvas) measureHints() []string {
	if v.aim.byKeyboard {
		return []string{
			v.Commands.FamilyHint("Move the cursor", "measure"), v.Commands.Hint(command.ToggleCell, "starts from here"), v.Commands.Hint(command.Cancel, "ends"),
		}
	}
	return []string{"Drag between two cells to measure", v.Commands.FamilyHint("Move the cursor", "measure too"), v.Commands.Hint(command.Cancel, "ends")}
}
