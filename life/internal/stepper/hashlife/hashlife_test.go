package hashlife

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func TestCollectionsKeepThePatternAndTheMemoryLevel(t *testing.T) {
	world := lifetest.Soup(plane.Rect{Max: plane.Cell{X: 60, Y: 60}}, 1)
	u, limits := New(kernel.Compile(rule.Rule{}), 1, 2), stepper.Limits{Bytes: 2 << 20}
	if err := u.Load(world.Tree(t), limits); err != nil {
		t.Fatal(err)
	}
	for generations := range int64(30) {
		if err := u.Step(generations+1, limits); err != nil {
			t.Fatal(err)
		}
		if err := u.collect(generations%2 == 0, limits); err != nil {
			t.Fatal(err)
		}
		tree, err := u.Tree(limits)
		if err != nil {
			t.Fatal(err)
		}
		world = world.After(rule.Rule{}, 0, generations+1)
		world.Expect(t, tree.Cells())
	}
	if u.Bytes() > limits.Bytes {
		t.Errorf("it holds %d bytes, over its limit of %d", u.Bytes(), limits.Bytes)
	}
}

func TestALoadThatIsAlwaysInterruptedStillEnds(t *testing.T) {
	var builder quad.Builder
	for i := range int64(20_000) {
		builder.Set(64*i, 0)
	}
	tree, err := builder.Tree()
	if err != nil {
		t.Fatal(err)
	}
	u := New(kernel.Compile(rule.Rule{}), 1, 1)
	overdue := stepper.Limits{Bytes: 8 << 20, Clock: func() time.Duration { return time.Second }}
	for tries := 0; u.Load(tree, overdue) != nil; tries++ {
		if tries == 1000 {
			t.Fatal("the load starts again for ever")
		}
	}
	if loaded, err := u.Tree(overdue); err != nil || !loaded.Equal(tree, nil) {
		t.Errorf("other cells were loaded, error %v", err)
	}
}

// dueAfter returns limits whose time is up once it has been asked for so many times.
func dueAfter(looks, bytes int64) stepper.Limits {
	var now atomic.Int64
	return stepper.Limits{Bytes: bytes, Clock: func() time.Duration { return time.Duration(now.Add(1)) }, Until: time.Duration(looks)}
}

func TestAnAbandonedLongStepDoesNotCountAgainstAShortOne(t *testing.T) {
	const long, bytes = 4096, 2 << 20
	r, world := lifetest.Rule(t, "B34/S34"), lifetest.Soup(plane.Rect{}.Grow(60), 1)
	loaded := func() *Universe {
		u := New(kernel.Compile(r), 1, 1)
		if err := u.Load(world.Tree(t), stepper.Limits{Bytes: bytes}); err != nil {
			t.Fatal(err)
		}
		return u
	}
	// The long step is abandoned just before it would be found not to fit.
	tries := 0
	for u := loaded(); errors.Is(u.Step(long, dueAfter(20, bytes)), stepper.ErrHalted); {
		tries++
	}
	u := loaded()
	for range tries {
		if err := u.Step(long, dueAfter(20, bytes)); !errors.Is(err, stepper.ErrHalted) {
			t.Fatalf("the long step gives %v", err)
		}
	}
	world.After(r, 0, 1).Expect(t, treeAfter(t, u, 1, stepper.Limits{Bytes: bytes}).Cells())
}

func TestHaltedCollectionsDoNotCountAgainstAStep(t *testing.T) {
	world := lifetest.Soup(plane.Rect{}.Grow(100), 1)
	u := universeOf(t, rule.Rule{}, world.Tree(t), false, stepper.Limits{})
	start := lifetest.Collect(treeAfter(t, u, 1000, stepper.Limits{}).Cells())
	tight := stepper.Limits{Bytes: 1 << 20, Halt: new(atomic.Bool)}
	tight.Halt.Store(true)
	for range 20 {
		if err := u.Step(1, tight); !errors.Is(err, stepper.ErrHalted) {
			t.Fatalf("a halted step gives %v", err)
		}
	}
	tight.Halt.Store(false)
	start.Next().Expect(t, treeAfter(t, u, 1, tight).Cells())
}

func TestTheMostWorkersAgreeWithOneThroughHaltsAndCollections(t *testing.T) {
	for _, c := range []struct {
		rule   string
		paired bool
	}{{"Life", false}, {"Life", true}, {"345/2/21", false}} {
		r := lifetest.Rule(t, c.rule)
		start := lifetest.Soup(plane.Rect{}.Grow(130), 1).Tree(t)
		var ends []quad.Tree
		for _, threads := range []int{1, maxWorkers} {
			const bytes = 8 << 20
			u := New(kernel.Compile(r), kernel.Reachable(r, 1), threads)
			u.paired, u.sorted = c.paired, kernel.Backward
			err := u.Load(start, stepper.Limits{Bytes: bytes})
			for steps := 0; steps < 3 && err == nil; steps++ {
				err = stepper.ErrHalted
				for errors.Is(err, stepper.ErrHalted) {
					err = u.Step(128, dueAfter(20, bytes))
				}
			}
			if err != nil {
				t.Fatalf("%v on %d threads: %v", c, threads, err)
			}
			ends = append(ends, treeAfter(t, u, 1, stepper.Limits{Bytes: bytes}))
		}
		if !ends[0].Equal(ends[1], nil) {
			t.Errorf("%v: one worker gives %d cells, and many %d", c, ends[0].Count(), ends[1].Count())
		}
	}
}
