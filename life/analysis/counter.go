package analysis

import (
	"context"
	"math"

	"lifescope/life"
	"lifescope/life/internal/soup"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Counter takes censuses of many small patterns, and remembers the objects that it meets while the
// rule stays the same. The zero value is ready to use, by one goroutine at a time.
//
// It is quick for two states and range 1 on the endless plane, up to 512 cells a side, given a memory limit of 8 MiB.
type Counter struct {
	world      world
	symmetries []plane.Orientation
	universe   *soup.Universe[*cluster]
	tracer     *tracer
	clusters   map[*orbit]*soup.Orbit[*cluster]
	objects    []*Identity
	counted    bool // the universe holds the ash of a Count that succeeded
}

// cluster is what the universe finds apart from all else.
type cluster struct {
	whole      *orbit
	bodies     []body      // its objects, with time counted from phase 0; found when first needed
	identities []*Identity // of those
}

const (
	leastCounterMemory = 8 << 20
	mostRemembered     = 8 << 20 // bytes of orbits, from one pattern to the next
	maxQuickCells      = 1 << 14
)

// Count is the quick part of a census, and allocates nothing for objects that it knows. It runs cells, which must
// all differ, from generation 0. If it can show that they settle it returns an entry for each object left, and a
// generation by which they have. The list lasts until the next call, and the identities must not be changed.
// If it cannot, or ctx ends, ok is false; TakeCensus may still succeed.
func (c *Counter) Count(ctx context.Context, r rule.Rule, live []plane.Cell, o Options) (objects []*Identity, by int64, ok bool) {
	c.counted = false
	a := c.settle(ctx, life.Snapshot{Rule: r}, live, o)
	if a == nil {
		return nil, 0, false
	}
	c.objects = c.objects[:0]
	for _, piece := range a.Pieces {
		if !c.describe(ctx, piece.Contents) {
			return nil, 0, false
		}
		c.objects = append(c.objects, piece.Contents.identities...)
	}
	c.counted = true
	return c.objects, a.By, true
}

// SettledAt returns the Census.SettledAt of the cells for which Count has just succeeded. It takes longer than that did, and may fail likewise.
// It always fails unless the counter's last work was such a Count.
func (c *Counter) SettledAt(ctx context.Context) (generation int64, ok bool) {
	if !c.counted {
		return 0, false
	}
	return c.universe.SettledAt(ctx)
}

// quickCensus fails for whatever it cannot do, and leaves errors to the general census.
func (c *Counter) quickCensus(ctx context.Context, s life.Snapshot, o Options) (Census, bool) {
	const margin = 1 << 32 // from the end of time and of the plane
	box := s.Bounds()
	if s.Empty() || s.Count() > maxQuickCells || max(box.Width(), box.Height()) > soup.MaxSide || s.HighestState() > rule.Alive ||
		!box.In(plane.Everywhere().Grow(-margin)) || s.Generation < 0 || s.Generation > math.MaxInt64-margin {
		return Census{}, false
	}
	left := c.settle(ctx, s, cellsOf(ctx, s.Shape), o)
	if left == nil {
		return Census{}, false
	}
	a := ash{world: c.world}
	for _, piece := range left.Pieces {
		if !c.describe(ctx, piece.Contents) {
			return Census{}, false
		}
		for _, b := range piece.Contents.bodies {
			a.bodies = append(a.bodies, body{b.orbit, b.origin.Add(piece.Origin).Add(left.Offset), b.since + piece.Since})
		}
	}
	limit := o.limit(censusLimits(), s.Count())
	t, ok := c.universe.SettledAt(ctx)
	if !ok || t > limit {
		return Census{}, false
	}
	final, err := cellsAt(ctx, a.world, t, a.bodies...).shape()
	if err != nil {
		return Census{}, false
	}
	census := Census{Settled: true, SettledAt: t, Searched: min(left.By, limit)}
	census.Final = life.Snapshot{Shape: final, Rule: s.Rule, Generation: s.Generation + t}
	census.Objects, err = a.tally(ctx, t, c.tracer.room)
	o.report(census.Searched, limit)
	return census, err == nil
}

// settle runs cells in the rule of s, and from its generation.
func (c *Counter) settle(ctx context.Context, s life.Snapshot, live []plane.Cell, o Options) *soup.Ash[*cluster] {
	memory := budgetOf(o.MaxMemory)
	if !s.Rule.Alternates() {
		s.Generation = 0
	}
	if memory < leastCounterMemory {
		return nil
	}
	if c.universe == nil || c.world.rule != s.Rule || c.world.evenAt != s.Generation&1 {
		if s.Rule.States() > 2 || s.Rule.Family() == rule.Ranged || s.Rule.Area() != plane.Everywhere() {
			return nil
		}
		c.world = worldOf(s)
		c.tracer = nil
		c.symmetries = c.world.symmetries()
		c.universe = soup.New(s.Rule, int(c.world.evenAt), c.trace)
	}
	room := (memory - budget(soup.Bytes)) / 4
	if c.tracer == nil || c.tracer.full || c.tracer.kept > min(int64(room/2), mostRemembered) {
		c.forget()
	}
	c.tracer.room = room
	const mostGenerations = 1 << 17 // beyond this the general engine leaps faster
	a := c.universe.Settle(ctx, live, min(o.limit(censusLimits(), int64(len(live))), mostGenerations))
	if ctx.Err() != nil {
		c.forget() // What was traced as it ended may be nonsense.
	}
	return a
}

func (c *Counter) forget() {
	c.tracer = newTracer(c.world, 0)
	c.clusters = map[*orbit]*soup.Orbit[*cluster]{}
	c.universe.Forget()
}

// trace is the universe's Tracer. That asks only at even times.
func (c *Counter) trace(ctx context.Context, live []plane.Cell, maxPeriod int64) *soup.Orbit[*cluster] {
	o := c.tracer.freeOrbit(ctx, live, 0, maxPeriod)
	if o == nil || o.period() > maxPeriod {
		return nil
	}
	known := c.clusters[o]
	if known == nil {
		known = &soup.Orbit[*cluster]{Envelope: o.envelope, Shift: o.shift, Divided: o.parts != nil, Contents: &cluster{whole: o}}
		for _, phase := range o.phases {
			known.Phases = append(known.Phases, phase)
		}
		c.clusters[o] = known
	}
	return known
}

// describe finds a cluster's objects, unless it has them already, and reports whether it could.
func (c *Counter) describe(ctx context.Context, k *cluster) bool {
	if k.identities != nil {
		return true
	}
	bodies := body{orbit: k.whole}.appendObjects(nil)
	if start := k.whole.phases[0]; k.whole.shift != (plane.Cell{}) && len(newGrouping(ctx, c.world, start, 0).groups(ctx)) > 1 {
		// Only watching tells a ship in several pieces from several ships.
		sep := separator{world: c.world}
		a, _ := sep.separateList(ctx, c.tracer, start, 0, 2*max(mostLevelPatience, 2*k.whole.period()))
		bodies = a.bodies
	}
	var identities []*Identity
	for _, b := range bodies {
		id, err := b.identified(ctx, c.world, c.symmetries, c.tracer.room)
		if err != nil {
			break
		}
		identities = append(identities, id)
	}
	if ctx.Err() != nil || c.tracer.full {
		c.forget()
		return false
	}
	if len(identities) == len(bodies) {
		k.bodies, k.identities = bodies, identities
	}
	return k.identities != nil
}
