package analysis

import (
	"context"
	"slices"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

// symmetries returns the orientations under which the rule is unchanged: all
// eight, except in hexagonal and MAP rules.
func (w world) symmetries() []plane.Orientation {
	if w.ranged != nil {
		return w.rangedSymmetries()
	}
	if w.rule.IsStateTable() {
		return []plane.Orientation{plane.Unchanged}
	}
	var kept []plane.Orientation
	for o := range plane.Orientation(8) {
		if w.unchangedBy(o) {
			kept = append(kept, o)
		}
	}
	return kept
}

func (w world) unchangedBy(o plane.Orientation) bool {
	var turnedBit [9]int64
	for bit := range int64(9) {
		c := o.Apply(plane.Cell{X: bit%3 - 1, Y: bit/3 - 1}).Sub(o.Apply(plane.Cell{}))
		turnedBit[bit] = 3*(c.Y+1) + c.X + 1
	}
	for block := range len(rule.Table{}) {
		turned := 0
		for bit, to := range turnedBit {
			turned |= block >> bit & 1 << to
		}
		if w.tables[0][block] != w.tables[0][turned] || block == w.neighbours && turned != block {
			return false
		}
	}
	return true
}

// isTurned reports whether b is a, in any place and orientation.
func isTurned(ctx context.Context, a, b cells) bool {
	for o := range plane.Orientation(8) {
		if _, same := a.turned(ctx, o).offsetTo(b); same {
			return true
		}
	}
	return false
}

// symmetryOf names the group, and says after it whether the centre is that of a cell (1), an edge (2) or a corner (4).
func symmetryOf(ctx context.Context, phase cells) string {
	var group []plane.Orientation
	for o := range plane.Orientation(8) {
		if _, same := phase.turned(ctx, o).offsetTo(phase); same {
			group = append(group, o)
		}
	}
	has := func(o plane.Orientation) bool { return slices.Contains(group, o) }
	box := phase.bounds()
	evenX, evenY := 1-box.Width()%2, 1-box.Height()%2
	centres := []string{"1", "2", "4"}
	centre := centres[evenX+evenY]
	switch {
	case len(group) == 8:
		return "D8_" + centre
	case len(group) == 4 && has(plane.FlipX):
		return "D4_+" + centre
	case len(group) == 4 && has(plane.Transpose):
		return "D4_x" + centre
	case len(group) == 4:
		return "C4_" + centre
	case has(plane.Rotate180):
		return "C2_" + centre
	case has(plane.FlipX):
		return "D2_+" + centres[evenX]
	case has(plane.FlipY):
		return "D2_+" + centres[evenY]
	case len(group) == 2:
		return "D2_x"
	}
	return "C1"
}
