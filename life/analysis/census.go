package analysis

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// Census is what a pattern leaves behind. A pattern has settled once it consists
// only of periodic objects that will never affect one another.
type Census struct {
	Settled   bool
	SettledAt int64         // the first generation at which it has settled
	Searched  int64         // the generations that were run
	Final     life.Snapshot // the pattern when it settled, or else when the search ended
	Objects   []Tally       // commonest first
	Growth    Growth        // of a pattern that has not settled
	TooLarge  bool          // the search ended with too many cells to count
}

// Tally is one sort of object and where it is found.
type Tally struct {
	Identity
	Shape  life.Shape   // its smallest phase, with the top-left corner at the origin
	Places []plane.Rect // one for each such object in the final pattern
}

// TakeCensus runs s until it settles and counts its objects. Neighbours that do
// not interact count apart, and an object in several pieces counts once. The
// error is that of ctx or of the engine.
func TakeCensus(ctx context.Context, s life.Snapshot, o Options) (Census, error) {
	limits := allowance{work: 1e10, least: 1024, most: 1 << 20}
	limit := o.limit(limits, s.Count())
	r, err := startRun(s, life.WithProgress(func(generation int64) { o.report(generation-s.Generation, limit) }))
	if err != nil {
		return Census{}, err
	}
	w := worldOf(s)
	hurried := r
	hurried.deadline = o.deadline()
	var unsettled []life.Snapshot
	for {
		now, t := r.Snapshot(), r.time()
		limit = o.limit(limits, now.Count())
		o.report(t, limit)
		watch := allowance{work: 2e8, least: 16, most: min(max(t/8, 48), longestWatch)}
		trend, err := hurried.watch(ctx, watch.generations(now.Count()))
		if errors.Is(err, errOutOfTime) {
			limit = t
		} else if err != nil {
			return Census{}, err
		}
		if a, ok := separate(ctx, w, now.Shape, t, patience(trend, now.Count(), t, limit)); ok {
			final, err := a.earliest(ctx, r, unsettled, now)
			if err != nil {
				return Census{}, err
			}
			c := Census{Settled: true, SettledAt: final.Generation - s.Generation, Searched: t, Final: final}
			c.Objects, err = a.tally(c.SettledAt)
			return c, err
		}
		if t >= limit {
			return Census{Searched: t, Final: now, Growth: trend.ifRising(), TooLarge: now.Count() > maxAshPopulation}, ctx.Err()
		}
		// The first stays in case the pattern settled long before that could be shown.
		unsettled = append(unsettled[:min(len(unsettled), 1)], now)
		// Out of time, the next round judges whichever generation was reached.
		if err := hurried.seek(ctx, t+min(max(t/2, 64), limit-t), now); err != nil && !errors.Is(err, errOutOfTime) {
			return Census{}, err
		}
	}
}

// patience decides for how many generations to try separating a pattern, which
// is slow beside running it. Ash nearly always shows a periodic population; the
// rare kind whose joint period is too long to see is tried first and last.
func patience(trend Growth, population, t, limit int64) int64 {
	switch {
	case t >= limit && trend.Cells == 0:
		return max(allowance{work: 5e6, most: t}.generations(population), levelPatience(trend, population))
	case t == 0:
		return max(allowance{work: 1e5, most: 64}.generations(population), levelPatience(trend, population))
	}
	return levelPatience(trend, population)
}

// levelPatience is the patience for a periodic population, and 0 for any other.
// It allows for a glider's flight from a gun to its eater.
func levelPatience(trend Growth, population int64) int64 {
	if trend.Period == 0 || trend.Cells != 0 {
		return 0
	}
	return max(allowance{work: 5e4, least: 8, most: 256}.generations(population), 2*trend.Period)
}

// earliest finds by bisection the first generation that the ash explains. It is
// given a snapshot that it does explain, and earlier ones in order, from the start.
func (a ash) earliest(ctx context.Context, r run, earlier []life.Snapshot, settled life.Snapshot) (life.Snapshot, error) {
	explained := func(s life.Snapshot) bool {
		t := s.Generation - r.origin
		return s.Count() == a.population(t) && a.explains(ctx, cellsOf(s.Shape), t)
	}
	for _, before := range slices.Backward(earlier) {
		if explained(before) {
			settled = before
			continue
		}
		for settled.Generation-before.Generation > 1 {
			if err := r.seek(ctx, before.Generation+(settled.Generation-before.Generation)/2-r.origin, before); err != nil {
				return life.Snapshot{}, err
			}
			if middle := r.Snapshot(); explained(middle) {
				settled = middle
			} else {
				before = middle
			}
		}
		break
	}
	return settled, ctx.Err()
}

func (a ash) population(t int64) int64 {
	total := 0
	for _, b := range a.bodies {
		phase, _ := b.locate(t)
		total += len(b.phases[phase])
	}
	return int64(total)
}

// tally sorts the bodies by what they are, with their places at time t.
func (a ash) tally(t int64) ([]Tally, error) {
	var tallies []Tally
	symmetries := a.world.symmetries()
	byOrbit, byApgcode := map[*orbit]int{}, map[string]int{}
	for _, b := range a.bodies {
		row, known := byOrbit[b.orbit]
		if !known {
			id, err := b.identify(a.world, symmetries)
			if err != nil {
				return nil, err
			}
			if row, known = byApgcode[id.Apgcode]; !known || id.Apgcode == "" {
				smallest := slices.MinFunc(b.phases, func(a, b cells) int { return len(a) - len(b) })
				shape, err := life.ShapeOf(smallest.moved(scaled(smallest.bounds().Min, -1))...)
				if err != nil {
					return nil, err
				}
				row, tallies = len(tallies), append(tallies, Tally{Identity: id, Shape: shape})
			}
			byOrbit[b.orbit], byApgcode[id.Apgcode] = row, row
		}
		box := b.box(t)
		tallies[row].Places = append(tallies[row].Places, box.Add(a.world.wrap(box.Min).Sub(box.Min)))
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int {
		return cmp.Or(len(b.Places)-len(a.Places), cmp.Compare(a.MinPopulation, b.MinPopulation), cmp.Compare(a.Apgcode, b.Apgcode))
	})
	return tallies, nil
}

// maxQuickPopulation is the most cells that Settled looks at.
const maxQuickPopulation = 1 << 20

// Settled reports whether s has already settled or died. It is never true
// wrongly, but it is meant to be asked often, so it gives up early on long
// periods and very large patterns.
func Settled(ctx context.Context, s life.Snapshot) bool {
	if s.Empty() || s.Count() > maxQuickPopulation {
		return s.Empty()
	}
	r, err := startRun(s, life.WithThreads(1))
	if err != nil {
		return false
	}
	trend, err := r.watch(ctx, allowance{work: 2e5, least: 192, most: 1024}.generations(s.Count()))
	if err != nil {
		return false
	}
	_, settled := separate(ctx, worldOf(s), s.Shape, 0, levelPatience(trend, s.Count()))
	return settled
}
