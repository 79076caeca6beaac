package sim

import (
	"time"

	"lifescope/life"
)

const (
	// The Organism tries out HashLife for a share of the work that it is asked for. A run
	// has no end, so on tiles it is asked for about this much at a time, and at least so many generations.
	tileHorizon      = 2 * time.Second
	leastTileHorizon = 4096

	// hashLifeStep is how long a step of HashLife may take and still grow. Doubling
	// such a step often costs little more time, so it is worth a slower picture.
	hashLifeStep = longestStill / 4
	// leastHashLifeStep costs HashLife about as much as any shorter one.
	leastHashLifeStep = 32
)

// stride is how many units a run asks of each Advance: a power of two, as long
// as the picture allows, that changes as seldom as it can.
type stride struct {
	length   int64
	shortest bool
	roomy    bool // the target was far enough for a longer stride
}

// next returns the stride to take when so many units remain.
func (s *stride) next(remaining, unit int64, engine life.Engine) int64 {
	least := powerOfTwoBelow(leastTileHorizon / unit)
	if engine == life.HashLife {
		least = powerOfTwoBelow(leastHashLifeStep / unit)
	}
	s.length = min(max(s.length, least), powerOfTwoBelow(remaining))
	s.shortest = s.length <= least
	// A run that keeps up has a few strides to go each frame, and should stay as it is.
	s.roomy = remaining/8 >= s.length
	return s.length
}

// learn adjusts the length, given the time that a share of the last stride took.
func (s *stride) learn(took time.Duration, share float64, engine life.Engine) {
	var short, long bool
	if engine == life.HashLife {
		short, long = share == 1 && took < hashLifeStep, took > longestStill
	} else {
		horizons := took.Seconds() / share / tileHorizon.Seconds()
		short, long = horizons < 0.5, horizons > 2
	}
	switch {
	case share == 0:
		s.length /= 8
	case long:
		s.length /= 2
	case short && s.roomy:
		s.length *= 2
	}
}
