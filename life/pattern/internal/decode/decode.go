// Package decode is the second stage of reading: it turns the cells of one format into a
// shape. It never sees comments, litter or prose, and what it cannot read is an error.
package decode

import (
	"fmt"

	"lifescope/life"
	"lifescope/life/plane"
)

// Decoder takes a pattern's cells in the order of their text.
type Decoder interface {
	// Lines takes the whole lines at the start of the text that are in the format's commonest
	// spelling, and returns their size. It is the fast way, and may leave any line to the finder.
	// With an error, the size reaches into the line at fault.
	Lines(text []byte) (size int, err error)
	// Line takes cells that the finder has picked out, and fails on anything else.
	// ends tells whether they reach the end of their line, since a long one comes in pieces.
	Line(cells []byte, ends bool) error
	// Finish returns the cells, and the box from which a script measures.
	Finish() (life.Shape, plane.Rect, error)
}

// States reduces the states of cells to two.
type States struct {
	// Marks is "LifeHistory" or "LifeSuper" if the rule has extra states, of which the odd ones are alive.
	Marks string
	// Warn is told of a doubt about the cells, and Lose of what they do not keep.
	Warn, Lose func(string)
}

func (s States) alive(state int) (bool, error) {
	const wall = 6
	switch {
	case state <= 1:
	case s.Marks == "":
		return false, fmt.Errorf("a cell has state %d, but lifescope runs only rules of two states", state)
	case state > wall && s.Marks == "LifeHistory", state > 25:
		return false, fmt.Errorf("a cell has state %d, which %s lacks", state, s.Marks)
	case state == wall:
		s.Warn("the pattern has walls (state 6), which are read as dead cells, so it may evolve differently")
	}
	return state%2 == 1, nil
}
