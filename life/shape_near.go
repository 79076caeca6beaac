package life

import "lifescope/life/plane"

// Nearest returns the live cell nearest to c, or one that is at most 0.2% further.
// It reports false if s is empty. Its cost does not grow with the population.
func (s Shape) Nearest(c Cell) (cell Cell, ok bool) { return s.tree().Nearest(c) }

// Meets reports whether any live cell lies in r. It is far quicker than Crop, unless r is long and thin.
func (s Shape) Meets(r plane.Rect) bool { return s.tree().Meets(r) }

// GroupAt returns the bounding box of the group that the live cell c belongs to, or the zero Rect
// if c is dead. No other cell lies within 10 cells of the box, nor within a sixteenth of its longer side.
// Its cost does not grow with the population.
func (s Shape) GroupAt(c Cell) plane.Rect { return s.tree().GroupAt(c) }
