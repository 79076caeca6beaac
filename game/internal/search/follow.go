package search

import (
	"cmp"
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
	population int64 // the least; 0 for growth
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
	mostCells = 50_000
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
		if spreads(code) {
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
	// The largest is the likeliest to fail.
	slices.SortStableFunc(parts, func(a, b life.Snapshot) int { return cmp.Compare(b.Count(), a.Count()) })
	parts = append(parts, calm)
	f.generation = now.Generation
	unknown, code := life.Snapshot{Rule: now.Rule}, ""
	for _, part := range parts {
		// A replicator's copies are many parts, and none is worth a long look.
		found, explained, err := w.explain(ctx, part, code == replicator)
		if err == nil && !explained && unknown.Empty() {
			code, err = w.replicatorOrNot(ctx, part)
		}
		if err != nil || !explained && code != replicator && !last {
			return f, false, err
		}
		if !explained {
			unknown.Shape = unknown.Union(part.Shape)
		}
		f.findings = append(f.findings, found...)
	}
	switch grows := slices.ContainsFunc(f.findings, func(f finding) bool { return f.population == 0 }); {
	case code == replicator:
	case !unknown.Empty():
		code, err = w.classify(ctx, unknown)
	case grows && !last:
		done, err = w.growsAsItsParts(ctx, now, parts)
		return f, done, err
	case grows:
		return f, true, nil
	}
	if code == "" || code == pathological && w.settles(ctx, unknown, 0) {
		c, err := w.census(ctx, now.Generation)
		if err != nil || c.Settled || !last {
			return settledFate(c), c.Settled, err
		}
	}
	place := cmp.Or(unknown.Bounds(), now.Bounds())
	f.findings = append(f.findings, finding{sort: sort{apgcode: cmp.Or(code, pathological)}, places: []plane.Rect{place}})
	return f, true, err
}

// explain returns what a part is when alone, if that is already periodic objects or linear growth.
func (w *worker) explain(ctx context.Context, part life.Snapshot, briefly bool) (found []finding, explained bool, err error) {
	const glance, counterSide = 256, 512
	census := func(limit int64) ([]finding, bool, error) {
		c, err := w.counter.TakeCensus(ctx, part, analysis.Options{MaxMemory: w.memory, MaxGenerations: limit})
		if !c.Settled || c.SettledAt > 0 {
			return nil, false, err
		}
		return findingsOf(c), true, err
	}
	if w.settles(ctx, part, glance) {
		return census(glance)
	}
	if briefly && max(part.Bounds().Width(), part.Bounds().Height()) <= counterSide {
		return nil, false, nil
	}
	g, err := w.growthOf(ctx, part)
	switch {
	case err != nil || g.period == 0 || g.gain < 0:
		return nil, false, err
	case g.gain == 0:
		return census(max(glance, 8*g.period))
	}
	return []finding{{sort: sort{g.apgcode, ""}, places: []plane.Rect{part.Bounds()}}}, true, nil
}

// settles reports whether it is quick to show that a part does, within a limit or by default.
func (w *worker) settles(ctx context.Context, part life.Snapshot, limit int64) bool {
	if w.ranged() {
		c, err := analysis.TakeCensus(ctx, part, analysis.Options{MaxMemory: w.memory, MaxGenerations: cmp.Or(limit, firstRound)})
		return c.Settled && err == nil
	}
	_, _, ok := w.counter.Count(ctx, w.Rule, slices.Collect(part.Cells()), analysis.Options{MaxMemory: w.memory, MaxGenerations: limit})
	return ok
}
