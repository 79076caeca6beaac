package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/plane"
)

// building returns a user with cells placed in a rule, all of them selected.
func building(t *testing.T, rule string, cells life.Shape) *user {
	t.Helper()
	u := blank(t)
	ed := u.work.editor()
	ed.SetRule(simtest.Rule(rule))
	u.float(cells)
	u.press("Enter")
	return u
}

// float parks cells as a paste, in their own place.
func (u *user) float(cells life.Shape) {
	ed := u.work.editor()
	ed.Paste(life.Snapshot{Shape: cells, Rule: u.pattern().Rule})
	u.settle()
	ghost, _ := ed.Ghost()
	ed.PutPaste(ghost, plane.Unchanged, 0, cells.Bounds().Min)
	u.settle()
}

func (u *user) pasteAt() plane.Cell {
	ghost, _ := u.work.editor().Ghost()
	return ghost.Bounds().Min
}

func gliderAt(x, y int64) life.Shape { return simtest.PatternAt(simtest.Glider, x, y).Shape }

func TestAPlacedGliderMovesInTimeAndByLanes(t *testing.T) {
	for _, rule := range []string{"Life", "LifeHistory"} {
		u := building(t, rule, gliderAt(0, 0))
		u.sees("lane −1 · black · timing −11")
		u.press(",", ",", ",", ",", "Alt+,")
		u.wantCells(-3, -3, simtest.Glider)
		u.sees("lane −1 · black · timing 1")
		u.press("'", `"`)
		u.wantCells(-1, -2, simtest.Glider)
		u.sees("lane 0 · white · timing −3")
		u.answer("Shift+G", "-100")
		u.wantCells(-26, -27, simtest.Glider)
		u.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
		u.wantCells(-1, -1, simtest.Glider)
		u.wantGeneration(0)
	}
}

func TestAPieceIsSteppedIntoACollisionAndOutAgain(t *testing.T) {
	cells := gliderAt(0, 0).Union(simtest.PatternAt("OO OO", 4, 4).Shape)
	u := building(t, "Life", cells)
	u.press("Alt+.", "Alt+.")
	simtest.WantCells(t, u.pattern().Shape, simtest.Later(life.Snapshot{Shape: cells}, 16).Shape)
	u.press("Alt+,", "Alt+,", ",")
	simtest.WantCells(t, simtest.Later(u.pattern(), 1).Shape, cells)
}

func TestARefusalOffersToGoAsFarAsPossible(t *testing.T) {
	cells := gliderAt(0, 0).Union(simtest.PatternAt("OO OO", -9, -8).Shape)
	u := building(t, "Life", cells)
	u.answer("Shift+G", "-100")
	u.sees("would have met")
	simtest.WantCells(t, u.pattern().Shape, cells)
	u.choose("Rewind by 24")
	simtest.WantCells(t, simtest.Later(u.pattern(), 24).Shape, cells)
}

func TestWithNothingSelectedTheTimingKeysStep(t *testing.T) {
	u := building(t, "Life", gliderAt(0, 0))
	u.press("Esc", "Alt+.", ".", ",", ",")
	u.wantGeneration(7)
	u.press("Alt+,", ",")
	u.wantGeneration(0)
	u.sees("The timeline starts here")
}

func TestAPasteIsComparedPreviewedAndUndone(t *testing.T) {
	u := building(t, "LifeHistory", gliderAt(0, 0))
	u.float(gliderAt(20, 3))
	u.sees("lane +17 · 12 ticks early · other colour")
	u.press("V", "Alt+,", ";")
	u.sees("lane +16 · 4 ticks early · same colour")
	u.sees("+100: no collision")
	u.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
	if got := u.pasteAt(); got != (plane.Cell{X: 18, Y: 1}) {
		t.Errorf("the paste is at %v", got)
	}
	u.float(simtest.PatternAt("OO OO", 10, 10).Shape)
	u.sees("+100: nothing is left of them")
	u.sees("Lost: a block and a glider")
}

func TestAParkedPasteIsDraggedAndThenPlaced(t *testing.T) {
	u := blank(t)
	u.float(gliderAt(0, 0))
	u.Drag(ui.LeftButton, u.over(10, 10), u.over(12, 9))
	u.ClickAt(u.over(-8, 4))
	u.settle()
	u.wantCells(2, -1, simtest.Glider)
}

func TestAPinnedGenerationFollowsEdits(t *testing.T) {
	u := building(t, "LifeHistory", gliderAt(0, 0))
	u.answer("Ctrl+P", "200")
	u.sees("Generation 200: a glider")
	u.float(simtest.PatternAt("OO OO", 10, 10).Shape)
	u.sees("Generation 200: nothing")
	u.press("Enter", "Alt+Right", "Alt+Right", "Alt+Right", "N")
	pin, _ := u.work.editor().Pinned()
	want := u.pattern()
	want.Shape, _ = life.Conversion(want.Rule, want.Rule.Base()).Apply(t.Context(), want.Shape, 0)
	want.Rule = want.Rule.Base()
	simtest.WantCells(t, pin.Cells, simtest.Later(want, 199).Shape)
	u.answer("G", "200")
	u.sees("Generation 200 is pinned")
}

// placeOf returns where the text that starts so is drawn.
func (u *user) placeOf(start string) ui.Rect {
	u.t.Helper()
	u.sees(start)
	labels := u.Context.Labels()
	return labels[slices.IndexFunc(labels, func(l ui.Label) bool { return strings.HasPrefix(l.Text, start) })].Area
}

func TestAShipsNameLeavesItsTagReadable(t *testing.T) {
	u := building(t, "B3/S23", gliderAt(0, 0))
	u.MoveTo(u.over(1, 2))
	u.Wait(time.Second)
	if name, tag := u.placeOf("Glider ·"), u.placeOf("lane "); !name.Intersect(tag).Empty() {
		t.Errorf("the name at %v covers the tag at %v", name, tag)
	}
}

func TestATagKeepsAwayFromTheOtherShip(t *testing.T) {
	u := building(t, "B3/S23", gliderAt(0, 0))
	u.float(gliderAt(10, -2))
	u.press("X")
	tag := u.placeOf("8 ticks late")
	if first := u.screen.canvas.Place(gliderAt(0, 0).Bounds().Grow(3)); !tag.Intersect(first).Empty() {
		t.Errorf("the paste's tag at %v stands by the other glider, at %v", tag, first)
	}
}

func TestATapOfTheRightButtonParksAPasteAndClosesAMenu(t *testing.T) {
	u := blank(t)
	u.offer("bo$2bo$3o!")
	u.press("Ctrl+V")
	u.Tap(ui.RightButton, u.over(5, 5))
	parked := u.pasteAt()
	u.MoveTo(u.over(-9, 0))
	if at := u.pasteAt(); at != parked {
		t.Errorf("the paste followed the pointer from %v to %v", parked, at)
	}
	u.choose("View")
	u.Tap(ui.RightButton, u.over(30, 0))
	if u.Shows("Full screen") {
		t.Error("the menu is still open")
	}
}
