package analysis

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"lifescope/life"
)

// run is a private organism whose time counts from the snapshot under study.
type run struct {
	*life.Organism
	start     life.Snapshot // as the organism numbers it
	skipped   int64         // the generations that the organism's numbers leave out
	memory    budget        // of the whole search
	deadline  time.Time     // unless zero, when a huge pattern stops with errOutOfTime
	scattered bool          // it counts as huge whatever its population
	sparing   bool          // the engine has less than it might, and running out counts as being out of time
}

var errOutOfTime = errors.New("the search of a huge pattern ran out of time")

// startRun numbers the generations from 0 or 1, so that even the last one can be
// studied. Of a generation's number, a rule heeds only whether it is odd.
func startRun(s life.Snapshot, memory budget, opts ...life.Option) (run, error) {
	r := run{Organism: life.NewOrganism(opts...), start: s, skipped: max(s.Generation, 0) &^ 1, memory: memory}
	r.start.Generation -= r.skipped
	r.SetMaxMemory(int64(memory))
	return r, r.Restore(r.start)
}

func (r run) time() int64 { return r.timeOf(r.Generation()) }

func (r run) timeOf(generation int64) int64 { return generation - r.start.Generation }

// lastTime is the time of generation 2^63-1.
func (r run) lastTime() int64 { return r.timeOf(math.MaxInt64 - r.skipped) }

// renumbered gives one of the organism's snapshots its true generation.
func (r run) renumbered(s life.Snapshot) life.Snapshot {
	s.Generation += r.skipped
	return s
}

func (r run) snapshot(ctx context.Context) (life.Snapshot, error) {
	s, err := r.SnapshotContext(ctx)
	return s, r.explain(err)
}

// A search that will soon give up on a huge pattern spends no more than this
// on it, or this many times what the pattern takes. A mosaic would fill any memory.
const (
	sparingMemory = 256 << 20
	sparingFactor = 32
)

// allow gives the engine what is left of the search's memory.
func (r *run) allow(left budget) {
	enough := max(sparingMemory, sparingFactor*min(r.memory-left, 1<<50))
	r.sparing = !r.deadline.IsZero() && r.Count() > maxAshPopulation && enough < left
	if r.sparing {
		left = enough
	}
	r.SetMaxMemory(int64(left))
}

// explain puts the engine's want of memory in terms of the search: its limit, and its generations.
func (r run) explain(err error) error {
	if errors.Is(err, life.ErrMemoryLimit) {
		return r.memory.exceeded(fmt.Sprintf("the pattern at generation %d cannot go on", uint64(r.Generation())+uint64(r.skipped)))
	}
	return err
}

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
	if r.deadline.IsZero() || !r.scattered && r.Count() <= maxAshPopulation {
		return r.advanceAndCount(ctx, generations)
	}
	timed, cancel := context.WithDeadline(ctx, r.deadline)
	defer cancel()
	err := timed.Err()
	if err == nil {
		err = r.advanceAndCount(timed, generations)
	}
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil || r.sparing && errors.Is(err, life.ErrMemoryLimit) {
		return errOutOfTime
	}
	return err
}

// advanceAndCount readies the count too: on HashLife that takes a tree, which Count would make without limits.
func (r run) advanceAndCount(ctx context.Context, generations int64) error {
	err := r.Advance(ctx, generations)
	if err == nil && r.Engine() == life.HashLife {
		_, err = r.SnapshotContext(ctx)
	}
	return r.explain(err)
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
