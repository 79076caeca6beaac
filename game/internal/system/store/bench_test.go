package store

import (
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
)

// An edit to a 4096×4096 soup is about the most that must be on disk within five seconds.
func BenchmarkAutosaveAfterEditingALargeSoup(b *testing.B) {
	soup, err := life.RandomShape(b.Context(), plane.Rect{Max: plane.Cell{X: 4096, Y: 4096}}, 0.5, 1)
	if err != nil {
		b.Fatal(err)
	}
	a := OpenAutosaves(b.TempDir())
	defer a.Close()
	id, s := a.NewID(), life.Snapshot{Shape: soup}
	for b.Loop() {
		s.Generation++
		a.Put(id, Work{Snapshot: s, Lines: []Line{lineOf(s)}})
		if err := a.Flush(); err != nil {
			b.Fatal(err)
		}
	}
}
