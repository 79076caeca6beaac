package stepper

import (
	"errors"
	"math"
	"testing"
	"time"

	"lifescope/life/internal/quad"
)

// race is a Chooser whose steppers only move a made-up clock.
type race struct {
	*Chooser
	now        time.Duration
	generation int64
}

// fake is a stepper that takes a set time for each generation.
type fake struct {
	race     *race
	fit      Fit
	pace     func(worked time.Duration) time.Duration // for a generation
	learning bool
	costs    Costs
	look     time.Duration
	fullFrom int64 // the generation at which it runs out of memory, unless 0

	tree   quad.Tree
	worked time.Duration
	bytes  int64
}

func steady(fit Fit, pace time.Duration) *fake {
	costs := Costs{Load: time.Microsecond, Worst: math.Inf(1)}
	return &fake{fit: fit, pace: func(time.Duration) time.Duration { return pace }, costs: costs}
}

func (f *fake) Suits(quad.Tree, int64) Fit { return f.fit }
func (f *fake) Costs(int64) Costs          { return f.costs }
func (f *fake) Leaves(int64) int64         { return f.tree.LeafCount() }
func (f *fake) Bytes() int64               { return f.bytes }
func (f *fake) Release()                   { f.bytes = 0 }

func (f *fake) spend(d time.Duration) {
	f.race.now += d
	f.worked += d
}

func (f *fake) Load(tree quad.Tree, _ Limits) error {
	f.tree, f.bytes = tree, 1
	f.spend(time.Duration(tree.LeafCount()) * f.costs.Load)
	return nil
}

func (f *fake) Tree(Limits) (quad.Tree, error) {
	f.spend(f.look)
	return f.tree, nil
}

func (f *fake) Step(generation, remaining int64, _ Limits) (Progress, error) {
	if f.fullFrom > 0 && generation >= f.fullFrom {
		return Progress{}, ErrFull
	}
	pace := f.pace(f.worked)
	done := min(max(int64(time.Millisecond/pace), 1), remaining)
	f.spend(time.Duration(done) * pace)
	return Progress{Done: done, Learning: f.learning}, nil
}

// runner is a fake, or a stepper made from one.
type runner interface {
	Stepper
	enter(*race)
}

func (f *fake) enter(r *race) { f.race = r }

func newRace(t *testing.T, leaves int64, fakes ...runner) *race {
	r := &race{}
	var steppers []Stepper
	for _, f := range fakes {
		f.enter(r)
		steppers = append(steppers, f)
	}
	r.Chooser = NewChooser(func() time.Duration { return r.now }, steppers...)
	var builder quad.Builder
	for i := range leaves {
		builder.Set(i*quad.LeafSide, 0)
	}
	tree, err := builder.Tree()
	if err != nil {
		t.Fatal(err)
	}
	r.Restore(tree, math.MaxInt64)
	return r
}

func (r *race) advance(generations int64) error {
	r.NoteRequest()
	for end := r.generation + generations; r.generation < end; {
		done, err := r.Step(r.generation, end-r.generation, Limits{})
		r.generation += done
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *race) repeat(t *testing.T, requests int, generations int64, look bool) {
	t.Helper()
	for range requests {
		if err := r.advance(generations); err != nil {
			t.Fatal(err)
		}
		if look {
			r.Look(true, func() { _, _ = r.Tree(Limits{}) })
		}
	}
}

func TestTheChoiceCostsLittleMoreThanTheQuickestStepper(t *testing.T) {
	const generations, best = 1_000_000, 10 * time.Microsecond
	for _, other := range []time.Duration{11 * time.Microsecond, 30 * time.Microsecond, time.Millisecond} {
		for _, fit := range []Fit{Poor, Good} {
			for _, requests := range []int{1, 1000} {
				r := newRace(t, 1000, steady(Fair, other), steady(fit, best), steady(Poor, 2*other))
				r.repeat(t, requests, int64(generations/requests), false)
				if ratio := float64(r.now) / float64(generations*best); ratio > 1.3 {
					t.Errorf("against %v, with fit %d, in %d requests: %.2f times the best", other, fit, requests, ratio)
				}
			}
		}
	}
}

func TestWhoGetsNoTurn(t *testing.T) {
	for name, c := range map[string]struct {
		generations int64
		change      func(lead, challenger *fake)
	}{
		"the work is over in a moment": {5000, func(_, _ *fake) {}},
		"the pattern does not suit it": {1e6, func(_, challenger *fake) { challenger.fit = Unfit }},
		"it would lose at its best":    {1e6, func(_, challenger *fake) { challenger.costs.Best = 10 }},
		"moving would take too long":   {1e5, func(_, challenger *fake) { challenger.costs.Load = time.Millisecond }},
		"the lead is still learning":   {1e6, func(lead, _ *fake) { lead.learning = true }},
	} {
		lead, challenger := steady(Fair, 10*time.Microsecond), steady(Poor, time.Microsecond)
		c.change(lead, challenger)
		newRace(t, 1000, lead, challenger).repeat(t, 1, c.generations, false)
		if challenger.worked > 0 {
			t.Errorf("%s, yet the challenger worked for %v", name, challenger.worked)
		}
	}
}

func TestASlowStarterGetsTheTimeThatItNeeds(t *testing.T) {
	const schooling = 300 * time.Millisecond
	for learning, most := range map[bool]time.Duration{true: 2 * schooling, false: 10 * schooling} {
		lead, challenger := steady(Fair, 10*time.Microsecond), steady(Poor, 0)
		challenger.learning = learning
		challenger.pace = func(worked time.Duration) time.Duration {
			if worked < schooling {
				return time.Millisecond
			}
			return time.Nanosecond
		}
		r := newRace(t, 1000, lead, challenger)
		r.repeat(t, 1, 1e7, false)
		if r.now > most {
			t.Errorf("learning %v: it took %v, want %v at most", learning, r.now, most)
		}
	}
}

func TestLooksCountAgainstTheStepperThatServesThem(t *testing.T) {
	for _, look := range []bool{false, true} {
		cheapLooks, quickSteps := steady(Fair, 100*time.Microsecond), steady(Poor, 10*time.Microsecond)
		quickSteps.look = time.Millisecond
		newRace(t, 1000, cheapLooks, quickSteps).repeat(t, 50_000, 1, look)
		if (cheapLooks.worked > 3*time.Second) != look {
			t.Errorf("looking %v: they worked for %v and %v", look, cheapLooks.worked, quickSteps.worked)
		}
	}
}

func TestACertainWinnerIsNotKeptWaitingByItsLoad(t *testing.T) {
	lead, challenger := steady(Fair, 100*time.Millisecond), steady(Poor, 10*time.Millisecond)
	challenger.costs = Costs{Load: 500 * time.Microsecond, Worst: 10_000}
	newRace(t, 1000, lead, challenger).repeat(t, 100, 1, false)
	if lead.worked > time.Second {
		t.Errorf("the lead worked for %v, though moving takes half a second", lead.worked)
	}
}

func TestAFullStepperGivesWayUntilAllAreFull(t *testing.T) {
	first, second, cramped := steady(Fair, time.Millisecond), steady(Poor, time.Millisecond), steady(Cramped, time.Millisecond)
	first.fullFrom, second.fullFrom = 3, 7
	r := newRace(t, 10, first, second, cramped)
	if err := r.advance(10); !errors.Is(err, ErrFull) || r.generation != 7 || cramped.worked > 0 {
		t.Errorf("got %v at generation %d, want ErrFull at 7 with no try of the cramped one", err, r.generation)
	}
	if first.bytes+second.bytes > 0 {
		t.Error("a full stepper has kept its memory")
	}
}

// leaper is a fake whose steps are all of one length.
type leaper struct {
	*fake
	loads, starts []int64
}

const leapLength = 4096

func (l *leaper) Leap(remaining int64, _ Limits) int64 { return min(remaining, leapLength) }

func (l *leaper) Load(tree quad.Tree, limits Limits) error {
	l.loads = append(l.loads, l.race.generation)
	return l.fake.Load(tree, limits)
}

func (l *leaper) Step(generation, remaining int64, limits Limits) (Progress, error) {
	l.starts = append(l.starts, generation)
	done := l.Leap(remaining, limits)
	l.spend(time.Duration(done) * l.pace(l.worked))
	return Progress{Done: done}, nil
}

func TestALostChallengeLeavesALeaperInStep(t *testing.T) {
	lead, slow := &leaper{fake: steady(Good, 10*time.Microsecond)}, steady(Fair, time.Millisecond)
	r := newRace(t, 1, lead, slow)
	const generations = 100 * leapLength
	if err := r.advance(generations); err != nil {
		t.Fatal(err)
	}
	if slow.worked == 0 || len(lead.loads) != 1 || r.generation != generations {
		t.Fatalf("the challenger worked for %v, the lead loaded at %v, and the run ended at %d", slow.worked, lead.loads, r.generation)
	}
	for i, start := range lead.starts {
		if start != int64(i)*leapLength {
			t.Fatalf("leap %d began at generation %d", i, start)
		}
	}
}
