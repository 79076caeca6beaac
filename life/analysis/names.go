package analysis

import (
	"context"
	_ "embed"
	"slices"
	"strings"

	"lifescope/life"
	"lifescope/life/rule"
)

// names has a line for each object: its apgcode, a blank and its name. A tab and a rule follow if it is
// not an object of Life. The text is searched as it stands, so that nothing is built when the program starts.
//
//go:embed names.txt
var names string

// namedObject is a line of names.
type namedObject struct {
	name string
	home rule.Rule
}

func lookUpName(apgcode string) namedObject {
	_, rest, _ := strings.Cut(names, "\n"+apgcode+" ")
	line, _, _ := strings.Cut(rest, "\n")
	name, spelling, foreign := strings.Cut(strings.TrimSpace(line), "\t")
	named := namedObject{name: name}
	if foreign {
		named.home, _ = rule.Parse(spelling) // A test reads every line.
	}
	return named
}

// holdsFor reports whether a phase, which shows at time t, goes through its period as it does in the rule where it got its name.
func (n namedObject) holdsFor(ctx context.Context, w world, phase cells, t, period int64) bool {
	if n.name == "" || w.rule == n.home {
		return n.name != ""
	}
	here, home := w.unbounded(), worldOf(life.Snapshot{Rule: n.home})
	here.transition = nil // What has an apgcode does the same without states.
	for end := t + period; t < end; t++ {
		next := here.step(ctx, phase, t)
		if !slices.Equal(next, home.step(ctx, phase, t)) {
			return false
		}
		phase = next
	}
	return true
}
