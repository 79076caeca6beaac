package ranged_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/internal/stepper/ranged"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const bosco = "R5,C0,M1,S34..58,B34..45,NM"

func square(x, y, side int64) plane.Rect {
	return plane.Rect{Min: plane.Cell{X: x, Y: y}, Max: plane.Cell{X: x + side, Y: y + side}}
}

func load(t *testing.T, s *ranged.Stepper, cells lifetest.States) {
	t.Helper()
	if err := s.Load(cells.Tree(t), stepper.Limits{}); err != nil {
		t.Fatal(err)
	}
}

func advance(s *ranged.Stepper, generation, generations int64, limits stepper.Limits) (done int64, err error) {
	for done < generations && err == nil {
		var progress stepper.Progress
		progress, err = s.Step(generation+done, generations-done, limits)
		done += progress.Done
	}
	return done, err
}

func treeOf(t *testing.T, s *ranged.Stepper) quad.Tree {
	t.Helper()
	count := s.Count()
	tree, err := s.Tree(stepper.Limits{})
	if err != nil || tree.Count() != count {
		t.Fatalf("%d cells are counted, and the tree has %d: %v", count, tree.Count(), err)
	}
	return tree
}

// randomRule spells a rule of the given shape in which a soup is likely to live on.
func randomRule(t *testing.T, random *rand.Rand, shape byte, radius int) rule.Rule {
	hex := func(length int) (text string) {
		for range length {
			text += fmt.Sprintf("%X", random.IntN(16)&random.IntN(16))
		}
		return text
	}
	states, region := []int{2, 2, 2, 3, 4, 7, 256}[random.IntN(7)], string(shape)
	switch shape {
	case '@':
		region += hex(radius*(radius+1)) + []string{"", "H", "L"}[random.IntN(3)]
	case 'W':
		region += hex((2*radius+1)*(2*radius+1)*(1+random.IntN(2))) + []string{"", "L"}[random.IntN(2)]
		if random.IntN(2) == 0 {
			region += ",0" + hex(states-1)
		}
	}
	least := 1
	if states == 2 && shape != 'W' && shape != 'G' && random.IntN(3) == 0 {
		least = 0
	}
	most := lifetest.Rule(t, fmt.Sprintf("R%d,C%d,S,B,N%s", radius, states, region)).Region().Most()
	list := func(from int) string {
		var items []string
		for longest := 1 + most/[]int{4, 20, 400}[random.IntN(3)]; from <= most; from += 2 + random.IntN(longest) {
			to := min(from+random.IntN(longest), most)
			items, from = append(items, fmt.Sprint(from, "-", to)), to
		}
		return strings.Join(items, ",")
	}
	sums := fmt.Sprintf("S%s,B%s", list(random.IntN(2)), list(least*(1+most/12)))
	if least == 1 && most > 4 && random.IntN(3) == 0 {
		sums = fmt.Sprintf("M%d,S%d..%d,B%d..%d", random.IntN(2), most/8, most/2, 1+most/6, most/2)
	}
	grid := []string{"", "", "", ":T0,0", ":T23,17", ":T131,20", ":P21,30"}[random.IntN(7)]
	return lifetest.Rule(t, fmt.Sprintf("R%d,C%d,%s,N%s%s", radius, states, sums, region, grid))
}

func TestEveryShapeEvolvesAsInTheOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 5))
	const shapes = "MNC2+X*#BDHA3LG@W@WW"
	for i := range 6 * len(shapes) {
		radius := 2 + random.IntN(3)
		if i < len(shapes) {
			radius = 7 // far enough for running sums to pay
		}
		r := randomRule(t, random, shapes[i%len(shapes)], radius)
		s, generation, cells := ranged.NewStepper(r, 2), int64(random.IntN(2)), lifetest.States{}
		t.Run(fmt.Sprintf("%.70s", r), func(t *testing.T) {
			// The second round is an edit. Each soup lies across tiles, or at the edge of the grid.
			for round := range int64(2) {
				place := square(-7-round*5, -5, 12)
				if r.Bounded() {
					place = square(r.Area().Min.X, r.Area().Max.Y-9-round, 12).Intersect(r.Area())
				}
				maps.Copy(cells, lifetest.StateSoup(place, rule.State(r.States()-1), 0.2, random.Uint64()))
				load(t, s, cells)
				generations := 1 + round*int64(4/radius)
				if _, err := advance(s, generation, generations, stepper.Limits{}); err != nil {
					t.Fatal(err)
				}
				cells, generation = cells.After(r, generation, generations), generation+generations
				cells.Expect(t, treeOf(t, s))
			}
		})
	}
}

func TestFarRangesEvolveAsInTheOracle(t *testing.T) {
	for _, text := range []string{"R40,C3,S1,B2,NC", "R140,C0,S,B3", "R20,C0,S1-99999,B700-800,NG", "R70,C0,S1,B2,NL:T281,283"} {
		r := lifetest.Rule(t, text)
		s, cells := ranged.NewStepper(r, 2), lifetest.States{{X: -3, Y: 1}: 1, {X: 7, Y: -9}: 1, {X: 130, Y: 135}: 1}
		load(t, s, cells)
		if _, err := advance(s, 0, 1, stepper.Limits{}); err != nil {
			t.Fatal(err)
		}
		cells.After(r, 0, 1).Expect(t, treeOf(t, s))
	}
}

func TestThreadsAndSleepChangeNothing(t *testing.T) {
	for _, text := range []string{bosco + ":T300,290", "R2,C4,S5-9,B6-8", "R2,C0,S5-9,B0-6,9"} {
		r := lifetest.Rule(t, text)
		soup := lifetest.StateSoup(square(-140, -140, 280), 1, 0, 3)
		maps.Copy(soup, lifetest.StateSoup(square(-140, -140, 280), 1, 0, 4))
		shared, tree := ranged.NewStepper(r, 4), soup.Tree(t)
		load(t, shared, soup)
		const generations = 40
		if _, err := advance(shared, 0, generations, stepper.Limits{}); err != nil {
			t.Fatal(err)
		}
		for generation := range int64(generations) {
			fresh := ranged.NewStepper(r, 1)
			err := fresh.Load(tree, stepper.Limits{})
			if _, failed := advance(fresh, generation, 1, stepper.Limits{}); err != nil || failed != nil {
				t.Fatal(err, failed)
			}
			tree = treeOf(t, fresh)
		}
		if tree.Count() == 0 || !tree.Equal(treeOf(t, shared), nil) {
			t.Errorf("in %v, %d cells should be %d", r, shared.Count(), tree.Count())
		}
	}
}

func TestStillPatternsTakeNoTimeAndFarOnesNoMemory(t *testing.T) {
	cells := lifetest.States{{X: -1 << 60, Y: 5}: 1, {X: 1 << 60, Y: 1 << 59}: 1}
	s := ranged.NewStepper(lifetest.Rule(t, "R3,C0,S0,B9"), 1)
	load(t, s, cells)
	if _, err := advance(s, 0, 1<<62, stepper.Limits{Bytes: 1 << 20}); err != nil {
		t.Fatal(err)
	}
	cells.Expect(t, treeOf(t, s))
}

func TestStoppingLeavesAWholeGeneration(t *testing.T) {
	r := lifetest.Rule(t, "R9,C3,S1-99,B1-50")
	cells := lifetest.States{{}: 1}
	s, free := ranged.NewStepper(r, 2), ranged.NewStepper(r, 1)
	var halt atomic.Bool
	halt.Store(true)
	halted, tight := stepper.Limits{Halt: &halt}, stepper.Limits{Bytes: 1 << 20}
	if err := s.Load(cells.Tree(t), halted); !errors.Is(err, stepper.ErrHalted) {
		t.Fatalf("a halted load gives %v", err)
	}
	load(t, s, cells)
	if done, err := advance(s, 0, 5, halted); done != 0 || !errors.Is(err, stepper.ErrHalted) {
		t.Fatalf("a halted step does %d generations, with %v", done, err)
	}
	done, err := advance(s, 0, 1000, tight)
	if done == 0 || !errors.Is(err, stepper.ErrFull) || s.Bytes() > tight.Bytes {
		t.Fatalf("it stops after %d generations in %d bytes, with %v", done, s.Bytes(), err)
	}
	load(t, free, cells)
	_, err = advance(s, done, 2, stepper.Limits{})
	if _, failed := advance(free, 0, done+2, stepper.Limits{}); err != nil || failed != nil || !treeOf(t, s).Equal(treeOf(t, free), nil) {
		t.Errorf("it goes on to other cells than if it had not stopped: %v, %v", err, failed)
	}
}
