package rule_test

import (
	"errors"
	"strings"
	"testing"

	"lifescope/life/rule"
)

func rangedSpellings() map[string]string {
	return map[string]string{
		"R5,C0,M1,S34..58,B34..45,NM":           "5,34,45,34,58 r5,c2,m1,s34..58,b34..45,nm r5b34t45s34t58 g2r5b34t45s34t58 Bosco'srule bosco Bugs:",
		"R5,C4,M1,S34..58,B34..45,NM:T10,30":    "g4r5b34t45s34t58:T0,30 R5,C4,M1,S34..58,B34..45,NM:t9x30",
		"R2,C0,S6-9,12,B7-8":                    "R2,C2,S12,6,7-9,8,B7,8,NM R2,C1,S6..9,12,B7-8, r2b0000c0s0009e0",
		"R2,C3,S0,24,B1":                        "g3r2b000001s800000z",
		"R2,C0,S,B,N+:P4,4":                     "r2,c0,s,b,n+:P0",
		"R2,C0,S3,B4,NL:T8,8":                   "R2,C0,S3,B4,NL:T1,1",
		"R2,C0,S3-6,B4-5,N@73B680L":             "r2,c2,s3-6,b4-5,n@73b680l",
		"R1,C4,S4-9,B5-7,NW121202111,0213H":     "R1,C4,S4-9,B5-7,NW121202111H,0213",
		"R1,C0,S15-40,B24,NW0810080A850A031008": "R1,C2,S15-40,B24,NW0810080a850a031008",
		"R2,C0,M1,S82..82,B1..82,NG":            "",
		"R500,C0,M1,S1..1002001,B9..10,NM":      "",
		"B3/S23":                                "R1,C2,S2-3,B3 R01,C0,M1,S3..4,B03..3,NM",
		"23/3/3V:T2,9":                          "R1,C3,S2-3,B3,NN:T0,9",
	}
}

func TestSpellingsOfRangedRules(t *testing.T) {
	for canonical, spellings := range rangedSpellings() {
		for _, text := range append(strings.Fields(spellings), canonical) {
			if got := parseAny(t, text); got.String() != canonical || got != parseAny(t, canonical) {
				t.Errorf("%s reads as %v, want %s", text, got, canonical)
			}
		}
	}
}

func TestFaultsInRangedRulesAreNamed(t *testing.T) {
	for text, cause := range map[string]string{
		"R501,C0,S1,B1":                    "1 to 500",
		"R0,C0,S1,B1":                      "1 to 500",
		"R99999999999999999999,C0,S1,B1":   "1 to 500",
		"R251,C0,S1,B1,NL":                 "at most 250",
		"R51,C0,S1,B1,NG":                  "at most 50",
		"R2,C257,S1,B1":                    "256 states",
		"R2,C0,S25,B1":                     "at most 24, not 25",
		"R2,C0,M1,S9..8,B1..2,NM":          "backwards",
		"R2,C0,S1-,B1":                     "neither a count",
		"R2,C0,B1,S1":                      "write Larger than Life like",
		"R2,C0,S1,B1,NQ":                   "N takes one of",
		"R2,C0,S1,B1,NF":                   "NF",
		"R2,C0,S1,B1,N@FF":                 "6 hex digits",
		"R1,C0,S1,B1,NW111":                "9 or 18",
		"R1,C0,S1,B1,NW11111111Q":          "only hex digits",
		"R1,C3,S1,B1,NW111111111,01":       "3 state weights",
		"R1,C2,S1,B1,NW111111111,11":       "state 0",
		"R2,C3,S1,B0":                      "dying cells",
		"R2,C0,S1,B0,NG":                   "weights",
		"R2,C0,M1,S1..2,B0..2,NM":          "M1",
		"R2,C0,S1,B1:K20*,20":              "only on a plane",
		"R2,C0,S1,B1:T20+1,20":             "only on a plane",
		"r2b00c0s09e0":                     "6 hex digits",
		"R5,C0,M1,S34..58,B34..45,NMSuper": "Super cannot follow",
	} {
		if _, err := rule.ParseAny(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want %q", text, err, cause)
		}
	}
}

func TestOtherRulesHaveAnEmptyRegion(t *testing.T) {
	var life rule.Rule
	birth, survival := life.SumsAt(0)
	if region := life.Region(); region.Name() != "" || region.Most() != 0 || birth != nil || survival != nil {
		t.Errorf("Life has the region %v, and the sums %v and %v", region, birth, survival)
	}
}

func TestSizesOfRegions(t *testing.T) {
	for shape, want := range map[string]int{
		"M": 48, "N": 24, "C": 36, "2": 28, "+": 12, "X": 12, "*": 24, "#": 24, "B": 24, "D": 24, "H": 36, "A": 18, "3": 9, "L": 72,
	} {
		r := parseAny(t, "R3,C0,S1,B1,N"+shape)
		if len(r.Neighbours()) != want || r.Region().Most() != want {
			t.Errorf("the %s has %d neighbours and sums up to %d, want %d", r.Region().Name(), len(r.Neighbours()), r.Region().Most(), want)
		}
	}
}

func TestRangedRulesHaveNoTable(t *testing.T) {
	r := parseAny(t, "R2,C5,S6-9,B7-8:T30,30")
	if _, err := rule.Parse(r.Base().String()); !errors.Is(err, errors.ErrUnsupported) || r.Base().String() != "R2,C0,S6-9,B7-8:T30,30" {
		t.Errorf("the base is %v, for which Parse gives %v", r.Base(), err)
	}
	if _, err := r.WithFamily(rule.History); err == nil {
		t.Error("it has a History form")
	}
	defer func() {
		if recover() == nil {
			t.Error("it has a table")
		}
	}()
	r.Table(0)
}

func FuzzRangedRules(f *testing.F) {
	for canonical, spellings := range rangedSpellings() {
		for _, text := range append(strings.Fields(spellings), canonical) {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := rule.ParseAny(text)
		if err != nil || r.Family() != rule.Ranged {
			return
		}
		for _, r := range []rule.Rule{r, r.Base()} {
			if again := parseAny(t, r.String()); again != r {
				t.Errorf("%v reads back as %v", r, again)
			}
		}
		for generation := range int64(2) {
			if birth, _ := r.SumsAt(generation); birth.Has(0) {
				t.Errorf("%v fills the plane", r)
			}
		}
	})
}
