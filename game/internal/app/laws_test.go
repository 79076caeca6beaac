package app

import (
	"fmt"
	"image/color"
	"slices"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

// wantTally compares the legend's counts of under-population, survival, overcrowding and reproduction.
func (u *user) wantTally(want ...int) {
	u.t.Helper()
	texts := u.Texts()
	for i, law := range []string{"Under-population", "Survival", "Overcrowding", "Reproduction"} {
		if at := slices.Index(texts, law); at < 1 || texts[at-1] != fmt.Sprint(want[i]) {
			u.t.Fatalf("want %d cells of %s, but the window shows %q", want[i], law, texts)
		}
	}
}

// colourOf returns the colour of a cell, away from its number and its sign.
func (u *user) colourOf(x, y int64) color.RGBA {
	cell := plane.Cell{X: x, Y: y}
	box := u.screen.canvas.Place(plane.Span(cell, cell))
	return u.Screenshot().RGBAAt(int(box.X+box.W*0.2+0.5), int(box.Y+box.H*0.75))
}

func TestTheLawsFollowDrawingSteppingAndRewinding(t *testing.T) {
	u := launch(t, "blinker")
	u.choose("View", "The four laws")
	u.wantTally(2, 1, 0, 2)
	u.ClickAt(u.over(1, 1))
	u.wantTally(0, 4, 0, 3)
	u.sees("3 neighbours: survives")
	u.press("N")
	u.wantTally(0, 3, 4, 3)
	u.sees("5 neighbours: dies of overcrowding")
	if got := u.colourOf(1, 0); got != u.Context.Palette.Danger {
		t.Errorf("a crowded cell is %v", got)
	}
	u.press("B")
	u.wantTally(0, 4, 0, 3)
	u.answer("U", "B36/S125")
	u.sees("Alive, 1, 2 or 5 neighbours: lives on")
	u.press("W")
	if u.Shows("Survival") || u.colourOf(1, 0) != render.Dark().Cell {
		t.Errorf("W has not hidden the laws: %q", u.Texts())
	}
}

func TestFarOutTheLawsKeepTheirColoursAndThenOfferToZoomIn(t *testing.T) {
	u := blank(t)
	far := simtest.PatternAt("OOO", 1<<40, -5000)
	u.work.session.OpenPattern(pattern.Pattern{Snapshot: far})
	u.press("W")
	for _, zoom := range []string{"4 pixels a cell", "2 pixels a cell"} {
		u.choose("View", "Zoom to", zoom)
		u.wantTally(2, 1, 0, 2)
		if got := u.colourOf(1<<40, -5000); got != u.Context.Palette.Selection {
			t.Errorf("at %s a lonely cell is %v", zoom, got)
		}
	}
	u.work.viewport().Show(far.Bounds().Union(plane.Rect{}.Grow(1)))
	u.settle()
	u.choose("Zoom in")
	u.wantTally(2, 1, 0, 2)
	if u.Shows("Zoom in") {
		t.Errorf("it still offers to zoom in, at %v", u.work.viewport().Camera())
	}
}

func TestIdentifyHasRoomBesideTheLaws(t *testing.T) {
	u := launchIn(t, t.TempDir(), "glider", MinWidth, MinHeight, 1)
	u.press("W", "I")
	u.sees("c/4")
	u.wantTally(2, 3, 0, 2)
}

// tourer takes the tour by mouse alone or by keyboard alone.
type tourer struct {
	*user
	mouse bool
}

func (u tourer) do(widget ui.ID, key ui.Chord) {
	u.t.Helper()
	if !u.mouse {
		u.Press(key)
	} else if !u.Click(widget) {
		u.t.Fatalf("there is no %s among %q", widget, u.Texts())
	}
}

func (u tourer) draw(picture string) {
	for cell := range simtest.Pattern(picture).Cells() {
		if u.mouse {
			u.ClickAt(u.over(cell.X, cell.Y))
		} else {
			u.press("P")
		}
	}
}

// learn waits for a lesson's moral, letting time pass quickly, and goes on.
func (u tourer) learn(moral string) {
	u.t.Helper()
	u.until("it shows "+moral, func() bool {
		u.Wait(100 * time.Millisecond)
		return u.Shows(moral)
	})
	for _, label := range u.Context.Labels() {
		if label.Cut {
			u.t.Errorf("%q is cut off", label.Text)
		}
	}
	u.do("tour.next", "Enter")
	u.settle()
}

func TestTheTourFromStartToEnd(t *testing.T) {
	for _, mouse := range []bool{true, false} {
		u := tourer{launchIn(t, t.TempDir(), "", MinWidth, MinHeight, 1), mouse}
		first := u.work.document()
		u.work.setStepSize(30)
		if mouse {
			u.choose("Take the two-minute tour")
		} else {
			u.press("Alt+H", "T", "Enter")
		}
		for _, lesson := range []struct {
			picture, moral string
			steps          int
		}{{"O", "died of under-population", 1}, {"OO OO", "still life", 1}, {"OOO", "an oscillator", 2}} {
			u.draw(lesson.picture)
			for range lesson.steps {
				if u.Shows(lesson.moral) {
					t.Errorf("%q shows too soon", lesson.moral)
				}
				u.do("step", "N")
				u.settle()
			}
			u.learn(lesson.moral)
		}
		u.draw(".O. ..O OOO")
		u.do("play", "Space")
		u.learn("one cell further")
		u.do("play", "Space")
		u.learn("A new glider")
		u.do("play-backwards", "Shift+Space")
		u.learn("Generation 0 again")
		u.do("inspector.identify", "I")
		u.learn("That is the tour")
		if tabs := u.work.session.Tabs(); len(tabs) != 1 || tabs[0] != first || u.Shows("tour") || u.work.settings().StepSize != 30 {
			t.Errorf("the tour has left %d tabs, and %q", len(tabs), u.Texts())
		}
	}
}

func TestTheTourCanBeLeftAtAnyLesson(t *testing.T) {
	u := launch(t, "acorn")
	for lesson := range 7 {
		u.choose("Help", "Take the tour")
		for range lesson {
			u.choose("Skip")
			u.Wait(time.Second)
		}
		u.sees(fmt.Sprintf("%d of 7", lesson+1))
		u.press("Esc")
		if u.pattern().Count() != 7 || len(u.work.session.Tabs()) != 1 || u.work.session.LastClosed() != "" {
			t.Fatalf("leaving lesson %d shows %q", lesson+1, u.Texts())
		}
	}
}

func TestTheTourKeepsWhatTheLearnerMakesInIt(t *testing.T) {
	u := blank(t)
	u.choose("Take the two-minute tour")
	u.ClickAt(u.over(0, 0))
	u.ClickAt(u.over(2, 0))
	u.sees("Click a circled cell")
	u.press("Ctrl+Shift+R")
	soup := u.pattern()
	u.Click("tour.leave")
	if u.Shows("1 of 7") || u.pattern() != soup {
		t.Errorf("the soup is gone, or the tour is not: %q", u.Texts())
	}
}

func TestQuittingLeavesTheTour(t *testing.T) {
	for _, keys := range [][]ui.Chord{{"Ctrl+Q"}, {"Ctrl+Tab", "Ctrl+Q"}} {
		dir := t.TempDir()
		u := launchIn(t, dir, "acorn", 1280, 800, 1)
		u.choose("Help", "Take the tour")
		u.ClickAt(u.over(0, 0))
		if u.work.viewport().CanGoBack() {
			t.Error("the lesson's framing counts as a place visited")
		}
		u.press(keys...)
		u.until("it has quit", func() bool { return u.App.Window().Closed })
		u.Close()
		u = launchIn(t, dir, "", 1280, 800, 1)
		u.wantTabs("[Acorn]")
		if u.Shows("nsaved") {
			t.Errorf("the lesson is kept: %q", u.Texts())
		}
	}
}

func TestADeclinedTourIsNotOfferedAgain(t *testing.T) {
	dir := t.TempDir()
	u := launchIn(t, dir, "", 1280, 800, 1)
	if !u.Click("tour.decline") {
		t.Fatal("the first screen does not offer the tour")
	}
	u.work.session.Preferences.Flush()
	u = launchIn(t, dir, "", 1280, 800, 1)
	u.press("Ctrl+N")
	if u.Shows("tour") {
		t.Error("it is offered again")
	}
}

// BenchmarkLawsFrame pans a 1920×1080 window over a fresh soup, so that every tick
// judges and draws every cell in view. "plain" is the same with the laws off.
func BenchmarkLawsFrame(b *testing.B) {
	soup, err := life.RandomShape(b.Context(), plane.Rect{}.Grow(1024), 0.4, 1)
	expect.OK(b, err)
	for _, zoom := range []float64{2, 4.5, 5, 8, 16, 64} {
		for _, name := range []string{"laws", "plain"} {
			b.Run(fmt.Sprintf("%vpx/%s", zoom, name), func(b *testing.B) {
				u := launchIn(b, b.TempDir(), "", 1920, 1080, 1)
				u.work.session.OpenPattern(pattern.Pattern{Snapshot: life.Snapshot{Shape: soup}})
				u.work.viewport().Jump(render.Camera{Zoom: zoom})
				u.screen.showLaws(name == "laws")
				u.MoveTo(ui.Point{X: 800, Y: 500})
				for i := 0; b.Loop(); i++ {
					u.work.viewport().Drag(render.Vec{X: float64(i%2*2-1) * 70})
					u.Driver.Tick()
				}
			})
		}
	}
}
