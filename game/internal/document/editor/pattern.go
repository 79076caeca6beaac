package editor

import (
	"context"
	"fmt"

	"lifescope/game/internal/text"
	"lifescope/game/internal/view/wording"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Soup replaces the cells of an area with random ones, each alive with the probability density.
// A table has no one live state, so its cells get any.
func (e *Editor) Soup(area plane.Rect, density float64) {
	e.randomise("Add a soup", func(bench) plane.Rect { return area }, density, 0)
}

// Fill is Soup for the selection, in the state that FillState returns.
func (e *Editor) Fill(density float64) {
	e.randomise("Fill", func(b bench) plane.Rect { return b.selection.area }, density, e.FillState())
}

// FillState is the pen's state, or Alive if the pen erases.
func (e *Editor) FillState() life.State { return max(e.Pen(), rule.Alive) }

// randomise takes state 0 for that of a soup.
func (e *Editor) randomise(name string, where func(bench) plane.Rect, density float64, state life.State) {
	seed, chosenIn := e.random.Uint64(), e.sim.Snapshot().Rule
	light := func(b bench) bool { return smallArea(where(b)) }
	e.do(operation{name, light, func(ctx context.Context, b *bench) error {
		area := where(*b).Intersect(b.Rule.Area())
		soup, err := life.RandomShapeWithin(ctx, area, density, seed, b.share.Memory)
		if err != nil {
			return err
		}
		if state != 0 {
			soup = b.convert(b.inState(soup, state), chosenIn, b.Rule) // A change of rule may have been waiting.
		} else if b.Rule.Family() == rule.Tabled {
			if soup, err = soup.InRandomStates(ctx, life.State(b.Rule.States()-1), seed, b.share.Memory); err != nil {
				return err
			}
		}
		b.Shape = b.union(b.erase(b.Shape, area), soup)
		return nil
	}})
}

// SetRule changes the rule from the present generation on. Cells outside its grid are removed, and the rest converted to its states.
func (e *Editor) SetRule(r rule.Rule) {
	light := func(b bench) bool {
		lightPaste := !b.float.misfits(r) || smallSource(b.float)
		return lightPaste && (smallPattern(b) || b.Bounds().In(r.Area()) && !converts(b.Shape, b.Rule, r))
	}
	e.do(operation{"Change rule", light, func(_ context.Context, b *bench) error {
		from := b.Rule
		// Whoever turns the trail off knows that it goes.
		if onlyTrail := from.HasMarks() && b.HighestState() <= rule.Trail; converts(b.Shape, from, r) && !onlyTrail {
			b.then = func() {
				e.tellWithUndo(text.Note, "The rule is now "+wording.RuleName(r)+". "+conversionNotice(from, r))
			}
		}
		b.Shape, b.Rule = b.convert(b.Shape, from, r), r
		b.Snapshot, b.notice = b.withinGrid(b.Snapshot)
		if b.float.misfits(r) {
			f := *b.float
			b.float = &f
			b.fit(&f)
		}
		return nil
	}})
}

// withinGrid removes the cells that lie outside the rule's grid, with a notice if there are any.
func (w *work) withinGrid(s life.Snapshot) (within life.Snapshot, notice string) {
	if s.Bounds().In(s.Rule.Area()) {
		return s, ""
	}
	within = s
	within.Shape = w.crop(s.Shape, s.Rule.Area())
	lost := w.erase(s.Shape, s.Rule.Area())
	if lost.Count() == 1 {
		return within, "1 cell lay outside the grid and was left out."
	}
	return within, fmt.Sprintf("%s cells lay outside the grid and were left out.", text.Commas(lost.Population()))
}
