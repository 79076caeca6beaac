package collision

import (
	"lifescope/life"
	"lifescope/life/plane"
)

// pair is two pieces as they would go on if each were alone.
type pair struct {
	lab  *lab
	a, b piece
}

func (p pair) cells(t int64) life.Shape { return p.a.cells(t).Union(p.b.cells(t)) }

// boxesNear reports whether the bounding boxes come within a distance.
func (p pair) boxesNear(t, distance int64) bool {
	return !p.a.box(t).Intersect(p.b.box(t).Grow(distance)).Empty()
}

// near reports whether a cell of one piece shares a neighbour with a cell of the other.
func (p pair) near(t int64) bool {
	a, aOffset := p.a.at(t)
	b, bOffset := p.b.at(t)
	apart, reach := bOffset.Sub(aOffset), p.lab.reach()
	if b.Empty() || !a.Meets(b.Bounds().Add(apart).Grow(reach)) {
		return false
	}
	if a.Count() < b.Count() {
		a, b, apart = b, a, apart.Mul(-1)
	}
	for c := range b.Cells() {
		if a.Meets(plane.Span(c, c).Add(apart).Grow(reach)) {
			return true
		}
	}
	return false
}

// startsApart reports whether the pieces are apart at time 0 and, where their past is known, did not touch
// in the phases just before. A glider beside a blinker might otherwise be where it could never have come.
func (p pair) startsApart() bool {
	if p.near(0) {
		return false
	}
	if p.a.period == 0 || p.b.period == 0 {
		return true
	}
	for back := range min(max(p.a.period, p.b.period), mostPhases) {
		if t := -1 - back; p.b.box(t).Grow(p.lab.reach()).In(p.lab.rule.Area()) && p.touches(t) {
			return false
		}
	}
	return true
}

// apartFor returns for how many generations after t the pieces cannot be near, even if both spread at the speed of light.
func (p pair) apartFor(t int64) (generations int64) {
	a, offset := p.a.at(t)
	box := p.b.box(t)
	for more := int64(2); more <= longestApproach; more *= 2 {
		grown := box.Grow((more + 1) * p.lab.reach())
		if !grown.In(p.lab.rule.Area()) || a.Meets(grown.Add(offset.Mul(-1))) {
			break
		}
		generations = more
	}
	return generations
}

// touches reports whether the generation after t is not what the pieces alone would make.
func (p pair) touches(t int64) bool {
	if !p.near(t) {
		return false
	}
	next := p.lab.advance(p.cells(t), t, 1)
	a, b := p.a.cells(t+1), p.b.cells(t+1)
	// Where both want one cell in different states, one of them is disturbed.
	return !next.Equal(a.Union(b)) || p.lab.rule.States() > 2 && !next.Equal(b.Union(a))
}

// contact returns the first time before end at which the pieces touch.
func (p pair) contact(end int64) (t int64, ok bool) {
	for ; t < end && p.lab.Err == nil; t++ {
		if p.touches(t) {
			return t, true
		}
	}
	return 0, false
}
