package sim

import (
	"cmp"
	"context"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
)

// reporter finishes snapshots, counts and weighs them, and sends them to the game loop. It does
// one at a time, on a goroutine of its own, so that a run can go on meanwhile.
type reporter struct {
	sending *task.Task[bool] // whether the order may go on

	// These belong to that task while there is one.
	last           life.Snapshot
	counter        counter
	bytes          int64 // of a recent snapshot
	nextWeighing   time.Time
	nextCheckpoint time.Time
}

// begin is for the start of an order.
func (r *reporter) begin(from life.Snapshot) { *r = reporter{last: from, counter: r.counter} }

// busy reports whether another report would have to wait.
func (r *reporter) busy() bool {
	_, done := r.sending.Poll()
	return r.sending != nil && !done
}

// wait returns, once all has been sent, whether the order may go on.
func (r *reporter) wait() bool { return r.sending == nil || r.sending.Wait() }

// send completes a report with its snapshot. If that cannot be had, the one before stands for it.
// The reporter must not be busy.
func (r *reporter) send(o *order, sent report, finish func() (life.Snapshot, error), memory int64) {
	r.sending = task.Start(func(context.Context) bool {
		began := time.Now()
		snapshot, err := finish()
		if err == nil {
			r.last = snapshot
		}
		sent.snapshot, sent.err = r.last, cmp.Or(sent.err, err)
		sent.population = r.counter.count(yielding(o.ctx), r.last, memory).population
		sent.noCheckpoint = sent.noCheckpoint && began.Before(r.nextCheckpoint)
		if !sent.noCheckpoint {
			r.nextCheckpoint = time.Now().Add(min(time.Since(began)*workPerSnapshot, longestStill))
		}
		sent.bytes = r.weigh(yielding(o.ctx), r.last.Shape)
		o.send(sent)
		return sent.err == nil
	})
}

// weigh returns the memory that a shape takes. Measuring visits all of it, so
// a recent shape's figure serves until measuring again is a negligible cost.
func (r *reporter) weigh(ctx context.Context, shape life.Shape) int64 {
	if began := time.Now(); began.After(r.nextWeighing) {
		r.bytes, _ = shape.FootprintContext(ctx, life.Shape{}) // If cancelled, nobody reads it.
		r.nextWeighing = time.Now().Add(100 * time.Since(began))
	}
	return r.bytes
}
