package hashlife

import (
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
