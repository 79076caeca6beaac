package editor

import "lifescope/game/internal/system/store"

const typingStep = "Edit notes"

// Notes returns what is written about the pattern.
func (e *Editor) Notes() store.Notes { return e.notes }

// SetNotes replaces the notes, as one undo step called name. Their slices must not be changed afterwards.
func (e *Editor) SetNotes(name string, notes store.Notes) {
	if notes.Equal(e.notes) {
		return
	}
	e.Release()
	e.push(name)
	e.notes = notes
}

// TypeNotes is SetNotes for a keystroke: all that is typed with no other step between is one step.
func (e *Editor) TypeNotes(notes store.Notes) {
	notes.Script = e.typedScript(notes.Comments)
	if topName(e.journal.undo) == typingStep && len(e.journal.redo) == 0 && !e.journal.sealed {
		e.notes = notes
		return
	}
	e.SetNotes(typingStep, notes)
}

// Seal ends the step that typing is adding to, so that undo can come back to this point.
func (e *Editor) Seal() { e.journal.sealed = true }
