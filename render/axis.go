package render

import (
	"cmp"
	"math"

	"lifescope/life/plane"
)

// axis is one dimension of a Camera.
type axis struct {
	centre   int64
	fraction float64
	zoom     float64
	pixels   int
}

// beyond is where positions past the edge of the plane come to rest.
const beyond = plane.Limit + 1

// middle returns the position in pixels of the camera's centre. It is whole, so
// that resizing the view does not move the picture by half a pixel.
func (a axis) middle() float64 { return float64(a.pixels / 2) }

// locate returns the position in pixels at which cell begins.
func (a axis) locate(cell int64) float64 {
	return a.middle() + (difference(cell, a.centre)-a.fraction)*a.zoom
}

// edge returns the first pixel whose middle lies in cell or after it.
func (a axis) edge(cell int64) int {
	const outside = 256
	return int(math.Ceil(clamp(a.locate(cell), -outside, float64(a.pixels+outside)) - 0.5))
}

// cellAt returns the cell under the middle of a pixel.
func (a axis) cellAt(pixel int) int64 {
	cell := a.moved(a.reach(pixel)).centre
	if a.zoom < 1 || pixel < 0 || pixel >= a.pixels || cell == beyond || cell == -beyond {
		return cell
	}
	// Where an edge falls on the very middle of a pixel, rounding must agree with what is drawn.
	if a.edge(cell) > pixel {
		return cell - 1
	}
	if a.edge(cell+1) <= pixel {
		return cell + 1
	}
	return cell
}

// reach returns the distance in cells from the centre to the middle of a pixel.
func (a axis) reach(pixel int) float64 { return (float64(pixel) + 0.5 - a.middle()) / a.zoom }

// visible returns the first and last cell in view.
func (a axis) visible() (first, last int64) {
	const sliver = 1e-6 // of a pixel: a cell that only touches the view is not in it
	return a.moved((sliver - a.middle()) / a.zoom).centre, a.moved((float64(a.pixels) - sliver - a.middle()) / a.zoom).centre
}

// moved returns the axis with its centre further by so many cells, but never past beyond.
func (a axis) moved(cells float64) axis {
	whole := math.Floor(cells)
	a.fraction += cells - whole
	carry := math.Floor(a.fraction)
	a.fraction -= carry
	// The plane is wider than an int64 can count, so cross it in two halves.
	half := math.Trunc(clamp(whole/2, -1.5*plane.Limit, 1.5*plane.Limit))
	rest := clamp(whole-half, -1.5*plane.Limit, 1.5*plane.Limit)
	a.centre = addWithin(addWithin(addWithin(a.centre, int64(half)), int64(rest)), int64(carry))
	return a
}

// zoomedAbout goes to the place under the pixel and comes back at the new zoom. The
// way back is the next call's way there, so zooming out and in again loses nothing.
func (a axis) zoomedAbout(pixel int, zoom float64) axis {
	anchor := a.moved(a.reach(pixel))
	anchor.zoom = zoom
	if anchor.centre == beyond || anchor.centre == -beyond {
		return a.moved(a.reach(pixel) - anchor.reach(pixel)).clamped()
	}
	return anchor.moved(-anchor.reach(pixel)).clamped()
}

// distanceTo returns the cells from a's centre to other's.
func (a axis) distanceTo(other axis) float64 {
	return difference(other.centre, a.centre) + (other.fraction - a.fraction)
}

func (a axis) clamped() axis {
	a.centre = clamp(a.centre, -plane.Limit, plane.Limit)
	if !(a.fraction >= 0 && a.fraction < 1) {
		a.fraction = 0
	}
	return a
}

// difference returns a-b, which may not fit an int64.
func difference(a, b int64) float64 {
	if a >= b {
		return float64(uint64(a - b))
	}
	return -float64(uint64(b - a))
}

// addWithin returns a+b, held within ±beyond.
func addWithin(a, b int64) int64 {
	switch {
	case b > 0 && a > beyond-b:
		return beyond
	case b < 0 && a < -beyond-b:
		return -beyond
	}
	return a + b
}

func clamp[T cmp.Ordered](v, low, high T) T { return min(max(v, low), high) }
