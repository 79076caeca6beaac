package sim

import (
	"math"
	"time"

	"lifescope/life"
)

// quietSeek is how long a seek may take before it is worth a progress bar.
const quietSeek = 200 * time.Millisecond

// seek is a move to one exact generation.
type seek struct {
	target int64
	jump   bool // false for steps forwards, which continue the picture
	began  time.Time
	origin *Moment // where a jump into the unknown set out from
}

// worthShowing reports whether a generation passed on the way should replace
// the present. Showing everything would make a step back flicker through the past.
func (k seek) worthShowing(generation, present int64) bool {
	if present < k.target {
		return generation > present
	}
	return k.target-generation <= (present-k.target)/8
}

// Progress describes a seek that is taking a while.
type Progress struct {
	Target int64
	Share  float64 // of the way, from 0 to 1
}

// Step moves forwards by the step size. Steps asked for in quick succession add up.
func (s *Sim) Step() {
	if s.Playhead() == math.MaxInt64 {
		s.fail(life.ErrGenerationLimit)
		return
	}
	s.seekTo(saturatingAdd(s.Playhead(), s.stepSize), false)
}

// StepBack moves backwards by the step size.
func (s *Sim) StepBack() { s.GoTo(s.Playhead() - s.stepSize) }

// Rewind goes back to the start.
func (s *Sim) Rewind() { s.GoTo(s.history.start()) }

// GoTo moves to a generation, past or future, and pauses there. Generations
// before the start mean the start.
func (s *Sim) GoTo(generation int64) { s.seekTo(max(generation, s.history.start()), true) }

func (s *Sim) seekTo(target int64, jump bool) {
	if s.motion != Seeking {
		s.setMotion(Seeking)
		s.seek.began = s.now
	}
	s.seek.target, s.seek.jump = target, jump
	if s.seek.origin == nil && target > s.history.end {
		origin := s.Moment()
		s.seek.origin = &origin
	}
	s.move()
}

// Playhead returns the generation that is showing or, during a seek, is about to.
func (s *Sim) Playhead() int64 {
	if s.motion == Seeking {
		return s.seek.target
	}
	return s.present.Generation
}

// Progress reports on a seek, once it has taken long enough to notice.
func (s *Sim) Progress() (Progress, bool) {
	if s.motion != Seeking || s.order == nil || s.now.Sub(s.seek.began) < quietSeek {
		return Progress{}, false
	}
	from, reached := s.order.from.Generation, s.order.reached.Load()
	return Progress{s.seek.target, float64(reached-from) / float64(s.seek.target-from)}, true
}

// pursue works towards the seek's target from the closest earlier snapshot that
// is known, and reports whether the target is showing.
func (s *Sim) pursue() (arrived bool) {
	target := s.seek.target
	if s.seek.began.IsZero() {
		s.seek.began = s.now
	}
	era := s.history.eraAt(target)
	base := s.checkpoints.latest(era, target)
	if g := s.present.Generation; base.Generation <= g && g <= target {
		base = s.present
	}
	if base.Generation != s.present.Generation && s.seek.worthShowing(base.Generation, s.present.Generation) {
		s.show(base)
	}
	if base.Generation == target {
		s.abandonOrder()
		return true
	}
	if o := s.order; o == nil || o.era != era || o.target.Load() > target || o.reached.Load() < base.Generation {
		s.give(newOrder(era, base))
	}
	s.order.extend(target)
	return false
}
