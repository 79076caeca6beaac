package collision

import (
	"lifescope/life"
	"lifescope/life/plane"
)

// film is a pattern's future when it is left alone, from time 0. If it repeats, it is its past too.
type film struct {
	lab    *lab
	frames []life.Shape
	period int64                // 0 unless it was seen to repeat
	shift  plane.Cell           // in one period
	later  map[int64]life.Shape // those past the frames that have been asked for
}

// shoot keeps each generation until the pattern repeats, there are so many, or they take so many bytes.
func (l *lab) shoot(s life.Shape, generations, bytes int64) *film {
	f := &film{lab: l, frames: []life.Shape{s}, later: map[int64]life.Shape{}}
	for t := int64(1); t <= generations && bytes > 0 && !l.failed(); t++ {
		before := f.frames[t-1]
		next := l.advance(before, t-1, 1)
		shift := next.Bounds().Min.Sub(s.Bounds().Min)
		alike := t%l.stride() == 0 && next.Count() == s.Count() && next.Bounds() == s.Bounds().Add(shift)
		if alike && (shift == plane.Cell{} || !l.rule.Bounded()) && next.Equal(l.move(s, shift)) {
			f.period, f.shift = t, shift
			break
		}
		f.frames = append(f.frames, next)
		bytes -= next.Footprint(before)
	}
	return f
}

// stays reports whether the pattern is a still life or an oscillator.
func (f *film) stays() bool { return f.period > 0 && f.shift == plane.Cell{} }

// length returns how many generations can be had at no cost, up to most.
func (f *film) length(most int64) int64 {
	if f.period > 0 {
		return most
	}
	return min(int64(len(f.frames))-1, most)
}

// at returns the cells of time t, which are yet to be moved by offset.
func (f *film) at(t int64) (s life.Shape, offset plane.Cell) {
	if f.period > 0 {
		phase := (t%f.period + f.period) % f.period
		return f.frames[phase], scaled(f.shift, (t-phase)/f.period)
	}
	from := min(t, int64(len(f.frames))-1)
	s = f.frames[from]
	if from == t {
		return s, offset
	}
	for known, shape := range f.later {
		if from < known && known <= t {
			from, s = known, shape
		}
	}
	f.later[t] = f.lab.advance(s, from, t-from)
	return f.later[t], offset
}

// piece is a film at a place and a time.
type piece struct {
	*film
	offset plane.Cell
	ahead  int64 // generations by which it is further on
}

func (p piece) at(t int64) (life.Shape, plane.Cell) {
	s, offset := p.film.at(t + p.ahead)
	return s, offset.Add(p.offset)
}

func (p piece) cells(t int64) life.Shape { return p.lab.move(p.at(t)) }

func (p piece) box(t int64) plane.Rect {
	s, offset := p.at(t)
	return s.Bounds().Add(offset)
}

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
		a, b, apart = b, a, scaled(apart, -1)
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

// calm returns for how many generations after t the pieces cannot be near, even if both spread at the speed of light.
func (p pair) calm(t int64) (generations int64) {
	a, offset := p.a.at(t)
	box := p.b.box(t)
	for more := int64(2); more <= longestApproach; more *= 2 {
		grown := box.Grow((more + 1) * p.lab.reach())
		if !grown.In(p.lab.rule.Area()) || a.Meets(grown.Add(scaled(offset, -1))) {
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
	for ; t < end && p.lab.err == nil; t++ {
		if p.touches(t) {
			return t, true
		}
	}
	return 0, false
}
