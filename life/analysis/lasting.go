package analysis

import (
	"context"
	"errors"
	"math"
	"time"

	"lifescope/life/plane"
)

const (
	// crossings is how many times the slowest product is given to cross the whole pattern. Paths that meet at a narrow angle need several.
	crossings = 16
	// lastingTime and lastingMemory bound the check, whose cost depends on how well HashLife takes to the pattern.
	lastingTime   = 20 * time.Second
	lastingMemory = 256 << 20
)

// lasts reports whether a source goes on for good. A far eater, a stray glider or a fuse in its trail may yet stop
// it, so the population must keep to its law, exactly and at each doubling, until all that has had time to happen.
func (s *sourceSearch) lasts(ctx context.Context, source Source, law Growth) (bool, error) {
	lap, slowest := lcm(law.Period, source.Period), 1.0
	engine := speedOf(source.Displacement, source.Period)
	for _, t := range source.Emits {
		lap = lcm(lap, t.Period)
		own := speedOf(t.Displacement, t.Period)
		for _, speed := range []float64{engine, own, math.Abs(own - engine)} {
			if speed > 0 {
				slowest = min(slowest, speed)
			}
		}
	}
	box := s.start.Bounds()
	horizon := crossings * (float64(max(box.Width(), box.Height()))/slowest + float64(lap))
	if horizon > plane.Limit/maxSourceCells {
		return false, nil
	}
	timed, cancel := context.WithTimeout(ctx, lastingTime)
	defer cancel()
	s.run.SetMaxMemory(int64(min(s.memory, lastingMemory)))
	for t := lap; float64(t) < 2*horizon; t *= 2 {
		err := s.run.seek(timed, t, s.start)
		if errors.Is(err, context.DeadlineExceeded) {
			return false, ctx.Err()
		}
		if err != nil || s.run.Count() != s.start.Count()+t/law.Period*law.Cells {
			return false, err
		}
	}
	return true, nil
}

func speedOf(shift plane.Cell, period int64) float64 {
	return float64(max(abs(shift.X), abs(shift.Y))) / float64(period)
}
