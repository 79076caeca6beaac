package life_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
)

// scattered returns the pictures, taken in turn, at random over the 32-bit plane.
func scattered(objects int, pictures ...string) lifetest.World {
	world, random := lifetest.World{}, rand.New(rand.NewPCG(1, 0))
	for i := range objects {
		at := life.Cell{X: int64(int32(random.Uint32())), Y: int64(int32(random.Uint32()))}
		maps.Copy(world, lifetest.Picture(pictures[i%len(pictures)]).Moved(at))
	}
	return world
}

func TestScatteredObjectsAgreeWithTheOracle(t *testing.T) {
	start := scattered(400, "O", block, blinker, glider, rPentomino, "OO", "OOOOOOOOOO")
	want := []lifetest.World{start}
	steps := []int64{1, 1, 2, 9, 25}
	for _, generations := range steps {
		want = append(want, want[len(want)-1].After(life.Snapshot{}.Rule, 0, generations))
	}
	eachEngine(t, func(t *testing.T, engine life.Option) {
		inserted := organismOf(t, start, engine)
		must(t, inserted.InsertCells(start.Sorted()...))
		for _, o := range []*life.Organism{inserted, organismFrom(t, shape(t, start), engine)} {
			for i, world := range want {
				if o.Count() != int64(len(world)) {
					t.Fatalf("%d cells at generation %d, want %d", o.Count(), o.Generation(), len(world))
				}
				world.Expect(t, slices.Values(o.LiveCells()))
				world.Expect(t, o.Snapshot().Cells())
				if i < len(steps) {
					advance(t, o, steps[i])
				}
			}
		}
	})
}

func TestScatteredObjectsCanBeEditedAndRunFar(t *testing.T) {
	gliders, blocks := scattered(600, glider), scattered(1000, block).Moved(life.Cell{X: 1 << 20})
	o := organismOf(t, gliders)
	advance(t, o, 4)
	must(t, o.InsertCells(append(blocks.Sorted(), life.Cell{})...))
	o.RemoveCells(life.Cell{})
	advance(t, o, 4e6)
	maps.Copy(blocks, gliders.Moved(life.Cell{X: 1e6 + 1, Y: 1e6 + 1}))
	blocks.Expect(t, slices.Values(o.LiveCells()))
}

func TestAScatteredGliderCannotPassTheEdgeOfThePlane(t *testing.T) {
	start := scattered(600, block)
	maps.Copy(start, lifetest.Picture(glider).Moved(life.Cell{X: plane.Limit - 100}))
	o := organismOf(t, start)
	if err := o.Advance(t.Context(), 1000); !errors.Is(err, life.ErrOutOfRange) || o.Generation() != 0 {
		t.Fatalf("got %v at generation %d, want ErrOutOfRange at 0", err, o.Generation())
	}
	start.Expect(t, slices.Values(o.LiveCells()))
}

func TestScatteredObjectsFitWhereTilesWouldNot(t *testing.T) {
	const objects = 5000
	o := organismOf(t, scattered(objects, blinker), life.WithMaxMemory(objects*600))
	advance(t, o, 101)
	o.SetMaxMemory(objects * 20)
	if err := o.Tick(); !errors.Is(err, life.ErrMemoryLimit) || o.Count() != 3*objects {
		t.Errorf("got %v and %d cells, want ErrMemoryLimit and every blinker", err, o.Count())
	}
}

// BenchmarkScatteredSnapshot reports the heap that a snapshot of lone cells takes.
func BenchmarkScatteredSnapshot(b *testing.B) {
	cells := scattered(1_000_000, "O").Sorted()
	for b.Loop() {
		before := heap()
		o := life.NewOrganism()
		must(b, o.InsertCells(cells...))
		s := o.Snapshot()
		b.ReportMetric((heap()-before)/float64(len(cells)), "B/cell")
		runtime.KeepAlive(s)
	}
}
