package cli

import (
	"fmt"
	"strings"
	"testing"
)

// lattice is a macrocell of 4^(level-3) blocks.
func lattice(level int) string {
	text := "[M2]\n**$**$\n"
	for l := 4; l <= level; l++ {
		text += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", l, l-3)
	}
	return text
}

func TestFind(t *testing.T) {
	for _, c := range []struct{ stdin, args, want string }{
		{"", "xs4_33 gosper-glider-gun", "2 copies\n  2 x 2 at (34, 2), phase 0\n  2 x 2 at (0, 4), phase 0\n"},
		{"2bo$obo$b2o!", "glider - --json", `{"matches":[{"x":0,"y":0,"width":3,"height":3,"phase":2}],"count":1}` + "\n"},
		{"o$o$o!", "- glider --json", `{"matches":[],"count":0}` + "\n"},
		{"x = 3, y = 2, rule = LifeHistory\n2AB$ACB!", "block -", "1 copy\n  2 x 2 at (0, 0), phase 0\n"},
		{lattice(23), "block - --count", "1,099,511,627,776 copies\n"},
	} {
		if r := lifescope(t, c.stdin, strings.Fields("find "+c.args)...); r.code != 0 || r.stdout != c.want {
			t.Errorf("find %s: got %+v", c.args, r)
		}
	}
}

func TestFindSaysWhyItCannot(t *testing.T) {
	for _, c := range []struct {
		stdin, args, want string
		code              int
	}{
		{lattice(23), "block -", "1,099,511,627,776 copies are too many to list", 1},
		{"x = 0, y = 0\n!", "- glider", "no live cells", 1},
		{"", "nonesuch glider", "nonesuch", 1},
		{"", "- -", "only once", 2},
		{"", "glider", "OBJECT and FILE", 2},
	} {
		if r := lifescope(t, c.stdin, strings.Fields("find "+c.args)...); r.code != c.code || r.stdout != "" || !strings.Contains(r.stderr, c.want) {
			t.Errorf("find %s: got %+v", c.args, r)
		}
	}
}

func TestCensusNow(t *testing.T) {
	want := `{"settled_at":null,"generation":0,"population":36,"objects":[{"apgcode":"xs4_33","name":"block","count":2,"kind":"still life","period":1}],` +
		`"active":[{"x":10,"y":0,"width":15,"height":9,"population":28}],"max_period":256,"file":"gosper-glider-gun"}` + "\n"
	if r := lifescope(t, "", "census", "--now", "--json", "gosper-glider-gun"); r.stdout != want {
		t.Errorf("got %+v", r)
	}
	r := lifescope(t, "3o!", "census", "--now", "diehard", "nonesuch", "-")
	lines := strings.Split(r.stdout, "\n")
	if r.code != 1 || len(lines) != 4 || lines[0] != "diehard: At generation 0, 7 cells, still active" ||
		!strings.HasPrefix(lines[1], "nonesuch: error") || lines[2] != "-: At generation 0, 3 cells in 1 object: a blinker" {
		t.Errorf("got %+v", r)
	}
	if r := lifescope(t, "", "census", "--now", "--max-gens", "9", "block"); r.code != 2 {
		t.Errorf("--max-gens gives %+v", r)
	}
}
