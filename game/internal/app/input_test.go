package app

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

// stampAround pastes two cells on either side of a live one at the origin.
func stampAround(t *testing.T) *user {
	u := blank(t)
	u.ClickAt(u.over(0, 0))
	u.MoveTo(u.over(0, 0))
	u.work.editor().Paste(simtest.Pattern("O.......O"))
	u.settle()
	u.sees("paste 9 × 1 at x -4   y 0")
	u.press("Enter")
	return u
}

func TestAllThatTakesTheSelectionLeavesOutTheHatchedCells(t *testing.T) {
	u := stampAround(t)
	u.sees("Hatched cells")
	screen, pixel := u.Screenshot(), func(x int64) (int, int) { return int(u.over(x, 0).X), int(u.over(x, 0).Y) }
	if hatched, selected := screen.RGBAAt(pixel(0)), screen.RGBAAt(pixel(4)); hatched.G > selected.G/4*3 {
		t.Errorf("the cell that is not selected is %v, and the others %v", hatched, selected)
	}
	if selected, _ := (host{u.work}).Selected(); selected.Count() != 2 {
		t.Errorf("the drawer is given %d cells", selected.Count())
	}
	u.press("Ctrl+C", "Ctrl+Shift+O")
	if got := u.pattern().Count(); got != 2 {
		t.Errorf("%d cells were copied", got)
	}
}

func TestAfterAStampClicksAroundItDraw(t *testing.T) {
	u := stampAround(t)
	for x := int64(-5); x <= 5; x += 2 {
		for y := int64(-4); y <= 4; y += 2 {
			u.Wait(time.Second)
			u.ClickAt(u.over(x, y))
		}
	}
	if got := u.pattern().Count(); got != 3+6*5 {
		t.Errorf("30 clicks beside 3 cells left %d", got)
	}
}

func TestAHandleGoesToTheNearestLine(t *testing.T) {
	u := stampAround(t)
	u.press("S")
	want := plane.Span(plane.Cell{X: -4, Y: -2}, plane.Cell{X: 4, Y: 2})
	u.work.editor().Select(want)
	u.settle()
	box := u.screen.canvas.Place(want)
	cell := box.W / 9
	u.Drag(ui.LeftButton, ui.Point{X: box.Right() + 2, Y: box.Bottom() - 2}, ui.Point{X: box.Right() + 2 + 2.7*cell, Y: box.Bottom() - 2 - 1.3*cell})
	want.Max = want.Max.Add(plane.Cell{X: 3, Y: -1})
	if got := u.work.editor().Selection(); got != want {
		t.Errorf("selected %v, want %v", got, want)
	}
	u.wantCells(-4, 0, "O...O...O")
}

func TestNothingIsClearedOnAGuess(t *testing.T) {
	u := launch(t, "glider")
	u.press("Ctrl+A")
	for _, chord := range []ui.Chord{"Delete", "Ctrl+Delete", "Ctrl+Shift+R"} {
		u.Input.Keys = []ui.Keystroke{{Chord: chord, Doubtful: true}}
		u.settle()
		if u.pattern().Count() != 5 {
			t.Fatalf("a doubtful %s changed the pattern", chord)
		}
	}
	u.sees("“Clear everything” was not done")
}

func TestSearchingAgainReplacesTheQuery(t *testing.T) {
	u := launch(t, "")
	for _, query := range []string{"gun", "acorn"} {
		u.Press("Ctrl+F")
		u.Type(query)
		u.Press("Esc")
	}
	u.sees("Acorn")
}

func TestADroppedFolderIsOfferedToTheLibrary(t *testing.T) {
	u, folder := launch(t, ""), t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "my row.rle"), []byte("x = 3, y = 1\n3o!"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.Input.DroppedFolders = []string{folder}
	u.settle()
	u.choose("Add to the library")
	u.sees("my row")
	if got := u.work.settings().LibraryFolders; !slices.Equal(got, []string{folder}) {
		t.Errorf("the library lists %q", got)
	}
}
