package editor

import (
	"cmp"

	"lifescope/life"
	"lifescope/life/plane"
)

// longestLine is more cells than any screen shows at a size to aim at. A longer
// leap of the pointer means that the camera jumped, and is not joined up.
const longestLine = 1 << 14

// widestFigure is the same for a line or a rectangle, which is laid afresh in every frame.
const widestFigure = 1 << 12

// stroke paints cells in the pen's state. Freehand, it erases them if it began on one in that state.
type stroke struct {
	tool  Tool
	state life.State
	open  bool // the keyboard began it, and will end it

	// What a figure is drawn over, and from where. Freehand, both follow the pointer.
	settled life.Shape
	anchor  plane.Cell
	last    plane.Cell
}

func (e *Editor) startStroke(cell plane.Cell, tool Tool) {
	present := e.sim.Snapshot()
	s := &stroke{tool: tool, state: e.Pen(), settled: present.Shape, anchor: cell, last: cell}
	if tool == Draw && present.State(cell) == s.state || tool.Spans() && e.Erasing() {
		s.state = 0
	}
	e.record(s.name())
	e.gesture = s
	s.draw(e, cell)
	s.settled = e.sim.Snapshot().Shape
}

func (s *stroke) name() string {
	if s.state == 0 {
		return "Erase"
	}
	return "Draw"
}

func (s *stroke) drag(e *Editor, to plane.Cell, shift bool) {
	switch {
	case shift && (s.tool == Rectangle || s.tool == Box):
		to = squared(s.anchor, to)
	case shift:
		to = straighten(s.anchor, to)
	}
	span := plane.Span(s.anchor, to)
	if to == s.last || s.tool.Spans() && max(span.Width(), span.Height()) > widestFigure {
		return
	}
	freehand := s.tool == Draw && !shift
	if freehand {
		// A straight line stays when Shift is let go.
		s.settled, s.anchor = e.sim.Snapshot().Shape, s.last
	}
	s.draw(e, to)
	if freehand {
		s.settled, s.anchor = e.sim.Snapshot().Shape, to
	}
}

// draw shows the settled cells with the tool's figure from the anchor.
func (s *stroke) draw(e *Editor, to plane.Cell) {
	s.last = to
	w, present := unlimitedWork(), e.sim.Snapshot()
	present.Shape = s.settled
	present.Shape = w.paint(present, w.images(w.figure(s.tool, s.anchor, to), e.symmetry), s.state)
	if w.Err != nil {
		e.fail(w.Err)
		return
	}
	e.sim.Edit(s.name(), present)
	e.markRest()
}

func (w *work) figure(tool Tool, from, to plane.Cell) life.Shape {
	box := plane.Span(from, to)
	switch tool {
	case Box:
		return w.solid(box)
	case Rectangle:
		return w.Erase(w.solid(box), box.Grow(-1))
	}
	return w.ShapeOf(line(from, to)...)
}

// paint gives a state to those of the ink's cells that lie on the grid.
func (w *work) paint(s life.Snapshot, ink life.Shape, state life.State) life.Shape {
	ink = w.Crop(ink, s.Rule.Area())
	if state == 0 {
		return w.Subtract(s.Shape, ink)
	}
	return w.Union(s.Shape, w.InState(ink, state))
}

func (s *stroke) release(*Editor) {}
func (s *stroke) edits() bool     { return true }

func (s *stroke) cancel(e *Editor) {
	e.sim.Return(pop(&e.journal.undo).moment)
	e.markRest()
}

// line returns the cells from one end to the other, each touching the next.
func line(from, to plane.Cell) []plane.Cell {
	span := plane.Span(from, to)
	length := int64(min(max(span.Width(), span.Height())-1, longestLine+1))
	if length == 0 || length > longestLine {
		return []plane.Cell{to}
	}
	offset := to.Sub(from)
	along := func(distance, i int64) int64 { return (2*distance*i + sign(distance)*length) / (2 * length) }
	cells := make([]plane.Cell, length+1)
	for i := range length + 1 {
		cells[i] = from.Add(plane.Cell{X: along(offset.X, i), Y: along(offset.Y, i)})
	}
	return cells
}

// straighten moves to onto the nearest row, column or diagonal through from.
func straighten(from, to plane.Cell) plane.Cell {
	offset := to.Sub(from)
	width, height := offset.X*sign(offset.X), offset.Y*sign(offset.Y)
	switch {
	case height <= width/2:
		offset.Y = 0
	case width <= height/2:
		offset.X = 0
	default:
		return squared(from, to)
	}
	return from.Add(offset)
}

// squared moves to onto a diagonal through from.
func squared(from, to plane.Cell) plane.Cell {
	offset := to.Sub(from)
	length := min(offset.X*sign(offset.X), offset.Y*sign(offset.Y))
	return from.Add(plane.Cell{X: length * sign(offset.X), Y: length * sign(offset.Y)})
}

func sign(n int64) int64 { return int64(cmp.Compare(n, 0)) }

// solid returns all the cells of a rectangle. Its squares are shared, so its size costs nothing.
func (w *work) solid(r plane.Rect) life.Shape {
	if r.Empty() {
		return life.Shape{}
	}
	row := w.copied(w.ShapeOf(r.Min), int64(r.Width()), plane.Cell{X: 1}, w.Union)
	return w.copied(row, int64(r.Height()), plane.Cell{Y: 1}, w.Union)
}
