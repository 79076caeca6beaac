package collision

import (
	"lifescope/life"
	"lifescope/life/plane"
)

// evolution is a pattern's future when it is left alone, from time 0. If it repeats, it is its past too.
type evolution struct {
	lab    *lab
	frames []life.Shape
	period int64                // 0 unless it was seen to repeat
	shift  plane.Cell           // in one period
	later  map[int64]life.Shape // those past the frames that have been asked for
}

// record keeps each generation until the pattern repeats, there are so many, or they take so many bytes.
func (l *lab) record(s life.Shape, generations, bytes int64) *evolution {
	f := &evolution{lab: l, frames: []life.Shape{s}, later: map[int64]life.Shape{}}
	for t := int64(1); t <= generations && bytes > 0 && l.OK(); t++ {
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
func (f *evolution) stays() bool { return f.period > 0 && f.shift == plane.Cell{} }

// length returns how many generations can be had at no cost, up to most.
func (f *evolution) length(most int64) int64 {
	if f.period > 0 {
		return most
	}
	return min(int64(len(f.frames))-1, most)
}

// at returns the cells of time t, which are yet to be moved by offset.
func (f *evolution) at(t int64) (s life.Shape, offset plane.Cell) {
	if f.period > 0 {
		phase := (t%f.period + f.period) % f.period
		return f.frames[phase], f.shift.Mul((t - phase) / f.period)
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

// piece is an evolution at a place and a time.
type piece struct {
	*evolution
	offset plane.Cell
	ahead  int64 // generations by which it is further on
}

func (p piece) at(t int64) (life.Shape, plane.Cell) {
	s, offset := p.evolution.at(t + p.ahead)
	return s, offset.Add(p.offset)
}

func (p piece) cells(t int64) life.Shape { return p.lab.move(p.at(t)) }

func (p piece) box(t int64) plane.Rect {
	s, offset := p.at(t)
	return s.Bounds().Add(offset)
}
