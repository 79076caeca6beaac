package session

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/life/pattern"
)

func wantFile(t *testing.T, path string, format pattern.Format, population int64) {
	t.Helper()
	if p := readPattern(t, path); p.Source.Format != format || p.Count() != population {
		t.Errorf("%s is %v with %d cells, want %v with %d", filepath.Base(path), p.Source.Format, p.Count(), format, population)
	}
}

func TestSaveWritesAtOnceAndTheTitleFollows(t *testing.T) {
	path := fileOf(t, "glider.rle", glider)
	w := start(t, t.TempDir(), path)
	w.want("glider.rle", 5)
	w.draw(9, 9)
	w.want("glider.rle •", 6)
	w.save()
	w.want("glider.rle", 6)
	wantFile(t, path, pattern.RLE, 6)
	w.do(w.editor().Undo)
	w.want("glider.rle •", 5)
	w.do(w.editor().Redo)
	w.want("glider.rle", 6)

	w.editor().TypeNotes(store.Notes{Name: "Renamed"})
	w.want("glider.rle •", 6)
	w.save()
	if got := readPattern(t, path).Name; got != "Renamed" || w.Question() != nil {
		t.Errorf("the file is named %q; question %v", got, w.Question())
	}
}

func TestASaveDuringASaveIsNotDropped(t *testing.T) {
	path := fileOf(t, "glider.rle", glider)
	w := start(t, t.TempDir(), path)
	w.Current().Save()
	w.editor().TypeNotes(store.Notes{Name: "Second"})
	w.Current().Save()
	w.do(w.Quit)
	if got := readPattern(t, path).Name; got != "Second" || !w.Done() {
		t.Errorf("the file is named %q; done %v", got, w.Done())
	}
}

func TestSaveKeepsTheFormatThatTheFileHas(t *testing.T) {
	path := fileOf(t, "cells.lif", "#Life 1.06\n0 0\n")
	w := start(t, t.TempDir(), path)
	w.draw(9, 9)
	w.save()
	wantFile(t, path, pattern.Life106, 2)
}

func TestSaveAsksBeforeLosingWhatTheFileHolds(t *testing.T) {
	const post = "Look at this:\nx = 3, y = 1\n3o!\n"
	path := fileOf(t, "post.rle", post)
	w := start(t, t.TempDir(), path)
	w.draw(9, 9)
	w.save()
	w.answer("the text around", "Cancel")
	if content, _ := os.ReadFile(path); string(content) != post {
		t.Fatalf("the file became %q", content)
	}
	w.save()
	w.answer("the text around", "Replace")
	w.draw(8, 8)
	w.save()
	wantFile(t, path, pattern.RLE, 5)
}

func TestSaveAsksBeforeLosingAnotherWindowsSave(t *testing.T) {
	dir, path := t.TempDir(), fileOf(t, "glider.rle", glider)
	first, second := start(t, dir, path), start(t, dir, path)
	first.draw(9, 9)
	first.save()
	second.save()
	wantFile(t, path, pattern.RLE, 6)
	second.answer("changed on disk", "Replace")
	wantFile(t, path, pattern.RLE, 5)
}

func TestSaveAsTakesTheFormatFromTheName(t *testing.T) {
	w := start(t, t.TempDir(), "acorn")
	w.Current().Save()
	if choice := w.Choosing(); choice == nil || filepath.Base(choice.Path) != "acorn.rle" {
		t.Fatalf("a pattern with no file asks for %+v", choice)
	}
	taken := fileOf(t, "taken.rle", blinker)
	tree := filepath.Join(filepath.Dir(taken), "tree.mc.gz")
	w.saveAs(tree)
	w.want("tree.mc.gz", 7)
	wantFile(t, tree, pattern.Macrocell, 7)

	w.saveAs(filepath.Join(filepath.Dir(taken), "taken"))
	wantFile(t, taken, pattern.RLE, 3)
	w.answer("taken.rle already exists", "Replace")
	wantFile(t, taken, pattern.RLE, 7)
	if !slices.Equal(w.Preferences.Get().Recent, []string{taken, tree}) {
		t.Errorf("recent files: %v", w.Preferences.Get().Recent)
	}
}

func TestABareNameGetsAnEndingThatHoldsThePattern(t *testing.T) {
	blocks := "[M2]\n**$**$\n"
	for level := 4; level <= 23; level++ {
		blocks += fmt.Sprintf("%d %d %[2]d %[2]d %[2]d\n", level, level-3)
	}
	path := fileOf(t, "blocks.mc", blocks)
	w := start(t, t.TempDir(), path)
	bare := filepath.Join(filepath.Dir(path), "copy")
	w.saveAs(bare)
	wantFile(t, bare+".mc", pattern.Macrocell, 4<<40)
}

func TestAFailedSaveSaysWhyAndStaysUnsaved(t *testing.T) {
	path := fileOf(t, "glider.rle", glider)
	expect.OK(t, os.Chmod(path, 0o444))
	w := start(t, t.TempDir(), path)
	w.draw(9, 9)
	w.save()
	w.wantSaid("read-only")
	w.want("glider.rle •", 6)
	wantFile(t, path, pattern.RLE, 5)
}

func TestAFailedOrCancelledOpenChangesNothing(t *testing.T) {
	path := fileOf(t, "glider.rle", glider)
	w := start(t, t.TempDir(), path)
	w.draw(9, 9)
	w.do(func() { w.OpenPaths(fileOf(t, "wires.rle", "x = 1, y = 1, rule = Unheard\nA!")) })
	w.answer("Unheard", "Cancel")
	w.OpenPaths(fileOf(t, "blinker.rle", blinker))
	if label, _ := w.Busy()[0].Progress(); label != "Opening blinker.rle" || !w.Cancel() || w.Cancel() {
		t.Errorf("could not cancel %q once", label)
	}
	expect.OK(t, os.Remove(path))
	w.do(func() { w.OpenPaths(path) })
	w.want("glider.rle •", 6)
	if len(w.Preferences.Get().Recent) != 0 {
		t.Errorf("recent files: %v", w.Preferences.Get().Recent)
	}
}

func TestABrokenSystemDialogGivesWayToOurOwn(t *testing.T) {
	path := fileOf(t, "blinker.rle", blinker)
	w := start(t, t.TempDir(), "glider")
	w.Dialogs = func(context.Context, desktop.Request) (string, error) { return path, nil }
	w.do(w.Open)
	w.want("blinker.rle", 3)
	w.Dialogs = func(context.Context, desktop.Request) (string, error) { return "", errors.New("no portal") }
	w.do(w.Open)
	w.wantSaid("no portal")
	if choice := w.Choosing(); choice == nil || choice.Path != filepath.Dir(path) {
		t.Errorf("choosing %+v", choice)
	}
}

func TestAnExportGetsItsEndingAndAsksBeforeReplacing(t *testing.T) {
	w, taken := start(t, t.TempDir(), "glider"), fileOf(t, "taken.png", "")
	var chosen string
	export := func(name string) {
		chosen = ""
		w.Choose(desktop.Request{Kind: desktop.SaveFile, Extensions: []string{".png"}}, func(path string) { chosen = filepath.Base(path) })
		w.do(func() { w.Chosen(filepath.Join(filepath.Dir(taken), name)) })
	}
	for typed, want := range map[string]string{"pic": "pic.png", "anim.gif": "anim.gif.png", "v1.2": "v1.2.png", "PIC.PNG": "PIC.PNG", "taken.png": "taken.png", "taken": ""} {
		export(typed)
		if chosen != want {
			t.Errorf("%s is written as %q, want %q", typed, chosen, want)
		}
	}
	export("taken")
	w.answer("taken.png already exists", "Replace")
	if chosen != "taken.png" {
		t.Errorf("replacing writes %q", chosen)
	}
}
