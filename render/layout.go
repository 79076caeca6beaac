package render

import (
	"context"
	"fmt"
	"image"
	"math"

	"lifescope/life"
	"lifescope/life/plane"
)

// layout is where everything stands in an exported picture.
type layout struct {
	camera Camera
	style  Style
	labels []labelBox
	bytes  int64 // that drawing takes
}

// What a pixel takes: its colour, its square's density and ages, and its place in a GIF's frames.
const stillPixelBytes, framePixelBytes = 6, 10

// layOut fits the Area, or else the extent of the cells, and its labels into a picture of at most largest, unless e says otherwise.
func (e Export) layOut(ctx context.Context, extent plane.Rect, largest image.Point, frames int) (layout, error) {
	area := e.framedArea(extent)
	if !e.Area.Empty() {
		e.Labels = labelsIn(e.Labels, area)
	}
	l := layout{camera: e.View.Clamped(), style: e.Style}
	var err error
	if e.View == (Camera{}) {
		l.camera, l.labels, err = e.fitWithLabels(ctx, area, largest)
	} else {
		e.Labels = labelsIn(e.Labels, l.camera.Visible())
		l.labels, err = e.setLabels(ctx, l.camera.Zoom)
	}
	if err != nil {
		return layout{}, err
	}
	size := l.camera.Size
	if err := checkSize(size, frames); err != nil {
		return layout{}, err
	}
	l.bytes = int64(size.X*size.Y) * stillPixelBytes
	if frames > 1 {
		l.bytes = int64(size.X*size.Y) * framePixelBytes
	}
	if e.Snapshot.Rule.States() > 2 {
		l.bytes += int64(size.X * size.Y)
	}
	if l.bytes > e.MaxMemory {
		return layout{}, e.exceeded(fmt.Sprintf("a picture of %d×%d pixels", size.X, size.Y))
	}
	return l, nil
}

// fitWithLabels returns a camera that shows an area and all the labels. They do
// not shrink with the cells without end, so their room is found in rounds.
func (e Export) fitWithLabels(ctx context.Context, area plane.Rect, largest image.Point) (camera Camera, labels []labelBox, err error) {
	const rounds = 8
	for range rounds {
		camera, err = e.camera(area, largest)
		if err != nil {
			return Camera{}, nil, err
		}
		labels, err = e.setLabels(ctx, camera.Zoom)
		if err != nil {
			return Camera{}, nil, err
		}
		framed := area
		for _, label := range labels {
			area = area.Union(label.cells(camera.Zoom))
		}
		if area == framed {
			break
		}
	}
	return camera, labels, nil
}

func (e Export) exceeded(what string) error {
	return fmt.Errorf("%w: %s cannot be drawn within the limit of %.4g MiB", life.ErrMemoryLimit, what, float64(e.MaxMemory)/(1<<20))
}

// framedArea returns the cells of the picture, with their margin.
func (e Export) framedArea(extent plane.Rect) plane.Rect {
	area, grid := e.Area, e.Snapshot.Rule.Area()
	switch {
	case !area.Empty():
	case grid.Width() < plane.Limit && grid.Height() < plane.Limit:
		area = grid
	case extent.Empty():
		area = plane.Span(plane.Cell{}, plane.Cell{})
	default:
		area = extent
	}
	switch {
	case e.Margin != nil:
		return area.Grow(*e.Margin)
	case !e.Area.Empty():
		return area
	}
	// Two cells, or a few pixels if that is more.
	return area.Grow(2 + int64(min(max(area.Width(), area.Height())/100, plane.Limit/4)))
}

// camera returns one that shows area.
func (e Export) camera(area plane.Rect, largest image.Point) (Camera, error) {
	width, height := float64(area.Width()), float64(area.Height())
	if e.Size != (image.Point{}) {
		c := NewCamera(e.Size).framing(area, 1, MaxZoom)
		if e.CellSize > 0 {
			c.Zoom = float64(e.CellSize)
		}
		return c.crisp(), nil
	}
	c := NewCamera(largest).framing(area, 1, maxFitZoom).crisp()
	if e.CellSize == 0 && (c.Zoom < 1 || e.Margin == nil && e.Area.Empty()) {
		side := func(cells float64) int { return max(int(math.Round(cells*c.Zoom)), 32) }
		c.Size = image.Pt(side(width), side(height))
		return c, nil
	}
	if e.CellSize > 0 {
		c.Zoom = float64(e.CellSize)
	}
	if max(width, height)*c.Zoom >= maxSide {
		return c, fmt.Errorf("a picture of %d×%d cells, at %v pixels each, is %w: the limit is %d pixels a side",
			area.Width(), area.Height(), c.Zoom, ErrTooLarge, maxSide)
	}
	// A line comes before each cell, so one more closes the last.
	closing := min(e.Style.tileAt(c.Zoom).before, 1)
	c.Size = image.Pt(int(width*c.Zoom)+closing, int(height*c.Zoom)+closing)
	corner := c.Locate(area.Min)
	return c.Pan(Vec{-corner.X, -corner.Y}), nil
}
