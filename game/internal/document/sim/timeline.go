package sim

import (
	"cmp"
	"slices"
)

// maxSamples is about one for each pixel of a wide graph.
const maxSamples = 1024

// Timeline describes the history for drawing.
type Timeline struct {
	Start, End int64
	Near       int64    // the scale is even up to here; see Folded
	Marks      []Mark   // by generation
	Samples    []Sample // by generation; never empty
}

// Mark is an edit made after the start.
type Mark struct {
	Generation int64
	Name       string
}

// Sample is one point of the population graph.
type Sample struct {
	Generation int64
	Population float64
}

// Timeline returns the history as it stands. It is valid until the Sim next changes.
func (s *Sim) Timeline() Timeline {
	h := s.history
	sampled, exact := findSample(h.samples, h.end)
	if exact {
		sampled++
	}
	return Timeline{Start: h.start(), End: h.end, Near: h.nearEnd(), Marks: h.marksIn(h.start(), h.end), Samples: bridged(h.samples[:sampled])}
}

// marksIn returns the edits after one generation, up to and with another.
func (h history) marksIn(after, upTo int64) (marks []Mark) {
	for i, end := h.erasUpTo(after), h.erasUpTo(upTo); i < end; i++ {
		era := h.eras[i]
		marks = append(marks, Mark{era.start.Generation, era.name})
	}
	return marks
}

// Nearest returns the sample closest to a generation.
func (t Timeline) Nearest(generation int64) Sample {
	i, _ := findSample(t.Samples, generation)
	before, after := t.Samples[max(i-1, 0)], t.Samples[min(i, len(t.Samples)-1)]
	if generation-before.Generation < after.Generation-generation {
		return before
	}
	return after
}

// PeakUpTo returns the largest population sampled up to a generation.
func (t Timeline) PeakUpTo(generation int64) float64 {
	peak := 0.0
	for _, sample := range t.Samples {
		if sample.Generation <= generation {
			peak = max(peak, sample.Population)
		}
	}
	return peak
}

func findSample(samples []Sample, generation int64) (index int, found bool) {
	return slices.BinarySearchFunc(samples, generation, func(s Sample, g int64) int { return cmp.Compare(s.Generation, g) })
}

// insert adds a sample, unless its generation has one that has been counted.
func (l *line) insert(sample Sample) {
	switch i, found := findSample(l.samples, sample.Generation); {
	case !found:
		l.samples = slices.Insert(l.samples, i, sample)
	case l.samples[i].Population == uncounted:
		l.samples[i] = sample
	}
}

// note is insert, within the limit on their number.
func (h *history) note(samples ...Sample) {
	for _, sample := range samples {
		h.insert(sample)
	}
	if len(h.samples) > maxSamples {
		h.thinSamples()
	}
}

// thinSamples spaces the samples evenly, the near ones apart from the far, and keeps the first and the last.
func (h *history) thinSamples() {
	last, near := h.samples[len(h.samples)-1], h.nearEnd()
	// A power of two, so that each thinning keeps a subset of what the last one kept.
	spacing := func(end int64, count int64) int64 { return 2 * powerOfTwoBelow((end-h.start())/count) }
	fine := spacing(last.Generation, maxSamples*3/4)
	coarse := fine
	if near < h.end {
		fine, coarse = spacing(near, maxSamples*3/4), spacing(last.Generation, maxSamples/8)
	}
	h.samples = slices.CompactFunc(h.samples, func(a, b Sample) bool {
		width := fine
		if min(a.Generation, b.Generation) > near {
			width = coarse
		}
		return a != last && b != last && a.Generation/width == b.Generation/width
	})
}
