package render

import (
	"math"

	"lifescope/life"
	"lifescope/life/plane"
)

// Pointer returns the unit vector from the middle of the view towards the nearest cells of s.
// It reports false if s is empty or some of it is in view.
func (c Camera) Pointer(s life.Shape) (direction Vec, ok bool) {
	visible := c.Visible()
	if s.Empty() || s.Bounds().In(visible) || !s.Crop(visible).Empty() {
		return Vec{}, false
	}
	// The middle of a scattered pattern may be empty space. So look through a coarse
	// lattice about the centre, ever coarser, until one of its squares holds cells.
	const radius = 32
	var density []uint8
	x, y := c.axes()
	for scale := max(0, math.Ilogb(float64(min(visible.Width(), visible.Height())+1)/radius)); scale < 63; scale++ {
		x, y := x.coarse(scale), y.coarse(scale)
		lattice := view{scale: scale, first: plane.Cell{X: x.centre - radius, Y: y.centre - radius}, columns: 2*radius + 1, rows: 2*radius + 1}
		density = lattice.read(density, s)
		nearest := math.Inf(1)
		for column, row := range occupied(density, lattice.columns) {
			to := Vec{float64(column-radius) + 0.5 - x.fraction, float64(row-radius) + 0.5 - y.fraction}
			if length := math.Hypot(to.X, to.Y); length > 0 && length < nearest {
				nearest, direction, ok = length, Vec{to.X / length, to.Y / length}, true
			}
		}
		if ok {
			break
		}
	}
	return direction, ok
}
