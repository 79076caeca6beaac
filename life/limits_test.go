package life_test

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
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
	want.Sub(want, big.NewInt(3))
	if o.Population().Cmp(want) != 0 || o.Count() != math.MaxInt64 {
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

// mosaic returns a square of 2^levels leaves, each level made at random from a few of the one below. Its
// tree is tiny, but nearly every meeting of its squares is new, so that its next generation is huge.
func mosaic(t *testing.T, levels int) life.Shape {
	random := rand.New(rand.NewPCG(1, 0))
	squares := make([]*quad.Node, 100)
	for i := range squares {
		var leaf quad.Leaf
		for y := range leaf {
			leaf[y] = random.Uint32()
		}
		squares[i] = quad.NewLeaf(&leaf)
	}
	for range levels {
		below := slices.Clone(squares)
		for i := range squares {
			pick := func() *quad.Node { return below[random.IntN(len(below))] }
			squares[i] = quad.Join(quad.Quarters{pick(), pick(), pick(), pick()})
		}
	}
	tree, err := quad.Centred(squares[0])
	must(t, err)
	return life.Shape(tree)
}

func TestAStepThatCanNeverFitFails(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine life.Option) {
		start := mosaic(t, 20)
		o := organismFrom(t, start, engine, life.WithMaxMemory(2<<20))
		for _, generations := range []int64{1, 1e9} {
			if err := o.Advance(t.Context(), generations); !errors.Is(err, life.ErrMemoryLimit) || !o.Snapshot().Equal(start) {
				t.Errorf("%d generations give %v at generation %d, want ErrMemoryLimit and no change", generations, err, o.Generation())
			}
		}
	})
}

func TestASnapshotCanBeCancelledAndKeepsToTheLimit(t *testing.T) {
	start := life.Snapshot{Shape: soup(t, 3000)}
	want := reference(t, start, 1)
	eachEngine(t, func(t *testing.T, engine life.Option) {
		o := organismFrom(t, start.Shape, engine)
		must(t, o.Tick())
		for wait := time.Duration(0); ; wait += wait/2 + 300*time.Microsecond {
			ctx, cancel := context.WithTimeout(t.Context(), wait)
			s, err := o.SnapshotContext(ctx)
			cancel()
			if err == nil && wait > 0 && s.Equal(want) {
				break
			}
			if !errors.Is(err, context.DeadlineExceeded) {
				t.Fatalf("within %v got %d cells and %v", wait, s.Count(), err)
			}
		}
	})
	o := organismFrom(t, start.Shape, life.WithEngine(life.HashLife))
	must(t, o.Tick())
	o.SetMaxMemory(1 << 20)
	if _, err := o.SnapshotContext(t.Context()); !errors.Is(err, life.ErrMemoryLimit) {
		t.Errorf("in 1 MiB got %v, want ErrMemoryLimit", err)
	}
	// This holds the pattern and its tree, but not with all that HashLife has learnt.
	o.SetMaxMemory(9 << 20)
	if s, err := o.SnapshotContext(t.Context()); err != nil || !s.Equal(want) {
		t.Errorf("in 9 MiB got %d cells and %v", s.Count(), err)
	}
}

func TestACycleThatHashLifeCannotRunIsSkipped(t *testing.T) {
	const lightweight, pentadecathlon = ".O..O O.... O...O OOOO.", "..O....O.. OO.OOOO.OO ..O....O.."
	for _, c := range []struct {
		rule, picture   string
		settled, period int64
	}{
		{"B3/S23:T12,10", lightweight, 0, 24},
		{"B3/S23:T100,60", glider, 0, 1200},
		{"B3/S23:T0,20", pentadecathlon, 0, 15},
		{"B3/S23:P40,40", rPentomino, 600, 6},
		{"B0/S2:T6,6", glider, 200, 120},
	} {
		r := lifetest.Rule(t, c.rule)
		start := lifetest.Picture(c.picture).Moved(life.Cell{X: -2, Y: -2})
		if before := start.After(r, 0, c.settled); !maps.Equal(before, before.After(r, c.settled, c.period)) {
			t.Fatalf("%s: the oracle finds no such period", c.rule)
		}
		o := organismOf(t, start, life.WithRule(r))
		for _, generations := range []int64{1 << 40, 3, 1e18 + 1} {
			advance(t, o, generations)
			start.After(r, 0, c.settled+(o.Generation()-c.settled)%c.period).Expect(t, o.Snapshot().Cells())
		}
	}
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
			cancel()
			if err != nil && !errors.Is(err, context.DeadlineExceeded) {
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
