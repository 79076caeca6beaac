package search

import (
	"context"
	"slices"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

// The few soups that the counter gives up are followed on the general engine. Every limit
// here is in cells and generations, never in time, so that a tally is the same everywhere.

// fate is what a soup holds at the generation when it is counted.
type fate struct {
	generation int64
	settled    bool
	exploded   bool
	findings   []finding
}

type finding struct {
	sort
	population int64
	places     []plane.Rect
}

func findingsOf(c analysis.Census) []finding {
	return converted(c.Objects, func(t analysis.Tally) finding {
		return finding{sort{codeOf(t.Identity), t.Name}, t.MinPopulation, t.Places}
	})
}

func settledFate(c analysis.Census) fate {
	return fate{generation: c.SettledAt, settled: true, findings: findingsOf(c)}
}

const (
	firstRound, lastRound = 1 << 12, 1 << 16
	// A soup is given up once it has mostCells, or once its populations add up to mostWork.
	mostCells = 100_000
	mostWork  = 1e9
)

// follow runs the soup in hand, and tries to account for all of it after twice as long each time.
func (w *worker) follow(ctx context.Context) (fate, error) {
	start, err := w.start()
	if err != nil {
		return fate{}, err
	}
	whole, err := w.startRun(start)
	if err != nil {
		return fate{}, err
	}
	for round := int64(firstRound); ; round *= 2 {
		if err := whole.advanceTo(ctx, round); err != nil {
			return fate{}, err
		}
		now, err := whole.SnapshotContext(ctx)
		if err != nil {
			return fate{}, err
		}
		last := round == lastRound || whole.spent()
		code := whole.growthCode()
		if code == explosive || code == quadratic {
			if !last {
				continue
			}
			return fate{generation: now.Generation, exploded: true, findings: []finding{{sort: sort{apgcode: code}, places: []plane.Rect{now.Bounds()}}}}, nil
		}
		f, done, err := w.account(ctx, now, last)
		if err != nil || done {
			return f, err
		}
	}
}

// account explains each restless part of a soup by running it alone, and reports whether that explains the whole. The last time, it must do.
func (w *worker) account(ctx context.Context, now life.Snapshot, last bool) (f fate, done bool, err error) {
	parts, calm, err := w.restlessParts(ctx, now)
	if err != nil {
		return f, false, err
	}
	f.generation = now.Generation
	grows := false
	var unknown []life.Snapshot
	// The largest is the likeliest to fail.
	slices.SortStableFunc(parts, func(a, b life.Snapshot) int { return int(b.Count() - a.Count()) })
	parts = append(parts, calm)
	for _, part := range parts {
		found, g, err := w.explain(ctx, part)
		switch {
		case err != nil:
			return f, false, err
		case found == nil && !last:
			return f, false, nil
		case found == nil:
			unknown = append(unknown, part)
		case g.gain > 0:
			grows = true
		}
		f.findings = append(f.findings, found...)
	}
	if !grows && len(unknown) == 0 {
		c, err := w.census(ctx, now.Generation)
		if err != nil || c.Settled {
			return settledFate(c), true, err
		}
		f.findings = append(f.findings, finding{sort: sort{apgcode: pathological}, places: []plane.Rect{now.Bounds()}})
		return f, last, nil
	}
	if !last {
		done, err = w.growsAsItsParts(ctx, now, parts)
		return f, done, err
	}
	found, err := w.classify(ctx, unknown)
	f.findings = append(f.findings, found...)
	return f, true, err
}

// explain returns what a part is when alone, if that is already periodic objects or linear growth, and otherwise nil.
func (w *worker) explain(ctx context.Context, part life.Snapshot) ([]finding, growth, error) {
	const glance = 256
	census := func(limit int64) ([]finding, error) {
		c, err := w.counter.TakeCensus(ctx, part, analysis.Options{MaxMemory: w.memory, MaxGenerations: limit})
		if !c.Settled || c.SettledAt > 0 {
			return nil, err
		}
		return findingsOf(c), err
	}
	if _, _, quick := w.counter.Count(ctx, w.Rule, slices.Collect(part.Cells()), analysis.Options{MaxMemory: w.memory, MaxGenerations: glance}); quick {
		found, err := census(glance)
		return found, growth{}, err
	}
	g, err := w.growthOf(ctx, part)
	switch {
	case err != nil || g.period == 0 || g.gain < 0:
		return nil, growth{}, err
	case g.gain == 0:
		found, err := census(max(glance, 8*g.period))
		return found, growth{}, err
	}
	return []finding{{sort: sort{g.apgcode, ""}, places: []plane.Rect{part.Bounds()}}}, g, nil
}

// classify gives a code to each part that is neither periodic nor linear, by how it grows when alone.
func (w *worker) classify(ctx context.Context, parts []life.Snapshot) (findings []finding, err error) {
	const generations = 12_000
	for _, part := range parts {
		r, err := w.startRun(part)
		if err == nil {
			err = r.advanceTo(ctx, generations)
		}
		if err != nil {
			return nil, err
		}
		findings = append(findings, finding{sort: sort{apgcode: r.growthCode()}, places: []plane.Rect{part.Bounds()}})
	}
	return findings, nil
}
