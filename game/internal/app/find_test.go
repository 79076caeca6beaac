package app

import (
	"strings"
	"testing"
	"time"

	"lifescope/life/plane"
)

func gunWithTenGliders(t *testing.T) *user {
	u := launch(t, "gosper-glider-gun")
	u.answer("G", "300")
	return u
}

func TestFindStepsThroughTheCopies(t *testing.T) {
	u := gunWithTenGliders(t)
	u.answer("Ctrl+Shift+F", "xq4_153")
	u.sees("1 of 10")
	visited := map[plane.Rect]bool{}
	for range 10 {
		u.press("F3")
		box := u.work.editor().Selection()
		visited[box] = true
		if u.pattern().Crop(box).Count() != 5 || !box.In(u.work.viewport().Camera().Visible()) {
			t.Fatalf("it selected %v", box)
		}
	}
	if len(visited) != 10 {
		t.Errorf("it visited %v", visited)
	}
	u.Click("find.previous-match")
	u.sees("10 of 10")
	u.press("Ctrl+Shift+F")
	u.sees("Type the name")
	u.press("Esc", "Delete")
	u.sees("9 of 9")
	u.answer("G", "+60")
	u.sees(" of 11")
	u.press("Esc", "Esc", "Esc")
	if u.Shows(" of 11") {
		t.Error("Esc does not end the search")
	}
}

func TestTheOverviewNeverHidesTheCopy(t *testing.T) {
	u := launchIn(t, t.TempDir(), "gosper-glider-gun", 800, 600, 1)
	u.answer("G", "300")
	u.answer("Ctrl+Shift+F", "glider")
	for range 5 {
		u.press("F3")
		u.Wait(time.Second)
		u.settle()
		match := u.screen.canvas.Place(u.work.editor().Selection())
		if overview, shown := u.UI().Find("overview"); !shown || !overview.Intersect(match).Empty() {
			t.Errorf("the overview is at %v, and the copy at %v", overview, match)
		}
	}
}

func TestFindTakesTheSelectionAndKeepsToItsTab(t *testing.T) {
	u := launch(t, "gosper-glider-gun")
	u.work.editor().Select(plane.Span(plane.Cell{X: 33}, plane.Cell{X: 37, Y: 5}))
	u.settle()
	u.choose("Find")
	u.sees("2 of 2")
	frame := u.screen.canvas.Place(plane.Span(plane.Cell{Y: 4}, plane.Cell{X: 1, Y: 5}))
	if got := u.UI().Screenshot().RGBAAt(int(frame.X)-3, int(frame.Middle().Y)); got != u.UI().Palette.Warning {
		t.Errorf("the other block's frame is %v", got)
	}
	u.press("Ctrl+N")
	if u.Shows("2 of 2") {
		t.Error("the search shows in another tab")
	}
	u.press("Ctrl+Tab")
	u.sees("2 of 2")
}

func TestACountOfThisGenerationIsCopied(t *testing.T) {
	u := gunWithTenGliders(t)
	u.press("Shift+I")
	u.sees("58 cells in 12 objects, and 28 still active")
	u.sees("xq4_153")
	u.Click("inspector.text")
	u.settle()
	if got := u.copied(); !strings.Contains(got, "  10  glider  c/4 diagonal spaceship  xq4_153\n") || !strings.Contains(got, "28 cells in 15 x 9 at (10, 0)") {
		t.Errorf("the clipboard holds %q", got)
	}
	u.choose("Glider", "Count now")
	u.sees("5 cells in 1 object")
	u.choose("Count the whole pattern")
	u.sees("58 cells in 12 objects")
}
