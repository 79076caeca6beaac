package analysis

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
)

var soupsFactor = flag.Uint64("soups", 1, "multiplies the soups on which the quick census is compared with the general one")

// particulars is all that a settled census says, in an order of its own.
func particulars(c Census) []string {
	lines := []string{fmt.Sprint(c.Settled, c.SettledAt, c.Final.Generation, c.Final.Rule, slices.Collect(c.Final.Cells()))}
	for _, tally := range c.Objects {
		for _, place := range tally.Places {
			lines = append(lines, fmt.Sprint(tally.Apgcode, tally.Name, tally.Period, tally.Shape.Count(), place))
		}
	}
	slices.Sort(lines)
	return lines
}

func compareCensuses(t *testing.T, counter *Counter, name string, s life.Snapshot) (wasQuick bool) {
	t.Helper()
	quick, ok := counter.quickCensus(t.Context(), s, Options{})
	if !ok {
		return false
	}
	general := must(takeCensus(t.Context(), s, Options{MaxGenerations: 4*quick.Searched + 1000}))
	if !slices.Equal(particulars(quick), particulars(general)) {
		t.Errorf("%s: quickly %s at %d, but in general %s at %d", name, codes(quick), quick.SettledAt, codes(general), general.SettledAt)
	}
	return true
}

func TestTheQuickCensusIsTheGeneralOne(t *testing.T) {
	var counter Counter
	for _, name := range []string{"B3/S23", "B36/S23", "B368/S245", "B3678/S34678", "B36/S125", "B2-a/S12", "B3/S2-i34q", "B2/S34H", "B3/S013V", "B01245/S0125"} {
		t.Run(name, func(t *testing.T) {
			count, quick := 3**soupsFactor, uint64(0)
			for seed := range count {
				s := inRule(name, must(life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 16, Y: 16}}, 0.5, seed)))
				if seed%3 == 1 {
					s.Shape = s.Union(must(s.Orient(plane.FlipX)))
				}
				s.Generation = int64(seed % 2)
				if compareCensuses(t, &counter, fmt.Sprint("soup ", seed), s) {
					quick++
				}
			}
			if quick < count/2 {
				t.Errorf("only %d of %d were quick", quick, count)
			}
		})
	}
}

func TestShipsOffTheBoardStillCollide(t *testing.T) {
	var counter Counter
	southWest := must(at(0, 0, glider).Orient(plane.FlipX))
	for name, s := range map[string]life.Snapshot{
		"a glider and a far block":  inLife(at(0, 0, glider), at(200, 201, block)),
		"a near miss":               inLife(at(0, 0, glider), at(200, 207, block)),
		"two gliders, far out":      inLife(at(0, 0, glider), must(southWest.Translate(plane.Cell{X: 400, Y: 1}))),
		"a glider and a pulsar":     inLife(at(0, 0, glider), at(150, 150, pulsar)),
		"a glider among chaos":      inLife(at(-60, -60, glider), at(0, 0, rPent)),
		"a ship across a glider":    inLife(at(0, 0, glider), at(300, 99, lwss)),
		"gliders in close company":  inLife(at(0, 0, glider), at(6, 0, glider), at(-100, 40, pentadecathlon)),
		"the last cells die":        alone(diehard),
		"settled from the start":    inLife(at(0, 0, beacon), at(9, 0, lwss+" ..... ..... ..... "+lwss)),
		"ships that are never near": inLife(at(0, 0, lwss), at(30, 0, glider)),
	} {
		if !compareCensuses(t, &counter, name, s) {
			t.Errorf("%s is not counted quickly", name)
		}
	}
}

func TestACountThatFailsHasNoLifespan(t *testing.T) {
	var counter Counter
	count := func(s life.Snapshot) bool {
		_, _, ok := counter.Count(t.Context(), s.Rule, slices.Collect(s.Cells()), Options{MaxGenerations: 500})
		return ok
	}
	for name, s := range map[string]life.Snapshot{"a gun": alone(gosperGun), "a torus": inRule("Life:T9,9", at(0, 0, block))} {
		if !count(alone(diehard)) || count(s) {
			t.Fatalf("the diehard is not counted, or %s is", name)
		}
		if generation, ok := counter.SettledAt(t.Context()); ok {
			t.Errorf("%s settles at %d", name, generation)
		}
	}
}

func TestCountingKnownObjectsAllocatesNothing(t *testing.T) {
	var counter Counter
	s := alone(rPent)
	live, ctx := slices.Collect(s.Cells()), t.Context()
	count := func() {
		if objects, by, _ := counter.Count(ctx, s.Rule, live, Options{MaxMemory: 1 << 30}); len(objects) != 25 || by < 1103 {
			t.Fatalf("%d objects by generation %d", len(objects), by)
		}
	}
	// Its buffers take turns, and each must have grown.
	for range 3 {
		count()
	}
	allocations := testing.AllocsPerRun(3, count)
	if at, _ := counter.SettledAt(ctx); allocations > 0 || at != 1103 {
		t.Errorf("%v allocations; settled at %d", allocations, at)
	}
}
