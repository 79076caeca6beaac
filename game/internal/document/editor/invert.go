package editor

import (
	"errors"

	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/rule"
)

// maxInverted is also the most that is filled at random.
const maxInverted = 32768 * 32768

var errTooLargeToInvert = errors.New("the selection covers more than 32,768 × 32,768 cells")

// Invert empties the selection's cells, and gives its empty places the state that FillState returns.
// With marks it swaps live and dead instead: a marked cell stays marked, and a wall stays.
func (e *Editor) Invert() {
	state, chosenIn := e.FillState(), e.sim.Snapshot().Rule
	light := func(b workbench) bool { return smallArea(b.selection.area()) && !b.selection.region.Ragged() }
	e.onSelection("Invert", light, func(b *workbench) error {
		s := b.selection
		within := s.region.Crop(b.pattern.Rule.Area())
		if areaOf(within) > maxInverted {
			return errTooLargeToInvert
		}
		var empty life.Shape
		for _, part := range within.Parts() {
			empty = b.Union(empty, b.solid(part))
		}
		empty = b.Subtract(b.Subtract(empty, s.cells), b.Subtract(s.bystanders, b.trailOf(s.bystanders)))
		if b.pattern.Rule.HasMarks() {
			return b.drop(b.Union(empty, b.Restate(s.cells, inverse(b.pattern.Rule))), s.region, inPlace)
		}
		return b.drop(b.Convert(b.InState(empty, state), chosenIn, b.pattern.Rule), s.region, inPlace)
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
