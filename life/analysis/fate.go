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
// If that is a rise, it looks for a source; if it is level, it takes a census.
func (d *Description) findFate(ctx context.Context, given life.Snapshot, sub subject, o Options) error {
	memory := budgetOf(o.MaxMemory)
	r, err := startRun(sub.Snapshot, memory/2)
	if err != nil || r.Count() > maxSourceCells {
		return err
	}
	tries := map[Growth]int{}
	for t := int64(firstLook); ; t *= 2 {
		limit := min(o.limit(fateAllowance(), r.Count()), maxIdentified)
		t = min(t, limit)
		if t <= r.time() || r.Count() > maxSourceCells {
			return nil
		}
		o.report(r.time(), limit)
		law, err := r.lawUntil(ctx, t)
		if err != nil {
			return err
		}
		now, err := r.snapshot(ctx)
		switch {
		case err != nil:
		case law.Cells > 0:
			d.Source, err = findSource(ctx, now, law, tries[law], memory/2)
			tries[law]++
		case law.Period > 0 && law.Cells == 0 && (t == limit || SettledWithin(ctx, now, int64(memory/2))):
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

// longestLaw bounds the generations whose populations are kept.
const longestLaw = 1 << 18

// lawUntil runs until time t, and returns the law of the populations in the later half of that time.
func (r run) lawUntil(ctx context.Context, t int64) (Growth, error) {
	if err := r.advance(ctx, max(t-min(t/2, longestLaw)-r.time(), 0)); err != nil {
		return Growth{}, err
	}
	populations := []int64{r.Count()}
	for r.time() < t {
		if err := r.tick(ctx); err != nil || r.Count() > maxSourceCells {
			return Growth{}, err
		}
		populations = append(populations, r.Count())
	}
	return lawOf(ctx, populations), nil
}

// lawOf returns the least period over which the gain in population is itself periodic, and the last such gain. Unlike
// trendOf it allows for a growing row of oscillators that beat in step. The period is 0 unless four are seen.
func lawOf(ctx context.Context, populations []int64) Growth {
	last := len(populations) - 1
	for lag := 1; 4*lag <= last && !stopped(ctx, lag); lag++ {
		t := last
		for t >= 2*lag && populations[t]-populations[t-lag] == populations[t-lag]-populations[t-2*lag] {
			t--
		}
		if t < 2*lag {
			return Growth{populations[last] - populations[last-lag], int64(lag)}
		}
	}
	return Growth{}
}
