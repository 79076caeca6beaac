package sim

import (
	"context"
	"sync/atomic"

	"lifescope/game/internal/task"
)

// worker is the game loop's handle on the goroutine that owns the Organism.
type worker struct {
	orders  chan *order
	granted atomic.Int64 // the memory that the Organism was last allowed
	task    *task.Task[struct{}]
}

func startWorker(budget *task.Budget) *worker {
	w := &worker{orders: make(chan *order, 1)}
	w.task = task.Start(func(ctx context.Context) (none struct{}) {
		d := newDriver(func() task.Share {
			share := budget.Engine()
			w.granted.Store(share.Memory)
			return share
		})
		for {
			select {
			case o := <-w.orders:
				d.carryOut(o)
			case <-ctx.Done():
				return none
			}
		}
	})
	return w
}

// give replaces any order that the worker has not yet taken up.
func (w *worker) give(o *order) {
	select {
	case <-w.orders:
	default:
	}
	w.orders <- o
}

// check passes a panic of the worker on to the game loop.
func (w *worker) check() {
	if w != nil {
		w.task.Poll()
	}
}
