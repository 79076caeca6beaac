package analysis

// Growth is a steady rise in population, such as a gun or a puffer gives. It
// was seen, not proved: something far away may yet stop it.
type Growth struct {
	Cells  int64 // gained in each period; 0 if no steady rise was seen
	Period int64
}

// trendOf returns the shortest period with which the changes in population
// repeat at least three times, and the gain over it, which may be zero or less.
// The period is 0 if there is none.
func trendOf(populations []int64) Growth {
	count := len(populations) - 1
	if count < 1 {
		return Growth{}
	}
	change := func(i int) int64 { return populations[i+1] - populations[i] }
	// As in Knuth-Morris-Pratt: borders[i] is the length of the longest proper
	// prefix of the changes up to i that is also their suffix.
	borders := make([]int, count)
	for i := 1; i < count; i++ {
		border := borders[i-1]
		for border > 0 && change(i) != change(border) {
			border = borders[border-1]
		}
		if change(i) == change(border) {
			border++
		}
		borders[i] = border
	}
	period := count - borders[count-1]
	if 3*period > count {
		return Growth{}
	}
	return Growth{populations[period] - populations[0], int64(period)}
}

func (g Growth) ifRising() Growth {
	if g.Cells > 0 {
		return g
	}
	return Growth{}
}

// record keeps the latest populations of a search, as many as are a small part of its memory.
type record struct {
	counts []int64
	total  int // how many there have been
	room   int
}

func newRecord(memory budget) *record { return &record{room: int(min(max(memory/512, 1<<12), 1<<22))} }

func (r *record) add(count int64) {
	if len(r.counts) == 2*r.room {
		r.counts = append(r.counts[:0], r.counts[r.room:]...)
	}
	r.counts = append(r.counts, count)
	r.total++
}

// lateGrowth returns the steady rise in the later half of the search.
func (r *record) lateGrowth() Growth {
	return trendOf(r.counts[len(r.counts)-min(r.total-r.total/2, len(r.counts), r.room):]).ifRising()
}
