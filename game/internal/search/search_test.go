package search

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func read(text string) life.Shape {
	return expect.Must(pattern.Read(context.Background(), strings.NewReader(text), pattern.ReadOptions{})).Shape
}

func searched(t testing.TB, from Tally, o Options) Tally {
	t.Helper()
	s := expect.Must(New(from))
	if err := s.Run(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	return s.Tally()
}

func counts(rows []Row) map[string]int64 {
	byCode := map[string]int64{}
	for _, row := range rows {
		byCode[row.Apgcode] = row.Count
	}
	return byCode
}

func inLife() Tally { return Tally{Soups: Soups{Root: "k_lifescope"}} }

func TestSoupsAreThoseOfApgsearch(t *testing.T) {
	for s, want := range map[Symmetry]int64{
		"C1": 123, "8x32": 123, "4x64": 123, "2x128": 123, "1x256": 123, "D2_+1": 237, "D2_+2": 246, "D2_x": 122, "C2_1": 245, "C2_2": 246, "C2_4": 246,
		"C4_1": 473, "C4_4": 492, "D4_+1": 459, "D4_+2": 474, "D4_+4": 492, "D4_x1": 473, "D4_x4": 492, "D8_1": 453, "D8_4": 488,
	} {
		if got := len(recipeFor(s, "k_").appendCells(nil, []byte("k_lifescope0"))); got != int(want) || expect.Must(Soup("k_lifescope0", s)).Count() != want {
			t.Errorf("%s has %d cells, want %d", s, got, want)
		}
	}
	want := read("2o5b6o2bo$ob2o5bobob2o$b4o4bo2bo2bo$b3o5bo3b3o$2bob4obo3bo$4b3o2b2ob2obo$4b2obo3b2obo$o3bobob4o$o6bo5bobo$" +
		"6obob2ob2obo$o4bobob5o$2o4b2o2bob4o$obo2b2o2b3o3bo$bob3o2b4o3bo$bobo2bo4bo$ob2obo2b2ob3obo!")
	if !expect.Must(Soup("k_lifescope0", "d2_X")).Equal(want) {
		t.Error("D2_x has other cells")
	}
	for seed, want := range map[string]plane.Cell{"k_0": {X: 31, Y: 32}, "l_0": {X: 32, Y: 31}} {
		if box := expect.Must(Soup(seed, "C2_2")).Bounds(); box.Max.Sub(box.Min) != want {
			t.Errorf("%s in C2_2 fills %v", seed, box)
		}
	}
}

func TestEachSoupHasItsSymmetry(t *testing.T) {
	for _, s := range Symmetries() {
		soup, same := expect.Must(Soup("k_lifescope1", s)), 0
		for o := range plane.Orientation(8) {
			turned := expect.Must(soup.Orient(o))
			if expect.Must(turned.Translate(soup.Bounds().Min.Sub(turned.Bounds().Min))).Equal(soup) {
				same++
			}
		}
		if want := int(s[1] - '0'); s[1] != 'x' && same != want {
			t.Errorf("%s looks the same in %d orientations", s, same)
		}
	}
}

func TestTheFirstThousandSoups(t *testing.T) {
	tally := searched(t, inLife(), Options{Soups: 1000})
	got, total := counts(tally.Objects), int64(0)
	for _, count := range got {
		total += count
	}
	if total != 20898 || len(got) != 24 || got["xs4_33"] != 6434 || got["xq4_153"] != 1804 {
		t.Errorf("%d objects: %v", total, got)
	}
	reference, err := os.ReadFile("../../../../shared/patterns/search-1000.txt")
	if err != nil {
		t.Skip("apgsearch's whole tally is not in ../shared")
	}
	for line := range strings.Lines(string(reference)) {
		if code, count, _ := strings.Cut(strings.TrimSpace(line), " "); fmt.Sprint(got[code]) != count {
			t.Errorf("%d of %s, want %s", got[code], code, count)
		}
	}
}

func TestATallyIsTheSumOfCensuses(t *testing.T) {
	for name, symmetry := range map[string]Symmetry{"B3/S23": "D8_1", "B36/S125": "C4_4", "B2/S34H": "C2_1", "LifeHistory": "1x256", "B01245/S0125": "D2_x", "R2,C2,S5-9,B7-8": "C2_4"} {
		tally := searched(t, Tally{Soups: Soups{expect.Must(rule.ParseAny(name)), symmetry, "k_sum"}, First: 5}, Options{Soups: 12})
		want, longest := map[string]int64{}, []int64{}
		for number := tally.First; number < tally.Next(); number++ {
			c := expect.Must(analysis.TakeCensus(t.Context(), life.Snapshot{Shape: expect.Must(Soup(tally.Seed(number), symmetry)), Rule: tally.Rule}, analysis.Options{}))
			for _, object := range c.Objects {
				want[object.Apgcode] += int64(len(object.Places))
			}
			longest = append(longest, c.SettledAt)
		}
		slices.Sort(longest)
		slices.Reverse(longest)
		if !maps.Equal(counts(tally.Objects), want) || !slices.Equal(converted(tally.Longest, func(l Lifespan) int64 { return l.Generations }), longest[:mostLongest]) {
			t.Errorf("%s: %v and %v, want %v and %v", name, counts(tally.Objects), tally.Longest, want, longest)
		}
	}
}

func TestThreadsPausesAndSavingChangeNothing(t *testing.T) {
	want := searched(t, inLife(), Options{Soups: 300, Threads: 1})

	s := expect.Must(New(inLife()))
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for soups, _ := s.Progress(); soups < 20; soups, _ = s.Progress() {
			runtime.Gosched()
		}
		cancel()
	}()
	if err := s.Run(ctx, Options{Soups: 299, Threads: 5}); err != nil && !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	var saved Tally
	if err := json.Unmarshal(expect.Must(json.Marshal(s.Tally())), &saved); err != nil {
		t.Fatal(err)
	}
	if got := searched(t, saved, Options{Soups: 300 - saved.Count, Threads: 3}); !reflect.DeepEqual(got, want) {
		t.Errorf("paused after %d soups:\n got %v\nwant %v", saved.Count, got, want)
	}
}

func TestATallyKeepsARuleFromAFile(t *testing.T) {
	r, _ := expect.Must(rule.ReadFile("", "@RULE Lonely\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n1,0,0,0,0,0\n")).Rule()
	want := searched(t, Tally{Soups: Soups{Rule: r}}, Options{Soups: 1})
	var got Tally
	if err := json.Unmarshal(expect.Must(json.Marshal(want)), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

func TestASoupWithASwitchEngineIsCountedAndFound(t *testing.T) {
	const number, code = 586302, "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"
	objects := searched(t, Tally{Soups: inLife().Soups, First: number}, Options{Soups: 1}).Objects
	if !slices.ContainsFunc(objects, func(r Row) bool { return r.Apgcode == code && r.Name == "glider-producing switch engine" }) {
		t.Errorf("it is not named among %v", objects)
	}
	got := counts(objects)
	seen := expect.Must(inLife().Locate(t.Context(), number, code, 0))
	if got[code] != 1 || got["xs4_33"] == 0 || seen.Settled || len(seen.Places) != 1 {
		t.Errorf("counted %v, and found %v", got, seen.Places)
	}
}

func TestLocateFindsWhatWasCounted(t *testing.T) {
	seen := expect.Must(inLife().Locate(t.Context(), 0, "xp2_7", 0))
	o := life.NewOrganism()
	if err := errors.Join(o.Restore(seen.Soup), o.Advance(t.Context(), seen.Generation)); err != nil || !seen.Settled || len(seen.Places) != 2 {
		t.Fatalf("%+v, %v", seen, err)
	}
	for _, place := range seen.Places {
		if got := o.Snapshot().Crop(place).Count(); got != 3 {
			t.Errorf("%v has %d cells", place, got)
		}
	}
}

// These die down just after their heats have shown a rhythm by chance.
func TestALifespanIsExact(t *testing.T) {
	for number, want := range map[int64]int64{76455: 3658, 81214: 3081} {
		if got := searched(t, Tally{Soups: inLife().Soups, First: number}, Options{Soups: 1}).Longest; !slices.Equal(got, []Lifespan{{number, want}}) {
			t.Errorf("got %v, want %d", got, want)
		}
	}
}

// Its population is steady for hundreds of generations, and then a glider and a block destroy each other.
func TestALateCollisionIsWaitedFor(t *testing.T) {
	tally := searched(t, Tally{Soups: inLife().Soups, First: 7318}, Options{Soups: 1})
	if got := counts(tally.Objects); got["xs4_33"] != 34 || got["xq4_153"] != 12 || tally.Longest[0].Generations != 2677 {
		t.Errorf("%v after %v", got, tally.Longest)
	}
}

func TestAnExplosiveRuleIsNamed(t *testing.T) {
	s := expect.Must(New(Tally{Soups: Soups{Rule: expect.Must(rule.ParseAny("B2/S1234"))}}))
	err := s.Run(t.Context(), Options{Threads: 1})
	if tally := s.Tally(); !errors.Is(err, ErrExplosive) || !tally.Explosive() || tally.Count != 4 || !strings.HasPrefix(tally.Objects[0].Apgcode, "zz_") {
		t.Errorf("%v, with %+v", err, tally)
	}
}

func TestWhatDoesNotSettleIsKept(t *testing.T) {
	const gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
	for name, test := range map[string]struct{ rule, cells, want string }{
		"a block-laying switch engine": {"Life", "6bo$4bob2o$4bobo$4bo$2bo$obo!", "yl144_1_16_afb5f3db909e60548f086e22ee3353ac"},
		"a gun":                        {"Life", gun, "yl30_1_5_"},
		"a replicator":                 {"B36/S23", "2b3o$bo2bo$o3bo$o2bo$3o!", "zz_REPLICATOR"},
	} {
		w := newWorker(Soups{Rule: expect.Must(rule.ParseAny(test.rule))}, 1<<28)
		w.cells = slices.Collect(read(test.cells).Cells())
		f := expect.Must(w.fate(t.Context()))
		growths := slices.DeleteFunc(f.findings, func(f finding) bool { return f.apgcode[0] == 'x' })
		if f.settled || len(growths) != 1 || !strings.HasPrefix(growths[0].apgcode, test.want) {
			t.Errorf("%s gives %+v at generation %d", name, growths, f.generation)
		}
	}
}

func TestOtherFamiliesAreRefused(t *testing.T) {
	for name, cause := range map[string]string{"345/2/4": "4 states", "B3/S23:T64,64": "grid", "R17,C0,M1,S34..58,B34..45,NM": "over 16", "R2,C2,S3-5,B4,NL": "triangles"} {
		if _, err := New(Tally{Soups: Soups{Rule: expect.Must(rule.ParseAny(name))}}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestNotableSoupsAndOversizedObjects(t *testing.T) {
	for want, got := range map[string][]*label{"": notable(24_999, 2999), "messless_5h": notable(599, 0), "methuselah_26k megasized_30h": notable(26_500, 3099)} {
		if codes := strings.Join(converted(got, func(s *label) string { return s.apgcode }), " "); codes != want {
			t.Errorf("got %q, want %q", codes, want)
		}
	}
	wide := analysis.Identity{Kind: analysis.Oscillator, Period: 2, Apgcode: "xp2_1" + strings.Repeat("yz", 50) + "1"}
	if got := codeOf(wide) + " " + codeOf(analysis.Identity{Kind: analysis.StillLife, MinPopulation: 9}); got != "ov_p2 ov_s9" {
		t.Error(got)
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, name := range []string{"B3/S23", "B36/S23", "B3/S2-i34q"} {
		for _, symmetry := range []Symmetry{C1, "D8_1"} {
			b.Run(strings.ReplaceAll(name, "/", "")+"/"+string(symmetry), func(b *testing.B) {
				searched(b, Tally{Soups: Soups{expect.Must(rule.ParseAny(name)), symmetry, "k_lifescope"}}, Options{Soups: int64(b.N), Threads: 1})
			})
		}
	}
}
