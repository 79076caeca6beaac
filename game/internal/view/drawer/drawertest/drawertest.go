// Package drawertest shows one of the drawer's tabs with no window round it.
package drawertest

import (
	"testing"

	"lifescope/game/internal/system/source"
	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

// Host has a pattern, and records what a tab tells of.
type Host struct {
	Pattern   pattern.Pattern
	Selection plane.Rect
	Memory    int64 // 0 for the usual limit
	Messages  []string
}

// Pattern returns one of the library's.
func Pattern(t testing.TB, name string) pattern.Pattern {
	t.Helper()
	p, found := source.FromLibrary(name)
	if !found {
		t.Fatalf("the library has no %s", name)
	}
	return p
}

// Budget returns one of Memory bytes.
func (h *Host) Budget() *task.Budget { return task.NewBudget(h.Memory) }

// Theme returns the dark one.
func (h *Host) Theme() render.Theme { return render.Dark() }

// Notify adds to Messages.
func (h *Host) Notify(text string) { h.Messages = append(h.Messages, text) }

// Fail adds to Messages.
func (h *Host) Fail(err error) { h.Notify(err.Error()) }

// Snapshot returns the pattern's.
func (h *Host) Snapshot() life.Snapshot { return h.Pattern.Snapshot }

// Selected returns the cells within Selection or, with false, all.
func (h *Host) Selected() (life.Snapshot, bool) {
	s := h.Snapshot()
	if !h.Selection.Empty() {
		s.Shape = s.Crop(h.Selection)
	}
	return s, !h.Selection.Empty()
}

// User drives one tab, and fails the test when something is not on the screen.
type User struct {
	*uitest.Driver
	t testing.TB
}

// Show lays a tab out as in a window of 800 by 600.
func Show(t testing.TB, layout func(*ui.Context, ui.Rect)) User {
	u := User{uitest.New(800, 600, 1, func(c *ui.Context) { layout(c, ui.Rect{X: 528, W: 272, H: 600}) }), t}
	u.Tick()
	return u
}

// Awaits ticks until done reports true.
func (u User) Awaits(what string, done func() bool) {
	u.t.Helper()
	if !u.Until(done) {
		u.t.Fatalf("waited in vain for %s; the screen shows %q", what, u.Texts())
	}
}

// Sees waits for each text in turn.
func (u User) Sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		u.Awaits(text, func() bool { return u.Shows(text) })
	}
}

// Clicks waits for a text, and clicks it.
func (u User) Clicks(text string) {
	u.t.Helper()
	u.Awaits(text+" to click", func() bool { return u.ClickText(text) })
}
