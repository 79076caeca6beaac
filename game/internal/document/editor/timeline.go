package editor

import (
	"errors"
	"fmt"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/text"
	"lifescope/life"
)

// replaysTold is the most edits, passed in one frame, that get a message each.
const replaysTold = 3

// changeHistory makes one undo step of a change to the history as a whole.
func (e *Editor) changeHistory(name string, change func()) {
	e.interrupt()
	e.push(name)
	change()
	e.markRest()
}

// Restart goes back to the seed for a clean run, and sets the later edits aside.
func (e *Editor) Restart() {
	e.interrupt()
	edits, full := e.sim.Edits(), len(e.sim.Aside()) == sim.MaxAside
	if edits == 0 {
		e.sim.Rewind()
		return
	}
	e.changeHistory("Restart", e.sim.Restart)
	notice := "Back at the start, with " + text.Count(edits, "later edit") + " set aside."
	if full {
		notice += fmt.Sprintf(" Only the last %d sets are kept.", sim.MaxAside)
	}
	top := e.journal.top()
	e.tell(text.Message{
		Text: notice, Button: "Bring back",
		Do:    func() { e.BringBack(len(e.sim.Aside()) - 1) },
		Stale: func() bool { return !e.journal.holds(top) || e.sim.Edits() > 0 || len(e.sim.Aside()) == 0 },
	})
}

// BringBack shows again one of the Sim's lines of edits that were set aside.
func (e *Editor) BringBack(line int) {
	before := len(e.sim.Aside())
	e.changeHistory("Bring back edits", func() { e.sim.BringBack(line) })
	notice := "The edits are back, up to generation " + text.Commas(e.sim.Snapshot().Generation) + "."
	if len(e.sim.Aside()) == before {
		notice += " Those made since are set aside in their place."
	}
	e.tellWithUndo(text.Note, notice)
}

// DiscardAside forgets all edits that were set aside.
func (e *Editor) DiscardAside() {
	e.changeHistory("Discard edits", e.sim.DiscardAside)
	e.tellWithUndo(text.Note, "The edits that were set aside are discarded.")
}

// StartHere makes the present the seed.
func (e *Editor) StartHere() {
	e.changeHistory("Start from here", func() {
		e.startScriptHere()
		e.sim.StartHere()
	})
	e.tellWithUndo(text.Note, "The timeline now starts at generation "+text.Commas(e.sim.Snapshot().Generation)+".")
}

// CheckGeneration says why the present cannot be given a number, if it cannot.
func (e *Editor) CheckGeneration(generation int64) error {
	if present := e.sim.Snapshot(); present.Rule.Alternates() && generation%2 != present.Generation%2 && !present.Empty() {
		return errors.New("this rule's background flashes, so odd must stay odd and even must stay even")
	}
	return nil
}

// SetGeneration makes the present a new seed, with another number.
func (e *Editor) SetGeneration(generation int64) {
	if err := e.CheckGeneration(generation); err != nil {
		e.fail(err)
		return
	}
	seed, later := e.sim.Snapshot(), e.sim.LaterEdits()
	seed.Generation = generation
	e.changeHistory("Set generation", func() {
		e.startScriptHere()
		e.sim.Sow(seed)
	})
	notice := "The timeline now starts here, at generation " + text.Commas(generation)
	if later > 0 {
		notice += ", without its " + text.Count(later, "later edit")
	}
	e.tellWithUndo(text.Note, notice+".")
}

// Clear starts afresh at generation 0, with no cells or labels and the same rule.
func (e *Editor) Clear() {
	hadHistory := e.sim.Edits() > 0 || e.sim.Snapshot().Generation != 0
	e.changeHistory("Clear all", func() { e.sim.Sow(life.Snapshot{Rule: e.sim.Snapshot().Rule}) })
	e.setLabels(nil)
	if hadHistory {
		e.tellWithUndo(text.Note, "The cells and their timeline are cleared.")
	}
}

// tellWithUndo offers to take back the latest step, with any that come to follow it.
func (e *Editor) tellWithUndo(severity text.Severity, notice string) {
	top := e.journal.top()
	e.tell(text.Message{
		Severity: severity, Text: notice, Button: "Undo",
		Do: func() {
			for e.journal.holds(top) {
				e.travel(&e.journal.undo, &e.journal.redo)
			}
		},
		Stale: func() bool { return !e.journal.holds(top) },
	})
}

// tellReplays announces the edits that going forwards has made happen again.
func (e *Editor) tellReplays() {
	marks := e.sim.Replayed()
	if len(marks) > replaysTold {
		last := marks[len(marks)-1]
		e.tellReplay(last, fmt.Sprintf("Replayed %s, up to generation %s.", text.Count(len(marks), "edit"), text.Commas(last.Generation)))
		return
	}
	for _, mark := range marks {
		e.tellReplay(mark, fmt.Sprintf("Replayed “%s” at generation %s.", mark.Name, text.Commas(mark.Generation)))
	}
}

func (e *Editor) tellReplay(mark sim.Mark, notice string) {
	e.tell(text.Message{
		Text: notice, Button: "Restart clean", Do: e.Restart,
		Stale: func() bool { return e.sim.Snapshot().Generation < mark.Generation || e.sim.Edits() == 0 },
	})
}
