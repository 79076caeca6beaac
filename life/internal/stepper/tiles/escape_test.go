package tiles

import (
	"errors"
	"maps"
	"testing"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"

	"pgregory.net/rapid"
)

const glider, lightweight = ".O. ..O OOO", "O..O. ....O O...O .OOOO"

// twinSteppers returns two that hold the same cells. Only the first lets ships escape.
func twinSteppers(t lifetest.Failer, ruleText string, world lifetest.World) (twins [2]*Stepper) {
	r := lifetest.Rule(t, ruleText)
	for i := range twins {
		twins[i] = NewStepper(r, func() *kernel.Rule { return kernel.Compile(r) }, 1)
		if err := twins[i].Load(world.Tree(t), stepper.Limits{}); err != nil {
			t.Fatalf("%v", err)
		}
	}
	twins[1].tiles.letsShipsEscape = false
	return twins
}

func advanceTwins(t lifetest.Failer, twins [2]*Stepper, generations int64) {
	for _, s := range twins {
		for left := generations; left > 0; {
			progress, err := s.Step(0, left, stepper.Limits{})
			if err != nil {
				t.Fatalf("%v", err)
			}
			left -= progress.Done
		}
	}
	got, err := twins[0].Tree(stepper.Limits{})
	want, _ := twins[1].Tree(stepper.Limits{})
	if err != nil || !got.Equal(want, nil) || twins[0].Count() != want.Count() {
		t.Fatalf("%d cells, counted as %d, differ from the %d that stayed on tiles; error %v", got.Count(), twins[0].Count(), want.Count(), err)
	}
}

func TestShipsThatEscapeChangeNoCell(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		world := lifetest.DrawSoup(t, 40, 12)
		for range rapid.IntRange(1, 8).Draw(t, "ships") {
			turn := plane.Orientation(rapid.IntRange(0, 7).Draw(t, "turn"))
			place := lifetest.DrawCell(t, rapid.SampledFrom([]int64{30, 400}).Draw(t, "reach"))
			for c := range lifetest.Picture(rapid.SampledFrom([]string{glider, lightweight}).Draw(t, "ship")) {
				world[turn.Apply(c).Add(place)] = true
			}
		}
		twins := twinSteppers(t, rapid.SampledFrom([]string{"B3/S23", "B3/S2-i34q"}).Draw(t, "rule"), world)
		for range 3 {
			advanceTwins(t, twins, rapid.Int64Range(1, 2000).Draw(t, "generations"))
		}
	})
}

func TestAShipIsPutBackBeforeAnythingOvertakesIt(t *testing.T) {
	// The glider works in this rule too, but a soup grows faster than it flies.
	world := lifetest.Soup(plane.Rect{}.Grow(8), 1)
	maps.Copy(world, lifetest.Picture(glider).Moved(plane.Cell{X: 155, Y: 155}))
	twins := twinSteppers(t, "B34-r7/S0234-k568", world)
	escaped := &twins[0].escaped
	escaped.survey(twins[0].tiles)
	if len(escaped.ships) != 1 {
		t.Fatal("the glider should escape at first")
	}
	for range 4 {
		advanceTwins(t, twins, 475)
	}
	if len(escaped.ships) > 0 {
		t.Error("the glider should have been overtaken")
	}
}

func TestEscapedShipsCostNoVisits(t *testing.T) {
	twins := twinSteppers(t, "B3/S23", lifetest.Picture(".OO OO. .O."))
	advanceTwins(t, twins, 100_000)
	if awake := twins[0].tiles.Active(); awake > 0 || twins[1].tiles.Active() == 0 {
		t.Errorf("%d tiles are awake", awake)
	}
}

// fleet returns a Stepper that holds a diagonal line of gliders, which fly side by side.
func fleet(t *testing.T, gliders int64) *Stepper {
	world := lifetest.World{}
	for i := range gliders {
		maps.Copy(world, lifetest.Picture(glider).Moved(plane.Cell{X: 200 * i, Y: -200 * i}))
	}
	return twinSteppers(t, "B3/S23", world)[0]
}

func TestAFleetThatHasEscapedIsNotLoadedAgain(t *testing.T) {
	s := fleet(t, 3000)
	for range 30 {
		if _, err := s.Step(0, 1<<20, stepper.Limits{}); err != nil {
			t.Fatal(err)
		}
	}
	if s.Count() != 5*3000 {
		t.Errorf("there are %d cells", s.Count())
	}
}

func TestEscapedShipsCountAgainstTheMemory(t *testing.T) {
	const simkinGun = `
		OO.....OO
		OO.....OO . ....OO ....OO . . . .
		......................OO.OO
		.....................O.....O
		.....................O......O..OO
		.....................OOO...O...OO
		..........................O . . .
		....................OO
		....................O
		.....................OOO
		.......................O`
	s, limits := twinSteppers(t, "B3/S23", lifetest.Picture(simkinGun))[0], stepper.Limits{Bytes: 256 << 10}
	var generation int64
	var err error
	for err == nil && generation < 400_000 {
		var progress stepper.Progress
		progress, err = s.Step(generation, 1000, limits)
		generation += progress.Done
	}
	tree, _ := s.Tree(stepper.Limits{})
	if bytes := tree.Footprint(quad.Tree{}, nil); !errors.Is(err, stepper.ErrFull) || bytes > limits.Bytes || generation < 30_000 {
		t.Errorf("at generation %d its tree takes %d bytes, and it gives %v", generation, bytes, err)
	}
}
