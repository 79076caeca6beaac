package store

import (
	"math/rand/v2"
	"os"
	"testing"

	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

func TestScatteredCellsMakeASmallAutosave(t *testing.T) {
	const count = 3000
	random := rand.New(rand.NewPCG(1, 1))
	cells := []life.Cell{{X: -plane.Limit, Y: -plane.Limit}, {X: plane.Limit, Y: plane.Limit}}
	for len(cells) < count {
		cells = append(cells, life.Cell{X: int64(int32(random.Uint32())), Y: int64(int32(random.Uint32()))})
	}
	seed := read(t, "#CXRLE Gen=7\nx = 1, y = 1, rule = B36/S23\no!")
	present := seed
	present.Generation = 9
	var err error
	seed.Shape, err = life.ShapeOf(cells...)
	expect.OK(t, err)

	dir := t.TempDir()
	a := window(t, dir)
	id := a.NewID()
	// The cells are packed as the seed, and then copied to be the present.
	for _, s := range []life.Snapshot{present, seed} {
		a.Put(id, Work{Snapshot: s, Lines: []Line{lineOf(seed)}, Unsaved: true})
		expect.OK(t, a.Flush())
	}
	expect.OK(t, a.Close())
	file, err := os.Stat(a.path(id))
	expect.OK(t, err)
	if file.Size() > 16*count {
		t.Errorf("the autosave takes %d bytes a cell", file.Size()/count)
	}
	_, got, err := window(t, dir).Take(t.Context(), id)
	expect.OK(t, err)
	if s := got.Snapshot; !s.Equal(seed.Shape) || s.Rule != seed.Rule || s.Generation != seed.Generation {
		t.Errorf("%d cells came back, in %v at generation %d", s.Count(), s.Rule, s.Generation)
	}
}

func TestAScatteredPatternThatRepeatsStaysATree(t *testing.T) {
	s := read(t, "o!")
	for level := 20; level < 36; level++ {
		moved, err := s.Translate(life.Cell{X: 1 << level, Y: 1 << level})
		expect.OK(t, err)
		s.Shape = s.Union(moved)
	}
	if got := formatFor(s); got != pattern.Macrocell {
		t.Errorf("it is stored as %v", got)
	}
}
