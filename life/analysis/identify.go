package analysis

import (
	"context"
	"errors"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// identifyAllowance is the default limit of Identify.
func identifyAllowance() allowance { return allowance{work: 2e8, least: 300, most: 50_000} }

// Identify runs s until it dies or repeats, in place or elsewhere. If it does
// neither within the limit, the Kind is Unknown. The error is that of ctx or of
// the engine.
func Identify(ctx context.Context, s life.Snapshot, o Options) (Identity, error) {
	r, err := startRun(s)
	if err != nil {
		return Identity{}, err
	}
	w := worldOf(s)
	id, populations, err := findRepeat(ctx, w, r, o)
	if err != nil {
		return Identity{}, err
	}
	id.Searched = int64(len(populations) - 1)
	if id.Period == 0 {
		id.MinPopulation, id.MaxPopulation = slices.Min(populations), slices.Max(populations)
		if id.Kind == Unknown {
			id.Growth = lateGrowth(populations)
		}
		return id, nil
	}
	cycle := populations[int64(len(populations))-id.Period:]
	id.MinPopulation, id.MaxPopulation = slices.Min(cycle), slices.Max(cycle)
	if id.MaxPopulation <= maxHeatWork/id.Period {
		p := newPortrait(w, w.symmetries(), id)
		for range id.Period + 1 {
			p.add(r.Snapshot().Shape, r.time())
			if err := r.tick(ctx); err != nil {
				return Identity{}, err
			}
		}
		id = p.finish()
	}
	if id.Start > 0 {
		id.Start, err = findStart(ctx, w, r, s, id.Period)
	}
	return id, err
}

func lateGrowth(populations []int64) Growth {
	return trendOf(populations[len(populations)/2:]).ifRising()
}

const (
	// maxIdentified bounds the limit, since the population of every generation is kept.
	maxIdentified = 100_000_000
	// steadyGrowthLimit is the default limit for a pattern that grows like a gun.
	steadyGrowthLimit = 4096
)

// findRepeat compares each generation with the first, and with a mark that moves
// up whenever the time doubles (Brent's method), so it holds only two patterns.
// The Start of a repeat that it returns may be later than the true one. It also
// returns the population of each generation.
func findRepeat(ctx context.Context, w world, r run, o Options) (Identity, []int64, error) {
	type mark struct {
		life.Shape
		t int64
	}
	r.deadline = o.deadline()
	first := mark{r.Snapshot().Shape, 0}
	marks := []mark{first}
	populations := []int64{first.Count()}
	for {
		t, population := r.time(), populations[len(populations)-1]
		if population == 0 {
			return Identity{Kind: Dies, Start: t}, populations, nil
		}
		for _, m := range marks {
			if period := t - m.t; period > 0 && period%w.stride == 0 && population == m.Count() {
				if shift, same := w.displacement(m.Shape, r.Snapshot().Shape); same {
					id := periodic(period, shift)
					id.Start = m.t
					return id, populations, nil
				}
			}
		}
		limit := min(o.limit(identifyAllowance(), population), maxIdentified)
		if o.report(t, limit); t >= limit {
			return Identity{}, populations, nil
		}
		if t > 0 && t&(t-1) == 0 {
			if o.MaxGenerations == 0 && t >= steadyGrowthLimit && lateGrowth(populations).Cells > 0 {
				return Identity{}, populations, nil
			}
			marks = []mark{first, {r.Snapshot().Shape, t}}
		}
		if err := r.tick(ctx); errors.Is(err, errOutOfTime) {
			return Identity{}, populations, nil
		} else if err != nil {
			return Identity{}, nil, err
		}
		populations = append(populations, r.Count())
	}
}

// findStart returns the first time at which s is as it will be a period later.
func findStart(ctx context.Context, w world, ahead run, s life.Snapshot, period int64) (int64, error) {
	behind, err := startRun(s)
	if err != nil {
		return 0, err
	}
	if err := ahead.seek(ctx, period, s); err != nil {
		return 0, err
	}
	for {
		if behind.Count() == ahead.Count() {
			if _, same := w.displacement(behind.Snapshot().Shape, ahead.Snapshot().Shape); same {
				return behind.time(), nil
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

// displacement reports whether b is a, moved in a way that the grid lets go on for ever.
func (w world) displacement(a, b life.Shape) (plane.Cell, bool) {
	if w.wraps {
		if a.Equal(b) {
			return plane.Cell{}, true
		}
		if a.Count() > maxUnwrapped {
			return plane.Cell{}, false
		}
		shift, same := w.unwrap(cellsOf(a)).offsetTo(w.unwrap(cellsOf(b)))
		return w.wrap(shift), same // a grid is centred on the origin, so this is the short way round
	}
	shift := b.Bounds().Min.Sub(a.Bounds().Min)
	if a.Bounds().Add(shift) != b.Bounds() || !w.allowsTravel(shift) {
		return plane.Cell{}, false
	}
	moved, err := a.Translate(shift)
	return shift, err == nil && moved.Equal(b)
}
