package document

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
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
	*Workflow
	t       *testing.T
	sim     *sim.Sim
	editor  *editor.Editor
	now     time.Time
	camera  render.Camera
	welcome bool
	said    []string
}

func newWindow(dir string) *window {
	w := &window{sim: sim.New(life.Snapshot{}, task.NewBudget(0)), now: time.Now(), camera: render.Camera{Zoom: 12}}
	w.editor = editor.New(w.sim)
	w.Workflow = New(Config{Dir: dir, Preferences: store.OpenPreferences(dir), Editor: w.editor, Sim: w.sim})
	return w
}

// start opens a window with dir as its configuration folder, as `lifescope FILE` does.
func start(t *testing.T, dir, file string) *window {
	t.Helper()
	w := newWindow(dir)
	w.t = t
	t.Cleanup(func() {
		w.Close()
		w.editor.Close()
		w.sim.Close()
	})
	w.Start(file)
	w.settle()
	return w
}

func (w *window) tick() {
	w.editor.Update(w.now)
	w.Update(w.now, w.camera)
	if arrival, ok := w.Arrival(); ok {
		w.camera, w.welcome = render.Camera{Zoom: 12}, arrival.Welcome
		if arrival.Camera != nil {
			w.camera = *arrival.Camera
		}
	}
	for _, notice := range w.Notices() {
		w.said = append(w.said, notice.Text)
	}
}

// settle ticks until nothing is left to do in the background.
func (w *window) settle() {
	for {
		w.tick()
		_, _, busy := w.Busy()
		_, working := w.editor.Working()
		if !busy && !working && !w.dialog.running() && !w.shelf.listing.running() && w.sim.Motion() == sim.Paused {
			return
		}
		time.Sleep(100 * time.Microsecond)
	}
}

func (w *window) do(action func()) {
	action()
	w.settle()
}

func (w *window) draw(x, y int64) {
	w.editor.Press(plane.Cell{X: x, Y: y}, editor.Click{})
	w.do(w.editor.Release)
}

func (w *window) saveAs(path string) {
	w.SaveAs()
	w.do(func() { w.Chosen(path) })
}

func (w *window) want(title string, population int64) {
	w.t.Helper()
	if got := w.sim.Snapshot().Count(); w.Title() != title || got != population {
		w.t.Fatalf("showing %q with %d cells, want %q with %d; it said %q", w.Title(), got, title, population, w.said)
	}
}

func (w *window) wantSaid(text string) {
	w.t.Helper()
	if !strings.Contains(strings.Join(w.said, "\n"), text) {
		w.t.Errorf("it said %q, want %q", w.said, text)
	}
}

func (w *window) answer(question, label string) {
	w.t.Helper()
	if q := w.Question(); q == nil || !strings.Contains(q.Text, question) {
		w.t.Fatalf("the question is %+v, want one about %q", q, question)
	}
	w.do(func() { w.Answer(label) })
}

func (w *window) wantShelved(names string) []store.Entry {
	w.t.Helper()
	w.do(w.RefreshShelf)
	var got []string
	for _, entry := range w.Shelved() {
		got = append(got, Name(entry.Work))
	}
	if strings.Join(got, ", ") != names {
		w.t.Fatalf("shelved %q, want %q", got, names)
	}
	return w.Shelved()
}
