package analysis

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifescope/assets"
	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

func read(text string) life.Snapshot {
	return must(pattern.Read(context.Background(), strings.NewReader(text), pattern.ReadOptions{})).Snapshot
}

func codes(c Census) string {
	var parts []string
	for _, tally := range c.Objects {
		parts = append(parts, fmt.Sprint(len(tally.Places), " ", tally.Apgcode))
	}
	return strings.Join(parts, ", ")
}

func posed(s life.Snapshot, o plane.Orientation, shift plane.Cell) life.Snapshot {
	s.Shape = must(must(s.Orient(o)).Translate(shift))
	return s
}

func TestObjectsAreSeparatedAsApgsearchDoes(t *testing.T) {
	for name, test := range map[string]struct {
		pattern life.Snapshot
		want    string
	}{
		"boat-tie":       {read("bo$obo$b2o$3b2o$3bobo$4bo!"), "1 xs10_g8o652z01"},
		"ship-tie":       {read("2o$obo$b2o$3b2o$3bobo$4b2o!"), "1 xs12_g8o653z11"},
		"boat on ship":   {read("2o$obo$b2o$3b2o$3bobo$4bo!"), "1 xs11_g8o652z11"},
		"fleet":          {read("4b2o$3bobo$3b2o$b2o$obo$2o6b2o$7bobo$7b2o$5b2o$4bobo$4b2o!"), "2 xs12_g8o653z11"},
		"half-bakery":    {read("xs14_g88m952z121"), "1 xs14_g88m952z121"},
		"bi-block":       {alone("OO.OO OO.OO"), "2 xs4_33"},
		"aircraft":       {read("xs6_39c"), "1 xs6_39c"},
		"table on table": {alone("O..O OOOO .... OOOO O..O"), "1 xs12_raar"},
		"beacon":         {alone(beacon), "1 xp2_318c"},
		// Either the dot or the domino would keep the row from giving birth, and the other is free.
		"a choice": {inRule("B3i/S012345678", at(0, 0, ".O. ... OOO ... O.O O..")), "1 xs1_1, 1 xs6_k54z1"},
	} {
		for o := range plane.Orientation(8) {
			s := posed(test.pattern, o, plane.Cell{X: 29, Y: -3})
			c := must(TakeCensus(t.Context(), s, Options{}))
			if codes(c) != test.want {
				t.Errorf("%s in orientation %d: %s, want %s", name, o, codes(c), test.want)
			}
			if got, _ := ObjectAt(t.Context(), c.Final, cellsOf(t.Context(), c.Final.Shape)[0]); !strings.Contains(test.want, " "+got.Apgcode) || got.Apgcode == "" {
				t.Errorf("%s in orientation %d: %q is under the cursor, want one of %s", name, o, got.Apgcode, test.want)
			}
		}
	}
}

// findings is all that identify and census say of s, with the displacement turned back by o.
func findings(s life.Snapshot, o plane.Orientation, limit int64) string {
	id := must(Identify(context.Background(), s, Options{MaxGenerations: min(limit, 40)}))
	turn := func(c plane.Cell) plane.Cell { return o.Apply(c).Sub(o.Apply(plane.Cell{})) }
	id.Displacement = turn(turn(turn(id.Displacement))) // four turns are none
	c := must(TakeCensus(context.Background(), s, Options{MaxGenerations: limit}))
	return fmt.Sprintf("%+v; settled %v at %d with %s; %d cells, %v", id, c.Settled, c.SettledAt, codes(c), c.Final.Count(), c.Growth)
}

func wantSameInEveryPose(t *testing.T, name string, s life.Snapshot, shift plane.Cell, limit int64) {
	want := findings(s, plane.Unchanged, limit)
	for _, o := range worldOf(s).symmetries()[1:] {
		if got := findings(posed(s, o, shift.Mul(int64(o)+1)), o, limit); got != want {
			t.Errorf("%s in orientation %d:\n got %s\nwant %s", name, o, got, want)
		}
	}
}

func TestTheLibraryIsTheSameInEveryPose(t *testing.T) {
	for _, entry := range assets.Library() {
		p := must(pattern.Read(t.Context(), bytes.NewReader(entry.RLE()), pattern.ReadOptions{}))
		limit := int64(2)
		if p.Count() < 8 {
			limit = 6000 // long enough for the small methuselahs
		}
		wantSameInEveryPose(t, entry.ID, p.Snapshot, plane.Cell{X: -1e15 - 7, Y: 13}, limit)
	}
}

func TestSoupsAreTheSameInEveryPose(t *testing.T) {
	for name, count := range map[string]uint64{"B3/S23": 12, "B36/S125": 4, "B2/S34H": 4, "B3/S013V": 4, "B3i/S012345678": 8, "B01245/S0125": 2} {
		for seed := range count {
			s := inRule(name, must(life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 12, Y: 12}}, 0.4, seed)))
			random := rand.New(rand.NewPCG(seed, 1))
			shift := plane.Cell{X: random.Int64N(1 << 58), Y: -random.Int64N(1 << 20)}
			wantSameInEveryPose(t, fmt.Sprint(name, " soup ", seed), s, shift, 1000)
		}
	}
}

// Crowded ash, unlike that of small soups, is full of islands that lean on one another.
func TestCrowdedAshIsTheSameInEveryPose(t *testing.T) {
	for seed, name := range []string{"B3/S23:P40,40", "B3/S0123:P40,40", "B3/S1234:P20,20", "B36/S125:P30,30"} {
		s := inRule(name)
		s.Shape = must(life.RandomShape(t.Context(), s.Rule.Area(), 0.3, uint64(seed)))
		wantSameInEveryPose(t, name, after(1000, s), plane.Cell{}, 64)
	}
}

// Whatever a census counts as one object is, on its own, that one object.
func TestEachObjectStandsAlone(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		s := soups(t, "B3/S23", "B3i/S012345678", "B36/S125", "B2/S34H")
		for _, tally := range must(TakeCensus(context.Background(), s, Options{MaxGenerations: 100})).Objects {
			if tally.Kind == Spaceship {
				continue
			}
			c := must(TakeCensus(context.Background(), life.Snapshot{Shape: tally.Shape, Rule: s.Rule}, Options{MaxGenerations: 100}))
			if c.SettledAt != 0 || codes(c) != "1 "+tally.Apgcode {
				t.Fatalf("%s alone is %s from generation %d", tally.Apgcode, codes(c), c.SettledAt)
			}
		}
	})
}

func TestTheIndexFindsWhatIsNear(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		w := worldOf(inRule(rapid.SampledFrom([]string{"B3/S23", "B3/S23:T90,70"}).Draw(t, "rule")))
		rect := rapid.Custom(func(t *rapid.T) plane.Rect {
			at := rapid.Int64Range(-60, 60)
			c := plane.Cell{X: at.Draw(t, "x"), Y: at.Draw(t, "y")}
			return plane.Span(c, c).Grow(rapid.Int64Range(0, 9).Draw(t, "radius"))
		})
		boxes, box := rapid.SliceOfN(rect, 20, 60).Draw(t, "boxes"), rect.Draw(t, "box")
		var want []int
		for i, other := range boxes {
			if w.near(box, other) {
				want = append(want, i)
			}
		}
		x := newIndex(context.Background(), w, len(boxes), func(i int) plane.Rect { return boxes[i] })
		if got := slices.Sorted(x.near(box)); !slices.Equal(got, want) {
			t.Fatalf("found %v, want %v", got, want)
		}
	})
}

func TestOscillatorsWhoseSparksTouchAtDifferentTimesAreOneObject(t *testing.T) {
	for distance, want := range map[int64]string{16: "1 p15", 17: "2 pentadecathlon"} {
		s := inLife(at(0, 0, pentadecathlon), after(3, inLife(at(distance, 0, pentadecathlon))).Shape)
		if got := counts(must(TakeCensus(t.Context(), s, Options{}))); got != want {
			t.Errorf("%d apart: %s, want %s", distance, got, want)
		}
	}
}
