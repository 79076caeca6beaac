package life

import (
	"math"
	"math/bits"
	"time"

	"lifescope/life/internal/hashlife"
)

// leaps plans the lengths of HashLife's steps. Each step passes over the whole
// pattern, which favours few; but only a finished one shows progress, gives a
// pace to compare, and survives cancellation, which favours many.
type leaps struct {
	total   int64 // generations since HashLife took over
	chaotic bool  // the last attempt mostly met cells that it had never seen
	slow    bool  // the last step took long enough for a person to wonder
	cramped bool  // a step has failed for lack of memory
}

const (
	// shortestLeap gives HashLife enough time to meet a pattern's repetitions.
	shortestLeap = 256
	// leanestLeap takes the least memory: a shorter step makes as many squares, and then cuts their middles out too.
	leanestLeap = 32
	// quickGrowth is how much longer than all before it a step is, while steps are cheap; otherwise the total doubles.
	quickGrowth = 16
	slowLeap    = 500 * time.Millisecond
)

// next returns the length of the next step, for a pattern that loaded as this many distinct squares.
func (l leaps) next(remaining, squares int64) int64 {
	planned := max(l.total, shortestLeap)
	switch {
	case l.cramped:
		planned = max(l.total, leanestLeap)
	case l.chaotic:
	case l.total == 0:
		// The larger the pattern, the longer a step must be to repay its pass.
		planned = max(planned, squares/4)
	case !l.slow:
		planned = min(planned, hashlife.MaxStep/quickGrowth) * quickGrowth
	}
	if remaining/2 < planned {
		return min(remaining, hashlife.MaxStep)
	}
	return powerOfTwoWithin(planned)
}

func powerOfTwoWithin(n int64) int64 { return 1 << (bits.Len64(uint64(n)) - 1) }

// leap takes one HashLife step. It returns the step's length and time, finished or not, but without the time to load.
func (o *Organism) leap(remaining int64, by time.Time) (pace, error) {
	deadline := hashlife.Deadline{Halt: &o.halt, Time: by}
	err := o.useHashLife(deadline)
	if isFull(err) && o.drop(Tiles) {
		err = o.useHashLife(deadline)
	}
	if err != nil {
		return pace{}, err
	}
	l := &o.chooser.leaps
	began, generations := time.Now(), l.next(remaining, o.hash.Loaded())
	err = o.hash.Step(generations, deadline)
	// A step that does not fit is tried shorter, but first with the memory that idle tiles hold.
	for isFull(err) && (generations > leanestLeap || o.tiles != nil) {
		if o.drop(Tiles) {
			o.hash.MaxBytes = o.memoryLimit()
		} else {
			generations = max(powerOfTwoWithin(int64(math.Sqrt(float64(generations)))), leanestLeap)
			l.total, l.cramped = 0, true
		}
		err = o.hash.Step(generations, deadline)
	}
	took := time.Since(began)
	l.chaotic = o.hash.Chaotic()
	if err == nil {
		l.slow = took+o.chooser.unfinished > slowLeap
		o.generation += generations
		l.total += min(generations, math.MaxInt64-l.total)
		o.stepped()
	}
	return pace{float64(generations), took}, err
}
