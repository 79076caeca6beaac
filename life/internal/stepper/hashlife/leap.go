package hashlife

import (
	"math"
	"math/bits"
	"time"
)

// leaps plans the lengths of steps. Each step passes over the whole
// pattern, which favours few; but only a finished one shows progress, gives a
// pace to compare, and survives cancellation, which favours many.
type leaps struct {
	total   int64         // generations since the load, or since a step did not fit
	chaotic bool          // the last attempt mostly met cells that it had never seen
	spent   time.Duration // on the unfinished step
	slow    bool          // the last step took long enough for a person to wonder

	// A step has not fitted in crampedBytes, and the next is no longer than shorter.
	crampedBytes, shorter int64
}

const (
	// shortestLeap gives enough time to meet a pattern's repetitions.
	shortestLeap = 256
	// leanestLeap takes the least memory: a shorter step makes as many squares, and then cuts their middles out too.
	leanestLeap = 32
	// quickGrowth is how much longer than all before it a step is, while steps are cheap; otherwise the total doubles.
	quickGrowth = 16
	slowLeap    = 500 * time.Millisecond
)

// next returns the length of the next step, for a pattern that loaded as this many distinct squares.
func (l *leaps) next(remaining, squares, maxBytes int64) int64 {
	planned := max(l.total, shortestLeap)
	switch {
	case maxBytes/2 < l.crampedBytes:
		return min(remaining, powerOfTwoWithin(max(l.total, l.shorter)))
	case l.chaotic:
	case l.total == 0:
		// The larger the pattern, the longer a step must be to repay its pass.
		planned = max(planned, squares/4)
	case !l.slow:
		planned = min(planned, MaxStep/quickGrowth) * quickGrowth
	}
	if remaining/2 < planned {
		return min(remaining, MaxStep)
	}
	// A cycle is met in the same phases as before only if steps start at multiples of their lengths.
	round := powerOfTwoWithin(planned)
	return round - l.total%round
}

func (l *leaps) learn(generations int64, took time.Duration, chaotic, finished bool) {
	l.spent += took
	l.chaotic = chaotic
	if finished {
		l.total += min(generations, math.MaxInt64-l.total)
		l.slow, l.spent = l.spent > slowLeap, 0
	}
}

// shorten is for when a step of so many generations did not fit.
func (l *leaps) shorten(generations, maxBytes int64) {
	shorter := int64(math.Sqrt(float64(generations)))
	if generations <= l.shorter {
		shorter = 0 // that did not help last time
	}
	l.total, l.spent = 0, 0
	l.crampedBytes, l.shorter = maxBytes, max(shorter, leanestLeap)
}

func powerOfTwoWithin(n int64) int64 { return 1 << (bits.Len64(uint64(n)) - 1) }
