package rule_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

func parseAny(t *testing.T, text string) rule.Rule {
	t.Helper()
	r, err := rule.ParseAny(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestSpellingsOfRulesWithStates(t *testing.T) {
	const hexagonal = "MAPKqDRFBBRMhwQN0EAnukRAA"
	for canonical, spellings := range map[string]string{
		"LifeHistory":            "lifehistory b3s23history B3/S23History 23/3History LifeHistory: LifeHistory:T0,0",
		"B36/S23Super:T20,20":    "HighLifeSuper:t20",
		"B3/S23HHistory":         "LifeHHistory",
		"B2/S013VSuper":          "b2s013vsuper",
		"LifeInvestigator":       "StateInvestigator",
		"B0123478/S34678History": "b0123478s34678history",
		"/2/3":                   "B2/S/3 B2/S/C3 b2/s/g3 g3b2s G3/B2/S b2sg3 Brian'sBrain briansbrain",
		"23/3/4":                 "S23/3/4 23/B3/4 B3/S23/4 g4b3s23 b3s23g4",
		"23/2ce3ai/4":            "B2ce3ai_S23_4 g4b2ce3ais23",
		"34/2/4H":                "B2/S34/4h g4b2s34h",
		"012/2/256V:P5,6":        "B2/S012/C256V:p5x6",
		"B3/S23":                 "23/3/2 g2b3s23",
		hexagonal + "/3":         "mapKqDRFBBRMhwQN0EAnukRAA==/3",
		hexagonal:                hexagonal + "==",
		"MAPQ8m/xQHistory":       "MAPQ8m/xQhistory",
		"B3/S23:T11+3,8":         "Life:T11+14,8",
		"B3/S23:T8,11-2":         "Life:t8,11-13",
		"B3/S23:T10,8":           "Life:T10+10,8",
		"B3/S23:K8*+1,9":         "Life:K8*-3,9",
		"B3/S23:K9*,8":           "Life:K9*+1,8",
		"B3/S23:K9,7*":           "Life:K9,7",
		"345/2/4:C10,10":         "StarWars:C10",
		"B3/S23:S9":              "Life:s9",
	} {
		for _, text := range append(strings.Fields(spellings), canonical) {
			if got := parseAny(t, text); got.String() != canonical || got != parseAny(t, canonical) {
				t.Errorf("%s reads as %v, want %s", text, got, canonical)
			}
		}
	}
}

func TestFaultsInRulesWithStatesAreNamed(t *testing.T) {
	for text, cause := range map[string]string{
		"History":        "follows a rule",
		"B0/S2History":   "flashes",
		"345/2/4History": "not a Generations rule",
		"B9/S2Super":     "only 8 neighbours",
		"23/3/257":       "2 to 256 states",
		"23/3/1":         "2 to 256 states",
		"23/03/4":        "cannot have B0",
		"2a/3/4H":        "only the letters omp",
		"MAPabc":         "86, 22 or 6",
		"Life:K0,10":     "side of 0",
		"Life:S10,10":    "one size",
		"Life:K10*,10*":  "one side",
		"Life:T9+1,9+1":  "a shift follows",
		"Life:C9+1,9":    "a shift follows",
		"Life:K9*,9+1":   "a shift follows",
		"Codd":           "no file Codd.rule",
	} {
		if _, err := rule.ParseAny(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want %q", text, err, cause)
		}
	}
}

func TestPresetsGoByTheirNamesAndParseReadsOnlyTheTwoStateOnes(t *testing.T) {
	for _, preset := range rule.AllPresets() {
		_, err := rule.Parse(preset.Rule.String())
		if errors.Is(err, errors.ErrUnsupported) == slices.Contains(rule.Presets(), preset) {
			t.Errorf("%s has %d states, and Parse gives %v", preset.Name, preset.Rule.States(), err)
		}
		if preset.Rule.Name() != preset.Name || parseAny(t, preset.Name) != preset.Rule {
			t.Errorf("%s is called %q", preset.Name, preset.Rule.Name())
		}
	}
}

func TestStatesConvertBetweenFamilies(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"LifeHistory", "Life", ".A.A.A."},
		{"LifeHistory", "LifeSuper", ".ABCDEF"},
		{"LifeHistory", "B36/S23History", ".ABCDEF"},
		{"LifeHistory", "LifeInvestigator", ".A.A.A."},
		{"LifeSuper", "LifeHistory", ".ABCDEFCDABABA.A.A.A.A.A.A"},
		{"LifeInvestigator", "LifeSuper", ".A..................."},
		{"3456/2/6", "345/2/4", ".ABC.."},
		{"345/2/4", "LifeHistory", ".A.."},
	} {
		from, to := parseAny(t, c.from), parseAny(t, c.to)
		var got []byte
		for s := range from.States() {
			got = append(got, ".ABCDEF"[from.Convert(rule.State(s), to)])
		}
		if string(got) != c.want {
			t.Errorf("%s to %s gives %s, want %s", c.from, c.to, got, c.want)
		}
	}
}

func TestWithFamilyKeepsTheBaseAndTheGrid(t *testing.T) {
	r, err := parseAny(t, "23/36/5:T9,9").WithFamily(rule.History)
	if err != nil || r.String() != "B36/S23History:T9,9" || r.Base().String() != "B36/S23:T9,9" {
		t.Errorf("got %v and %v", r, err)
	}
	if _, err := parseAny(t, "B0/S2").WithFamily(rule.Super); err == nil {
		t.Error("a rule that flashes has a Super form")
	}
}

func TestWhatIsReadPastAnEdge(t *testing.T) {
	// On a grid of 6 by 6, counted from its top-left cell: above (1, 0), left of (0, 1), and past the top-left corner.
	outside := [3]plane.Cell{{X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
	for grid, want := range map[string][3]plane.Cell{
		"T6,6":    {{X: 1, Y: 5}, {X: 5, Y: 1}, {X: 5, Y: 5}},
		"T6+2,6":  {{X: 5, Y: 5}, {X: 5, Y: 1}, {X: 3, Y: 5}},
		"T6,6+2":  {{X: 1, Y: 5}, {X: 5, Y: 5}, {X: 5, Y: 3}},
		"K6*,6":   {{X: 4, Y: 5}, {X: 5, Y: 1}, {X: 0, Y: 5}},
		"K6,6*+1": {{X: 1, Y: 5}, {X: 5, Y: 3}, {X: 5, Y: 5}},
		"C6,6":    {{X: 4, Y: 5}, {X: 5, Y: 4}, {}},
		"S6":      {{Y: 1}, {X: 1}, {}},
	} {
		r := parseAny(t, "Life:"+grid)
		for i, at := range outside {
			if got, ok := r.Fold(r.Area().Min.Add(at)); !ok || got.Sub(r.Area().Min) != want[i] {
				t.Errorf("on %s, %v reads %v, want %v", grid, at, got.Sub(r.Area().Min), want[i])
			}
		}
	}
	if _, ok := parseAny(t, "Life:P6,6").Fold(plane.Cell{X: 3}); ok {
		t.Error("a plane's edge joins something")
	}
}

func FuzzParseAny(f *testing.F) {
	for _, seed := range []string{"B2-a/S12Super:K8*+1,9", "12-k3/2-a3i/5:S9", "g4b2s34h", "MAPQ8m/xQ/6:T9+2,9", "MAPKqDRFBBRMhwQN0EAnukRAAHistory", "Star Wars:C9", "W110:T8,0", "2-m34/2o/4H", "JvN-29:S9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := rule.ParseAny(text)
		if err != nil {
			return
		}
		if again, err := rule.ParseAny(r.String()); err != nil || again != r {
			t.Errorf("%q reads as %v, and that as %v, %v", text, r, again, err)
		}
	})
}
