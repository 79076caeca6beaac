package lifetest

import (
	"maps"
	"math/rand/v2"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// States is World for any rule: the state of every cell that is not in state 0.
type States map[plane.Cell]rule.State

// After returns the cells some generations after the given one.
func (s States) After(r rule.Rule, generation, generations int64) States {
	if r.Family() == rule.Ranged {
		return s.rangedAfter(r, generation, generations)
	}
	transitions := [2]func(rule.Block) rule.State{r.Transition(0), r.Transition(1)}
	for g := range generations {
		next := States{}
		for cell := range s.restless(r) {
			var seen rule.Block
			for i, offset := range block() {
				if read, ok := r.Fold(cell.Add(offset)); ok {
					seen[i] = s[read]
				}
			}
			if state := transitions[(generation+g)&1](seen); state != 0 {
				next[cell] = state
			}
		}
		s = next
	}
	return s
}

// restless returns every cell that might see one that is not in state 0. Round a twisted seam, that is the whole rim.
func (s States) restless(r rule.Rule) World {
	cells, area := World{}, r.Area()
	for cell := range s {
		for _, offset := range block() {
			if viewer, ok := r.Fold(cell.Add(offset)); ok {
				cells[viewer] = true
			}
		}
	}
	if r.Joined() && !r.Wraps() {
		for x := area.Min.X; x < area.Max.X; x++ {
			cells[plane.Cell{X: x, Y: area.Min.Y}], cells[plane.Cell{X: x, Y: area.Max.Y - 1}] = true, true
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			cells[plane.Cell{X: area.Min.X, Y: y}], cells[plane.Cell{X: area.Max.X - 1, Y: y}] = true, true
		}
	}
	return cells
}

// StateSoup fills area at random: a third alive, and a share of the rest in states from 2 to highest.
func StateSoup(area plane.Rect, highest rule.State, share float64, seed uint64) States {
	s, random := States{}, rand.New(rand.NewPCG(seed, 0))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			switch {
			case random.IntN(3) == 0:
				s[plane.Cell{X: x, Y: y}] = 1
			case highest > 1 && random.Float64() < share:
				s[plane.Cell{X: x, Y: y}] = rule.State(2 + random.IntN(int(highest)-1))
			}
		}
	}
	return s
}

// StatesOf lists the cells of a tree.
func StatesOf(tree quad.Tree) States {
	s := States{}
	for c := range tree.Cells() {
		s[c] = tree.State(c)
	}
	return s
}

// Tree returns the same cells as a quadtree.
func (s States) Tree(t Failer) quad.Tree {
	var builder quad.Builder
	for c, state := range s {
		builder.SetStates(c.X, c.Y, 1, state)
	}
	tree, err := builder.Tree()
	if err != nil {
		t.Fatalf("building a tree: %v", err)
	}
	return tree
}

// Expect fails the test, naming a cell, unless the tree has exactly these states, in the form that a new one would.
func (s States) Expect(t Failer, tree quad.Tree) {
	t.Helper()
	got := StatesOf(tree)
	either := maps.Clone(got)
	maps.Copy(either, s)
	for c := range either {
		if got[c] != s[c] {
			t.Fatalf("%v is in state %d, but should be in %d", c, got[c], s[c])
		}
	}
	if fresh := s.Tree(t); !tree.Equal(fresh, nil) || tree.Highest() != fresh.Highest() {
		t.Fatalf("the states are right, but the tree is not equal to a new one of them")
	}
}
