package sim

import (
	"math"

	"lifescope/life"
)

// Motion is how the present is moving.
type Motion int

// Seeking lasts from a step or a jump until its generation shows.
const (
	Paused Motion = iota
	Forwards
	Backwards
	Seeking
)

// Motion returns how the present is moving, or will once it is no longer held.
func (s *Sim) Motion() Motion { return s.motion }

// Play runs forwards. Edits that lie ahead in the history happen again.
func (s *Sim) Play() { s.setMotion(Forwards) }

// PlayBackwards runs towards the start and pauses there.
func (s *Sim) PlayBackwards() { s.setMotion(Backwards) }

// Pause stops at the generation that is showing.
func (s *Sim) Pause() { s.setMotion(Paused) }

// Toggle pauses, or plays if paused.
func (s *Sim) Toggle() {
	if s.motion == Paused {
		s.Play()
	} else {
		s.Pause()
	}
}

func (s *Sim) setMotion(motion Motion) {
	if motion == s.motion {
		return
	}
	s.abandonOrder()
	s.motion = motion
	s.seek = seek{target: s.present.Generation, jump: true}
	s.pacer = pacer{}
}

// Hold keeps the present still, for as long as an edit is being made to it,
// without forgetting where it was going.
func (s *Sim) Hold(held bool) {
	if held && !s.held {
		s.abandonOrder()
		s.pacer = pacer{}
	}
	s.held = held
}

// Speed returns the speed that was asked for.
func (s *Sim) Speed() Speed { return s.speed }

// SetSpeed sets the speed of both directions.
func (s *Sim) SetSpeed(speed Speed) {
	speed = speed.clamped()
	if speed == s.speed {
		return
	}
	// What fell due at a higher speed is no longer wanted.
	if speed < s.speed && s.motion == Forwards {
		s.abandonOrder()
	}
	s.speed = speed
	s.pacer.changeSpeed()
}

// StepSize returns how many generations lie between two pictures, at least.
func (s *Sim) StepSize() int64 { return s.stepSize }

// SetStepSize makes steps and runs show only every nth generation.
func (s *Sim) SetStepSize(n int64) {
	n = max(n, 1)
	if n != s.stepSize {
		s.stepSize = n
		s.abandonOrder()
	}
}

// Achieved returns the measured speed of a run, and whether that is worth
// showing: when it falls short of the speed asked for, and at Max.
func (s *Sim) Achieved() (Speed, bool) {
	meter := s.pacer.meter
	return meter.speed, meter.ready && (meter.lagging || s.speed == Max)
}

// move tells the worker what the motion calls for.
func (s *Sim) move() {
	if s.held {
		return
	}
	switch s.motion {
	case Forwards:
		s.runForwards()
	case Backwards:
		s.runBackwards()
	case Seeking:
		if s.pursue() {
			s.Pause()
		}
	}
}

func (s *Sim) runForwards() {
	s.obeyCues()
	if s.motion != Forwards {
		return
	}
	generation := s.present.Generation
	if generation == math.MaxInt64 {
		s.fail(life.ErrGenerationLimit)
		return
	}
	era := s.history.eraAt(generation)
	if s.order == nil || s.order.era != era {
		s.give(newRun(era, s.present, s.stepSize))
	}
	ordered := s.order.target.Load()
	due := s.pacer.due(s.now, s.speed, s.stepSize, generation, ordered-generation)
	s.order.extend(min(saturatingAdd(ordered, due), s.history.nextEdit(generation), s.nextCue()))
}

// runBackwards seeks one earlier generation after another.
func (s *Sim) runBackwards() {
	arrived := s.pursue()
	generation := s.present.Generation
	if generation == s.history.start() {
		s.Pause()
		return
	}
	s.pacer.tick(s.now, s.speed, s.stepSize, generation, 0)
	if arrived {
		s.seek.target = max(generation-s.pacer.take(s.speed, s.stepSize), s.history.start())
		s.pursue()
	}
}

func (s *Sim) give(o *order) {
	s.abandonOrder()
	s.order = o
	if s.worker == nil {
		s.worker = startWorker(s.budget)
	}
	s.worker.give(o)
}

// saturatingAdd adds a count that is not negative to a generation.
func saturatingAdd(generation, count int64) int64 {
	if sum := generation + count; sum >= generation {
		return sum
	}
	return math.MaxInt64
}
