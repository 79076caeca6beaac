package analysis

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
)

// scattered returns count objects, the pictures taking turns, at random places in a square.
func scattered(count int, side int64, pictures ...string) life.Snapshot {
	random := rand.New(rand.NewPCG(1, 2))
	var objects []cells
	for _, picture := range pictures {
		objects = append(objects, cellsOf(context.Background(), at(0, 0, picture)))
	}
	var all cells
	for i := range count {
		all = append(all, objects[i%len(objects)].moved(plane.Cell{X: random.Int64N(side) - side/2, Y: random.Int64N(side) - side/2})...)
	}
	return inLife(must(life.ShapeOf(all...)))
}

func TestTheLastGenerationCanBeStudied(t *testing.T) {
	last := func(before int64, s life.Snapshot) life.Snapshot {
		s.Generation = math.MaxInt64 - before
		return s
	}
	if id := must(Identify(t.Context(), last(0, alone("OOOOOOOOOO")), Options{})); id.Name != "pentadecathlon" || id.Start != 2 {
		t.Errorf("a row of ten is %+v", id)
	}
	if s := last(0, alone(glider)); !Settled(t.Context(), s) || must(TakeCensus(t.Context(), s, Options{})).Final != s {
		t.Error("a glider has not settled where it is")
	}
	if c := must(TakeCensus(t.Context(), last(130, alone(diehard)), Options{})); !c.Settled || c.Final.Generation != math.MaxInt64 {
		t.Errorf("a diehard with just the time to die: %+v", c)
	}
	if c := must(TakeCensus(t.Context(), last(100, alone(diehard)), Options{})); c.Settled || c.Searched != 100 || c.Final.Generation != math.MaxInt64 {
		t.Errorf("a diehard without the time to die: %+v", c)
	}
}

func TestPopulationsAreExactPast64Bits(t *testing.T) {
	field := at(1, 1, "OO.. OO.. ..OO ..OO") // a beacon, of 8 cells and then 6
	for side := int64(8); side < 8<<33; side *= 2 {
		field = field.Union(must(field.Translate(plane.Cell{X: side})))
		field = field.Union(must(field.Translate(plane.Cell{Y: side})))
	}
	id := must(Identify(t.Context(), inLife(field), Options{}))
	least, most := id.Populations()
	if id.Period != 2 || id.MaxPopulation != math.MaxInt64 || least.Cmp(new(big.Int).Lsh(big.NewInt(6), 66)) != 0 || most.Cmp(field.Population()) != 0 {
		t.Errorf("period %d, with %v to %v cells", id.Period, least, most)
	}
}

func TestASearchThatDoesNotFitSaysSo(t *testing.T) {
	soup := inLife(must(life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 3000, Y: 3000}}, 0.3, 1)))
	soup.Generation = 1000
	blocks := inLife(fieldOf("OO.OO OO.OO").Crop(plane.Rect{Max: plane.Cell{X: 8192, Y: 8192}}))
	small := Options{MaxMemory: 4 << 20}
	_, identify := Identify(t.Context(), soup, small)
	_, census := TakeCensus(t.Context(), soup, small)
	_, lists := TakeCensus(t.Context(), blocks, small)
	for err, want := range map[error]string{
		identify: "at generation 1000 cannot go on within the limit of 4 MiB",
		census:   "at generation 1000 cannot go on within the limit of 4 MiB",
		lists:    "131072 cells cannot be sorted into objects within the limit of 4 MiB",
	} {
		if !errors.Is(err, life.ErrMemoryLimit) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if c := must(TakeCensus(t.Context(), blocks, Options{MaxMemory: 64 << 20})); counts(c) != "32768 block" {
		t.Errorf("with room for them, there are %s", counts(c))
	}
}

// fuse is a context that ends once it has been looked at so many times.
type fuse struct {
	context.Context
	looks int
}

func (f *fuse) Err() error {
	f.looks--
	if f.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyMomentGivesNoAnswer(t *testing.T) {
	eater := "OO.. O.O. ..O. ..OO"
	for _, s := range []life.Snapshot{
		inLife(at(0, 0, pulsar), at(30, 0, "OO.OO OO.OO"), at(0, 40, glider), at(60, 0, eater)),
		inRule("B3/S23:T20,20", at(0, 0, glider), at(8, -2, block)),
	} {
		for looks := 0; ; looks++ {
			ctx := &fuse{t.Context(), looks}
			sep := separator{world: worldOf(s), memory: budgetOf(0)}
			_, settled, err := sep.separate(ctx, s.Shape, 0, 8)
			if ctx.looks >= 0 {
				if !settled || err != nil {
					t.Errorf("left alone: settled %v, %v", settled, err)
				}
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("cancelled at look %d: settled %v, %v", looks, settled, err)
			}
		}
	}
}

func TestCensusOfScatteredObjects(t *testing.T) {
	s := scattered(6000, 1<<40, block, blinker, glider)
	if c := must(TakeCensus(t.Context(), s, Options{})); c.SettledAt != 0 || counts(c) != "2000 blinker, 2000 block, 2000 glider" {
		t.Errorf("settled at %d with %s", c.SettledAt, counts(c))
	}
	s.Shape = s.Union(at(1<<50, 1<<50, glider)).Union(at(1<<51, 1<<51, block))
	if c := must(TakeCensus(t.Context(), s, Options{MaxGenerations: 200})); c.Settled || c.Searched != 200 {
		t.Errorf("with one glider aimed at a block: settled %v after %d", c.Settled, c.Searched)
	}
}

// Ten times the objects should take about ten times as long.
func BenchmarkScatteredCensus(b *testing.B) {
	for name, count := range map[string]int{"25000": 25_000, "250000": 250_000} {
		b.Run(name, func(b *testing.B) {
			s := scattered(count, 1<<50, block, blinker, glider)
			for b.Loop() {
				must(TakeCensus(b.Context(), s, Options{}))
			}
		})
	}
}

func TestASampleRulesOutOnlyWhatCannotRepeat(t *testing.T) {
	for name, test := range map[string]struct {
		pattern life.Snapshot
		want    int64
	}{
		"ships among still lifes":      {scattered(8, 1<<32, block, glider), sampleHorizon},
		"ships of one kind":            {scattered(8, 1<<32, glider), 0},
		"oscillators":                  {scattered(8, 1<<32, blinker, pentadecathlon), 0},
		"a ship that will be eaten":    {inLife(at(0, 0, glider), at(900, 900, "OO.. O.O. ..O. ..OO"), at(1<<30, 0, block)), 0},
		"cells that will soon be gone": {scattered(8, 1<<32, "O"), 0},
	} {
		if got := unrepeatedUntil(t.Context(), test.pattern, budgetOf(0)); got != test.want {
			t.Errorf("%s: %d, want %d", name, got, test.want)
		}
	}
}
