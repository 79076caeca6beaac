package analysis

import (
	"context"
	"math"
	"slices"

	"lifescope/life/plane"
)

// motion is how a body moves: by shift in each period.
type motion struct {
	period int64
	shift  plane.Cell
}

func (o *orbit) motion() motion { return motion{o.period(), o.shift} }

func (m motion) keepsPaceWith(other motion) bool {
	return scaled(m.shift, other.period) == scaled(other.shift, m.period)
}

// mayCollide reports whether bodies of different velocities ever interact from
// time t on. When in doubt, or cancelled, it says that they may.
func (a ash) mayCollide(ctx context.Context, t int64) bool {
	byMotion := map[motion][]body{}
	var motions []motion
	for _, b := range a.bodies {
		m := b.motion()
		if byMotion[m] == nil {
			motions = append(motions, m)
		}
		byMotion[m] = append(byMotion[m], b)
	}
	f := forecast{ash: a, from: t}
	for i, m := range motions {
		for _, other := range motions[:i] {
			if !m.keepsPaceWith(other) && f.fleetsMeet(ctx, byMotion[m], byMotion[other]) {
				return true
			}
		}
	}
	return false
}

// forecast looks for collisions among bodies, a lap at a time. A lap is the
// joint period of two bodies: after each they look the same, but one has
// drifted relative to the other.
type forecast struct {
	ash
	from int64
	work int64 // laps and bodies looked at one by one
}

// maxForecastWork bounds the search on a large torus, where a ship may take
// billions of laps to come back to where it was.
const maxForecastWork = 1 << 27

// fleetsMeet checks every pair from two fleets, within each of which the bodies move alike.
func (f *forecast) fleetsMeet(ctx context.Context, ours, theirs []body) bool {
	lap := lcm(ours[0].period(), theirs[0].period())
	drift := scaled(theirs[0].shift, lap/theirs[0].period()).Sub(scaled(ours[0].shift, lap/ours[0].period()))
	sweeps := make([]plane.Rect, len(theirs))
	for i, other := range theirs {
		sweeps[i] = other.sweep(f.from, lap)
	}
	for _, b := range ours {
		sweep := b.sweep(f.from, lap)
		for i, other := range theirs {
			first, last := f.lapsNear(sweep, sweeps[i], drift)
			for n := first; n <= last; n++ {
				if f.work++; f.work > maxForecastWork || n > plane.Limit/lap || f.work%1024 == 0 && ctx.Err() != nil {
					return true
				}
				if f.world.near(sweep, sweeps[i].Add(scaled(drift, n))) && f.interact(b, other, f.from+n*lap, lap) {
					return true
				}
			}
		}
		if ctx.Err() != nil {
			return true
		}
	}
	return false
}

// lapsNear returns the laps in which a drifting rectangle may be near a fixed
// one. Round a torus that is every lap until it is back where it began.
func (f *forecast) lapsNear(fixed, moving plane.Rect, drift plane.Cell) (first, last int64) {
	fixed = fixed.Grow(reach)
	last = math.MaxInt64
	circuit := int64(1)
	// The two overlap along an axis while the distance drifted lies strictly between enter and leave.
	narrow := func(enter, leave, step, size int64) {
		switch {
		case f.world.wraps && size > 0:
			circuit = lcm(circuit, size/gcd(size, step))
		case step > 0:
			first, last = max(first, floorDiv(enter, step)+1), min(last, floorDiv(leave-1, step))
		case step < 0:
			first, last = max(first, floorDiv(-leave, -step)+1), min(last, floorDiv(-enter-1, -step))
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

// interact steps through a close pass, cell by cell, to tell a near miss from a hit.
func (f *forecast) interact(b, other body, t, duration int64) bool {
	for end := t + duration; t < end; t++ {
		box := b.box(t)
		if !f.world.near(box, other.box(t)) {
			continue
		}
		// Three bodies can cause a birth that no two of them would.
		var crowd []body
		for _, third := range f.bodies {
			if f.world.near(box, third.box(t)) {
				crowd = append(crowd, third)
			}
		}
		f.work += int64(len(f.bodies))
		now := slices.Compact(cellsAt(f.world, t, crowd...))
		if !slices.Equal(f.world.step(now, t), cellsAt(f.world, t+1, crowd...)) {
			return true
		}
	}
	return false
}
