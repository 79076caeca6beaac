// Package document ties the pattern being edited to files: New, Open, Save,
// autosave, recovery and quitting. It needs no display. The game loop calls it and
// polls it; all that touches the disk runs in the background.
package document

import (
	"time"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/render"
)

// Config holds what a Workflow works with.
type Config struct {
	Dir         string // as store.Dir names it
	Preferences *store.Preferences
	Editor      *editor.Editor
	Sim         *sim.Sim
	Dialogs     desktop.Dialogs // nil for the chooser inside the window
}

// Workflow is the File menu without its looks. It belongs to the game loop.
type Workflow struct {
	prompts
	preferences *store.Preferences
	editor      *editor.Editor
	sim         *sim.Sim

	// documents is keyed by the editor's numbers. Undo brings back an earlier number, and with it the file and notes.
	documents map[int]*document
	current   *document
	camera    render.Camera
	arrival   *Arrival

	autosave                   autosaver
	loading, saving, finishing job
	nextSave                   func()
	shelf                      shelf
	quitting, done             bool
}

// Arrival says how to show a document that has just taken another's place.
type Arrival struct {
	// Camera is where it was last seen from, apart from Size. If nil, fit the pattern.
	Camera *render.Camera
	// Welcome is set for the pattern of a first launch.
	Welcome bool
}

// New returns the workflow of one window, showing whatever the editor holds.
func New(c Config) *Workflow {
	w := &Workflow{
		prompts:     prompts{dialogs: c.Dialogs},
		preferences: c.Preferences, editor: c.Editor, sim: c.Sim,
		autosave:  autosaver{files: store.OpenAutosaves(c.Dir)},
		documents: map[int]*document{},
	}
	w.current = &document{placeholder: true}
	w.register(w.current)
	return w
}

// Update finishes whatever background work is ready, and autosaves when that is due.
func (w *Workflow) Update(now time.Time, camera render.Camera) {
	w.camera = camera
	w.track()
	for _, j := range []*job{&w.dialog, &w.loading, &w.saving, &w.shelf.listing, &w.finishing} {
		j.poll()
	}
	w.autosave.update(now, w.current)
	w.proceedToQuit()
	for _, err := range append(w.preferences.Problems(), w.autosave.files.Problems()...) {
		w.tell(Warning, err.Error())
	}
}

// track follows the editor, whose undo and redo may have changed the document.
func (w *Workflow) track() {
	if next := w.documents[w.editor.Document()]; next != nil && next != w.current {
		w.switchTo(next, Arrival{Camera: next.camera})
	}
	d := w.current
	d.observe(w.sim)
	// Until the window has taken an arrival, its camera still belongs to the previous document.
	if w.arrival == nil && (d.camera == nil || *d.camera != w.camera) {
		d.camera = new(w.camera)
	}
}

// register files d under the editor's present document, with the cells as its file has them.
func (w *Workflow) register(d *document) {
	if d.id == "" {
		d.id = w.autosave.files.NewID()
	}
	d.observe(w.sim)
	d.savedRevision, d.savedNotes = d.revision, d.notes
	w.documents[w.editor.Document()] = d
}

// install makes d the open document, with s as its pattern.
func (w *Workflow) install(undoName string, d *document, s life.Snapshot, how Arrival) {
	w.replaceCells(undoName, s)
	w.register(d)
	w.switchTo(d, how)
}

// replaceCells is one step of undo, unless nothing came before.
func (w *Workflow) replaceCells(undoName string, s life.Snapshot) {
	w.track()
	if w.current.placeholder && !w.current.unsaved() {
		w.editor.Begin(s)
	} else {
		w.editor.Open(undoName, s)
	}
}

func (w *Workflow) switchTo(next *document, how Arrival) {
	left := w.current
	w.current, w.arrival, next.camera = next, &how, how.Camera
	next.observe(w.sim)
	if w.autosave.handOver(left, next) {
		w.tell(Info, "The unsaved changes to "+left.name()+" are kept under File > Unsaved work.")
	}
	left.snapshot, left.seed = life.Snapshot{}, life.Snapshot{} // Undo's budget decides how long old cells are held.
	w.RefreshShelf()
}

// Arrival reports, once, that another document is now open.
func (w *Workflow) Arrival() (Arrival, bool) {
	arrival := w.arrival
	if w.arrival = nil; arrival == nil {
		return Arrival{}, false
	}
	return *arrival, true
}

// Title returns the document's name, followed by a dot if it has unsaved changes.
func (w *Workflow) Title() string {
	if w.current.unsaved() {
		return w.current.name() + " •"
	}
	return w.current.name()
}

// Notes returns the pattern's name, author and comments.
func (w *Workflow) Notes() store.Notes { return w.current.notes }

// SetNotes replaces them. The comments must not be changed afterwards.
func (w *Workflow) SetNotes(notes store.Notes) { w.current.notes = notes }

// Recent returns the files last opened or saved, newest first.
func (w *Workflow) Recent() []string { return w.preferences.Get().Recent }

// Busy describes the opening, saving or quitting under way. The share is negative when unknown.
func (w *Workflow) Busy() (label string, share float64, ok bool) {
	for _, j := range []*job{&w.loading, &w.saving, &w.finishing} {
		if j.running() {
			return j.label, j.progress.share(), true
		}
	}
	return "", 0, false
}

// Cancel stops what Busy describes, or a system dialog, and reports whether there was anything to stop.
func (w *Workflow) Cancel() bool {
	w.quitting, w.nextSave = false, nil
	return w.loading.abandon() || w.saving.interrupt() || w.finishing.abandon() || w.dialog.interrupt()
}
