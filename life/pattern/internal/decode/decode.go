// Package decode is the second stage of reading: it turns the cells of one format into a
// shape. It never sees comments, litter or prose, and what it cannot read is an error.
package decode

import (
	"cmp"
	"fmt"

	"lifescope/life"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/plane"
	"lifescope/life/rule"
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

// OneLine decodes cells that need no finding.
func OneLine(d Decoder, cells string) (life.Shape, plane.Rect, error) {
	if err := d.Line([]byte(cells), true); err != nil {
		return life.Shape{}, plane.Rect{}, err
	}
	return d.Finish()
}

// States takes the states in a text, which are of one rule, to those of another.
type States struct {
	From, To rule.Rule
	// AsWritten says that the rule is still to be found, so that From and To only stand in for it.
	AsWritten bool
	// Refusal, if not empty, completes "a cell has state 9, " for a state that From lacks.
	Refusal string
	// Report is told of doubts about the cells, and of what they do not keep.
	*report.Report
	// Seen has the states that the text has used.
	Seen [256]bool

	converted [256]life.State // of those seen
}

// Convert returns what a state in the text becomes.
func (s *States) Convert(written int) (life.State, error) {
	if written < len(s.Seen) && s.converted[written] != 0 {
		return s.converted[written], nil
	}
	if count := s.From.States(); written >= count {
		lacks := fmt.Sprintf("which %v lacks: its states are 0 to %d", s.From, count-1)
		return 0, fmt.Errorf("a cell has state %d, %s", written, cmp.Or(s.Refusal, lacks))
	}
	s.Seen[written] = true
	s.converted[written] = s.From.Convert(life.State(written), s.To)
	return s.converted[written], nil
}
