package collision

import (
	"cmp"
	"encoding/binary"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// stateCell is a cell and its state.
type stateCell struct {
	plane.Cell
	state life.State
}

func stateCells(s life.Shape) []stateCell {
	cells, plain := make([]stateCell, 0, s.Count()), s.HighestState() <= rule.Alive
	for c := range s.Cells() {
		state := rule.Alive
		if !plain {
			state = s.State(c)
		}
		cells = append(cells, stateCell{c, state})
	}
	return cells
}

// spelling is the same for the same cells in any order and at any place. It sorts them.
func spelling(cells []stateCell) string {
	slices.SortFunc(cells, func(a, b stateCell) int {
		if a.Y != b.Y {
			return cmp.Compare(a.Y, b.Y)
		}
		return cmp.Compare(a.X, b.X)
	})
	text := make([]byte, 0, 3*len(cells))
	for _, d := range cells {
		text = binary.AppendVarint(text, d.X-cells[0].X)
		text = binary.AppendVarint(text, d.Y-cells[0].Y)
		text = append(text, d.state)
	}
	return string(text)
}

// picture tells patterns apart, wherever they are.
type picture struct {
	spelling string
	odd      bool // it stands on a flashing background at an odd time
}

func (l *lab) pictureOf(s life.Shape, t int64) picture {
	return picture{spelling(stateCells(s)), t%l.stride() != 0}
}
