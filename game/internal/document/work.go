package document

import (
	"cmp"
	"slices"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/document/viewport"
	"lifescope/game/internal/region"
	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

// WorkOf returns the work that starts from a pattern which is in no file.
func WorkOf(p pattern.Pattern) store.Work {
	seed := store.Line{Eras: []store.Era{{Revision: 1, Start: p.Snapshot}}}
	return store.Work{Snapshot: p.Snapshot, Lines: []store.Line{seed}, Notes: notesOf(p)}
}

// WorkFrom is WorkOf for a pattern that can be had again: from a file or, with no path, from the library.
func WorkFrom(file store.File, p pattern.Pattern) store.Work {
	work := WorkOf(p)
	work.File, work.Copies = file, []store.Copy{{Path: file.Path, Revision: 1, Generation: p.Generation}}
	return work
}

// New returns a document that carries on with work, seen through frame. The work's
// present takes so many bytes, which matter only if it has run since its last edit.
func New(shared *Shared, id store.ID, work store.Work, bytes int64, frame viewport.Frame) *Document {
	work.Notes = editor.WithScript(work.Notes, work.Lines[0].Eras[0].Start)
	d := &Document{
		Sim: sim.New(life.Snapshot{}, shared.Budget), View: viewport.New(), Tab: work.Tab, Rings: work.Rings,
		shared: shared, id: id, file: work.File,
		saved: saved{copies: work.Copies, notes: work.Notes, notesUnknown: work.NotesChanged},
	}
	record := sim.Record{Present: work.Snapshot, Line: simLine(work.Lines[0])}
	for _, line := range work.Lines[1:] {
		record.Aside = append(record.Aside, simLine(line))
	}
	d.Sim.Resume(record, bytes)
	settings := shared.Preferences.Get()
	d.Sim.SetSpeed(cmp.Or(sim.Speed(work.Speed), sim.Speed(settings.Speed), sim.DefaultSpeed))
	d.Sim.SetStepSize(cmp.Or(work.StepSize, settings.StepSize))

	d.Editor = editor.New(d.Sim, work.Notes, &shared.Hand)
	d.Editor.Select(work.Selection)
	if len(work.SelectionParts) > 0 {
		d.Editor.SelectRegion(region.Of(work.SelectionParts...))
	}

	d.playback = playback{off: work.Unscripted, drift: d.Editor.Drift(), course: d.course()}

	d.View.Resize(frame)
	if v := work.View; v.Zoom > 0 {
		d.View.Jump(render.Camera{Centre: plane.Cell{X: v.X, Y: v.Y}, Fraction: render.Vec{X: v.FractionX, Y: v.FractionY}, Zoom: v.Zoom})
	} else {
		d.View.Show(d.firstView())
	}
	return d
}

// Work returns all that is autosaved. Whatever it holds is written when it changes, and comes back through New.
func (d *Document) Work() store.Work {
	record, camera := d.Sim.Record(), d.View.Target()
	work := store.Work{
		Snapshot: record.Present,
		Notes:    d.Editor.Notes(), File: d.file, Copies: d.saved.copies, NotesChanged: d.notesChanged(),
		View:      store.View{X: camera.Centre.X, Y: camera.Centre.Y, FractionX: camera.Fraction.X, FractionY: camera.Fraction.Y, Zoom: camera.Zoom},
		Selection: d.Editor.Selection(), Speed: float64(d.Sim.Speed()), StepSize: d.Sim.StepSize(),
		Tab: d.Tab, Rings: d.Rings, Unscripted: d.playback.off, Unsaved: d.AtRisk(), Shelved: d.Shelved,
	}
	if selected := d.Editor.Lasting(); selected != region.Of(work.Selection) {
		work.SelectionParts = selected.Parts()
	}
	for _, line := range slices.Insert(record.Aside, 0, record.Line) {
		work.Lines = append(work.Lines, storeLine(line))
	}
	return work
}

func simLine(line store.Line) sim.Line {
	return sim.Line{
		Eras: convert(line.Eras, func(e store.Era) sim.Era { return sim.Era(e) }), End: line.End,
		Samples: convert(line.Samples, func(s store.Sample) sim.Sample { return sim.Sample(s) }),
	}
}

func storeLine(line sim.Line) store.Line {
	return store.Line{
		Eras: convert(line.Eras, func(e sim.Era) store.Era { return store.Era(e) }), End: line.End,
		Samples: convert(line.Samples, func(s sim.Sample) store.Sample { return store.Sample(s) }),
	}
}

func convert[From, To any](all []From, one func(From) To) []To {
	converted := make([]To, len(all))
	for i, item := range all {
		converted[i] = one(item)
	}
	return converted
}

// Pattern returns a generation of the document with its notes, as a file would hold it.
func (d *Document) Pattern(s life.Snapshot) pattern.Pattern {
	notes := d.Editor.Notes()
	notes.Comments = withBookmarks(notes.Comments, notes.Bookmarks, s.Bounds().Min)
	return pattern.Pattern{Snapshot: s, Name: notes.Name, Author: notes.Author, Comments: notes.Comments, Script: d.Editor.ScriptAt(s.Generation)}
}

func notesOf(p pattern.Pattern) store.Notes {
	comments, bookmarks := splitBookmarks(p.Comments, p.Bounds().Min)
	p.Comments = comments
	notes := editor.NotesOf(p)
	notes.Bookmarks = bookmarks
	return notes
}
