package sim

import (
	"slices"

	"lifescope/life"
)

// MaxAside is how many lines of edits can be set aside. One more drops the oldest.
const MaxAside = 20

// Seed returns the pattern at the start of the history.
func (s *Sim) Seed() life.Snapshot { return s.history.eras[0].start }

// LastEdit returns the pattern as it was last edited, or else the seed. The present follows from it by running alone.
func (s *Sim) LastEdit() life.Snapshot { return s.history.eraAt(s.present.Generation).start }

// Edits returns how many edits the history holds after its seed.
func (s *Sim) Edits() int { return len(s.history.eras) - 1 }

// LaterEdits returns how many of them lie ahead of the present.
func (s *Sim) LaterEdits() int { return len(s.history.eras) - s.history.erasUpTo(s.present.Generation) }

// Replayed returns the edits that going forwards has passed since it was last called.
func (s *Sim) Replayed() []Mark {
	marks := s.replayed
	s.replayed = nil
	return marks
}

// Restart goes back to the seed and sets all later edits aside, so that a run shows what the seed alone does.
func (s *Sim) Restart() {
	h := s.history
	if len(h.eras) == 1 {
		s.Rewind()
		return
	}
	sampled, _ := findSample(h.samples, h.eras[1].start.Generation)
	clean := line{eras: h.eras[:1:1], end: h.samples[sampled-1].Generation, samples: h.samples[:sampled]}
	s.Return(Moment{s.Seed(), history{line: clean, aside: setAside(h.aside, h.line)}})
}

// setAside adds a line, unless another already holds all its edits.
func setAside(aside []line, l line) []line {
	if slices.ContainsFunc(aside, l.within) {
		return aside
	}
	// The graph is filled in again if the line comes back.
	last := l.samples[len(l.samples)-1]
	l.samples = []Sample{last}
	for _, era := range l.eras {
		l.insert(sampleOf(era.start))
	}
	aside = slices.DeleteFunc(slices.Clone(aside), func(old line) bool { return old.within(l) })
	return append(aside[max(len(aside)+1-MaxAside, 0):], l)
}

// within reports whether other holds all of l's eras.
func (l line) within(other line) bool {
	return len(l.eras) <= len(other.eras) && slices.EqualFunc(l.eras, other.eras[:len(l.eras)], func(a, b *era) bool {
		return a.revision == b.revision && a.start.Generation == b.start.Generation
	})
}

// Aside returns the lines that were set aside, oldest first.
func (s *Sim) Aside() (lines []Line) {
	for _, l := range s.history.aside {
		lines = append(lines, l.export())
	}
	return lines
}

// BringBack shows the last edit of a line that was set aside. An edit holds whole
// cells and not a difference, so its line comes back with the seed that it had,
// and the present line is set aside in turn if it differs.
func (s *Sim) BringBack(i int) {
	h := s.history
	back := history{line: h.aside[i], aside: slices.Delete(slices.Clone(h.aside), i, i+1)}
	if !h.within(back.line) {
		back.aside = setAside(back.aside, h.line)
	}
	s.Return(Moment{back.eras[len(back.eras)-1].start, back})
}

// DiscardAside forgets the lines that were set aside.
func (s *Sim) DiscardAside() { s.history.aside = nil }

// StartHere makes the present the seed. Later edits stay.
func (s *Sim) StartHere() {
	h, generation := s.history, s.present.Generation
	passed := h.erasUpTo(generation)
	// The cells follow from the same edit as before, and so keep its revision.
	seed := &era{start: s.present, revision: h.eras[passed-1].revision}
	h.eras = append([]*era{seed}, h.eras[passed:]...)
	sampled, _ := findSample(h.samples, generation)
	h.samples = slices.Clone(h.samples[sampled:])
	h.insert(sampleOf(s.present))
	s.Return(Moment{s.present, h})
}

// Sow pauses and starts a new line from a seed. What was set aside stays.
func (s *Sim) Sow(seed life.Snapshot) {
	s.Return(Moment{seed, history{aside: s.history.aside}.edited(s.newEra("", seed))})
}
