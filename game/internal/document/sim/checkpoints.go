package sim

import (
	"math"
	"slices"
	"sort"

	"lifescope/life"
)

// More checkpoints than these would give the garbage collector work without making rewinding noticeably quicker.
const maxCheckpoints = 256

// checkpoint is a snapshot that saves recomputing its era from the start.
type checkpoint struct {
	era *era
	life.Snapshot
	bytes int64 // as though it shared nothing, which errs on the safe side
}

// checkpoints is a cache: losing any of it costs only time.
type checkpoints struct {
	kept   []checkpoint // by generation
	budget int64
}

// upTo returns how many checkpoints lie at or before a generation.
func (c *checkpoints) upTo(generation int64) int {
	return sort.Search(len(c.kept), func(i int) bool { return c.kept[i].Generation > generation })
}

// latest returns the last known snapshot of an era at or before a generation.
func (c *checkpoints) latest(era *era, generation int64) life.Snapshot {
	for _, point := range slices.Backward(c.kept[:c.upTo(generation)]) {
		if point.era == era {
			return point.Snapshot
		}
	}
	return era.start
}

func (c *checkpoints) add(point checkpoint) {
	if c.latest(point.era, point.Generation).Generation != point.Generation {
		c.kept = slices.Insert(c.kept, c.upTo(point.Generation), point)
	}
}

// thin drops the least useful checkpoints until the rest fit the budget.
func (c *checkpoints) thin(h history, playhead int64) {
	for len(c.kept) > maxCheckpoints || c.bytes() > c.budget {
		i := c.leastUseful(h, playhead)
		c.kept = slices.Delete(c.kept, i, i+1)
	}
}

func (c *checkpoints) bytes() int64 {
	var sum int64
	for _, point := range c.kept {
		sum += point.bytes
	}
	return sum
}

// leastUseful picks a checkpoint of an abandoned future if there is one. Otherwise
// it picks the one that leaves the smallest gap for its distance from the
// playhead, so that the gaps come to grow in proportion to age.
func (c *checkpoints) leastUseful(h history, playhead int64) int {
	least, leastWorth := 0, math.Inf(1)
	for i, point := range c.kept {
		if h.eraAt(point.Generation) != point.era {
			return i
		}
		before, after := point.era.start.Generation, max(h.end, point.Generation)
		if i > 0 {
			before = max(before, c.kept[i-1].Generation)
		}
		if i+1 < len(c.kept) {
			after = c.kept[i+1].Generation
		}
		distance := math.Abs(float64(playhead - point.Generation))
		if worth := float64(after-before) / (distance + 1); worth < leastWorth {
			least, leastWorth = i, worth
		}
	}
	return least
}
