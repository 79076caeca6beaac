package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/ui"
	"lifescope/life/pattern"
)

// wantTabs takes their names, with the current one in brackets.
func (u *user) wantTabs(want string) {
	u.t.Helper()
	var names []string
	for _, d := range u.work.session.Tabs() {
		name := d.Name()
		if d == u.work.document() {
			name = "[" + name + "]"
		}
		names = append(names, name)
	}
	if got := strings.Join(names, ", "); got != want {
		u.t.Fatalf("the tabs are %s, want %s", got, want)
	}
}

// tab returns where the tab at an index, or a part of it, is.
func (u *user) tab(i int, part ui.ID) ui.Rect {
	u.t.Helper()
	place, ok := u.UI().Find("tab." + ui.ID(u.work.session.Tabs()[i].ID()) + part)
	if !ok {
		u.t.Fatalf("tab %d is not in view", i)
	}
	return place
}

// withTabs returns a user with so many tabs, each of which has run.
func withTabs(t testing.TB, count int) *user {
	u := launch(t, "acorn")
	for i := range count - 1 {
		u.work.session.OpenPattern(pattern.Pattern{Snapshot: simtest.Soup(64, uint64(i)), Name: fmt.Sprint("Soup ", i+1)}).Sim.Step()
	}
	u.settle()
	u.until("the other tabs sleep", u.work.session.Resting)
	return u
}

func TestTabsByMouse(t *testing.T) {
	u := launch(t, "acorn|glider|pulsar")
	u.ClickAt(u.tab(1, "").Middle())
	u.wantTabs("Acorn, [Glider], Pulsar")
	u.Drag(ui.LeftButton, u.tab(0, "").Middle(), u.tab(1, "").Middle(), ui.Point{X: 1000, Y: 300})
	u.wantTabs("Glider, Pulsar, [Acorn]")
	u.Drag(ui.LeftButton, u.tab(1, "").Middle(), ui.Point{})
	u.wantTabs("[Pulsar], Glider, Acorn")
	u.ClickAt(u.tab(1, ".close").Middle())
	u.wantTabs("[Pulsar], Acorn")
	u.Drag(ui.MiddleButton, u.tab(0, "").Middle())
	u.Click("new-tab")
	u.wantTabs("Acorn, [Untitled]")
	u.wantCells(0, 0, "")
	u.Tap(ui.MiddleButton, u.tab(0, ".close").Middle())
	u.wantTabs("[Untitled]")
}

func TestTabsByKeyboard(t *testing.T) {
	u := launch(t, "glider|acorn")
	u.press("Ctrl+A", "Ctrl+Shift+N", "Ctrl+C", "Ctrl+Tab", "Ctrl+D", "Ctrl+Shift+O")
	u.wantTabs("Glider, Glider copy, Acorn, Part of Glider, [Clipboard]")
	u.wantCells(0, 0, simtest.Glider)
	u.press("Ctrl+Shift+PageUp", "Ctrl+Shift+Tab", "Ctrl+W", "Ctrl+W", "Ctrl+Shift+T")
	u.wantTabs("Glider, Glider copy, [Clipboard], Part of Glider")
}

func TestTheToolIsTheWindowsAndTheRestIsTheTabs(t *testing.T) {
	u := launch(t, "glider|acorn")
	u.press("S", "N", "+", "I")
	u.sees("xq4_153")
	u.press("Ctrl+Tab")
	u.sees("Drag to select")
	if u.Shows("xq4_153") || !u.Shows("30 gen/s") || u.work.editor().UndoName() != "" {
		t.Errorf("the second tab shows %q", u.Texts())
	}
	u.press("Ctrl+Tab")
	u.sees("xq4_153")
	u.sees("60 gen/s")
}

func TestTabsTurnWhileANoteIsBeingTyped(t *testing.T) {
	u := launch(t, "glider|acorn")
	u.choose("Notes")
	u.Click("notes.name")
	u.Press("Ctrl+A")
	u.Type("Mine")
	u.press("Ctrl+Tab")
	u.wantTabs("Mine, [Acorn]")
	u.press("Ctrl+PageUp", "Esc", "Ctrl+Z")
	u.wantTabs("[Glider], Acorn")
}

func TestAPromptNeverChangesATabOutOfSight(t *testing.T) {
	u := launch(t, "glider")
	u.Press("U")
	u.Type("HighLife")
	u.work.session.OpenPattern(pattern.Pattern{Name: "Arrival"})
	u.settle()
	if u.Shows("Apply") {
		t.Error("the prompt for the first tab is open over the second")
	}
}

func TestASwitchShowsWholeInItsOwnTick(t *testing.T) {
	u := launch(t, "glider|pulsar")
	u.press("Ctrl+B") // The library's thumbnails arrive when they will.
	u.Input.Keys = []ui.Keystroke{{Chord: "Ctrl+Tab"}}
	u.Driver.Tick()
	first := slices.Clone(u.Screenshot().Pix)
	u.settle()
	if !u.Shows("POPULATION 48") || !slices.Equal(first, u.Screenshot().Pix) {
		t.Error("the picture went on changing")
	}
}

func TestFiftyTabsAreAllWithinReachAndPaintNothing(t *testing.T) {
	u := withTabs(t, 50)
	u.resize(MinWidth, 600)
	u.sees("Soup 49")
	u.press("Ctrl+Tab")
	u.sees("Acorn")
	for range 50 {
		u.Click("tabs.right")
	}
	u.ClickAt(u.tab(49, "").Middle())
	u.MoveTo(ui.Point{X: -1, Y: -1})
	u.settle()
	for range 20 {
		u.Wait(time.Second)
		if u.changed || !u.Window().Resting || u.work.document().Name() != "Soup 49" {
			t.Fatalf("%s is showing, and changed: %v", u.work.document().Name(), u.changed)
		}
	}
}

func TestAnEmptyTabAdoptsOnlyARuleThatThePasteNames(t *testing.T) {
	u := launch(t, "glider")
	u.press("Ctrl+C")
	u.answer("U", "HighLife")
	u.press("Ctrl+N", "Ctrl+V")
	u.sees("Life B3/S23")
	u.choose("Keep HighLife")
	u.work.clipboard.system.CopyText("bo$2bo$3o!")
	u.press("Esc", "Ctrl+V")
	u.sees("HighLife B36/S23")
}

func TestTheTimelinesCommands(t *testing.T) {
	u := launch(t, "glider")
	u.press("N", "N", "P", "N", "N", "Shift+B")
	u.wantGeneration(2)
	u.press("Ctrl+R")
	u.choose("Bring back")
	u.wantGeneration(2)
	u.choose("Run", "Timeline", "Start from here")
	u.press("N", "Ctrl+R")
	u.wantGeneration(2)
	u.choose("Run", "Timeline", "Set generation…")
	u.Type("1e3")
	u.press("Enter")
	u.wantGeneration(1000)
	u.press("Ctrl+Delete")
	u.wantGeneration(0)
}

func TestDraggingAFoldedTimelineReachesBothEnds(t *testing.T) {
	u := launch(t, "blinker")
	u.answer("G", "1e12")
	u.answer("G", "100")
	u.sees("to 1e12")
	well, _ := u.UI().Find("timeline")
	u.Drag(ui.LeftButton, well.Middle(), u.Input.Size, well.Middle())
	u.settle()
	if u.pattern().Generation < 300 || u.pattern().Generation > 340 {
		t.Errorf("the middle is generation %d", u.pattern().Generation)
	}
	u.Drag(ui.LeftButton, well.Middle(), u.Input.Size)
	u.settle()
	u.wantGeneration(1e12)
}

func TestChangingTabsTakesTheKeyboardOutOfTheNotes(t *testing.T) {
	u := launch(t, "acorn|glider")
	u.choose("Notes")
	u.Click("notes.author")
	u.press("Ctrl+Tab")
	author := u.work.editor().Notes().Author
	u.Type("n")
	u.settle()
	u.wantGeneration(1)
	if got := u.work.editor().Notes().Author; got != author {
		t.Errorf("the author became %q", got)
	}
}
