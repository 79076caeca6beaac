package stepper_test

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/internal/stepper/hashlife"
	"lifescope/life/internal/stepper/specks"
	"lifescope/life/internal/stepper/tiles"
	"lifescope/life/rule"

	"pgregory.net/rapid"
)

// treeAfter advances on tiles alone, which other tests hold to the oracle.
func treeAfter(t *rapid.T, s *tiles.Stepper, tree quad.Tree, generations int64) quad.Tree {
	var relay stepper.Relay
	relay.SetTree(tree)
	for generations > 0 {
		progress, err := relay.Step(s, 0, generations, stepper.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		generations -= progress.Done
	}
	tree, err := relay.Tree(stepper.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestTurnsInAnyOrderChangeNoCell(t *testing.T) {
	life := kernel.Compile(rule.Rule{})
	compiled := func() *kernel.Rule { return life }
	lifetest.Check(t, func(t *rapid.T) {
		plain := tiles.NewStepper(rule.Rule{}, compiled, 1)
		steppers := []stepper.Stepper{
			tiles.NewStepper(rule.Rule{}, compiled, 1), specks.NewStepper(rule.Rule{}, compiled, 1),
			hashlife.NewStepper(compiled, 2), hashlife.NewStreamStepper(compiled, 2),
		}
		var relay stepper.Relay
		want := lifetest.DrawSoup(t, 40, 20).Tree(t)
		relay.SetTree(want)
		var generation int64
		var now atomic.Int64
		for range 16 {
			s := steppers[rapid.IntRange(0, len(steppers)-1).Draw(t, "stepper")]
			remaining := rapid.SampledFrom([]int64{1, 3, 40, 300}).Draw(t, "remaining")
			limits := stepper.Limits{Clock: func() time.Duration { return time.Duration(now.Add(1)) }}
			limits.Until = limits.Clock() + time.Duration(rapid.SampledFrom([]int{1000, 1}).Draw(t, "looks"))
			// The first call may only load.
			for range 2 {
				progress, err := relay.Step(s, generation, remaining, limits)
				if err != nil && !errors.Is(err, stepper.ErrHalted) || progress.Done < 0 || progress.Done > remaining {
					t.Fatalf("it did %d of %d generations: %v", progress.Done, remaining, err)
				}
				want = treeAfter(t, plain, want, progress.Done)
				generation += progress.Done
			}
		}
		if got, err := relay.Tree(stepper.Limits{}); err != nil || !got.Equal(want, nil) {
			t.Fatalf("generation %d has %d cells, want %d: %v", generation, got.Count(), want.Count(), err)
		}
	})
}
