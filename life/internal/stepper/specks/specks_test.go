package specks

import (
	"maps"
	"slices"
	"testing"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
	"lifescope/life/rule"

	"pgregory.net/rapid"
)

func loaded(t lifetest.Failer, r rule.Rule, world lifetest.World) *Stepper {
	s := NewStepper(r, func() *kernel.Rule { return kernel.Compile(r) }, 1)
	if err := s.Load(world.Tree(t), stepper.Limits{}); err != nil {
		t.Fatalf("%v", err)
	}
	return s
}

func advance(t lifetest.Failer, s *Stepper, from, generations int64) {
	for end := from + generations; from < end; {
		progress, err := s.Step(from, end-from, stepper.Limits{})
		if err != nil {
			t.Fatalf("%v", err)
		}
		from += progress.Done
	}
}

func expect(t lifetest.Failer, s *Stepper, world lifetest.World) {
	t.Helper()
	tree, err := s.Tree(stepper.Limits{})
	if err != nil || s.Count() != int64(len(world)) {
		t.Fatalf("%d cells and error %v, want %d", s.Count(), err, len(world))
	}
	world.Expect(t, tree.Cells())
	world.Expect(t, slices.Values(s.Cells()))
}

// blockCorner returns a cell at which four blocks meet, at every level.
func blockCorner() plane.Cell { return plane.Cell{X: -blockOffset, Y: -blockOffset} }

func TestSpecksAgreeWithTheOracleInEveryFamily(t *testing.T) {
	rules := []string{"B3/S23", "B36/S23", "B3/S2-i34q", "B2/S34H", "B3/S234V", "B0123478/S01234678", "B0/S", "B01245/S0125"}
	lifetest.Check(t, func(t *rapid.T) {
		r, world := lifetest.Rule(t, rapid.SampledFrom(rules).Draw(t, "rule")), lifetest.World{}
		for range rapid.IntRange(1, 8).Draw(t, "objects") {
			// Near the corners of blocks, objects straddle them and come within reach.
			corner := lifetest.DrawCell(t, 3)
			maps.Copy(world, lifetest.DrawSoup(t, 150, 6).Moved(blockCorner().Add(plane.Cell{X: corner.X << minLevel, Y: corner.Y << minLevel})))
		}
		s, generation := loaded(t, r, world), int64(0)
		for _, generations := range rapid.SliceOfN(rapid.Int64Range(1, 40), 1, 5).Draw(t, "steps") {
			if len(world) > 300 {
				break
			}
			advance(t, s, generation, generations)
			world = world.After(r, generation, generations)
			generation += generations
			expect(t, s, world)
		}
	})
}

func TestSpecksThatMeetAtTheSpeedOfLightAreNotMissed(t *testing.T) {
	seeds := lifetest.Rule(t, "B2/S")
	const eastward, westward = "O. .O .O O.", ".O O. O. .O"
	for distance := int64(20); distance < 700; distance += 17 {
		world := lifetest.Picture(eastward).Moved(blockCorner().Add(plane.Cell{X: -distance / 2, Y: 200}))
		maps.Copy(world, lifetest.Picture(westward).Moved(blockCorner().Add(plane.Cell{X: distance - distance/2, Y: 201})))
		s, generations := loaded(t, seeds, world), distance/2+5
		advance(t, s, 0, generations)
		expect(t, s, world.After(seeds, 0, generations))
	}
}

func TestGlidersAreSpecksExceptWhileTheyPass(t *testing.T) {
	const southEast, northWest = ".O. ..O OOO", "OOO O.. .O."
	start := blockCorner().Add(plane.Cell{X: 1<<20 + 100, Y: 1<<20 + 100})
	world := lifetest.Picture(southEast).Moved(start)
	maps.Copy(world, lifetest.Picture(northWest).Moved(start.Add(plane.Cell{X: 2040, Y: 2000})))
	s, generation := loaded(t, rule.Rule{}, world), int64(0)
	for _, stage := range []struct {
		generation int64
		lone       int
	}{{4, 2}, {4040, 0}, {12000, 2}} {
		advance(t, s, generation, stage.generation-generation)
		world = world.After(rule.Rule{}, generation, stage.generation-generation)
		generation = stage.generation
		expect(t, s, world)
		if len(s.lone) != stage.lone {
			t.Errorf("at generation %d there are %d specks, want %d", generation, len(s.lone), stage.lone)
		}
	}
}
