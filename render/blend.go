package render

import (
	"math"

	"lifescope/render/internal/scanline"
)

// blender draws cells of a few pixels as touching squares. A pixel on the edge
// between two cells takes from each by area, so nothing ripples as the view moves.
type blender struct {
	seams []tap // for each column of cells, the pixel in which it begins, and its weight there
	ys    []tap
	rows  [maxPainters][2][]pixel // two neighbouring rows of cells, stretched to the surface's width
}

// overhang is the room at both ends of a stretched row for cells that are partly out of view.
const overhang = 4 * int(tileZoom)

func (b *blender) draw(s *surface, v view, cells []uint8, style Style) {
	b.seams, b.ys = resized(b.seams, v.columns), v.y.taps(b.ys, v.first.Y)
	for column := range b.seams {
		whole, part := math.Modf(float64(overhang) + v.x.locate(v.first.X+int64(column)))
		b.seams[column] = tap{uint32(whole), uint32((1-part)*256 + 0.5)}
	}
	var colours [256]uint64
	for state, colour := range stateColours(style.Theme) {
		colours[state] = widen(colour)
	}

	inBands(s.size.Y, func(painter, top, bottom int) {
		rows, held := &b.rows[painter], [2]int{-1, -1}
		stretched := func(row int) []pixel {
			if held[row&1] != row {
				held[row&1], rows[row&1] = row, resized(rows[row&1], s.size.X+2*overhang)
				stretch(rows[row&1], cells[row*v.columns:][:v.columns], b.seams, &colours)
			}
			return rows[row&1][overhang:]
		}
		for y := top; y < bottom; y++ {
			row, weight := int(b.ys[y].index), b.ys[y].weight
			if weight == 0 {
				copy(s.row(y), stretched(row))
			} else {
				scanline.Mix(bytesOf(s.row(y)), bytesOf(stretched(row)), bytesOf(stretched(row+1)), weight)
			}
		}
	})
	drawMajorLines(s, v, gridAt(v.x.zoom, style))
}

// stretch draws every cell as wide as the widest can be, and lets the next cell cover the excess.
// Inlined, its loop would run short of registers.
//
//go:noinline
func stretch(dst []pixel, states []uint8, seams []tap, colours *[256]uint64) {
	states = states[:len(seams)]
	var before uint64
	for column, seam := range seams {
		colour := colours[states[column]]
		at, solid := int(seam.index), narrow(colour)
		out := (*[int(tileZoom)]pixel)(dst[at : at+int(tileZoom)])
		out[0] = narrow(scanline.Lerp(before, colour, uint64(seam.weight)))
		out[1], out[2], out[3], out[4] = solid, solid, solid, solid
		before = colour
	}
}

// drawMajorLines draws the grid's stronger lines behind the cells.
func drawMajorLines(s *surface, v view, lines grid) {
	if lines.major == lines.canvas {
		return
	}
	trace := func(start, end, stride int) {
		for i := start; i < end; i += stride {
			if s.pixels[i] == lines.canvas {
				s.pixels[i] = lines.major
			}
		}
	}
	for cell := v.first.X - v.first.X%majorEvery; cell < v.area().Max.X; cell += majorEvery {
		if x := v.x.edge(cell); x >= 0 && x < s.size.X {
			trace(x, len(s.pixels), s.size.X)
		}
	}
	for cell := v.first.Y - v.first.Y%majorEvery; cell < v.area().Max.Y; cell += majorEvery {
		if y := v.y.edge(cell); y >= 0 && y < s.size.Y {
			trace(y*s.size.X, (y+1)*s.size.X, 1)
		}
	}
}
