package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/render"
)

func TestTheTransportTravelsThroughTime(t *testing.T) {
	u := launch(t, "r-pentomino")
	u.press("N", "Tab", "N", "B")
	u.wantGeneration(2)
	u.answer("G", "+1101")
	u.sees("GENERATION 1,103 POPULATION 116")

	timeline, _ := u.UI().Find("timeline")
	u.Drag(ui.LeftButton, timeline.Middle(), ui.Point{})
	u.settle()
	u.wantGeneration(0)
	u.Drag(ui.LeftButton, timeline.Middle(), u.Input.Size)
	u.settle()
	u.wantGeneration(1103)

	u.choose("Run", "Step size…")
	u.Type("100")
	u.press("Enter", "Ctrl+R", "N")
	u.wantGeneration(100)
}

func TestTheRulePillChangesTheRule(t *testing.T) {
	u := launch(t, "glider")
	u.choose("Life B3/S23", "HighLife", "Apply")
	u.sees("HighLife B36/S23")
	u.press("Ctrl+Z")
	u.sees("Life B3/S23")
}

func TestADroppedFileOpensAndABadOneLosesNothing(t *testing.T) {
	u := launch(t, "")
	drop := func(name, content string) {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		u.Input.Dropped = []string{path}
		u.settle()
	}
	drop("row.rle", "#CXRLE Pos=5,7\nx = 3, y = 1\n3o!")
	drop("wires.rle", "x = 1, y = 1, rule = Unheard\nA!")
	u.sees("The rule Unheard was not found")
	u.wantCells(5, 7, "OOO")
	if title := u.Window().Title; title != "row.rle – lifescope" {
		t.Errorf("the title is %q", title)
	}
}

func TestSettingsAndWorkOutliveTheWindow(t *testing.T) {
	dir := t.TempDir()
	u := launchIn(t, dir, "", 900, 700, 1)
	u.press("Ctrl+N", "+", "L", "P")
	u.choose("View", "Theme", "Light")
	u.Input.Closing = true
	u.until("it closes", func() bool { return u.Window().Closed })
	u.work.session.Preferences.Flush()

	a := New(Config{Dir: dir, Clipboard: desktop.PrivateClipboard()})
	defer a.Close()
	if style, size := a.work.Style(), a.WindowSize(); style.Theme != render.Light() || style.Grid || size.X != 900 {
		t.Errorf("theme %s, grid %v, size %v", style.Theme.Name, style.Grid, size)
	}
	if speed := a.work.settings().Speed; speed != 60 {
		t.Errorf("the speed is %v", speed)
	}
}

func TestSpaceCanStepAndScrollingCanPan(t *testing.T) {
	u := launch(t, "glider")
	u.work.change(func(s *store.Settings) { s.SpaceSteps, s.ScrollPans = true, true })
	u.press("Space")
	u.wantGeneration(1)

	before := u.work.viewport().Camera()
	u.MoveTo(u.over(0, 0))
	u.Scroll(-1)
	if after := u.work.viewport().Target(); after.Zoom != before.Zoom || after.Centre.Y <= before.Centre.Y {
		t.Errorf("scrolling down took the camera from %v to %v", before, after)
	}
	u.Input.Mods = ui.Ctrl
	u.Scroll(1)
	if u.work.viewport().Target().Zoom <= before.Zoom {
		t.Error("Ctrl and the wheel did not zoom")
	}
}

func TestTypingInAFieldRunsNoCommands(t *testing.T) {
	u := launch(t, "glider")
	u.Press("Ctrl+F")
	u.Type("gun n+")
	u.settle()
	u.wantGeneration(0)
	u.sees("30 gen/s")
	u.press("Esc", "N")
	u.wantGeneration(1)
}

func TestAnUntouchedWindowIsNotPainted(t *testing.T) {
	u := launch(t, "")
	u.press("Ctrl+B", "N", "Ctrl+A")
	for range 100 {
		u.Wait(100 * time.Millisecond)
		if u.changed {
			t.Fatal("the picture changed")
		}
	}
}

func TestNoTextIsCutInTheSmallestWindow(t *testing.T) {
	for _, scale := range []float32{1, 1.5, 2} {
		u := launchIn(t, t.TempDir(), "glider", MinWidth, MinHeight, scale)
		u.press("Ctrl+B", "Ctrl+A")
		u.answer("G", "1e18")
		for _, opening := range []ui.Chord{"Alt+F", "Alt+E", "Alt+R", "Alt+V", "Alt+H", "?", "G", "Ctrl+G", "U", "Ctrl+,"} {
			u.Press(opening)
			for _, label := range u.UI().Labels() {
				if label.Cut || label.Area.X < 0 || label.Area.Right() > MinWidth || label.Area.Bottom() > MinHeight {
					t.Errorf("scale %v, after %s: %+v", scale, opening, label)
				}
			}
			u.Press("Esc")
		}
	}
}

func TestAPanicAutosavesFirst(t *testing.T) {
	dir := t.TempDir()
	u := launchIn(t, dir, "", 800, 600, 1)
	u.Press("Ctrl+N", "P")
	func() {
		defer func() { _ = recover() }()
		u.screen.side = nil
		u.Driver.Tick()
		t.Error("it did not panic")
	}()
	u.screen.side = newSide(u.work, &u.commands)
	next := launchIn(t, dir, "", 800, 600, 1)
	next.wantCells(0, 0, "O")
	if title := next.Window().Title; !strings.Contains(title, "•") {
		t.Errorf("%q does not show that the work is unsaved", title)
	}
}

func TestEndAndHomeScrollTheHelp(t *testing.T) {
	u := launchIn(t, t.TempDir(), "glider", MinWidth, MinHeight, 1)
	u.press("?", "End")
	if u.Shows("Straighten a stroke") {
		t.Error("End left the help at its top")
	}
	u.press("Home")
	u.sees("Straighten a stroke")
}

func TestAKeyStraightAfterADialogIsNotLost(t *testing.T) {
	u := launch(t, "glider")
	u.Press("G")
	for _, chord := range []ui.Chord{"Esc", "N"} {
		u.Input.Keys = []ui.Keystroke{{Chord: chord}}
		u.Driver.Tick()
	}
	u.settle()
	u.wantGeneration(1)
}

func TestAnExportEndsBehindAnotherDialog(t *testing.T) {
	u := launch(t, "glider")
	u.press("Ctrl+E", "Enter")
	u.work.session.Chosen(filepath.Join(t.TempDir(), "glider.png"))
	u.Input.Keys = []ui.Keystroke{{Chord: "G"}}
	u.sees("Go to generation")
	u.sees("Exported glider.png")
}
