package analysis

import (
	"context"
	"slices"

	"lifescope/life"
)

// ash is a settled pattern as a list of periodic bodies that never disturb one
// another. It tells where every cell is at any time, earlier or later.
type ash struct {
	world  world
	bodies []body
}

const (
	maxAshPopulation = 4 << 20 // beyond this, lists of cells take too much memory
	shortestWatch    = 4       // the period of the commonest ships
	longestWatch     = 1 << 14
	periodsPerWatch  = 4 // how far past the watch a group is followed on its own
)

// separate reports whether the pattern at time t is ash. It watches the cells
// for twice as long each time, up to patience generations, until it can divide
// them into bodies and prove the division right.
func separate(ctx context.Context, w world, s life.Shape, t, patience int64) (ash, bool) {
	if patience == 0 || s.Count() > maxAshPopulation {
		return ash{}, false
	}
	start := cellsOf(s)
	g, tr := newGrouping(w, start, t), newTracer(w)
	for watch := int64(shortestWatch); watch < 2*min(patience, longestWatch); watch *= 2 {
		for g.t < t+watch {
			if g.step(); ctx.Err() != nil || outgrown(len(start), len(g.live)) {
				return ash{}, false
			}
		}
		maxPeriod := periodsPerWatch * watch
		a, periodic := guessAsh(ctx, g, tr, maxPeriod)
		if periodic && a.explains(ctx, start, t) && a.companionsAgree(ctx, t, maxPeriod) {
			return a, true
		}
	}
	return ash{}, false
}

// guessAsh takes each group for a body, if all of them repeat.
func guessAsh(ctx context.Context, g *grouping, tr *tracer, maxPeriod int64) (ash, bool) {
	a := ash{world: g.world}
	for _, group := range g.groups() {
		b, ok := tr.body(ctx, group, g.t, maxPeriod)
		if !ok || !a.world.allowsTravel(b.shift) || ctx.Err() != nil {
			return ash{}, false
		}
		a.bodies = append(a.bodies, b)
	}
	return a, true
}

// explains reports whether the bodies make up exactly these cells at time t,
// and no ship runs into anything afterwards.
func (a ash) explains(ctx context.Context, live cells, t int64) bool {
	return slices.Equal(cellsAt(a.world, t, a.bodies...), live) && !a.mayCollide(ctx, t)
}

// companionsAgree reports whether bodies that stay side by side leave each
// other alone, by running the whole through every combination of their phases.
func (a ash) companionsAgree(ctx context.Context, t, maxPeriod int64) bool {
	duration := a.companionPeriod(ctx, t, maxPeriod)
	if duration > maxPeriod {
		return false
	}
	live := cellsAt(a.world, t, a.bodies...)
	for end := t + duration; t < end; t++ {
		live = a.world.step(live, t)
		if ctx.Err() != nil || !slices.Equal(live, cellsAt(a.world, t+1, a.bodies...)) {
			return false
		}
	}
	return ctx.Err() == nil
}

// companionPeriod returns a time within which any bodies that stay near one
// another show every combination of their phases.
func (a ash) companionPeriod(ctx context.Context, t, enough int64) int64 {
	all := int64(1)
	for _, b := range a.bodies {
		all = lcm(all, b.period())
	}
	if all <= enough {
		return all
	}
	longest := int64(shortestWatch)
	for _, b := range a.bodies {
		if shortestWatch%b.period() == 0 || longest > enough || ctx.Err() != nil {
			continue
		}
		local := b.period()
		for _, other := range a.bodies {
			both := lcm(b.period(), other.period())
			if b.motion().keepsPaceWith(other.motion()) && a.world.near(b.sweep(t, both), other.sweep(t, both)) {
				local = lcm(local, other.period())
			}
		}
		longest = max(longest, local)
	}
	return longest
}
