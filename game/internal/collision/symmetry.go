package collision

import (
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// symmetry is a rotation or reflection about a cell, given by where it takes a step right and a step down.
// Unlike a plane.Orientation, it can be a sixth of a turn on the hexagonal grid.
type symmetry struct{ right, down plane.Cell }

func (s symmetry) apply(c plane.Cell) plane.Cell {
	return s.right.Mul(c.X).Add(s.down.Mul(c.Y))
}

func (s symmetry) applyAll(cells []stateCell) []stateCell {
	turned := make([]stateCell, len(cells))
	for i, d := range cells {
		turned[i] = stateCell{s.apply(d.Cell), d.state}
	}
	return turned
}

func (l *lab) turn(s life.Shape, how symmetry) life.Shape {
	byState := map[life.State][]plane.Cell{}
	for _, d := range how.applyAll(stateCells(s)) {
		byState[d.state] = append(byState[d.state], d.Cell)
	}
	var turned life.Shape
	for state, cells := range byState {
		turned = l.Union(turned, l.InState(l.ShapeOf(cells...), state))
	}
	return turned
}

// generated returns the rotations that a turn makes, from none, each also mirrored in the diagonal.
func generated(turn symmetry, order int) (all []symmetry) {
	s := symmetry{plane.Cell{X: 1}, plane.Cell{Y: 1}}
	for range order {
		all = append(all, s, symmetry{s.down, s.right})
		s = symmetry{turn.apply(s.right), turn.apply(s.down)}
	}
	return all
}

// symmetriesOf returns those that leave a rule unchanged, the identity first: of the
// square grid's eight or, if it has more of them, of the hexagonal grid's twelve.
func symmetriesOf(r rule.Rule) (kept []symmetry, hexagonal bool) {
	breaks := func(s symmetry) bool { return !unchanged(r, s) }
	square := slices.DeleteFunc(generated(symmetry{plane.Cell{Y: 1}, plane.Cell{X: -1}}, 4), breaks)
	hex := slices.DeleteFunc(generated(symmetry{plane.Cell{X: 1, Y: 1}, plane.Cell{X: -1}}, 6), breaks)
	if len(hex) > len(square) {
		return hex, true
	}
	return square, false
}

// unchanged reports whether a rule works alike on turned cells. Dying cells go by their own state, so only live ones are tried.
func unchanged(r rule.Rule, s symmetry) bool {
	if r.Family() == rule.Ranged {
		region := r.Region()
		return !slices.ContainsFunc(r.Neighbours(), func(c plane.Cell) bool { return region.Weight(c) != region.Weight(s.apply(c)) })
	}
	// Cells that are turned out of the block are dropped, so the test holds only if the rule ignores them.
	block := plane.Span(plane.Cell{}, plane.Cell{}).Grow(1)
	next := r.Transition(0)
	for bits := range 1 << 9 {
		var given, turned rule.Block
		for i := range given {
			given[i] = rule.State(bits >> i & 1)
			if c := s.apply(plane.Cell{X: int64(i%3 - 1), Y: int64(i/3 - 1)}); block.Contains(c) {
				turned[3*(c.Y+1)+c.X+1] = given[i]
			}
		}
		if next(given) != next(turned) {
			return false
		}
	}
	return true
}
