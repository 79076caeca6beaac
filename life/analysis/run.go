package analysis

import (
	"context"
	"errors"
	"time"

	"lifescope/life"
)

// run is a private organism whose time counts from the snapshot under study.
type run struct {
	*life.Organism
	origin   int64
	deadline time.Time // unless zero, when a huge pattern stops with errOutOfTime
}

var errOutOfTime = errors.New("the search of a huge pattern ran out of time")

func startRun(s life.Snapshot, opts ...life.Option) (run, error) {
	r := run{Organism: life.NewOrganism(opts...), origin: s.Generation}
	return r, r.Restore(s)
}

func (r run) time() int64 { return r.Generation() - r.origin }

// seek goes to time t, by way of an earlier snapshot if t has already passed.
func (r run) seek(ctx context.Context, t int64, earlier life.Snapshot) error {
	if t < r.time() {
		if err := r.Restore(earlier); err != nil {
			return err
		}
	}
	return r.advance(ctx, t-r.time())
}

func (r run) advance(ctx context.Context, generations int64) error {
	if r.deadline.IsZero() || r.Count() <= maxAshPopulation {
		return r.Advance(ctx, generations)
	}
	timed, cancel := context.WithDeadline(ctx, r.deadline)
	defer cancel()
	err := timed.Err()
	if err == nil {
		err = r.Advance(timed, generations)
	}
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return errOutOfTime
	}
	return err
}

// tick is Tick, but a long generation can be interrupted.
func (r run) tick(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return r.advance(ctx, 1)
}

// watch runs on for some generations and returns the trend of their populations.
// It stops early at a steady rise, since single generations are slow to run.
func (r run) watch(ctx context.Context, generations int64) (Growth, error) {
	populations := []int64{r.Count()}
	for next := 256; int64(len(populations)) <= generations; {
		if len(populations) == next {
			if trend := trendOf(populations); trend.Cells > 0 {
				return trend, nil
			}
			next *= 2
		}
		if err := r.tick(ctx); err != nil {
			return Growth{}, err
		}
		populations = append(populations, r.Count())
	}
	return trendOf(populations), nil
}
