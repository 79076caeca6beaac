package collision

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	memory  = 256 << 20
	glider  = "bo$2bo$3o!"
	block   = "2o$2o!"
	blinker = "3o!"
	lwss    = "bo2bo$o$o3bo$4o!"
	eater   = "2o$obo$2bo$2b2o!"
)

func read(t testing.TB, cells, ruleName string) life.Snapshot {
	t.Helper()
	text := "x = 0, y = 0, rule = " + ruleName + "\n" + cells
	p, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{States: pattern.AllStates})
	if err != nil {
		t.Fatal(err)
	}
	p.Shape, _ = p.Translate(p.Bounds().Min.Mul(-1))
	return p.Snapshot
}

func object(t testing.TB, cells, ruleName string) Object {
	t.Helper()
	o, err := NewObject(t.Context(), read(t, cells, ruleName), memory)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func collide(t testing.TB, a, b Object, generations int64) []Collision {
	t.Helper()
	all, err := All(t.Context(), a, b, Options{MaxGenerations: generations, MaxMemory: memory})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func run(t testing.TB, s life.Snapshot, generations int64) life.Snapshot {
	t.Helper()
	o := life.NewOrganism()
	if err := errors.Join(o.Restore(s), o.Advance(t.Context(), generations)); err != nil {
		t.Fatal(err)
	}
	return o.Snapshot()
}

func names(objects []analysis.Tally) string {
	var parts []string
	for _, o := range objects {
		parts = append(parts, fmt.Sprint(len(o.Places), " ", o.Name))
	}
	return strings.Join(parts, ", ")
}

func TestTwoGliders(t *testing.T) {
	g := object(t, glider, "Life")
	all := collide(t, g, g, 0)
	approaches, results := map[Approach]int{}, map[string]int{}
	for _, c := range all {
		if !c.Census.Settled || c.Start.Count() != 10 {
			t.Errorf("a collision starts with %d cells, and settled is %v", c.Start.Count(), c.Census.Settled)
		}
		approaches[c.Approach]++
		results[names(c.Census.Objects)]++
	}
	if !maps.Equal(approaches, map[Approach]int{RightAngles: 38, HeadOn: 33}) || results[""] != 28 || results["1 block"] != 6 {
		t.Errorf("got %v, of which %d leave nothing and %d a block", approaches, results[""], results["1 block"])
	}
}

func TestASheetRunsAsItsCollisionsDo(t *testing.T) {
	all := collide(t, object(t, glider, "Life"), object(t, block, "Life"), 0)
	sheet, err := Sheet(t.Context(), all, func(i int) string { return fmt.Sprint(i) }, memory)
	if err != nil || len(sheet.Script.Labels) != len(all) {
		t.Fatalf("%d labels for %d collisions, and error %v", len(sheet.Script.Labels), len(all), err)
	}
	end, alone := sheet.Script.View.Stop, int64(0)
	for _, c := range all {
		alone += run(t, c.Start, end).Count()
		if c.Census.SettledAt > end {
			t.Errorf("the sheet stops at %d, before %d", end, c.Census.SettledAt)
		}
	}
	if together := run(t, sheet.Snapshot, end).Count(); together != alone {
		t.Errorf("%d cells together, and %d alone", together, alone)
	}
}

func TestSymmetries(t *testing.T) {
	for name, want := range map[string]int{"Life": 8, "B2-a/S12": 8, "B2/S34H": 12, "B2/S013V": 8, "345/2/4": 8, "B013/S23": 8, "Bugs": 8} {
		r, err := rule.ParseAny(name)
		if kept, _ := symmetriesOf(r); err != nil || len(kept) != want {
			t.Errorf("%s has %d symmetries, want %d; error %v", name, len(kept), want, err)
		}
	}
}

func TestWhatCannotCollide(t *testing.T) {
	for _, c := range []struct{ cells, rule, want string }{
		{"2o!", "Life", "dies"},
		{"b2o$2o$bo!", "Life", "does not repeat"},
		{glider, "B3/S23:T20,20", "finite"},
		{"2A3.F$2A!", "LifeHistory", "walls"},
	} {
		if _, err := NewObject(t.Context(), read(t, c.cells, c.rule), memory); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in %s: %v", c.cells, c.rule, err)
		}
	}
	g, b := object(t, glider, "Life"), object(t, block, "Life")
	if _, err := All(t.Context(), b, b, Options{MaxMemory: memory}); err == nil {
		t.Error("two blocks collided")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := All(ctx, g, b, Options{MaxMemory: memory}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestAgainstBruteForce(t *testing.T) {
	for _, c := range []struct {
		a, b, rule string
		want       int // 0 where no figure is known
	}{
		{block, glider, "Life", 6},
		{glider, blinker, "LifeHistory", 0},
	} {
		if got := checkByBruteForce(t, object(t, c.a, c.rule), object(t, c.b, c.rule), 5, 36); c.want > 0 && got != c.want {
			t.Errorf("%s with %s: %d collisions, want %d", c.a, c.b, got, c.want)
		}
	}
}

// checkByBruteForce puts b in every orientation and phase at every place within a radius of a, goes back
// so far that they are well apart, and runs them. It wants All to give the same first disturbances.
func checkByBruteForce(t *testing.T, a, b Object, radius, back int64) (count int) {
	t.Helper()
	got, want := map[string]bool{}, map[string]bool{}
	all := collide(t, a, b, 1)
	history := func(s life.Shape, from, to int64) (frames []life.Shape) {
		o := life.NewOrganism(life.WithEngine(life.Tiles))
		_ = o.Restore(life.Snapshot{Shape: s, Rule: a.Rule})
		for n := range to {
			if n >= from {
				frames = append(frames, o.Snapshot().Shape)
			}
			_ = o.Tick()
		}
		return frames
	}
	canonical := func(s life.Shape) string {
		var forms []string
		for o := range plane.Orientation(8) {
			turned, _ := s.Orient(o)
			forms = append(forms, spelling(stateCells(turned)))
		}
		return slices.Min(forms)
	}
	length := 3 * back
	first, joint := history(a.Shape, 0, length), life.NewOrganism(life.WithEngine(life.Tiles))
	faced := map[string]bool{}
	for o := range plane.Orientation(8) {
		turned, _ := b.Shape.Orient(o)
		for phase := int64(0); phase < b.Period; phase++ {
			second := history(turned, phase, phase+length)
			form := spelling(stateCells(second[0]))
			if faced[form] || a.Rule.Alternates() && phase%2 == 1 {
				continue
			}
			faced[form] = true
			centred := first[back].Bounds().Middle().Sub(second[back].Bounds().Middle())
			for offset := range cellsIn(plane.Span(centred, centred).Grow(radius)) {
				both := func(n int64) life.Shape {
					moved, _ := second[n].Translate(offset)
					return first[n].Union(moved)
				}
				gap := func(n int64) bool { return first[n].Bounds().Grow(5).Intersect(second[n].Bounds().Add(offset)).Empty() }
				for n := int64(0); gap(0) && n+1 < length; n++ {
					if gap(n) {
						continue
					}
					_ = joint.Restore(life.Snapshot{Shape: both(n), Rule: a.Rule, Generation: n})
					_ = joint.Tick()
					if !joint.Snapshot().Equal(both(n + 1)) {
						want[canonical(both(n))] = true
						break
					}
				}
			}
		}
	}
	for _, c := range all {
		for _, frame := range slices.Backward(history(c.Start.Shape, 0, length)) {
			if form := canonical(frame); want[form] {
				got[form] = true
			}
		}
	}
	if len(all) != len(want) || len(got) != len(want) {
		t.Errorf("%s with %s: %d collisions, which show %d of the brute force's %d", a.Apgcode, b.Apgcode, len(all), len(got), len(want))
	}
	return len(all)
}
