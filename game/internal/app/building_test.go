package app

import (
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

// dragWith drags from one cell to another with modifiers held.
func (u *user) dragWith(mods ui.Mods, fromX, fromY, toX, toY int64) {
	u.Input.Mods = mods
	u.Drag(ui.LeftButton, u.over(fromX, fromY), u.over(toX, toY))
	u.Input.Mods = 0
	u.settle()
}

func TestARaggedSelectionIsCutIdentifiedAndRestored(t *testing.T) {
	dir := t.TempDir()
	u := launchIn(t, dir, "", 1280, 800, 1)
	u.press("Ctrl+N")
	block := simtest.PatternAt("OO OO", -6, 0).Shape
	u.float(gliderAt(0, 0).Union(block))
	u.press("Enter")
	u.dragWith(ui.Ctrl, -8, -3, 4, -1)
	u.dragWith(ui.Ctrl|ui.Shift, -6, 0, -4, 2)
	u.press("I")
	u.sees("c/4 diagonal spaceship")
	u.work.document().Autosave()
	u.Close()

	u = launchIn(t, dir, "", 1280, 800, 1)
	u.press("Ctrl+X")
	simtest.WantCells(t, u.pattern().Shape, block)
}

func TestAStreamIsRepeatedMovedAndCancelledByItsDuplicate(t *testing.T) {
	u := building(t, "LifeHistory", gliderAt(0, 0))
	u.Press("*")
	for _, typed := range []string{"3", "0", "0"} {
		u.Type(typed)
		u.Press("Tab")
	}
	u.sees("on top of each other")
	u.Type("-20")
	u.press("Enter")
	u.answer("Ctrl+Shift+G", "10, 10")
	simtest.WantCells(t, u.pattern().Shape, gliderAt(0, 0).Union(gliderAt(5, 5)).Union(gliderAt(10, 10)))
	u.press("Ctrl+Shift+D")
	u.answer("Ctrl+Shift+G", "-10 5")
	u.sees("Overlaps 10 cells")
	u.choose("Xor")
	u.sees("Removes 10 cells")
	u.press("Enter")
	simtest.WantCells(t, u.pattern().Shape, gliderAt(0, 0).Union(gliderAt(15, 15)))
}

func TestASymmetricRectangleIsDrawnByKeyboard(t *testing.T) {
	u := blank(t)
	if u.Shows("Rectangle") {
		t.Error("the drawing tools show unasked")
	}
	u.press("Shift+D", "Shift+D", "Shift+Y", "Down", "Enter")
	u.sees("Left and right")
	u.press("Ctrl+Right", "P", "Ctrl+Right", "Ctrl+Right", "Ctrl+Down", "Ctrl+Down", "P")
	u.wantCells(-3, 0, "OOO.OOO O.O.O.O OOO.OOO")
}

func TestTheLastTenCopiesStayAtHand(t *testing.T) {
	u := blank(t)
	for range 11 {
		u.press("P", "Ctrl+Right", "Ctrl+C", "Ctrl+C")
	}
	u.press("Ctrl+Shift+V")
	u.sees("Earlier copies")
	u.press("End", "Enter")
	if ghost, _ := u.work.editor().Ghost(); ghost.Shape.Count() != 2 {
		t.Errorf("%d cells float", ghost.Shape.Count())
	}
}

func TestCopyAndAndActOnTheAreaThatWasCopied(t *testing.T) {
	const field = "OOOOOO OOOOOO OOOOOO OOOOOO"
	selection := func(u *user) { u.dragWith(ui.Shift, -10, 0, -7, 2) }
	for _, c := range []struct {
		copy func(*user)
		keys []ui.Chord
		want string
	}{
		{selection, []ui.Chord{"Z"}, "OO..O. OO.... OO.... OOOOOO"},
		{selection, []ui.Chord{"Z", "Z", "Z"}, "OO..O. OO.... OO.... OOOOOO"},
		{selection, []ui.Chord{"Z", "X"}, "OOO.O. OOO... OOO... OOOOOO"},
		{func(u *user) {
			selection(u)
			u.dragWith(ui.Ctrl|ui.Shift, -10, 1, -9, 2)
		}, []ui.Chord{"Z"}, "OO..O. OOOO.. OOOO.. OOOOOO"},
		{nil, []ui.Chord{"Z"}, "OOO.O. OOO... OOOOOO OOOOOO"},
	} {
		u := blank(t)
		u.float(simtest.Pattern(field).Union(simtest.PatternAt("O", -8, 0).Shape))
		u.press("Enter")
		if c.copy == nil {
			u.work.clipboard.Copy("x = 3, y = 2, rule = B3/S23\nbo!")
		} else {
			c.copy(u)
			u.press("Ctrl+C")
		}
		u.press("Ctrl+V")
		u.press(c.keys...)
		ghost, _ := u.work.editor().Ghost()
		u.work.editor().MoveBy(plane.Cell{X: 4}.Sub(ghost.Bounds().Min))
		u.settle()
		removed := u.work.editor().Overlap().Removed
		u.press("Enter")
		want := simtest.Pattern(c.want).Shape
		simtest.WantCells(t, u.pattern().Erase(plane.Span(plane.Cell{X: -8}, plane.Cell{X: -8})), want)
		simtest.WantCells(t, removed, simtest.Pattern(field).Subtract(want))
	}
}

func TestCopiedTextKeepsTheSelectionsMargin(t *testing.T) {
	for _, rule := range []string{"B3/S23", "B3/S23:T20,20"} {
		u := building(t, rule, gliderAt(0, 0))
		u.MoveTo(u.over(1, 1))
		u.answer("E", "here")
		u.dragWith(ui.Shift, -2, -1, 5, 3)
		u.press("Ctrl+C")
		text := u.copied()
		if want := "#CXRLE Pos=-2,-1\n"; !strings.HasPrefix(text, want) || !strings.HasSuffix(text, "x = 8, y = 5, rule = "+rule+"\n$3bo$4bo$2b3o!\n") {
			t.Errorf("the clipboard holds %q", text)
		}
		p := u.read(text)
		simtest.WantCells(t, p.Shape, gliderAt(0, 0))
		if p.Script.Frame != u.work.editor().Selection() || !slices.Equal(p.Script.Labels, u.work.editor().SelectedLabels()) {
			t.Errorf("%q reads as the area %v with the labels %v", text, p.Script.Frame, p.Script.Labels)
		}
		u.press("Ctrl+Shift+C")
		if text := u.copied(); !strings.Contains(text, "x = 3, y = 3") {
			t.Errorf("the post is %q", text)
		}
	}
}
