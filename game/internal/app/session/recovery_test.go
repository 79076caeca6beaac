package session

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"lifescope/game/internal/expect"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

func TestAFirstLaunchShowsTheGun(t *testing.T) {
	w := start(t, t.TempDir())
	w.want("Gosper glider gun", 36)
	if !w.Welcoming() || len(w.said) > 0 {
		t.Errorf("welcome %v, said %q", w.Welcoming(), w.heard())
	}
}

func TestQuittingAsksNothingAndTheNextStartResumes(t *testing.T) {
	dir, path := t.TempDir(), fileOf(t, "life.rle", "#O Someone\nx = 3, y = 1, rule = B36/S23\n3o!")
	first := start(t, dir, path)
	first.goTo(7)
	first.draw(9, 9)
	first.Current().View.Jump(render.Camera{Centre: plane.Cell{X: 1 << 60, Y: -4}, Fraction: render.Vec{X: 0.25, Y: 0.5}, Zoom: 0.125})
	first.do(first.Quit)
	if !first.Done() {
		t.Fatalf("not done; question %v", first.Question())
	}
	first.Close()

	w := start(t, dir)
	w.want("life.rle •", 4)
	got, want := w.sim().Snapshot(), first.sim().Snapshot()
	if !got.Equal(want.Shape) || got.Rule != want.Rule || got.Generation != 7 || w.Current().View.Camera() != first.Current().View.Camera() || w.editor().Notes().Author != "Someone" {
		t.Errorf("rule %v, generation %d, camera %+v, notes %+v", got.Rule, got.Generation, w.Current().View.Camera(), w.editor().Notes())
	}
	if len(w.said) > 0 || w.Question() != nil || w.Welcoming() {
		t.Errorf("it said %q and asked %v", w.heard(), w.Question())
	}
	w.save()
	w.answer("one generation", "This generation")
	wantFile(t, path, pattern.RLE, 4)
}

func TestADrawingOutlivesItsRun(t *testing.T) {
	dir := t.TempDir()
	first := start(t, dir, "diehard")
	first.draw(99, 99)
	first.goTo(200)
	first.want("Diehard •", 0)
	first.Close()

	w := start(t, dir)
	w.want("Diehard •", 0)
	w.do(w.sim().Step)
	if got := w.sim().Snapshot().Generation; got != 201 {
		t.Errorf("stepped to generation %d", got)
	}
	w.goTo(129)
	w.want("Diehard •", 2)
	w.do(w.sim().Rewind)
	w.want("Diehard •", 8)
}

func TestEditsAndRunsAreAutosavedWithinFiveSeconds(t *testing.T) {
	w := start(t, t.TempDir(), "glider")
	for _, change := range []func(){func() { w.draw(9, 9) }, func() { w.draw(7, 7) }, func() { w.sim().GoTo(40) }} {
		w.do(change)
		for range 4 {
			w.now = w.now.Add(time.Second)
			w.tick()
		}
		saved, shown := w.Autosaves.List()[0], w.sim().Snapshot()
		if saved.Population != shown.Count() || saved.Generation != shown.Generation {
			t.Errorf("autosaved %d cells at %d, showing %d at %d", saved.Population, saved.Generation, shown.Count(), shown.Generation)
		}
	}
}

func TestStartingWithAnotherFileKeepsUnsavedWork(t *testing.T) {
	dir := t.TempDir()
	first := start(t, dir, fileOf(t, "glider.rle", glider))
	first.draw(9, 9)
	first.Close()
	second := start(t, dir, fileOf(t, "blinker.rle", blinker))
	second.wantSaid("glider.rle are kept under File > Unsaved work")
	second.Close()

	w := start(t, dir)
	w.want("blinker.rle", 3)
	w.Recovery.Restore(w.wantUnsavedWork("glider.rle")[0])
	w.settle()
	w.want("glider.rle •", 6)
	w.wantUnsavedWork("")
	w.save()
	w.closeTab()
	w.wantUnsavedWork("")
}

func TestTwoWindowsKeepTheirOwnWork(t *testing.T) {
	dir := t.TempDir()
	first := start(t, dir, "glider")
	first.draw(9, 9)
	expect.OK(t, first.Autosaves.Flush())
	second := start(t, dir)
	second.draw(-9, -9)
	second.want("Gosper glider gun •", 37)
	first.Close()
	second.Close()

	w := start(t, dir)
	w.want("Gosper glider gun •", 37)
	if entry := w.wantUnsavedWork("Glider")[0]; entry.Population != 6 {
		t.Errorf("the other window's work has %d cells", entry.Population)
	}
}

func TestOnlyEditedWorkIsShelvedUntilDiscarded(t *testing.T) {
	w := start(t, t.TempDir(), "acorn")
	w.goTo(100)
	w.closeTab()
	w.wantUnsavedWork("")
	w.draw(0, 0)
	w.closeTab()
	w.wantSaid("Untitled is kept under File > Unsaved work")
	for _, step := range [][2]string{{"Cancel", "Untitled"}, {"Discard", ""}} {
		w.Recovery.Discard(w.wantUnsavedWork("Untitled")[0])
		w.answer("cannot be undone", step[0])
		w.wantUnsavedWork(step[1])
	}
}

func TestAMistypedNameDoesNotEndTheLastSession(t *testing.T) {
	dir := t.TempDir()
	start(t, dir, "acorn").Close()
	mistyped := start(t, dir, "no-such-file.rle")
	mistyped.wantSaid("no-such-file.rle")
	mistyped.Close()
	start(t, dir).want("Acorn", 7)
}

func TestDamagedFilesAreSetAsideAndTheProgramStarts(t *testing.T) {
	dir := t.TempDir()
	start(t, dir, "acorn").Close()
	autosaves, _ := filepath.Glob(filepath.Join(dir, "autosave", "*.autosave"))
	content, err := os.ReadFile(autosaves[0])
	expect.OK(t, err)
	expect.OK(t, os.WriteFile(autosaves[0], content[:len(content)-9], 0o600))
	expect.OK(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte("{"), 0o600))
	w := start(t, dir)
	w.want("Gosper glider gun", 36)
	w.wantSaid("An autosave was set aside")
	w.wantSaid("The settings file was set aside")
}

func TestQuitAsksOnlyIfUnsavedWorkCannotBeAutosaved(t *testing.T) {
	untouched := start(t, "", "glider")
	untouched.do(untouched.Quit)
	if !untouched.Done() {
		t.Error("a window with nothing to lose did not quit")
	}
	w := start(t, "", "glider")
	w.draw(9, 9)
	w.closeTab()
	for _, label := range []string{"Cancel", "Quit anyway"} {
		w.do(w.Quit)
		w.answer("cannot autosave", label)
		if w.Done() != (label != "Cancel") {
			t.Errorf("after %s, done is %v", label, w.Done())
		}
	}
}

func TestAPanicAutosavesFirst(t *testing.T) {
	dir := t.TempDir()
	w := start(t, dir, "glider")
	w.draw(9, 9)
	func() {
		defer func() {
			if cause := recover(); cause != "broken" {
				t.Errorf("the panic became %v", cause)
			}
		}()
		defer w.Rescue()
		panic("broken")
	}()
	start(t, dir).want("Glider •", 6)
}
