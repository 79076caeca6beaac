package viewport

import (
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func TestFollowsAShipAndNotItsTrail(t *testing.T) {
	plain := simtest.Pattern(simtest.Glider)
	marked := plain
	var err error
	marked.Rule, err = plain.Rule.WithFamily(rule.History)
	expect.OK(t, err)
	marked = simtest.Later(marked, 400)
	later, want := simtest.Later(marked, 20_000), simtest.Later(plain, 20_400).Bounds()
	if got := liveBounds(later); got != want {
		t.Errorf("the live cells are in %v, want %v", got, want)
	}
	for _, selection := range []plane.Rect{{}, marked.Bounds()} {
		v := follow(t, marked, selection, !selection.Empty())
		v.frame(later)
		if seen := v.target.Visible(); v.Travelling() == selection.Empty() || !want.In(seen) || seen.Contains(plane.Cell{}) {
			t.Errorf("with %v selected, it looks at %v", selection, seen)
		}
	}
}
