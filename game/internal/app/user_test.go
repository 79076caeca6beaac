package app

import (
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
	"lifescope/life"
	"lifescope/life/plane"
)

// user sits at an application that has no display and a configuration folder of its own.
type user struct {
	*uitest.Driver
	*App
	t       testing.TB
	changed bool // by the last tick
}

// launchIn starts the application. A bar parts several files.
func launchIn(t testing.TB, dir, file string, width, height, scale float32) *user {
	t.Helper()
	u := &user{t: t, App: New(Config{Files: slices.DeleteFunc(strings.Split(file, "|"), func(name string) bool { return name == "" }), Dir: dir, Clipboard: desktop.PrivateClipboard()})}
	t.Cleanup(u.Close)
	u.Driver = uitest.Drive(width, height, scale, u.UI(), func(in ui.Input) { u.changed = u.App.Tick(in) })
	u.settle()
	return u
}

func launch(t testing.TB, file string) *user {
	t.Helper()
	return launchIn(t, t.TempDir(), file, 1280, 800, 1)
}

// blank returns a user with an empty plane.
func blank(t testing.TB) *user {
	t.Helper()
	u := launch(t, "")
	u.press("Ctrl+N")
	return u
}

func (u *user) until(what string, done func() bool) {
	u.t.Helper()
	if !u.Until(done) {
		u.t.Fatalf("waited in vain until %s; the window shows %q", what, u.Texts())
	}
}

// settle waits for the background work and the camera.
func (u *user) settle() {
	u.t.Helper()
	w := u.work
	u.until("all is still", func() bool {
		return len(u.screen.tasks()) == 0 && !u.UI().Waiting && w.editor().Idle() && w.viewport().Camera() == w.viewport().Target()
	})
	u.Driver.Tick()
}

func (u *user) press(chords ...ui.Chord) {
	u.t.Helper()
	for _, chord := range chords {
		u.Press(chord)
		u.settle()
	}
}

// choose clicks on each text in turn.
func (u *user) choose(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !u.ClickText(text) {
			u.t.Fatalf("%q is not among %q", text, u.Texts())
		}
	}
	u.settle()
}

// answer opens a prompt and fills it in.
func (u *user) answer(chord ui.Chord, text string) {
	u.t.Helper()
	u.Press(chord)
	u.Type(text)
	u.press("Enter")
}

// over returns the middle of a cell in the window.
func (u *user) over(x, y int64) ui.Point {
	cell := plane.Cell{X: x, Y: y}
	return u.screen.canvas.Place(plane.Span(cell, cell)).Middle()
}

func (u *user) pattern() life.Snapshot { return u.work.sim().Snapshot() }

func (u *user) sees(text string) {
	u.t.Helper()
	u.until("it shows "+text, func() bool { return u.Shows(text) })
}

func (u *user) wantGeneration(want int64) {
	u.t.Helper()
	if got := u.pattern().Generation; got != want {
		u.t.Errorf("at generation %d, want %d", got, want)
	}
}

// wantCells compares the whole pattern with a picture whose top left corner is at x, y.
func (u *user) wantCells(x, y int64, picture string) {
	u.t.Helper()
	simtest.WantCells(u.t, u.pattern().Shape, simtest.PatternAt(picture, x, y).Shape)
}
