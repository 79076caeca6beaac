package editor

import (
	"context"
	"math"
	"sync/atomic"

	"lifescope/game/internal/metered"
	"lifescope/game/internal/task"
	"lifescope/life"
)

// work is an edit or a question under way.
type work struct {
	metered.Work
	progress *progress // may be nil
}

func newWork(ctx context.Context, share task.Share) *work {
	return &work{Work: metered.Within(ctx, share)}
}

// lightWork is for what is done within the frame.
func lightWork() *work {
	return newWork(context.Background(), task.Share{Memory: lightMemory, Threads: 1})
}

// unlimitedWork is for what cannot be put off or refused.
func unlimitedWork() *work { return newWork(context.Background(), task.Share{}) }

// progress is how far some work has got. Any goroutine may use it.
type progress struct{ done, total atomic.Int64 }

// share is negative while it is not known.
func (p *progress) share() float64 {
	if p == nil || p.done.Load() <= 0 {
		return -1
	}
	return math.Min(float64(p.done.Load())/float64(p.total.Load()), 1)
}

func (p *progress) expect(total int64) {
	if p != nil {
		p.total.Store(total)
	}
}

func (p *progress) add(done int64) {
	if p != nil {
		p.done.Add(done)
	}
}

// advance returns a snapshot's cells as they will be so many generations later.
func (w *work) advance(from life.Snapshot, generations int64) life.Shape {
	if w.Err != nil {
		return life.Shape{}
	}
	from.Generation %= 2 // B0 rules need the parity, and the rest could only meet the limit
	options := w.Share.Options()
	if p := w.progress; p != nil {
		p.total.Store(generations)
		options = append(options, life.WithProgress(func(generation int64) { p.done.Store(generation - from.Generation) }))
	}
	organism := life.NewOrganism(options...)
	w.Err = organism.Restore(from)
	if w.Err == nil {
		w.Err = organism.Advance(w.Context, generations)
	}
	var later life.Snapshot
	if w.Err == nil {
		later, w.Err = organism.SnapshotContext(w.Context)
	}
	return later.Shape
}
