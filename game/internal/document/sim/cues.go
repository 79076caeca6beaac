package sim

import "math"

// Cues are the generations, counted from the seed, at which a run pauses and at
// which it goes back to the seed. Zero means none. Steps and jumps pass them.
type Cues struct {
	Stop, Loop int64
	Stopped    func() // if not nil, is told of that pause
}

// SetCues replaces the cues.
func (s *Sim) SetCues(cues Cues) {
	changed := cues.Stop != s.cues.Stop || cues.Loop != s.cues.Loop
	if changed && s.motion == Forwards {
		s.abandonOrder() // It may reach past them.
	}
	s.cues = cues
}

// nextCue returns the generation that a run must not pass.
func (s *Sim) nextCue() int64 {
	next := int64(math.MaxInt64)
	for _, cue := range [...]int64{s.cues.Stop, s.cues.Loop} {
		if at := saturatingAdd(s.history.start(), cue); at > s.present.Generation {
			next = min(next, at)
		}
	}
	return next
}

func (s *Sim) obeyCues() {
	elapsed := s.present.Generation - s.history.start()
	// A run that begins at the stop has been asked to go on.
	arrived := s.order != nil && s.order.from.Generation < s.present.Generation
	switch {
	case elapsed == 0:
	case elapsed == s.cues.Stop && arrived:
		s.Pause()
		if s.cues.Stopped != nil {
			s.cues.Stopped()
		}
	case elapsed == s.cues.Loop:
		s.abandonOrder()
		s.present = s.Seed()
		s.pacer.meter = meter{}
		s.jumps++
	}
}
