package app

import (
	"math"
	"testing"
	"time"

	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

func TestTheFirstLaunchShowsAPausedGunAndHowToStart(t *testing.T) {
	u := launch(t, "")
	if gun := u.pattern(); gun.Count() != 36 || !gun.Bounds().In(u.work.viewport().Camera().Visible()) {
		t.Errorf("%d cells at %v", gun.Count(), gun.Bounds())
	}
	u.sees("paused")
	u.sees("press Space to run")
	u.Press("Space")
	u.until("it has run", func() bool { return u.pattern().Generation > 3 })
	if u.Shows("press Space to run") {
		t.Error("the advice stays after it has been taken")
	}
}

func TestTheAdviceMakesWayForAnotherRule(t *testing.T) {
	u := launch(t, "")
	u.answer("U", "B3/S23:T80,60")
	if u.Shows("press Space to run") || u.Shows("tour") {
		t.Errorf("the window shows %q", u.Texts())
	}
}

func TestClicksToggleAndDragsLeaveNoGaps(t *testing.T) {
	u := blank(t)
	u.Drag(ui.LeftButton, u.over(0, 0), u.over(6, 0), u.over(6, 2))
	u.ClickAt(u.over(0, 2))
	u.Drag(ui.LeftButton, u.over(2, 0), u.over(3, 0))
	u.wantCells(0, 0, `
		OO..OOO
		......O
		O.....O`)
	u.sees("x 3   y 0")
}

func TestAnEditShowsInTheFrameInWhichItIsMade(t *testing.T) {
	u := blank(t)
	at := u.over(2, 2)
	u.MoveTo(at)
	before := u.Screenshot().RGBAAt(int(at.X), int(at.Y))
	u.Input.Pressed = ui.LeftButton
	u.Driver.Tick()
	if u.Screenshot().RGBAAt(int(at.X), int(at.Y)) == before {
		t.Error("the cell is not drawn yet")
	}
}

func TestAClickHitsItsCellAtTheEdgeOfThe32BitPlane(t *testing.T) {
	for _, scale := range []float32{1, 1.5, 2} {
		u := launchIn(t, t.TempDir(), "", 800, 600, scale)
		u.press("Ctrl+N")
		u.answer("Ctrl+G", "2147483647, -2147483648")
		area, _ := u.UI().Find("canvas")
		u.ClickAt(area.Middle())
		u.wantCells(math.MaxInt32, math.MinInt32, "O")
	}
}

func TestZoomingKeepsTheCellUnderThePointer(t *testing.T) {
	u := blank(t)
	u.MoveTo(u.over(20, -11))
	for _, notches := range []float32{3, 1, -2, -1, 0.5} {
		u.Scroll(notches)
		u.settle()
		if cell, _ := u.screen.canvas.Aim(); cell != (plane.Cell{X: 20, Y: -11}) {
			t.Fatalf("after %v notches the pointer is over %v", notches, cell)
		}
	}
}

func TestTinyCellsArePannedAndNotDrawnOn(t *testing.T) {
	u := blank(t)
	u.press("[", "[", "[", "[", "[")
	at := u.over(0, 0)
	u.ClickAt(at)
	u.sees("too small to aim at")
	u.Drag(ui.LeftButton, at, ui.Point{X: at.X + 100, Y: at.Y})
	if moved := u.over(0, 0).X - at.X; !u.pattern().Empty() || moved != 100 {
		t.Errorf("%d cells were drawn, and the view moved by %v", u.pattern().Count(), moved)
	}
}

func TestAnArrowLeadsBackToThePattern(t *testing.T) {
	u := launch(t, "glider")
	if _, shown := u.UI().Find("arrow"); shown {
		t.Fatal("there is an arrow to a pattern that is in view")
	}
	u.answer("Ctrl+G", "1e9 0")
	if arrow, _ := u.UI().Find("arrow"); arrow.Empty() || arrow.X > 100 {
		t.Fatalf("the arrow is at %v, not at the left edge", arrow)
	}
	u.Click("arrow")
	u.settle()
	if !u.pattern().Bounds().In(u.work.viewport().Camera().Visible()) {
		t.Error("the pattern is still out of view")
	}
}

func TestSelectTurnCopyAndPasteByMouse(t *testing.T) {
	u := blank(t)
	u.Drag(ui.LeftButton, u.over(0, 1), u.over(2, 1))
	u.Click("select-tool")
	u.Drag(ui.LeftButton, u.over(0, 0), u.over(2, 2))
	u.sees("selection 3 × 3")
	u.choose("Copy")
	u.choose("Rotate")
	u.choose("Edit", "Paste")
	u.ClickAt(u.over(4, 0))
	u.Wait(time.Second)
	u.Drag(ui.LeftButton, u.over(4, 0), u.over(4, 2))
	u.wantCells(1, 0, `
		O....
		O....
		O.OOO`)
}

func TestDrawSelectAndPasteByKeyboard(t *testing.T) {
	u := blank(t)
	u.press("P", "Ctrl+Right", "P", "Ctrl+Down", "P", "Shift+Up", "Shift+Left", "Ctrl+C", "X")
	u.press("Ctrl+V", "Ctrl+Right", "Ctrl+Right", "Ctrl+Right", "Ctrl+Right", "Ctrl+Down", "Enter")
	u.wantCells(0, 0, `
		OO.OO
		O...O`)
}

func TestRestingOnAnObjectNamesIt(t *testing.T) {
	u := blank(t)
	u.Drag(ui.LeftButton, u.over(0, 0), u.over(2, 0))
	u.Wait(time.Second)
	u.sees("linker")
}

func TestFollowingKeepsAGliderInViewUntilTheUserPans(t *testing.T) {
	u := launch(t, "glider")
	u.Press("T")
	u.answer("G", "1e6")
	u.until("it is in view", func() bool { return u.pattern().Bounds().In(u.work.viewport().Camera().Visible()) })
	u.Press("Left")
	if u.work.viewport().Following() {
		t.Error("it is still followed")
	}
}

func TestADoubleClickOnAMenuItemDrawsNothing(t *testing.T) {
	u := blank(t)
	u.choose("View", "Grid")
	u.ClickAt(u.Input.Pointer)
	if !u.pattern().Empty() {
		t.Error("the second click fell through to the canvas")
	}
}
