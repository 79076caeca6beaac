package analysis

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func inventoryOf(s life.Snapshot) Inventory {
	return must(TakeInventory(context.Background(), s, Options{}))
}

func placesOf(objects []Tally) (places []string) {
	for _, t := range objects {
		for _, box := range t.Places {
			places = append(places, fmt.Sprint(t.Apgcode, t.Period, box))
		}
	}
	slices.Sort(places)
	return places
}

func TestAnInventoryListsWhatIsActive(t *testing.T) {
	for _, c := range []struct {
		name    string
		pattern life.Snapshot
		objects map[string]int
		regions int
	}{
		{"a gun", after(300, alone(gosperGun)), map[string]int{"glider": 10, "block": 2}, 1},
		{"a glider aimed at a block", inLife(at(0, 0, glider), at(9, 9, block)), map[string]int{"glider": 1, "block": 1}, 0},
		{"what will be a block", inLife(at(0, 0, "OO O."), at(50, 0, rPent), at(0, 50, pulsar)), map[string]int{"pulsar": 1}, 2},
		{"a shuttle", alone(`
			.........O............
			.......O.O............
			......O.O.............
			OO...O..O...........OO
			OO....O.O...........OO
			.......O.O............
			.........O............`), map[string]int{"queen bee shuttle": 1}, 0},
		{"a trail", after(40, inRule("LifeHistory", at(0, 0, lwss))), map[string]int{"lightweight spaceship": 1}, 0},
	} {
		in, got := inventoryOf(c.pattern), map[string]int{}
		for _, tally := range in.Objects {
			got[tally.Name] += len(tally.Places)
		}
		if !maps.Equal(got, c.objects) || len(in.Active) != c.regions {
			t.Errorf("%s: got %v and %v", c.name, got, in.Active)
		}
	}
}

func TestAnInventoryCountsDyingCellsOnce(t *testing.T) {
	dying := must(life.NewStateMap(func(life.State) life.State { return 2 }).Apply(t.Context(), at(0, 1, "OO").Union(at(900, 0, "O")), 0))
	in := inventoryOf(inRule("B2/S/3", at(0, 0, "OO"), dying))
	if len(in.Objects) != 1 || in.Objects[0].Kind != Spaceship || len(in.Active) != 1 || in.Active[0].Population != 1 || in.Population != 5 {
		t.Errorf("got %+v", in)
	}
}

func TestTheInventoryOfAshIsItsCensus(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		c := must(TakeCensus(t.Context(), soups(t, "Life", "B36/S238", "Life:T24,20", "B3/S23/3"), Options{MaxGenerations: 150}))
		if !c.Settled {
			return
		}
		if in := inventoryOf(c.Final); !slices.Equal(placesOf(in.Objects), placesOf(c.Objects)) || len(in.Active) > 0 {
			t.Fatalf("got %v and %v, want %v", placesOf(in.Objects), in.Active, placesOf(c.Objects))
		}
	})
}

// The oracle runs each object alone and in its pattern, and looks for any lone object that was missed.
func TestAnInventoryAgreesWithTheOracle(t *testing.T) {
	plain := func(s life.Shape) lifetest.World { return lifetest.Collect(quad.Tree(s).Cells()) }
	var common []*Target
	for _, picture := range []string{block, blinker, glider} {
		common = append(common, must(NewTarget(t.Context(), alone(picture), rule.Rule{}, Options{})))
	}
	lifetest.Check(t, func(t *rapid.T) {
		s := after(rapid.Int64Range(0, 120).Draw(t, "age"), soups(t, "Life"))
		in, soon := inventoryOf(s), plain(s.Shape).After(s.Rule, 0, shortestWatch)
		counted, boxes := int64(0), []plane.Rect{}
		for _, tally := range in.Objects {
			poses := plainPoses(life.Snapshot{Shape: tally.Shape}, tally.Period)
			for _, box := range tally.Places {
				var own lifetest.World
				for _, pose := range poses {
					list := cells(slices.Collect(maps.Keys(pose))).moved(box.Min)
					if list.bounds() == box && len(list) > len(own) && !slices.ContainsFunc(list, func(c plane.Cell) bool { return !s.Alive(c) }) {
						own = lifetest.Collect(slices.Values(list))
					}
				}
				for c := range own.After(s.Rule, 0, shortestWatch) {
					if _, alive := soon[c]; !alive {
						t.Fatalf("%s at %v is disturbed", tally.Apgcode, box)
					}
				}
				counted, boxes = counted+int64(len(own)), append(boxes, box)
			}
		}
		for _, r := range in.Active {
			counted += r.Population
		}
		if counted != s.Count() || in.Population != counted {
			t.Fatalf("%d of %d cells are counted", counted, s.Count())
		}
		for _, object := range common {
			found := must(object.Find(t.Context(), s, Options{}))
			for i := range found.Count() {
				box := found.At(i).Box
				if s.Crop(box.Grow(7)).Count() == object.MaxPopulation && !slices.Contains(boxes, box) {
					t.Fatalf("the object at %v is missed", box)
				}
			}
		}
	})
}

func TestAnInventoryKeepsToItsLimits(t *testing.T) {
	blocks := inLife(doubled(at(0, 0, block), 4, 7))
	if _, err := TakeInventory(t.Context(), blocks, Options{MaxMemory: 1 << 20}); !errors.Is(err, life.ErrMemoryLimit) {
		t.Errorf("with little memory: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := TakeInventory(ctx, blocks, Options{Progress: func(int64, int64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
	if _, err := TakeInventory(t.Context(), inLife(doubled(blocks.Shape, 512, 20)), Options{}); err == nil {
		t.Error("2^54 blocks are counted")
	}
	solid := inLife(doubled(at(0, 0, "O"), 1, 12), at(-1, 0, "O"))
	if _, err := TakeInventory(t.Context(), solid, Options{}); err == nil || !strings.Contains(err.Error(), "it has 16777217") {
		t.Errorf("one cell too many to watch: %v", err)
	}
}

func BenchmarkInventoryOfAMillionObjects(b *testing.B) {
	four := inLife(at(0, 0, block), at(8, 0, blinker), at(1, 8, glider), at(9, 9, ".OO. O..O .OO."))
	s := inLife(doubled(four.Shape, 16, 9))
	b.ReportAllocs()
	for b.Loop() {
		inventoryOf(s)
	}
}
