package tally

// adder is the part of a Window that depends on the width of a lane.
type adder interface {
	addUp(w *Window)
	// judge is Window.Judge for the region one way up.
	judge(w *Window, flipped, x, y int, born, surviving []uint64)
}

// lanes is an adder.
type lanes[T lane] struct {
	routines[T]
	values []T // the cells, and then their running sums
	sums   []T // of a band of one column
	zeros  []T // stand in for a tap that is missing
	start  int // where the cells start in values
}

func newLanes[T lane](p *Plan, side int, r routines[T]) *lanes[T] {
	stride := p.strideFor(side)
	return &lanes[T]{
		routines: r, start: lead(stride),
		values: make([]T, lead(stride)+(p.wordsFor(side, side)+1)*Width), sums: make([]T, Band*Width), zeros: make([]T, Band*stride+Width),
	}
}

func (l *lanes[T]) addUp(w *Window) {
	values, keep := l.values[l.start:][:w.words*Width], T(0)
	for i, layer := range w.layers {
		l.spread(values, layer[1:], T(w.plan.Layers[i].weight), keep)
		keep = ^T(0)
	}
	for _, d := range w.plan.directions {
		if d.y == 0 {
			l.alongRow[d.x-1](values)
		} else {
			l.acrossRows(values, l.values[l.start-d.y*w.stride-d.x:])
		}
	}
}

func (l *lanes[T]) judge(w *Window, flipped, x, y int, born, surviving []uint64) {
	sums, origin := l.sums[:len(born)*Width], l.start+(y+w.plan.reach)*w.stride+x+w.plan.reach
	length := (len(born)-1)*w.stride + Width
	column := func(taps []step, i int) []T {
		if i >= len(taps) {
			return l.zeros[:length]
		}
		return l.values[origin+taps[i].y*w.stride+taps[i].x:][:length]
	}
	times := 0
	for _, level := range w.plan.taps[flipped] {
		added, subtracted := level[0], level[1]
		for i := 0; i < max(len(added), len(subtracted), 1); i += 2 {
			l.sum(sums, times, column(added, i), column(added, i+1), column(subtracted, i), column(subtracted, i+1), w.stride)
			times = 1
		}
		times = 2
	}
	l.find(born, sums, &w.fates[0])
	l.find(surviving, sums, &w.fates[1])
}

func (l *lanes[T]) find(dst []uint64, sums []T, f *fate) {
	if f.table != nil {
		lookUp(dst, sums, f)
		return
	}
	clear(dst)
	for _, span := range f.spans {
		l.match(dst, sums, T(span.From), T(span.To-span.From+1))
	}
}
