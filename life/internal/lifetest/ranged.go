package lifetest

import (
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func (s States) rangedAfter(r rule.Rule, generation, generations int64) States {
	for g := range generations {
		s = s.rangedStep(r, generation+g)
	}
	return s
}

// rangedStep is one generation of a Ranged rule. Each cell adds its weight to the sum of every cell that sees it.
func (s States) rangedStep(r rule.Rule, generation int64) States {
	region, area := r.Region(), r.Area()
	var corner plane.Cell
	if r.Bounded() {
		corner = area.Min
	}
	upsideDown := func(c plane.Cell) bool { return region.Triangular() && (c.X-corner.X+c.Y-corner.Y)&1 != 0 }
	sums := map[plane.Cell]int{}
	offsets := append(r.Neighbours(), plane.Cell{})
	for cell, state := range s {
		sums[cell] += 0
		if region.StateWeight(state) == 0 {
			continue
		}
		for _, offset := range offsets {
			weight := region.Weight(offset) * region.StateWeight(state)
			if viewer, ok := r.Fold(cell.Sub(offset)); ok && !upsideDown(viewer) {
				sums[viewer] += weight
			}
			if viewer, ok := r.Fold(cell.Sub(plane.Cell{X: offset.X, Y: -offset.Y})); ok && upsideDown(viewer) {
				sums[viewer] += weight
			}
		}
	}
	birth, survival := r.SumsAt(generation)
	next := States{}
	for cell, sum := range sums {
		switch state := s[cell]; {
		case state == 0 && birth.Has(sum), state == rule.Alive && survival.Has(sum):
			next[cell] = rule.Alive
		case state != 0 && int(state)+1 < r.States():
			next[cell] = state + 1
		}
	}
	return next
}
