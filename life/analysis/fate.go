package analysis

import (
	"context"

	"lifescope/life"
)

// fateAllowance is the default limit of the search for a source or a lifespan.
func fateAllowance() allowance { return allowance{work: 5e8, least: 0, most: 1 << 17} }

const (
	// firstLook is the generation at which that search first judges the populations. It does again whenever the time doubles.
	firstLook = 128
	// mostTries is how often a rise that keeps to one law is searched for its source. Debris may settle a little after its population does.
	mostTries = 3
)

// findFate runs a pattern that does not repeat until its population follows a law.
// If that is a rise, it looks for a source; if it has settled, it takes a census.
func (d *Description) findFate(ctx context.Context, given life.Snapshot, sub subject, o Options) error {
	memory := budgetOf(o.MaxMemory)
	r, err := startRun(sub.Snapshot, memory/2)
	if err != nil || r.Count() > maxSourceCells {
		return err
	}
	tries := map[Growth]int{}
	populations := newRecord(memory)
	for t := int64(firstLook); ; t *= 2 {
		limit := min(o.limit(fateAllowance(), r.Count()), maxIdentified)
		t = min(t, limit)
		if t <= r.time() {
			return nil
		}
		o.report(r.time(), limit)
		if err := r.recordUntil(ctx, t, populations); err != nil || r.time() < t {
			return err
		}
		law := lawOf(ctx, populations.counts)
		now, err := r.snapshot(ctx)
		switch {
		case err != nil:
		case law.Cells > 0:
			d.Source, err = findSource(ctx, now, law, tries[law], memory/2)
			tries[law]++
		case t == limit && law.Period > 0 && law.Cells == 0, SettledWithin(ctx, now, int64(memory/2)):
			// The quick test misses long periods, and a census is too slow to try at every look.
			err = d.findLifespan(ctx, given, Options{MaxGenerations: max(t, min(2*t, limit)), MaxMemory: int64(memory / 2)})
		}
		if d.Source != nil && d.Growth == (Growth{}) {
			d.Growth = law
		}
		if err != nil || d.Source != nil || d.Remains != nil || tries[law] >= mostTries && t >= steadyGrowthLimit {
			return err
		}
	}
}

func (d *Description) findLifespan(ctx context.Context, s life.Snapshot, o Options) error {
	c, err := TakeCensus(ctx, s, o)
	if err == nil && c.Settled {
		d.Lifespan, d.Remains = c.SettledAt, &c
	}
	return err
}

// recordUntil runs until time t, and keeps the populations. It stops early once they are too large to study.
func (r run) recordUntil(ctx context.Context, t int64, populations *record) error {
	for r.time() < t && r.Count() <= maxSourceCells {
		if err := r.tick(ctx); err != nil {
			return err
		}
		populations.add(r.Count())
	}
	return nil
}

// lawOf returns the least period over which the gain in population is itself periodic, and the last such gain. Unlike trendOf it allows
// for a growing row of oscillators that beat in step. The period is 0 unless it holds three times over, and for the later half of the list.
func lawOf(ctx context.Context, populations []int64) Growth {
	last := len(populations) - 1
	for lag := 1; 3*lag <= last && !stopped(ctx, lag); lag++ {
		t, first := last, min(last/2, last-3*lag)+2*lag
		for t >= first && populations[t]-populations[t-lag] == populations[t-lag]-populations[t-2*lag] {
			t--
		}
		if t < first {
			return Growth{populations[last] - populations[last-lag], int64(lag)}
		}
	}
	return Growth{}
}
