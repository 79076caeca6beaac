package analysis

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
)

func counts(c Census) string {
	var parts []string
	for _, tally := range c.Objects {
		parts = append(parts, fmt.Sprint(len(tally.Places), " ", cmp.Or(tally.Name, fmt.Sprint("p", tally.Period))))
	}
	return strings.Join(parts, ", ")
}

func TestCensus(t *testing.T) {
	eater := "OO.. O.O. ..O. ..OO"
	for name, test := range map[string]struct {
		pattern life.Snapshot
		at      int64
		objects string
	}{
		"R-pentomino": {alone(rPent), 1103, "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf"},
		"acorn":       {alone(acorn), 5206, "41 blinker, 34 block, 30 beehive, 13 glider, 8 boat, 5 loaf, 3 ship, 2 barge, 2 pond, 1 mango"},
		"diehard":     {alone(diehard), 130, ""},
		"nothing":     {inLife(), 0, ""},

		"bi-block":      {alone("OO.OO OO.OO"), 0, "2 block"},
		"traffic light": {alone("OOO .O."), 9, "4 blinker"},
		"block on table": {alone(`
			OO..
			OO..
			....
			OOOO
			O..O`), 0, "1 block on table"},
		"objects in pieces": {
			inLife(at(0, 0, pulsar), at(20, 0, beacon), at(0, 30, lwss), at(40, 0, pentadecathlon)),
			0, "1 beacon, 1 lightweight spaceship, 1 pentadecathlon, 1 pulsar",
		},
		"gun and eater":    {inLife(at(0, 0, gosperGun), at(53, 39, eater)), -1, "1 p30"},
		"a long way apart": {inLife(at(-1<<61, 0, block), at(1<<61, 1<<60, glider)), 0, "1 block, 1 glider"},

		"on a torus":      {inRule("B3/S23:T20,20", at(0, 0, glider), at(8, -2, block)), 0, "1 block, 1 glider"},
		"across its edge": {inRule("B3/S23:T10,8", at(-5, 0, "O O"), at(4, 0, "O O")), 0, "1 block"},
		"into a corner":   {inRule("B3/S23:P10,10", at(0, 0, glider)), 11, "1 block"},
		"flashing":        {inRule("B0/S", at(0, 0, "O"), at(9, 0, "O")), 0, "2 p2"},
	} {
		c := must(TakeCensus(t.Context(), test.pattern, Options{}))
		if !c.Settled || c.SettledAt != test.at && test.at >= 0 || counts(c) != test.objects {
			t.Errorf("%s: settled %v at %d with %s; want %d with %s", name, c.Settled, c.SettledAt, counts(c), test.at, test.objects)
		}
	}
}

func TestGunDoesNotSettle(t *testing.T) {
	c := must(TakeCensus(t.Context(), alone(gosperGun), Options{MaxGenerations: 3000}))
	if c.Settled || c.Searched != 3000 || c.Final.Generation != 3000 || c.Growth != (Growth{5, 30}) || c.Objects != nil {
		t.Errorf("got %+v", c)
	}
}

// A glider is sent down each lane past a distant target. It has escaped if and only if it misses.
func TestAShipOnCollisionCourseHasNotEscaped(t *testing.T) {
	for _, target := range []string{block, blinker, beacon} {
		hits := 0
		for lane := int64(-10); lane <= 10; lane++ {
			near, far := at(20+lane, 20, target), at(1e12+lane, 1e12, target)
			misses := after(200, inLife(at(0, 0, glider), near)).Equal(near.Union(at(50, 50, glider)))
			if Settled(t.Context(), inLife(at(0, 0, glider), far)) != misses {
				t.Errorf("%s in lane %d: settled is not %v", target, lane, misses)
			}
			if !misses {
				hits++
			}
		}
		if hits == 0 || hits == 21 {
			t.Errorf("%d of 21 lanes hit %s", hits, target)
		}
	}
}

func TestSettledTurnsTrueAtTheExactGeneration(t *testing.T) {
	for generation, want := range map[int64]bool{0: false, 1102: false, 1103: true, 5000: true} {
		if got := Settled(t.Context(), after(generation, alone(rPent))); got != want {
			t.Errorf("at %d: %v", generation, got)
		}
	}
}

// The objects of a census account for every cell, and go on for long as it says.
func TestCensusForetellsTheFuture(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		ctx, s := context.Background(), soups(t, testRules...)
		c := must(TakeCensus(ctx, s, Options{MaxGenerations: 150}))
		if !c.Settled {
			return
		}
		if !after(c.SettledAt, s).Equal(c.Final.Shape) {
			t.Fatalf("the final pattern is not that of generation %d", c.SettledAt)
		}
		if c.SettledAt > 0 && Settled(ctx, after(c.SettledAt-1, s)) {
			t.Fatalf("it settled before %d", c.SettledAt)
		}
		later := must(TakeCensus(ctx, after(rapid.Int64Range(1, 500).Draw(t, "wait"), c.Final), Options{MaxGenerations: 150}))
		if later.Settled && (later.SettledAt != 0 || counts(later) != counts(c)) {
			t.Fatalf("%s became %s after %d more", counts(c), counts(later), later.SettledAt)
		}
		rest := c.Final.Shape
		for _, tally := range c.Objects {
			for _, place := range tally.Places {
				rest = rest.Erase(place)
				for _, offset := range worldOf(s).imageOffsets() {
					rest = rest.Erase(place.Add(offset))
				}
			}
		}
		if !rest.Empty() {
			t.Fatalf("%v belong to no object", cellsOf(t.Context(), rest))
		}
	})
}

func TestObjectAt(t *testing.T) {
	things := map[string]life.Shape{
		"pulsar": at(0, 0, pulsar), "beacon": at(18, 0, beacon), "block": at(0, 20, block),
		"lightweight spaceship": at(20, 20, lwss), "pentadecathlon": at(40, 0, pentadecathlon),
	}
	scene := inLife(at(3, 20, block), at(40, 30, rPent))
	for _, shape := range things {
		scene.Shape = scene.Union(shape)
	}
	for generation := range int64(15) {
		now := after(generation, scene)
		for name, shape := range things {
			want := after(generation, inLife(shape)).Shape
			live := cellsOf(t.Context(), want)
			for _, c := range []plane.Cell{live[0], live[len(live)/2], live[len(live)-1]} {
				if got, ok := ObjectAt(t.Context(), now, c); !ok || got.Name != name || !got.Shape.Equal(want) {
					t.Errorf("generation %d, %v: found %q of %d cells, want %s", generation, c, got.Name, got.Shape.Count(), name)
				}
			}
		}
	}
	for _, c := range []plane.Cell{{X: 41, Y: 31}, {X: -9, Y: -9}} {
		if got, ok := ObjectAt(t.Context(), scene, c); ok {
			t.Errorf("found %+v at %v", got, c)
		}
	}
}

func BenchmarkCensus(b *testing.B) {
	square := plane.Rect{Max: plane.Cell{X: 512, Y: 512}}
	for name, s := range map[string]life.Snapshot{
		"acorn": alone(acorn), "gun": alone(gosperGun), "soup": inLife(must(life.RandomShape(b.Context(), square, 0.5, 1))),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(TakeCensus(b.Context(), s, Options{}))
			}
		})
	}
}
