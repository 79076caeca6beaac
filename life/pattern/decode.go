package pattern

import (
	"fmt"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// decoder turns the cells of one format into a shape. It never sees comments, litter or prose.
type decoder interface {
	// lines takes the whole lines at the start of the text that are in the format's commonest
	// spelling, and returns their size. It is the fast way, and may leave any line to the finder.
	// With an error, the size reaches into the line at fault.
	lines(text []byte) (size int, err error)
	// line takes cells that the finder has picked out, and fails on anything else.
	// ends tells whether they reach the end of their line, since a long one comes in pieces.
	line(cells []byte, ends bool) error
	// finish returns the cells, and the box from which a script measures.
	finish() (life.Shape, plane.Rect, error)
}

// newDecoder returns the decoder for a pattern's cells, given all that stands above them.
func (p *finding) newDecoder() (decoder, error) {
	stated, marks, err := p.statedRule()
	running := stated
	if p.override != nil {
		running, err = *p.override, nil
	}
	if !stated.Bounded() {
		// Another rule does not move a pattern that its own rule has placed.
		stated = running
	}
	cells, states := canvas{budget: p.budget}, states{marks, &p.Source}
	switch p.format {
	case RLE:
		corner := cornerOnGrid(stated, p.header.width, p.header.height)
		if p.position != nil {
			corner = *p.position
		}
		return newRLEDecoder(p.budget, states, corner, p.header), err
	case Plaintext, Life105:
		return newPictureDecoder(cells, p.format == Life105, p.style.counts), err
	case Life106:
		return &life106Decoder{cells}, err
	case Macrocell:
		return &macrocellDecoder{states: states, budget: p.budget, nodes: fileNodes{{}}, timeline: p.timeline}, err
	}
	return &apgcodeDecoder{canvas: cells}, err
}

// cornerOnGrid places a pattern with no position as Golly does: centred on a
// finite grid if it fits, and otherwise in the grid's top-left corner.
func cornerOnGrid(r rule.Rule, width, height uint64) life.Cell {
	area := r.Area()
	switch {
	case !r.Bounded():
		return life.Cell{}
	case 0 < width && width <= area.Width() && 0 < height && height <= area.Height():
		return life.Cell{X: -int64(width / 2), Y: -int64(height / 2)}
	}
	// An unbounded axis starts at 0.
	return life.Cell{X: area.Min.X % plane.Limit, Y: area.Min.Y % plane.Limit}
}

// states reduces the states of cells to two.
type states struct {
	// marks is "LifeHistory" or "LifeSuper" if the rule has extra states, of which the odd ones are alive.
	marks  string
	source *Source
}

func (s states) alive(state int) (bool, error) {
	const wall = 6
	switch {
	case state <= 1:
	case s.marks == "":
		return false, fmt.Errorf("a cell has state %d, but lifescope runs only rules of two states", state)
	case state > wall && s.marks == "LifeHistory", state > 25:
		return false, fmt.Errorf("a cell has state %d, which %s lacks", state, s.marks)
	case state == wall:
		s.source.warn("the pattern has walls (state 6), which are read as dead cells, so it may evolve differently")
	}
	return state%2 == 1, nil
}
