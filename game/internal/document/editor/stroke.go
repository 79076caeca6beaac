package editor

import (
	"cmp"

	"lifescope/life"
	"lifescope/life/plane"
)

// longestLine is more cells than any screen shows at a size to aim at. A longer
// leap of the pointer means that the camera jumped, and is not joined up.
const longestLine = 1 << 14

// stroke paints cells in the pen's state, or erases them if it began on one in that state.
type stroke struct {
	state life.State

	// What a straight line is drawn over, and from where. Freehand, both follow the pointer.
	settled life.Shape
	anchor  plane.Cell
	last    plane.Cell
}

func (e *Editor) startStroke(cell plane.Cell) {
	present := e.sim.Snapshot()
	if !present.Rule.Area().Contains(cell) {
		e.notify("That cell is outside the grid.")
		return
	}
	s := &stroke{state: e.Pen(), settled: present.Shape, anchor: cell, last: cell}
	if present.State(cell) == s.state {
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
	if shift {
		to = straighten(s.anchor, to)
	}
	if to == s.last {
		return
	}
	if !shift {
		// A straight line stays when Shift is let go.
		s.settled, s.anchor = e.sim.Snapshot().Shape, s.last
	}
	s.draw(e, to)
	if !shift {
		s.settled, s.anchor = e.sim.Snapshot().Shape, to
	}
}

// draw shows the settled cells with a line from the anchor.
func (s *stroke) draw(e *Editor, to plane.Cell) {
	s.last = to
	present := e.sim.Snapshot()
	var cells []plane.Cell
	for _, c := range line(s.anchor, to) {
		if present.Rule.Area().Contains(c) {
			cells = append(cells, c)
		}
	}
	ink, err := life.ShapeOf(cells...)
	if err != nil {
		e.fail(err)
		return
	}
	if s.state == 0 {
		present.Shape = s.settled.Subtract(ink)
	} else {
		present.Shape = s.settled.Union(lightWork().inState(ink, s.state))
	}
	e.sim.Edit(s.name(), present)
	e.markRest()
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
		length := min(width, height)
		offset = plane.Cell{X: length * sign(offset.X), Y: length * sign(offset.Y)}
	}
	return from.Add(offset)
}

func sign(n int64) int64 { return int64(cmp.Compare(n, 0)) }
