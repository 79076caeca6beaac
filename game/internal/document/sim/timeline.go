package sim

import (
	"cmp"
	"math"
	"slices"

	"lifescope/life"
)

// maxSamples is about one for each pixel of a wide graph.
const maxSamples = 1024

// Timeline describes the history for drawing.
type Timeline struct {
	Start, End int64
	Marks      []Mark   // by generation
	Samples    []Sample // by generation; never empty
}

// Mark is an edit made after the start.
type Mark struct {
	Generation int64
	Name       string
	RuleChange bool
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
	t := Timeline{Start: h.start(), End: h.end, Samples: h.samples[:sampled]}
	for i, era := range h.eras[1:] {
		t.Marks = append(t.Marks, Mark{era.start.Generation, era.name, era.start.Rule != h.eras[i].start.Rule})
	}
	return t
}

// At returns the generation that lies a share of the way from Start to End.
func (t Timeline) At(share float64) int64 {
	length := float64(t.End - t.Start)
	if offset := math.Round(max(share, 0) * length); offset < length {
		return t.Start + int64(offset)
	}
	return t.End
}

// Share is the inverse of At, and lies between 0 and 1.
func (t Timeline) Share(generation int64) float64 {
	if t.End == t.Start {
		return 0
	}
	return float64(min(max(generation, t.Start), t.End)-t.Start) / float64(t.End-t.Start)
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

// Peak returns the largest population sampled.
func (t Timeline) Peak() float64 {
	peak := 0.0
	for _, sample := range t.Samples {
		peak = max(peak, sample.Population)
	}
	return peak
}

func sampleOf(s life.Snapshot) Sample {
	population, _ := s.Population().Float64()
	return Sample{s.Generation, population}
}

func findSample(samples []Sample, generation int64) (index int, found bool) {
	return slices.BinarySearchFunc(samples, generation, func(s Sample, g int64) int { return cmp.Compare(s.Generation, g) })
}

// note adds samples of generations that have none yet.
func (h *history) note(samples ...Sample) {
	for _, sample := range samples {
		if i, found := findSample(h.samples, sample.Generation); !found {
			h.samples = slices.Insert(h.samples, i, sample)
		}
	}
	if len(h.samples) > maxSamples {
		h.thinSamples()
	}
}

// thinSamples spaces the samples evenly, keeping the first and the last.
func (h *history) thinSamples() {
	last := h.samples[len(h.samples)-1]
	// A power of two, so that each thinning keeps a subset of what the last one kept.
	spacing := 2 * powerOfTwoBelow((last.Generation-h.start())/(maxSamples*3/4))
	h.samples = slices.CompactFunc(h.samples, func(a, b Sample) bool {
		return a != last && b != last && a.Generation/spacing == b.Generation/spacing
	})
}
