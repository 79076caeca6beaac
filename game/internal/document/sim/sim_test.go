package sim

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
)

const tick = time.Second / 60

// rig is a Sim in a loop of its own.
type rig struct {
	*Sim
	simtest.Loop
	failures []error
}

func newRig(t interface {
	simtest.T
	Cleanup(func())
}, first life.Snapshot,
) *rig {
	r := &rig{Sim: New(first, task.NewBudget(0))}
	t.Cleanup(r.Close)
	r.Loop = simtest.Loop{T: t, Update: func(now time.Time) {
		if err := r.Sim.Update(now); err != nil {
			r.failures = append(r.failures, err)
		}
	}}
	return r
}

func (r *rig) generation() int64 { return r.Snapshot().Generation }

// catchUp waits, with the clock stopped, until all that was ordered is showing.
func (r *rig) catchUp() {
	r.Until(0, func() bool {
		return r.order == nil || r.Motion() == Forwards && r.order.target.Load() == r.generation()
	})
}

func (r *rig) goTo(generation int64) {
	r.GoTo(generation)
	r.catchUp()
}

// run lets time pass in frames, with an engine that always keeps up.
func (r *rig) run(length, frame time.Duration) {
	r.catchUp()
	for range length / frame {
		r.Frame(frame)
		r.catchUp()
	}
}

func (r *rig) add(picture string, x, y int64) life.Snapshot {
	edited := r.Snapshot()
	edited.Shape = edited.Union(simtest.PatternAt(picture, x, y).Shape)
	r.Edit("Draw", edited)
	return edited
}

func TestSpeedDoesNotDependOnTheFrameRate(t *testing.T) {
	for _, speed := range []Speed{0.5, 30, 1000, 1e6, 1e9} {
		for _, frame := range []time.Duration{5 * time.Millisecond, 100 * time.Millisecond} {
			r := newRig(t, simtest.Pattern(simtest.Blinker))
			r.SetSpeed(speed)
			r.Play()
			r.run(4*time.Second, frame)
			got, want := float64(r.generation()), 4*float64(speed)
			if math.Abs(got-want) > 1+want/100 {
				t.Errorf("4 s at %v in frames of %v made %v generations", speed, frame, got)
			}
			if _, lagging := r.Achieved(); lagging {
				t.Errorf("%v in frames of %v is said to lag", speed, frame)
			}
		}
	}
}

func TestStepSizeShowsOnlyEveryNthGeneration(t *testing.T) {
	r := newRig(t, simtest.Pattern(simtest.RPentomino))
	r.SetStepSize(7)
	r.SetSpeed(Max)
	r.Play()
	r.Until(tick, func() bool {
		if r.generation()%7 != 0 {
			t.Fatalf("generation %d was shown", r.generation())
		}
		return r.generation() > 5000
	})
}

func TestMaxAcceleratesWithoutRunningOutOfGenerations(t *testing.T) {
	r := newRig(t, simtest.Pattern(simtest.Glider))
	r.SetSpeed(Max)
	r.Play()
	r.run(time.Minute, 100*time.Millisecond)
	if speed, show := r.Achieved(); !show || speed < 1e12 || r.Motion() != Forwards {
		t.Errorf("after a minute: %v, shown %v, failures %v", speed, show, r.failures)
	}
	simtest.Want(t, r.Snapshot(), simtest.Later(simtest.Pattern(simtest.Glider), r.generation()))
}

func TestSlowEngineReportsItsRate(t *testing.T) {
	chaos := simtest.Soup(64, 1)
	chaos.Rule = simtest.Rule("B2/S:T200,200") // never settles, so no engine catches up
	r := newRig(t, chaos)
	r.SetSpeed(1e9)
	r.Play()
	r.Until(tick, func() bool { _, lagging := r.Achieved(); return lagging })
	if speed, _ := r.Achieved(); speed <= 0 || speed >= 1e9 {
		t.Errorf("achieved %v", speed)
	}
}

func TestPauseKeepsThePictureThatIsShowing(t *testing.T) {
	soup := simtest.Soup(128, 1)
	r := newRig(t, soup)
	r.GoTo(1 << 60)
	r.Until(tick, func() bool { return r.generation() > 0 })
	shown := r.Snapshot()
	r.Pause()
	r.run(time.Second, tick)
	simtest.Want(t, r.Snapshot(), shown)
	r.Step()
	r.Step()
	r.catchUp()
	simtest.Want(t, r.Snapshot(), simtest.Later(soup, shown.Generation+2))
}

func TestEditWhileRunningShowsAtOnceAndIsKept(t *testing.T) {
	r := newRig(t, simtest.Pattern(simtest.RPentomino))
	r.SetSpeed(1000)
	r.Play()
	r.Until(tick, func() bool { return r.generation() > 20 })
	edited := r.add(simtest.Glider, 500, 500)
	simtest.Want(t, r.Snapshot(), edited)

	r.Hold(true)
	r.run(time.Second, tick)
	simtest.Want(t, r.Snapshot(), edited)

	r.Hold(false)
	r.Until(tick, func() bool { return r.generation() > edited.Generation+20 })
	simtest.Want(t, r.Snapshot(), simtest.Later(edited, r.generation()-edited.Generation))
}

func TestRunningThroughHistoryRepeatsItsEdits(t *testing.T) {
	r := newRig(t, simtest.Pattern(simtest.Blinker))
	r.goTo(11)
	r.add(simtest.Glider, 10, 10)
	r.goTo(20)
	highLife := r.Snapshot()
	highLife.Rule = simtest.Rule("B36/S23")
	r.Edit("Change rule", highLife)

	r.Rewind()
	simtest.Want(t, r.Snapshot(), simtest.Pattern(simtest.Blinker))
	if got, want := r.Timeline().Marks, []Mark{{11, "Draw"}, {20, "Change rule"}}; !slices.Equal(got, want) {
		t.Errorf("marks %v, want %v", got, want)
	}
	r.SetSpeed(1e6)
	r.Play()
	r.Until(tick, func() bool { return r.generation() > 20 })
	simtest.Want(t, r.Snapshot(), simtest.Later(highLife, r.generation()-20))
}

func TestPlayingBackwardsShowsEachGenerationAndStopsAtTheStart(t *testing.T) {
	first := simtest.Pattern(simtest.RPentomino)
	first.Generation = 100
	r := newRig(t, first)
	r.goTo(130)
	r.PlayBackwards()
	var shown []int64
	for r.Motion() == Backwards {
		r.run(tick, tick)
		simtest.Want(t, r.Snapshot(), simtest.Later(first, r.generation()-100))
		shown = append(shown, r.generation())
	}
	shown = slices.Compact(shown)
	if len(shown) != 30 || shown[29] != 100 {
		t.Errorf("showed %v", shown)
	}
}

func TestStepBackFromFarAway(t *testing.T) {
	glider := simtest.Pattern(simtest.Glider)
	r := newRig(t, glider)
	r.goTo(1e18)
	r.StepBack()
	r.Until(0, func() bool { return r.generation() != 1e18 })
	simtest.Want(t, r.Snapshot(), simtest.Later(glider, 1e18-1))
}

func TestLimitsStopThePatternWithAReason(t *testing.T) {
	t.Run("generation", func(t *testing.T) {
		last := simtest.Pattern(simtest.Blinker)
		last.Generation = math.MaxInt64 - 3
		r := newRig(t, last)
		r.Play()
		r.Until(tick, func() bool { return r.Motion() == Paused })
		r.wantFailure(t, life.ErrGenerationLimit)
		simtest.Want(t, r.Snapshot(), simtest.Later(last, 3))
	})
	t.Run("coordinates", func(t *testing.T) {
		edge := simtest.PatternAt(simtest.Glider, plane.Limit-1000, 0)
		r := newRig(t, edge)
		r.goTo(1e6)
		r.wantFailure(t, life.ErrOutOfRange)
		simtest.Want(t, r.Snapshot(), edge)
	})
	t.Run("memory", func(t *testing.T) {
		seeds := simtest.Soup(16, 1)
		seeds.Rule = simtest.Rule("B2/S")
		r := newRig(t, seeds)
		r.Budget().SetLimit(1 << 20)
		r.goTo(1e9)
		r.wantFailure(t, life.ErrMemoryLimit)
		simtest.Want(t, r.Snapshot(), simtest.Later(seeds, r.generation()))
	})
}

func (r *rig) wantFailure(t *testing.T, want error) {
	t.Helper()
	if len(r.failures) != 1 || !errors.Is(r.failures[0], want) || r.Motion() != Paused {
		t.Fatalf("failures %v, want only %v", r.failures, want)
	}
}

func TestARunThatIsBehindShowsWholeGenerationsAndPausesOnOne(t *testing.T) {
	first := simtest.Soup(400, 1)
	first.Rule = simtest.Rule("LifeHistory:T900,900")
	r := newRig(t, first)
	r.SetSpeed(Max)
	r.Play()
	before := first
	for range 3 {
		r.Until(tick, func() bool { return r.generation() > before.Generation })
		want := simtest.Later(before, r.generation()-before.Generation)
		simtest.Want(t, r.Snapshot(), want)
		live, err := life.Conversion(want.Rule, want.Rule.Base()).Apply(t.Context(), want.Shape, 0)
		if err != nil || r.Population().Cmp(live.Population()) != 0 {
			t.Fatalf("the population is %v, want %v: %v", r.Population(), live.Population(), err)
		}
		before = want
	}
	r.Pause()
	r.Step()
	r.catchUp()
	simtest.Want(t, r.Snapshot(), simtest.Later(before, 1))
}

// An edit abandons the order, and with it a snapshot that the reporter may have half made.
func TestARunThatIsBehindCanBeEditedOnEveryStepper(t *testing.T) {
	chaos := func(spelling string) life.Snapshot {
		soup := simtest.Soup(100, 1)
		soup.Rule = simtest.Rule(spelling)
		return soup
	}
	scattered := chaos("B3/S23")
	for i := range int64(600) {
		scattered.Shape = scattered.Union(simtest.PatternAt(simtest.Blinker, 1e6+i*i*1009, i*7919).Shape)
	}
	for _, before := range []life.Snapshot{chaos("B2/S:T256,256"), chaos("/2/3:K256*,256"), chaos("R3,C3,S5-20,B6-12:T256,256"), scattered} {
		r := newRig(t, before)
		r.SetSpeed(1e6)
		r.Play()
		for i := range int64(4) {
			r.Until(tick, func() bool { return r.generation() > before.Generation })
			shown := r.Snapshot()
			edited := r.add(simtest.RPentomino, 10*i, 0)
			simtest.Want(t, shown, simtest.Later(before, shown.Generation-before.Generation))
			before = edited
		}
		r.Close()
	}
}
