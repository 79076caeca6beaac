package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/expect"
	"lifescope/life/pattern"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

const (
	postedGlider = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
	thread       = "A glider:\n[code]\n" + postedGlider + "[/code]\nA broken one:\n[code]\nx = 2, y = 1, rule = Nonsense\n2o!\n[/code]\n" +
		"And this:\n[code]\n#N Row\nx = 3, y = 1, rule = B36/S23\n3o!\n#C [[ KILLGLIDERS AUTOSTART ]]\n[/code]\n"
)

func fileOf(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "post.rle")
	expect.OK(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// withScript opens a glider at the origin.
func withScript(t *testing.T, commands string) *user {
	t.Helper()
	u := blank(t)
	u.work.session.OpenPaths(fileOf(t, "#C [[ "+commands+" ]]\n"+postedGlider))
	u.until("it is open", func() bool { return !u.pattern().Empty() })
	return u
}

func (u *user) offer(text string) {
	u.t.Helper()
	u.work.clipboard.Copy(text)
	u.settle()
}

func (u *user) copied() (text string) {
	u.t.Helper()
	u.work.clipboard.Paste(func(got string) { text = got })
	u.until("the clipboard answers", func() bool { return text != "" })
	return text
}

func (u *user) read(text string) pattern.Pattern {
	u.t.Helper()
	p, err := pattern.Read(u.t.Context(), strings.NewReader(text), pattern.ReadOptions{})
	expect.OK(u.t, err)
	return p
}

func TestOnePatternOfAFileOpensWithoutTheFile(t *testing.T) {
	u := launch(t, fileOf(t, thread))
	for _, text := range []string{"3 patterns in post.rle", "5 cells", "Nonsense", "KILLGLIDERS", "HighLife"} {
		u.sees(text)
	}
	u.choose("Pattern 2")
	u.sees("Pattern 2 needs it")
	u.press("Esc")
	u.press("Up", "Enter")
	u.wantCells(0, 0, ".O. ..O OOO")
	u.wantTabs("[post.rle (1)]")
	if path := u.work.document().File().Path; path != "" {
		t.Errorf("Save would write one pattern over the three in %s", path)
	}
}

func TestAllPatternsOpenInTabsAndOnlyTheShownOnePlays(t *testing.T) {
	u := launch(t, fileOf(t, thread))
	u.choose("Open all in tabs")
	u.wantTabs("[post.rle (1)], Row")
	u.sees("Pattern 2 was left out")
	u.sees("Pattern 3: the script's KILLGLIDERS")
	row := u.work.session.Tabs()[1]
	if row.Sim.Motion() != sim.Paused {
		t.Error("a tab runs before it has been seen")
	}
	u.Press("Ctrl+Tab")
	u.until("it runs", func() bool { return row.Sim.Snapshot().Generation > 0 })
}

func TestPastingSeveralPatternsAsksWhich(t *testing.T) {
	u := blank(t)
	u.offer(thread)
	u.press("Ctrl+V", "Esc")
	if u.floating() || u.Shows("3 patterns") {
		t.Fatalf("Esc left %q", u.Texts())
	}
	u.press("Ctrl+V", "Down", "Down", "Enter")
	if ghost, _ := u.work.editor().Ghost(); ghost.Shape.Count() != 3 {
		t.Errorf("%d cells float, want the row", ghost.Shape.Count())
	}
	u.sees("KILLGLIDERS")
	u.ClickText("Open in a tab")
	u.until("the script plays", func() bool { return u.work.document().Name() == "Row" && u.pattern().Generation > 0 })
}

func TestAPastedPatternThatLacksItsRuleLeadsToTheFile(t *testing.T) {
	u, path := blank(t), filepath.Join(t.TempDir(), "Nonsense.rule")
	expect.OK(t, os.WriteFile(path, []byte("@RULE Nonsense\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n"), 0o600))
	u.offer(thread)
	u.press("Ctrl+Shift+O")
	u.sees("The rule Nonsense was not found")
	u.press("Down", "Enter", "Enter")
	u.work.session.Chosen(path)
	u.sees("2 cells · 2 × 1 · Nonsense")
	u.press("Down", "Enter")
	if got := u.pattern().Rule.String(); got != "Nonsense" || u.Shows("3 patterns") {
		t.Errorf("the rule is %s, and the window shows %q", got, u.Texts())
	}
}

func TestManyWarningsAreAllListed(t *testing.T) {
	commands := []string{"KILLGLIDERS", "RANDOMIZE", "MAXGRIDSIZE", "XOFFSET", "YOFFSET", "THUMBNAIL"}
	u := withScript(t, strings.Join(commands, " "))
	u.settle()
	u.choose("Show all 6")
	for _, name := range commands {
		u.sees(name)
	}
	u.press("Enter")
	if u.Shows("About what was read") {
		t.Error("Enter did not close the list")
	}
}

func TestAScriptSetsTheViewAndStopsOnce(t *testing.T) {
	u := withScript(t, "ZOOM 5 X 10 Y -4 GPS 20 STEP 7 STARTFROM 3 AUTOSTART STOP 40")
	u.sees("pauses post.rle at generation 40")
	u.wantGeneration(40)
	camera, s := u.work.viewport().Camera(), u.work.sim()
	if camera.Zoom != 5 || camera.Centre != (plane.Cell{X: 11, Y: -3}) || s.Speed() != 140 || s.StepSize() != 7 {
		t.Errorf("camera %+v at %v in steps of %d", camera, s.Speed(), s.StepSize())
	}
	if settings := u.work.settings(); settings.Speed != 0 || settings.StepSize != 0 || u.work.document().Unsaved() {
		t.Errorf("the script changed the settings to %+v, or the document", settings)
	}
	u.Press("Space")
	u.until("it runs on", func() bool { return u.pattern().Generation > 40 })
}

func TestAScriptLoopsAndTracksUntilItIsTurnedOff(t *testing.T) {
	u := withScript(t, `ZOOM 8 AUTOSTART TRACKLOOP 12 1/4 1/4 LABEL 1 -3 8 "rides" LABEL 9 9 8 FIXED "stays"`)
	u.until("it has looped twice", func() bool {
		camera, generation := u.work.viewport().Camera(), u.pattern().Generation
		if x := float64(camera.Centre.X) + camera.Fraction.X; generation >= 12 || x != 1.5+float64(generation)/4 {
			t.Fatalf("at generation %d the view is at x %v", generation, x)
		}
		return u.work.sim().Jumps() >= 2
	})
	u.ClickText("Script")
	u.until("it runs on", func() bool { return u.pattern().Generation > 12 })
	u.work.sim().GoTo(40)
	u.settle()
	u.wantLabels("rides 11,7", "stays 9,9")
	camera := u.work.viewport().Camera()
	u.choose("Run", "Script", "Stop, loop and track as the script says")
	u.choose("Run", "Timeline", "Start from here")
	u.wantLabels("rides 11,7", "stays 9,9")
	if now := u.work.viewport().Camera(); now != camera {
		t.Errorf("a new seed moved the view from %+v to %+v", camera, now)
	}
	u.press("Ctrl+Z", "Ctrl+Shift+C")
	p := u.read(u.copied())
	if got := p.Script.Labels[0].At.Sub(p.Bounds().Min); got != (plane.Cell{X: 1, Y: -3}) || p.Script.View.Loop != 12 {
		t.Errorf("posted with the label at %v from the glider, and %+v", got, p.Script.View)
	}
}

func TestAScriptSurvivesSavingAndARestart(t *testing.T) {
	dir, path := t.TempDir(), fileOf(t, "#C [[ ZOOM 8 LOOP 30 THEME Book LABEL 1 -3 8 \"old\" ]]\n"+postedGlider)
	u := launchIn(t, dir, path, 1280, 800, 1)
	u.ClickAt(u.over(-9, 9)) // The pattern's corner moves.
	u.label(6, 6, "new")
	u.choose("Script")
	u.Close()

	u = launchIn(t, dir, "", 1280, 800, 1)
	u.wantLabels("old 1,-3", "new 6,6")
	if d := u.work.document(); d.Obeying() || !d.HasPlayback() {
		t.Error("the loop is not there and turned off")
	}
	u.press("Ctrl+S")
	saved, err := pattern.ReadFile(t.Context(), path, pattern.ReadOptions{})
	expect.OK(t, err)
	labels, view := describeLabels(saved.Script.Labels), saved.Script.View
	if !slices.Equal(labels, []string{"old 1,-3", "new 6,6"}) || view != (script.View{Zoom: 8, Loop: 30}) || !strings.Contains(fmt.Sprint(saved.Comments), "THEME Book") {
		t.Errorf("saved %q, %+v and %q", labels, view, saved.Comments)
	}
}

func TestCopyingInEachForm(t *testing.T) {
	u := blank(t)
	u.offer("#CXRLE Pos=50,60\n" + postedGlider)
	u.press("Ctrl+Shift+O")
	for label, want := range map[string]string{
		"Copy for the forum": "[code]\n" + postedGlider + "[/code]\n", "Copy as plain RLE": postedGlider,
		"Copy as a picture of dots": ".O.\n..O\nOOO\n", "Copy as an apgcode": "xq4_153",
	} {
		u.choose("Edit", "Copy as", label)
		if got := u.copied(); got != want {
			t.Errorf("%s gave %q, want %q", label, got, want)
		}
	}

	u.press("Left", "+")
	u.choose("Edit", "Copy as", "Copy for the forum, with view and speed")
	glider, speed := u.screen.canvas.Place(u.pattern().Bounds()), u.work.sim().Speed()
	u.press("-", "Ctrl+Shift+O")
	if got := u.screen.canvas.Place(u.pattern().Bounds()); got != glider || u.work.sim().Speed() != speed {
		t.Errorf("it opens at %v and %v, want %v and %v", got, u.work.sim().Speed(), glider, speed)
	}
}

func TestAFailedOrCancelledCopyLeavesTheClipboard(t *testing.T) {
	u := blank(t)
	u.offer("x = 2, y = 1\n2o!")
	u.press("Ctrl+Shift+O")
	u.choose("Edit", "Copy as", "Copy as an apgcode")
	u.sees("has an apgcode")

	u.work.editor().Soup(plane.Span(plane.Cell{}, plane.Cell{X: 2000, Y: 2000}), 0.4)
	u.settle()
	for _, label := range []string{"Edit", "Copy as", "Copy as an apgcode"} {
		u.ClickText(label)
	}
	u.sees("Copying…")
	u.press("Esc")
	if got := u.copied(); got != "x = 2, y = 1\n2o!" {
		t.Errorf("the clipboard holds %q", got)
	}
}

func TestAWarningAboutAHiddenTabNamesIt(t *testing.T) {
	u := launch(t, "glider|"+fileOf(t, "#C [[ KILLGLIDERS ]]\n"+postedGlider))
	u.sees("post.rle: the script's KILLGLIDERS")
}

func TestOfferedPatternsAreCaptionedWithTheirOwnProse(t *testing.T) {
	const row = "x = 3, y = 1, rule = B3/S23\n3o!\n"
	for _, text := range []string{
		"It flies\n[code]\n" + postedGlider + "[/code]\nIt blinks\n[code]\n" + row + "[/code]\nThanks for reading\n",
		postedGlider + "It flies\n\n" + row + "It blinks\n",
	} {
		u := launch(t, fileOf(t, text))
		u.sees("3 × 1 · Life It blinks")
		if u.Shows("3 × 3 · Life It blinks") {
			t.Errorf("the glider has the blinker's caption in %q", text)
		}
	}
}
