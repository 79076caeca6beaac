package sim

import (
	"cmp"
	"context"
	"runtime"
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

// longestTurn is how long work on the window's core may keep a frame waiting. With shorter
// turns it would get nowhere beside an autosave, which Go's scheduler lets run for 10 ms.
const longestTurn = 3 * time.Millisecond

// polite gives way to other goroutines when it is asked if the work may go on. It belongs to one goroutine at a time.
type polite struct {
	context.Context
	turn time.Time
}

func politely(ctx context.Context) *polite { return &polite{ctx, time.Now()} }

func (p *polite) Err() error {
	if time.Since(p.turn) > longestTurn {
		runtime.Gosched()
		p.turn = time.Now()
	}
	return p.Context.Err()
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
		sent.population = r.counter.count(politely(o.ctx), r.last, memory).population
		sent.fleeting = sent.fleeting && began.Before(r.nextCheckpoint)
		if !sent.fleeting {
			r.nextCheckpoint = time.Now().Add(min(time.Since(began)*workPerSnapshot, longestStill))
		}
		sent.bytes = r.weigh(politely(o.ctx), r.last.Shape)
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
