package analysis

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"lifescope/life"
	"lifescope/life/internal/uint128"
	"lifescope/life/plane"
)

// Census is what a pattern leaves behind. A pattern has settled once it consists
// only of periodic objects that will never affect one another.
type Census struct {
	Settled   bool
	SettledAt int64         // the first generation at which it has settled
	Searched  int64         // the generations that were run
	Final     life.Snapshot // the pattern when it settled, or else when the search ended; it keeps walls, but no other marks
	Objects   []Tally       // commonest first
	Growth    Growth        // of a pattern that has not settled
	TooLarge  bool          // the search ended with too many cells to count
	// Adrift says that the population is periodic on a twisted or shifted grid, and yet it was not seen to settle.
	// A spaceship that keeps crossing the edges has this effect, since the census cannot follow it there.
	Adrift bool

	fixed uint128.Count
}

// Population returns the cells of Final, less its walls and other fixtures.
func (c Census) Population() *big.Int { return new(big.Int).Sub(c.Final.Population(), c.fixed.Big()) }

// Tally is one sort of object and where it is found.
type Tally struct {
	Identity
	Shape  life.Shape   // its smallest phase, with the top-left corner at the origin
	Places []plane.Rect // one for each such object in the final pattern
}

// CountObjects returns how many objects there are, of all sorts.
func CountObjects(objects []Tally) (count int) {
	for _, tally := range objects {
		count += len(tally.Places)
	}
	return count
}

// TakeCensus runs s until it settles and counts its objects. Neighbours that do
// not interact count apart, and an object in several pieces counts once. The
// error is that of ctx or of the engine, or life.ErrMemoryLimit.
func TakeCensus(ctx context.Context, s life.Snapshot, o Options) (Census, error) {
	return new(Counter).TakeCensus(ctx, s, o)
}

// TakeCensus is the function of that name, but quicker for what the counter has seen before.
func (c *Counter) TakeCensus(ctx context.Context, s life.Snapshot, o Options) (Census, error) {
	c.counted = false
	memory := budgetOf(o.MaxMemory)
	sub, err := subjectOf(ctx, s, memory)
	if err != nil {
		return Census{}, err
	}
	census, ok := c.quickCensus(ctx, sub.Snapshot, o)
	if !ok {
		census, err = takeCensus(ctx, sub.Snapshot, o)
	}
	if err != nil {
		return census, err
	}
	return sub.restoreCensus(ctx, census, memory)
}

func censusLimits() allowance { return allowance{work: 1e10, least: 1024, most: 1 << 20} }

func takeCensus(ctx context.Context, s life.Snapshot, o Options) (Census, error) {
	limits := censusLimits()
	limit := o.limit(limits, s.Count())
	r, err := startRun(s, budgetOf(o.MaxMemory), life.WithProgress(func(generation int64) { o.report(generation-s.Generation&1, limit) }))
	if err != nil {
		return Census{}, err
	}
	sep := separator{world: worldOf(s), memory: r.memory}
	timed := r
	timed.deadline = o.deadline()
	unsettled := []life.Snapshot{r.start}
	for {
		now, err := r.snapshot(ctx)
		if err != nil {
			return Census{}, err
		}
		t, population := r.time(), now.Count()
		limit = min(o.limit(limits, population), r.lastTime())
		o.report(t, limit)
		left := r.memory.without(ctx, r.start.Shape, unsettled[len(unsettled)-1].Shape, now.Shape)
		if population <= maxAshPopulation {
			left = (left + 1) / 2 // the rest is for lists
		}
		timed.allow(left)

		trend, err := timed.watch(ctx, watchAt(t, population))
		if errors.Is(err, errOutOfTime) {
			limit = t
		} else if err != nil {
			return Census{}, err
		}
		a, settled, err := sep.separate(ctx, now.Shape, t, patience(trend, listLength(now.Shape)*sep.world.listCost(), t, limit))
		switch {
		case err != nil:
			return Census{}, err
		case settled:
			return a.census(ctx, r, unsettled, now)
		case t >= limit:
			c := Census{Searched: t, Final: r.renumbered(now), Growth: trend.ifRising(), TooLarge: population > maxAshPopulation}
			c.Adrift = sep.world.twisted && trend.Period > 0 && trend.Cells == 0
			return c, ctx.Err()
		}
		// The first stays in case the pattern settled long before that could be shown.
		unsettled = []life.Snapshot{r.start, now}
		// Rounds are left out whose longest watch would end before a collision that is foretold.
		t = nextRound(t, limit)
		for t < limit && sep.calmAt(t+2*max(watchAt(t, population), mostLevelPatience)) {
			t = nextRound(t, limit)
		}
		// Out of time, the next round judges whichever generation was reached.
		if err := timed.seek(ctx, t, now); err != nil && !errors.Is(err, errOutOfTime) {
			return Census{}, err
		}
	}
}

func nextRound(t, limit int64) int64 { return t + min(max(t/2, 64), limit-t) }

// watchAt returns for how many generations a round looks for a trend.
func watchAt(t, population int64) int64 {
	return allowance{work: 2e8, least: 16, most: min(max(t/8, 48), longestWatch)}.generations(population)
}

// census counts an ash that explains the snapshot now.
func (a ash) census(ctx context.Context, r run, earlier []life.Snapshot, now life.Snapshot) (Census, error) {
	final, err := a.earliest(ctx, r, earlier, now)
	if err != nil {
		return Census{}, err
	}
	c := Census{Settled: true, SettledAt: r.timeOf(final.Generation), Searched: r.timeOf(now.Generation), Final: r.renumbered(final)}
	c.Objects, err = a.tally(ctx, c.SettledAt, r.memory)
	return c, err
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

const mostLevelPatience = 256

// levelPatience is the patience for a periodic population, and 0 for any other.
// It allows for a glider's flight from a gun to its eater.
func levelPatience(trend Growth, population int64) int64 {
	if trend.Period == 0 || trend.Cells != 0 {
		return 0
	}
	return max(allowance{work: 5e4, least: 8, most: mostLevelPatience}.generations(population), 2*trend.Period)
}

// earliest finds by bisection the first generation that the ash explains. It is
// given a snapshot that it does explain, and earlier ones in order, from the start.
func (a ash) earliest(ctx context.Context, r run, earlier []life.Snapshot, settled life.Snapshot) (life.Snapshot, error) {
	explained := func(s life.Snapshot) bool { return a.explains(ctx, s.Shape, r.timeOf(s.Generation)) }
	for _, before := range slices.Backward(earlier) {
		if before.Generation == settled.Generation || explained(before) {
			settled = before
			continue
		}
		for settled.Generation-before.Generation > 1 {
			t := r.timeOf(before.Generation + (settled.Generation-before.Generation)/2)
			if before.Generation == r.start.Generation {
				t = 1 // Scattered cells die at once, and each return to the start would load them all again.
			}
			if err := r.seek(ctx, t, before); err != nil {
				return life.Snapshot{}, err
			}
			middle, err := r.snapshot(ctx)
			if err != nil {
				return life.Snapshot{}, err
			}
			if explained(middle) {
				settled = middle
			} else {
				before = middle
			}
		}
		break
	}
	return settled, ctx.Err()
}
