package editor

import (
	"context"
	"math"
	"sync/atomic"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
)

// work does the steps of one piece of work within its context and its share of the
// budget. Once a step has failed, err says why and the later ones return nothing.
type work struct {
	ctx   context.Context
	share task.Share
	err   error

	progress *progress // may be nil
}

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

func metered[T plane.Rect | plane.Cell | plane.Orientation | life.Shape](w *work, do func(context.Context, T, int64) (life.Shape, error), with T) (result life.Shape) {
	if w.err == nil {
		result, w.err = do(w.ctx, with, w.share.Memory)
	}
	return result
}

func (w *work) crop(s life.Shape, r plane.Rect) life.Shape { return metered(w, s.CropContext, r) }

func (w *work) erase(s life.Shape, r plane.Rect) life.Shape { return metered(w, s.EraseContext, r) }

func (w *work) union(s, other life.Shape) life.Shape { return metered(w, s.UnionContext, other) }

func (w *work) subtract(s, other life.Shape) life.Shape { return metered(w, s.SubtractContext, other) }

func (w *work) intersect(s, other life.Shape) life.Shape { return w.subtract(s, w.subtract(s, other)) }

func (w *work) unlike(s, other life.Shape) life.Shape { return metered(w, s.Unlike, other) }

func (w *work) shapeOf(cells ...plane.Cell) (s life.Shape) {
	if w.err == nil {
		s, w.err = life.ShapeOf(cells...)
	}
	return s
}

func (w *work) translate(s life.Shape, offset plane.Cell) life.Shape {
	return metered(w, s.TranslateContext, offset)
}

func (w *work) orient(s life.Shape, o plane.Orientation) life.Shape {
	return metered(w, s.OrientContext, o)
}

func (w *work) equal(s, other life.Shape) (same bool) {
	if w.err == nil {
		same, w.err = s.EqualContext(w.ctx, other, w.share.Memory)
	}
	return same
}

// advance returns a snapshot's cells as they will be so many generations later.
func (w *work) advance(from life.Snapshot, generations int64) life.Shape {
	if w.err != nil {
		return life.Shape{}
	}
	from.Generation %= 2 // B0 rules need the parity, and the rest could only meet the limit
	options := w.share.Options()
	if p := w.progress; p != nil {
		p.total.Store(generations)
		options = append(options, life.WithProgress(func(generation int64) { p.done.Store(generation - from.Generation) }))
	}
	organism := life.NewOrganism(options...)
	w.err = organism.Restore(from)
	if w.err == nil {
		w.err = organism.Advance(w.ctx, generations)
	}
	var later life.Snapshot
	if w.err == nil {
		later, w.err = organism.SnapshotContext(w.ctx)
	}
	return later.Shape
}
