package analysis

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

func TestIdentify(t *testing.T) {
	type answer struct {
		kind          Kind
		period, start int64
		dx, dy        int64
		apgcode, name string
	}
	for name, test := range map[string]struct {
		pattern life.Snapshot
		want    answer
	}{
		"block":          {alone(block), answer{StillLife, 1, 0, 0, 0, "xs4_33", "block"}},
		"blinker":        {alone(blinker), answer{Oscillator, 2, 0, 0, 0, "xp2_7", "blinker"}},
		"pentadecathlon": {alone(pentadecathlon), answer{Oscillator, 15, 0, 0, 0, "xp15_4r4z4r4", "pentadecathlon"}},
		"glider":         {alone(glider), answer{Spaceship, 4, 0, 1, 1, "xq4_153", "glider"}},
		"lwss":           {alone(lwss), answer{Spaceship, 4, 0, -2, 0, "xq4_6frc", "lightweight spaceship"}},
		"row of ten":     {alone("OOOOOOOOOO"), answer{Oscillator, 15, 2, 0, 0, "xp15_4r4z4r4", "pentadecathlon"}},
		"diehard":        {alone(diehard), answer{kind: Dies, start: 130}},
		"nothing":        {inLife(), answer{kind: Dies}},

		"far out":            {inLife(at(1<<61, -1<<61, glider)), answer{Spaceship, 4, 0, 1, 1, "xq4_153", "glider"}},
		"too wide to encode": {inLife(at(-1<<61, 0, blinker), at(1<<61, 0, block)), answer{kind: Oscillator, period: 2}},
		"two ships parting":  {inLife(at(0, 0, lwss), at(20, 0, glider)), answer{kind: Unknown}},

		"on a torus":        {inRule("B3/S23:T10,8", at(2, 1, glider)), answer{Spaceship, 4, 0, 1, 1, "xq4_153", "glider"}},
		"round a torus":     {inRule("B3/S23:T10,8", at(-5, 0, "O O"), at(4, 0, "O O")), answer{StillLife, 1, 0, 0, 0, "xs4_33", "block"}},
		"into a corner":     {inRule("B3/S23:P10,10", at(0, 0, glider)), answer{StillLife, 1, 11, 0, 0, "xs4_33", "block"}},
		"along a corridor":  {inRule("B3/S23:P0,20", at(0, 0, lwss)), answer{Spaceship, 4, 0, -2, 0, "xq4_6frc", "lightweight spaceship"}},
		"in inverted Life":  {inRule("B0123478/S01234678", at(0, 0, glider)), answer{Spaceship, 4, 0, 1, 1, "xq4_153", "glider"}},
		"at light speed":    {inRule("B2/S", at(0, 0, ".O O. O. .O")), answer{Spaceship, 1, 0, -1, 0, "xq1_69", "moon"}},
		"flashing all over": {inRule("B0/S", at(0, 0, "O")), answer{Oscillator, 2, 0, 0, 0, "xp2_1", ""}},
	} {
		id := must(Identify(t.Context(), test.pattern, Options{MaxGenerations: 200}))
		got := answer{id.Kind, id.Period, id.Start, id.Displacement.X, id.Displacement.Y, id.Apgcode, id.Name}
		if got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestPopulationAndHeat(t *testing.T) {
	id := must(Identify(t.Context(), alone(pentadecathlon), Options{}))
	if id.MinPopulation != 12 || id.MaxPopulation != 40 || id.Heat != 22.4 {
		t.Errorf("got %d to %d cells and heat %v, want 12 to 40 and 22.4", id.MinPopulation, id.MaxPopulation, id.Heat)
	}
}

func TestSpeed(t *testing.T) {
	for want, m := range map[string]motion{
		"c/4 diagonal":    {4, plane.Cell{X: -1, Y: 1}},
		"c/12 diagonal":   {96, plane.Cell{X: 8, Y: 8}},
		"c/2 orthogonal":  {4, plane.Cell{Y: -2}},
		"2c/7 orthogonal": {7, plane.Cell{X: 2}},
		"c orthogonal":    {1, plane.Cell{X: 1}},
		"(2,1)c/6":        {6, plane.Cell{X: -1, Y: -2}},
		"":                {2, plane.Cell{}},
	} {
		if got := periodic(m.period, m.shift).Speed(); got != want {
			t.Errorf("%v is %q, want %q", m, got, want)
		}
	}
}

func TestGunHasNoPeriodButGrows(t *testing.T) {
	var reported int64
	id := must(Identify(t.Context(), alone(gosperGun), Options{MaxGenerations: 500, Progress: func(done, _ int64) { reported = done }}))
	if id.Kind != Unknown || id.Searched != 500 || reported != 500 || id.Growth != (Growth{Cells: 5, Period: 30}) {
		t.Errorf("got %+v after a report of %d generations", id, reported)
	}
}

func TestCancellingEndsASearch(t *testing.T) {
	for name, search := range map[string]func(context.Context, Options) error{
		"identify": func(ctx context.Context, o Options) error { _, err := Identify(ctx, alone(gosperGun), o); return err },
		"census":   func(ctx context.Context, o Options) error { _, err := TakeCensus(ctx, alone(gosperGun), o); return err },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		err := search(ctx, Options{MaxGenerations: 1 << 60, Progress: func(done, _ int64) {
			if done > 100 {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s ended with %v", name, err)
		}
	}
}

// fieldOf returns 2^28 copies of an object, which are a few dozen nodes of a tree.
func fieldOf(picture string) life.Shape {
	field := at(0, 1, picture)
	for side := int64(64); side < 64<<14; side *= 2 {
		field = field.Union(must(field.Translate(plane.Cell{X: side})))
		field = field.Union(must(field.Translate(plane.Cell{Y: side})))
	}
	return field
}

func TestOnlyADefaultSearchOfAHugePatternRunsOutOfTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		huge := inLife(fieldOf(pentadecathlon))
		slow := Options{Progress: func(_, _ int64) { time.Sleep(hugeSearchTime * 2 / 7) }}
		if id := must(Identify(t.Context(), huge, slow)); id.Kind != Unknown || id.Searched != 3 {
			t.Errorf("identified as %+v", id)
		}
		if c := must(TakeCensus(t.Context(), huge, slow)); !c.TooLarge || c.Searched >= 1024 || c.Searched != c.Final.Generation {
			t.Errorf("census: too large %v after %d generations, at %d", c.TooLarge, c.Searched, c.Final.Generation)
		}
		if id := must(Identify(t.Context(), alone(pentadecathlon), slow)); id.Period != 15 {
			t.Errorf("a small pattern is identified as %+v", id)
		}
		slow.MaxGenerations = 20
		if id := must(Identify(t.Context(), huge, slow)); id.Period != 15 {
			t.Errorf("with a stated limit it is identified as %+v", id)
		}
	})
}

func TestHugePattern(t *testing.T) {
	field := fieldOf(blinker)
	id := must(Identify(t.Context(), inLife(field), Options{}))
	if id.Kind != Oscillator || id.Period != 2 || id.MaxPopulation != 3<<28 || id.Apgcode != "" {
		t.Errorf("identified as %+v", id)
	}
	if c := must(TakeCensus(t.Context(), inLife(field), Options{})); c.Settled || !c.TooLarge {
		t.Errorf("census: settled %v, too large %v", c.Settled, c.TooLarge)
	}
}

var testRules = []string{
	"B3/S23", "B36/S125", "B3/S23:T12,9", "B3/S23:P11,14", "B3/S23:T0,7", "B3/S23:T2,1",
	"B2/S34H", "B3/S013V", "B2-a/S12", "B01245/S0125", "B01245/S0125:T10,10", "B0123478/S01234678",
}

func TestListsOfCellsStepAsTheEngineDoes(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		s := soups(t, testRules...)
		w, live := worldOf(s), cellsOf(t.Context(), s.Shape)
		g := newGrouping(t.Context(), w, live, 0)
		for i := range int64(12) {
			live = w.step(t.Context(), live, i)
			g.step(t.Context())
		}
		if want := cellsOf(t.Context(), after(12, s).Shape); !slices.Equal(live, want) || !slices.Equal(g.live, want) {
			t.Fatalf("stepped to %v, and with groups to %v; want %v", live, g.live, want)
		}
	})
}

// Whatever phase and orientation it is found in, an object has one apgcode, which decodes to it.
func TestApgcodesAreCanonical(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		s := soups(t, "B3/S23", "B36/S125", "B2/S34H", "B01245/S0125")
		id := must(Identify(context.Background(), s, Options{MaxGenerations: 200}))
		if id.Apgcode == "" {
			return
		}
		later := after(id.Start+rapid.Int64Range(0, 9).Draw(t, "phase"), s)
		later.Shape = must(later.Orient(rapid.SampledFrom(worldOf(s).symmetries()).Draw(t, "orientation")))
		decoded := life.Snapshot{Shape: must(pattern.ParseApgcode(id.Apgcode)), Rule: s.Rule}
		for _, same := range []life.Snapshot{later, decoded} {
			if again := must(Identify(context.Background(), same, Options{})); again.Apgcode != id.Apgcode || again.Start != 0 {
				t.Fatalf("first %+v, then %+v", id, again)
			}
		}
	})
}
