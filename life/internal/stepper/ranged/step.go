package ranged

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"lifescope/life/internal/stepper"
	"lifescope/life/internal/tally"
	"lifescope/life/plane"
)

const (
	// cellWork is what a cell costs beside the plan's own additions, in additions.
	cellWork = 16
	// minSharedWork is the least work for each goroutine that repays starting it.
	minSharedWork = 1 << 21
)

// schedule marks what is within range of the last changes, puts the other tiles to sleep, and returns the work ahead.
func (f *field) schedule() (work int64) {
	for _, t := range f.awake {
		for _, stirred := range t.stirred {
			for piece := range f.pieces(stirred) {
				viewer := t
				if corner := f.cornerOf(piece.Min); corner != t.corner {
					viewer = f.wake(corner)
				}
				viewer.dirty = viewer.dirty.with(piece, f.reach)
			}
		}
		t.stirred = t.stirred[:0]
	}
	f.awake = slices.DeleteFunc(f.awake, func(t *tile) bool {
		t.awake = len(t.dirty) > 0
		f.forget(t)
		for _, box := range t.dirty {
			work += cost(box, f.reach) * int64(f.plan.Cost+cellWork) / 2
		}
		return !t.awake
	})
	return work
}

// step visits the tiles that are awake. With an error, no cell has changed.
func (f *field) step(generation, work int64, limits stepper.Limits) error {
	if f.pool.most < 1 {
		return stepper.ErrFull
	}
	count := int(max(min(int64(f.maxWorkers), int64(len(f.awake)), work/minSharedWork), 1))
	for len(f.workers) < count {
		f.workers = append(f.workers, &worker{field: f, window: f.plan.NewWindow(f.side)})
	}
	var claimed atomic.Int64
	var helpers sync.WaitGroup
	for _, w := range f.workers[1:count] {
		helpers.Go(func() { w.work(&claimed, generation, limits) })
	}
	f.workers[0].work(&claimed, generation, limits)
	helpers.Wait()

	var err error
	for _, w := range f.workers[:count] {
		err = cmp.Or(err, w.err)
	}
	for _, t := range f.awake {
		if err == nil {
			f.commit(t)
		} else {
			f.pool.give(t.next)
			t.next, t.changed, t.stirred = nil, plane.Rect{}, nil
		}
	}
	return err
}

func (f *field) commit(t *tile) {
	t.dirty = t.dirty[:0]
	if !t.changed.Empty() {
		f.pool.give(t.cells)
		t.cells, t.next = t.next, nil
		f.touch(t, t.changed)
		t.changed = plane.Rect{}
	}
}

// worker visits tiles on one goroutine.
type worker struct {
	*field
	window          *tally.Window
	born, surviving [tally.Band]uint64
	err             error
}

func (w *worker) work(claimed *atomic.Int64, generation int64, limits stepper.Limits) {
	w.err = nil
	for i := claimed.Add(1); i <= int64(len(w.awake)); i = claimed.Add(1) {
		w.err = w.visit(w.awake[i-1], generation, limits)
		if w.err != nil {
			claimed.Store(int64(len(w.awake)))
			return
		}
	}
}
