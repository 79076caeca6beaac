package rule_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func TestBuiltInTablesHaveTheirLooks(t *testing.T) {
	for _, preset := range rule.AllPresets() {
		r := preset.Rule
		if r.Family() != rule.Tabled {
			continue
		}
		icons, _ := r.Looks().Icons(31)
		if parseAny(t, strings.ToUpper(preset.Name)) != r || len(r.Looks().Colours()) != r.States()-1 || icons == nil && r.States() > 4 {
			t.Errorf("%v has %d colours and %d icons", r, len(r.Looks().Colours()), len(icons))
		}
		for state := range r.States() {
			if r.Looks().StateName(rule.State(state)) == "" {
				t.Errorf("state %d of %v has no name", state, r)
			}
		}
	}
}

func TestBuiltInTablesAgreeWithGollysFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"WireWorld", "Langtons-Ant"} {
		text, err := os.ReadFile("/usr/share/golly/Rules/" + name + ".rule")
		if err != nil {
			t.Skip("Golly is not installed")
		}
		r := parseAny(t, name)
		ours, gollys := r.Transition(0), ruleOf(t, string(text)).Transition(0)
		for range 500_000 {
			var block rule.Block
			for i := range block {
				block[i] = rule.State(random.IntN(r.States()))
			}
			if ours(block) != gollys(block) {
				t.Fatalf("in %s %v becomes %d, not %d", name, block, ours(block), gollys(block))
			}
		}
	}
}

func TestPulsesBuildInVonNeumannsRules(t *testing.T) {
	// Two pulses in a wire that points east make the code 1100.
	for _, name := range []string{"JvN29", "Nobili32"} {
		cells := lifetest.States{{X: -2}: 13, {X: -1}: 13}.After(parseAny(t, name), 0, 6)
		if cells[plane.Cell{}] != 18 || len(cells) != 3 {
			t.Errorf("%s builds %v", name, cells)
		}
	}
}

func TestTheAntTurnsRightOnBlankCells(t *testing.T) {
	cells := lifetest.States{{}: 2}.After(parseAny(t, "Langtons-Ant"), 0, 5)
	if len(cells) != 4 || cells[plane.Cell{X: -1}] != 5 || cells[plane.Cell{X: 1, Y: 1}] != 1 || cells[plane.Cell{}] != 0 {
		t.Errorf("after five steps there is %v", cells)
	}
}

func TestWolframRulesDrawDownward(t *testing.T) {
	r, rows := parseAny(t, "w030"), ""
	cells := lifetest.States{{}: 1}.After(r, 0, 2)
	for i := range int64(15) {
		rows += ".o"[cells[plane.Cell{X: i%5 - 2, Y: i / 5}]:][:1]
	}
	if rows != "..o.."+".ooo."+"oo..o" || r.String() != "W30" || !r.IsMap() {
		t.Errorf("%v draws %s", r, rows)
	}
}

func TestHexagonalLettersNameTheirArrangements(t *testing.T) {
	ring := []int{1, 5, 8, 7, 3, 0}
	for letter, example := range map[string]string{
		"2o": "110000", "2m": "101000", "2p": "100100", "3o": "111000", "3m": "110100", "3p": "101010", "4o": "001111", "4m": "010111", "4p": "011011",
	} {
		var want rule.Table
		for turn := range 12 {
			block := 0
			for i, cell := range example {
				block |= int(cell-'0') << ring[(turn+i*(1+turn/6*4))%6]
			}
			for _, ignored := range []int{0, 1 << 2, 1 << 6, 1<<2 | 1<<6} {
				want[block|ignored] = true
			}
		}
		if parseAny(t, "B"+letter+"/SH").Table(0) != want {
			t.Errorf("%s is not %s and its images", letter, example)
		}
	}
}

func TestSpellingsOfWolframAndHexagonalRules(t *testing.T) {
	for text, want := range map[string]string{
		"b2os2m34h": "B2o/S2m34H", "B2pmo/S3-pH": "B2/S3omH", "B2-mp/S2m34H:T9,8": "B2o/S2m34H:T9,8", "2m34/2o/4H": "2m34/2o/4H",
		"B2o/S2m34/C4H": "2m34/2o/4H", "g4b2os2m34h": "2m34/2o/4H", "B2o/S2m34HHistory": "B2o/S2m34HHistory", "W90:T15,0": "W90:T15,0", "W0": "W0",
	} {
		if r := parseAny(t, text); r.String() != want || parseAny(t, want) != r {
			t.Errorf("%s is spelt %v, want %s", text, r, want)
		}
	}
	for text, cause := range map[string]string{"W31": "must be even", "W256": "0 to 254", "W30History": "one-dimensional", "B1o/SH": "no letters"} {
		if _, err := rule.ParseAny(text); err == nil || errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want %q", text, err, cause)
		}
	}
}

func TestRulesOnlyOfLifeViewerAreRefusedByName(t *testing.T) {
	for family, spellings := range map[string]string{
		"triangular":  "B45/S34L B1/S12LE B2/S3LV B2x/S3yLI b2s3lo B2/S3LB B2/S3LR 34/45/4L g4b45s34l B45/S34L:T10,10",
		"tripod":      "B1/S12HT 12/1/3HT",
		"Margolus":    "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15 MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15",
		"PCA":         "2PCA4,0,2,4,3,8,10,6,7,1,9,5,11,12,13,14,15",
		"alternating": "B3/S23|B36/S23 23/3/4|23/36/4 R2,C2,S6-9,B7-8|R2,C2,S5-9,B7-8",
		"NF":          "R2,C2,S6-9,B7-8,NF",
	} {
		for text := range strings.FieldsSeq(spellings) {
			if _, err := rule.ParseAny(text); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), family) {
				t.Errorf("%s gives %v, want %s", text, err, family)
			}
		}
	}
}
