// Package document is one tab: a pattern with its timeline, undo, selection,
// camera, notes, file and autosave. It needs no display. The game loop calls it and
// polls it; all that touches the disk runs in the background.
package document

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/document/viewport"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Shared is what the documents of one window have in common. The window owns it.
type Shared struct {
	Prompts
	Budget      *task.Budget
	Preferences *store.Preferences
	Autosaves   *store.Autosaves
	Hand        editor.Hand
	// Wake asks for a document to be updated until it is idle, even if it is out of sight.
	Wake func(*Document)
}

// Document is one tab. It belongs to the game loop.
type Document struct {
	Sim    *sim.Sim
	Editor *editor.Editor
	View   *viewport.Viewport

	// Tab and Shelved are the window's to set, and are autosaved.
	Tab     store.Tab
	Shelved bool
	// Placeholder marks the empty plane that a window shows until its first pattern
	// arrives. While untouched it is not autosaved, or it would replace the last session.
	Placeholder bool

	// Rings point out what a search found in this soup, and are autosaved.
	Rings store.Rings

	shared *Shared
	id     store.ID
	file   store.File
	saved  saved
	parts  []Part

	playback playback

	saving   Job
	nextSave func()
	autosave autosaver
	weighing weighing
}

// ID names the document's autosave.
func (d *Document) ID() store.ID { return d.id }

// File describes the document's own file. Its path is empty if there is none.
func (d *Document) File() store.File { return d.file }

// Update moves the pattern and the camera on, takes in finished work, and autosaves when that is due.
func (d *Document) Update(now time.Time) {
	d.Sim.SetCues(d.cues())
	d.Editor.Update(now)
	d.play()
	d.View.Update(now, d.Sim.Snapshot())
	d.saving.Poll()
	d.updateAutosave(now)
}

// Idle reports whether Update has nothing to do, apart from autosaving, until there is input.
func (d *Document) Idle() bool { return d.Editor.Idle() && !d.saving.Running() }

// Close stops all of the document's work, except for a save. It leaves the autosave as it is.
func (d *Document) Close() {
	for _, part := range d.parts {
		part.Close()
	}
	d.parts = nil
	d.weighing.task.Cancel()
	d.View.StopFollowing()
	d.Editor.Close()
	d.Sim.Close()
}

// Part is state that a view keeps for each document, such as the results of analysis.
type Part interface{ Close() }

// PartOf returns a document's part of type T, which create makes the first time. It is closed with the document.
func PartOf[T Part](d *Document, create func() T) T {
	for _, part := range d.parts {
		if found, ok := part.(T); ok {
			return found
		}
	}
	part := create()
	d.parts = append(d.parts, part)
	return part
}

// Untouched reports whether the document is empty and nothing has been done to it, so that another may take its tab.
func (d *Document) Untouched() bool {
	return d.file.Path == "" && d.Sim.Seed().Empty() && d.Sim.Edits() == 0 && len(d.Sim.Aside()) == 0 &&
		d.Editor.Notes().Equal(store.Notes{}) && !d.Editor.Touched() && d.Idle()
}

// Name returns what the document is called.
func (d *Document) Name() string { return Name(store.Work{File: d.file, Notes: d.Editor.Notes()}) }

// Title returns the name, followed by a dot if there are unsaved changes.
func (d *Document) Title() string {
	if d.Unsaved() {
		return d.Name() + " •"
	}
	return d.Name()
}

// Name returns what work is called: its file's name, or else the pattern's.
func Name(work store.Work) string {
	name := cmp.Or(work.Notes.Name, work.File.Origin)
	if work.File.Path != "" {
		name = filepath.Base(work.File.Path)
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	if len(words) == 0 {
		return "Untitled"
	}
	const longest = 80
	if runes := []rune(strings.Join(words, " ")); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return strings.Join(words, " ")
}

// Extent is what Fit shows: the pattern with its labels or, where nothing is alive, a finite grid.
func (d *Document) Extent() plane.Rect {
	s := d.Sim.Snapshot()
	if grid, ok := gridOf(s.Rule); ok && s.Empty() {
		return grid
	}
	return s.Bounds().Union(d.labelExtent())
}

// firstView is the Extent with all of a small grid, so that its joins are seen.
func (d *Document) firstView() plane.Rect {
	const small = 128
	if grid := d.Sim.Snapshot().Rule.Area(); max(grid.Width(), grid.Height()) <= small {
		return d.Extent().Union(grid)
	}
	return d.Extent()
}

// SetRule changes the rule and shows a new grid, whose border might otherwise lie out of sight.
func (d *Document) SetRule(r rule.Rule) {
	if grid, ok := gridOf(r); ok && grid != d.Sim.Snapshot().Rule.Area() {
		d.View.Fit(grid)
	}
	d.Editor.SetRule(r)
}

// gridOf returns a rule's grid, if it is small enough for cells to show when it is all in view.
func gridOf(r rule.Rule) (plane.Rect, bool) {
	const largest = 1024
	grid := r.Area()
	return grid, max(grid.Width(), grid.Height()) <= largest
}
