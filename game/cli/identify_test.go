package cli

import (
	"strings"
	"testing"
)

func TestIdentifyAndCensusJSON(t *testing.T) {
	const laterPreBlock = "#CXRLE Gen=10\nx = 2, y = 2\n2o$o!"
	for command, want := range map[string]string{
		"identify glider":                  `{"kind":"spaceship","period":4,"dx":1,"dy":1,"apgcode":"xq4_153","name":"glider","speed":"c/4 diagonal","heat":4,"min_population":5,"max_population":5,"repeats_from":0}`,
		"identify -":                       `{"kind":"still life","period":1,"dx":0,"dy":0,"apgcode":"xs4_33","name":"block","min_population":4,"max_population":4,"repeats_from":11}`,
		"identify xs4_33 --rule B/S":       `{"kind":"dies","period":null,"dx":0,"dy":0,"apgcode":null,"name":null,"min_population":0,"max_population":4,"dies_at":1}`,
		"identify diehard --max-gens 1":    `{"kind":"unknown","period":null,"dx":0,"dy":0,"apgcode":null,"name":null,"min_population":7,"max_population":8,"searched":1}`,
		"census -":                         `{"settled_at":11,"population":4,"objects":[{"apgcode":"xs4_33","name":"block","count":1,"kind":"still life","period":1}]}`,
		"census diehard":                   `{"settled_at":130,"population":0,"objects":[]}`,
		"census gosper-gun --max-gens 3e3": `{"settled_at":null,"population":536,"objects":[],"searched":3000,"growth":{"cells":5,"period":30}}`,
	} {
		if r := lifescope(t, laterPreBlock, strings.Fields(command+" --json")...); r.code != 0 || !keeps(strings.TrimSpace(r.stdout), want) {
			t.Errorf("%s: got %+v, want %s", command, r, want)
		}
	}
}

func TestIdentifyGivesDetails(t *testing.T) {
	for file, want := range map[string]string{
		"blinker": `{"mod":1,"symmetry":"D4_+1","bounding_box":{"width":3,"height":3},"rotor":4,"stator":1,"volatility":0.8,"strict_volatility":0.8,` +
			`"cell_periods":[{"period":1,"cells":1},{"period":2,"cells":4}],"min_rule":"B3i/S2i","file":"blinker"}`,
		"gosper-gun":  `{"kind":"unknown","growth":{"cells":5,"period":30,"kind":"gun","full_period":30,"emits":[{"apgcode":"xq4_153","count":1}]}}`,
		"r-pentomino": `{"kind":"unknown","lifespan":1103,"final_population":116}`,
	} {
		if r := lifescope(t, "", "identify", file, "--json", "--max-gens", "1200"); !holds(decoded(r.stdout), decoded(want)) {
			t.Errorf("%s: got %+v, want %s", file, r, want)
		}
	}
}

func TestIdentifyAndCensusText(t *testing.T) {
	for command, want := range map[string][]string{
		"identify sir-robin":               {"Sir Robin\n(2,1)c/6 spaceship\n", "Period        6\n"},
		"identify diehard":                 {"Dies at generation 130\n"},
		"identify -":                       {"Block\nStill life. It becomes this at generation 1.\n"},
		"census r-pentomino":               {"Settles at generation 1,103\n116 cells in 25 objects\n  8  block ", "  6  glider   c/4 diagonal spaceship  xq4_153\n"},
		"census gosper-gun --max-gens 2e3": {"Does not settle within 2,000 generations\nIt gains 5 cells every 30 generations"},
	} {
		r := lifescope(t, "2o$o!", strings.Fields(command)...)
		for _, part := range want {
			if r.code != 0 || !strings.Contains(r.stdout, part) {
				t.Errorf("%s: got %+v, want %q in it", command, r, part)
			}
		}
	}
}

func TestIdentifyAndCensusRefusals(t *testing.T) {
	for command, want := range map[string]int{"identify": 2, "census glider --max-gens 0": 2, "census no-such-pattern": 1} {
		if r := lifescope(t, "", strings.Fields(command)...); r.code != want || r.stdout != "" || r.stderr == "" {
			t.Errorf("%s: got %+v, want exit code %d", command, r, want)
		}
	}
}
