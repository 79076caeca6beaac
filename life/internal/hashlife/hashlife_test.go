package hashlife

import (
	"maps"
	"sync/atomic"
	"testing"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func TestCollectionsKeepThePatternAndTheMemoryLevel(t *testing.T) {
	world := lifetest.Soup(plane.Rect{Max: plane.Cell{X: 60, Y: 60}}, 1)
	u, never := New(kernel.Compile(rule.Rule{}), 2), Deadline{Halt: new(atomic.Bool)}
	u.MaxBytes = 2 << 20
	if err := u.Load(world.Tree(t), never); err != nil {
		t.Fatal(err)
	}
	for generations := range int64(30) {
		if err := u.Step(generations+1, never); err != nil {
			t.Fatal(err)
		}
		if err := u.collect(never.Halt); err != nil {
			t.Fatal(err)
		}
		tree, err := u.Tree()
		if err != nil {
			t.Fatal(err)
		}
		world = world.After(rule.Rule{}, 0, generations+1)
		world.Expect(t, tree.Cells())
	}
	if u.Bytes() > u.MaxBytes {
		t.Errorf("it holds %d bytes, over its limit of %d", u.Bytes(), u.MaxBytes)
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
	u := New(kernel.Compile(rule.Rule{}), 1)
	u.MaxBytes = 8 << 20
	overdue := Deadline{Halt: new(atomic.Bool), Time: time.Now().Add(-time.Second)}
	for tries := 0; u.Load(tree, overdue) != nil; tries++ {
		if tries == 1000 {
			t.Fatal("the load starts again for ever")
		}
	}
	if loaded, err := u.Tree(); err != nil || !loaded.Equal(tree) {
		t.Errorf("other cells were loaded, error %v", err)
	}
}

func TestRestlessLeavesAreKnownAfterTwoShortSteps(t *testing.T) {
	// A block, a blinker and a glider, each well inside a leaf of its own.
	world := lifetest.World{}
	for i, picture := range []string{"OO OO", "OOO", ".O. ..O OOO"} {
		maps.Copy(world, lifetest.Picture(picture).Moved(plane.Cell{X: 64*int64(i) + 10, Y: 10}))
	}
	u, never := New(kernel.Compile(rule.Rule{}), 1), Deadline{Halt: new(atomic.Bool)}
	u.MaxBytes = 8 << 20
	if err := u.Load(world.Tree(t), never); err != nil {
		t.Fatal(err)
	}
	const unknown = 100
	for i, step := range []struct{ generations, restless int64 }{{1, unknown}, {1, 1}, {1, 1}, {12, unknown}, {1, unknown}, {1, 1}} {
		if err := u.Step(step.generations, never); err != nil {
			t.Fatal(err)
		}
		if restless, all := u.RestlessLeaves(unknown), u.LeafCount(unknown); restless != step.restless || all != 3 {
			t.Errorf("step %d: %d of %d leaves are restless, want %d of 3", i, restless, all, step.restless)
		}
	}
}
