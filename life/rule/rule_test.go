package rule_test

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"testing"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

func parse(t *testing.T, text string) rule.Rule {
	t.Helper()
	r, err := rule.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// block turns a picture of three rows into a table index.
func block(picture string) (index int) {
	for bit, cell := range strings.Join(strings.Fields(picture), "") {
		if cell == 'O' {
			index |= 1 << bit
		}
	}
	return index
}

func TestSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"B3/S23": {
			"b3/s23", "S23/B3", "B3S23", "s23b3", "B3/23", "23/3", "S23/3", "23/B3", "3/S23", "B33/S32", " B3 / S23 ",
			"B3 S23", "B3,S23", "B3_S23", "life", "Conway's Life", "CONWAY", "23/3/2", "B3/S23:T0,0", "B3aceijknqry/S23",
			"R1,C2,S2-3,B3", "R1,C0,S2,3,B3,NM", "R1,C0,M0,S2..3,B3..3,NM", "R1,C0,M1,S3..4,B3..3,NC", "1,3,3,3,4", "r1b3t3s3t4", "r1b04s06",
		},
		"B3/S234c":        {"Conway++"},
		"B3678/S1258":     {"2x2 2", "2×2-2"},
		"B35678/S4678":    {"Holstein"},
		"B3/S2-ac3":       {"B3/S2-a2-c3", "B3/S2-a32-c2e"},
		"B1/S034V":        {"R1,C2,S0,3-4,B1,NN"},
		"B2/S0H":          {"R1,C0,M1,S1..1,B2..2,NH"},
		"B3/S023":         {"r1b04s06z"},
		"B3/S23:T2,9":     {"R1,C2,S2-3,B3:T0,9"},
		"B2/S":            {"B2", "/2", "seeds", "R1,C2,S,B2"},
		"B/S23":           {"S23", "23/"},
		"B/S":             {"/", "bs"},
		"B3678/S34678":    {"Day & Night", "day and night", "DayNight"},
		"B36/S125":        {"2x2"},
		"B34/S34":         {"34 Life"},
		"B2/S34H":         {"b2s34h", "34/2H"},
		"B13/S012V":       {"012/13v"},
		"B2-a/S12":        {"B2ceikn/S12", "b2-as12", "Just Friends"},
		"B2cek/S":         {"B2-ain/S", "B2k2ec"},
		"B3/S2-i34q":      {"tlife", "B3_S2-i34q"},
		"B36/S23:T30,20":  {"HighLife:t30,20", "23/36:T30+0,20", "b36s23 : T30 x 20"},
		"B3/S23:P30,30":   {"B3/S23:p30"},
		"B3/S23:T0,68":    {"Life:T0,68"},
		"B2/S3H:P5,70000": {"b2s3h:p5,70000"},
	} {
		for _, spelling := range append(spellings, want) {
			if got := parse(t, spelling); got.String() != want || got != parse(t, want) {
				t.Errorf("%q reads as %v, want %s", spelling, got, want)
			}
		}
	}
}

func TestZeroValueIsLife(t *testing.T) {
	var life rule.Rule
	if life != parse(t, "B3/S23") || life.Name() != "Life" || life.Bounded() || life.Area() != plane.Everywhere() {
		t.Fatalf("the zero rule is %v", life)
	}
	for index, next := range life.Table(0) {
		neighbours, alive := bits.OnesCount(uint(index&^16)), index&16 != 0
		if next != (neighbours == 3 || alive && neighbours == 2) {
			t.Errorf("block %09b becomes %v", index, next)
		}
	}
}

func TestPresetsGoByTheirNames(t *testing.T) {
	for _, preset := range rule.Presets() {
		if r := parse(t, preset.Name); r != preset.Rule || r.Name() != preset.Name {
			t.Errorf("%s reads as %v, named %q; the preset is %v", preset.Name, r, r.Name(), preset.Rule)
		}
	}
}

func TestOtherFamiliesAreRefusedByName(t *testing.T) {
	for family, spellings := range map[string][]string{
		"a multi-state rule":             {"Brian's Brain", "LifeHistory", "B36/S23Super"},
		"a multi-state Generations rule": {"345/2/4", "/2/3", "B2/S/C3", "g3b2s", "34/2/4V", "B2-a/S12/5"},
		"a Larger than Life rule":        {"R5,C0,M1,S34..58,B34..45,NM", "R5,C0,M1,S34..58,B34..45,NM:T400,400", "R1,C3,S2-3,B3", "R1,C2,S2,B3,NX", "R1,C0,M1,S3..4,B0..3,NM"},
		"a MAP rule":                     {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"},
		"a one-dimensional rule":         {"W110"},
		"a rule on a Klein bottle":       {"B3/S23:K30*,20"},
		"a rule on a cross-surface":      {"B3/S23:C30,20"},
		"a rule on a sphere":             {"B3/S23:S30"},
		"a rule on a shifted torus":      {"B3/S23:T30+5,20", "B3/S23:T30,20-2"},
		"a rule on a triangular grid":    {"B45/S34L"},
		"an unknown name or a rule table": {
			"WireWorld", "Langtons-Loops", "Banks-I", "Sand-Margolus-emulated", "BBM", "LifeOnTheEdge", "HihgLife", "Life+", "Life-", "HighLife*", "Life 2", "2x2 3", "Turmite_121181121020",
		},
	} {
		for _, spelling := range spellings {
			_, err := rule.Parse(spelling)
			if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), " is "+family+", which ") {
				t.Errorf("%q gives %v, want %s", spelling, err, family)
			}
		}
	}
}

func TestMistakesNameTheCause(t *testing.T) {
	for spelling, cause := range map[string]string{
		"":                    "empty",
		"23":                  "write one like B3/S23",
		"B9/S23":              "only 8 neighbours",
		"B5/S2V":              "only 4 neighbours",
		"B2z/S":               "only the letters aceikn",
		"B3/S8c":              "no letters",
		"B2-/S":               "letters must follow",
		"B3/S22-a":            "2 comes twice",
		"B3/S2a2":             "2 comes twice",
		"B3/B3":               "where a number of neighbours belongs",
		"B3/S23:":             "a grid is written",
		"B3/S23:T-3,3":        "a grid is written",
		"B3/S23:T1,2,3":       "a grid is written",
		"B3/S23:P99999999999": "at most",
	} {
		_, err := rule.Parse(spelling)
		if err == nil || errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want %q", spelling, err, cause)
		}
	}
}

func TestNeighbourhoods(t *testing.T) {
	for spelling, picture := range map[string]string{
		"B1/S":  "OOO O.O OOO",
		"B1/SV": ".O. O.O .O.",
		"B1/SH": "OO. O.O .OO",
	} {
		table, counted := parse(t, spelling).Table(0), 0
		for bit := range 9 {
			if table[1<<bit] {
				counted |= 1 << bit
			}
		}
		if counted != block(picture) {
			t.Errorf("%s counts %09b, want %s", spelling, counted, picture)
		}
	}
}

func TestHenselLettersCoverEveryArrangementOnce(t *testing.T) {
	var letterOf [512]string
	for count, letters := range []string{1: "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"} {
		for _, letter := range letters {
			name := fmt.Sprintf("%d%c", count, letter)
			for index, born := range parse(t, "B"+name).Table(0) {
				if born {
					letterOf[index] += name
				}
			}
		}
	}
	for index, name := range letterOf {
		if count := bits.OnesCount(uint(index)); index&16 == 0 && count%8 != 0 && len(name) != 2 {
			t.Errorf("block %09b is %q", index, name)
		}
	}
	for picture, want := range map[string]string{
		"... O.O ...": "2i", "..O ... O..": "2n", "O.. ..O O..": "3y", ".O. O.O .O.": "4e", "O.O O.O O.O": "6i",
	} {
		if got := letterOf[block(picture)]; got != want {
			t.Errorf("%s is %s, want %s", picture, got, want)
		}
	}
}

func TestBirthOnZeroIsRelativeToTheBackground(t *testing.T) {
	for _, c := range []struct{ spelling, even, odd string }{
		{"B0123478/S01234678", "B3/S23", "B3/S23"},
		{"B03/S23", "B1245678/S0145678", "B56/S58"},
		{"B01/S1V", "B234/S0234V", "B3/S34V"},
	} {
		r := parse(t, c.spelling)
		if r.Table(4) != parse(t, c.even).Table(0) || r.Table(7) != parse(t, c.odd).Table(0) || r.Alternates() != (c.even != c.odd) {
			t.Errorf("%v does not run as %s, then %s", r, c.even, c.odd)
		}
	}
}

func TestGridsAreCentred(t *testing.T) {
	torus, strip := parse(t, "B3/S23:T5,4"), parse(t, "B3/S23:P0,1")
	if want := plane.Span(plane.Cell{X: -2, Y: -2}, plane.Cell{X: 2, Y: 1}); torus.Area() != want || !torus.Wraps() {
		t.Errorf("the torus covers %v, want %v", torus.Area(), want)
	}
	if want := plane.Span(plane.Cell{X: -plane.Limit}, plane.Cell{X: plane.Limit}); strip.Area() != want || strip.Wraps() || !strip.Bounded() {
		t.Errorf("the strip covers %v, want %v", strip.Area(), want)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"B3/S23", "23/36:T30,20", "b2-as12", "B0/S2H:P4", "Day & Night", "345/2/4", "\x1b[2J"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := rule.Parse(text)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\x1b\n\r\a") {
				t.Fatalf("control code in %q", err)
			}
			return
		}
		if again := parse(t, r.String()); again != r || r.Table(0)[0] || r.Table(1)[0] {
			t.Fatalf("%q reads as %v, and that as %v", text, r, again)
		}
	})
}

func ExampleParse() {
	r, _ := rule.Parse("23/36")
	fmt.Println(r, r.Name())
	_, err := rule.Parse("345/2/4")
	fmt.Println(err)
	// Output:
	// B36/S23 HighLife
	// 345/2/4 is a multi-state Generations rule, which rule.Parse does not read
}
