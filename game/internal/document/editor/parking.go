package editor

import (
	"lifescope/life"
	"lifescope/life/plane"
)

// Parked reports whether a paste is floating that stays where it is when the pointer moves.
func (e *Editor) Parked() bool { return e.float != nil && e.parked }

// Park leaves the floating paste where it is, or gives it back to the pointer.
func (e *Editor) Park(parked bool) {
	e.parked = parked
	if !parked {
		e.floatAt = e.pointer
	}
}

// PutPaste parks the floating paste as from showed it, but turned, then moved in
// time by so many generations, and then put with the top left of its cells, less any marks, at a corner.
// It is to be added there, so the mode becomes Or.
func (e *Editor) PutPaste(from Ghost, turn plane.Orientation, generations int64, corner plane.Cell) {
	if e.float == nil || from.paste == nil {
		return
	}
	grip := from.Bounds().Middle().Sub(from.Bounds().Min)
	phase := from.Phase + generations
	light := func(*floating) bool { return smallSource(from.paste) && phase >= 0 && phase <= lightGenerations }
	e.moveFloat("Move the paste", light, func(b *workbench, f *floating) bool {
		*f = *from.paste
		b.turn(f, turn)
		b.setPhase(f, phase)
		f.handle = b.Acting(life.Snapshot{Shape: f.shape, Rule: f.under}).Bounds().Min.Add(grip)
		return true
	})
	e.parked, e.floatAt = true, corner.Add(grip)
	e.SetPasteMode(Or)
}

// pose is a floating paste before a move, or after one that was undone.
type pose struct {
	name  string
	float *floating
	place plane.Cell
}

// poses returns the moves of the floating paste that Undo and Redo come to first, or nil.
func (e *Editor) poses() (undo, redo *pose) {
	if e.float == nil {
		return nil, nil
	}
	return e.float.undo, e.float.redo
}

// takePose undoes or redoes a move of the floating paste. One that follows the pointer goes on doing so.
func (e *Editor) takePose(p *pose, undoing bool) {
	e.Release()
	f := *p.float
	if undoing {
		f.redo = &pose{p.name, e.float, e.floatAt}
	}
	e.float = &f
	if e.parked {
		e.floatAt = p.place
	}
}

// PastePlace returns where the floating paste is held. ReturnPaste takes it back there.
func (e *Editor) PastePlace() plane.Cell { return e.floatAt }

// ReturnPaste moves a paste that follows the pointer, until the pointer is next over another cell.
func (e *Editor) ReturnPaste(place plane.Cell) {
	if !e.parked {
		e.floatAt = place
	}
}

// pasteDrag is a press while the paste is parked. A drag moves the paste, and a click places it.
type pasteDrag struct {
	from, start plane.Cell // of the pointer and of the paste
	moved       bool
}

func (h *pasteDrag) drag(e *Editor, to plane.Cell, shift bool) {
	if shift {
		to = straighten(h.from, to)
	}
	h.moved = h.moved || to != h.from
	e.floatAt = clampCell(h.start.Add(to.Sub(h.from)), plane.Everywhere())
}

func (h *pasteDrag) release(e *Editor) {
	if !h.moved {
		e.Place()
	}
}

func (h *pasteDrag) cancel(e *Editor) { e.floatAt = h.start }
func (h *pasteDrag) edits() bool      { return false }
