package analysis

import (
	"context"
	"encoding/binary"

	"lifescope/life/plane"
)

// orbit is one period of something that repeats when it is alone.
type orbit struct {
	phases   []cells
	boxes    []plane.Rect // of the phases
	envelope plane.Rect   // of the boxes
	shift    plane.Cell   // per period
	parity   int64        // of the times at which phase 0 shows, where that matters
}

func (o *orbit) period() int64 { return int64(len(o.phases)) }

// trace follows start from time t, and returns nil unless it comes back within
// maxPeriod generations. Only on the endless plane may it come back elsewhere.
func trace(ctx context.Context, w world, start cells, t, maxPeriod int64) *orbit {
	o := &orbit{parity: t & 1}
	for live := start; o.period() < maxPeriod && ctx.Err() == nil; {
		o.phases = append(o.phases, live)
		live = w.step(live, t+o.period()-1)
		if len(live) == 0 || outgrown(len(start), len(live)) {
			break
		}
		shift, same := start.offsetTo(live)
		if same && o.period()%w.stride == 0 && (w.size == plane.Cell{} || shift == plane.Cell{}) {
			o.shift = shift
			for _, phase := range o.phases {
				box := phase.bounds()
				o.boxes, o.envelope = append(o.boxes, box), o.envelope.Union(box)
			}
			return o
		}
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

// locate returns the phase that shows at time t and the offset of its cells.
func (b body) locate(t int64) (phase int64, offset plane.Cell) {
	periods := floorDiv(t-b.since, b.period())
	return t - b.since - periods*b.period(), b.origin.Add(scaled(b.shift, periods))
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
// a cell is listed twice, so that the list equals no real pattern.
func cellsAt(w world, t int64, bodies ...body) cells {
	var all cells
	for _, b := range bodies {
		phase, offset := b.locate(t)
		for _, c := range b.phases[phase] {
			all = append(all, w.wrap(c.Add(offset)))
		}
	}
	return all.sorted()
}

// tracer turns groups of cells into bodies. It remembers orbits by their first
// phase, because ash holds the same few objects many times.
type tracer struct {
	world world
	known map[string]*orbit
	key   []byte
}

func newTracer(w world) *tracer { return &tracer{world: w, known: map[string]*orbit{}} }

// body reports whether the group, as it is at time t, repeats within maxPeriod.
func (tr *tracer) body(ctx context.Context, group cells, t, maxPeriod int64) (body, bool) {
	joined := tr.world.unwrap(group)
	if b := (body{tr.freeOrbit(ctx, joined, t, maxPeriod), joined[0], t}); b.orbit != nil && tr.clearOfEdges(b) {
		return b, true
	}
	if tr.world.size == (plane.Cell{}) {
		return body{}, false
	}
	// It may lean on a wall, or reach round the torus to itself.
	b := body{orbit: trace(ctx, tr.world, group, t, maxPeriod), since: t}
	return b, b.orbit != nil
}

// freeOrbit traces the group on the endless plane, with its first cell at the origin.
func (tr *tracer) freeOrbit(ctx context.Context, group cells, t, maxPeriod int64) *orbit {
	tr.key = append(tr.key[:0], byte(t%tr.world.stride))
	for _, c := range group {
		c = c.Sub(group[0])
		tr.key = binary.AppendVarint(binary.AppendVarint(tr.key, c.X), c.Y)
	}
	o := tr.known[string(tr.key)]
	if o == nil {
		if o = trace(ctx, tr.world.unbounded(), group.moved(scaled(group[0], -1)), t, maxPeriod); o != nil {
			tr.known[string(tr.key)] = o
		}
	}
	return o
}

// clearOfEdges reports whether the grid lets b go through its phases as it would
// on the endless plane.
func (tr *tracer) clearOfEdges(b body) bool {
	w := tr.world
	if !w.wraps {
		return b.envelope.Add(b.origin).In(w.area)
	}
	fits := func(length uint64, size int64) bool { return size == 0 || int64(length)+reach <= size }
	for _, box := range b.boxes {
		if !fits(box.Width(), w.size.X) || !fits(box.Height(), w.size.Y) {
			return false
		}
	}
	return true
}
