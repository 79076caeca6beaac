package piece

import (
	"encoding/binary"
	"strconv"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

// cellsPerTick is how many cells make a generation count twice against the limits.
const cellsPerTick = 64

// orbit is something that repeats when it is alone: a still life, an oscillator or a spaceship.
type orbit struct {
	first  life.Snapshot
	period int64
	shift  plane.Cell // in one period
	phases map[int64]life.Shape

	identity analysis.Identity // once it has been asked for
}

// object is an orbit at a place.
type object struct {
	*orbit
	offset plane.Cell // from the orbit's first phase to the object as it is now
}

func (o *orbit) travels() bool { return o.shift != plane.Cell{} }

func (l *lab) phase(o *orbit, phase int64) life.Shape {
	cells, known := o.phases[phase]
	if known {
		return cells
	}
	from, since := o.first, phase
	if before, known := o.phases[phase-1]; known {
		from.Shape, from.Generation, since = before, from.Generation&1+phase-1, 1
	}
	o.phases[phase] = l.later(from, since).Shape
	return o.phases[phase]
}

// at returns an object's cells so many generations from now, on a plane with no edges.
func (l *lab) at(o object, t int64) life.Shape {
	phase := floorMod(t, o.period)
	return l.Translate(l.phase(o.orbit, phase), o.offset.Add(o.shift.Mul((t-phase)/o.period)))
}

// allAt is at for several objects.
func (l *lab) allAt(objects []object, t int64) (all life.Shape) {
	for _, o := range objects {
		all = l.Union(all, l.at(o, t))
	}
	return all
}

// objectOf reports whether some cells repeat within a period when they are alone.
func (l *lab) objectOf(s life.Snapshot, maxPeriod int64) (object, bool) {
	// The middle of a grid is at the origin, and there no edge is in the way.
	middle := s.Bounds().Middle()
	middle.X -= (middle.X ^ middle.Y) & 1 // A triangular grid has two kinds of cell.
	centred := withCells(s, l.Translate(s.Shape, middle.Mul(-1)))
	key := strconv.FormatInt(maxPeriod, 10) + " " + keyOf(centred)
	o, known := l.orbits[key]
	if !known && centred.Bounds().In(s.Rule.Area()) {
		o = l.trace(centred, maxPeriod, true)
		l.orbits[key] = o
	}
	if o == nil && s.Rule.Bounded() { // It may lean on an edge.
		o, middle = l.trace(s, maxPeriod, false), plane.Cell{}
	}
	return object{o, middle}, o != nil
}

func keyOf(s life.Snapshot) string {
	key := []byte{byte(s.Generation & 1)}
	for c := range s.Cells() {
		key = append(binary.AppendVarint(binary.AppendVarint(key, c.X), c.Y), s.State(c))
	}
	return string(key)
}

// trace returns nil unless the cells come back just as they are now. To come to repeat later is not enough.
func (l *lab) trace(s life.Snapshot, maxPeriod int64, mayTravel bool) *orbit {
	organism, population := l.start(s), s.Count()
	stride := strideOf(s)
	var landmark life.Shape // shows early that the cells have settled into something else
	for t := stride; t <= maxPeriod && l.OK(); t += stride {
		l.advance(organism, stride)
		count := organism.Count()
		l.ticks += stride + count/cellsPerTick
		if count == 0 || count/4 > population+250 {
			return nil
		}
		if count == population {
			if shift, same := l.shiftTo(s.Shape, l.cells(organism), mayTravel); same {
				return &orbit{first: s, period: t, shift: shift, phases: map[int64]life.Shape{}}
			}
		}
		if count == landmark.Count() {
			if _, same := l.shiftTo(landmark, l.cells(organism), mayTravel); same {
				return nil
			}
		}
		if t&(t-1) == 0 {
			landmark = l.cells(organism)
		}
		if span(landmark)/4 > span(s.Shape)+64*uint64(s.Rule.Range()) && !s.Rule.Joined() {
			return nil // Something has escaped.
		}
	}
	return nil
}

func span(s life.Shape) uint64 { return max(s.Bounds().Width(), s.Bounds().Height()) }

// strideOf is 2 where the background flashes, since cells then mean the same only every other generation.
func strideOf(s life.Snapshot) int64 {
	if s.Rule.Alternates() {
		return 2
	}
	return 1
}

// shiftTo reports whether one shape is another, moved.
func (l *lab) shiftTo(from, to life.Shape, mayTravel bool) (plane.Cell, bool) {
	shift := to.Bounds().Min.Sub(from.Bounds().Min)
	if from.Bounds().Add(shift) != to.Bounds() || !mayTravel && shift != (plane.Cell{}) {
		return shift, false
	}
	return shift, l.Equal(l.Translate(from, shift), to)
}
