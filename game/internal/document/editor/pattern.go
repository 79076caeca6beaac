package editor

import (
	"context"
	"fmt"

	"lifescope/game/internal/region"
	"lifescope/game/internal/text"
	"lifescope/game/internal/view/wording"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// leastForPart is memory enough for a thin part of a selection, which costs more than its area suggests.
const leastForPart = 1 << 20

// Soup replaces the cells of an area with random ones, each alive with the probability density.
// A table has no one live state, so its cells get any.
func (e *Editor) Soup(area plane.Rect, density float64) {
	seed := e.random.Uint64()
	e.do(operation{"Add a soup", func(bench) bool { return smallArea(area) }, func(ctx context.Context, b *bench) (err error) {
		area := area.Intersect(b.Rule.Area())
		soup := b.random(region.Of(area), density, seed)
		if b.Rule.Family() == rule.Tabled {
			soup, err = soup.InRandomStates(ctx, life.State(b.Rule.States()-1), seed, b.share.Memory)
		}
		b.Shape = b.union(b.erase(b.Shape, area), soup)
		return err
	}})
}

// Fill is Soup for the selection, in the state that FillState returns.
func (e *Editor) Fill(density float64) {
	seed, state, chosenIn := e.random.Uint64(), e.FillState(), e.sim.Snapshot().Rule
	e.onSelection("Fill", func(b bench) bool { return smallArea(b.selection.area()) }, func(_ context.Context, b *bench) error {
		s := b.selection
		soup := b.random(s.region.Crop(b.Rule.Area()), density, seed)
		soup = b.subtract(soup, b.subtract(s.bystanders, b.trailOf(s.bystanders)))
		soup = b.convert(b.inState(soup, state), chosenIn, b.Rule) // A change of rule may have been waiting.
		b.Shape = b.union(s.rest, soup)
		b.choose(s.region, soup, s.rest)
		b.selection.passed = s.passed
		return nil
	})
}

// FillState is the pen's state, or Alive if the pen erases.
func (e *Editor) FillState() life.State { return max(e.Pen(), rule.Alive) }

// random gives each part of a region its share of the memory, by area.
func (w *work) random(r region.Region, density float64, seed uint64) (soup life.Shape) {
	total := areaOf(r)
	for i, part := range r.Parts() {
		memory := max(int64(float64(w.share.Memory)*areaOf(region.Of(part))/total), min(w.share.Memory, leastForPart))
		var cells life.Shape
		if w.err == nil {
			cells, w.err = life.RandomShapeWithin(w.ctx, part, density, seed+uint64(i), memory)
		}
		soup = w.union(soup, cells)
	}
	return soup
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
