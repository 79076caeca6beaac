package collision

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/metered"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

const gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"

func at(t testing.TB, cells, ruleName string, x, y int64) life.Shape {
	t.Helper()
	s, _ := read(t, cells, ruleName).Translate(plane.Cell{X: x, Y: y})
	return s
}

func nearby(t testing.TB, pattern life.Snapshot, paste life.Shape) Result {
	t.Helper()
	r, err := Nearby(t.Context(), pattern, paste, plane.Cell{}, memory, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// placed returns the pattern with the paste in one of its ways.
func placed(t testing.TB, pattern life.Snapshot, paste life.Shape, w Way) life.Snapshot {
	t.Helper()
	turned, _ := paste.Orient(w.Turn)
	work := metered.Work{Context: t.Context()}
	later := work.Acting(run(t, life.Snapshot{Shape: turned, Rule: pattern.Rule}, w.Generations))
	moved, _ := later.Translate(w.Corner.Sub(later.Bounds().Min))
	pattern.Shape = pattern.Union(moved)
	return pattern
}

func ways(r Result) map[string]int {
	counts := map[string]int{}
	for _, o := range r.Outcomes {
		counts[names(o.Objects)] += len(o.Ways)
	}
	return counts
}

// checkByCensus wants every way to leave what its outcome says, and when, in a pattern that has no bystanders.
func checkByCensus(t *testing.T, pattern life.Snapshot, paste life.Shape, r Result) {
	t.Helper()
	for _, o := range r.Outcomes {
		for _, w := range o.Ways {
			if !o.Settled {
				continue
			}
			c, err := analysis.TakeCensus(t.Context(), placed(t, pattern, paste, w), analysis.Options{})
			whole := !o.TargetSurvives && !o.PasteSurvives
			if err != nil || whole && (Outcome{Objects: c.Objects}).key() != (Outcome{Objects: o.Objects}).key() || w.Time != Untimed && c.SettledAt != w.Time {
				t.Errorf("%+v is said to leave %q, but leaves %q at %d; error %v", w, names(o.Objects), names(c.Objects), c.SettledAt, err)
			}
			if o.TargetSurvives && !run(t, pattern, c.SettledAt).Subtract(c.Final.Shape).Empty() {
				t.Errorf("the target does not survive %+v", w)
			}
		}
	}
}

func TestAGliderNearABlockFindsEachLane(t *testing.T) {
	want := map[string]int{"": 6, "1 block": 2, "4 beehive": 2, "6 block, 5 blinker, 2 pond": 2}
	alone, paste := read(t, block, "Life"), at(t, glider, "Life", -8, -8)
	r := nearby(t, alone, paste)
	checkByCensus(t, alone, paste, r)
	if got := ways(r); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}

	// Neither marks nor bystanders, even a wall, are part of a result.
	crowded := read(t, "2C$2A3B!", "LifeHistory")
	crowded.Shape = crowded.Union(at(t, blinker, "Life", 70, -70)).Union(at(t, "F!", "LifeHistory", -99, 0)).Union(at(t, block, "Life", 0, -70))
	if got := ways(nearby(t, crowded, paste)); !slices.Equal(slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want))) {
		t.Errorf("among others, got %v", got)
	}
}

func TestAGliderStartsWhereItCouldHaveCome(t *testing.T) {
	got, want := 0, len(collide(t, object(t, glider, "Life"), object(t, blinker, "Life"), 1))
	for _, o := range nearby(t, read(t, blinker, "Life"), at(t, glider, "Life", -7, -7)).Outcomes {
		got += len(o.Ways)
	}
	if got != 2*want {
		t.Errorf("%d ways, want the %d collisions and their mirror images", got, want)
	}
}

func TestAnEaterIsOfferedWhereItEatsAStream(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stream, paste := run(t, read(t, gun, "Life"), 120), at(t, eater, "Life", 49, 35)
	var eats Outcome
	_, err := Nearby(ctx, stream, paste, plane.Cell{}, memory, func(r Result) {
		if len(r.Outcomes) > 0 && len(r.Outcomes[0].Eaten) > 0 {
			eats = r.Outcomes[0]
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || !eats.PasteSurvives || !eats.Repeats || eats.TargetSurvives || eats.Eaten[0].Name != "glider" {
		t.Fatalf("%+v, and error %v", eats, err)
	}
	for _, w := range eats.Ways {
		later := run(t, placed(t, stream, paste, w), 900)
		if !later.Equal(run(t, later, 30).Shape) || later.Count() < stream.Count()/2 {
			t.Errorf("%+v does not make an oscillator of the gun", w)
		}
	}
}

func TestAReflectorIsOfferedWhereItClosesALoop(t *testing.T) {
	const snark = "6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$bobo5b2o$2b2o7$12b2o$12bo$13b3o$15bo!"
	turned := func(o plane.Orientation, x, y int64) life.Shape {
		s, _ := read(t, snark, "Life").Orient(o)
		s, _ = s.Translate(plane.Cell{X: x, Y: y}.Sub(s.Bounds().Min))
		return s
	}
	open := life.Snapshot{Shape: at(t, glider, "Life", 3, 0).Union(turned(plane.RotateRight, 17, 12)).Union(turned(plane.Rotate180, 0, 39))}
	open.Shape = open.Union(turned(plane.RotateLeft, -37, 18))
	paste := turned(plane.Unchanged, -14, -15)

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var loop Outcome
	_, err := Nearby(ctx, open, paste, plane.Cell{}, memory, func(r Result) {
		if i := slices.IndexFunc(r.Outcomes, func(o Outcome) bool { return o.Period > 0 }); i >= 0 {
			loop = r.Outcomes[i]
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || loop.Period != 440 {
		t.Fatalf("%+v, and error %v", loop, err)
	}
	if closed := placed(t, open, paste, loop.Ways[0]); !closed.Equal(run(t, closed, loop.Period).Shape) {
		t.Errorf("%+v does not close the loop", loop.Ways[0])
	}
}

func TestWhatNearbyExplains(t *testing.T) {
	soup, _ := life.RandomShape(t.Context(), plane.Rect{}.Grow(200), 0.5, 1)
	for want, c := range map[string][2]life.Shape{"too many": {soup, at(t, glider, "Life", 0, 0)}, "the paste has": {at(t, block, "Life", 0, 0), soup}} {
		if _, err := Nearby(t.Context(), life.Snapshot{Shape: c[0]}, c[1], plane.Cell{}, memory, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkNearby times the whole list for a glider near a still life, and for an eater near a gun's stream.
func BenchmarkNearby(b *testing.B) {
	ship := at(b, glider, "Life", -8, -8)
	for _, c := range []struct {
		name    string
		pattern life.Snapshot
		paste   life.Shape
	}{
		{"block", read(b, block, "Life"), ship},
		{"loaf", read(b, "b2o$o2bo$bobo$2bo!", "Life"), ship},
		{"eater", read(b, eater, "Life"), ship},
		{"stream", run(b, read(b, gun, "Life"), 120), at(b, eater, "Life", 46, 26)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				nearby(b, c.pattern, c.paste)
			}
		})
	}
}
