package editor

import (
	"math"
	"slices"
	"strings"

	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// The notes hold a script twice: as text among the comments, where it can be read
// and typed, and as data. Whichever is changed, the other is made to agree.

// NotesOf returns what is written about a pattern.
func NotesOf(p pattern.Pattern) store.Notes {
	notes := store.Notes{Name: p.Name, Author: p.Author, Comments: p.Comments}
	if p.Script == nil {
		return notes
	}
	if !hasScript(p.Comments) {
		return withLabels(notes, p.Script.Labels, p.Snapshot)
	}
	notes.Script = *p.Script
	return notes
}

// WithScript reads the script of notes that hold it only as text, as an autosave of version 1 does.
func WithScript(notes store.Notes, seed life.Snapshot) store.Notes {
	if hasScript(notes.Comments) && notes.Script.Frame.Empty() && same(notes.Script, script.Script{}) {
		notes.Script = *pattern.ReadScript(pattern.Pattern{Snapshot: seed, Comments: notes.Comments})
	}
	return notes
}

func hasScript(comments []string) bool {
	return slices.ContainsFunc(comments, func(line string) bool { return strings.Contains(line, "[[") })
}

func same(a, b script.Script) bool { return a.View == b.View && slices.Equal(a.Labels, b.Labels) }

// typedScript returns the script once the comments have been changed to these.
func (e *Editor) typedScript(comments []string) script.Script {
	if !hasScript(comments) {
		return script.Script{}
	}
	p := pattern.Pattern{Snapshot: e.sim.Seed(), Comments: comments}
	if !hasScript(e.notes.Comments) {
		return *pattern.ReadScript(p)
	}
	p.Script = &e.notes.Script
	after := pattern.ReadScript(p)
	p.Comments = e.notes.Comments
	if same(*after, *pattern.ReadScript(p)) {
		return e.notes.Script // The text rounds zooms, and is measured otherwise after a change of grid.
	}
	return *after
}

func (e *Editor) setLabels(labels []script.Label) {
	e.notes = withLabels(e.notes, labels, e.sim.Seed())
}

func withLabels(notes store.Notes, labels []script.Label, seed life.Snapshot) store.Notes {
	if slices.Equal(labels, notes.Script.Labels) {
		return notes
	}
	if !hasScript(notes.Comments) {
		notes.Script.Frame = seed.Bounds()
	}
	notes.Script.Labels = labels
	notes.Comments = pattern.StateScript(pattern.Pattern{Snapshot: seed, Comments: notes.Comments, Script: &notes.Script})
	if !hasScript(notes.Comments) {
		notes.Script = script.Script{}
	}
	return notes
}

// Drift is how far a script's TRACK has taken the view, and the labels that go with it.
type Drift struct {
	Cells plane.Cell
	X, Y  float64 // the rest, within half a cell
}

// Drift returns the drift at the generation that is showing.
func (e *Editor) Drift() Drift { return e.driftAt(e.sim.Snapshot().Generation) }

func (e *Editor) driftAt(generation int64) (d Drift) {
	split := func(speed float64) (int64, float64) {
		const furthest = plane.Limit / 4 // so that no sum of positions overflows
		cells := min(max(speed*float64(generation-e.sim.Seed().Generation), -furthest), furthest)
		return int64(math.Round(cells)), cells - math.Round(cells)
	}
	d.Cells.X, d.X = split(e.notes.Script.View.TrackX)
	d.Cells.Y, d.Y = split(e.notes.Script.View.TrackY)
	return d
}

// ScriptAt returns the script for a file that holds this generation: what tracks has moved on with the cells.
func (e *Editor) ScriptAt(generation int64) *script.Script {
	s := e.notes.Script
	drift := e.driftAt(generation).Cells
	s.Labels = labels{all: s.Labels, drift: drift}.within(selection{})
	if s.View.Centred {
		s.View.Centre = clampCell(s.View.Centre.Add(drift), plane.Everywhere())
	}
	return &s
}

// startScriptHere keeps what tracks in its place, for when the present is about to become the seed.
func (e *Editor) startScriptHere() {
	if moved := e.ScriptAt(e.sim.Snapshot().Generation); !same(*moved, e.notes.Script) {
		e.notes.Script = *moved
		e.notes.Comments = pattern.StateScript(pattern.Pattern{Snapshot: e.sim.Seed(), Comments: e.notes.Comments, Script: moved})
	}
}
