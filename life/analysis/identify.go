package analysis

import (
	"context"
	"errors"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/uint128"
	"lifescope/life/plane"
)

// identifyAllowance is the default limit of Identify.
func identifyAllowance() allowance { return allowance{work: 2e8, least: 300, most: 50_000} }

// Identify runs s until it dies or repeats, in place or elsewhere. If it does
// neither within the limit, the Kind is Unknown. The error is that of ctx or of
// the engine, or life.ErrMemoryLimit.
func Identify(ctx context.Context, s life.Snapshot, o Options) (Identity, error) {
	sub, err := subjectOf(ctx, s, budgetOf(o.MaxMemory))
	if err != nil {
		return Identity{}, err
	}
	id, err := identify(ctx, sub.Snapshot, o)
	if err != nil {
		return Identity{}, err
	}
	id = sub.restoreIdentity(id)
	if id.Period == 0 || id.MaxPopulation > 0 {
		return id, nil
	}
	// Only fixtures are left. As with any death, the populations are those of the whole search.
	if id.Start > sub.elapsed {
		lived, err := identify(ctx, sub.Snapshot, Options{MaxGenerations: id.Start - sub.elapsed, MaxMemory: o.MaxMemory})
		if err != nil {
			return Identity{}, err
		}
		lived = sub.restoreIdentity(lived)
		id.MaxPopulation, id.exact = lived.MaxPopulation, lived.exact
	}
	return Identity{Kind: Dies, Start: id.Start, Searched: id.Searched, MaxPopulation: id.MaxPopulation, exact: id.exact}, nil
}

func identify(ctx context.Context, s life.Snapshot, o Options) (Identity, error) {
	r, err := startRun(s, budgetOf(o.MaxMemory))
	if err != nil {
		return Identity{}, err
	}
	w := worldOf(s)
	id, err := findRepeat(ctx, w, r, o)
	if err != nil || id.Period == 0 {
		return id, err
	}
	if id.MaxPopulation <= maxHeatWork/id.Period {
		r.allow(r.memory.without(ctx, s.Shape))
		id, err = portray(ctx, w, r, id)
	}
	if err == nil && id.Start > 0 {
		id.Start, err = findStart(ctx, w, r, id.Period)
	}
	return id, err
}

const (
	// maxIdentified bounds the limit, since every generation is looked at.
	maxIdentified = 100_000_000
	// steadyGrowthLimit is the default limit for a pattern that grows like a gun.
	steadyGrowthLimit = 4096
	// scatteredLeaves is where a pattern becomes huge by its spread: comparing a generation costs its leaves, not its cells.
	scatteredLeaves = 1 << 17
)

// checkpoint is a generation with which later ones are compared.
type checkpoint struct {
	shape      life.Shape
	t          int64
	population uint128.Count
	since      populationRange
}

// findRepeat compares each generation with the first, and with a checkpoint that moves
// up whenever the time doubles (Brent's method), so it holds only two patterns.
// The Start of a repeat that it returns may be later than the true one.
func findRepeat(ctx context.Context, w world, r run, o Options) (Identity, error) {
	r.deadline = o.deadline()
	r.scattered = quad.Tree(r.start.Shape).LeafCount() > scatteredLeaves
	var unrepeated int64
	if r.scattered {
		unrepeated = unrepeatedUntil(ctx, r.start, r.memory)
	}
	var checkpoints []checkpoint
	record := newRecord(r.memory)
	ended := func(id Identity, from checkpoint) (Identity, error) {
		id.Searched = r.time()
		id.setPopulations(from.since)
		if id.Kind == Unknown {
			id.Growth = record.lateGrowth()
		}
		return id, nil
	}
	for {
		t, now := r.time(), r.population()
		record.add(now.Saturated())
		for i := range checkpoints {
			checkpoints[i].since.add(now)
		}
		if t == 0 || t >= unrepeated && t&(t-1) == 0 {
			s, err := r.snapshot(ctx)
			if err != nil {
				return Identity{}, err
			}
			checkpoints = append(checkpoints, checkpoint{s.Shape, t, now, populationRange{now, now}})
		}
		if now.Saturated() == 0 {
			return ended(Identity{Kind: Dies, Start: t}, checkpoints[0])
		}
		for _, earlier := range checkpoints {
			period := t - earlier.t
			if period == 0 || t < unrepeated || period%w.stride != 0 || now != earlier.population {
				continue
			}
			shift, same, err := w.displacement(ctx, earlier.shape, r)
			if err != nil {
				return Identity{}, err
			}
			if same {
				id := periodic(period, shift)
				id.Start = earlier.t
				return ended(id, earlier)
			}
		}
		limit := min(o.limit(identifyAllowance(), now.Saturated()), maxIdentified)
		o.report(t, limit)
		if t >= limit {
			return ended(Identity{}, checkpoints[0])
		}
		if latest := checkpoints[len(checkpoints)-1]; latest.t == t {
			if o.MaxGenerations == 0 && t >= steadyGrowthLimit && record.lateGrowth().Cells > 0 {
				return ended(Identity{}, checkpoints[0])
			}
			if t > 0 {
				checkpoints = []checkpoint{checkpoints[0], latest}
			}
			r.allow(r.memory.without(ctx, checkpoints[0].shape, latest.shape))
		}
		if err := r.tick(ctx); errors.Is(err, errOutOfTime) {
			return ended(Identity{}, checkpoints[0])
		} else if err != nil {
			return Identity{}, err
		}
	}
}

// portray takes a run that repeats through one more period, to complete its Identity.
func portray(ctx context.Context, w world, r run, id Identity) (Identity, error) {
	p := newPortrait(w, w.symmetries(), id, r.memory)
	for phase := int64(0); ; phase++ {
		s, err := r.snapshot(ctx)
		if err != nil {
			return Identity{}, err
		}
		if err := p.add(ctx, s.Shape, r.time()); err != nil {
			return Identity{}, err
		}
		if phase == id.Period || id.Kind == StillLife && p.isPlain() {
			return p.finish(ctx), ctx.Err()
		}
		if err := r.tick(ctx); err != nil {
			return Identity{}, err
		}
	}
}

// findStart returns the first time at which the pattern is as it will be a period later.
func findStart(ctx context.Context, w world, ahead run, period int64) (int64, error) {
	behind, err := startRun(ahead.renumbered(ahead.start), ahead.memory)
	if err != nil {
		return 0, err
	}
	each := int64(ahead.memory.without(ctx, ahead.start.Shape)+1) / 2
	behind.SetMaxMemory(each)
	ahead.SetMaxMemory(each)
	if err := ahead.seek(ctx, period, ahead.start); err != nil {
		return 0, err
	}
	for {
		if behind.population() == ahead.population() {
			s, err := behind.snapshot(ctx)
			if err != nil {
				return 0, err
			}
			if _, same, err := w.displacement(ctx, s.Shape, ahead); same || err != nil {
				return behind.time(), err
			}
		}
		for _, r := range []run{behind, ahead} {
			if err := r.tick(ctx); err != nil {
				return 0, err
			}
		}
	}
}

// maxUnwrapped is the largest population that is tried as a ship on a torus.
const maxUnwrapped = 10_000

// displacement reports whether the run's present is a, moved in a way that the grid lets go on for ever.
func (w world) displacement(ctx context.Context, a life.Shape, r run) (shift plane.Cell, same bool, err error) {
	b, err := r.snapshot(ctx)
	if err != nil {
		return plane.Cell{}, false, err
	}
	if w.wraps {
		same, err = a.EqualContext(ctx, b.Shape, int64(r.memory/2))
		if same || err != nil || a.Count() > maxUnwrapped {
			return plane.Cell{}, same, r.explain(err)
		}
		shift, same = w.unwrap(ctx, cellsOf(ctx, a)).offsetTo(w.unwrap(ctx, cellsOf(ctx, b.Shape)))
		return w.wrap(shift), same && w.keepsFacing(shift), ctx.Err() // a grid is centred on the origin, so this is the short way round
	}
	shift = b.Bounds().Min.Sub(a.Bounds().Min)
	if a.Bounds().Add(shift) != b.Bounds() || !w.allowsTravel(shift) {
		return plane.Cell{}, false, nil
	}
	moved, err := a.TranslateContext(ctx, shift, int64(r.memory/2))
	if errors.Is(err, life.ErrOutOfRange) {
		return plane.Cell{}, false, nil
	}
	if err == nil {
		same, err = moved.EqualContext(ctx, b.Shape, int64(r.memory/2))
	}
	return shift, same, r.explain(err)
}
