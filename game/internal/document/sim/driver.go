package sim

import (
	"cmp"
	"context"
	"errors"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
)

const (
	// frame is the least time between two reports on the way to a target.
	frame = 15 * time.Millisecond
	// workPerSnapshot is how many times longer the worker steps than it spends on snapshots, when it is behind.
	workPerSnapshot = 12
	// longestStill overrides that, so that the picture of a huge pattern still moves.
	longestStill = 400 * time.Millisecond
)

// driver carries out orders. Only the worker's goroutine touches it.
type driver struct {
	organism *life.Organism
	share    func() task.Share // changes as other work comes and goes

	order      *order
	reported   life.Snapshot
	counter    counter
	stride     stride
	began      time.Time
	nextReport time.Time          // zero until the first step
	yield      context.CancelFunc // ends the Advance in progress, if it may end early

	bytes        int64 // of a recent snapshot
	nextWeighing time.Time
}

func newDriver(share func() task.Share) *driver {
	d := &driver{share: share}
	d.organism = life.NewOrganism(life.WithProgress(d.progress))
	return d
}

// progress is called between the Organism's own steps, where stopping wastes nothing.
func (d *driver) progress(generation int64) {
	d.order.reached.Store(generation)
	if d.nextReport.IsZero() {
		// Loading the pattern is the only sign so far of what a snapshot will cost.
		d.scheduleReport(d.began)
	}
	if d.yield != nil && time.Now().After(d.nextReport) {
		d.yield()
	}
}

// carryOut returns when the order is abandoned or has failed.
func (d *driver) carryOut(o *order) {
	if err := d.organism.Restore(o.from); err != nil {
		o.send(report{snapshot: o.from, engine: d.organism.Engine(), err: err})
		return
	}
	d.order, d.reported, d.stride = o, o.from, stride{}
	d.began, d.nextReport, d.nextWeighing = time.Now(), time.Time{}, time.Time{}
	defer func() { d.order, d.reported = nil, life.Snapshot{} }()

	for {
		target, ok := o.await(d.organism.Generation())
		if !ok {
			return
		}
		for _, keepWithin := range d.share().Options() {
			keepWithin(d.organism)
		}
		err := d.advance(target)
		generation := d.organism.Generation()
		// A run's first stride is shown at once: on a huge pattern the second may take seconds.
		first := o.running && d.reported == o.from && generation > o.from.Generation
		switch {
		case o.ctx.Err() != nil:
			return
		case err != nil:
			d.report(err)
			return
		case generation == o.target.Load() || d.pastUnit() == 0 && (first || time.Now().After(d.nextReport)):
			if !d.report(nil) {
				return
			}
		}
	}
}

// pastUnit returns how far the Organism is beyond a generation that may be reported.
func (d *driver) pastUnit() int64 {
	return (d.organism.Generation() - d.order.from.Generation) % d.order.unit
}

// advance goes some of the way to the target, stopping early if a report falls due.
func (d *driver) advance(target int64) error {
	o, remaining := d.order, target-d.organism.Generation()
	ctx, cancel := context.WithCancel(o.ctx)
	defer cancel()
	d.yield = cancel

	var err error
	switch {
	case d.pastUnit() > 0 || remaining < o.unit:
		d.yield = nil
		err = d.organism.Advance(ctx, min(remaining, o.unit-d.pastUnit()))
	case o.running:
		err = d.takeStride(ctx, remaining/o.unit)
	default:
		err = d.organism.Advance(ctx, remaining)
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	return err
}

// takeStride advances a run. A stride that stills the picture gives way to shorter ones.
func (d *driver) takeStride(ctx context.Context, remaining int64) error {
	length := d.stride.next(remaining, d.order.unit, d.organism.Engine())
	if !d.stride.shortest {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, 2*longestStill)
		defer cancel()
	}
	began, from, generations := time.Now(), d.organism.Generation(), length*d.order.unit
	err := d.organism.Advance(ctx, generations)
	d.stride.learn(time.Since(began), float64(d.organism.Generation()-from)/float64(generations), d.organism.Engine())
	return err
}

// report returns whether the order may go on. If no snapshot can be had, the one before stands for it.
func (d *driver) report(failure error) bool {
	began := time.Now()
	snapshot, err := d.organism.SnapshotContext(d.order.ctx)
	if err == nil {
		d.reported = snapshot
	}
	counted := d.counter.count(d.order.ctx, d.reported, d.share().Memory)
	d.scheduleReport(began)
	failure = cmp.Or(failure, err)
	d.order.send(report{d.reported, d.weigh(d.reported.Shape), d.organism.Engine(), failure, counted.population})
	return failure == nil
}

// scheduleReport leaves time for stepping in proportion to that just spent on other work.
func (d *driver) scheduleReport(otherWorkBegan time.Time) {
	d.nextReport = time.Now().Add(min(max(time.Since(otherWorkBegan)*workPerSnapshot, frame), longestStill))
}

// weigh returns the memory that a shape takes. Measuring visits all of it, so
// a recent shape's figure serves until measuring again is a negligible cost.
func (d *driver) weigh(shape life.Shape) int64 {
	if began := time.Now(); began.After(d.nextWeighing) {
		d.bytes, _ = shape.FootprintContext(d.order.ctx, life.Shape{}) // If cancelled, nobody reads it.
		d.nextWeighing = time.Now().Add(100 * time.Since(began))
	}
	return d.bytes
}
