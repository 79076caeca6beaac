package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestStudiesKnowStates(t *testing.T) {
	const walled = "x = 5, y = 2, rule = LifeHistory\n2A2.F$AC!"
	ant := lifescope(t, "x = 1, y = 1, rule = Langtons-Ant\nB!", "run", "-", "--gens", "11000", "-o", "-").stdout // on its highway
	for _, c := range []struct{ input, command, want string }{
		{walled, "identify", "Block\nStill life\n  Population    4 cells"},
		{walled, "census", "4 cells in 1 object"},
		{"x = 3, y = 2, rule = LifeHistory\n3A$.F!", "census", "Dies at generation 2"},
		{"x = 2, y = 2, rule = /2/3\nBA$BA!", "identify", "orthogonal spaceship"},
		{"x = 2, y = 2, rule = /2/3\nBA$BA!", "census", "4 cells in 1 object"},
		{ant, "identify --max-gens 1000", "It gains 12 cells every 104 generations.\n"},
		{ant, "identify --max-gens 1000 block", "\n-: No period within 1,000 generations. It gains 12 cells every 104 generations.\n"},
		{"x = 1, y = 1, rule = W2\no!", "census --max-gens 500", "It gains 1 cell every generation.\n"},
		{"x = 3, y = 3, rule = B3/S23:K900*,701\nbo$2bo$3o!", "census --max-gens 500 --json", `"adrift":true`},
	} {
		if r := lifescope(t, c.input, append(strings.Fields(c.command), "-")...); r.code != 0 || !strings.Contains(r.stdout, c.want) {
			t.Errorf("%s of %q gives %+v, want %q", c.command, c.input, r, c.want)
		}
	}
}

func TestRenderDrawsMarksWhenAsked(t *testing.T) {
	out := filepath.Join(t.TempDir(), "marks.svg")
	for flag, want := range map[string]bool{"--marks": true, "--marks=false": false} {
		r := lifescope(t, "x = 2, y = 1, rule = LifeHistory\nAD!", "render", "-", flag, "-o", out)
		svg, _ := os.ReadFile(out)
		if r.code != 0 || strings.Contains(string(svg), `id="state-4"`) != want {
			t.Errorf("%s gives %+v and %s", flag, r, svg)
		}
	}
}
