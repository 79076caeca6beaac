package cli

import (
	"strings"
	"testing"
)

func TestRunWithStates(t *testing.T) {
	const (
		marked = "x = 3, y = 1, rule = LifeHistory\nACA!"
		walled = "x = 5, y = 3, rule = LifeHistory\n3.F$3AF$3.F!"
		brain  = "x = 2, y = 2, rule = /2/3\nBA$BA!"
	)
	for _, c := range []struct{ input, flags, want, says string }{
		{marked, "--gens 1 --json", `"population":3,"rule":"B3/S23","bounds":{"x":1,"y":-1,"width":1,"height":3}}`, "--marks keeps"},
		{marked, "--gens 1 --json --marks", `"population":5,"rule":"LifeHistory","bounds":{"x":0,"y":-1,"width":3,"height":3},"states":{"1":2,"2":2,"3":1}}`, ""},
		{marked, "--marks", "rule        LifeHistory\nbounds      3 x 1 at (0, 0)\nstate 1     2 (alive)\nstate 3     1 (marked alive)\n", ""},
		{marked, "--marks --rule 345/2/4 -o -", "rule = 345/2/4\n3A!\n", "marks and history are left out"},
		{marked, "--marks --format cells", "OOO\n", "cannot hold the rule LifeHistory or the states of cells"},
		{"3o!", "--marks --json", `"states":{"1":3}}`, ""},
		{"o!", "--marks --json --gens 1", `"bounds":null,"states":{}}`, ""},
		{"3o!", "--marks --rule LifeHistory --gens 1 -o -", ".A$BAB$.A!\n", ""},
		{walled, "--gens 2 --json", `"rule":"LifeHistory"`, ""},
		{brain, "--gens 10 --json", `"bounds":{"x":10,"y":0,"width":2,"height":2},"states":{"1":2,"2":2}}`, ""},
		{brain, "--rule Seeds -o -", "rule = B2/S\no$o!\n", "converted or left out"},
		{"x = 2, y = 1, rule = LifeInvestigator\nAF!", "--gens 1 -o -", "G!\n", ""},
		{"bo$2bo$3o!", "--rule Life:K8*,8 --gens 64 --json", `"population":5,"rule":"B3/S23:K8*,8"`, ""},
	} {
		r := lifescope(t, c.input, append([]string{"run", "-"}, strings.Fields(c.flags)...)...)
		if r.code != 0 || !strings.Contains(r.stdout, c.want) || !strings.Contains(r.stderr, c.says) || c.says == "" && r.stderr != "" {
			t.Errorf("%q with %s gives %+v, want %s", c.input, c.flags, r, c.want)
		}
	}
}
