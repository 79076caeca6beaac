package life

import (
	"context"
	"fmt"
	"math/big"

	"lifescope/life/internal/quad"
	"lifescope/life/rule"
)

// State is what a cell holds: 0 if it is empty, 1 if it is alive, and more in some rules.
type State = rule.State

// State returns the state of a cell.
func (s Shape) State(c Cell) State { return s.tree().State(c) }

// HighestState returns the highest state of any cell, in constant time.
func (s Shape) HighestState() State { return s.tree().Highest() }

// StatePicture fills dst, a picture width bytes wide, with the state of each cell from origin on.
// For a picture at a coarser scale, see StateDensity.
func (s Shape) StatePicture(dst []State, width int, origin Cell) {
	s.tree().StatePicture(dst, width, origin)
}

// StateDensity is Density with a second picture, of the foremost state in each square: its lowest odd state
// or, if it has none, its highest. So a live cell is never hidden by a trail. Up to a scale of 4 the
// density is that of the foremost state, and beyond it that of all the cells.
func (s Shape) StateDensity(states []State, density []uint8, width int, origin Cell, scale int) {
	if scale > 0 {
		s.tree().Foremost(states, density, width, origin, scale)
		return
	}
	s.StatePicture(states, width, origin)
	s.Density(density, width, origin, 0)
}

// Populations returns the exact number of cells in each state from 0, which has none, to the highest. It has the limits of CropContext.
func (s Shape) Populations(ctx context.Context, maxMemory int64) ([]*big.Int, error) {
	return s.tree().Populations(meter(ctx, maxMemory))
}

// Unlike returns the cells of s that other does not have in the same state. It has the limits of CropContext.
func (s Shape) Unlike(ctx context.Context, other Shape, maxMemory int64) (Shape, error) {
	return asShape(s.tree().Unlike(other.tree(), meter(ctx, maxMemory)))
}

// StateMap gives the cells of shapes other states. It remembers the last shape, and pays only for the
// parts of the next that differ, so it can follow a running pattern. It belongs to one goroutine at a time.
type StateMap struct{ states quad.StateMap }

// NewStateMap returns the StateMap that turns each state above 0 into to(state). Cells that get 0 are dropped.
func NewStateMap(to func(State) State) *StateMap {
	m := &StateMap{}
	for state := 1; state < len(m.states.To); state++ {
		m.states.To[state] = to(State(state))
	}
	return m
}

// Conversion returns the StateMap for a pattern that changes from one rule to another, as rule.Rule.Convert says.
// To r.Base(), it leaves the live cells of r.
func Conversion(from, to rule.Rule) *StateMap {
	return NewStateMap(func(s State) State { return from.Convert(s, to) })
}

// Apply returns s with its states mapped, at once if none changes. It has the limits of CropContext.
func (m *StateMap) Apply(ctx context.Context, s Shape, maxMemory int64) (Shape, error) {
	return asShape(m.states.Apply(s.tree(), meter(ctx, maxMemory)))
}

// Population returns that of the shape which Apply would return, for a small part of the cost.
func (m *StateMap) Population(ctx context.Context, s Shape, maxMemory int64) (*big.Int, error) {
	return m.states.Population(s.tree(), meter(ctx, maxMemory))
}

// State returns the state of a cell.
func (o *Organism) State(c Cell) State { return o.shape().State(c) }

// SetStates gives cells a state. It fails, changing nothing, as InsertCells does, or with ErrState.
func (o *Organism) SetStates(state State, cells ...Cell) error {
	if err := checkState(state, o.rule); err != nil {
		return err
	}
	switch state {
	case 0:
		o.RemoveCells(cells...)
		return nil
	case 1:
		return o.InsertCells(cells...)
	}
	if err := checkPlaces(cells, o.rule); err != nil {
		return err
	}
	var builder quad.Builder
	for _, c := range cells {
		builder.SetStates(c.X, c.Y, 1, state)
	}
	o.setShape(o.shape().Union(unlimited(builder.Tree())))
	return nil
}

func checkState(state State, r rule.Rule) error {
	if int(state) >= r.States() {
		return fmt.Errorf("%w: %v has the states 0 to %d, and no %d", ErrState, r, r.States()-1, state)
	}
	return nil
}
