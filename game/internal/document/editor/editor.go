// Package editor makes every change to a pattern's cells: strokes, selections
// and pastes, with undo. It knows cells, not pixels, and needs no display.
//
// An Editor belongs to the game loop and never makes it wait. Small edits show at
// once; large ones queue up and run in the background while the pattern holds still.
package editor

import (
	"math/rand/v2"
	"time"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/plane"
)

// Editor edits the pattern of a Sim.
type Editor struct {
	sim *sim.Sim

	hand     *Hand
	gesture  gesture // nil while the button is up
	pointer  plane.Cell
	symmetry CentredSymmetry

	selection selection
	float     *floating  // nil unless a paste is waiting to be placed
	floatAt   plane.Cell // follows the pointer, and can be nudged away from it
	parked    bool       // floatAt does not follow the pointer

	queue   queue
	journal journal
	notes   store.Notes

	overlap  inquiry[landing, Overlap]
	preview  preview
	lanes    lanes
	pin      pin
	settling settling
	random   *rand.Rand
	messages []text.Message
}

// New returns an editor with nothing to undo.
func New(s *sim.Sim, notes store.Notes, hand *Hand) *Editor {
	e := &Editor{sim: s, notes: notes, hand: hand, random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
	e.journal.limit = s.Budget().Undo()
	e.markRest()
	return e
}

// Close abandons all background work. It leaves the Sim open.
func (e *Editor) Close() {
	e.queue.clear()
	e.overlap.clear()
	e.preview.clear()
	e.lanes.clear()
	e.pin.clear()
	e.settling.clear()
	e.journal.weighing.Cancel()
}

// Update moves the Sim on and takes in finished work. The game loop calls it
// once a frame, after the input.
func (e *Editor) Update(now time.Time) {
	if e.Spanning() && e.sim.Motion() != sim.Paused {
		e.Release() // It would hold the pattern still for good.
	}
	if err := e.sim.Update(now); err != nil {
		e.fail(err)
	}
	e.tellReplays()
	e.work()
	if e.sim.Motion() == sim.Paused {
		e.recordMotion()
	}
	e.followWithPaste()
	e.journal.trim(e.sim.Snapshot().Shape)
	e.updateOverlap()
	e.updatePreview(now)
	e.updateLanes()
	e.updatePin()
	e.updateSettling(now)
}

// Idle reports whether nothing will change until there is input.
func (e *Editor) Idle() bool {
	return e.sim.Motion() == sim.Paused && !e.sim.Surveying() && !e.queue.busy() && e.preview.task == nil && !e.overlap.busy() && !e.lanes.busy() && !e.pin.busy()
}

// Messages returns what there is to tell the user since it was last called.
func (e *Editor) Messages() []text.Message {
	messages := e.messages
	e.messages = nil
	return messages
}

// Canvas returns what to draw: the present, less any cells that are being dragged.
func (e *Editor) Canvas() life.Snapshot {
	snapshot := e.sim.Snapshot()
	if _, lifted := e.dragged(); lifted {
		snapshot.Shape = e.selection.rest
	}
	return snapshot
}

// Cancel backs out of the innermost thing in progress, and reports whether there was one.
func (e *Editor) Cancel() bool {
	switch {
	case e.queue.busy():
		e.queue.clear()
	case e.gesture != nil:
		e.gesture.cancel(e)
		e.gesture = nil
	case e.float != nil:
		e.float = nil
	case e.Picking():
		e.SetPicking(false)
	case e.sim.Motion() != sim.Paused:
		e.sim.Pause()
	case e.SelectMode() != Replace:
		e.SetSelectMode(Replace)
	case !e.selection.region.Empty() || e.selection.picked != nil:
		e.selection = selection{}
	case e.pin.busy():
		e.Pin(0)
	default:
		return false
	}
	e.hold()
	return true
}

// Revision names the edits in force. Running leaves it alone; undoing an edit,
// or rewinding past it, brings the earlier number back.
func (e *Editor) Revision() int { return e.sim.Revision() }

// interrupt brings everything to rest, ready for the whole state to be replaced.
func (e *Editor) interrupt() {
	e.Release()
	e.queue.clear()
	e.sim.Pause()
	e.hold()
}

// hold keeps the pattern still for as long as something is being done to it.
func (e *Editor) hold() {
	e.sim.Hold(e.queue.busy() || e.gesture != nil && e.gesture.edits())
}

func (e *Editor) notify(notice string) {
	if notice != "" {
		e.tell(text.Message{Text: notice})
	}
}

func (e *Editor) tell(m text.Message) { e.messages = append(e.messages, m) }

func (e *Editor) fail(err error) {
	e.tell(text.Message{Severity: text.Failure, Text: text.Sentence(err) + ".", Cause: err})
}
