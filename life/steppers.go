package life

import (
	"runtime"
	"sync"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/stepper"
	"lifescope/life/internal/stepper/hashlife"
	"lifescope/life/internal/stepper/ranged"
	"lifescope/life/internal/stepper/specks"
	"lifescope/life/internal/stepper/tiles"
	"lifescope/life/rule"
)

// steppers are those that can run a rule and that the caller allows.
type steppers struct {
	chooser    *stepper.Chooser
	specks     *specks.Stepper         // or nil
	hashLife   *hashlife.Stepper       // or nil
	streamLife *hashlife.StreamStepper // or nil
}

func newSteppers(r rule.Rule, engine Engine, threads int) *steppers {
	if cores := runtime.GOMAXPROCS(0); threads < 1 || threads > cores {
		threads = cores
	}
	if r.Family() == rule.Ranged {
		return &steppers{chooser: newChooser(ranged.NewStepper(r, threads))}
	}
	if r.Bounded() || r.Alternates() {
		engine = Tiles
	}
	compiled := sync.OnceValue(func() *kernel.Rule { return kernel.Compile(r) })
	s := &steppers{}
	var all []stepper.Stepper
	if engine != HashLife {
		all = append(all, tiles.NewStepper(r, compiled, threads))
	}
	if engine != HashLife && !r.Bounded() && r.States() == 2 {
		s.specks = specks.NewStepper(r, compiled, threads)
		all = append(all, s.specks)
	}
	if engine != Tiles {
		s.hashLife = hashlife.NewStepper(compiled, threads)
		all = append(all, s.hashLife)
	}
	if engine == Auto && r.States() == 2 {
		s.streamLife = hashlife.NewStreamStepper(compiled, threads)
		all = append(all, s.streamLife)
	}
	s.chooser = newChooser(all...)
	return s
}

func newChooser(all ...stepper.Stepper) *stepper.Chooser {
	began := time.Now()
	return stepper.NewChooser(func() time.Duration { return time.Since(began) }, all...)
}

func (o *Organism) chooser() *stepper.Chooser {
	if o.steppers == nil {
		o.steppers = newSteppers(o.rule, o.engine, o.threads)
	}
	return o.steppers.chooser
}
