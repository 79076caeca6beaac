package app

import (
	"time"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/document/viewport"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// workspace is the open pattern and the parts that work on it. None of them draws.
type workspace struct {
	sim         *sim.Sim
	editor      *editor.Editor
	viewport    *viewport.Viewport
	files       *document.Workflow
	preferences *store.Preferences
	clipboard   clipboard
	toasts      ui.Toasts

	dir     string
	applied *store.Settings // nil before the first tick
}

func newWorkspace(config Config) *workspace {
	w := &workspace{dir: config.Dir, preferences: store.OpenPreferences(config.Dir), viewport: viewport.New()}
	w.sim = sim.New(life.Snapshot{}, task.NewBudget(w.preferences.Get().MaxMemory))
	w.editor = editor.New(w.sim)
	w.files = document.New(document.Config{
		Dir: config.Dir, Preferences: w.preferences, Editor: w.editor, Sim: w.sim, Dialogs: config.Dialogs,
	})
	w.clipboard.system = config.Clipboard
	return w
}

func (w *workspace) close() {
	w.files.Close()
	w.editor.Close()
	w.sim.Close()
}

// Notify shows a message.
func (w *workspace) Notify(notice string) { w.toasts.Add(text.Message{Text: notice}) }

// Fail shows an error.
func (w *workspace) Fail(err error) { w.toasts.Add(text.Failed(err)) }

func (w *workspace) choosePicture(extension string, then func(path string)) {
	w.files.Choose(desktop.Request{
		Kind: desktop.SaveFile, Title: "Export a picture", Path: w.files.Suggest(extension), Extensions: []string{extension},
	}, then)
}

// extent is what Fit shows: the pattern or, where nothing is alive, a finite grid.
func (w *workspace) extent() plane.Rect {
	s := w.sim.Snapshot()
	if grid, ok := gridOf(s.Rule); ok && s.Empty() {
		return grid
	}
	return s.Bounds()
}

// setRule also shows a new grid, whose border might otherwise lie out of sight.
func (w *workspace) setRule(r rule.Rule) {
	if grid, ok := gridOf(r); ok && grid != w.sim.Snapshot().Rule.Area() {
		w.viewport.Fit(grid)
	}
	w.editor.SetRule(r)
}

// gridOf returns a rule's grid, if it is small enough for cells to show when it is all in view.
func gridOf(r rule.Rule) (plane.Rect, bool) {
	const largest = 1024
	grid := r.Area()
	return grid, max(grid.Width(), grid.Height()) <= largest
}

// receive acts on what the system has sent the window.
func (w *workspace) receive(in ui.Input) {
	if len(in.Dropped) > 0 {
		w.files.OpenPath(in.Dropped[0])
	}
	if len(in.Dropped) > 1 {
		w.Notify("A window shows one pattern, so only the first of the dropped files is opened.")
	}
	if in.Closing {
		w.files.Quit()
	}
}

// update takes in whatever the background has finished. It reports a document that has just arrived.
func (w *workspace) update(now time.Time) (arrival document.Arrival, arrived bool) {
	w.applySettings()
	w.pollClipboard()
	w.editor.Update(now)
	w.files.Update(now, w.viewport.Target())
	if arrival, arrived = w.files.Arrival(); arrived {
		area := w.extent()
		if arrival.Welcome {
			area.Max = area.Max.Add(plane.Cell{X: 18, Y: 28}) // room to watch the gliders leave
		}
		if arrival.Camera != nil {
			w.viewport.Jump(*arrival.Camera)
		} else {
			w.viewport.Show(area)
		}
	}
	w.viewport.Update(now, w.sim.Snapshot())

	for _, message := range w.editor.Messages() {
		w.toasts.Add(message)
	}
	for _, notice := range w.files.Notices() {
		w.toasts.Add(text.Message{Severity: text.Severity(notice.Level), Text: notice.Text})
	}
	return arrival, arrived
}
