package session

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

const (
	glider  = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
	blinker = "#N Blinker\nx = 3, y = 1, rule = B3/S23\n3o!\n"
)

func fileOf(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	expect.OK(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func readPattern(t *testing.T, path string) pattern.Pattern {
	t.Helper()
	p, err := pattern.ReadFile(t.Context(), path, pattern.ReadOptions{})
	expect.OK(t, err)
	return p
}

// window is the game loop without a picture, on a clock of its own.
type window struct {
	*Session
	t    *testing.T
	now  time.Time
	said []text.Message
}

func newWindow(dir string) *window { return &window{Session: New(dir, nil), now: time.Now()} }

// start opens a window with dir as its configuration folder, as `lifescope FILE...` does.
func start(t *testing.T, dir string, files ...string) *window {
	t.Helper()
	w := newWindow(dir)
	w.t = t
	t.Cleanup(w.Close)
	w.Start(files...)
	w.settle()
	return w
}

func (w *window) sim() *sim.Sim          { return w.Current().Sim }
func (w *window) editor() *editor.Editor { return w.Current().Editor }

func (w *window) tick() {
	w.Update(w.now)
	w.said = append(w.said, w.Messages()...)
}

// settle ticks until nothing is left to do in the background.
func (w *window) settle() {
	w.until(func() bool { return len(w.Busy()) == 0 && w.Resting() && !w.Dialog.Running() && !w.Recovery.Looking() })
}

// until ticks at least once, and leaves the processor to the background between ticks.
func (w *window) until(done func() bool) {
	w.tick()
	for !done() {
		time.Sleep(100 * time.Microsecond)
		w.tick()
	}
}

func (w *window) goTo(generation int64) { w.do(func() { w.sim().GoTo(generation) }) }

func (w *window) save() { w.do(w.Current().Save) }

func (w *window) closeTab() { w.do(func() { w.CloseTab(w.Current()) }) }

// restart closes the window and starts another with no file.
func (w *window) restart(dir string) *window {
	w.t.Helper()
	w.Close()
	return start(w.t, dir)
}

// wantTabs takes their titles, with the current one in brackets.
func (w *window) wantTabs(want string) {
	w.t.Helper()
	var titles []string
	for _, d := range w.Tabs() {
		title := d.Title()
		if d == w.Current() {
			title = "[" + title + "]"
		}
		titles = append(titles, title)
	}
	if got := strings.Join(titles, ", "); got != want {
		w.t.Fatalf("the tabs are %s, want %s; it said %q", got, want, w.heard())
	}
}

func (w *window) heard() (texts []string) {
	for _, m := range w.said {
		texts = append(texts, m.Text)
	}
	return texts
}

// press presses the button of the latest message that says this.
func (w *window) press(part, button string) {
	w.t.Helper()
	for _, m := range slices.Backward(w.said) {
		if strings.Contains(m.Text, part) && m.Button == button && (m.Stale == nil || !m.Stale()) {
			w.do(m.Do)
			return
		}
	}
	w.t.Fatalf("no message about %q has the button %q: %q", part, button, w.heard())
}

func (w *window) do(action func()) {
	action()
	w.settle()
}

func (w *window) draw(x, y int64) {
	w.editor().Press(plane.Cell{X: x, Y: y}, editor.Click{})
	w.do(w.editor().Release)
}

func (w *window) saveAs(path string) {
	w.Current().SaveAs()
	w.do(func() { w.Chosen(path) })
}

func (w *window) want(title string, population int64) {
	w.t.Helper()
	if got := w.sim().Snapshot().Count(); w.Current().Title() != title || got != population {
		w.t.Fatalf("showing %q with %d cells, want %q with %d; it said %q", w.Current().Title(), got, title, population, w.heard())
	}
}

func (w *window) wantSaid(part string) {
	w.t.Helper()
	if !strings.Contains(strings.Join(w.heard(), "\n"), part) {
		w.t.Errorf("it said %q, want %q", w.heard(), part)
	}
}

func (w *window) answer(question, label string) {
	w.t.Helper()
	if q := w.Question(); q == nil || !strings.Contains(q.Text, question) {
		w.t.Fatalf("the question is %+v, want one about %q", q, question)
	}
	w.do(func() { w.Answer(label) })
}

func (w *window) wantUnsavedWork(names string) []store.Entry {
	w.t.Helper()
	w.do(w.Recovery.Refresh)
	var got []string
	for _, entry := range w.Recovery.Entries() {
		got = append(got, document.Name(entry.Work))
	}
	if strings.Join(got, ", ") != names {
		w.t.Fatalf("the unsaved work is %q, want %q", got, names)
	}
	return w.Recovery.Entries()
}
