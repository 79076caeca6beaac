package app

import (
	"testing"
	"time"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life/plane"
)

// wantApart fails if any two of the widgets overlap, or one of them is not showing.
func (u *user) wantApart(ids ...ui.ID) {
	u.t.Helper()
	u.Driver.Tick()
	placed := map[ui.ID]ui.Rect{}
	for _, id := range ids {
		area, shown := u.UI().Find(id)
		if !shown {
			u.t.Errorf("%s is not showing", id)
		}
		for other, taken := range placed {
			if !area.Intersect(taken).Empty() {
				u.t.Errorf("%s and %s overlap", id, other)
			}
		}
		placed[id] = area
	}
}

func TestCardsAtTheTopOfTheCanvasDoNotCoverEachOther(t *testing.T) {
	const notice = "A message that is long enough to reach right across the canvas of a small window."
	u := launchIn(t, t.TempDir(), "acorn", 800, 600, 1)
	u.press("W", "Shift+M")
	for range 10 {
		u.press("[")
	}
	u.work.Notify(notice)
	u.wantApart("toast.0", "measure.close", "laws.offer")

	u.press("Esc")
	u.choose("Help", "Take the tour")
	for range 12 {
		u.press("[")
	}
	u.work.Notify(notice)
	u.wantApart("toast.0", "tour.leave", "tour.next", "laws.offer")
}

func TestMessagesKeepOffTheSelectionsBar(t *testing.T) {
	u := launchIn(t, t.TempDir(), "acorn", 800, 600, 1)
	u.press("S")
	u.Drag(ui.LeftButton, ui.Point{X: 100, Y: 350}, ui.Point{X: 200, Y: 450})
	u.work.Notify("The bar has gone to the top, away from the selection.")
	u.wantApart("toast.0", "selection.copy")
}

func TestBarsKeepOffTheOverview(t *testing.T) {
	u := launchIn(t, t.TempDir(), "gosper-glider-gun", 800, 600, 1)
	u.press("Shift+L", "Ctrl+A", "Ctrl+C", "]", "]", "]", "Ctrl+V")
	u.until("the paste floats", u.floating)
	u.press("V")
	u.Wait(time.Second)
	u.wantApart("overview", "paste.cancel", "view.fit")
	bar, _ := u.UI().Find("paste.cancel")
	if overview, _ := u.UI().Find("overview"); bar.Y < overview.Y {
		t.Error("the overview has pushed the bar into the middle of the view")
	}
}

func TestRunningOutOfMemoryLeadsToTheSetting(t *testing.T) {
	u := blank(t)
	u.work.change(func(s *store.Settings) { s.MaxMemory = 64 << 20 })
	u.Driver.Tick()
	u.work.editor().Soup(plane.Rect{}.Grow(16000), 0.5)
	u.sees("All tabs and their work share 64 MiB.")
	u.choose("Settings")
	u.sees("Memory limit")
}

func TestALowWindowKeepsItsBarsToOneRowAtEachEdge(t *testing.T) {
	u := launchIn(t, t.TempDir(), "", 800, 400, 1)
	u.press("Ctrl+N")
	u.answer("U", "LifeHistory")
	u.float(gliderAt(0, 0))
	wantRows := func(top, bottom ui.ID) {
		t.Helper()
		u.wantApart(top, bottom)
		above, _ := u.UI().Find(top)
		below, _ := u.UI().Find(bottom)
		if gap := below.Y - above.Bottom(); gap < 180 {
			t.Errorf("there are %v pixels between %s and %s", gap, top, bottom)
		}
	}
	u.press("Enter", "S")
	wantRows("tool."+ui.ID(command.Duplicate), "selection.next-phase")
	u.press("Ctrl+Shift+D")
	wantRows("tool."+ui.ID(command.PasteXor), "paste.next-phase")
	u.press("Esc", "Esc")
	wantRows("state.1", "view.fit")

	u.float(gliderAt(0, 200))
	u.press("Enter", "Esc", "F")
	palette, _ := u.UI().Find("state.1")
	if top := u.screen.canvas.Place(u.pattern().Bounds()).Y; top < palette.Bottom() {
		t.Errorf("Fit puts the pattern under the palette, at %v", top)
	}
}
