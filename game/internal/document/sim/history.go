package sim

import (
	"math"
	"slices"
	"sort"

	"lifescope/life"
)

// era is a stretch of history without edits. Everything in it follows from its
// start, so checkpoints of an era stay true whatever is done or undone later.
type era struct {
	name     string // of the edit that began it
	start    life.Snapshot
	revision int
}

// line is one line of events, from a seed to the latest generation reached.
type line struct {
	eras    []*era // by generation; shared between lines and never changed
	end     int64
	samples []Sample // by generation
}

// history is the line that is showing, and those that were set aside.
type history struct {
	line
	aside []line // shared between histories and never changed
	near  int64  // how many generations from the start the timeline shows in detail
}

func (l line) start() int64 { return l.eras[0].start.Generation }

// erasUpTo returns how many eras begin at or before a generation.
func (h history) erasUpTo(generation int64) int {
	return sort.Search(len(h.eras), func(i int) bool { return h.eras[i].start.Generation > generation })
}

// eraAt returns the era of a generation, or nil before the start.
func (h history) eraAt(generation int64) *era {
	if n := h.erasUpTo(generation); n > 0 {
		return h.eras[n-1]
	}
	return nil
}

// nextEdit returns the first edited generation after the given one, or else the last of all generations.
func (h history) nextEdit(generation int64) int64 {
	if n := h.erasUpTo(generation); n < len(h.eras) {
		return h.eras[n].start.Generation
	}
	return math.MaxInt64
}

// edited returns the history that shares h's past and ends with an edit.
func (h history) edited(edit *era) history {
	generation := edit.start.Generation
	past := h.eras[:h.erasUpTo(generation-1)]
	sampled, _ := findSample(h.samples, generation)
	h.line = line{
		eras:    append(slices.Clip(past), edit),
		end:     generation,
		samples: append(slices.Clip(h.samples[:sampled]), sampleOf(edit.start)),
	}
	return h
}

func (h history) clone() history {
	h.samples = slices.Clone(h.samples)
	return h
}
