package render

import (
	"math"
	"slices"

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

func (b *blender) draw(s *surface, v view, cells []uint8, inks *inks, style Style) {
	b.seams, b.ys = resized(b.seams, v.columns), v.y.taps(b.ys, v.first.Y)
	for column := range b.seams {
		whole, part := math.Modf(float64(overhang) + v.x.locate(v.first.X+int64(column)))
		b.seams[column] = tap{uint32(whole), uint32((1-part)*256 + 0.5)}
	}
	var colours [256]uint64
	for state, colour := range &inks.colours {
		colours[state] = scanline.Widen(colour)
	}
	lines := gridAt(v.x.zoom, style)
	var lineXs, lineYs []int
	if lines.major != lines.canvas {
		lineXs, lineYs = v.x.majorLines(v.first.X, v.columns), v.y.majorLines(v.first.Y, v.rows)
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
			lines.trace(s.row(y), slices.Contains(lineYs, y), lineXs)
		}
	})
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
		at, solid := int(seam.index), scanline.Narrow(colour)
		out := (*[int(tileZoom)]pixel)(dst[at : at+int(tileZoom)])
		out[0] = scanline.Narrow(scanline.Lerp(before, colour, uint64(seam.weight)))
		out[1], out[2], out[3], out[4] = solid, solid, solid, solid
		before = colour
	}
}

// majorLines returns the pixels at which the grid's stronger lines begin, in order.
func (a axis) majorLines(first int64, count int) (pixels []int) {
	for cell := first - first%majorEvery; cell < first+int64(count); cell += majorEvery {
		if pixel := a.edge(cell); pixel >= 0 && pixel < a.pixels {
			pixels = append(pixels, pixel)
		}
	}
	return pixels
}

// trace draws major lines behind the cells of a row of pixels: across it at the given columns, and perhaps along it.
func (g grid) trace(row []pixel, along bool, columns []int) {
	behind := func(x int) {
		if row[x] == g.canvas {
			row[x] = g.major
		}
	}
	for _, x := range columns {
		behind(x)
	}
	if along {
		for x := range row {
			behind(x)
		}
	}
}
