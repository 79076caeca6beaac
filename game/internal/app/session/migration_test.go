package session

import (
	"os"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
)

// released returns a copy of a configuration folder as the release 5a9035f left it.
func released(t *testing.T, name string) string {
	dir := t.TempDir()
	expect.OK(t, os.CopyFS(dir, os.DirFS("testdata/"+name)))
	return dir
}

// That window opened a glider's file, stepped four times and quit.
func TestASavedPatternOfVersion1ComesBackSaved(t *testing.T) {
	dir := released(t, "v1-saved")
	w := start(t, dir)
	for range 2 { // the second time from version 2
		w.wantTabs("[glider.rle]")
		seed := simtest.Pattern(simtest.Glider)
		seed.Rule = simtest.Rule("HighLife")
		simtest.Want(t, w.sim().Seed(), seed)
		simtest.Want(t, w.sim().Snapshot(), simtest.Later(seed, 4))
		if notes, zoom := w.editor().Notes(), w.Current().View.Camera().Zoom; notes.Author != "A. N. Author" || zoom != 24 || len(w.said) > 0 {
			t.Errorf("notes %+v at zoom %v; it said %q", notes, zoom, w.heard())
		}
		w = w.restart(dir)
	}
}

// That window edited an acorn and then an empty plane, and left both. In a third
// it drew three cells at generation 100, ran until they had died, and was killed.
func TestUnsavedWorkOfVersion1ComesBackUnsaved(t *testing.T) {
	dir := released(t, "v1-killed")
	w := start(t, dir)
	for _, entry := range w.wantUnsavedWork("Untitled, Acorn") {
		w.do(func() { w.Recovery.Restore(entry) })
	}
	for range 2 {
		w.wantTabs("Untitled •, Untitled •, [Acorn •]")
		for i, want := range []struct{ cells, seed, present int64 }{{3, 100, 103}, {2, 0, 0}, {8, 0, 0}} {
			s := w.Tabs()[i].Sim
			if seed := s.Seed(); seed.Count() != want.cells || seed.Generation != want.seed || s.Snapshot().Generation != want.present || s.Speed() != 60 {
				t.Errorf("tab %d has run from %d cells at %d to %d, at %v", i, seed.Count(), seed.Generation, s.Snapshot().Generation, s.Speed())
			}
		}
		w = w.restart(dir)
	}
}
