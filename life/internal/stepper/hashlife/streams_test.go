package hashlife

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
	"lifescope/life/rule"

	"pgregory.net/rapid"
)

// ship is a picture, and how far it goes in four generations.
type ship struct {
	picture string
	travel  plane.Cell
}

func glider() ship      { return ship{".O.\n..O\nOOO", plane.Cell{X: 1, Y: 1}} }
func lightweight() ship { return ship{"O..O.\n....O\nO...O\n.OOOO", plane.Cell{X: 2}} }

// stream returns ships that will pass a cell, the first after a wait, and the others at these intervals. Times are in fours of generations.
func (s ship) stream(turn plane.Orientation, past plane.Cell, wait int64, intervals []int64) lifetest.World {
	w := lifetest.World{}
	for _, interval := range intervals {
		for c := range lifetest.Picture(s.picture) {
			w[turn.Apply(c.Sub(plane.Cell{X: wait * s.travel.X, Y: wait * s.travel.Y})).Add(past)] = true
		}
		wait += interval
	}
	return w
}

func universeOf(t lifetest.Failer, r rule.Rule, tree quad.Tree, paired bool, limits stepper.Limits) *Universe {
	u := New(kernel.Compile(r), 1, 2)
	u.paired, u.sorted = paired, kernel.Backward
	if err := u.Load(tree, limits); err != nil {
		t.Fatalf("%v", err)
	}
	return u
}

func treeAfter(t lifetest.Failer, u *Universe, generations int64, limits stepper.Limits) quad.Tree {
	if err := u.Step(generations, limits); err != nil {
		t.Fatalf("%v", err)
	}
	tree, err := u.Tree(limits)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return tree
}

func TestStreamsThatPassCrossAndCollideAgreeWithHashLife(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		r := lifetest.Rule(t, rapid.SampledFrom([]string{"B3/S23", "B3/S23", "B36/S23", "B3/S2-i34q"}).Draw(t, "rule"))
		s := rapid.SampledFrom([]ship{glider(), glider(), lightweight()}).Draw(t, "ship")
		turns := rapid.Map(rapid.IntRange(0, 7), func(n int) plane.Orientation { return plane.Orientation(n) })
		turn, centre, world := turns.Draw(t, "turn"), lifetest.DrawCell(t, 100), lifetest.World{}
		draw := func(turn plane.Orientation, reach int64) {
			intervals := rapid.SliceOfN(rapid.Int64Range(6, 40), 1, 6).Draw(t, "intervals")
			maps.Copy(world, s.stream(turn, centre.Add(lifetest.DrawCell(t, reach)), rapid.Int64Range(10, 90).Draw(t, "wait"), intervals))
		}
		draw(turn, 1)
		// The second comes the other way, on a lane that is often just near enough to matter.
		draw(turn^plane.Rotate180, rapid.SampledFrom([]int64{6, 12, 60}).Draw(t, "reach"))
		if rapid.Bool().Draw(t, "crossing") {
			draw(turns.Draw(t, "third"), 40)
		}
		limits := stepper.Limits{Bytes: 16 << 20}
		plain, paired := universeOf(t, r, world.Tree(t), false, limits), universeOf(t, r, world.Tree(t), true, limits)
		for _, generations := range rapid.SliceOfN(rapid.Int64Range(1, 300), 3, 3).Draw(t, "steps") {
			if !treeAfter(t, paired, generations, limits).Equal(treeAfter(t, plain, generations, limits), nil) {
				t.Fatalf("they differ after a step of %d", generations)
			}
			if rapid.Bool().Draw(t, "collect") && paired.collect(true, limits) != nil {
				t.Fatal("a collection failed")
			}
		}
	})
}

// passing returns two long streams with no rhythm, which pass a few lanes apart.
func passing(gliders int64) lifetest.World {
	intervals := make([]int64, gliders)
	for i := range gliders {
		intervals[i] = 20 + i*i*i%29
	}
	world := glider().stream(0, plane.Cell{}, 0, intervals)
	maps.Copy(world, glider().stream(plane.Rotate180, plane.Cell{X: 30}, 0, intervals))
	return world
}

func TestStreamsThatPassCostTheSumOfTheirPieces(t *testing.T) {
	var ends [2]quad.Tree
	var bytes [2]int64
	for i, paired := range []bool{false, true} {
		u := universeOf(t, rule.Rule{}, passing(100).Tree(t), paired, stepper.Limits{})
		ends[i] = treeAfter(t, u, 1<<14, stepper.Limits{})
		bytes[i] = u.Bytes()
	}
	if !ends[0].Equal(ends[1], nil) || ends[0].Count() != 1000 || 2*bytes[1] > bytes[0] {
		t.Errorf("HashLife gives %d cells in %d bytes, and StreamLife %d in %d", ends[0].Count(), bytes[0], ends[1].Count(), bytes[1])
	}
}

func TestStreamLifeIsTriedOnlyOnStreams(t *testing.T) {
	s := NewStreamStepper(func() *kernel.Rule { return kernel.Compile(rule.Rule{}) }, 1)
	if fit := s.Suits(passing(400).Tree(t), 1<<30); fit == stepper.Unfit {
		t.Error("it is unfit for streams")
	}
	oneWay := glider().stream(0, plane.Cell{}, 0, slices.Repeat([]int64{40}, 800))
	if fit := s.Suits(oneWay.Tree(t), 1<<30); fit != stepper.Unfit {
		t.Errorf("its fit for a stream that nothing passes is %d", fit)
	}
	if fit := s.Suits(lifetest.Soup(plane.Rect{Max: plane.Cell{X: 20000, Y: 4}}, 1).Tree(t), 1<<30); fit != stepper.Unfit {
		t.Errorf("its fit for a soup is %d", fit)
	}
}

func TestSortingStreamsStopsWhenItsTimeIsUp(t *testing.T) {
	world := lifetest.World{}
	for i := range int64(1500) {
		maps.Copy(world, lifetest.Picture(glider().picture).Moved(plane.Cell{X: 97*i + i*i%31, Y: i * i * i % 211}))
	}
	u := universeOf(t, rule.Rule{}, world.Tree(t), true, stepper.Limits{})
	before := u.store.squares()
	err := u.Step(4, dueAfter(1, 0))
	if !errors.Is(err, stepper.ErrHalted) || u.store.squares() > before+before/2 {
		t.Errorf("it went from %d squares to %d, and then gave %v", before, u.store.squares(), err)
	}
	world.Moved(plane.Cell{X: 1, Y: 1}).Expect(t, treeAfter(t, u, 4, stepper.Limits{}).Cells())
}
