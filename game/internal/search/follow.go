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
	label
	population int64 // the least; 0 for growth
	places     []plane.Rect
}

// unsettled is the finding for growth, or for what fits no class.
func unsettled(code string, place plane.Rect) finding {
	return finding{label: label{apgcode: code}, places: []plane.Rect{place}}
}

func findingsOf(c analysis.Census) []finding {
	return converted(c.Objects, func(t analysis.Tally) finding {
		return finding{label{codeOf(t.Identity), t.Name}, t.MinPopulation, t.Places}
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
		if spreads(code) && last {
			return fate{generation: now.Generation, exploded: true, findings: []finding{unsettled(code, now.Bounds())}}, nil
		}
		if spreads(code) {
			continue
		}
		f, done, err := w.account(ctx, now, last)
		if err != nil || done {
			// A part whose trial was cancelled looks like one that does not settle.
			return f, cmp.Or(err, ctx.Err())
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
		if err != nil {
			return f, false, err
		}
		if explained {
			f.findings = append(f.findings, found...)
			continue
		}
		if unknown.Empty() {
			code, err = w.replicatorOrNot(ctx, part)
		}
		if err != nil || code != replicator && !last {
			return f, false, err
		}
		unknown.Shape = unknown.Union(part.Shape)
	}
	grows := slices.ContainsFunc(f.findings, func(f finding) bool { return f.population == 0 })
	switch {
	case code == replicator:
	case !unknown.Empty():
		code, err = w.classify(ctx, unknown)
		if err != nil {
			return f, false, err
		}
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
	f.findings = append(f.findings, unsettled(cmp.Or(code, pathological), cmp.Or(unknown.Bounds(), now.Bounds())))
	return f, true, nil
}

// explain returns what a part is when alone, if that is already periodic objects or linear growth.
// Briefly, it does not look for growth in a part that is small enough for the counter.
func (w *worker) explain(ctx context.Context, part life.Snapshot, briefly bool) (found []finding, explained bool, err error) {
	const shortLimit, counterSide = 256, 512
	census := func(limit int64) ([]finding, bool, error) {
		c, err := w.counter.TakeCensus(ctx, part, analysis.Options{MaxMemory: w.memory, MaxGenerations: limit})
		if !c.Settled || c.SettledAt > 0 {
			return nil, false, err
		}
		return findingsOf(c), true, err
	}
	if w.settles(ctx, part, shortLimit) {
		return census(shortLimit)
	}
	if briefly && max(part.Bounds().Width(), part.Bounds().Height()) <= counterSide {
		return nil, false, nil
	}
	g, err := w.growthOf(ctx, part)
	switch {
	case err != nil || g.period == 0 || g.gain < 0:
		return nil, false, err
	case g.gain == 0:
		return census(max(shortLimit, 8*g.period))
	}
	growth := unsettled(g.apgcode, part.Bounds())
	growth.name = growthName(w.Rule, g.apgcode)
	return []finding{growth}, true, nil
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
