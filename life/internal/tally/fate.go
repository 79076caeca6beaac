package tally

import (
	"math"

	"lifescope/life/rule"
)

const (
	// Past so many spans, to look a sum up is quicker than to compare it with each.
	mostComparedSpans = 24
	longestTable      = 1 << 22
)

// fate is the sums that give life, as the taps yield them.
type fate struct {
	spans rule.Spans
	table []uint8 // 1 for each sum that is in a span, from the first on, and then a 0; or nil
	least int     // the lowest sum that gives life, as the rule counts
}

// newFate keeps the sums that are possible, and adds shift to them.
func newFate(sums rule.Spans, possible rule.Span, shift int) fate {
	f := fate{least: math.MaxInt}
	for _, span := range sums {
		if from, to := max(span.From, possible.From), min(span.To, possible.To); from <= to {
			f.spans, f.least = append(f.spans, rule.Span{From: from + shift, To: to + shift}), min(f.least, from)
		}
	}
	if len(f.spans) <= mostComparedSpans {
		return f
	}
	first, last := f.spans[0].From, f.spans[len(f.spans)-1].To
	if last-first < longestTable {
		f.table = make([]uint8, last-first+2)
		for _, span := range f.spans {
			for sum := span.From; sum <= span.To; sum++ {
				f.table[sum-first] = 1
			}
		}
	}
	return f
}

// lookUp is match by a fate's table.
func lookUp[T lane](dst []uint64, sums []T, f *fate) {
	first, end := T(f.spans[0].From), uint(len(f.table)-1)
	for i := range dst {
		var word uint64
		for x, sum := range (*[Width]T)(sums[i*Width:]) {
			word |= uint64(f.table[min(uint(sum-first), end)]) << x
		}
		dst[i] = word
	}
}
