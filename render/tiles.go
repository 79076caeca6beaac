package render

import (
	"image"
	"math"
)

// tiler draws large cells as rounded tiles with the grid between them. Edges are put
// on whole pixels to keep them sharp. Most pixel rows of a row of cells are alike,
// so it draws one, copies it, and then takes off the corners.
type tiler struct {
	xs, ys []int      // the first pixel of each column and row of cells
	empty  []pixel    // a pixel row that crosses no cell
	lines  [2][]pixel // a pixel row along a minor line, and along a major one
	bodies [maxPainters][]pixel
}

func (t *tiler) draw(s *surface, v view, cells []uint8, inks *inks, style Style) {
	t.xs = v.x.edges(t.xs, v.first.X, v.columns)
	t.ys = v.y.edges(t.ys, v.first.Y, v.rows)
	lines := gridAt(v.x.zoom, style)
	t.prepareRows(v, lines)
	tile := style.tileAt(v.x.zoom)

	inBands(s.size.Y, func(painter, top, bottom int) {
		body := resized(t.bodies[painter], s.size.X)
		t.bodies[painter] = body
		for row := range v.rows {
			start, end := t.ys[row], t.ys[row+1]
			if end <= top || start >= bottom {
				continue
			}
			states := cells[row*v.columns:][:v.columns]
			t.drawBody(body, states, tile, &inks.colours)
			bodyTop, bodyBottom := tile.within(start, end)
			for y := max(start, top); y < min(end, bottom); y++ {
				switch {
				case tile.before == 0:
					copy(s.row(y), body)
				case y == start && lines.before(v.first.Y+int64(row)) == lines.minor:
					copy(s.row(y), t.lines[0])
				case y == start:
					copy(s.row(y), t.lines[1])
				case y < bodyTop || y >= bodyBottom:
					copy(s.row(y), t.empty)
				default:
					copy(s.row(y), body)
					if inset := min(y-bodyTop, bodyBottom-1-y); inset < len(tile.corner) {
						t.roundCorners(s.row(y), states, &inks.rounded, tile, inset, lines.canvas)
					}
				}
			}
		}
	})
}

// prepareRows draws the three kinds of pixel row that hold only grid lines.
func (t *tiler) prepareRows(v view, lines grid) {
	width := v.x.pixels
	t.empty, t.lines[0], t.lines[1] = resized(t.empty, width), resized(t.lines[0], width), resized(t.lines[1], width)
	fill(t.empty, lines.canvas)
	fill(t.lines[0], lines.minor)
	fill(t.lines[1], lines.major)
	for column, x := range t.xs {
		if x >= 0 && x < width {
			t.empty[x] = lines.before(v.first.X + int64(column))
			t.lines[0][x] = t.empty[x]
		}
	}
}

// drawBody draws a pixel row through the middle of a row of cells.
func (t *tiler) drawBody(body []pixel, states []uint8, tile tile, colours *[256]pixel) {
	copy(body, t.empty)
	for column, state := range states {
		if state != 0 {
			left, right := tile.within(t.xs[column], t.xs[column+1])
			fill(body[clamp(left, 0, len(body)):clamp(right, 0, len(body))], colours[state])
		}
	}
}

// roundCorners rounds the live cells in a pixel row that lies inset pixels from their top or bottom.
func (t *tiler) roundCorners(row []pixel, states []uint8, rounded *[256]bool, tile tile, inset int, canvas pixel) {
	cuts := tile.corner[inset]
	for column, state := range states {
		if !rounded[state] {
			continue
		}
		left, right := tile.within(t.xs[column], t.xs[column+1])
		for i, cut := range cuts {
			if x := left + i; uint(x) < uint(len(row)) {
				row[x] = lerp(row[x], canvas, cut)
			}
			if x := right - 1 - i; uint(x) < uint(len(row)) {
				row[x] = lerp(row[x], canvas, cut)
			}
		}
	}
}

// tile is the outline of a cell at one zoom. The zero value fills the cell's whole square.
type tile struct {
	before, after int        // pixels left free at the start and end of the square
	corner        [][]uint32 // by row and column from a corner, the 256ths of each pixel that are cut off
}

func tileAt(zoom float64) tile {
	if zoom < tileZoom {
		return tile{}
	}
	padding := int(zoom / 28)
	t := tile{before: 1 + padding, after: padding}
	radius := cornerRadius(zoom)
	for y := 0.5; y < radius; y++ {
		var cuts []uint32
		for x := 0.5; x < radius; x++ {
			if outside := math.Hypot(radius-x, radius-y) - radius + 0.5; outside > 0.04 {
				cuts = append(cuts, uint32(256*min(outside, 1)))
			}
		}
		if len(cuts) > 0 {
			t.corner = append(t.corner, cuts)
		}
	}
	return t
}

func cornerRadius(zoom float64) float64 { return 0.22 * (zoom - 1) }

func (s Style) tileAt(zoom float64) tile {
	switch {
	case !s.Theme.Flat:
		return tileAt(zoom)
	case s.Grid && zoom >= flatGridZoom:
		return tile{before: 1}
	}
	return tile{}
}

// within returns the pixels that the tile takes of a square from start to end.
func (t tile) within(start, end int) (from, to int) { return start + t.before, end - t.after }

// tint lays the tile over a square of the surface, weight 256ths opaque.
func (t tile) tint(s *surface, square image.Rectangle, colour pixel, weight uint32) {
	left, right := t.within(square.Min.X, square.Max.X)
	top, bottom := t.within(square.Min.Y, square.Max.Y)
	for y := top; y < bottom; y++ {
		var cuts []uint32
		if inset := min(y-top, bottom-1-y); inset < len(t.corner) {
			cuts = t.corner[inset]
		}
		for x := left; x < right; x++ {
			cover := weight
			if inset := min(x-left, right-1-x); inset < len(cuts) {
				cover = weight * (256 - cuts[inset]) >> 8
			}
			s.tint(x, y, colour, cover)
		}
	}
}
