package editor

import (
	"context"
	"slices"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
)

// Past this many steps, or its share of memory, the oldest merge into one, so that undoing everything still gives back the first pattern.
const maxUndoSteps = 2000

// The names of the steps that only move through time.
const (
	runStep    = "Run"
	rewindStep = "Rewind"
)

// step is a whole state to go back or forward to, named for what lies between it and the present.
type step struct {
	name      string
	moment    sim.Moment
	selection selection
	notes     store.Notes
	bytes     int64 // that it holds beyond the following step
}

// journal is the undo and redo stacks.
type journal struct {
	undo, redo []*step
	sealed     bool  // typing may not add to the top step
	limit      int64 // bytes

	// The Sim as the last step left it. Any difference is motion that has yet to become a step.
	rest      sim.Moment
	restJumps int

	unweighed *step
	weighing  *task.Task[int64]
}

// Undo takes back the last step, or the background work that has yet to become one.
func (e *Editor) Undo() {
	if e.queue.busy() && e.gesture == nil {
		e.Cancel()
		return
	}
	if p, _ := e.poses(); p != nil {
		e.takePose(p, true)
		return
	}
	e.travel(&e.journal.undo, &e.journal.redo)
}

// Redo takes back an Undo.
func (e *Editor) Redo() {
	if _, p := e.poses(); p != nil && !e.queue.busy() {
		e.takePose(p, false)
		return
	}
	e.travel(&e.journal.redo, &e.journal.undo)
}

// UndoName names the step that Undo would take back, or is empty if there is none.
func (e *Editor) UndoName() string {
	if name, working := e.Working(); working && e.gesture == nil {
		return name
	}
	if p, _ := e.poses(); p != nil {
		return p.name
	}
	if name := e.motionName(); name != "" {
		return name
	}
	return topName(e.journal.undo)
}

// RedoName names the step that Redo would bring back, or is empty if there is none.
func (e *Editor) RedoName() string {
	if _, p := e.poses(); p != nil {
		return p.name
	}
	if e.madeHistory() {
		return ""
	}
	return topName(e.journal.redo)
}

// Touched reports whether there is a paste to place, or any step but motion to undo or redo.
func (e *Editor) Touched() bool {
	edit := func(s *step) bool { return s.name != runStep && s.name != rewindStep }
	return e.float != nil || slices.ContainsFunc(e.journal.undo, edit) || slices.ContainsFunc(e.journal.redo, edit)
}

func topName(steps []*step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].name
}

func pop(steps *[]*step) *step {
	last := len(*steps) - 1
	top := (*steps)[last]
	*steps = slices.Delete(*steps, last, last+1)
	return top
}

// travel goes to the step on top of one stack, and leaves the present on the other.
func (e *Editor) travel(from, to *[]*step) {
	e.interrupt()
	e.recordMotion()
	if len(*from) == 0 {
		return
	}
	next := pop(from)
	*to = append(*to, e.newStep(next.name, e.sim.Moment()))
	e.sim.Return(next.moment)
	e.selection, e.notes = next.selection, next.notes
	e.markRest()
}

func (e *Editor) newStep(name string, moment sim.Moment) *step {
	return &step{name: name, moment: moment, selection: e.selection, notes: e.notes}
}

// record makes an undo step of the edit that is about to be made. Call markRest once it has been.
func (e *Editor) record(name string) {
	e.push(name)
	if later := e.sim.LaterEdits(); later > 0 {
		e.tellWithUndo(text.Warning, "Editing the past dropped "+text.Count(later, "later edit")+".")
	}
}

// push is record for any change.
func (e *Editor) push(name string) {
	e.recordMotion()
	j := &e.journal
	j.undo = append(j.undo, e.newStep(name, e.sim.Moment()))
	j.redo, j.sealed = nil, false
}

func (e *Editor) markRest() { e.journal.rest, e.journal.restJumps = e.sim.Moment(), e.sim.Jumps() }

// madeHistory reports whether the Sim has gone beyond where it had ever been at the last step.
func (e *Editor) madeHistory() bool { return e.sim.End() != e.journal.rest.End() }

// motionName names the Sim's motion since the last step, or is empty if there was none.
func (e *Editor) motionName() string {
	switch {
	case e.madeHistory():
		return runStep
	case e.sim.Snapshot().Generation == e.journal.rest.Generation:
		return ""
	case e.sim.Jumps() == e.journal.restJumps:
		return runStep
	}
	return rewindStep
}

// recordMotion makes a step of the Sim's motion. Looking around in the history
// is one step however long it goes on, and loses nothing that could be redone.
func (e *Editor) recordMotion() {
	j, name := &e.journal, e.motionName()
	if name == "" {
		return
	}
	if e.madeHistory() {
		j.redo = nil
	}
	if name != rewindStep || topName(j.undo) != rewindStep {
		j.undo = append(j.undo, e.newStep(name, j.rest))
	}
	e.markRest()
}

// UndoBytes returns the memory that the undo steps are known to take.
func (e *Editor) UndoBytes() (total int64) {
	for _, s := range e.journal.undo {
		total += s.bytes
	}
	return total
}

// LimitUndo gives the undo steps their part of the budget.
func (e *Editor) LimitUndo(bytes int64) {
	e.journal.limit = bytes
	e.journal.trim(e.sim.Snapshot().Shape)
}

// trim keeps the undo stack within its limits. Weighing a step can take as long
// as reading the whole pattern, so one at a time is weighed in the background.
func (j *journal) trim(present life.Shape) {
	if bytes, done := j.weighing.Poll(); done {
		j.unweighed.bytes = bytes + 1 // never 0, which means unweighed
		j.unweighed, j.weighing = nil, nil
	}
	var total int64
	for i, s := range j.undo {
		total += s.bytes
		if s.bytes == 0 && j.weighing == nil {
			shape, following := s.moment.Shape, present
			if i+1 < len(j.undo) {
				following = j.undo[i+1].moment.Shape
			}
			j.unweighed = s
			j.weighing = task.Start(func(ctx context.Context) int64 {
				bytes, _ := shape.FootprintContext(ctx, following) // It fails only once the editor is closed.
				return bytes
			})
		}
	}
	for len(j.undo) > maxUndoSteps || len(j.undo) > 2 && total-j.undo[0].bytes > j.limit {
		total -= j.undo[1].bytes
		j.undo = slices.Delete(j.undo, 1, 2)
		j.undo[0].name = "Earlier changes"
	}
}

func (j *journal) top() *step { return j.undo[len(j.undo)-1] }

func (j *journal) holds(s *step) bool { return slices.Contains(j.undo, s) }
