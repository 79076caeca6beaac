package search

import (
	"context"

	"lifescope/life/analysis"
	"lifescope/life/rule"
)

// mostRange is the side of a soup.
const mostRange = 16

func (w *worker) ranged() bool { return w.Rule.Family() == rule.Ranged }

// countRanged stands in for the counter, which has no Ranged rules. It separates the soup only once that has
// settled, which is much quicker than a census from the start. It leaves errors to be met again by follow.
func (w *worker) countRanged(ctx context.Context) (objects []*analysis.Identity, by int64, ok bool) {
	start, err := w.start()
	if err != nil {
		return nil, 0, false
	}
	whole, err := w.startRun(start)
	if err != nil {
		return nil, 0, false
	}
	for by := int64(32); by < firstRound; by *= 2 {
		if whole.advanceTo(ctx, by) != nil || whole.spent() {
			break
		}
		now := whole.Snapshot()
		if spreads(whole.growthCode()) || !analysis.SettledWithin(ctx, now, w.memory) {
			continue
		}
		c, err := analysis.TakeCensus(ctx, now, analysis.Options{MaxMemory: w.memory, MaxGenerations: firstRound})
		for _, tally := range c.Objects {
			for range tally.Places {
				objects = append(objects, &tally.Identity)
			}
		}
		return objects, by, c.Settled && err == nil
	}
	return nil, 0, false
}
