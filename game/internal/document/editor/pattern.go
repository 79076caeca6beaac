package editor

import (
	"context"
	"fmt"

	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Soup replaces the cells of an area with random ones, each alive with the probability density.
func (e *Editor) Soup(area plane.Rect, density float64) {
	e.randomise("Add a soup", func(bench) plane.Rect { return area }, density)
}

// Fill is Soup for the selection.
func (e *Editor) Fill(density float64) {
	e.randomise("Fill", func(b bench) plane.Rect { return b.selection.area }, density)
}

func (e *Editor) randomise(name string, where func(bench) plane.Rect, density float64) {
	seed := e.random.Uint64()
	light := func(b bench) bool { return smallArea(where(b)) }
	e.do(operation{name, light, func(ctx context.Context, b *bench) error {
		area := where(*b).Intersect(b.Rule.Area())
		soup, err := life.RandomShapeWithin(ctx, area, density, seed, b.share.Memory)
		if err != nil {
			return err
		}
		b.Shape = b.union(b.erase(b.Shape, area), soup)
		return nil
	}})
}

// SetRule changes the rule from the present generation on. Cells outside its grid are removed.
func (e *Editor) SetRule(r rule.Rule) {
	light := func(b bench) bool { return b.Bounds().In(r.Area()) || smallPattern(b) }
	e.do(operation{"Change rule", light, func(_ context.Context, b *bench) error {
		b.Rule = r
		b.Snapshot, b.notice = b.withinGrid(b.Snapshot)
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
