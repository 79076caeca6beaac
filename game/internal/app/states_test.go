package app

import (
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/life"
)

func (u *user) wantPen(want life.State) {
	u.t.Helper()
	if got := u.work.editor().Pen(); got != want {
		u.t.Errorf("the pen has state %d, want %d", got, want)
	}
}

// drawStates types each digit, and clicks on the next cell of the row through the origin.
func (u *user) drawStates(digits string) {
	for x, digit := range digits {
		u.Wait(time.Second)
		u.Type(string(digit))
		u.ClickAt(u.over(int64(x), 0))
	}
	u.settle()
}

func TestStatesShowOnlyInRulesThatHaveThem(t *testing.T) {
	u := blank(t)
	for _, c := range []struct {
		rule                 string
		states, marks, trail bool
	}{{"Life", false, false, true}, {"LifeHistory", true, true, true}, {"Star Wars", true, false, false}} {
		u.answer("U", c.rule)
		_, palette := u.UI().Find("state.1")
		u.choose("Edit")
		menu := u.Shows("States")
		u.press("Esc")
		marks, trail := !u.commands.Named("clear-the-trail").Hidden(), !u.commands.Named("keep-a-trail-history").Hidden()
		if palette != c.states || menu != c.states || marks != c.marks || trail != c.trail {
			t.Errorf("%s: palette %v, menu %v, marks %v, trail %v", c.rule, palette, menu, marks, trail)
		}
	}
}

func TestBuildingInLifeHistory(t *testing.T) {
	u := blank(t)
	u.press("Shift+T")
	u.drawStates("131")
	u.press("N")
	u.wantCells(0, -1, ".O. 232 .O.")
	u.sees("POPULATION 3")
	u.MoveTo(u.over(0, 0))
	u.sees("Trail (2)")
	u.press("Q")
	u.wantPen(2)
	u.choose("Inspector")
	u.sees("2 Alive 2 Trail 1 Marked alive")

	u.press("Ctrl+Alt+C", "Ctrl+A", "K", "Shift+C")
	u.wantCells(1, -1, "3 3 3")
	u.press("Ctrl+Shift+O")
	u.wantCells(1, -1, "O O O")
	if got := u.pattern().Rule; got != simtest.Rule("Life") {
		t.Errorf("a copy without marks is in %v", got)
	}

	u.press("Ctrl+Shift+Tab", "Shift+T")
	u.wantCells(1, -1, "O O O")
	u.press("Ctrl+Z")
	u.wantCells(1, -1, "3 3 3")
}

func TestTheTimelineReplaysStatesAndChangesOfFamily(t *testing.T) {
	u := blank(t)
	u.drawStates("111")
	u.press("N", "Shift+T", "N")
	u.drawStates("3")
	u.press("N")
	last := u.pattern()
	u.wantCells(0, -1, ".O. 4O2 .O.")
	u.answer("G", "0")
	u.wantCells(0, 0, "OOO")
	u.answer("G", "3")
	simtest.Want(t, u.pattern(), last)
}

func TestEveryOneOf256StatesCanBeChosenInASmallWindow(t *testing.T) {
	u := launchIn(t, t.TempDir(), "glider", MinWidth, MinHeight, 1)
	u.answer("Ctrl+K", "23/3/256")
	for _, digit := range "254" {
		u.Type(string(digit))
	}
	u.wantPen(254)
	u.settle()
	u.Click("state.255")
	u.wantPen(255)
	for _, label := range u.UI().Labels() {
		if label.Text == "255 · Dying 254" && label.Cut {
			t.Error("the state's name is cut")
		}
	}
	u.press("}")
	u.wantPen(0)
	u.press("Shift+Q", "End", "Up", "Enter")
	u.wantPen(254)
	u.Wait(time.Second)
	u.press("7")
	u.wantPen(7)
}

func TestTheCountsGiveWayToAReportInASmallWindow(t *testing.T) {
	u := launchIn(t, t.TempDir(), "glider", MinWidth, MinHeight, 1)
	u.press("Shift+T", "N", "I")
	u.sees("c/4 diagonal")
	u.Driver.Tick() // The counts are laid out before the report that arrives.
	if u.Shows("Trail") {
		t.Error("the counts crowd the report")
	}
	u.Click("inspector.fold")
	u.sees("5 Alive 2 Trail")
	u.press("I")
	u.sees("c/4 diagonal")
}

func TestThePickerByMouse(t *testing.T) {
	u := blank(t)
	u.answer("Ctrl+K", "HighLifeHistory")
	u.drawStates("461")
	u.Click("pick-state")
	u.ClickAt(u.over(0, 0))
	u.wantPen(4)
	u.Input.Mods = ui.Alt
	u.ClickAt(u.over(1, 0))
	u.wantPen(6)
	u.wantCells(0, 0, "46O")
}

func TestGollysDigitsStillZoom(t *testing.T) {
	u := blank(t)
	u.work.change(func(s *store.Settings) { s.KeySet = store.GollyKeys })
	u.press("Shift+T", "4", "Alt+3")
	u.wantPen(3)
	if zoom := u.work.viewport().Camera().Zoom; zoom != 4 {
		t.Errorf("the zoom is %v", zoom)
	}
}
