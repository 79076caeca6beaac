package editor

import (
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Hand is what the user holds. The editors of one window share it.
type Hand struct {
	Tool Tool

	pens    map[meaning]life.State
	picking bool
	erasing bool

	selectMode SelectMode
	pasteMode  PasteMode
}

// meaning is equal for the rules in which a state's number stands for the same thing: those of one family, or one table.
type meaning struct {
	family rule.Family
	table  rule.Rule
}

func meaningOf(r rule.Rule) meaning {
	if r.Family() == rule.Tabled {
		return meaning{rule.Tabled, unbounded(r)}
	}
	return meaning{family: r.Family()}
}

// HasStates reports whether the rule has more states than dead and alive.
func (e *Editor) HasStates() bool { return e.sim.Snapshot().Rule.States() > 2 }

// Pen returns the state that drawing and filling give to cells. The rule always has it.
func (e *Editor) Pen() life.State {
	r := e.sim.Snapshot().Rule
	if state, chosen := e.hand.pens[meaningOf(r)]; chosen && int(state) < r.States() {
		return state
	}
	return rule.Alive
}

// SetPen chooses the state to draw in, if the rule has it and has a choice.
func (e *Editor) SetPen(state life.State) {
	r := e.sim.Snapshot().Rule
	if !e.HasStates() || int(state) >= r.States() {
		return
	}
	if e.hand.pens == nil {
		e.hand.pens = map[meaning]life.State{}
	}
	e.hand.pens[meaningOf(r)] = state
	e.hand.picking = false
}

// Pick takes the state of a cell for the pen.
func (e *Editor) Pick(cell plane.Cell) { e.SetPen(e.sim.Snapshot().State(cell)) }

// Picking reports whether the next press will Pick.
func (e *Editor) Picking() bool { return e.hand.picking && e.HasStates() && e.float == nil }

// SetPicking says whether it will.
func (e *Editor) SetPicking(picking bool) { e.hand.picking = picking }
