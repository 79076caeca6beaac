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
	"lifescope/life/rule"
)

// With no limit given, a collision is looked at after firstLook generations, and four times as
// late for as long as it grows. It is given up at lastLook, or once it has gained too many cells.
const (
	firstLook = 1 << 8
	lastLook  = 1 << 16
)

// takeCensuses fills in what each collision leaves, and sorts them by it.
func takeCensuses(ctx context.Context, r rule.Rule, all []Collision, o Options) error {
	const leastMemory = 16 << 20
	threads := min(int64(runtime.GOMAXPROCS(0)), o.MaxMemory/2/leastMemory+1)
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range threads {
		group.Go(func() error {
			l := newLab(ctx, r, 0, o.MaxMemory/2/threads)
			for i := taken.Add(1) - 1; i < int64(len(all)) && l.OK(); i = taken.Add(1) - 1 {
				if o.Progress != nil {
					o.Progress(i, int64(len(all)))
				}
				all[i].Census = l.settle(all[i].Start.Shape, o.MaxGenerations)
			}
			return l.Err
		})
	}
	err := group.Wait()
	slices.SortStableFunc(all, func(a, b Collision) int {
		return cmp.Or(cmp.Compare(a.Approach, b.Approach), trueFirst(a.Census.Settled, b.Census.Settled),
			compareObjects(a.Census.Objects, b.Census.Objects), cmp.Compare(a.Census.SettledAt, b.Census.SettledAt))
	})
	return err
}

// settle takes the census of a collision. That is slow to give up, so steady growth is ruled out first.
func (l *lab) settle(s life.Shape, limit int64) analysis.Census {
	const chance = 100 // cells that an ordinary reaction may gain between two looks
	now, t := s, int64(0)
	for look := int64(firstLook); limit == 0 && l.OK(); look *= 4 {
		before := now.Count()
		now, t = l.advance(now, t, look-t), look
		if now.Count() <= before+before/2+chance {
			break
		}
		if look == lastLook || now.Count() > mostDebris+64*s.Count() {
			return analysis.Census{Searched: look}
		}
	}
	c := l.census(s, 0, limit)
	c.Final.Shape = life.Shape{} // Thousands of them would fill the memory.
	return c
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

// compareObjects puts fewer and smaller objects first, and like results together.
func compareObjects(a, b []analysis.Tally) int {
	return cmp.Or(analysis.CountObjects(a)-analysis.CountObjects(b), slices.CompareFunc(a, b, func(a, b analysis.Tally) int {
		return cmp.Or(cmp.Compare(a.MinPopulation, b.MinPopulation), cmp.Compare(a.Apgcode, b.Apgcode), len(b.Places)-len(a.Places))
	}))
}
