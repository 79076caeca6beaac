package sim

import (
	"context"
	"sync/atomic"

	"lifescope/life"
)

// purpose says what an order's result is for, which decides the size of its steps.
type purpose int

const (
	running   purpose = iota // every picture is shown, and they must keep coming
	exploring                // a seek beyond the end of the history, whose graph is still to be drawn
	recalling                // a seek within the history
)

// order asks the worker to advance a snapshot to a target, which may later move further away.
type order struct {
	era     *era
	from    life.Snapshot
	purpose purpose
	unit    int64 // only multiples of it after from, and the target, are reported

	ctx      context.Context
	cancel   context.CancelFunc
	target   atomic.Int64
	extended chan struct{}

	// Written by the worker.
	reached atomic.Int64
	reports chan report
}

// report is a generation that the worker has reached.
type report struct {
	snapshot life.Snapshot
	bytes    int64
	samples  []Sample // taken since the last report
	engine   life.Engine
	err      error // ends the order
}

func newOrder(era *era, from life.Snapshot, purpose purpose, unit int64) *order {
	o := &order{
		era: era, from: from, purpose: purpose, unit: unit,
		extended: make(chan struct{}, 1),
		// Room for a few frames' reports: past that the worker waits for the loop.
		reports: make(chan report, 8),
	}
	o.ctx, o.cancel = context.WithCancel(context.Background())
	o.target.Store(from.Generation)
	o.reached.Store(from.Generation)
	return o
}

// extend moves the target, which must not come closer.
func (o *order) extend(target int64) {
	if o.target.Swap(target) != target {
		select {
		case o.extended <- struct{}{}:
		default:
		}
	}
}

// await returns the target once it lies beyond a generation, or false if the order is abandoned.
func (o *order) await(generation int64) (target int64, ok bool) {
	for o.ctx.Err() == nil {
		if target = o.target.Load(); target > generation {
			return target, true
		}
		select {
		case <-o.extended:
		case <-o.ctx.Done():
		}
	}
	return 0, false
}

func (o *order) send(r report) {
	select {
	case o.reports <- r:
	case <-o.ctx.Done():
	}
}
