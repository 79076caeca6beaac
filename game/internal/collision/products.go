package collision

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"lifescope/life"
	"lifescope/life/analysis"
)

// With no limit given, a collision is followed four times as far again while that stays within these.
const (
	firstLimit = 1 << 8
	lastLimit  = 1 << 16
	mostWork   = 1 << 26 // cells times generations, in the run before
)

// takeCensuses fills in what each collision leaves, and sorts them by it.
func takeCensuses(ctx context.Context, all []Collision, o Options) error {
	const leastMemory = 16 << 20
	threads := min(int64(runtime.GOMAXPROCS(0)), o.MaxMemory/2/leastMemory+1)
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range threads {
		group.Go(func() (err error) {
			var counter analysis.Counter
			for i := taken.Add(1) - 1; i < int64(len(all)) && err == nil; i = taken.Add(1) - 1 {
				if o.Progress != nil {
					o.Progress(i, int64(len(all)))
				}
				all[i].Census, err = settle(ctx, &counter, all[i].Start, o.MaxGenerations, o.MaxMemory/2/threads)
			}
			return err
		})
	}
	err := group.Wait()
	slices.SortStableFunc(all, func(a, b Collision) int {
		return cmp.Or(cmp.Compare(a.Approach, b.Approach), trueFirst(a.Census.Settled, b.Census.Settled),
			compareObjects(a.Census.Objects, b.Census.Objects), cmp.Compare(a.Census.SettledAt, b.Census.SettledAt))
	})
	return err
}

func settle(ctx context.Context, counter *analysis.Counter, s life.Snapshot, limit, memory int64) (analysis.Census, error) {
	for generations := cmp.Or(limit, firstLimit); ctx.Err() == nil; generations *= 4 {
		c, err := counter.TakeCensus(ctx, s, analysis.Options{MaxGenerations: generations, MaxMemory: memory})
		if err != nil || c.Settled {
			return c, err
		}
		if limit > 0 || generations >= lastLimit || generations*c.Final.Count() > mostWork {
			c.Final.Shape = life.Shape{} // Many explosions would fill the memory.
			return c, nil
		}
	}
	return analysis.Census{}, ctx.Err()
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func countObjects(objects []analysis.Tally) (count int) {
	for _, t := range objects {
		count += len(t.Places)
	}
	return count
}

// compareObjects puts fewer and smaller objects first, and like results together.
func compareObjects(a, b []analysis.Tally) int {
	return cmp.Or(countObjects(a)-countObjects(b), slices.CompareFunc(a, b, func(a, b analysis.Tally) int {
		return cmp.Or(cmp.Compare(a.MinPopulation, b.MinPopulation), cmp.Compare(a.Apgcode, b.Apgcode), len(b.Places)-len(a.Places))
	}))
}
