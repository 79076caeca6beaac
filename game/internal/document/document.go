package document

import (
	"path/filepath"
	"strings"
	"unicode"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

// document is what came of one New or Open.
type document struct {
	id    store.ID
	file  store.File
	notes store.Notes
	// placeholder marks the empty plane that a window shows until its first pattern arrives.
	placeholder bool

	// As last seen.
	snapshot life.Snapshot
	seed     life.Snapshot
	revision int
	camera   *render.Camera

	// As last opened or saved.
	savedRevision int
	savedNotes    store.Notes
	// recovered marks changes from before this window, which no undo leads back from.
	recovered bool
}

func (d *document) observe(s *sim.Sim) {
	d.snapshot, d.seed, d.revision = s.Snapshot(), s.Seed(), s.Revision()
}

// unsaved reports whether there are edits that no file holds. Running is not an edit: it can be repeated.
func (d *document) unsaved() bool {
	return d.recovered || d.revision != d.savedRevision || !d.notes.Equal(d.savedNotes)
}

func (d *document) name() string { return Name(store.Work{File: d.file, Notes: d.notes}) }

// Name returns what work is called: its file's name, or else the pattern's.
func Name(work store.Work) string {
	name := work.Notes.Name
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

func (d *document) work() store.Work {
	work := store.Work{Snapshot: d.snapshot, Seed: d.seed, Notes: d.notes, File: d.file, Unsaved: d.unsaved()}
	if c := d.camera; c != nil {
		work.View = store.View{X: c.Centre.X, Y: c.Centre.Y, FractionX: c.Fraction.X, FractionY: c.Fraction.Y, Zoom: c.Zoom}
	}
	return work
}

// cameraOf returns nil for work that was autosaved before it was first shown.
func cameraOf(v store.View) *render.Camera {
	if v.Zoom == 0 {
		return nil
	}
	return new(render.Camera{Centre: plane.Cell{X: v.X, Y: v.Y}, Fraction: render.Vec{X: v.FractionX, Y: v.FractionY}, Zoom: v.Zoom}.Clamped())
}

func (d *document) pattern() pattern.Pattern {
	return pattern.Pattern{Snapshot: d.snapshot, Name: d.notes.Name, Author: d.notes.Author, Comments: d.notes.Comments}
}

func notesOf(p pattern.Pattern) store.Notes {
	return store.Notes{Name: p.Name, Author: p.Author, Comments: p.Comments}
}
