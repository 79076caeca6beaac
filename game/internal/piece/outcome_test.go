package piece

import (
	"fmt"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

func foresee(t testing.TB, before life.Snapshot, cells life.Shape, generations int64) Outcome {
	t.Helper()
	return expect.Must(Foresee(t.Context(), share(), Trial{before, cells, before.Union(cells), generations, plane.Everywhere()}))
}

func counts(objects []analysis.Tally) map[string]int {
	counts := map[string]int{}
	for _, tally := range objects {
		counts[tally.Apgcode] += len(tally.Places)
	}
	return counts
}

func TestOutcomesAgreeWithACensus(t *testing.T) {
	const ahead = 60
	before := in("Life", drawn(`OO OO`, 10, 10))
	for lane := int64(-8); lane <= 8; lane++ {
		g := drawn(glider, lane, 0)
		o := foresee(t, before, g, ahead)
		placed := withCells(before, before.Union(g))
		simtest.WantCells(t, o.Future, simtest.Later(placed, o.Generations).Shape)
		census := expect.Must(analysis.TakeCensus(t.Context(), placed, analysis.Options{}))
		switch {
		case census.SettledAt == 0:
			if o.Touched() {
				t.Errorf("lane %d misses, but gives %+v", lane, o)
			}
		case census.SettledAt <= ahead:
			if got, want := fmt.Sprint(counts(o.New.Objects)), fmt.Sprint(counts(census.Objects)); got != want || o.New.Others != 0 {
				t.Errorf("lane %d makes %s, want %s", lane, got, want)
			}
			simtest.WantCells(t, o.Lost.Cells, placed.Shape)
		case o.New.Empty():
			t.Errorf("lane %d is still reacting, but shows nothing new", lane)
		}
	}
}

func TestAnEaterSurvivesInEveryPhaseOfAStream(t *testing.T) {
	const eaterCode, gliderCode = "xs7_178c", "xq4_153"
	for _, rule := range []string{"Life", "LifeHistory"} {
		stream := in(rule, drawn(glider, 0, 0))
		var hook life.Shape
		for x := int64(8); x < 16; x++ {
			cells := drawn(eater, x, 12)
			eats := simtest.Later(in("Life", stream.Shape, cells), 100).Equal(cells)
			if o := foresee(t, stream, cells, 100); eats != (counts(o.Survivors.Objects)[eaterCode] == 1) {
				t.Errorf("%s: the eater at %d eats: %v; but %v survive", rule, x, eats, counts(o.Survivors.Objects))
			}
			if eats {
				hook = cells
			}
		}
		if hook.Empty() {
			t.Fatal("no eater eats")
		}
		for ahead := int64(28); ahead < 46; ahead++ {
			o := foresee(t, stream, hook, ahead)
			if o.Touched() && (counts(o.Survivors.Objects)[eaterCode] != 1 || counts(o.Lost.Objects)[gliderCode] != 1 || !o.New.Empty()) {
				t.Errorf("%s +%d: %v survive, and %d cells are new", rule, ahead, counts(o.Survivors.Objects), o.New.Cells.Count())
			}
		}
		o := foresee(t, in(rule, hook), stream.Shape, 100)
		simtest.WantCells(t, o.Survivors.Cells, hook)
		simtest.WantCells(t, o.Lost.Cells, stream.Shape)
	}
}

func TestWhatSurvivesIsNotAlsoNew(t *testing.T) {
	snark := put(named(t, "snark").Shape, 0, 0, 0)
	for _, x := range []int64{-5, 1} {
		g := put(drawn(glider, 0, 0), plane.FlipY, x-3, 25)
		for _, ahead := range []int64{52, 68} {
			for i, o := range []Outcome{
				foresee(t, in("Life", g), snark, ahead), foresee(t, in("Life", snark), g, ahead), foresee(t, in("Life"), snark.Union(g), ahead),
			} {
				still := o.Survivors.Cells.Subtract(g)
				if still.Subtract(o.New.Cells).Count() != still.Count() {
					t.Errorf("case %d, lane %d, +%d: %v survive, and %v with %d cells are new", i, x, ahead, counts(o.Survivors.Objects), counts(o.New.Objects), o.New.Others)
				}
			}
		}
	}
}

func TestAGunThatTouchesNothingIsNoCollision(t *testing.T) {
	if o := foresee(t, in("Life", drawn(`OO OO`, -40, 40)), named(t, "gosper-glider-gun").Shape, 100); o.Touched() {
		t.Errorf("%+v", o)
	}
}

func BenchmarkPieces(b *testing.B) {
	salvo := in("Life")
	for i := range int64(1000) {
		salvo.Shape = salvo.Union(put(simtest.Later(in("Life", drawn(glider, 0, 0)), i%4).Shape, 0, i%40*10, i/40*10))
	}
	gun := simtest.Later(named(b, "gosper-glider-gun"), 300)
	for name, work := range map[string]func(){
		"rewind a glider":       func() { expect.Must(Rewind(b.Context(), share(), in("Life", drawn(glider, 0, 0)), 1)) },
		"rewind 1,000 gliders":  func() { expect.Must(Rewind(b.Context(), share(), salvo, 100)) },
		"rewind a gun":          func() { expect.Must(Rewind(b.Context(), share(), gun, 100)) },
		"refuse a soup":         func() { _, _ = Rewind(b.Context(), share(), simtest.Soup(64, 1), 1) },
		"preview with a block":  func() { foresee(b, in("Life", drawn(`OO OO`, 10, 10)), drawn(glider, 0, 0), 100) },
		"preview within a soup": func() { foresee(b, simtest.Soup(256, 1), drawn(glider, 100, 100), 100) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
