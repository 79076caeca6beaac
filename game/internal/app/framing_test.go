package app

import (
	"testing"

	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

func (u *user) wantInView(area plane.Rect) {
	u.t.Helper()
	if visible := u.work.viewport().Camera().Visible(); !area.In(visible) {
		u.t.Errorf("%v is not within the view of %v", area, visible)
	}
}

func (u *user) resize(width, height float32) {
	u.Input.Size = ui.Point{X: width, Y: height}
	u.Driver.Tick()
	u.settle()
}

// A tiling window manager resizes every window as it opens.
func TestAFittedPatternStaysInViewUntilTheUserMovesIt(t *testing.T) {
	u := launch(t, "")
	u.resize(800, 600)
	u.wantInView(u.pattern().Bounds())

	u.resize(1280, 800)
	u.press("F", "Left")
	before := u.work.viewport().Camera()
	u.resize(800, 600)
	if after := u.work.viewport().Camera(); after.Zoom != before.Zoom || after.Centre != before.Centre {
		t.Errorf("the camera went from %v to %v", before, after)
	}
}

func TestFitKeepsTheFarthestGliderClearOfTheViewBar(t *testing.T) {
	u := launchIn(t, t.TempDir(), "", 800, 600, 1)
	u.answer("G", "3000")
	u.press("F")
	u.wantInView(u.pattern().Bounds())
	const barTop = 600 - 88 - 46 // above the status line, the transport and the bar itself
	if bottom := u.screen.canvas.Place(u.pattern().Bounds()).Bottom(); bottom > barTop {
		t.Errorf("the pattern reaches down to %v", bottom)
	}
}

func TestCellsLookAsLargeOnADenseScreen(t *testing.T) {
	plain, dense := launch(t, "glider"), launchIn(t, t.TempDir(), "glider", 1280, 800, 2)
	for _, chord := range []ui.Chord{"F", "Ctrl+N"} {
		plain.press(chord)
		dense.press(chord)
		if a, b := plain.work.viewport().Camera().Zoom, dense.work.viewport().Camera().Zoom; b != 2*a {
			t.Errorf("after %s a cell has %v pixels at scale 1 and %v at scale 2", chord, a, b)
		}
	}
}

func TestAFiniteGridComesIntoView(t *testing.T) {
	u := blank(t)
	u.answer("U", "B3/S23:T200,100")
	u.wantInView(u.pattern().Rule.Area())
	u.press("]", "]", "F")
	u.wantInView(u.pattern().Rule.Area())
}

func TestAPatternOpensWithAllOfItsSmallGrid(t *testing.T) {
	u := launch(t, fileOf(t, "x = 3, y = 1, rule = B3/S23:K100*,60\n3o!"))
	u.wantInView(u.pattern().Rule.Area())
}

func TestASelectionTooSmallToSeeHasNoBar(t *testing.T) {
	u := launch(t, "glider")
	u.press("Ctrl+A")
	u.sees("Rotate")
	for u.work.viewport().Camera().Zoom > 1 {
		u.press("[")
	}
	if u.Shows("Rotate") {
		t.Error("the bar is still showing")
	}
}
