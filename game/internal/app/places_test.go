package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

// showing returns a user who looks closely at the origin of these cells.
func showing(t *testing.T, cells life.Shape) *user {
	t.Helper()
	u := launch(t, "")
	u.work.session.OpenPattern(pattern.Pattern{Snapshot: life.Snapshot{Shape: cells}})
	u.work.viewport().Steer(render.Camera{Zoom: 12})
	u.settle()
	return u
}

func copiesAt(picture string, corners ...plane.Cell) (cells life.Shape) {
	for _, c := range corners {
		cells = cells.Union(simtest.PatternAt(picture, c.X, c.Y).Shape)
	}
	return cells
}

func (u *user) wantToSee(cell plane.Cell) {
	u.t.Helper()
	if view := u.work.viewport().Camera().Visible(); !view.Contains(cell) {
		u.t.Fatalf("%v is not in the view, %v", cell, view)
	}
}

// dots returns the middle of each patch of the cells' colour on the overview, from the top.
func (u *user) dots() (dots []ui.Point) {
	card, _ := u.UI().Find("overview")
	box, screen := u.UI().Pixels(card), u.Screenshot()
	lit := func(x, y int) bool { return screen.RGBAAt(x, y).G > 180 && screen.RGBAAt(x, y).B < 200 }
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if lit(x, y) && !lit(x-1, y) && !lit(x, y-1) {
				dots = append(dots, ui.Point{X: float32(x + 1), Y: float32(y + 1)})
			}
		}
	}
	return dots
}

func TestTheOverviewShowsLoneCellsAndLeadsToThem(t *testing.T) {
	for _, far := range []int64{1000, 1 << 31, plane.Limit} {
		cells := []plane.Cell{{X: far, Y: -far}, {X: -far / 3, Y: far / 3}, {X: -far, Y: far}}
		u := showing(t, copiesAt("O", cells...))
		dots := u.dots()
		if len(dots) != len(cells) {
			t.Fatalf("at %d the overview has dots at %v, want %d", far, dots, len(cells))
		}
		u.ClickAt(ui.Point{X: dots[0].X - 3, Y: dots[0].Y + 2})
		u.settle()
		u.wantToSee(cells[0])
		u.Drag(ui.LeftButton, dots[1], ui.Point{X: dots[1].X + 30, Y: dots[1].Y}, dots[2])
		u.settle()
		u.wantToSee(cells[2])
		u.press("J")
		u.wantToSee(cells[0])
		if u.pattern().Count() != 3 {
			t.Error("the overview let a click through")
		}
		u.UI().Focus("overview")
		before := u.work.viewport().Camera().Centre
		u.press("Down")
		if moved := u.work.viewport().Camera().Centre.Sub(before); moved.Y < far/10 {
			t.Errorf("an arrow key on the overview moved the view by %v", moved)
		}
		u.press("Esc", "F")
		if _, shown := u.UI().Find("overview"); shown {
			t.Error("the overview stays when the pattern fits")
		}
	}
}

func TestThePatternMayOutgrowTheOverviewInADrag(t *testing.T) {
	u := showing(t, simtest.Soup(256, 1).Shape)
	card, _ := u.UI().Find("overview")
	u.MoveTo(card.Middle())
	u.Input.Down, u.Input.Pressed = ui.LeftButton, ui.LeftButton
	u.Driver.Tick()
	u.work.editor().Soup(plane.Rect{}.Grow(600), 0.5)
	u.settle()
	if held, _ := u.UI().Find("overview"); held != card || u.pattern().Bounds().Width() < 1000 {
		t.Errorf("the overview is at %v, and the pattern in %v", held, u.pattern().Bounds())
	}
}

func TestTheArrowLeadsToTheNearestCells(t *testing.T) {
	near := plane.Cell{X: 3e8, Y: 2e8}
	u := showing(t, copiesAt("OO\nOO", near, plane.Cell{X: -2e9}, plane.Cell{Y: -4e8}))
	arrow, _ := u.UI().Find("arrow")
	if card, _ := u.UI().Find("overview"); arrow.Empty() || !arrow.Intersect(card).Empty() {
		t.Fatalf("the arrow is at %v and the overview at %v", arrow, card)
	}
	u.Click("arrow")
	u.settle()
	u.wantToSee(near)
	if zoom := u.work.viewport().Camera().Zoom; zoom != 12 {
		t.Errorf("the zoom has become %v", zoom)
	}
}

func TestBackAndForward(t *testing.T) {
	u := launch(t, "glider")
	view := u.work.viewport()
	if view.CanGoBack() {
		t.Error("there is a place before the first")
	}
	places := []render.Camera{view.Target()}
	u.answer("Ctrl+G", "4611686018427387904 -7")
	places = append(places, view.Target())
	for range 2 { // Many small moves and a rest are one place.
		u.Press(slices.Repeat(keys{"Left"}, 12)...)
		u.settle()
		u.Wait(2 * time.Second)
		places = append(places, view.Target())
	}
	for _, want := range slices.Backward(places[:3]) {
		u.press("J")
		if view.Camera() != want {
			t.Fatalf("Back led to %v, want %v", view.Camera(), want)
		}
		u.Wait(2 * time.Second)
	}
	u.Click("view.forward")
	u.UI().Focus("view.forward")
	u.press("Space", "Esc")
	u.wantGeneration(0)
	if view.Camera() != places[2] {
		t.Errorf("Forward led to %v, want %v", view.Camera(), places[2])
	}
	u.press("J", "Shift+J", "F")
	if view.CanGoForward() {
		t.Error("a new flight has kept the places ahead")
	}
}

func TestNextObjectVisitsEachOnceThoughTheyMove(t *testing.T) {
	corners := []plane.Cell{{X: 500}, {X: 1500, Y: -900}, {X: -1 << 31, Y: 5}, {X: plane.Limit - 1000, Y: -plane.Limit}}
	u := showing(t, copiesAt(".O.\n..O\nOOO", corners...))
	turn := func(key ui.Chord, to int, label string) {
		t.Helper()
		u.Press(key)
		u.sees(label + " · 5 cells")
		u.settle()
		flown := u.pattern().Generation / 4
		u.wantToSee(corners[to].Add(plane.Cell{X: flown, Y: flown}))
	}
	turn("O", 0, "Object 1")
	turn("O", 1, "Object 2")
	u.answer("G", "400")
	turn("O", 2, "Object 3")
	turn("O", 3, "Object 4 of 4")
	turn("O", 0, "Object 1 of 4")
	turn("Shift+O", 3, "Object 4 of 4")
	turn("Shift+O", 2, "Object 3 of 4")
}

func TestBookmarksAreKeptWithTheDocument(t *testing.T) {
	const name = `the "gun" [[ ZOOM 9 ]] #C 銃`
	for _, extension := range []string{".rle", ".mc", ".cells", ".lif"} {
		dir := t.TempDir()
		u := launchIn(t, dir, "glider", MinWidth, MinHeight, 1)
		u.work.editor().SelectAll()
		u.press("Alt+Left", "Alt+Left", "Esc")
		u.answer("Ctrl+G", "-2^61 1e18")
		u.answer("Ctrl+Shift+B", name)
		offset := u.work.viewport().Camera().Centre.Sub(u.pattern().Bounds().Min)
		path := filepath.Join(dir, "saved"+extension)
		u.answer("Ctrl+Shift+S", path)
		u.until("it is saved", func() bool { return !u.work.document().Unsaved() })
		u.press("F")
		u.Close()

		for _, again := range []*user{launchIn(t, dir, "", MinWidth, MinHeight, 1), launchIn(t, t.TempDir(), path, MinWidth, MinHeight, 1)} {
			again.choose("View", "Bookmarks", name)
			if got := again.work.viewport().Camera().Centre.Sub(again.pattern().Bounds().Min); got != offset {
				t.Errorf("%s: the bookmark is %v from the pattern, want %v", extension, got, offset)
			}
			if notes := again.work.editor().Notes(); strings.Contains(fmt.Sprint(notes.Comments), "bookmark") || again.work.document().Unsaved() {
				t.Errorf("%s: the notes are %v, or are unsaved", extension, notes)
			}
		}
	}
}

func TestBookmarksAreVisitedRenamedRemovedAndUndone(t *testing.T) {
	u := launch(t, "glider")
	u.answer("Ctrl+Shift+B", "home")
	u.answer("Ctrl+G", "9000 0")
	u.answer("Ctrl+Shift+B", "away")
	u.press("Ctrl+J")
	u.wantToSee(plane.Cell{})
	u.answer("Ctrl+K", "away")
	u.wantToSee(plane.Cell{X: 9000})

	d := u.work.document()
	u.choose("View", "Bookmarks", "Rename")
	u.press("Down", "Down")
	u.answer("Enter", "far")
	u.choose("View", "Bookmarks", "Remove")
	u.press("Down", "Enter")
	if all := d.Bookmarks(); len(all) != 1 || all[0].Name != "far" {
		t.Errorf("the bookmarks are %v", all)
	}
	u.press("Ctrl+Z", "Ctrl+Z")
	if d.FindBookmark("home") != 0 || d.FindBookmark("away") != 1 {
		t.Errorf("after undoing, the bookmarks are %v", d.Bookmarks())
	}
}

func TestTheMeasure(t *testing.T) {
	const glider = ".O.\n..O\nOOO"
	u := showing(t, copiesAt(glider, plane.Cell{}))
	u.press("Shift+M")
	u.Drag(ui.LeftButton, u.over(1, 0), u.over(13, 12))
	u.sees("dx 12   dy 12 A glider takes 48 generations")
	u.Drag(ui.LeftButton, u.over(1, 0), u.over(-4, 9))
	u.sees("dx -5   dy 9 A glider takes 36 generations, with a turn")
	u.press("P", "Ctrl+Right", "Ctrl+Right", "Ctrl+Up")
	u.sees("dx 2   dy -1")
	u.wantCells(0, 0, glider)
	u.press("Esc")
	if u.Shows("dx") {
		t.Error("Esc has left the measure out")
	}
	u.answer("G", "48")
	u.wantCells(12, 12, glider)

	corners := []plane.Cell{{X: -plane.Limit, Y: plane.Limit}, {X: plane.Limit, Y: -plane.Limit}}
	u = showing(t, copiesAt("O", corners...))
	u.press("F", "Shift+M")
	u.Drag(ui.LeftButton, u.over(corners[0].X, corners[0].Y), u.over(corners[1].X, corners[1].Y))
	u.sees("dx 9,223,372,036,854,775,808")
	u.sees("36,893,488,147,419,103,232 generations")
}

func TestRulersNumberTheCellsThatTheyStandOver(t *testing.T) {
	u := launch(t, "glider")
	u.press("Shift+L")
	u.answer("Ctrl+G", "4611686018427387801 -13")
	found := 0
	for _, label := range u.UI().Labels() {
		at, cell := label.Area.Middle(), u.over(4611686018427387800, -10)
		switch label.Text {
		case "4,611,686,018,427,387,800":
			cell.Y = at.Y
		case "-10":
			cell.X = at.X
		default:
			continue
		}
		found++
		if miss := at.Sub(cell); max(miss.X, -miss.X, miss.Y, -miss.Y) > 2 {
			t.Errorf("%s is at %v, and its cell at %v", label.Text, at, cell)
		}
	}
	if found != 2 {
		t.Errorf("the rulers show %q", u.Texts())
	}
	for zoom, scale := range map[float64]string{1: "50 cells", 1.0 / (1 << 20): "50 million cells", render.MinZoom: "2 quintillion cells"} {
		u.work.viewport().Jump(render.Camera{Zoom: zoom})
		u.sees(scale)
	}
}
