package analysis

import (
	"context"
	"iter"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// law gives a cell's next state in one generation.
type law struct {
	table      *rule.Table
	transition func(rule.Block) rule.State // nil with two states
}

// next is for a neighbourhood of which only the cells in block are there.
func (l law) next(block int, states *rule.Block) rule.State {
	if l.transition != nil {
		return l.nextWithStates(block, *states)
	}
	if l.table[block] {
		return rule.Alive
	}
	return 0
}

func (l law) nextWithStates(block int, states rule.Block) rule.State {
	for i := range states {
		if block>>i&1 == 0 {
			states[i] = 0
		}
	}
	return l.transition(states)
}

// runs yields the place in the list of each cell, and its state.
func (cs cells) runs() iter.Seq2[int, rule.State] {
	return func(yield func(int, rule.State) bool) {
		for first, end := 0, 0; first < len(cs); first = end {
			for end < len(cs) && cs[end] == cs[first] {
				end++
			}
			if !yield(first, rule.State(end-first)) {
				return
			}
		}
	}
}

// scanStates is scan for a list with states. Each neighbourhood's ends count the distinct cells.
func (cs cells) scanStates(ctx context.Context, visit func(*neighbourhood)) {
	var distinct cells
	var states []rule.State
	for i, state := range cs.runs() {
		distinct, states = append(distinct, cs[i]), append(states, state)
	}
	distinct.scan(ctx, func(n *neighbourhood) {
		n.states = rule.Block{}
		for row, i := range n.ends {
			for place := 3*row + 2; place >= 3*row; place-- {
				if n.block>>place&1 != 0 {
					i--
					n.states[place] = states[i]
				}
			}
		}
		visit(n)
	})
}

// within reports whether another list has all these cells, in the same states.
func (cs cells) within(other cells) bool {
	for i, state := range cs.runs() {
		at := other.find(cs[i])
		end := at + int(state)
		if end > len(other) || other[end-1] != cs[i] || end < len(other) && other[end] == cs[i] {
			return false
		}
	}
	return true
}

func (cs cells) shape() (life.Shape, error) {
	byState := map[rule.State][]plane.Cell{}
	for i, state := range cs.runs() {
		byState[state] = append(byState[state], cs[i])
	}
	var whole life.Shape
	for state, list := range byState {
		part, err := life.ShapeOf(list...)
		if err == nil && state != rule.Alive {
			part, err = life.NewStateMap(func(rule.State) rule.State { return state }).Apply(context.Background(), part, 0)
		}
		if err != nil {
			return life.Shape{}, err
		}
		whole = whole.Union(part)
	}
	return whole, nil
}

// listLength bounds the length of a shape's list.
func listLength(s life.Shape) int64 { return min(s.Count(), 1<<48) * int64(max(s.HighestState(), 1)) }

// population counts a list as an Identity does: dying cells too, but no fixtures.
func (w world) population(list cells) int64 {
	count := int64(0)
	for _, state := range list.runs() {
		if state == rule.Alive || w.rule.Family() != rule.Investigator {
			count++
		}
	}
	return count
}
