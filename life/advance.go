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
// If ctx ends it returns ctx.Err() within milliseconds, and if the pattern
// outgrows the memory limit it returns ErrMemoryLimit; either leaves the last
// whole generation reached. With ErrOutOfRange and ErrGenerationLimit nothing has changed.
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
	if generations > plane.Limit-o.extent {
		return o.advanceNearLimit(ctx, o.generation+generations)
	}
	for target := o.generation + generations; o.generation < target; {
		if err := o.stride(ctx, target-o.generation); err != nil {
			return err
		}
	}
	return nil
}

// advanceNearLimit is for runs in which a cell could pass the limit of the plane; it looks after every stride.
func (o *Organism) advanceNearLimit(ctx context.Context, target int64) error {
	start := o.Snapshot()
	for o.generation < target {
		if err := o.stride(ctx, target-o.generation); err != nil {
			return err
		}
		if o.extent <= plane.Limit {
			continue
		}
		tree, err := o.presentTree()
		if err != nil {
			o.tiles = nil // their way back to a tree is barred by the cells beyond the limit
			return errors.Join(err, o.Restore(start))
		}
		o.measureExtent(Shape(tree))
	}
	return nil
}

// stride does a bounded piece of work, which may advance anything from none to all of the remaining generations.
func (o *Organism) stride(ctx context.Context, remaining int64) error {
	o.halt.Store(false)
	if err := ctx.Err(); err != nil {
		return err
	}
	before := o.generation
	var err error
	switch o.allowedEngine() {
	case Tiles:
		_, err = o.runTiles(remaining)
	case HashLife:
		_, err = o.leap(remaining, time.Time{})
	default:
		err = o.strideAuto(remaining)
	}
	if advanced := o.generation - before; advanced > 0 {
		o.extent += min(advanced, math.MaxInt64-o.extent)
		if o.progress != nil {
			o.progress(o.generation)
		}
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
