package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

func describeLabels(labels []script.Label) (all []string) {
	for _, l := range labels {
		all = append(all, fmt.Sprintf("%s %d,%d", l.Text, l.At.X, l.At.Y))
	}
	return all
}

func (u *user) wantLabels(want ...string) {
	u.t.Helper()
	if got := describeLabels(u.work.editor().PlacedLabels()); !slices.Equal(got, want) {
		u.t.Fatalf("the labels are %q, want %q", got, want)
	}
}

func (u *user) label(x, y int64, text string) {
	u.t.Helper()
	u.MoveTo(u.over(x, y))
	u.answer("E", text)
}

func TestLabelsByMouse(t *testing.T) {
	u := blank(t)
	u.choose("Edit", "Labels", "Add a label…")
	u.ClickAt(u.over(3, 4))
	u.Type("in")
	u.choose("OK")
	u.wantLabels("in 3,4")
	u.Drag(ui.LeftButton, u.over(3, 4), u.over(-2, 8))
	u.wantLabels("in -2,8")

	u.Wait(time.Second)
	u.ClickAt(u.over(-2, 8))
	u.ClickAt(u.over(-2, 8))
	u.Type("out")
	u.press("Shift+Enter")
	u.Type("put")
	u.choose("OK")
	u.wantLabels("out\nput -2,8")
	u.choose("Delete")
	u.wantLabels()
	if !u.pattern().Empty() || u.work.document().Unsaved() {
		t.Errorf("left %d cells and the notes %+v", u.pattern().Count(), u.work.editor().Notes())
	}
	for _, want := range []string{"out\nput -2,8", "in -2,8", "in 3,4"} {
		u.press("Ctrl+Z")
		u.wantLabels(want)
	}
	u.press("Ctrl+Z")
	u.wantLabels()
}

func TestLabelsByKeyboard(t *testing.T) {
	u := blank(t)
	u.press("Ctrl+Right")
	u.answer("E", "one")
	u.press("Ctrl+Down", "Ctrl+Down", "Ctrl+Down")
	u.answer("E", "two")
	u.press("Shift+E")
	u.answer("E", "first")
	u.press("Alt+Left", "Alt+Up")
	u.wantLabels("first 0,-1", "two 1,3")
	u.press("Shift+E", "Delete")
	u.wantLabels("first 0,-1")
	if !u.work.document().AtRisk() {
		t.Error("a label alone is not taken for unsaved work")
	}
}

func TestLabelsGoWithTheSelection(t *testing.T) {
	u := withScript(t, `LABEL 0 0 8 "mine" LABEL 3 1 8 "other"`)
	u.work.editor().Select(plane.Span(plane.Cell{}, plane.Cell{X: 2, Y: 2}))
	u.press("Alt+Right", "Alt+Right", "Alt+Down", "Alt+Right", "Alt+Right") // over the other, and past it
	u.wantLabels("mine 4,1", "other 3,1")
	u.press("R")
	u.wantLabels("mine 6,1", "other 3,1")
	u.press("Y")
	u.wantLabels("mine 6,3", "other 3,1")
	u.press("Ctrl+Z")
	u.wantLabels("mine 6,1", "other 3,1")
	u.wantCells(4, 1, "O.. O.O OO.")

	u.press("Ctrl+X")
	u.wantLabels("other 3,1")
	u.MoveTo(u.over(-5, 5))
	u.press("Ctrl+V", "X", "Enter")
	u.wantLabels("other 3,1", "mine -6,4")
	u.wantCells(-6, 4, "..O O.O .OO")
	u.press("Shift+Delete")
	u.wantLabels("mine -6,4")
	u.press("Ctrl+Shift+N")
	u.wantLabels("mine -6,4")
	u.press("Ctrl+Delete")
	u.wantLabels()
}

func TestALabelStaysTextInAPost(t *testing.T) {
	const text = `a" ]] [/code] [[ PASTE 3o! \`
	u := withScript(t, "ZOOM 12")
	u.label(1, -4, text)
	u.press("Ctrl+A", "Ctrl+Shift+C")
	posted := u.copied()
	p := u.read(posted)
	if got := describeLabels(p.Script.Labels); strings.Count(posted, "[/code]") != 1 || p.Count() != 5 || !slices.Equal(got, []string{text + " 1,-4"}) {
		t.Errorf("read %q and %d cells from\n%s", got, p.Count(), posted)
	}
}

func TestTheNotesAndTheLabelsAgree(t *testing.T) {
	u := withScript(t, `LABEL 1 -3 8 "old"`)
	u.press("Shift+E", "Alt+Up")
	h := host{u.work}
	name, author, comments := h.Notes()
	typed := strings.Replace(strings.Join(comments, "\n"), `1 -4 8 "old"`, `1 -4 8 "typed" LOOP 9`, 1)
	h.SetNotes(name, author, strings.Split(typed, "\n"))
	u.wantLabels("typed 1,-4")
	u.sees("Script")

	// The first version of the autosave has only the text.
	work := u.work.document().Work()
	work.Notes = store.Notes{Comments: work.Notes.Comments}
	d := document.New(&u.work.session.Shared, "old", work, 0, u.work.viewport().Frame())
	defer d.Close()
	if got := describeLabels(d.Editor.Labels()); !slices.Equal(got, []string{"typed 1,-4"}) {
		t.Errorf("the text alone gave %q", got)
	}
}

func TestLabelsGiveWayToDotsFarOutAndCanBeHidden(t *testing.T) {
	u := withScript(t, `ZOOM 8 LABEL 1 -3 8 "near" LABEL 0 -30 -4 "far"`)
	wantShown := func(want ...string) {
		t.Helper()
		u.settle()
		if got := slices.DeleteFunc(u.Texts(), func(s string) bool { return s != "near" && s != "far" }); !slices.Equal(got, want) {
			t.Errorf("%q show, want %q", got, want)
		}
	}
	wantShown("near")
	u.choose("View", "Zoom to", "1 pixel a cell")
	wantShown("far")
	u.choose("View", "Show labels")
	wantShown()
}

func TestLabelsReachAnExportedPicture(t *testing.T) {
	u, path := withScript(t, "ZOOM 12"), filepath.Join(t.TempDir(), "glider.svg")
	u.label(1, -3, "a<b")
	u.press("Ctrl+E")
	u.choose("SVG drawing")
	u.until("it asks where", func() bool {
		u.Press("Enter")
		return u.work.session.Choosing() != nil
	})
	u.work.session.Chosen(path)
	u.until("the label is in the file", func() bool {
		svg, _ := os.ReadFile(path)
		return strings.Contains(string(svg), ">a&lt;b<")
	})
}

// BenchmarkManyLabels times a frame, and the move of one label, among 5,000.
func BenchmarkManyLabels(b *testing.B) {
	u := blank(b)
	var labels []script.Label
	for i := range int64(5000) {
		labels = append(labels, script.Label{At: plane.Cell{X: i % 70 * 8, Y: i / 70 * 8}, Text: fmt.Sprint("cell ", i), Zoom: 4})
	}
	u.work.editor().Paste(u.pattern(), labels...)
	u.press("Enter", "F", "Shift+E")
	b.Run("frame", func(b *testing.B) {
		for b.Loop() {
			u.Driver.Tick()
		}
	})
	b.Run("move", func(b *testing.B) {
		for b.Loop() {
			u.work.editor().Nudge(plane.Cell{X: 1})
		}
	})
}

func TestALabelIsSeenToArriveThoughAFileOpensWhileItIsTyped(t *testing.T) {
	for _, u := range []*user{launch(t, "acorn"), blank(t)} {
		u.MoveTo(u.over(0, 0))
		u.Press("E")
		u.Type("mine")
		u.work.session.OpenPaths(fileOf(t, postedGlider))
		u.until("it is open", func() bool { return u.pattern().Count() == 5 })
		u.press("Enter")
		if labels := u.work.editor().Labels(); len(labels) != 1 || labels[0].Text != "mine" {
			t.Errorf("%s shows the labels %v", u.work.document().Name(), labels)
		}
	}
}

func TestMovingALabelChangesOnlyItsPlaceInTheScript(t *testing.T) {
	u := withScript(t, `LABELSIZE 30 LABEL 1 -3 8 "one" LABEL 1/2 7 8 "two"`)
	u.press("Shift+E", "Alt+Left", "Alt+Left")
	if got := strings.Join(u.work.editor().Notes().Comments, "\n"); !strings.Contains(got, `LABELSIZE 30 LABEL -1 -3 8 "one" LABEL 1/2 7 8 "two"`) {
		t.Errorf("the comments are %q", got)
	}
}
