package editor

import (
	"lifescope/game/internal/region"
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
	e.do(operation{"Add a soup", func(workbench) bool { return smallArea(area) }, func(b *workbench) (err error) {
		area := area.Intersect(b.pattern.Rule.Area())
		soup := b.random(region.Of(area), density, seed)
		if b.pattern.Rule.Family() == rule.Tabled {
			soup, err = soup.InRandomStates(b.Context, life.State(b.pattern.Rule.States()-1), seed, b.Share.Memory)
		}
		b.pattern.Shape = b.Union(b.Erase(b.pattern.Shape, area), soup)
		return err
	}})
}

// Fill is Soup for the selection, in the state that FillState returns.
func (e *Editor) Fill(density float64) {
	seed, state, chosenIn := e.random.Uint64(), e.FillState(), e.sim.Snapshot().Rule
	e.onSelection("Fill", func(b workbench) bool { return smallArea(b.selection.area()) }, func(b *workbench) error {
		s := b.selection
		soup := b.random(s.region.Crop(b.pattern.Rule.Area()), density, seed)
		soup = b.Subtract(soup, b.Subtract(s.bystanders, b.trailOf(s.bystanders)))
		soup = b.Convert(b.InState(soup, state), chosenIn, b.pattern.Rule) // A change of rule may have been waiting.
		b.pattern.Shape = b.Union(s.rest, soup)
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
		memory := max(int64(float64(w.Share.Memory)*areaOf(region.Of(part))/total), min(w.Share.Memory, leastForPart))
		var cells life.Shape
		if w.Err == nil {
			cells, w.Err = life.RandomShapeWithin(w.Context, part, density, seed+uint64(i), memory)
		}
		soup = w.Union(soup, cells)
	}
	return soup
}
