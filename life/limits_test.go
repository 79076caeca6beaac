package life_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"sync"
	"testing"
	"time"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
)

func TestGliderFliesAQuintillionGenerations(t *testing.T) {
	o := organism(t, glider)
	advance(t, o, 1e18)
	lifetest.Picture(glider).Moved(life.Cell{X: 2.5e17, Y: 2.5e17}).Expect(t, o.Snapshot().Cells())
}

func TestPassingTheEdgeOfThePlaneChangesNothing(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine life.Option) {
		start := lifetest.Picture(glider).Moved(life.Cell{X: plane.Limit - 12})
		o := organismOf(t, start, engine, life.WithProgress(func(generation int64) {
			if generation > 40 {
				t.Errorf("generation %d was reported, whose cells lie beyond the limit", generation)
			}
		}))
		advance(t, o, 40)
		atEdge := start.Moved(life.Cell{X: 10, Y: 10})
		for _, generations := range []int64{4, 1000, 1 << 62} {
			if err := o.Advance(t.Context(), generations); !errors.Is(err, life.ErrOutOfRange) || o.Generation() != 40 {
				t.Fatalf("got %v at generation %d, want ErrOutOfRange at 40", err, o.Generation())
			}
			atEdge.Expect(t, o.Snapshot().Cells())
		}
		if err := o.InsertCells(life.Cell{}, life.Cell{Y: -plane.Limit - 1}); !errors.Is(err, life.ErrOutOfRange) || o.Count() != 5 {
			t.Fatalf("got %v and %d cells, want ErrOutOfRange and 5", err, o.Count())
		}
	})
}

func TestTheLastGenerationIsReachedAndNotPassed(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine life.Option) {
		o := organism(t, "... OOO", engine)
		advance(t, o, math.MaxInt64)
		for _, generations := range []int64{1, -1} {
			if err := o.Advance(t.Context(), generations); !errors.Is(err, life.ErrGenerationLimit) {
				t.Errorf("got %v, want ErrGenerationLimit", err)
			}
		}
		wantPicture(t, o, ".O .O .O")
	})
}

func TestATreeTooLargeForTilesRunsAndIsEdited(t *testing.T) {
	const times = 40
	o := organismFrom(t, doubled(t, shape(t, lifetest.Picture(blinker)), 8, times))
	o.RemoveCells(life.Cell{})
	advance(t, o, 1001)
	want := new(big.Int).Lsh(big.NewInt(3), 2*times)
	if want.Sub(want, big.NewInt(3)); o.Population().Cmp(want) != 0 || o.Count() != math.MaxInt64 {
		t.Errorf("population %v and count %d, want %v and the largest int64", o.Population(), o.Count(), want)
	}
	if !o.Alive(life.Cell{X: 1<<42 + 1, Y: 1<<42 - 1}) || o.Engine() != life.HashLife {
		t.Errorf("a far blinker has not turned, on %v", o.Engine())
	}
	life.WithEngine(life.Tiles)(o)
	if err := o.Tick(); !errors.Is(err, life.ErrMemoryLimit) {
		t.Errorf("on tiles got %v, want ErrMemoryLimit", err)
	}
}

// reference advances a shape on one thread's tiles, which the property tests hold to the oracle.
func reference(t *testing.T, start life.Snapshot, generation int64) life.Shape {
	o := life.NewOrganism(life.WithEngine(life.Tiles), life.WithThreads(1))
	must(t, o.Restore(start))
	advance(t, o, generation-start.Generation)
	return o.Snapshot().Shape
}

func TestOutgrowingTheMemoryLeavesAWholeGeneration(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine life.Option) {
		o := organismFrom(t, soup(t, 20), engine, life.WithRule(lifetest.Rule(t, "B2/S")), life.WithMaxMemory(1<<20))
		start := o.Snapshot()
		if err := o.Advance(t.Context(), 1e6); !errors.Is(err, life.ErrMemoryLimit) || o.Generation() < 100 {
			t.Fatalf("got %v at generation %d, want ErrMemoryLimit after 100 or more", err, o.Generation())
		}
		o.SetMaxMemory(0)
		advance(t, o, 9)
		if !o.Snapshot().Equal(reference(t, start, o.Generation())) {
			t.Error("the pattern was damaged")
		}
	})
}

func TestAllCoresCancellingAndCollectingChangeNoResult(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine life.Option) {
		o := organismFrom(t, soup(t, 800), engine, life.WithMaxMemory(3<<20))
		start := o.Snapshot()
		var readers sync.WaitGroup
		defer readers.Wait()
		for i := 1; o.Generation() < 700; i++ {
			ctx, cancel := context.WithTimeout(t.Context(), time.Duration(i)*200*time.Microsecond)
			err := o.Advance(ctx, 700-o.Generation())
			if cancel(); err != nil && !errors.Is(err, context.DeadlineExceeded) {
				t.Fatal(err)
			}
			if old := o.Snapshot(); i%16 == 1 || old.Generation == 700 {
				readers.Go(func() {
					if !old.Equal(reference(t, start, old.Generation)) {
						t.Errorf("generation %d is wrong", old.Generation)
					}
				})
			}
		}
	})
}

func TestAGunEndsInHashLifeAndChaosReturnsToTiles(t *testing.T) {
	o := organism(t, gosperGun)
	advance(t, o, 30e9)
	if o.Count() != 36+5e9 || o.Engine() != life.HashLife {
		t.Fatalf("%d cells on %v, want a glider for each 30 generations, on HashLife", o.Count(), o.Engine())
	}
	// Each soup is new to HashLife. The tiles are timed at intervals, so a slow machine needs fewer.
	for side := int64(1024); side < 1500 && o.Engine() != life.Tiles; side++ {
		must(t, o.Restore(life.Snapshot{Shape: soup(t, side)}))
		advance(t, o, 512)
	}
	if o.Engine() != life.Tiles {
		t.Error("soups are still on HashLife")
	}
}
