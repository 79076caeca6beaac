package sim

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
)

const (
	// frame is the least time between two reports on the way to a target.
	frame = 12 * time.Millisecond
	// workPerSnapshot is how many times longer the worker steps than it spends on snapshots, when it is behind.
	workPerSnapshot = 16
	// longestStill overrides that, so that the picture of a huge pattern still moves.
	longestStill = 400 * time.Millisecond
)

// worker is the game loop's handle on the goroutine that owns the Organism.
type worker struct {
	orders    chan *order
	maxMemory atomic.Int64
	task      *task.Task[struct{}]
}

func startWorker() *worker {
	w := &worker{orders: make(chan *order, 1)}
	w.task = task.Start(func(ctx context.Context) (none struct{}) {
		d := &driver{maxMemory: &w.maxMemory}
		d.organism = life.NewOrganism(life.WithProgress(func(generation int64) { d.order.reached.Store(generation) }))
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
func (w *worker) check() { w.task.Poll() }

func (w *worker) stop() { w.task.Cancel() }

// driver is the state that only the worker's goroutine touches.
type driver struct {
	organism  *life.Organism
	order     *order
	maxMemory *atomic.Int64
	limit     int64 // the value of maxMemory that the organism has

	bytes        int64 // of a recent snapshot
	nextWeighing time.Time
	nextReport   time.Time
}

// carryOut returns when the order is abandoned or has failed.
func (d *driver) carryOut(o *order) {
	if o.ctx.Err() != nil {
		return
	}
	d.order = o
	d.applyMemoryLimit()
	if err := d.organism.Restore(o.from); err != nil {
		o.send(report{snapshot: o.from, engine: d.organism.Engine(), err: err})
		return
	}
	d.nextReport, d.nextWeighing = time.Now().Add(frame), time.Time{}
	stride := newStride(o.purpose)
	var samples []Sample
	for {
		target, ok := o.await(d.organism.Generation())
		if !ok {
			return
		}
		d.applyMemoryLimit()
		err := d.advance(&stride, target)
		generation := d.organism.Generation()
		o.reached.Store(generation)
		wholeStep := (generation-o.from.Generation)%o.unit == 0
		switch {
		case o.ctx.Err() != nil:
			return
		case err != nil || generation == o.target.Load() || wholeStep && time.Now().After(d.nextReport):
			d.report(samples, err)
			samples = nil
		case stride.surveying():
			samples = append(samples, newSample(generation, d.organism.Population()))
		}
		if err != nil {
			return
		}
	}
}

func (d *driver) applyMemoryLimit() {
	if limit := d.maxMemory.Load(); limit != d.limit {
		d.limit = limit
		d.organism.SetMaxMemory(limit)
	}
}

// advance takes one stride towards the target.
func (d *driver) advance(stride *stride, target int64) error {
	o, generation := d.order, d.organism.Generation()
	generations := target - generation
	if units := generations / o.unit; units > 0 {
		// An interrupted stride may have ended between two units.
		generations = stride.next(units)*o.unit - (generation-o.from.Generation)%o.unit
	}
	ctx := o.ctx
	if stride.interruptible() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, longestStill)
		defer cancel()
	}
	began := time.Now()
	err := d.organism.Advance(ctx, generations)
	stride.learn(time.Since(began), d.organism.Engine())
	if errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	return err
}

func (d *driver) report(samples []Sample, err error) {
	began := time.Now()
	snapshot := d.organism.Snapshot()
	d.nextReport = time.Now().Add(min(max(time.Since(began)*workPerSnapshot, frame), longestStill))
	d.order.send(report{snapshot, d.weigh(snapshot.Shape), samples, d.organism.Engine(), err})
}

// weigh returns the memory that a shape takes. Measuring visits all of it, so
// a recent shape's figure serves until measuring again is a negligible cost.
func (d *driver) weigh(shape life.Shape) int64 {
	if began := time.Now(); began.After(d.nextWeighing) {
		d.bytes = shape.Footprint(life.Shape{})
		d.nextWeighing = time.Now().Add(100 * time.Since(began))
	}
	return d.bytes
}
