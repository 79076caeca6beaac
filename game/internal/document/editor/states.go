package editor

import (
	"context"

	"lifescope/life"
	"lifescope/life/rule"
)

// Super's own states, where the editor treats them as it does History's.
const (
	superMarkedAlive life.State = 7
	superMarkedDead  life.State = 8
	secondTrail      life.State = 10
	thirdTrail       life.State = 12
)

func isTrail(s life.State) bool { return s == rule.Trail || s == secondTrail || s == thirdTrail }

// restate gives each cell the state that to returns for its own, and drops those that get 0.
func (w *work) restate(s life.Shape, to func(life.State) life.State) life.Shape {
	return metered(w, life.NewStateMap(to).Apply, s)
}

// only returns the cells in some of the states.
func (w *work) only(s life.Shape, wanted func(life.State) bool) life.Shape {
	return w.restate(s, func(state life.State) life.State {
		if wanted(state) {
			return state
		}
		return 0
	})
}

// inState puts all the cells in one state.
func (w *work) inState(s life.Shape, state life.State) life.Shape {
	return w.restate(s, func(life.State) life.State { return state })
}

// convert returns the cells of one rule as another has them.
func (w *work) convert(s life.Shape, from, to rule.Rule) life.Shape {
	return metered(w, life.Conversion(from, to).Apply, s)
}

// unmarked returns the live cells of History or Super, and all the cells of any other rule.
func (w *work) unmarked(s life.Shape, r rule.Rule) life.Shape {
	if !r.HasMarks() {
		return s
	}
	return w.convert(s, r, r.Base())
}

// essence drops the marks that have no effect on the live cells, which leaves less to run. Only walls have any.
func (w *work) essence(s life.Snapshot) life.Snapshot {
	if r := s.Rule; r.HasMarks() {
		s.Shape = w.restate(s.Shape, func(state life.State) life.State {
			if state == rule.Wall {
				return state
			}
			return r.Convert(state, r.Base())
		})
	}
	return plainIfUnmarked(s)
}

// converts reports whether any cell may change its state on going from one rule to another.
func converts(s life.Shape, from, to rule.Rule) bool {
	for state := s.HighestState(); state > 0; state-- {
		if from.Convert(state, to) != state {
			return true
		}
	}
	return false
}

// conversionNotice says what becomes of cells that converts reports on.
func conversionNotice(from, to rule.Rule) string {
	switch {
	case from.HasMarks() && to.HasMarks():
		return "Colours become plain cells, and labels are left out."
	case from.Family() == rule.Tabled:
		return "Cells in states that this rule lacks go to state 1."
	case from.Family() == to.Family(), to.Family() == rule.Tabled && !from.HasMarks():
		return "Cells in states that this rule lacks are left out."
	case to.Family() == rule.Tabled:
		return "Of the cells in states that this rule lacks, the live ones go to state 1 and the rest are left out."
	}
	return "Only the live cells are kept."
}

// lay puts cells on a pattern. Their states win, except that a trail covers nothing and
// no mark covers a live cell: the live cells are then those that the plain rule would have.
func (w *work) lay(pattern, cells life.Shape, r rule.Rule) life.Shape {
	if !r.HasMarks() || cells.HighestState() <= rule.Alive {
		return w.union(pattern, cells)
	}
	beneath := w.crop(pattern, cells.Bounds())
	trail := w.subtract(w.only(cells, isTrail), beneath)
	marks := w.subtract(w.only(cells, func(s life.State) bool { return !isTrail(s) }), w.unmarked(beneath, r))
	solid := w.only(cells, func(s life.State) bool { return r.Lives(s) || s == rule.Wall })
	return w.union(pattern, w.union(w.union(trail, marks), solid))
}

// smallSubject is smallSelection for work that takes the whole pattern when nothing is selected.
func smallSubject(b bench) bool {
	return smallPattern(b) || !b.selection.region.Empty() && smallArea(b.selection.area())
}

// ClearTrail removes the trail from the selection or, if there is none, from the whole pattern.
func (e *Editor) ClearTrail() {
	e.do(operation{"Clear the trail", smallSubject, func(_ context.Context, b *bench) error {
		if !b.Rule.HasMarks() {
			return nil
		}
		kept := func(s life.State) bool { return !isTrail(s) }
		if b.selection.region.Empty() {
			if cleared := b.only(b.Shape, kept); !b.equal(cleared, b.Shape) {
				b.Shape = cleared
			}
			return nil
		}
		// What a paste was placed around is cleared too, or a rectangle would keep a patch of trail.
		b.lift()
		s := b.selection
		rest := b.subtract(s.rest, b.only(b.inside(s.rest, s.region), isTrail))
		cells := b.only(s.cells, kept)
		if cleared := b.lay(rest, cells, b.Rule); !b.equal(cleared, b.Shape) {
			b.Shape = cleared
			b.choose(s.region, cells, rest)
			b.selection.passed = s.passed
		}
		return nil
	}})
}

// Mark marks the live cells of the selection or, once they all are, its trail.
func (e *Editor) Mark() {
	e.remark("Mark", "The selection has no plain live cells or trail to mark.",
		map[life.State]life.State{rule.Alive: rule.MarkedAlive},
		map[life.State]life.State{rule.Trail: rule.MarkedDead})
}

// Unmark turns the selection's marked cells into plain live ones and trail.
func (e *Editor) Unmark() {
	e.remark("Unmark", "The selection has no marked cells.", map[life.State]life.State{
		rule.MarkedAlive: rule.Alive, rule.StartAlive: rule.Alive, superMarkedAlive: rule.Alive,
		rule.MarkedDead: rule.Trail, superMarkedDead: 0,
	})
}

// remark makes the first of some changes of state that alters the selection.
func (e *Editor) remark(name, ifNone string, changes ...map[life.State]life.State) {
	e.onSelection(name, smallSelection, func(_ context.Context, b *bench) error {
		if !b.Rule.HasMarks() {
			return nil
		}
		for _, change := range changes {
			cells := b.restate(b.selection.cells, func(s life.State) life.State {
				if to, changed := change[s]; changed {
					return to
				}
				return s
			})
			if !b.equal(cells, b.selection.cells) {
				return b.drop(cells, b.selection.region, inPlace)
			}
		}
		b.notice = ifNone
		return nil
	})
}

// WithLiveCells is WithSelected for the live cells alone, under the plain rule.
func (e *Editor) WithLiveCells(name string, use func(life.Snapshot)) {
	e.do(operation{name, smallSubject, func(_ context.Context, b *bench) error {
		live := b.selected()
		if b.Rule.HasMarks() && !b.only(live.Shape, func(s life.State) bool { return s == rule.Wall }).Empty() {
			b.notice = "The walls are left out, so the copy may run differently."
		}
		live.Shape, live.Rule = b.convert(live.Shape, b.Rule, b.Rule.Base()), b.Rule.Base()
		b.then = func() { use(live) }
		return nil
	}})
}
