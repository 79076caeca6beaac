package sim

import (
	"testing"

	"lifescope/game/internal/document/sim/simtest"
)

func TestThePopulationOfHistoryIsThatOfLife(t *testing.T) {
	plain := simtest.Pattern(simtest.RPentomino)
	seed := simtest.Pattern("23O O54 2O2")
	seed.Rule = simtest.Rule("LifeHistory")
	s := newRig(t, seed)
	check := func() {
		t.Helper()
		s.Until(tick, func() bool { return s.Motion() == Paused && !s.Surveying() })
		if got, want := s.Population(), simtest.Later(plain, s.Snapshot().Generation).Population(); got.Cmp(want) != 0 {
			t.Errorf("generation %d has %v live cells, want %v", s.Snapshot().Generation, got, want)
		}
		for _, sample := range s.Timeline().Samples {
			if want := simtest.Later(plain, sample.Generation).Count(); sample.Population != float64(want) {
				t.Errorf("the graph has %v at generation %d, want %d", sample.Population, sample.Generation, want)
			}
		}
	}
	check()
	for _, generation := range []int64{60, 20, 60} {
		s.GoTo(generation)
		check()
	}
	edited := s.Snapshot()
	edited.Shape = edited.Union(simtest.PatternAt("444", 500, 0).Shape)
	s.Edit("Draw", edited)
	s.GoTo(70)
	check()
	s.Resume(s.Record(), 0)
	check()
	if len(s.failures) > 0 {
		t.Error(s.failures)
	}
}
