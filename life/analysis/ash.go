package analysis

import (
	"context"
	"fmt"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// ash is a settled pattern as a list of periodic bodies that never disturb one
// another. It tells where every cell is at any time, earlier or later.
type ash struct {
	world  world
	bodies []body
}

const (
	maxAshPopulation = 4 << 20 // beyond this, lists of cells take too long
	shortestWatch    = 4       // the period of the commonest ships
	longestWatch     = 1 << 14
	periodsPerWatch  = 4 // how far past the watch a group is followed on its own
)

// separator tries to see a pattern as ash, at one time after another.
type separator struct {
	world  world
	memory budget // of the whole search, half of which is for lists
	// calmUntil is when the first ship hits something, in a pattern that would otherwise be ash.
	calmUntil int64
}

// separate reports whether the pattern at time t is ash. It watches the cells
// for twice as long each time, up to patience generations, until it can divide
// them into bodies and prove the division right.
func (sep *separator) separate(ctx context.Context, s life.Shape, t, patience int64) (ash, bool, error) {
	end := t + 2*min(patience, longestWatch)
	if patience == 0 || s.Count() > maxAshPopulation || sep.calmAt(end) {
		return ash{}, false, nil
	}
	var a ash
	var settled bool
	tr := newTracer(sep.world, sep.memory/2)
	if tr.fits(listLength(s) * listedBytes) {
		a, settled = sep.separateList(ctx, tr, cellsOf(ctx, s), t, end)
	}
	if tr.full && ctx.Err() == nil {
		return ash{}, false, sep.memory.exceeded(fmt.Sprintf("%d cells cannot be sorted into objects", s.Count()))
	}
	return a, settled, ctx.Err()
}

// separateList watches until before the end. Its answer means nothing if the tracer fills up.
func (sep *separator) separateList(ctx context.Context, tr *tracer, start cells, t, end int64) (ash, bool) {
	g := newGrouping(ctx, sep.world, start, t)
	for watch := int64(shortestWatch); t+watch < end && !sep.calmAt(end); watch *= 2 {
		for g.t < t+watch {
			g.step(ctx)
			if ctx.Err() != nil || outgrown(len(start), len(g.live)) || !tr.fits(int64(len(g.live))*listedBytes) {
				return ash{}, false
			}
		}
		maxPeriod := periodsPerWatch * watch
		a, periodic := guessAsh(ctx, g, tr, maxPeriod)
		if tr.full {
			return ash{}, false
		}
		if !periodic || !a.matches(ctx, start, t) {
			continue
		}
		companions := a.companions(ctx, t)
		if !companions.agree(ctx, t, maxPeriod) {
			continue
		}
		collision := a.firstCollision(ctx, t, end)
		if collision == never {
			return companions.joinTouching(ctx, tr, t), true
		}
		sep.calmUntil = collision
	}
	return ash{}, false
}

// calmAt reports that a watch which ends at time t cannot succeed. A ship that is
// going to hit something may be part of an oscillator, but the watch must see the hit.
func (sep *separator) calmAt(t int64) bool { return t < sep.calmUntil }

// guessAsh takes each group for one or more bodies, if all of them repeat.
func guessAsh(ctx context.Context, g *grouping, tr *tracer, maxPeriod int64) (ash, bool) {
	groups := g.groups(ctx)
	lists := int64(len(g.live))*listedBytes + int64(len(groups))*bodyBytes
	if !tr.fits(lists) {
		return ash{}, false
	}
	a := ash{world: g.world, bodies: make([]body, 0, len(groups))}
	for _, group := range groups {
		b, ok := tr.body(ctx, group, g.t, maxPeriod)
		if !ok || !a.world.allowsTravel(b.shift) || !tr.fits(lists) || ctx.Err() != nil {
			return ash{}, false
		}
		a.bodies = b.appendObjects(a.bodies)
	}
	return a, ctx.Err() == nil
}

// matches reports whether the bodies make up exactly these cells at time t.
func (a ash) matches(ctx context.Context, live cells, t int64) bool {
	return slices.Equal(cellsAt(ctx, a.world, t, a.bodies...), live) && ctx.Err() == nil
}

// explains reports whether the bodies make up exactly this shape at time t,
// and no ship runs into anything afterwards.
func (a ash) explains(ctx context.Context, s life.Shape, t int64) bool {
	length := populationAt(t, a.bodies)
	return s.Count() <= length && length <= listLength(s) && a.matches(ctx, cellsOf(ctx, s), t) && a.firstCollision(ctx, t, never) == never
}

// companions are the bodies of an ash that stay near one another.
type companions struct {
	ash
	accompanied []body
	// period is a time within which those that are near show every combination of their phases.
	period int64
	// touching has the pairs that visit touching cells. Still lifes that touch are one body already.
	touching [][2]int32
}

func (a ash) companions(ctx context.Context, t int64) companions {
	// A ship is never more than one period's move from where a steady motion would have it.
	box := func(i int) plane.Rect {
		b := a.bodies[i]
		return b.sweep(t, 0).Grow(max(abs(b.shift.X), abs(b.shift.Y)))
	}
	c := companions{ash: a}
	all := newIndex(ctx, a.world, len(a.bodies), box)
	for i, b := range a.bodies {
		if ctx.Err() != nil {
			break
		}
		period, alone := b.period(), true
		for j := range all.near(box(i)) {
			other := a.bodies[j]
			if i == j || !b.motion().keepsPaceWith(other.motion()) {
				continue
			}
			period = lcm(period, other.period())
			alone = false
			if i < j && b.visited != nil && other.visited != nil && b.period()*other.period() > 1 && a.world.touches(ctx, b, other) {
				c.touching = append(c.touching, [2]int32{int32(i), int32(j)})
			}
		}
		if !alone {
			c.accompanied = append(c.accompanied, b)
			c.period = max(c.period, period)
		}
	}
	return c
}

// agree reports whether the companions leave each other alone, by running them through their period.
func (c companions) agree(ctx context.Context, t, maxPeriod int64) bool {
	if c.period > maxPeriod {
		return false
	}
	live := cellsAt(ctx, c.world, t, c.accompanied...)
	for end := t + c.period; t < end; t++ {
		live = c.world.step(ctx, live, t)
		if ctx.Err() != nil || !slices.Equal(live, cellsAt(ctx, c.world, t+1, c.accompanied...)) {
			return false
		}
	}
	return ctx.Err() == nil
}

// joinTouching returns the ash with one body for those that are one island,
// though their cells were not seen to touch in one generation.
func (c companions) joinTouching(ctx context.Context, tr *tracer, t int64) ash {
	if len(c.touching) == 0 {
		return c.ash
	}
	sets := newForest(len(c.bodies))
	for _, pair := range c.touching {
		sets.union(pair[0], pair[1])
	}
	members := make([][]body, len(c.bodies))
	for i, b := range c.bodies {
		root := sets.root(int32(i))
		members[root] = append(members[root], b)
	}
	joined := ash{world: c.world}
	for _, island := range members {
		if len(island) > 1 && ctx.Err() == nil {
			whole, ok := tr.body(ctx, cellsAt(ctx, c.world, t, island...), t, c.period)
			if ok && (companions{ash: joined, accompanied: island, period: whole.period()}).agree(ctx, t, c.period) {
				island = []body{whole}
			}
		}
		joined.bodies = append(joined.bodies, island...)
	}
	return joined
}
