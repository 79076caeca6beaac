package session

import (
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
)

func (w *window) wantShowing(want life.Snapshot) {
	w.t.Helper()
	simtest.Want(w.t, w.sim().Snapshot(), want)
}

// drawAt goes to a generation, adds a cell, and returns the result.
func (w *window) drawAt(generation, x, y int64) life.Snapshot {
	w.goTo(generation)
	w.draw(x, y)
	return w.sim().Snapshot()
}

func TestTheWholeTimelineOutlivesARestart(t *testing.T) {
	dir := t.TempDir()
	w := start(t, dir, "r-pentomino")
	seed, first, second := w.sim().Seed(), w.drawAt(100, 1, 1), w.drawAt(150, 2, 2)
	w.goTo(200)
	w.goTo(50)
	samples := len(w.sim().Timeline().Samples)

	w = w.restart(dir)
	w.wantShowing(simtest.Later(seed, 50))
	if line := w.sim().Timeline(); line.End != 200 || len(line.Samples) != samples || w.Current().Title() != "R-pentomino •" {
		t.Errorf("%s ends at %d with %d samples of %d", w.Current().Title(), line.End, len(line.Samples), samples)
	}
	for _, want := range []life.Snapshot{seed, first, simtest.Later(second, 10)} {
		w.goTo(want.Generation)
		w.wantShowing(want)
	}
}

func TestBackToTheStartGivesACleanRunAndKeepsTheEdits(t *testing.T) {
	dir := t.TempDir()
	w := start(t, dir, "r-pentomino")
	seed := w.sim().Seed()
	w.drawAt(4, 1, 1)
	w.goTo(6)
	w.do(func() { w.Current().SetRule(simtest.Rule("HighLife")) })
	edited := w.sim().Snapshot()
	w.do(w.editor().Restart)
	w.press("2 later edits set aside", "Bring back")
	w.wantShowing(edited)

	w.do(w.editor().Restart)
	stray := w.drawAt(20, 30, 30)
	w.do(w.editor().Restart)
	w = w.restart(dir)
	w.want("R-pentomino •", 5)
	w.goTo(30)
	w.wantShowing(simtest.Later(seed, 30))

	changedSeed := w.drawAt(0, 9, 9)
	for _, want := range []life.Snapshot{edited, stray, changedSeed} {
		w.do(func() { w.editor().BringBack(0) })
		w.wantShowing(want)
	}
}

func TestEditsSetAsideAreUnsavedUntilDiscarded(t *testing.T) {
	w := start(t, t.TempDir(), fileOf(t, "glider.rle", glider))
	w.drawAt(4, 9, 9)
	w.do(w.editor().Restart)
	w.save()
	w.want("glider.rle •", 5)
	w.press("set aside are in no file", "Discard them")
	w.want("glider.rle", 5)
	w.press("discarded", "Undo")
	w.want("glider.rle •", 5)
}

func TestGoingForwardAnnouncesEachEdit(t *testing.T) {
	w := start(t, t.TempDir(), "glider")
	w.drawAt(2, 9, 9)
	edited := w.drawAt(3, 8, 8)
	w.goTo(1)
	if len(w.said) > 0 {
		t.Errorf("going back said %q", w.heard())
	}
	w.do(w.sim().Step)
	w.do(w.sim().Step)
	w.wantShowing(edited)
	w.wantSaid("Replayed “Draw” at generation 2.\nReplayed “Draw” at generation 3.")
	w.press("generation 3", "Restart clean")
	w.wantShowing(w.sim().Seed())
}

func TestEditingThePastSaysWhatItDropsAndOffersUndo(t *testing.T) {
	w := start(t, t.TempDir(), "glider")
	later := w.drawAt(8, 9, 9)
	w.drawAt(4, 7, 7)
	w.draw(8, 8)
	w.press("dropped 1 later edit.", "Undo")
	w.goTo(8)
	w.wantShowing(later)
}

func TestAMessagesButtonNeverActsOnATabOutOfSight(t *testing.T) {
	w := start(t, t.TempDir(), "glider", "acorn")
	w.drawAt(4, 9, 9)
	w.do(w.editor().Restart)
	w.Turn(1)
	if !w.said[0].Stale() {
		t.Errorf("%q is still offered", w.said[0].Button)
	}
}

func TestSaveAfterARunAsksWhichGeneration(t *testing.T) {
	dir, path := t.TempDir(), fileOf(t, "glider.rle", glider)
	w := start(t, dir, path)
	w.draw(9, 9)
	seed := w.sim().Seed()
	w.goTo(132)
	w.save()
	if first := w.Question().Answers[0].Label; first != "The start" {
		t.Errorf("Enter would save %q", first)
	}
	w.answer("this generation is 132", "The start")
	simtest.Want(t, readPattern(t, path).Snapshot, seed)
	w.want("glider.rle", 5)

	w.save()
	w.answer("The start is generation 0", "This generation")
	simtest.Want(t, readPattern(t, path).Snapshot, simtest.Later(seed, 132))
	w.wantSaid("The start is in no file")
	w = w.restart(dir)
	w.want("glider.rle", 5)
	w.do(w.editor().Restart)
	w.want("glider.rle •", 6)
	w.goTo(132)
	w.closeTab()
	w.wantUnsavedWork("glider.rle")
}

func TestSavingTheStartLeavesLaterEditsUnsaved(t *testing.T) {
	path := fileOf(t, "glider.rle", glider)
	w := start(t, t.TempDir(), path)
	edited := w.drawAt(4, 9, 9)
	w.goTo(10)
	w.save()
	w.answer("the last edit was at 4", "The start")
	w.wantSaid("Later edits are in no file")
	w.want("glider.rle •", 5)
	w.save()
	w.answer("the last edit was at 4", "The last edit")
	simtest.Want(t, readPattern(t, path).Snapshot, edited)
	w.want("glider.rle", 5)
}

func TestANewStartIsUnsavedAndCanBeUndone(t *testing.T) {
	path := fileOf(t, "glider.rle", glider)
	w := start(t, t.TempDir(), path)
	seed := w.sim().Seed()
	later := simtest.Later(seed, 10)
	renumbered := later
	renumbered.Generation = 1000
	for _, c := range []struct {
		do   func()
		want life.Snapshot
	}{
		{w.editor().StartHere, later},
		{func() { w.editor().SetGeneration(1000) }, renumbered},
		{w.editor().Clear, life.Snapshot{}},
	} {
		w.goTo(10)
		w.do(c.do)
		w.do(w.sim().Step)
		w.do(w.editor().Restart)
		w.wantShowing(c.want)
		w.want("glider.rle •", c.want.Count())
		w.press("timeline", "Undo")
		simtest.Want(t, w.sim().Seed(), seed)
		w.want("glider.rle", 5)
	}
}

func TestStartingFromHereKeepsLaterEdits(t *testing.T) {
	w := start(t, t.TempDir(), "glider")
	edited := w.drawAt(8, 9, 9)
	w.goTo(4)
	w.do(w.editor().StartHere)
	w.goTo(8)
	w.wantShowing(edited)
}

func TestAFlashingBackgroundKeepsItsParity(t *testing.T) {
	w := start(t, t.TempDir(), "glider")
	s := simtest.Pattern("OO O.")
	s.Rule = simtest.Rule("B02a8/S012ae4")
	w.OpenPattern(pattern.Pattern{Snapshot: s})
	w.do(func() { w.editor().SetGeneration(7) })
	w.wantSaid("odd must stay odd")
	w.wantShowing(s)
}

func TestNotesAreUndoneBackToEachSave(t *testing.T) {
	w := start(t, t.TempDir(), fileOf(t, "glider.rle", glider))
	typeName := func(names ...string) {
		for _, name := range names {
			w.editor().TypeNotes(store.Notes{Name: name})
		}
	}
	typeName("A", "AB")
	w.save()
	typeName("ABC", "ABCD")
	for _, want := range []struct{ name, title string }{{"AB", "glider.rle"}, {"Glider", "glider.rle •"}} {
		w.do(w.editor().Undo)
		w.want(want.title, 5)
		if w.editor().Notes().Name != want.name {
			t.Errorf("undo gave %q, want %q", w.editor().Notes().Name, want.name)
		}
	}
}
