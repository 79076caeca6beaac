package windowtest

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"image/gif"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

func TestWindow(t *testing.T) {
	if testing.Short() {
		t.Skip("the window tests are not short")
	}
	program := newProgram(t)
	t.Run("no display", func(t *testing.T) { noDisplay(t, program.path) })
	for _, scenario := range []struct {
		name string
		run  func(*testing.T, *desktop)
	}{
		{"first launch", firstLaunch},
		{"click and drag", clickAndDrag},
		{"far corner", farCorner},
		{"draw, run, rewind, edit, undo, save, reopen", wholeWorkflow},
		{"clipboard", clipboard},
		{"the forum round trip", forumRoundTrip},
		{"recovery after a kill", recovery},
		{"several tabs after a kill", tabsAfterAKill},
		{"edits set aside over a restart", editsSetAside},
		{"export", export},
		{"overview", overview},
		{"states", states},
		{"the laws and the palette", lawsAndPalette},
		{"the tour", tour},
		{"slow frames", slowFrames},
		{"keyboard layouts", layouts},
		{"drops", drops},
		{"a small screen, and being uncovered", smallScreen},
	} {
		t.Run(scenario.name, func(t *testing.T) {
			t.Parallel()
			scenario.run(t, newDesktop(t, program, screenSize))
		})
	}
}

func noDisplay(t *testing.T, program string) {
	command := exec.CommandContext(t.Context(), program)
	command.Env = []string{"HOME=" + t.TempDir()}
	output, _ := command.CombinedOutput()
	message := strings.TrimSpace(string(output))
	if code := command.ProcessState.ExitCode(); code != 1 || strings.Contains(message, "\n") || !strings.Contains(message, "no display") || !strings.Contains(message, "run") {
		t.Errorf("exit code %d and %q, want 1 and a sentence that points to the headless commands", code, message)
	}
}

// copyUntil presses Ctrl+C until the clipboard holds a pattern that satisfies done.
func (w *window) copyUntil(what string, done func(life.Shape) bool) {
	w.t.Helper()
	w.copyWith("ctrl+c", what, done)
}

func (w *window) copyWith(key, what string, done func(life.Shape) bool) {
	w.t.Helper()
	w.waitFor(what, func() bool {
		w.act("key", key)
		p, err := pattern.Read(w.t.Context(), strings.NewReader(w.clipboard()), pattern.ReadOptions{})
		return err == nil && done(p.Shape)
	})
}

func firstLaunch(t *testing.T, d *desktop) {
	w := d.open("gun")
	w.waitFor("the gun to show", func() bool { return w.livePixels().Dx() > 300 })
	if gun := w.livePixels(); !gun.In(openPlane.Inset(1)) {
		t.Errorf("the gun at %v is not all in view", gun)
	}
	w.copyUntil("the paused gun's 36 cells", func(s life.Shape) bool { return s.Count() == 36 })
	w.act("key", "space")
	w.copyUntil("the gun to fire", func(s life.Shape) bool { return s.Bounds().Height() > 15 })
	w.quit()
}

const block = "OO OO"

// openBlock opens a file that holds a block at the origin.
func openBlock(d *desktop) (w *window, path string, at ruler) {
	path = d.file("work.rle", "#CXRLE Pos=0,0\nx = 2, y = 2\n2o$2o!\n")
	w = d.open("work.rle", path)
	return w, path, w.measure()
}

func clickAndDrag(_ *testing.T, d *desktop) {
	w, path, at := openBlock(d)
	w.click(at(4, 0))
	w.click(at(0, 1))
	w.waitForTitle(unsaved)
	w.stroke(at(0, 3), at(9, 3))
	w.stroke(at(3, 3), at(5, 3)) // It starts on a live cell, so it erases.
	w.wantSaved(path, 0, shape(`
		OO..O.....
		.O........
		..........
		OOO...OOOO`))
}

func farCorner(_ *testing.T, d *desktop) {
	w, path, _ := openBlock(d)
	w.answer("ctrl+g", "0, 0")
	middle := w.measure()(0, 0)
	w.answer("ctrl+g", "2147483647, -2147483648")
	w.click(middle)
	w.wantSaved(path, 0, shape(block, plane.Cell{X: math.MaxInt32, Y: math.MinInt32}))
}

func wholeWorkflow(t *testing.T, d *desktop) {
	w, path, at := openBlock(d)
	w.stroke(at(4, 1), at(6, 1))
	const drawn, turned = `
		OO.....
		OO..OOO`, `
		OO...O
		OO...O
		.....O`

	w.act("key", "space")
	w.copyUntil("the blinker to turn", func(s life.Shape) bool { return s.Bounds().Height() == 3 })
	w.saveUntil(path, "ten generations to pass", func(s life.Snapshot) bool { return s.Generation > 10 })
	w.press("space")

	w.answer("g", "4")
	w.wantSaved(path, 4, shape(drawn))
	w.press("b")
	w.wantSaved(path, 3, shape(turned))

	w.click(at(8, 0))
	w.wantSaved(path, 3, shape(turned, plane.Cell{X: 8}))
	w.press("ctrl+z")
	w.wantSaved(path, 3, shape(turned))
	w.quit()

	reopened := d.open("work.rle", path)
	if title := reopened.title(); strings.Contains(title, unsaved) {
		t.Errorf("the title of a file just opened is %q", title)
	}
	reopened.press("n")
	reopened.wantSaved(path, 4, shape(drawn))
}

func clipboard(t *testing.T, d *desktop) {
	w, path, at := openBlock(d)
	w.copyUntil("the block on the clipboard", func(s life.Shape) bool { return s.Count() == 4 })
	if text := d.clipboard(); !strings.Contains(text, "2o$2o!") {
		t.Errorf("the clipboard holds %q, want RLE", text)
	}

	const post = "Try this:\n[code]\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n[/code]"
	w.settle() // in case a last copy is under way
	d.waitFor("a forum post on the clipboard", func() bool { d.offerClipboard(post); return d.clipboard() == post })
	w.moveTo(at(6, 0))
	w.press("ctrl+v")
	w.waitFor("the paste to float", func() bool { return w.screen.colour(at(6, 1)).B > 128 })
	w.click(at(6, 1))
	w.wantSaved(path, 0, shape(`
		OO....O.
		OO.....O
		.....OOO`))
	w.copyUntil("the paste, still selected, on the clipboard", func(s life.Shape) bool { return s.Count() == 5 })
}

func recovery(t *testing.T, d *desktop) {
	w, path, at := openBlock(d)
	w.answer("u", "HighLife")
	w.answer("g", "7")
	w.press("Left")
	w.waitFor("the view to move", func() bool { return !at(0, 0).In(w.livePixels()) })
	at = w.measure()
	w.click(at(-4, 0))
	before := w.livePixels()
	w.waitFor("the edit to be autosaved", func() bool { return autosaved(d, 5) })
	w.kill()

	w = d.open("work.rle " + unsaved)
	w.waitFor("the same cells in the same place", func() bool { return w.livePixels() == before })
	want := shape(block, plane.Cell{X: -4})
	saved := w.saveUntil(path, "the edit to be saved", func(s life.Snapshot) bool { return s.Equal(want) })
	if saved.Generation != 7 || saved.Rule.Name() != "HighLife" {
		t.Errorf("recovered generation %d of %v, want 7 of HighLife", saved.Generation, saved.Rule)
	}
}

// autosaved reports whether some autosave gives this population.
func autosaved(d *desktop, population int64) bool {
	paths, _ := filepath.Glob(filepath.Join(d.home, ".config", "lifescope", "autosave", "*.autosave"))
	return slices.ContainsFunc(paths, func(path string) bool {
		archive, err := zip.OpenReader(path)
		if err != nil {
			return false
		}
		defer archive.Close()
		data, _ := fs.ReadFile(archive, "work.json")
		var header store.Entry
		return json.Unmarshal(data, &header) == nil && header.Population == population
	})
}

func export(t *testing.T, d *desktop) {
	w := d.open("Pulsar", "pulsar")
	w.press("ctrl+e", "Tab")
	w.act("key", "Left") // The first choice is the format, and the last format is GIF, whose preview never rests.
	w.press("Return")
	w.act("type", "loop.gif")
	w.settle()
	w.press("Return")
	var animation *gif.GIF
	w.waitFor("the animation", func() bool {
		data, _ := os.ReadFile(filepath.Join(d.home, "loop.gif"))
		animation, _ = gif.DecodeAll(bytes.NewReader(data))
		return animation != nil
	})
	if len(animation.Image) != 3 {
		t.Errorf("the pulsar takes %d frames, want 3", len(animation.Image))
	}
}
