package tiles

import (
	"errors"
	"sync/atomic"
	"testing"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func TestTilesSleepAndAreFreed(t *testing.T) {
	for _, c := range []struct {
		name, picture      string
		minTiles, maxTiles int
		awake              bool
	}{
		{"a block sleeps", "OO OO", 1, 1, false},
		{"a blinker sleeps", "OOO", 1, 1, false},
		{"what dies leaves nothing", "OO", 0, 0, false},
		{"a glider leaves no trail", ".O. ..O OOO", 1, 4, true},
	} {
		for _, stride := range []int64{1, MaxStride} {
			m, limits := New(kernel.Compile(rule.Rule{}), 1, 1), stepper.Limits{}
			m.MaxTiles = 100
			err := m.Load(lifetest.Picture(c.picture).Moved(plane.Cell{X: 1, Y: 1}).Tree(t), limits)
			for i := 0; i < 2000 && err == nil; i++ {
				_, err = m.Step(stride, limits)
			}
			if err != nil || m.Len() < c.minTiles || m.Len() > c.maxTiles || (m.Active() > 0) != c.awake {
				t.Errorf("%s, by %d: %d tiles, %d awake, error %v", c.name, stride, m.Len(), m.Active(), err)
			}
		}
	}
}

func TestALoadThatIsAlwaysHaltedStillFinishes(t *testing.T) {
	m, limits := New(kernel.Compile(rule.Rule{}), 1, 1), stepper.Limits{Halt: new(atomic.Bool)}
	m.MaxTiles = 100
	limits.Halt.Store(true)
	area := plane.Rect{Max: plane.Cell{X: 96, Y: 96}}
	world := lifetest.Soup(area, 2)
	tree := world.Tree(t)
	for tries := 0; m.Load(tree, limits) != nil; tries++ {
		if tries > 20 {
			t.Fatal("it makes no progress")
		}
	}
	// What a halted load of other cells has written must not stay.
	if err := m.Load(lifetest.Soup(area.Grow(10), 1).Tree(t), limits); !errors.Is(err, stepper.ErrHalted) {
		t.Fatalf("got %v, want ErrHalted", err)
	}
	limits.Halt.Store(false)
	if err := m.Load(tree, limits); err != nil {
		t.Fatal(err)
	}
	_, stepErr := m.Step(1, limits)
	next, err := m.Tree(limits)
	if err = errors.Join(stepErr, err); err != nil {
		t.Fatal(err)
	}
	world.Next().Expect(t, next.Cells())
}
