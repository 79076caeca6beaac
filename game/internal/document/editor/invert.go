package editor

import (
	"context"
	"errors"

	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// maxInverted is also the most that is filled at random.
const maxInverted = 32768 * 32768

var errTooLargeToInvert = errors.New("the selection covers more than 32,768 × 32,768 cells")

// Invert empties the selection's cells, and gives its empty places the state that FillState returns.
// With marks it swaps live and dead instead: a marked cell stays marked, and a wall stays.
func (e *Editor) Invert() {
	state, chosenIn := e.FillState(), e.sim.Snapshot().Rule
	light := func(b bench) bool { return smallArea(b.selection.area()) && !b.selection.region.Ragged() }
	e.onSelection("Invert", light, func(_ context.Context, b *bench) error {
		s := b.selection
		within := s.region.Crop(b.Rule.Area())
		if areaOf(within) > maxInverted {
			return errTooLargeToInvert
		}
		var empty life.Shape
		for _, part := range within.Parts() {
			empty = b.union(empty, b.solid(part))
		}
		empty = b.subtract(b.subtract(empty, s.cells), b.subtract(s.bystanders, b.trailOf(s.bystanders)))
		if b.Rule.HasMarks() {
			return b.drop(b.union(empty, b.restate(s.cells, inverse(b.Rule))), s.region, inPlace)
		}
		return b.drop(b.convert(b.inState(empty, state), chosenIn, b.Rule), s.region, inPlace)
	})
}

func inverse(r rule.Rule) func(life.State) life.State {
	return func(s life.State) life.State {
		switch {
		case s == rule.Wall:
			return s
		case s == rule.MarkedAlive, s == rule.StartAlive:
			return rule.MarkedDead
		case s == rule.MarkedDead:
			return rule.MarkedAlive
		case r.Lives(s):
			return 0
		}
		return rule.Alive
	}
}

func areaOf(r region.Region) (cells float64) {
	for _, part := range r.Parts() {
		cells += float64(part.Width()) * float64(part.Height())
	}
	return cells
}

// solid returns all the cells of a rectangle. Its squares are shared, so its size costs nothing.
func (w *work) solid(r plane.Rect) life.Shape {
	if r.Empty() {
		return life.Shape{}
	}
	row := w.copied(w.shapeOf(r.Min), int64(r.Width()), plane.Cell{X: 1}, w.union)
	return w.copied(row, int64(r.Height()), plane.Cell{Y: 1}, w.union)
}
