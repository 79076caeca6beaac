package life

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"lifescope/life/internal/hashlife"
	"lifescope/life/internal/tiles"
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
// Stopping takes milliseconds, or at worst about as long as a Snapshot of the whole pattern.
func (o *Organism) Advance(ctx context.Context, generations int64) error {
	if generations < 0 || generations > math.MaxInt64-o.generation {
		return fmt.Errorf("cannot advance %d generations from generation %d: %w", generations, o.generation, ErrGenerationLimit)
	}
	if ctx.Done() != nil {
		defer context.AfterFunc(ctx, func() { o.halt.Store(true) })()
	}
	if o.inserted.Leaves() > 0 || generations > plane.Limit-o.extent {
		o.measureExtent(o.shape())
	}
	o.chooser.requests++
	// Only a run in which a cell could pass the limit of the plane needs a way back.
	var start Snapshot
	if generations > plane.Limit-o.extent {
		start = o.Snapshot()
	}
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

// widenExtent allows for some generations of growth, and fails if a cell has passed the limit of the plane.
func (o *Organism) widenExtent(generations int64) error {
	if generations <= plane.Limit-o.extent {
		o.extent += generations
		return nil
	}
	tree, err := o.presentTree()
	o.measureExtent(Shape(tree))
	return err
}

// stride does a bounded piece of work, which may advance anything from none to all of the remaining generations.
func (o *Organism) stride(ctx context.Context, remaining int64) error {
	o.halt.Store(false)
	if err := ctx.Err(); err != nil {
		return err
	}
	var err error
	switch o.allowedEngine() {
	case Tiles:
		_, err = o.runTiles(remaining)
	case HashLife:
		_, err = o.leap(remaining, time.Time{})
	default:
		err = o.strideAuto(remaining)
	}
	switch {
	case isFull(err):
		return fmt.Errorf("%w: the pattern at generation %d cannot go on within the limit of %.4g MiB",
			ErrMemoryLimit, o.generation, float64(o.memoryLimit())/(1<<20))
	case isHalted(err):
		return nil
	}
	return err
}

func isFull(err error) bool { return errors.Is(err, tiles.ErrFull) || errors.Is(err, hashlife.ErrFull) }

func isHalted(err error) bool {
	return errors.Is(err, tiles.ErrHalted) || errors.Is(err, hashlife.ErrHalted)
}

// tileSlice is how many tile visits make a stride: about a millisecond's worth.
const tileSlice = 8192

// runTiles steps the tiles for a while. The pace that it returns leaves out the time to load them.
func (o *Organism) runTiles(remaining int64) (pace, error) {
	run, err := o.stepTiles(remaining)
	if err == nil || isHalted(err) || !o.reloaded {
		return run, err
	}
	// What an earlier pattern left may fill the memory, or lie beyond the limit of the plane.
	o.drop(Tiles)
	o.reloaded = false
	return o.stepTiles(remaining)
}

func (o *Organism) stepTiles(remaining int64) (pace, error) {
	if err := o.useTiles(o.generation); err != nil {
		return pace{}, err
	}
	began, advanced := time.Now(), int64(0)
	var err error
	for visits := 0; advanced < remaining && visits < tileSlice && err == nil; visits += o.tiles.Active() + 1 {
		var generations int64
		generations, err = o.tiles.Step(remaining-advanced, &o.halt)
		advanced += generations
	}
	if advanced > 0 {
		o.generation += advanced
		o.stepped()
		err = nil // whatever stopped the tiles will stop the next stride too
	}
	return pace{float64(advanced), time.Since(began)}, err
}
