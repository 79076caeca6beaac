package analysis

import (
	"context"
	"math"
	"slices"

	"lifescope/life/internal/floor"
	"lifescope/life/plane"
)

// motion is how a body moves: by shift in each period.
type motion struct {
	period int64
	shift  plane.Cell
}

func (o *orbit) motion() motion { return motion{o.period(), o.shift} }

func (m motion) keepsPaceWith(other motion) bool {
	return m.shift.Mul(other.period) == other.shift.Mul(m.period)
}

// fleet is the bodies that have one motion.
type fleet struct {
	motion
	bodies []body
	places *index // of the bodies during the forecast's first period; made when needed
}

// never is later than any time.
const never = math.MaxInt64

// firstCollision returns when bodies of different velocities first interact from
// time t on, or never. It is content with any collision before soonEnough. When in
// doubt, or cancelled, it returns t.
func (a ash) firstCollision(ctx context.Context, t, soonEnough int64) int64 {
	f := forecast{world: a.world, from: t, collision: never, soonEnough: soonEnough}
	byMotion := map[motion]*fleet{}
	for i, b := range a.bodies {
		if stopped(ctx, i) {
			return t
		}
		own := byMotion[b.motion()]
		if own == nil {
			own = &fleet{motion: b.motion()}
			byMotion[own.motion] = own
			f.fleets = append(f.fleets, own)
		}
		own.bodies = append(own.bodies, b)
	}
	slices.SortStableFunc(f.fleets, func(a, b *fleet) int { return len(a.bodies) - len(b.bodies) })
	for i, larger := range f.fleets {
		for _, smaller := range f.fleets[:i] {
			if !larger.keepsPaceWith(smaller.motion) && !f.done() {
				f.pass(ctx, larger, smaller)
			}
		}
	}
	if ctx.Err() != nil {
		return t
	}
	return f.collision
}

// forecast looks for collisions among bodies, a lap at a time. A lap is the
// joint period of two bodies: after each they look the same, but one has
// drifted relative to the other.
type forecast struct {
	world      world
	fleets     []*fleet
	from       int64
	soonEnough int64
	collision  int64 // the earliest so far
	work       int   // laps and bodies looked at one by one
}

// maxForecastWork bounds the search on a large torus, where a ship may take
// billions of laps to come back to where it was.
const maxForecastWork = 1 << 27

func (f *forecast) done() bool { return f.collision < f.soonEnough || f.collision == f.from }

// pass checks the pairs from two fleets that share a lane.
func (f *forecast) pass(ctx context.Context, ours, theirs *fleet) {
	lap := lcm(ours.period, theirs.period)
	drift := theirs.shift.Mul(lap / theirs.period).Sub(ours.shift.Mul(lap / ours.period))
	lanes := f.world.lanesAlong(drift)
	var all plane.Rect
	byLane := newIndex(ctx, laneWorld(), len(theirs.bodies), func(i int) plane.Rect {
		sweep := theirs.bodies[i].sweep(f.from, lap)
		all = all.Union(sweep)
		return lanes.of(sweep)
	})
	for _, b := range ours.bodies {
		if ctx.Err() != nil {
			return
		}
		sweep := b.sweep(f.from, lap)
		if first, last := f.lapsNear(sweep, all, drift); first > last {
			continue
		}
		for i := range byLane.near(lanes.of(sweep.Grow(f.world.reach))) {
			f.follow(ctx, b, theirs.bodies[i], lap, drift)
			if f.done() {
				return
			}
		}
	}
}

// follow takes two bodies through the laps in which they are near.
func (f *forecast) follow(ctx context.Context, b, other body, lap int64, drift plane.Cell) {
	fixed, moving := b.sweep(f.from, lap), other.sweep(f.from, lap)
	first, last := f.lapsNear(fixed, moving, drift)
	for n := first; n <= last; n++ {
		if f.collision != never && n > (f.collision-f.from)/lap {
			return
		}
		f.work++
		if f.work > maxForecastWork || n > plane.Limit/lap || stopped(ctx, int(n)) {
			f.collision = f.from
			return
		}
		if f.world.near(fixed, moving.Add(drift.Mul(n))) {
			f.collision = min(f.collision, f.interaction(ctx, b, other, f.from+n*lap, lap))
		}
	}
}

// lanes number the lines along a drift. The numbers wrap round, like the columns of
// laneWorld, since they can pass 64 bits; far lines that then coincide only cost a look.
type lanes struct{ along plane.Cell }

const laneCount = 1 << 61

func laneWorld() world { return world{wraps: true, size: plane.Cell{X: laneCount}, reach: 2} }

// lanesAlong gives a single lane on a torus, where every path winds, and for a drift so long that widths might overflow.
func (w world) lanesAlong(drift plane.Cell) lanes {
	if w.wraps || max(abs(drift.X), abs(drift.Y)) > 1<<24 {
		return lanes{}
	}
	divisor := gcd(drift.X, drift.Y)
	return lanes{plane.Cell{X: drift.X / divisor, Y: drift.Y / divisor}}
}

// of returns the lanes that cross r, as a row of laneWorld.
func (l lanes) of(r plane.Rect) plane.Rect {
	acrossX, acrossY := l.along.Y*int64(r.Width()), -l.along.X*int64(r.Height())
	first := (l.along.Y*r.Min.X - l.along.X*r.Min.Y + min(acrossX, 0) + min(acrossY, 0)) & (laneCount - 1)
	return plane.Span(plane.Cell{X: first}, plane.Cell{X: first + abs(acrossX) + abs(acrossY)})
}

// lapsNear returns the laps in which a drifting rectangle may be near a fixed
// one. Round a torus that is every lap until it is back where it began.
func (f *forecast) lapsNear(fixed, moving plane.Rect, drift plane.Cell) (first, last int64) {
	fixed = fixed.Grow(f.world.reach)
	last = math.MaxInt64
	circuit := int64(1)
	// The two overlap along an axis while the distance drifted lies strictly between enter and leave.
	narrow := func(enter, leave, step, size int64) {
		switch {
		case f.world.wraps && size > 0:
			circuit = lcm(circuit, size/gcd(size, step))
		case step > 0:
			first, last = max(first, floor.Div(enter, step)+1), min(last, floor.Div(leave-1, step))
		case step < 0:
			first, last = max(first, floor.Div(-leave, -step)+1), min(last, floor.Div(-enter-1, -step))
		case enter >= 0 || leave <= 0:
			last = -1
		}
	}
	narrow(fixed.Min.X-moving.Max.X, fixed.Max.X-moving.Min.X, drift.X, f.world.size.X)
	narrow(fixed.Min.Y-moving.Max.Y, fixed.Max.Y-moving.Min.Y, drift.Y, f.world.size.Y)
	if last == math.MaxInt64 {
		last = circuit - 1
	}
	return first, last
}

// interaction steps through a close pass, cell by cell, to tell a near miss from a hit. It returns when the hit is, or never.
func (f *forecast) interaction(ctx context.Context, b, other body, t, duration int64) int64 {
	for end := t + duration; t < end; t++ {
		if ctx.Err() != nil {
			return f.from
		}
		if !f.world.near(b.box(t), other.box(t)) {
			continue
		}
		// Three bodies can cause a birth that no two of them would.
		crowd := f.crowd(ctx, b.box(t), other.box(t), t)
		f.work += len(crowd)
		now := cellsAt(ctx, f.world, t, crowd...)
		if f.world.rule.States() == 2 {
			now = slices.Compact(now)
		}
		if !slices.Equal(f.world.step(ctx, now, t), cellsAt(ctx, f.world, t+1, crowd...)) {
			return t
		}
	}
	return never
}

// crowd returns the bodies that are near both rectangles at time t. Only those can share a neighbourhood with both.
func (f *forecast) crowd(ctx context.Context, a, b plane.Rect, t int64) []body {
	var crowd []body
	for _, own := range f.fleets {
		if own.places == nil {
			own.places = newIndex(ctx, f.world, len(own.bodies), func(i int) plane.Rect { return own.bodies[i].sweep(f.from, own.period) })
		}
		travelled := own.shift.Mul((t - f.from) / own.period)
		for i := range own.places.near(a.Add(travelled.Mul(-1))) {
			if box := own.bodies[i].box(t); f.world.near(a, box) && f.world.near(b, box) {
				crowd = append(crowd, own.bodies[i])
			}
		}
	}
	return crowd
}
