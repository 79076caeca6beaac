package fates

import (
	"math"

	"lifescope/life"
	"lifescope/life/plane"
)

// LiveCellNear returns a live cell about as near to a place as any, in a time that does not depend on the pattern's size.
func LiveCellNear(shape life.Shape, place plane.Cell) (cell plane.Cell, ok bool) {
	// Look ever further through a coarse lattice, and then ever closer into the nearest square that holds cells.
	const reach, side, coarsest = 4, 2*4 + 1, 62
	var density [side * side]uint8
	nearest := func(middle plane.Cell, scale int) (square plane.Cell, found bool) {
		first, wanted := middle.Sub(plane.Cell{X: reach, Y: reach}), plane.Cell{X: place.X >> scale, Y: place.Y >> scale}
		shape.Density(density[:], side, first, scale)
		least := math.Inf(1)
		for i, share := range density {
			at := first.Add(plane.Cell{X: int64(i % side), Y: int64(i / side)})
			if distance := math.Hypot(float64(at.X-wanted.X), float64(at.Y-wanted.Y)); share != 0 && distance < least {
				square, least, found = at, distance, true
			}
		}
		return square, found
	}
	for scale := 0; scale <= coarsest && !shape.Empty(); scale++ {
		cell, ok = nearest(plane.Cell{X: place.X >> scale, Y: place.Y >> scale}, scale)
		if !ok {
			continue
		}
		for scale--; scale >= 0; scale-- {
			cell, _ = nearest(cell.Add(cell), scale)
		}
		return cell, true
	}
	return cell, false
}
