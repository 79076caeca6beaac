package session

import (
	"os"
	"path/filepath"
	"testing"

	"lifescope/life"
	"lifescope/life/rule"
)

const markedBlinker = "x = 3, y = 3, rule = LifeHistory\n.B$ACA$.D!\n"

func TestStatesSurviveOpeningARestartAndSaving(t *testing.T) {
	dir, path := t.TempDir(), fileOf(t, "marked.rle", markedBlinker)
	w := start(t, dir, path).restart(dir)
	if s := w.sim().Snapshot(); s.Rule.Family() != rule.History || s.State(life.Cell{X: 1, Y: 2}) != rule.MarkedDead {
		t.Fatalf("the restart gave %d cells in %v", s.Count(), s.Rule)
	}
	copied := filepath.Join(dir, "copy.rle")
	w.saveAs(copied)
	if saved, err := os.ReadFile(copied); err != nil || string(saved) != markedBlinker {
		t.Errorf("saved %q, %v", saved, err)
	}
}

func TestAFormatWithoutStatesAsksBeforeItWrites(t *testing.T) {
	dir := t.TempDir()
	w, path := start(t, dir, fileOf(t, "marked.rle", markedBlinker)), filepath.Join(dir, "plain.cells")
	w.saveAs(path)
	if _, err := os.Stat(path); err == nil {
		t.Fatal("the file was written unasked")
	}
	w.answer("cannot hold the states", "Save live cells")
	if cells := readPattern(t, path).Count(); cells != 3 {
		t.Errorf("the file has %d cells, want the 3 live ones", cells)
	}
}
