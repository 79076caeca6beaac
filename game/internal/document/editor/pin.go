package editor

import (
	"lifescope/game/internal/piece"
	"lifescope/life"
)

// pin keeps a later generation up to date while an earlier one is edited.
type pin struct {
	generation int64 // 0 while none is pinned
	inquiry[forecast, piece.Contents]
}

// forecast is a question: what do these cells become, with any that are on their way onto them?
type forecast struct {
	from, edit life.Snapshot // the present, and the last edit that it follows from
	ghost      Ghost
	generation int64
}

func (f forecast) contents(w *work) (c piece.Contents) {
	s := f.from
	s.Shape, _ = w.landed(s, f.ghost)
	s = w.Acting(s)
	s.Shape, s.Generation = w.advance(s, f.generation-s.Generation), f.generation
	if w.Err == nil {
		c, w.Err = piece.Describe(w.Context, w.Share, s)
	}
	return c
}

// Pinned is what is known of the pinned generation.
type Pinned struct {
	Generation int64
	Ahead      bool // of the present; otherwise there is nothing to show
	Known      bool // Contents has been worked out, at least for an earlier edit
	Working    bool
	Err        error
	piece.Contents
}

// Pin has a later generation kept up to date. Zero takes the pin out.
func (e *Editor) Pin(generation int64) {
	e.pin.clear()
	e.pin.generation = generation
}

// Pinned returns the pinned generation, if there is one.
func (e *Editor) Pinned() (Pinned, bool) {
	p := &e.pin
	return Pinned{
		Generation: p.generation, Ahead: p.generation > e.sim.Snapshot().Generation,
		Known: p.answered != forecast{} && p.err == nil, Working: p.busy(), Err: p.err, Contents: p.answer,
	}, p.generation > 0
}

func (e *Editor) updatePin() {
	p, present := &e.pin, e.Canvas()
	if p.generation <= present.Generation {
		p.clear()
		return
	}
	question := forecast{from: present, edit: e.sim.LastEdit(), generation: p.generation}
	question.ghost, _ = e.Ghost()
	if e.float.misfits(present.Rule) {
		question.ghost = Ghost{}
	}
	// Mere running changes nothing, unless a paste stands still meanwhile; and then starting afresh with every frame, nothing would ever finish.
	onlyRan := question.edit == p.asked.edit && question.ghost == p.asked.ghost && p.asked.generation != 0
	if onlyRan && (question.ghost == Ghost{} || p.busy()) {
		question = p.asked
	}
	p.ask(e.sim.Budget(), question, forecast.contents)
}
