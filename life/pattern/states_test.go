package pattern_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func readStates(text string, keep pattern.States, override string) (pattern.Pattern, error) {
	o := pattern.ReadOptions{States: keep}
	if override != "" {
		r := must(rule.ParseAny(override))
		o.Rule = &r
	}
	return pattern.Read(context.Background(), strings.NewReader(text), o)
}

// stateSoup has patches of runs in every state of the rule, some of them far apart.
func stateSoup(random *rand.Rand, spelling string, reach int64) pattern.Pattern {
	r := must(rule.ParseAny(spelling))
	organism := life.NewOrganism(life.WithRule(r))
	for range 1 + random.IntN(3) {
		corner := life.Cell{X: random.Int64N(2*reach) - reach, Y: random.Int64N(2*reach) - reach}
		side := 1 + random.Int64N(70)
		for range side {
			var cells []life.Cell
			for range 1 + side/8 {
				start := corner.Add(life.Cell{X: random.Int64N(side), Y: random.Int64N(side)})
				for x := range 1 + random.Int64N(1<<random.IntN(8)) {
					cells = append(cells, start.Add(life.Cell{X: x}))
				}
			}
			cells = slices.DeleteFunc(cells, func(c life.Cell) bool { return !r.Area().Contains(c) })
			if err := organism.SetStates(life.State(1+random.IntN(r.States()-1)), cells...); err != nil {
				panic(err)
			}
		}
	}
	return pattern.Pattern{Snapshot: organism.Snapshot()}
}

func textOf(p pattern.Pattern, o pattern.WriteOptions) string {
	var text bytes.Buffer
	must(pattern.Write(context.Background(), &text, p, o))
	return text.String()
}

// body returns the rule and the cells, as RLE.
func body(p pattern.Pattern) string {
	text := textOf(pattern.Pattern{Snapshot: p.Snapshot}, pattern.WriteOptions{NoPosition: true})
	_, text, _ = strings.Cut(text, "rule = ")
	return strings.Join(strings.Fields(text), " ")
}

func TestStatesComeBackFromRLEAndMacrocell(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 1))
	for _, spelling := range []string{"/2/3", "LifeHistory", "LifeSuper", "LifeInvestigator", "23/3/256", "345/2/4:K90*,70"} {
		for _, reach := range []int64{1, 40, 300, 1 << 61} {
			want := stateSoup(random, spelling, reach)
			for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
				text := textOf(want, pattern.WriteOptions{Format: format})
				got, err := readStates(text, pattern.AllStates, "")
				if err != nil || !got.Equal(want.Shape) || got.Rule != want.Rule || got.Source.Warnings != nil || got.Source.Lost != nil {
					t.Fatalf("%s as %v comes back changed: %v, %+v\n%s", spelling, format, err, got.Source, text)
				}
				if !want.Rule.HasMarks() {
					continue
				}
				live := must(life.Conversion(want.Rule, rule.Rule{}).Apply(context.Background(), want.Shape, 0))
				if got, err := readStates(text, pattern.TwoStates, ""); err != nil || !got.Equal(live) || got.Rule != (rule.Rule{}) {
					t.Fatalf("%s as %v does not give its live cells: %v", spelling, format, err)
				}
			}
		}
	}
}

func TestStatesAtTheEdgesOfThePlane(t *testing.T) {
	organism := life.NewOrganism(life.WithRule(must(rule.ParseAny("LifeSuper"))))
	if err := organism.SetStates(25, life.Cell{X: -plane.Limit, Y: -plane.Limit}, life.Cell{X: plane.Limit, Y: plane.Limit}); err != nil {
		t.Fatal(err)
	}
	want := pattern.Pattern{Snapshot: organism.Snapshot()}
	for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
		if got, err := readStates(textOf(want, pattern.WriteOptions{Format: format}), pattern.AllStates, ""); err != nil || !got.Equal(want.Shape) {
			t.Errorf("%v: %v", format, err)
		}
	}
}

func TestWhichStatesAreKept(t *testing.T) {
	const history, walled, wars = "x=5,y=1,rule=LifeHistory\nABCDE!", "x=3,y=1,rule=LifeHistory\nABF!", "x=3,y=1,rule=345/2/4\nABC!"
	for _, c := range []struct {
		text           string
		keep           pattern.States
		override, want string
		loses          bool
	}{
		{history, pattern.TwoStates, "", "B3/S23 obobo!", true},
		{history, pattern.ActiveStates, "", "B3/S23 obobo!", true},
		{history, pattern.AllStates, "", "LifeHistory ABCDE!", false},
		{history, pattern.AllStates, "B36/S23Super", "B36/S23Super ABCDE!", false},
		{history, pattern.AllStates, "/2/3", "/2/3 A.A.A!", true},
		{history, pattern.TwoStates, "B36/S23History", "B36/S23 obobo!", true},
		{walled, pattern.TwoStates, "", "B3/S23 o!", true},
		{walled, pattern.ActiveStates, "", "LifeHistory ABF!", false},
		{walled, pattern.ActiveStates, "HighLife", "B36/S23 o!", true},
		{wars, pattern.ActiveStates, "", "345/2/4 ABC!", false},
		{wars, pattern.ActiveStates, "/2/3", "/2/3 AB!", true},
		{wars, pattern.ActiveStates, "Life", "B3/S23 o!", true},
		{"x=3,y=1,rule=LifeSuper\nGHpA!", pattern.AllStates, "LifeHistory", "LifeHistory CDA!", true},
		{"x=3,y=1,rule=Unheard\nABC!", pattern.AllStates, "345/2/4", "345/2/4 ABC!", false},
		{"x=3,y=1,rule=B0/S2History\nABC!", pattern.AllStates, "", "B0/S2 obo!", true},
		{"x=3,y=1,rule=LifeSuper\nbo2p\nA$oB!", pattern.AllStates, "", "LifeSuper .A2pA$AB!", false},
		{"[M2]\n#R LifeHistory\n1 0 0 1 2\n1 3 4 0 0\n2 0 1 0 2\n", pattern.AllStates, "", "LifeHistory AB$CD!", false},
		{"[M2]\n#R /2/3\n1 2 0 1 2\n", pattern.AllStates, "", "/2/3 B$AB!", false},
		{"[M2]\n#R LifeHistory\n.*$**$\n4 0 0 0 1\n", pattern.AllStates, "", "LifeHistory .A$2A!", false},
		{".A$2.C!", pattern.AllStates, "LifeHistory", "LifeHistory A$.C!", false},
		{"x=1,y=1,rule=LifeHistory\nA!\n#C [[ PASTE 2B! 0 0 ]]", pattern.AllStates, "", "LifeHistory AB!", false},
		{"x=0,y=0,rule=LifeHistory\n!\n#C [[ PASTE 3A![1] 0 0 ]]", pattern.AllStates, "", "LifeHistory .A$BAB$.A!", false},
	} {
		p, err := readStates(c.text, c.keep, c.override)
		if err != nil || body(p) != c.want || (p.Source.Lost != nil) != c.loses {
			t.Errorf("%q (%v, %s) gives %s, loses %v, %v; want %s", c.text, c.keep, c.override, body(p), p.Source.Lost, err, c.want)
		}
	}
}

func TestAPlainReadGivesNoRuleOfANewKind(t *testing.T) {
	for _, spelling := range []string{"345/2/4", "Brian's Brain", "LifeInvestigator", "MAPQ8m/xQ", "MAPQ8m/xQHistory", "B3/S23:K10*,8", "LifeHistory:S9"} {
		text := "x = 1, y = 1, rule = " + spelling + "\no!"
		if _, err := readStates(text, pattern.TwoStates, ""); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%s gives %v", spelling, err)
		}
		if p, err := readStates(text, pattern.AllStates, ""); err != nil || p.Rule != must(rule.ParseAny(spelling)) {
			t.Errorf("with states, %s gives %v and %v", spelling, p.Rule, err)
		}
	}
}

func TestAStateThatTheRuleLacksIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"x=1,y=3,rule=/2/3\nA$\nB$\nC!":       "line 4: a cell has state 3, which /2/3 lacks: its states are 0 to 2",
		"x=1,y=3,rule=LifeSuper\nA$\npB$\nC!": "line 3: a cell has state 26, which LifeSuper lacks",
		"x=1,y=1,rule=23/3/256\nyP!":          "line 2: a cell has state 256",
		"x=2,y=1,rule=B3/S23\nAC!":            "line 2: a cell has state 3, which B3/S23 lacks",
		".A$2.C!":                             "line 1: these cells have states but no rule",
		"x=2,y=1\nAB!":                        "line 2: a cell has state 2, but the text names no rule",
		"[M2]\n#R LifeHistory\n1 0 0 1 2\n1 7 0 0 0\n2 0 1 0 2\n": "line 4: a cell has state 7, which LifeHistory lacks",
		"[M2]\n#R LifeHistory\n1 0 0 1 5\n#R /2/3\n2 0 1 0 0\n":   "line 4: the rule changes",
		"x=2,y=1,rule=LifeSuper\nAp":                              "cut short",
	} {
		if _, err := readStates(text, pattern.AllStates, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAFormatWithoutStatesSaysSoAndHoldsTheLiveCells(t *testing.T) {
	p := must(readStates("x=5,y=1,rule=LifeHistory\nABCDE!", pattern.AllStates, ""))
	for _, format := range []pattern.Format{pattern.Plaintext, pattern.Life105, pattern.Life106} {
		if warnings, err := pattern.Check(p, format); err != nil || !strings.Contains(strings.Join(warnings, ""), "the states of cells") {
			t.Errorf("%v gives %v and %v", format, warnings, err)
		}
		if got := body(must(readStates(textOf(p, pattern.WriteOptions{Format: format}), pattern.TwoStates, ""))); got != "B3/S23 obobo!" {
			t.Errorf("%v holds %s", format, got)
		}
	}
	p.Rule = rule.Rule{}
	if _, err := pattern.Check(p, pattern.RLE); !errors.Is(err, life.ErrState) {
		t.Errorf("states in a two-state rule give %v", err)
	}
}

func TestRulesWithStatesAreFoundInEverySpellingAndPlace(t *testing.T) {
	for spelling, canonical := range map[string]string{
		"LifeHistory": "LifeHistory", "b36/s23super": "B36/S23Super", "B3/S23Investigator": "LifeInvestigator", "StateInvestigator": "LifeInvestigator",
		"345/2/4": "345/2/4", "B2/S345/C4": "345/2/4", "g4b2s345": "345/2/4", "G4/B2/S345": "345/2/4", "b2s345g4": "345/2/4", "Star Wars": "345/2/4",
		"23/3/200": "23/3/200", "12-k3/2-a3i/5": "12-k3/2-a3i/5", "34/2/4H": "34/2/4H", "MAPQ8m/xQ/6": "MAPQ8m/xQ/6", "345/2/4:K20*,20": "345/2/4:K20*,20",
	} {
		for _, form := range []string{
			"x = 3, y = 2, rule = %s\n2CA$\n.B!", "x = 3, y = 2, rule = %s 2CA$ .B!", "%s\n2CA$\n.B!", "Look:\n[code]\nRule: %s\n2CA$.B!\n[/code]",
			"#r %s\n2CA$.B!", "> x = 3, y = 2, rule = %s\n> 2C\n> A$.B!\nNice.", "x = 3, y = 2,\nrule = %s\n2\nCA$.B!",
		} {
			text := fmt.Sprintf(form, spelling)
			if p, err := readStates(text, pattern.AllStates, ""); err != nil || body(p) != canonical+" 2CA$.B!" {
				t.Errorf("%q gives %s, %v", text, body(p), err)
			}
		}
	}
}

func TestAStatesTwoLettersStayTogetherOnALongLine(t *testing.T) {
	const pairs = 300_000
	for _, lead := range []string{"", "A"} {
		p, err := readStates("x = 0, y = 0, rule = LifeSuper\n"+lead+strings.Repeat("pA", pairs)+"!", pattern.AllStates, "")
		if counts := must(p.Populations(t.Context(), 0)); err != nil || len(counts) != 26 || counts[25].Int64() != pairs {
			t.Errorf("got %v and %v", counts, err)
		}
	}
}

func TestStatesKeepToTheLimits(t *testing.T) {
	p := stateSoup(rand.New(rand.NewPCG(16, 3)), "23/3/256", 100)
	for _, step := range []life.Cell{{X: 1001}, {Y: 1003}, {X: 2011}, {Y: 2017}, {X: 4099}, {Y: 4111}, {X: 9001}} {
		p.Shape = p.Union(must(p.Translate(step)))
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
		text := textOf(p, pattern.WriteOptions{Format: format})
		o := pattern.ReadOptions{States: pattern.AllStates, MaxMemory: p.Footprint(life.Shape{}) / 2}
		if _, err := pattern.Read(t.Context(), strings.NewReader(text), o); !errors.Is(err, life.ErrMemoryLimit) {
			t.Errorf("reading %v in half its memory gives %v", format, err)
		}
		if _, err := pattern.Write(cancelled, io.Discard, p, pattern.WriteOptions{Format: format}); !errors.Is(err, context.Canceled) {
			t.Errorf("writing %v when cancelled gives %v", format, err)
		}
	}
	if _, err := readStates("x = 0, y = 0, rule = LifeHistory\n999999999999999F!", pattern.AllStates, ""); !errors.Is(err, pattern.ErrTooLarge) {
		t.Errorf("an enormous run gives %v", err)
	}
}
