package render

import (
	"math"

	"lifescope/life"
)

// Pointer returns the unit vector from the middle of the view towards the nearest cells of s.
// It reports false if s is empty or some of it is in view.
func (c Camera) Pointer(s life.Shape) (direction Vec, ok bool) {
	if s.Empty() || s.Meets(c.Visible()) {
		return Vec{}, false
	}
	nearest, _ := s.Nearest(c.Centre)
	to := Vec{difference(nearest.X, c.Centre.X) + 0.5 - c.Fraction.X, difference(nearest.Y, c.Centre.Y) + 0.5 - c.Fraction.Y}
	length := math.Hypot(to.X, to.Y)
	if length == 0 {
		return Vec{}, false
	}
	return Vec{to.X / length, to.Y / length}, true
}
