package render

// blender draws cells of a few pixels as touching squares. A pixel on the edge
// between two cells takes from each by area, so nothing ripples as the view moves.
type blender struct {
	xs, ys []tap
	rows   [maxPainters][2][]pixel // two neighbouring rows of cells, stretched to the surface's width
}

func (b *blender) draw(s *surface, v view, cells []uint8, style Style) {
	b.xs, b.ys = v.x.taps(b.xs, v.first.X), v.y.taps(b.ys, v.first.Y)
	colours := stateColours(style.Theme)

	inBands(s.size.Y, func(painter, top, bottom int) {
		rows, held := &b.rows[painter], [2]int{-1, -1}
		stretched := func(row int) []pixel {
			if held[row&1] != row {
				held[row&1], rows[row&1] = row, resized(rows[row&1], s.size.X)
				stretch(rows[row&1], cells[row*v.columns:][:v.columns], b.xs, &colours)
			}
			return rows[row&1]
		}
		for y := top; y < bottom; y++ {
			row, weight := int(b.ys[y].index), b.ys[y].weight
			if weight == 0 {
				copy(s.row(y), stretched(row))
			} else {
				mixRows(s.row(y), stretched(row), stretched(row+1), weight)
			}
		}
	})
	drawMajorLines(s, v, gridAt(v.x.zoom, style))
}

func stretch(dst []pixel, states []uint8, taps []tap, colours *[256]pixel) {
	dst = dst[:len(taps)]
	for x, t := range taps {
		colour := colours[states[t.index]]
		if t.weight != 0 {
			colour = lerp(colour, colours[states[t.index+1]], t.weight)
		}
		dst[x] = colour
	}
}

func mixRows(dst, upper, lower []pixel, weight uint32) {
	upper, lower = upper[:len(dst)], lower[:len(dst)]
	for x := range dst {
		dst[x] = lerp(upper[x], lower[x], weight)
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
