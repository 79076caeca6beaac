package drawer

import (
	"path/filepath"
	"slices"
	"testing"

	"lifescope/assets"
	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

// fakeHost records what the tabs ask of the window.
type fakeHost struct {
	document   pattern.Pattern
	selection  plane.Rect
	revision   int
	memory     int64
	folders    []string
	own, golly string

	stamped, opened []pattern.Pattern
	flights         []plane.Rect
	wentTo          int64
	messages        []string
}

func newHost(t *testing.T, libraryName string) *fakeHost {
	t.Helper()
	entry, _ := assets.FindWithStates(libraryName)
	p, err := (&item{entry: entry}).read(t.Context(), 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &fakeHost{document: p, own: filepath.Join(t.TempDir(), "patterns")}
}

func (h *fakeHost) Snapshot() life.Snapshot     { return h.document.Snapshot }
func (h *fakeHost) Budget() *task.Budget        { return task.NewBudget(h.memory) }
func (h *fakeHost) Revision() int               { return h.revision }
func (h *fakeHost) Stamp(p pattern.Pattern)     { h.stamped = append(h.stamped, p) }
func (h *fakeHost) OpenAlone(p pattern.Pattern) { h.opened = append(h.opened, p) }
func (h *fakeHost) FlyTo(area plane.Rect)       { h.flights = append(h.flights, area) }
func (h *fakeHost) GoTo(generation int64)       { h.wentTo = generation }
func (h *fakeHost) Folders() []string           { return h.folders }
func (h *fakeHost) AddFolder()                  {}
func (h *fakeHost) UserLibrary() string         { return h.own }
func (h *fakeHost) GollyPatterns() string       { return h.golly }
func (h *fakeHost) CommonRuleFolders() []string { return nil }
func (h *fakeHost) OpenFile(path string)        { h.Notify("open " + filepath.Base(path)) }
func (h *fakeHost) Theme() render.Theme         { return render.Dark() }
func (h *fakeHost) Notify(text string)          { h.messages = append(h.messages, text) }
func (h *fakeHost) Fail(err error)              { h.Notify(err.Error()) }

func (h *fakeHost) Selected() (life.Snapshot, bool) {
	s := h.document.Snapshot
	if !h.selection.Empty() {
		s.Shape = s.Crop(h.selection)
	}
	return s, !h.selection.Empty()
}

func (h *fakeHost) RemoveFolder(path string) {
	h.folders = slices.DeleteFunc(slices.Clone(h.folders), func(f string) bool { return f == path })
}

func (h *fakeHost) Notes() (name, author string, comments []string) {
	return h.document.Name, h.document.Author, h.document.Comments
}

func (h *fakeHost) SetNotes(name, author string, comments []string) {
	h.document.Name, h.document.Author, h.document.Comments = name, author, comments
}

// user drives one tab, and fails the test when something is not on the screen.
type user struct {
	*uitest.Driver
	t testing.TB
}

func show(t testing.TB, layout func(*ui.Context, ui.Rect)) user {
	u := user{uitest.New(800, 600, 1, func(c *ui.Context) { layout(c, ui.Rect{X: 528, W: 272, H: 600}) }), t}
	u.Tick()
	return u
}

func (u user) await(what string, done func() bool) {
	if u.t.Helper(); !u.Until(done) {
		u.t.Fatalf("waited in vain for %s; the screen shows %q", what, u.Texts())
	}
}

func (u user) sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		u.await(text, func() bool { return u.Shows(text) })
	}
}

func (u user) clicks(text string) {
	if u.t.Helper(); !u.Until(func() bool { return u.ClickText(text) }) {
		u.t.Fatalf("no %q to click among %q", text, u.Texts())
	}
}

func (u user) searches(text string) {
	u.Click(searchID)
	u.Press("Ctrl+A")
	u.Type(text)
}
