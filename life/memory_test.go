package life_test

import (
	"errors"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
)

func TestTheLastPatternTakesNoMemoryFromTheNext(t *testing.T) {
	const limit = 4 << 20
	// Each block lies in the middle of a tile of its own, and 1,024 tiles take half of what tiles may.
	field := func(x int64) life.Shape {
		return doubled(t, shape(t, lifetest.Picture(block).Moved(life.Cell{X: x + 20, Y: 20})), 96, 5)
	}
	t.Run("on tiles", func(t *testing.T) {
		o := life.NewOrganism(life.WithEngine(life.Tiles), life.WithMaxMemory(limit))
		for _, x := range []int64{0, 48, 96_000, 0} {
			must(t, o.Restore(life.Snapshot{Shape: field(x)}))
			must(t, o.Tick())
			if !o.Snapshot().Equal(field(x)) {
				t.Fatalf("the blocks from x %d have changed", x)
			}
		}
	})
	for name, next := range map[string]life.Shape{"loading": soup(t, 1800), "stepping": soup(t, 1200)} {
		t.Run(name+" in HashLife", func(t *testing.T) {
			next := next.Union(doubled(t, shape(t, lifetest.Picture(block).Moved(life.Cell{X: 1 << 20})), 64, 10))
			must(t, organismFrom(t, next, life.WithMaxMemory(2*limit)).Tick())

			o := organismFrom(t, soup(t, 2800), life.WithMaxMemory(2*limit))
			must(t, errors.Join(o.Tick(), o.Restore(life.Snapshot{Shape: next})))
			must(t, o.Tick())
		})
	}
}

func TestScatteredStillLifesAreNotPackedAgainAndAgain(t *testing.T) {
	// Blocks in opposite corners of a tile wake all eight tiles around it when they are loaded.
	corners := shape(t, lifetest.Picture(block)).Union(shape(t, lifetest.Picture(block).Moved(life.Cell{X: 46, Y: 46})))
	o := organismFrom(t, doubled(t, corners, 192, 5), life.WithEngine(life.Tiles))
	if allocations := testing.AllocsPerRun(1, func() {
		for range 12 {
			must(t, o.Tick())
		}
	}); allocations > 0 {
		t.Errorf("steady ticks made %v allocations", allocations)
	}
}
