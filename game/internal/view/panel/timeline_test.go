package panel

import (
	"testing"

	"lifescope/game/internal/document/sim"
)

func TestThePopulationUnderThePointer(t *testing.T) {
	timeline := sim.Timeline{End: 2000, Samples: []sim.Sample{
		{Generation: 0, Population: 1}, {Generation: 1000, Population: 1234}, {Generation: 2000, Population: 1e20},
	}}
	for generation, want := range map[int64]string{0: "1 cell", 999: "1,234 cells at 1,000", 2000: "1e+20 cells"} {
		if got := populationNear(timeline, generation); got != want {
			t.Errorf("generation %d reads %q, want %q", generation, got, want)
		}
	}
}
