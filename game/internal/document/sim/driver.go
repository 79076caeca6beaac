package sim

import (
	"context"
	"errors"
	"runtime"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
)

const (
	// frame is the least time between two reports on the way to a target.
	frame = 15 * time.Millisecond
	// workPerSnapshot is how many times longer the worker steps than it spends on snapshots, when it is behind.
	workPerSnapshot = 12
	// A run gives that up, down to leastWorkPerSnapshot, for a picture every smoothFrame. Steps overshoot it a little.
	smoothFrame, leastWorkPerSnapshot = 22 * time.Millisecond, 3
	// longestStill overrides that, so that the picture of a huge pattern still moves.
	longestStill = 400 * time.Millisecond
)

// driver carries out orders. Only the worker's goroutine touches it.
type driver struct {
	organism *life.Organism
	share    func() task.Share // changes as other work comes and goes

	order      *order
	reporter   reporter
	stride     stride
	began      time.Time
	nextReport time.Time          // zero at the start of an order
	yield      context.CancelFunc // ends the Advance in progress, if it may end early
}

func newDriver(share func() task.Share) *driver {
	d := &driver{share: share}
	d.organism = life.NewOrganism(life.WithProgress(d.progress))
	return d
}

// progress is called between the Organism's own steps, where stopping wastes nothing.
func (d *driver) progress(generation int64) {
	d.order.reached.Store(generation)
	// A run's first step is shown at once: on a huge pattern the second may take seconds.
	if d.nextReport.IsZero() && !d.order.running {
		// Loading the pattern is the only sign so far of what a snapshot will cost.
		d.scheduleReport(d.began)
	}
	if d.yield != nil && d.reportDue() {
		d.yield()
	}
}

func (d *driver) reportDue() bool { return time.Now().After(d.nextReport) && !d.reporter.busy() }

// carryOut returns when the order is abandoned or has failed.
func (d *driver) carryOut(o *order) {
	if err := d.organism.Restore(o.from); err != nil {
		o.send(report{snapshot: o.from, engine: d.organism.Engine(), err: err})
		return
	}
	d.order, d.stride, d.began, d.nextReport = o, stride{}, time.Now(), time.Time{}
	d.reporter.begin(o.from)
	defer func() {
		d.reporter.wait()
		d.reporter.begin(life.Snapshot{})
		d.order = nil
	}()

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
		switch {
		case o.ctx.Err() != nil:
			return
		case err != nil:
			d.report(err)
			return
		case generation == o.target.Load() || d.pastUnit() == 0 && d.reportDue():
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

// report returns whether the order may go on.
func (d *driver) report(failure error) bool {
	if !d.reporter.wait() {
		return false
	}
	o, began := d.order, time.Now()
	sent := report{engine: d.organism.Engine(), err: failure}
	// A run that is behind leaves most of the work to the core that is kept for the window.
	if o.running && failure == nil && d.organism.Generation() < o.target.Load() && runtime.GOMAXPROCS(0) > 1 {
		sent.noCheckpoint = true
		d.reporter.send(o, sent, d.organism.SnapshotLater(yielding(o.ctx)), d.share().Memory)
		d.scheduleReport(began)
		return true
	}
	// Otherwise the reporter borrows the Organism, and so must be waited for.
	d.reporter.send(o, sent, func() (life.Snapshot, error) { return d.organism.SnapshotContext(o.ctx) }, d.share().Memory)
	goOn := d.reporter.wait()
	d.scheduleReport(began)
	return goOn
}

// scheduleReport leaves time for stepping in proportion to that just spent on other work.
func (d *driver) scheduleReport(otherWorkBegan time.Time) {
	other := time.Since(otherWorkBegan)
	work := other * workPerSnapshot
	if d.order.running {
		work = min(work, max(smoothFrame-other, other*leastWorkPerSnapshot))
	}
	d.nextReport = time.Now().Add(min(max(work, frame), longestStill))
}
