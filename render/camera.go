package render

import (
	"image"
	"math"

	"lifescope/life/plane"
)

// The range of Camera.Zoom, in pixels a cell. At MinZoom the whole plane is 256 pixels wide.
const (
	MaxZoom = 64.0
	MinZoom = 1.0 / (1 << 55)
)

const (
	maxSide     = 16384 // pixels
	defaultZoom = 12.0
	maxFitZoom  = 24.0
	fitShare    = 0.88 // of the view that a fitted rectangle may fill
)

// Vec is a position or a distance in pixels, or within one cell.
type Vec struct{ X, Y float64 }

// Camera says which part of the plane a view shows. Its position is a whole cell
// plus a fraction, and only distances from that cell are ever held in floats, so
// it is as exact at the edge of the plane as at the origin.
type Camera struct {
	Centre   plane.Cell  // the cell in the middle of the view
	Fraction Vec         // where the middle lies within that cell, from 0 up to 1
	Zoom     float64     // pixels a cell
	Size     image.Point // of the view, in pixels
}

// NewCamera returns a camera of the given size that looks at the origin.
func NewCamera(size image.Point) Camera { return Camera{Zoom: defaultZoom, Size: size} }

// Clamped returns c with every field in its range, for a camera read from a file.
func (c Camera) Clamped() Camera {
	if !(c.Zoom > 0) {
		c.Zoom = defaultZoom
	}
	c.Zoom = clamp(c.Zoom, MinZoom, MaxZoom)
	c.Size = image.Pt(clamp(c.Size.X, 0, maxSide), clamp(c.Size.Y, 0, maxSide))
	x, y := c.axes()
	return c.at(x.clamped(), y.clamped())
}

// CellAt returns the cell drawn at pixel p. Beyond the edge of the plane it returns a cell just past plane.Limit.
func (c Camera) CellAt(p image.Point) plane.Cell {
	x, y := c.axes()
	return plane.Cell{X: x.cellAt(p.X), Y: y.cellAt(p.Y)}
}

// Locate returns the position in pixels of the top left corner of cell, which may be far outside the view.
func (c Camera) Locate(cell plane.Cell) Vec {
	x, y := c.axes()
	return Vec{x.locate(cell.X), y.locate(cell.Y)}
}

// ScreenRect returns the pixels in which r is drawn, and at least one.
// Sides far outside the view are brought nearer, though never into it.
func (c Camera) ScreenRect(r plane.Rect) image.Rectangle {
	x, y := c.axes()
	left, top := x.edge(r.Min.X), y.edge(r.Min.Y)
	return image.Rect(left, top, max(x.edge(r.Max.X), left+1), max(y.edge(r.Max.Y), top+1))
}

// Visible returns the cells of the plane that are in view.
func (c Camera) Visible() plane.Rect {
	x, y := c.axes()
	left, right := x.visible()
	top, bottom := y.visible()
	return plane.Span(plane.Cell{X: left, Y: top}, plane.Cell{X: right, Y: bottom}).Intersect(plane.Everywhere())
}

// Pan returns the camera whose picture has moved by the given pixels, as it does under a drag.
func (c Camera) Pan(by Vec) Camera {
	x, y := c.axes()
	return c.at(x.moved(-by.X/c.Zoom).clamped(), y.moved(-by.Y/c.Zoom).clamped())
}

// ZoomAbout returns the camera at the given zoom that shows the same place at pixel p.
func (c Camera) ZoomAbout(p image.Point, zoom float64) Camera {
	if math.IsNaN(zoom) {
		return c
	}
	x, y := c.axes()
	c.Zoom = clamp(zoom, MinZoom, MaxZoom)
	return c.at(x.zoomedAbout(p.X, c.Zoom), y.zoomedAbout(p.Y, c.Zoom))
}

// LookAt returns the camera that has cell in the middle of the view.
func (c Camera) LookAt(cell plane.Cell) Camera {
	c.Centre, c.Fraction = cell, Vec{0.5, 0.5}
	return c.Clamped()
}

// Fit returns the camera that shows all of r with a margin around it, or the origin if r is empty.
func (c Camera) Fit(r plane.Rect) Camera {
	if r.Empty() {
		return NewCamera(c.Size)
	}
	c = c.framing(r, fitShare, maxFitZoom)
	if c.Zoom >= tileZoom {
		return c.crisp()
	}
	return c
}

// framing centres r and lets it fill at most the given share of the view.
func (c Camera) framing(r plane.Rect, share, maxZoom float64) Camera {
	width, height := r.Width(), r.Height()
	zoom := share * min(float64(c.Size.X)/float64(width), float64(c.Size.Y)/float64(height))
	c.Zoom = clamp(zoom, MinZoom, maxZoom)
	c.Centre = r.Min.Add(plane.Cell{X: int64(width / 2), Y: int64(height / 2)})
	c.Fraction = Vec{float64(width%2) / 2, float64(height%2) / 2}
	return c.Clamped()
}

// crisp zooms out just enough to make every cell a whole number of whole pixels, if cells are that large.
func (c Camera) crisp() Camera {
	if c.Zoom >= 1 {
		c.Zoom = math.Floor(c.Zoom)
		c.Fraction = Vec{math.Floor(c.Fraction.X*c.Zoom) / c.Zoom, math.Floor(c.Fraction.Y*c.Zoom) / c.Zoom}
	}
	return c
}

// Toward returns the camera a share of the way, from 0 to 1, to target, or target itself once the
// difference is too small to see. If both show one place at the same pixel, so does every camera between.
func (c Camera) Toward(target Camera, share float64) Camera {
	fromX, fromY := c.axes()
	x, y := target.axes()
	gap := Vec{x.distanceTo(fromX), y.distanceTo(fromY)}
	ratio := target.Zoom / c.Zoom
	pixels := math.Hypot(gap.X, gap.Y) * min(c.Zoom, target.Zoom)
	if share >= 1 || pixels < 0.25 && math.Abs(ratio-1) < 1e-3 {
		return target
	}

	// The zoom moves by equal factors, and the centre in step with the size of a pixel.
	between, left := target, 1-share
	between.Zoom = c.Zoom * math.Pow(ratio, share)
	if math.Abs(ratio-1) > 1e-9 {
		left = (target.Zoom/between.Zoom - 1) / (ratio - 1)
	}
	// Nothing can be seen of a flight over many screens, so skip to its end.
	if near := 4 * float64(target.Size.X+target.Size.Y); pixels > near {
		left *= near / pixels
	}
	return between.at(x.moved(gap.X*left).clamped(), y.moved(gap.Y*left).clamped())
}

func (c Camera) axes() (x, y axis) {
	return axis{c.Centre.X, c.Fraction.X, c.Zoom, c.Size.X}, axis{c.Centre.Y, c.Fraction.Y, c.Zoom, c.Size.Y}
}

func (c Camera) at(x, y axis) Camera {
	c.Centre, c.Fraction = plane.Cell{X: x.centre, Y: y.centre}, Vec{x.fraction, y.fraction}
	return c
}
