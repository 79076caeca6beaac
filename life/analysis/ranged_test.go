package analysis

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
)

const (
	bosco    = "R5,C0,M1,S34..58,B34..45,NM"
	minibugs = "R2,C0,S6-9,B7-8"
	bug      = `
		..OOOOO..
		..OOOOO..
		.OOOOOOO.
		.OOOOOOO.
		OOOO.OOOO
		OOO...OOO
		OO.....OO
		.OO...OO.
		..OOOOO..
		...OOO...`
	nine = "OOO OOO OOO"
)

func sorts(c Census) (rows []string) {
	for _, o := range c.Objects {
		rows = append(rows, strings.TrimSpace(fmt.Sprintf("%d %v p%d %s%s", len(o.Places), o.Kind, o.Period, o.Name, o.Speed())))
	}
	slices.Sort(rows)
	return rows
}

func TestBoscosBugIsASpaceship(t *testing.T) {
	for _, grid := range []string{"", ":T40,41"} {
		s := inRule(bosco+grid, at(0, 0, bug))
		d := must(Describe(t.Context(), s, Options{}))
		if d.Kind != Spaceship || d.Period != 12 || d.Speed() != "2c/3 orthogonal" || d.Apgcode == "" || d.MinRule != "" {
			t.Errorf("on %q it is %+v", grid, d)
		}
		s = after(d.Start, s)
		if o, ok := ObjectAt(t.Context(), s, slices.Collect(s.Cells())[0]); !ok || o.Apgcode != d.Apgcode || o.Shape.Count() != s.Count() {
			t.Errorf("on %q the object at one of its cells is %+v", grid, o.Identity)
		}
	}
}

func TestRangedNeighboursCountApartUnlessTheyInteract(t *testing.T) {
	for _, c := range []struct {
		s    life.Snapshot
		want string
	}{
		{inRule(minibugs, at(0, 0, nine), at(6, 0, nine)), "2 still life p1"},
		{inRule("R2,C0,S3,B9", at(0, 0, block), at(4, 0, block)), "2 still life p1 block"},
		{inRule("R2,C0,S1,B9", at(0, 0, "O.O"), at(9, 0, "O . O")), "2 still life p1"},
	} {
		if got := must(TakeCensus(t.Context(), c.s, Options{})); !got.Settled || strings.Join(sorts(got), ", ") != c.want {
			t.Errorf("in %v there are %q, want %q", c.s.Rule, sorts(got), c.want)
		}
	}
}

func TestARangedCensusForeseesACollision(t *testing.T) {
	ship := inRule(bosco, at(0, 0, bug))
	id := must(Identify(t.Context(), ship, Options{}))
	// The nearer target would be far from the bug's path in Life.
	for x, missed := range map[int64]bool{13: false, 24: true} {
		s := inRule(bosco, ship.Shape, at(x, 30*id.Displacement.Y, strings.Repeat("OOOOOO ", 6)))
		if c := must(TakeCensus(t.Context(), s, Options{MaxGenerations: 100})); c.Settled != missed || Settled(t.Context(), s) != missed {
			t.Errorf("with a target at %d, it has settled: %v, as %q", x, c.Settled, sorts(c))
		}
	}
}

func TestRangedAshStaysAsItWasCounted(t *testing.T) {
	for _, spelling := range []string{minibugs, minibugs + ":T40,41", minibugs + ":P24,24", "R2,C3,S6-11,B9-10", "R1,C0,S2-4,B5,NL", "R1,C0,S2-4,B5,NL:T25,24", "R2,C0,S3-5,B6,N@C95A73"} {
		objects := 0
		for seed := range uint64(4) {
			s := inRule(spelling)
			s.Shape = must(life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 1, Y: 1}}.Grow(11), 0.35, seed))
			c := must(TakeCensus(t.Context(), s, Options{MaxGenerations: 300}))
			if !c.Settled {
				continue
			}
			objects += len(c.Objects)
			later := must(TakeCensus(t.Context(), after(601, c.Final), Options{MaxGenerations: 300}))
			if !later.Settled || later.SettledAt != 0 || !slices.Equal(sorts(later), sorts(c)) {
				t.Errorf("in %v, soup %d leaves %q, and later %q", s.Rule, seed, sorts(c), sorts(later))
			}
		}
		if objects == 0 {
			t.Errorf("no soup in %s leaves anything", spelling)
		}
	}
}

func TestTrianglesMoveOnlyByEvenSteps(t *testing.T) {
	// Each cell copies the one on its left, whichever way it points.
	id := must(Identify(t.Context(), inRule("R1,C0,S1,B1,N@10L", at(0, 0, "O")), Options{}))
	if id.Period != 2 || id.Displacement != (plane.Cell{X: 2}) || id.Apgcode != "" {
		t.Errorf("got %+v", id)
	}
}
