package editor

import (
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/rule"
)

// PasteMode is how a paste combines with the cells that it lands on.
type PasteMode int

// The modes. Copy and And act on the whole area that was copied, as in Golly.
const (
	Or   PasteMode = iota // adds the paste's cells
	Copy                  // clears the area first
	Xor                   // cells that both have cancel
	And                   // keeps only the cells that both have
	pasteModes
)

func (m PasteMode) String() string { return [...]string{"Or", "Copy", "Xor", "And"}[m] }

// Next returns the mode that follows m in a cycle.
func (m PasteMode) Next() PasteMode { return (m + 1) % pasteModes }

// clears reports whether the mode acts where the paste has no cells.
func (m PasteMode) clears() bool { return m == Copy || m == And }

// PasteMode returns the mode in which pastes are placed.
func (e *Editor) PasteMode() PasteMode { return e.hand.pasteMode }

// SetPasteMode sets it.
func (e *Editor) SetPasteMode(m PasteMode) { e.hand.pasteMode = m }

// meet returns what a paste leaves of a pattern, and the cells that it lays on that.
func (w *work) meet(pattern life.Snapshot, cells life.Shape, area region.Region, mode PasteMode) (rest, laid life.Shape) {
	switch mode {
	case Copy:
		return w.outside(pattern.Shape, area), cells
	case Xor:
		shared := w.shared(pattern.Shape, cells, pattern.Rule)
		return w.Subtract(pattern.Shape, shared), w.Subtract(cells, shared)
	case And:
		return w.outside(pattern.Shape, area), w.shared(pattern.Shape, cells, pattern.Rule)
	}
	return pattern.Shape, cells
}

// shared returns the cells of a pattern that a paste has in the same state. Live cells are alike whatever their marks.
func (w *work) shared(pattern, cells life.Shape, r rule.Rule) life.Shape {
	beneath := w.Crop(pattern, cells.Bounds())
	unlike := w.Unlike(beneath, cells)
	if r.HasMarks() {
		unlike = w.Subtract(unlike, w.Intersect(w.Unmarked(beneath, r), w.Unmarked(cells, r)))
	}
	return w.Subtract(beneath, unlike)
}

// landed returns a pattern with a ghost placed on it, and the cells that the ghost has added.
func (w *work) landed(pattern life.Snapshot, g Ghost) (after, laid life.Shape) {
	cells := w.Crop(w.Translate(g.Shape, g.Offset), pattern.Rule.Area())
	rest, laid := w.meet(pattern, cells, g.Area(), g.Mode)
	return w.lay(rest, laid, pattern.Rule), laid
}

// Overlap is what placing a ghost would do at once to the cells beneath it. Of a pattern with marks it has the live cells.
type Overlap struct {
	Covered life.Shape // the ghost has these too, and they stay
	Removed life.Shape
}

// landing is a question: what does this ghost overlap?
type landing struct {
	pattern life.Snapshot
	ghost   Ghost
}

func (l landing) overlap(w *work) Overlap {
	r, beneath := l.pattern.Rule, l.pattern
	beneath.Shape = w.Crop(beneath.Shape, l.ghost.extent())
	if beneath.Empty() {
		return Overlap{}
	}
	after, laid := w.landed(beneath, l.ghost)
	live := w.Unmarked(beneath.Shape, r)
	removed := w.Subtract(live, w.Unmarked(after, r))
	return Overlap{Covered: w.Intersect(live, w.Unmarked(laid, r)), Removed: removed}
}

// Overlap returns that of the floating paste or the dragged selection. A large one has none until it has been worked out.
func (e *Editor) Overlap() Overlap {
	o := &e.overlap
	question := e.landing()
	if question != o.answered && smallArea(question.ghost.extent()) {
		o.clear()
		o.asked, o.answered, o.answer = question, question, question.overlap(lightWork())
	}
	if question != o.answered {
		return Overlap{}
	}
	return o.answer
}

func (e *Editor) landing() landing {
	ghost, ok := e.Ghost()
	if !ok || e.float.misfits(e.sim.Snapshot().Rule) {
		return landing{}
	}
	return landing{e.Canvas(), ghost}
}

func (e *Editor) updateOverlap() {
	question := e.landing()
	switch {
	case smallArea(question.ghost.extent()):
		e.Overlap()
	case e.sim.Motion() != sim.Paused: // It would start afresh in every frame.
		question = landing{}
	}
	e.overlap.ask(e.sim.Budget(), question, landing.overlap)
}
