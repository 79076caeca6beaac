package collision

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

// Approach is how two objects come together.
type Approach int

// The approaches. Struck means that one of the objects stays where it is.
const (
	Struck Approach = iota
	RightAngles
	Oblique
	HeadOn
	Overtaking
)

func (a Approach) String() string {
	return [...]string{"", "at right angles", "oblique", "head-on", "overtaking"}[a]
}

// Collision is one way in which two objects can meet.
type Collision struct {
	Start    life.Snapshot // the objects shortly before they meet, with the top-left corner at the origin
	Approach Approach
	Census   analysis.Census // of Start, without the final cells
}

// Options bound the search for all collisions, and watch it.
type Options struct {
	MaxGenerations int64 // for each collision; 0 gives up on one that keeps growing
	MaxMemory      int64
	Progress       func(done, total int64) // may be nil, and is called on any goroutine
}

const (
	maxStarts = 1 << 22 // placements, of which most miss or are repeats
	// collisionBytes is what a collision with its census is taken to hold.
	collisionBytes = 4 << 10
)

// All returns every distinct collision of two periodic objects in one rule, the simplest results first.
// Those that the rule's symmetries or a shift in time or space make of one another count once.
func All(ctx context.Context, a, b Object, o Options) ([]Collision, error) {
	if a.Rule != b.Rule {
		return nil, fmt.Errorf("the objects are in different rules, %s and %s", a.Rule, b.Rule)
	}
	if a.Kind != analysis.Spaceship {
		a, b = b, a
	}
	if a.Kind != analysis.Spaceship {
		return nil, errors.New("neither object is a spaceship, so they would never meet")
	}
	e := enumeration{lab: newLab(ctx, a.Rule, 0, o.MaxMemory/2), seen: map[picture]bool{}}
	e.symmetries, e.hexagonal = symmetriesOf(a.Rule)
	courses := e.courses(a, b)
	starts := int64(0)
	for _, c := range courses {
		starts += c.count()
	}
	if starts > maxStarts {
		return nil, fmt.Errorf("these objects can be placed in %s ways, and the limit is %s", text.Commas(starts), text.Commas(maxStarts))
	}
	for _, c := range courses {
		for p, end := range c.pairs() {
			if !e.OK() {
				return nil, e.Err
			}
			e.try(p, end)
		}
	}
	if !e.OK() {
		return nil, e.Err
	}
	return e.found, takeCensuses(ctx, a.Rule, e.found, o)
}

// enumeration gathers the distinct collisions.
type enumeration struct {
	*lab
	symmetries []symmetry
	hexagonal  bool
	seen       map[picture]bool
	found      []Collision
}

// courses returns one for each way in which b can face. Turning both objects makes nothing new, so the ship stays as it is.
func (e *enumeration) courses(ship, b Object) (courses []course) {
	first := e.periodic(ship.Shape, ship.Period)
	faced := map[picture]bool{}
	for _, s := range e.symmetries {
		turned := e.turn(b.Shape, s)
		if faced[e.pictureOf(turned, 0)] {
			continue
		}
		second := e.periodic(turned, b.Period)
		if !e.OK() {
			return nil
		}
		for t, frame := range second.frames {
			faced[e.pictureOf(frame, int64(t))] = true
		}
		if c := newCourse(first, second); c.drift != (plane.Cell{}) {
			courses = append(courses, c)
		}
	}
	return courses
}

// periodic returns the evolution of an object, with its top-left corner at the origin.
func (e *enumeration) periodic(s life.Shape, period int64) *evolution {
	f := e.record(e.move(s, s.Bounds().Min.Mul(-1)), 2*period, e.Share.Memory/int64(len(e.symmetries)+1))
	if f.period == 0 && e.Err == nil {
		e.Err = fmt.Errorf("%w: the %s of an object do not fit", life.ErrMemoryLimit, text.Count(period, "phase"))
	}
	return f
}

func (e *enumeration) try(p pair, end int64) {
	contact, meets := p.contact(end)
	if !meets {
		return
	}
	cells := stateCells(p.cells(contact))
	var spellings []string
	for _, s := range e.symmetries {
		spellings = append(spellings, spelling(s.applyAll(cells)))
	}
	key := picture{slices.Min(spellings), contact%e.stride() != 0}
	if e.seen[key] {
		return
	}
	e.seen[key] = true
	if int64(len(e.found))*collisionBytes > e.Share.Memory {
		e.Err = fmt.Errorf("%w: there are over %s", life.ErrMemoryLimit, text.Count(len(e.found), "collision"))
	}
	// It starts with the ship in the phase that was given, and plainly apart from the other.
	t := contact - contact%p.a.period
	for p.boxesNear(t, e.reach()+1) {
		t -= p.a.period
	}
	start := p.cells(t)
	start = e.move(start, start.Bounds().Min.Mul(-1))
	e.found = append(e.found, Collision{Start: e.snapshot(start, 0), Approach: e.approach(p.a.shift, p.b.shift)})
}

func (e *enumeration) approach(u, v plane.Cell) Approach {
	cross, dot := u.X*v.Y-u.Y*v.X, u.X*v.X+u.Y*v.Y
	if e.hexagonal { // The axes stand at 120°.
		dot = 2*dot - u.X*v.Y - u.Y*v.X
	}
	switch {
	case v == plane.Cell{}:
		return Struck
	case dot == 0:
		return RightAngles
	case cross != 0:
		return Oblique
	case dot < 0:
		return HeadOn
	}
	return Overtaking
}

// course is two objects that face given ways. After each cycle both are in the same phases
// again, and the second has moved by drift as seen from the first.
type course struct {
	a, b    *evolution
	cycle   int64
	drift   plane.Cell
	timings int64 // phases of b that waiting for whole periods of a does not bring
}

func newCourse(a, b *evolution) course {
	common := new(big.Int).GCD(nil, nil, big.NewInt(a.period), big.NewInt(b.period)).Int64()
	drift := b.shift.Mul(a.period / common).Sub(a.shift.Mul(b.period / common))
	return course{a, b, a.period / common * b.period, drift, common}
}

// zone holds every offset of b at which the objects come near during the first cycle.
func (c course) zone(ahead int64) (zone plane.Rect) {
	for t := range c.cycle {
		a, b := piece{evolution: c.a}.box(t), piece{evolution: c.b, ahead: ahead}.box(t)
		zone = zone.Union(plane.Span(a.Min.Sub(b.Max), a.Max.Sub(b.Min)))
	}
	return zone.Grow(c.a.lab.reach())
}

// count returns about how many pairs there are.
func (c course) count() int64 {
	zone := c.zone(0)
	area := func(r plane.Rect) int64 { return int64(r.Width() * r.Height()) }
	return (area(zone) - area(zone.Intersect(zone.Add(c.drift)))) * c.timings
}

// pairs yields every lane and timing once, in the cycle in which it drifts into the zone, with the time at which it has left.
func (c course) pairs() iter.Seq2[pair, int64] {
	return func(yield func(pair, int64) bool) {
		for ahead := int64(0); ahead < c.timings; ahead += c.a.lab.stride() {
			zone := c.zone(ahead)
			for offset := range cellsIn(zone) {
				if zone.Contains(offset.Sub(c.drift)) {
					continue
				}
				cycles := int64(1)
				for zone.Contains(offset.Add(c.drift.Mul(cycles))) {
					cycles++
				}
				if !yield(pair{c.a.lab, piece{evolution: c.a}, piece{c.b, offset, ahead}}, cycles*c.cycle) {
					return
				}
			}
		}
	}
}

func cellsIn(r plane.Rect) iter.Seq[plane.Cell] {
	return func(yield func(plane.Cell) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(plane.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
