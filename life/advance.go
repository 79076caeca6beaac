package life

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"

	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
)

// Tick advances one generation. It fails as Advance does.
func (o *Organism) Tick() error { return o.Advance(context.Background(), 1) }

// Advance moves on by a number of generations.
//
// If ctx ends it returns ctx.Err(), and if the pattern outgrows the memory
// limit it returns ErrMemoryLimit; either leaves the last whole generation
// reached. With ErrOutOfRange and ErrGenerationLimit nothing has changed.
//
// Stopping takes milliseconds.
func (o *Organism) Advance(ctx context.Context, generations int64) error {
	if generations < 0 || generations > math.MaxInt64-o.generation {
		return fmt.Errorf("cannot advance %d generations from generation %d: %w", generations, o.generation, ErrGenerationLimit)
	}
	defer o.haltWith(ctx)()
	o.takeInserted()
	// Only a run in which a cell could pass the limit of the plane needs a way back.
	var start Snapshot
	if generations > o.safeGenerations() {
		present, err := o.SnapshotContext(ctx)
		if err != nil {
			return err
		}
		start, o.extent = present, extentOf(present.Bounds())
	}
	o.chooser().NoteRequest()
	for target := o.generation + generations; o.generation < target; {
		before := o.generation
		if err := o.stride(ctx, target-before); err != nil {
			return err
		}
		if o.generation == before {
			continue
		}
		if err := o.widenExtent(o.generation - before); err != nil {
			return errors.Join(err, o.Restore(start))
		}
		if o.progress != nil {
			o.progress(o.generation)
		}
	}
	return nil
}

// safeGenerations returns how long light takes from the pattern to the limit of the plane.
func (o *Organism) safeGenerations() int64 { return (plane.Limit - o.extent) / int64(o.rule.Range()) }

// widenExtent allows for some generations of growth, and fails if a cell has passed the limit of the plane.
func (o *Organism) widenExtent(generations int64) error {
	if generations <= o.safeGenerations() {
		o.extent += generations * int64(o.rule.Range())
		return nil
	}
	tree, err := o.tree(true, stepper.Limits{})
	o.extent = extentOf(tree.Bounds())
	return err
}

// stride does a bounded piece of work, which may advance anything from none to all of the remaining generations.
func (o *Organism) stride(ctx context.Context, remaining int64) error {
	o.halt.Store(false)
	if err := ctx.Err(); err != nil {
		return err
	}
	done, err := o.chooser().Step(o.generation, remaining, o.limits())
	o.generation += done
	if isHalted(err) {
		return nil
	}
	return o.explain(err)
}

func (o *Organism) limits() stepper.Limits {
	return stepper.Limits{Bytes: orDefault(o.maxMemory), Halt: &o.halt}
}

// haltWith has the steppers halt when ctx ends, until stop is called.
func (o *Organism) haltWith(ctx context.Context) (stop func() bool) {
	if ctx.Done() == nil {
		return func() bool { return false }
	}
	// On busy cores the function may run late, and would then spoil a step of the next call.
	stopped := new(atomic.Bool)
	unregister := context.AfterFunc(ctx, func() {
		if !stopped.Load() {
			o.halt.Store(true)
		}
	})
	return func() bool {
		stopped.Store(true)
		return unregister()
	}
}

func isHalted(err error) bool { return errors.Is(err, stepper.ErrHalted) }

// explain puts a stepper's lack of memory in the caller's terms.
func (o *Organism) explain(err error) error {
	if !errors.Is(err, stepper.ErrFull) {
		return err
	}
	return fmt.Errorf("%w: the pattern at generation %d cannot go on within the limit of %.4g MiB",
		ErrMemoryLimit, o.generation, float64(orDefault(o.maxMemory))/(1<<20))
}
