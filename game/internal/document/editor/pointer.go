package editor

import (
	"lifescope/game/internal/region"
	"lifescope/life/plane"
)

// Click describes a press of the main button.
type Click struct {
	Shift  bool // selects, whatever the tool
	Amend  bool // adds to the selection, whatever the tool; with Shift it subtracts
	Double bool
	Pick   bool // takes the cell's state for the pen, in a rule that has states
	Coarse bool // cells are too small to aim at
}

// gesture is what happens between a press and its release.
type gesture interface {
	drag(e *Editor, to plane.Cell, shift bool)
	release(e *Editor)
	cancel(e *Editor)
	edits() bool // the pattern has to hold still
}

// outline is a gesture that shapes the selection.
type outline interface {
	region(e *Editor) region.Region
}

// Hover says which cell the pointer is over.
func (e *Editor) Hover(cell plane.Cell) {
	cell = clampCell(cell, plane.Everywhere())
	if cell != e.pointer && !e.Parked() {
		e.floatAt = cell
	}
	e.pointer = cell
}

// Press starts a gesture at a cell. It returns false if the press should pan instead.
func (e *Editor) Press(cell plane.Cell, click Click) bool { return e.press(cell, click, e.hand.Tool) }

func (e *Editor) press(cell plane.Cell, click Click, tool Tool) bool {
	e.Release()
	e.Hover(cell)
	mode, selects := e.ModeOf(click), click.Shift || click.Amend || tool == Select
	switch {
	case e.float != nil && click.Shift:
		e.parked, e.floatAt = true, e.pointer
	case e.Parked():
		e.gesture = &pasteDrag{from: e.pointer, start: e.floatAt}
	case e.float != nil:
		e.Place()
	case e.Picking() || click.Pick && e.HasStates():
		e.Pick(cell)
	case click.Double && selects:
		e.selectObject(cell, mode)
	case selects && !click.Shift && mode == Replace && e.selection.region.Contains(cell):
		e.do(operation{"Move", smallSelection, func(b *workbench) error {
			b.lift()
			return nil
		}})
		e.gesture = &move{from: e.pointer, to: e.pointer}
	case selects:
		e.gesture = &marquee{from: e.pointer, to: e.pointer, mode: mode, extends: click.Shift}
	case tool == Pan || click.Coarse:
		return false
	case !e.sim.Snapshot().Rule.Area().Contains(cell):
		e.notify("That cell is outside the grid.")
	case tool == Flood:
		e.floodAt(cell)
	default:
		e.startStroke(cell, tool)
	}
	e.hold()
	return true
}

// ModeOf returns what a click that selects does to the selection.
func (e *Editor) ModeOf(click Click) SelectMode {
	switch {
	case click.Amend && click.Shift:
		return Subtract
	case click.Amend:
		return Add
	}
	return e.SelectMode()
}

// Drag continues the gesture. Holding Shift makes strokes and moves straight.
func (e *Editor) Drag(cell plane.Cell, shift bool) {
	e.Hover(cell)
	if e.gesture != nil {
		e.gesture.drag(e, e.pointer, shift)
	}
}

// Release ends the gesture, if there is one.
func (e *Editor) Release() {
	if g := e.gesture; g != nil {
		e.gesture = nil
		g.release(e)
		e.hold()
	}
}

// marquee is the dragging out of a rectangle. A mere click adds or subtracts its
// cell; otherwise it selects nothing or, with Shift, extends the selection to it.
type marquee struct {
	from, to plane.Cell
	mode     SelectMode
	opened   bool
	extends  bool
}

func (m *marquee) drag(_ *Editor, to plane.Cell, _ bool) {
	m.to, m.opened = to, m.opened || to != m.from
}

func (m *marquee) region(e *Editor) region.Region {
	return m.mode.apply(e.selection.region, region.Of(m.area(e)))
}

func (m *marquee) area(e *Editor) plane.Rect {
	area := plane.Span(m.from, m.to)
	switch {
	case m.opened || m.mode != Replace:
	case m.extends:
		area = area.Union(e.selection.area())
	default:
		return plane.Rect{}
	}
	return area.Intersect(e.sim.Snapshot().Rule.Area())
}

func (m *marquee) release(e *Editor) { e.selectAs(m.mode, region.Of(m.area(e))) }
func (m *marquee) cancel(*Editor)    {}
func (m *marquee) edits() bool       { return false }

// move is the dragging of the selection. Until it is dropped the cells are only drawn elsewhere.
type move struct{ from, to plane.Cell }

func (m *move) drag(_ *Editor, to plane.Cell, shift bool) {
	m.to = to
	if shift {
		m.to = straighten(m.from, to)
	}
}

func (m *move) offset() plane.Cell { return m.to.Sub(m.from) }

func (m *move) release(e *Editor) {
	if m.to != m.from {
		e.moveSelection(m.offset())
	}
}

func (m *move) cancel(*Editor) {}
func (m *move) edits() bool    { return true }

// dragged returns how far the selection has been dragged, and whether its cells have come loose to go with it.
func (e *Editor) dragged() (offset plane.Cell, lifted bool) {
	m, moving := e.gesture.(*move)
	if !moving {
		return plane.Cell{}, false
	}
	return m.offset(), m.to != m.from && e.selection.liftedFrom(e.sim.Snapshot().Shape)
}

func clampCell(c plane.Cell, r plane.Rect) plane.Cell {
	return plane.Cell{X: min(max(c.X, r.Min.X), r.Max.X-1), Y: min(max(c.Y, r.Min.Y), r.Max.Y-1)}
}
