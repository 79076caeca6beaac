package piece

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/source"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
)

const (
	glider = simtest.Glider            // goes south-east
	lwss   = `O..O. ....O O...O .OOOO` // goes east, and has a spark
	eater  = `OO.. O.O. ..O. ..OO`
)

func share() task.Share { return task.Share{Memory: 256 << 20, Threads: 1} }

func put(s life.Shape, o plane.Orientation, x, y int64) life.Shape {
	turned := expect.Must(s.Orient(o))
	return expect.Must(turned.Translate(plane.Cell{X: x, Y: y}.Sub(turned.Bounds().Min)))
}

func drawn(picture string, x, y int64) life.Shape { return simtest.PatternAt(picture, x, y).Shape }

func in(rule string, parts ...life.Shape) life.Snapshot {
	s := life.Snapshot{Rule: simtest.Rule(rule)}
	for _, part := range parts {
		s.Shape = s.Union(part)
	}
	return s
}

func named(t testing.TB, name string) life.Snapshot {
	t.Helper()
	p, found := source.FromLibrary(name)
	if !found {
		t.Fatalf("the library has no %s", name)
	}
	return p.Snapshot
}

// bugs returns two spaceships of range 5, which go east and south.
func bugs() life.Snapshot {
	bug := drawn(`...OOOO.... ..OOOOOOO.. .OOOOOOOOO. OO...OOOOO. O.....OOOOO O.....OOOOO OO...OOOOO. .OOOOOOOOO. ..OOOOOOO.. ...OOOO....`, 0, 0)
	return in("R5,C0,M1,S34..58,B34..45,NM", bug, put(bug, plane.Transpose, 0, 40))
}

// wantUndone runs a pattern plainly, and wants rewinding to give it back.
func wantUndone(t *testing.T, start life.Snapshot, generations int64) {
	t.Helper()
	got, err := Rewind(t.Context(), share(), simtest.Later(start, generations), generations)
	if err != nil {
		t.Fatalf("rewinding by %d under %v: %v", generations, start.Rule, err)
	}
	simtest.WantCells(t, got, start.Shape)
}

func TestASalvoGoesBackObjectByObject(t *testing.T) {
	sorts := []life.Snapshot{in("Life", drawn(glider, 0, 0)), simtest.Later(in("Life", drawn(lwss, 0, 0)), 4)}
	for _, name := range []string{"pulsar", "pentadecathlon", "eater", "figure-eight", "copperhead", "queen-bee-shuttle"} {
		sorts = append(sorts, named(t, name))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		salvo := in("Life")
		for place := range int64(6) {
			one := simtest.Later(sorts[random.IntN(len(sorts))], random.Int64N(30))
			salvo.Shape = salvo.Union(put(one.Shape, plane.Orientation(random.IntN(8)), 140*(place%3), 140*(place/3)))
		}
		wantUndone(t, salvo, 1+random.Int64N(100))
	}
}

func TestShipsThatAlmostTouchGoBackApart(t *testing.T) {
	g := drawn(glider, 0, 0)
	for generations := range int64(30) {
		start := in("Life", g, put(g, plane.FlipX, 19, 0))
		apart := simtest.Later(in("Life", g), generations).Union(simtest.Later(in("Life", put(g, plane.FlipX, 19, 0)), generations).Shape)
		if !simtest.Later(start, generations).Equal(apart) {
			t.Fatalf("they meet by generation %d", generations)
		}
		wantUndone(t, start, generations+1)
	}
}

func TestRewindingInOtherRulesAndOnGrids(t *testing.T) {
	g := drawn(glider, 0, 0)
	brain := named(t, "brians-brain-glider")
	brain.Shape = put(named(t, "brians-brain-glider").Shape, 0, 0, 0).Union(put(named(t, "brians-brain-oscillator").Shape, 0, 300, 100))
	for _, start := range []life.Snapshot{
		brain, named(t, "bomber"),
		in("Life:T20,20", g, drawn(simtest.Blinker, 5, -5)), in("Life:K20*,20", g), in("Life:P60,60", put(g, 0, -20, -20)),
		in("B02a8/S012ae4", drawn("O........O", 0, 0)), in("LifeInvestigator", g, drawn("3", 40, 0)),
		bugs(), in("WireWorld", drawn(".2O3. 3...3 .333.", 0, 0)),
	} {
		if start.Rule.Name() == "HighLife" {
			start = simtest.Later(start, 480)
		}
		for _, generations := range []int64{2, 38, 90} {
			wantUndone(t, start, generations)
		}
	}
	wantUndone(t, in("Life", g), MaxGenerations)
}

func TestLargeShipsGoBackBesideOthers(t *testing.T) {
	for _, name := range []string{"sir-robin", "cordership", "schick-engine"} {
		start := simtest.Later(named(t, name), 203)
		start.Shape = start.Union(put(drawn(glider, 0, 0), plane.FlipY, 400, 0))
		wantUndone(t, start, 50)
	}
}

func TestAGunTakesItsStreamBack(t *testing.T) {
	gun := simtest.Later(named(t, "gosper-glider-gun"), 60)
	wantUndone(t, gun, 1)
	wantUndone(t, gun, 100)
	var obstacle Obstacle
	if _, err := Rewind(t.Context(), share(), gun, 200); !errors.As(err, &obstacle) || obstacle.Furthest < 60 {
		t.Errorf("rewinding past the first glider gave %v", err)
	}
}

func TestMarksStayAndColoursGoAlong(t *testing.T) {
	got := expect.Must(Rewind(t.Context(), share(), in("LifeHistory", drawn(`4... ..3. ...O .OOO`, 0, 0), drawn("6", 9, 0)), 4))
	simtest.WantCells(t, got, drawn(`4O.. ..3. OOO.`, 0, 0).Union(drawn("6", 9, 0)).Union(drawn("3", 2, 1)))
	got = expect.Must(Rewind(t.Context(), share(), in("LifeSuper", drawn(`.9. ..9 999`, 1, 1), drawn(glider, 21, 1)), 4))
	simtest.WantCells(t, got, drawn(`.9. ..9 999`, 0, 0).Union(drawn(glider, 20, 0)))
}

func TestWhatCannotBeRewoundSaysWhy(t *testing.T) {
	g := drawn(glider, 0, 0)
	if _, err := Rewind(t.Context(), share(), in("Life", g, drawn(simtest.RPentomino, 50, 0)), 1); !errors.Is(err, ErrNoPast) {
		t.Errorf("an R-pentomino gave %v", err)
	}
	for want, s := range map[string]life.Snapshot{
		"would have met":   in("Life", put(g, plane.FlipX, -20, 0), put(g, 0, 20, 0)),
		"outside the grid": in("Life:P40,40", g),
	} {
		_, err := Rewind(t.Context(), share(), s, 200)
		var obstacle Obstacle
		if !errors.As(err, &obstacle) || !strings.Contains(err.Error(), want) || obstacle.Furthest < 50 {
			t.Fatalf("got %v, want %q", err, want)
		}
		earlier := expect.Must(Rewind(t.Context(), share(), s, obstacle.Furthest))
		simtest.WantCells(t, simtest.Later(withCells(s, earlier), obstacle.Furthest).Shape, s.Shape)
		if _, err := Rewind(t.Context(), share(), s, obstacle.Furthest+1); err == nil {
			t.Errorf("it goes further than %d", obstacle.Furthest)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Rewind(ctx, share(), in("Life", g), 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}
