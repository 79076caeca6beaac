package life_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
)

func TestTheFourLaws(t *testing.T) {
	for _, law := range []struct{ name, before, after string }{
		{"under-population", "OO", ""},
		{"survival", block, block},
		{"overcrowding", ".O. OOO .O.", "OOO O.O OOO"},
		{"reproduction", "OO O.", block},
	} {
		t.Run(law.name, func(t *testing.T) {
			lifetest.Picture(law.after).Expect(t, slices.Values(lifetest.Picture(law.before).Next().Sorted()))
			o := organism(t, law.before)
			must(t, o.Tick())
			wantPicture(t, o, law.after)
		})
	}
}

func TestBlinkerTurns(t *testing.T) {
	o := life.FromGrid([][]int{
		{0, 0, 0},
		{1, 1, 1},
		{0, 0, 0}})
	must(t, o.Tick())
	wantPicture(t, o, `
		.O.
		.O.
		.O.`)
}

func TestInsertingTwiceAndRemovingTheDeadAreHarmless(t *testing.T) {
	o := organism(t, block)
	must(t, o.InsertCells(life.Cell{}, life.Cell{}))
	o.RemoveCells(life.Cell{X: 1, Y: 1}, life.Cell{X: 5}, life.Cell{X: 1<<63 - 1})
	wantPicture(t, o, "OO O.")
	if o.Count() != 3 || !o.Alive(life.Cell{}) || o.Alive(life.Cell{X: 1, Y: 1}) {
		t.Errorf("Count or Alive disagrees with %v", o.LiveCells())
	}
}

func TestNeighbors(t *testing.T) {
	o := organism(t, glider)
	for c, want := range map[life.Cell]int{{X: 1, Y: 1}: 5, {X: 1, Y: 0}: 1, {X: 1, Y: 3}: 3, {X: -2}: 0} {
		if got := o.Neighbors(c); got != want {
			t.Errorf("%v has %d neighbours, want %d", c, got, want)
		}
	}
	torus := organism(t, "..O", life.WithRule(lifetest.Rule(t, "B3/S23:T6,6")))
	if got := torus.Neighbors(life.Cell{X: -3}); got != 1 {
		t.Errorf("across the seam there are %d neighbours, want 1", got)
	}
}

func TestMethuselahs(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine life.Option) {
		for _, m := range []struct {
			picture           string
			generation, cells int64
		}{{rPentomino, 1103, 116}, {acorn, 5206, 633}, {lidka, 30000, 1623}} {
			o := organism(t, m.picture, engine)
			advance(t, o, m.generation)
			if o.Count() != m.cells || o.Generation() != m.generation {
				t.Errorf("%q has %d cells at %d, want %d at %d", m.picture, o.Count(), o.Generation(), m.cells, m.generation)
			}
		}
	})
}

func TestCornersOfThe32BitPlaneAreLikeTheOrigin(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine life.Option) {
		world := lifetest.World{}
		for _, o := range []plane.Orientation{plane.Unchanged, plane.FlipX, plane.FlipY, plane.Rotate180} {
			// The glider flies out through the corner, and the blinker turns across the edge.
			for c := range lifetest.Picture(glider).Moved(life.Cell{X: 1<<31 - 5, Y: 1<<31 - 5}) {
				world[o.Apply(c)] = true
			}
			for c := range lifetest.Picture(blinker).Moved(life.Cell{X: 1<<31 - 20, Y: 1<<31 - 1}) {
				world[o.Apply(c)] = true
			}
		}
		o := organismOf(t, world, engine)
		for range 101 {
			must(t, o.Tick())
			world = world.Next()
			world.Expect(t, o.Snapshot().Cells())
		}
	})
}

// HashLife is kept out, as its turns allocate, and the clock decides when they come.
func TestSteadyTickAllocatesNothing(t *testing.T) {
	for name, o := range map[string]*life.Organism{
		"glider":        organism(t, glider, life.WithEngine(life.Tiles)),
		"many gliders":  organismFrom(t, doubled(t, shape(t, lifetest.Picture(glider)), 128, 5), life.WithEngine(life.Tiles)),
		"many blinkers": organismFrom(t, doubled(t, shape(t, lifetest.Picture(blinker)), 8, 5), life.WithEngine(life.Tiles)),
	} {
		tick := func() { must(t, o.Tick()) }
		for range 1000 {
			tick()
		}
		if allocations := testing.AllocsPerRun(500, tick); allocations != 0 {
			t.Errorf("%s: a Tick allocates %v times", name, allocations)
		}
	}
}

func TestARuleSetLateTakesOver(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine life.Option) {
		for _, text := range []string{"B36/S23", "B0/S2", "B3/S23:T12,10", "B3/S23:P4,0"} {
			r := lifetest.Rule(t, text)
			o := organism(t, acorn, engine)
			advance(t, o, 30)
			must(t, o.InsertCells(life.Cell{}))
			world := lifetest.Picture(acorn).After(o.Rule(), 0, 30)
			world[life.Cell{}] = true

			life.WithRule(r)(o)
			advance(t, o, 20)
			filtered(world, r.Area().Contains).After(r, 30, 20).Expect(t, o.Snapshot().Cells())
		}
	})
}

func TestCellsOutsideAFiniteGridAreRefused(t *testing.T) {
	r := lifetest.Rule(t, "B3/S23:P4,4")
	o := organism(t, block, life.WithRule(r))
	far := lifetest.World{{X: -1}: true, {X: 2}: true}
	for _, err := range []error{
		o.InsertCells(slices.Collect(maps.Keys(far))...),
		o.Restore(life.Snapshot{Shape: shape(t, far), Rule: r}),
	} {
		if !errors.Is(err, life.ErrOutOfRange) {
			t.Errorf("got %v, want ErrOutOfRange", err)
		}
	}
	wantPicture(t, o, block)
}
