package sim

import (
	"context"
	"math/big"
	"sync/atomic"

	"lifescope/life"
)

// order asks the worker to advance a snapshot to a target, which may later move further away.
type order struct {
	era     *era
	from    life.Snapshot
	running bool  // every report is shown, so they must keep coming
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
	engine   life.Engine
	err      error // ends the order

	population   *big.Int // nil if it could not be counted
	noCheckpoint bool     // it comes so soon after a checkpoint that another is not worth its memory
}

func (r report) count() count { return count{r.snapshot, r.population} }

// newRun returns an order that reports only every unit generations.
func newRun(era *era, from life.Snapshot, unit int64) *order {
	o := newOrder(era, from)
	o.running, o.unit = true, unit
	return o
}

func newOrder(era *era, from life.Snapshot) *order {
	o := &order{
		era: era, from: from, unit: 1,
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
		target = o.target.Load()
		if target > generation {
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
