package dialog

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"sync/atomic"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
	"lifescope/render"
)

// Subject is what the window showed when the dialog opened.
type Subject struct {
	Snapshot   life.Snapshot
	Selection  plane.Rect // empty if there is none
	Bystanders life.Shape // the cells in the selection's rectangle that are not part of it
	Labels     []script.Label
	// SelectedLabels replace them in a picture of the selection.
	SelectedLabels []script.Label
	Camera         render.Camera
	Style          render.Style
	Seen           *image.RGBA // the view with its ages and trails, which only the window knows; may be nil
}

// Exporter shows the dialog and runs one export at a time. Only the game loop may call it.
type Exporter struct {
	budget     *task.Budget
	choosePath func(extension string, then func(path string))
	notify     func(text.Message)

	form    *exportForm // nil while the dialog is closed
	last    *exportForm // what was chosen the time before
	preview exportPreview
	job     *exportJob
}

type exportJob struct {
	path  string
	task  *task.Task[error]
	share atomic.Int64 // thousandths done; negative until known
}

// NewExporter returns an Exporter that asks for a file name through choosePath, and tells how it went through notify.
func NewExporter(budget *task.Budget, choosePath func(extension string, then func(path string)), notify func(text.Message)) *Exporter {
	return &Exporter{budget: budget, choosePath: choosePath, notify: notify}
}

// Open shows the dialog.
func (e *Exporter) Open(s Subject) {
	if e.job != nil {
		e.notify(text.Message{Text: "One export at a time: wait for this one, or cancel it."})
		return
	}
	e.form = newExportForm(s, e.last)
	e.preview = exportPreview{budget: e.budget}
}

// Layout shows the dialog if it is open.
func (e *Exporter) Layout(c *ui.Context) {
	f := e.form
	if f == nil {
		return
	}
	accepted, closed := f.layout(c, &e.preview)
	if accepted {
		order, _ := f.order() // the form accepts nothing that fails here
		e.choosePath(order.extension(), func(path string) { e.start(order, path) })
	}
	if closed {
		e.preview.Stop()
		f.subject = Subject{Style: f.subject.Style}
		e.form, e.last = nil, f
		e.preview = exportPreview{}
	}
}

func (e *Exporter) start(order exportOrder, path string) {
	j := &exportJob{path: path}
	j.share.Store(-1)
	order.picture.Progress = func(done, total int) { j.share.Store(int64(1000 * done / total)) }
	j.task = task.Spend(e.budget, task.Asked, func(ctx context.Context, share task.Share) error {
		if err := order.prepare(ctx, share); err != nil {
			return err
		}
		return store.WriteFileContext(ctx, path, func(w io.Writer) error { return order.write(ctx, w) })
	})
	e.job = j
}

// Poll reports on an export that has ended. Call it every tick.
func (e *Exporter) Poll() {
	if e.job == nil {
		return
	}
	err, done := e.job.task.Poll()
	if !done {
		return
	}
	switch name := filepath.Base(e.job.path); {
	case errors.Is(err, context.Canceled):
		e.notify(text.Message{Text: "Export cancelled."})
	case err != nil:
		e.notify(text.Message{Severity: text.Failure, Text: fmt.Sprintf("Cannot export %s: %v.", name, err), Cause: err})
	default:
		e.notify(text.Message{Text: "Exported " + name + "."})
	}
	e.job = nil
}

// Busy describes the export under way, if there is one.
func (e *Exporter) Busy() (ui.Task, bool) {
	if e.job == nil {
		return ui.Task{}, false
	}
	return ui.Task{Label: "Exporting " + filepath.Base(e.job.path), Share: float64(e.job.share.Load()) / 1000, Cancel: e.job.task.Cancel}, true
}

// Cancel stops the export under way, leaving its file as it was, and reports whether there was one.
func (e *Exporter) Cancel() bool {
	e.preview.Stop()
	if e.job != nil {
		e.job.task.Cancel()
	}
	return e.job != nil
}
