package sim

import (
	"time"

	"lifescope/life"
)

const (
	// hashLifeStep is how long a step of HashLife may take and still grow. Doubling
	// such a step often costs little more time, so it is worth a slower picture.
	hashLifeStep = longestStill / 4

	// A jump into the unknown first goes in small steps, for as long as
	// surveyTime, to give the population graph up to surveySamples points.
	surveyTime    = 40 * time.Millisecond
	surveySamples = 512
)

// stride chooses how far each call of Advance goes: always a power of two, as
// long as the picture allows, and changing as seldom as it can.
type stride struct {
	purpose purpose
	length  int64
	roomy   bool // the target was far enough for a longer stride

	longestSurveyed int64
	spent           time.Duration
}

func newStride(p purpose) stride { return stride{purpose: p, length: 1} }

// next returns the stride to take when so many units remain.
func (s *stride) next(remaining int64) int64 {
	s.length = min(s.length, powerOfTwoBelow(remaining))
	s.longestSurveyed = max(s.longestSurveyed, remaining/surveySamples)
	switch {
	case s.surveying():
		s.roomy = s.length <= s.longestSurveyed
	case s.purpose == running:
		// A run that keeps up has a few strides to go each frame, and should stay as it is.
		s.roomy = remaining/8 >= s.length
	default:
		s.roomy = remaining/2 >= s.length
	}
	return s.length
}

func (s *stride) surveying() bool { return s.purpose == exploring && s.spent < surveyTime }

// interruptible reports whether a stride that stills the picture can give way to shorter ones.
func (s *stride) interruptible() bool { return s.purpose == running && s.length > 1 }

// learn adjusts the length to the time that the last stride took.
func (s *stride) learn(took time.Duration, engine life.Engine) {
	s.spent += took
	short, long := frame/4, frame
	if engine == life.HashLife {
		short, long = hashLifeStep, longestStill
		if s.purpose != running {
			// Nothing gets HashLife there sooner than the longest steps.
			short, long = took+1, took+1
		}
	}
	switch {
	case took < short && s.roomy:
		s.length *= 2
	case took >= long:
		s.length = max(s.length/2, 1)
	}
}
