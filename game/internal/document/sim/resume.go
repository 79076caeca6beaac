package sim

import "lifescope/life"

// Seed returns the pattern as it was last edited or opened. The present follows from it by running alone.
func (s *Sim) Seed() life.Snapshot { return s.history.eraAt(s.present.Generation).start }

// Resume moves to a later generation that is already known, such as an earlier
// session's, without computing it. The snapshot must follow from the present, and
// takes so many bytes.
func (s *Sim) Resume(later life.Snapshot, bytes int64) {
	if later.Generation <= s.present.Generation {
		return
	}
	s.Pause()
	s.checkpoints.add(checkpoint{s.history.eraAt(later.Generation), later, bytes})
	s.show(later)
}
