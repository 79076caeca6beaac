package editor

import (
	"fmt"

	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/rule"
)

// SetRule changes the rule from the present generation on. Cells outside its grid are removed, and the rest converted to its states.
func (e *Editor) SetRule(r rule.Rule) {
	light := func(b workbench) bool {
		lightPaste := !b.float.misfits(r) || smallSource(b.float)
		return lightPaste && (smallPattern(b) || b.pattern.Bounds().In(r.Area()) && !converts(b.pattern.Shape, b.pattern.Rule, r))
	}
	e.do(operation{"Change rule", light, func(b *workbench) error {
		from := b.pattern.Rule
		// Whoever turns the trail off knows that it goes.
		if onlyTrail := from.HasMarks() && b.pattern.HighestState() <= rule.Trail; converts(b.pattern.Shape, from, r) && !onlyTrail {
			b.then = func() {
				e.tellWithUndo(text.Note, "The rule is now "+wording.RuleName(r)+". "+conversionNotice(from, r))
			}
		}
		b.pattern.Shape, b.pattern.Rule = b.Convert(b.pattern.Shape, from, r), r
		b.pattern, b.notice = b.withinGrid(b.pattern)
		b.selection.origin = origin{} // It led to the selected cells under the old rule.
		if b.float.misfits(r) {
			f := *b.float
			b.float = &f
			b.fit(&f)
		}
		return nil
	}})
}

// withinGrid removes the cells that lie outside the rule's grid, with a notice if there are any.
func (w *work) withinGrid(s life.Snapshot) (within life.Snapshot, notice string) {
	if s.Bounds().In(s.Rule.Area()) {
		return s, ""
	}
	within = s
	within.Shape = w.Crop(s.Shape, s.Rule.Area())
	lost := w.Erase(s.Shape, s.Rule.Area())
	if lost.Count() == 1 {
		return within, "1 cell lay outside the grid and was left out."
	}
	return within, fmt.Sprintf("%s cells lay outside the grid and were left out.", text.Commas(lost.Population()))
}

// WithinGrid removes the cells that lie outside the rule's grid, with a notice if there are any.
func WithinGrid(s life.Snapshot) (within life.Snapshot, notice string) {
	return unlimitedWork().withinGrid(s)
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

// unbounded returns a rule without its grid.
func unbounded(r rule.Rule) rule.Rule { return r.OnGridOf(rule.Rule{}) }
