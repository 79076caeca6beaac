package sim

import (
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/task"
)

func TestThePopulationOfHistoryIsThatOfLife(t *testing.T) {
	plain := simtest.Pattern(simtest.RPentomino)
	seed := simtest.Pattern("23O O54 2O2")
	seed.Rule = simtest.Rule("LifeHistory")
	s := New(seed, task.NewBudget(0))
	t.Cleanup(s.Close)
	loop := simtest.Loop{T: t, Update: func(now time.Time) {
		if err := s.Update(now); err != nil {
			t.Fatal(err)
		}
	}}
	check := func() {
		t.Helper()
		loop.Until(time.Second/60, func() bool { return s.Motion() == Paused && !s.Surveying() })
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
}
