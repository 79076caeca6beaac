package analysis

import (
	"fmt"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
)

func TestEveryNamedObjectHasItsCodeAndPeriod(t *testing.T) {
	seen := map[string]bool{}
	for line := range strings.Lines(names) {
		code, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		name, _, _ := strings.Cut(rest, "\t")
		if code == "#" {
			continue
		}
		if seen[strings.ToLower(name)] {
			t.Errorf("two objects are called %s", name)
		}
		seen[strings.ToLower(name)] = true
		s := life.Snapshot{Shape: must(pattern.ParseApgcode(code)), Rule: lookUpName(code).home}
		o := newTracer(worldOf(s), budgetOf(0)).trace(t.Context(), worldOf(s), cellsOf(t.Context(), s.Shape), 0, 1000)
		if o == nil {
			t.Errorf("%s (%s) does not repeat", code, name)
			continue
		}
		id := must(o.identify(t.Context(), worldOf(s), worldOf(s).symmetries(), budgetOf(0)))
		statesPeriod := id.Kind == StillLife || strings.HasPrefix(code[2:], fmt.Sprint(id.Period, "_"))
		if id.Apgcode != code || id.Name != name || !statesPeriod {
			t.Errorf("%s (%s) is identified as %s (%s)", code, name, id.Apgcode, id.Name)
		}
	}
	if len(seen) < 500 {
		t.Errorf("only %d objects have names", len(seen))
	}
}

func TestANameHoldsOnlyWhereTheObjectBehavesTheSame(t *testing.T) {
	for _, test := range []struct{ rule, code, want string }{
		{"B36/S23", "xq4_153", "glider"},
		{"B3/S23:T20,20", "xp2_7", "blinker"},
		{"B2/S", "xq1_69", "moon"},
		{"B2/S34H", "xs4_33", ""},
		{"B3/S234c", "xp2_7", "blinker"},
		{"B2c3/S2", "xp2_7", "blinker"},
		{"B2c3/S12", "xp2_7", ""},
	} {
		id := must(Identify(t.Context(), inRule(test.rule, must(pattern.ParseApgcode(test.code))), Options{MaxGenerations: 50}))
		if id.Name != test.want {
			t.Errorf("%s in %s is %s, called %q", test.code, test.rule, id.Apgcode, id.Name)
		}
	}
}
