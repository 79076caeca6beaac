package piece

import (
	"fmt"
	"math/big"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/plane"
)

func shipIn(t *testing.T, s life.Snapshot) Ship {
	t.Helper()
	ships := expect.Must(Ships(t.Context(), share(), s))
	if len(ships) != 1 {
		t.Fatalf("found %d ships", len(ships))
	}
	return ships[0]
}

func TestLaneColourAndTimingLastForTheWholeFlight(t *testing.T) {
	for _, name := range []string{"glider", "lightweight-spaceship", "sir-robin", "brians-brain-glider"} {
		for o := range plane.Orientation(8) {
			start := named(t, name)
			start.Shape = put(start.Shape, o, 3, -20)
			first := shipIn(t, start)
			for _, generation := range []int64{1, 2, 51} {
				later := shipIn(t, simtest.Later(start, generation))
				got, want := fmt.Sprint(later.Lane(), later.Colour(), later.Timing(generation)), fmt.Sprint(first.Lane(), first.Colour(), first.Timing(0))
				if got != want {
					t.Errorf("%s turned %d has %s at generation %d, and had %s", name, o, got, generation, want)
				}
			}
			for _, step := range [][2]int64{{1, 0}, {-1, 0}, {0, 1}} {
				moved := first
				moved.Bounds = first.Bounds.Add(first.Step(step[0], step[1]))
				if d := first.To(moved); d.Course != InConvoy || d.Lanes.Int64() != step[0] || step[1] == 1 && d.Ticks.Sign() >= 0 {
					t.Errorf("%s turned %d and moved by %v differs by %v", name, o, step, d)
				}
			}
		}
	}
}

func TestTimingIsWhenTheFrontReachesTheAxis(t *testing.T) {
	for o := range plane.Orientation(8) {
		s := in("Life", expect.Must(drawn(glider, -15, -9).Orient(o)))
		want := int64(0)
		for !simtest.Later(s, want).Meets(plane.Span(plane.Cell{X: -99}, plane.Cell{X: 99})) {
			want++
		}
		if got := shipIn(t, s).Timing(0); got.Int64() != want {
			t.Errorf("turned %d: timing %v, but it reaches row 0 at %d", o, got, want)
		}
	}
}

func TestTheFiguresOfTheManualMakeASpaceship(t *testing.T) {
	salvo := in("Life")
	for o, figures := range map[plane.Orientation][2]int64{0: {1, 13}, plane.FlipX: {7, -5}, plane.Rotate180: {-10, 46}} {
		g := in("Life", put(drawn(glider, 0, 0), o, 0, 0))
		ship := shipIn(t, g)
		g.Shape = expect.Must(g.Translate(ship.Step(figures[0]-ship.Lane().Int64(), 0)))
		salvo.Shape = salvo.Union(expect.Must(Rewind(t.Context(), share(), g, 100+figures[1]-ship.Timing(0).Int64())))
	}
	if made := expect.Must(Describe(t.Context(), share(), simtest.Later(salvo, 200))); fmt.Sprint(counts(made.Objects)) != "map[xq4_6frc:1]" || made.Others != 0 {
		t.Errorf("they make %v and %d other cells", counts(made.Objects), made.Others)
	}
}

func TestColourIsThatOfTheLeadingCell(t *testing.T) {
	for _, c := range []struct {
		picture string
		x, y    int64
		want    Colour
	}{
		{`OOO ..O .O.`, -2, 0, White}, {`OOO ..O .O.`, -1, 0, Black}, {`.O. O.. OOO`, 0, -2, White},
		{`OOO ..O .O.`, plane.Limit - 10, 1, Black}, {lwss, 0, 0, NoColour},
	} {
		s := in("LifeHistory", drawn(c.picture, c.x, c.y))
		if c.want == NoColour {
			s = simtest.Later(s, 4)
		}
		if got := shipIn(t, s).Colour(); got != c.want {
			t.Errorf("%s at %d, %d has colour %d", c.picture, c.x, c.y, got)
		}
	}
}

func TestTheDifferenceOfTwoShips(t *testing.T) {
	g := drawn(glider, 0, 0)
	first := shipIn(t, in("Life", g))
	after := func(s life.Shape, generations int64) Ship {
		return shipIn(t, simtest.Later(in("Life", s), generations))
	}
	mirrored, opposed := put(g, plane.FlipX, 41, 0), put(g, plane.Rotate180, 20, 20)
	for i, c := range []struct {
		other        Ship
		course       Course
		lanes, ticks int64
	}{
		{after(put(g, 0, 7, 0), 30), InConvoy, 7, -30},
		{after(mirrored, 0), Crossing, 0, 0},
		{after(mirrored, 3), Crossing, 0, -3},
	} {
		d := first.To(c.other)
		if d.Course != c.course || d.Ticks.Cmp(big.NewRat(c.ticks, 1)) != 0 || d.Lanes != nil && d.Lanes.Int64() != c.lanes {
			t.Errorf("case %d: %v", i, d)
		}
	}
	far, near := first.To(after(opposed, 0)), first.To(after(opposed, 1))
	if far.Course != Passing || new(big.Rat).Sub(far.Ticks, near.Ticks).Cmp(big.NewRat(1, 2)) != 0 {
		t.Errorf("head-on: %v, and a tick nearer %v", far, near)
	}
}
