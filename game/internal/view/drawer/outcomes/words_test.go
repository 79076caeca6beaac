package outcomes

import (
	"testing"

	"lifescope/game/internal/collision"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

func TestOutcomesAreFoundByWhatBuildersType(t *testing.T) {
	ship := func(name string, survives bool) collision.Outcome {
		one := analysis.Tally{Identity: analysis.Identity{Name: name, Kind: analysis.Spaceship}, Places: make([]plane.Rect, 1)}
		return collision.Outcome{Settled: true, PasteSurvives: survives, Objects: []analysis.Tally{one}, Headings: []plane.Cell{{X: -1, Y: 1}}}
	}
	outcomes := map[string]collision.Outcome{
		"LWSS":            ship("lightweight spaceship", false),
		"glider survives": ship("glider", true),
		"loop":            {Settled: true, PasteSurvives: true, Period: 440},
		"nothing":         {Settled: true},
	}
	for filter := range outcomes {
		for name, o := range outcomes {
			if got := matches(o, filter); got != (name == filter) {
				t.Errorf("%q finds %q: %v", filter, titleOf(o, 1), got)
			}
		}
	}
	if title := titleOf(outcomes["glider survives"], 1); title != "Glider, south-west" {
		t.Errorf("a reflection is called %q", title)
	}
}
