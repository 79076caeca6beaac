package editor

import (
	"lifescope/game/internal/marks"
	"lifescope/life"
	"lifescope/life/rule"
)

// lay puts cells on a pattern. Their states win, except that a trail covers nothing and
// no mark covers a live cell: the live cells are then those that the plain rule would have.
func (w *work) lay(pattern, cells life.Shape, r rule.Rule) life.Shape {
	if !r.HasMarks() || cells.HighestState() <= rule.Alive {
		return w.Union(pattern, cells)
	}
	beneath := w.Crop(pattern, cells.Bounds())
	trail := w.Subtract(w.Only(cells, rule.IsTrail), beneath)
	marked := w.Subtract(w.Only(cells, func(s life.State) bool { return !rule.IsTrail(s) }), w.Unmarked(beneath, r))
	solid := w.Only(cells, func(s life.State) bool { return r.Lives(s) || s == rule.Wall })
	return w.Union(pattern, w.Union(w.Union(trail, marked), solid))
}

// smallSubject is smallSelection for work that takes the whole pattern when nothing is selected.
func smallSubject(b workbench) bool {
	return smallPattern(b) || !b.selection.region.Empty() && smallArea(b.selection.area())
}

// ClearTrail removes the trail from the selection or, if there is none, from the whole pattern.
func (e *Editor) ClearTrail() {
	e.do(operation{"Clear the trail", smallSubject, func(b *workbench) error {
		if !b.pattern.Rule.HasMarks() {
			return nil
		}
		kept := func(s life.State) bool { return !rule.IsTrail(s) }
		if b.selection.region.Empty() {
			if cleared := b.Only(b.pattern.Shape, kept); !b.Equal(cleared, b.pattern.Shape) {
				b.pattern.Shape = cleared
			}
			return nil
		}
		// What a paste was placed around is cleared too, or a rectangle would keep a patch of trail.
		b.lift()
		s := b.selection
		rest := b.Subtract(s.rest, b.Only(b.inside(s.rest, s.region), rule.IsTrail))
		cells := b.Only(s.cells, kept)
		if cleared := b.lay(rest, cells, b.pattern.Rule); !b.Equal(cleared, b.pattern.Shape) {
			b.pattern.Shape = cleared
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
		rule.MarkedAlive: rule.Alive, rule.StartAlive: rule.Alive, marks.SuperMarkedAlive: rule.Alive,
		rule.MarkedDead: rule.Trail, marks.SuperMarkedDead: 0,
	})
}

// remark makes the first of some changes of state that alters the selection.
func (e *Editor) remark(name, ifNone string, changes ...map[life.State]life.State) {
	e.onSelection(name, smallSelection, func(b *workbench) error {
		if !b.pattern.Rule.HasMarks() {
			return nil
		}
		for _, change := range changes {
			cells := b.Restate(b.selection.cells, func(s life.State) life.State {
				if to, changed := change[s]; changed {
					return to
				}
				return s
			})
			if !b.Equal(cells, b.selection.cells) {
				return b.drop(cells, b.selection.region, inPlace)
			}
		}
		b.notice = ifNone
		return nil
	})
}

// WithLiveCells is WithSelected for the live cells alone, under the plain rule.
func (e *Editor) WithLiveCells(name string, use func(life.Snapshot)) {
	e.do(operation{name, smallSubject, func(b *workbench) error {
		live := b.selected()
		if b.pattern.Rule.HasMarks() && !b.Only(live.Shape, func(s life.State) bool { return s == rule.Wall }).Empty() {
			b.notice = "The walls are left out, so the copy may run differently."
		}
		live.Shape, live.Rule = b.Convert(live.Shape, b.pattern.Rule, b.pattern.Rule.Base()), b.pattern.Rule.Base()
		b.then = func() { use(live) }
		return nil
	}})
}

func (b *workbench) trailOf(cells life.Shape) life.Shape {
	if !b.pattern.Rule.HasMarks() {
		return life.Shape{}
	}
	return b.Only(cells, rule.IsTrail)
}
