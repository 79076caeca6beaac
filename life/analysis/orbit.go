package analysis

import (
	"context"
	"encoding/binary"
	"slices"

	"lifescope/life/internal/floor"
	"lifescope/life/plane"
)

// orbit is one period of something that repeats when it is alone.
type orbit struct {
	phases   []cells
	boxes    []plane.Rect // of the phases
	envelope plane.Rect   // of the boxes
	shift    plane.Cell   // per period
	parity   int64        // of the times at which phase 0 shows, where that matters
	identity *Identity    // once it has been asked for

	// Of a still life or an oscillator on the endless plane:
	visited cells  // every cell that is ever alive
	parts   []body // the objects that it consists of, if they are several, with time counted from phase 0
}

func (o *orbit) period() int64 { return int64(len(o.phases)) }

// trace follows start from time t, and returns nil unless it comes back within
// maxPeriod generations. Only on the endless plane may it come back elsewhere.
func (tr *tracer) trace(ctx context.Context, w world, start cells, t, maxPeriod int64) *orbit {
	live, total := start, int64(0)
	for period := int64(1); period <= maxPeriod; period++ {
		total += int64(len(live))
		live = w.step(ctx, live, t+period-1)
		if len(live) == 0 || outgrown(len(start), len(live)) || ctx.Err() != nil {
			break
		}
		shift, same := start.offsetTo(live)
		if !same || period%w.stride != 0 || !w.keepsFacing(shift) || w.size != (plane.Cell{}) && shift != (plane.Cell{}) {
			continue
		}
		// The phases are made again, since keeping them on the way would cost most for what never repeats.
		tr.kept += 3*total*cellBytes + period*bodyBytes
		if !tr.fits(0) {
			return nil
		}
		o := &orbit{phases: []cells{slices.Clone(start)}, shift: shift, parity: t & 1}
		for i := range period - 1 {
			o.phases = append(o.phases, w.step(ctx, o.phases[i], t+i))
		}
		if ctx.Err() != nil {
			return nil
		}
		for _, phase := range o.phases {
			box := phase.bounds()
			o.boxes = append(o.boxes, box)
			o.envelope = o.envelope.Union(box)
		}
		return o
	}
	return nil
}

// outgrown reports whether a population has grown by more than is likely of
// anything periodic. Giving up then bounds the work in explosive rules.
func outgrown(was, is int) bool { return is > 4*was+1000 }

// body is an orbit at a place and time.
type body struct {
	*orbit
	origin plane.Cell // is added to the cells of phase 0
	since  int64      // at this time
}

// appendObjects appends b or, if it consists of several objects, those.
func (b body) appendObjects(bodies []body) []body {
	if b.parts == nil {
		return append(bodies, b)
	}
	for _, part := range b.parts {
		bodies = body{part.orbit, part.origin.Add(b.origin), b.since}.appendObjects(bodies)
	}
	return bodies
}

// locate returns the phase that shows at time t and the offset of its cells.
func (b body) locate(t int64) (phase int64, offset plane.Cell) {
	periods := floor.Div(t-b.since, b.period())
	return t - b.since - periods*b.period(), b.origin.Add(b.shift.Mul(periods))
}

func (b body) box(t int64) plane.Rect {
	phase, offset := b.locate(t)
	return b.boxes[phase].Add(offset)
}

// sweep returns a rectangle that holds the body from time t to t+duration.
func (b body) sweep(t, duration int64) plane.Rect {
	_, first := b.locate(t)
	_, last := b.locate(t + duration)
	return b.envelope.Add(first).Union(b.envelope.Add(last))
}

// cellsAt returns the cells of all the bodies at time t. Where bodies overlap,
// a cell is listed twice, so that the list is not what the pattern becomes.
func cellsAt(ctx context.Context, w world, t int64, bodies ...body) cells {
	all := make(cells, 0, populationAt(t, bodies))
	for i, b := range bodies {
		if stopped(ctx, i) {
			break
		}
		phase, offset := b.locate(t)
		for _, c := range b.phases[phase] {
			all = append(all, w.wrap(c.Add(offset)))
		}
	}
	return all.sorted(ctx)
}

func populationAt(t int64, bodies []body) int64 {
	total := 0
	for _, b := range bodies {
		total += len(b.phases[floor.Mod(t-b.since, b.period())])
	}
	return int64(total)
}

// tracer turns groups of cells into bodies. It remembers orbits by their first
// phase, because ash holds the same few objects many times.
type tracer struct {
	world world
	known map[string]*orbit
	key   []byte

	room budget
	kept int64 // bytes of orbits
	full bool  // something did not fit, so a failure proves nothing
}

func newTracer(w world, room budget) *tracer {
	if w.ranged != nil {
		w.ranged.memory = room/2 + 1
	}
	return &tracer{world: w, known: map[string]*orbit{}, room: room}
}

// fits reports whether there is room for so many bytes beside the orbits.
func (tr *tracer) fits(bytes int64) bool {
	tr.full = tr.full || tr.kept+bytes > int64(tr.room)
	return !tr.full
}

// body reports whether the group, as it is at time t, repeats within maxPeriod.
func (tr *tracer) body(ctx context.Context, group cells, t, maxPeriod int64) (body, bool) {
	joined := tr.world.unwrap(ctx, group)
	if b := (body{tr.freeOrbit(ctx, joined, t, maxPeriod), tr.world.anchor(joined[0]), t}); b.orbit != nil && tr.clearOfEdges(ctx, b) {
		return b, true
	}
	if tr.world.size == (plane.Cell{}) {
		return body{}, false
	}
	// It may lean on a wall, or reach round the torus to itself.
	b := body{orbit: tr.trace(ctx, tr.world, group, t, maxPeriod), since: t}
	return b, b.orbit != nil
}

// freeOrbit traces the group on the endless plane, with the anchor of its first cell at the origin.
func (tr *tracer) freeOrbit(ctx context.Context, group cells, t, maxPeriod int64) *orbit {
	anchor := tr.world.anchor(group[0])
	tr.key = tr.world.appendKey(tr.key[:0], group, t)
	if o := tr.known[string(tr.key)]; o != nil {
		return o
	}
	key, w := string(tr.key), tr.world.unbounded()
	o := tr.trace(ctx, w, group.moved(anchor.Mul(-1)), t, maxPeriod)
	if o == nil {
		return nil
	}
	// The groups of a Ranged rule are its objects already.
	if o.shift == (plane.Cell{}) && w.ranged == nil {
		o.visited = slices.Clone(slices.Compact(slices.Concat(o.phases...).sorted(ctx)))
		o.parts = tr.parts(ctx, o, t)
	}
	tr.known[key] = o
	return o
}

// appendKey appends bytes that are the same for groups that differ only in their place, and have the same future from time t.
func (w world) appendKey(key []byte, group cells, t int64) []byte {
	key = append(key, byte(t%w.stride))
	anchor := w.anchor(group[0])
	for _, c := range group {
		c = c.Sub(anchor)
		key = binary.AppendVarint(binary.AppendVarint(key, c.X), c.Y)
	}
	return key
}

// parts returns the objects of a stationary orbit whose phase 0 shows at time t, or nil if it is only one.
func (tr *tracer) parts(ctx context.Context, o *orbit, t int64) []body {
	objects := o.objects(ctx, tr.world.unbounded())
	if len(objects) < 2 {
		return nil
	}
	parts := make([]body, len(objects))
	for i, object := range objects {
		parts[i] = body{orbit: tr.freeOrbit(ctx, object, t, o.period()), origin: object[0]}
		if parts[i].orbit == nil {
			return nil
		}
	}
	return parts
}

// clearOfEdges reports whether the grid lets b go through its phases as it would
// on the endless plane.
func (tr *tracer) clearOfEdges(ctx context.Context, b body) bool {
	w := tr.world
	if w.hasOddSeam() {
		return b.envelope.Add(b.origin).Grow(w.reach).In(w.area)
	}
	if !w.wraps {
		return b.envelope.Add(b.origin).In(w.area) && w.ignoresSeams(ctx, b)
	}
	fits := func(length uint64, size int64) bool { return size == 0 || int64(length)+w.reach <= size }
	for _, box := range b.boxes {
		if !fits(box.Width(), w.size.X) || !fits(box.Height(), w.size.Y) {
			return false
		}
	}
	return true
}
