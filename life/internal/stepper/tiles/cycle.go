package tiles

import (
	"math"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
)

const (
	// shortestWatch is the least number of generations for which a cycle is worth looking for.
	shortestWatch = 1024
	// visitsPerMark is how many visits of each tile come before the first mark, which keeps the cost of marks negligible.
	visitsPerMark = 512
)

// cycle notices when a pattern is back where it was, by Brent's method: each step is
// compared with one marked generation, which moves up whenever the work has doubled.
// Only a few tiles are compared, until they agree; one that then differs joins them.
type cycle struct {
	reached int64 // the generation after the last step
	period  int64 // a multiple of the true one, once it is found

	visits, nextMark int64
	marked           bool
	mark             quad.Tree
	generation       int64 // of the mark
	witnesses        []witness
}

// witness is a tile as it was at the mark.
type witness struct {
	at     plane.Cell
	planes []kernel.Tile
}

// resume forgets everything if the caller has renumbered the generations.
func (c *cycle) resume(generation int64) {
	if generation != c.reached {
		*c = cycle{}
	}
}

// skip returns how many of the remaining generations are known to change nothing.
func (c *cycle) skip(remaining int64) int64 {
	if c.period == 0 {
		return 0
	}
	return remaining - remaining%c.period
}

// watch looks at the tiles after a step. If it cannot have a tree, it waits for the next chance.
func (c *cycle) watch(m *Map, generation int64, limits stepper.Limits) {
	c.visits += int64(m.Active())
	due := c.visits >= max(c.nextMark, visitsPerMark*int64(m.Len()))
	alike := c.marked && (!m.alternates || (generation-c.generation)%2 == 0) && c.witnessesAgree(m)
	if c.period > 0 || !due && !alike {
		return
	}
	present, err := m.Tree(limits)
	switch {
	case err != nil:
	case alike && present.Equal(c.mark, nil):
		*c = cycle{period: generation - c.generation}
	case due:
		*c = cycle{visits: c.visits, nextMark: 2 * min(c.visits, math.MaxInt64/2), marked: true, mark: present, generation: generation}
	default:
		c.witnesses = append(c.witnesses, witnessOf(c.mark, differingCell(c.mark, present), m.planes))
	}
}

func (c *cycle) witnessesAgree(m *Map) bool {
	for _, w := range c.witnesses {
		phases := m.phases(m.index[w.at])
		for k := range w.planes {
			if *kernel.TilePlane(phases, k, m.phase) != w.planes[k] {
				return false
			}
		}
	}
	return true
}

// differingCell prefers one that was alive at the mark, as an empty tile would agree nearly always.
func differingCell(mark, present quad.Tree) plane.Cell {
	difference, _ := mark.Unlike(present, nil)
	if difference.Root() == nil {
		difference, _ = present.Unlike(mark, nil)
	}
	for c := range difference.Cells() {
		return c
	}
	return plane.Cell{}
}

func witnessOf(mark quad.Tree, cell plane.Cell, planes int) witness {
	w := witness{tileAt(cell), make([]kernel.Tile, planes)}
	area := tileRect(w.at)
	inside, _ := mark.Crop(area, nil)
	for word := range inside.Words() {
		for k, leaf := range inside.PlanesAt(plane.Cell{X: word.X, Y: word.Y}) {
			w.planes[k][word.Y-area.Min.Y] |= alignToTile(leaf[word.Y&(quad.LeafSide-1)], word.X-area.Min.X)
		}
	}
	return w
}
