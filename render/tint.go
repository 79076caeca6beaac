package render

import (
	"image"

	"lifescope/render/internal/scanline"
)

// tinter draws squares of one to two pixels, each in the colour of its foremost state. Pixels take from them by area.
type tinter struct {
	xs, ys    []tap
	stretcher scanline.Stretcher
	empty     []pixel
	// The colours of a row of squares, and of two neighbouring rows stretched to the surface's width.
	rows [maxPainters][3][]pixel
}

// draw needs to be told the pixels that hold cells, which are often few.
func (t *tinter) draw(s *surface, v view, q squares, busy image.Rectangle, inks *stateInks) {
	busy = busy.Inset(-spill).Intersect(s.bounds())
	t.xs, t.ys = v.x.taps(t.xs, v.first.X), v.y.taps(t.ys, v.first.Y)
	t.empty = resized(t.empty, s.size.X)
	fill(t.empty, inks.colours[0])
	var shades *[256][levels]pixel
	if v.scale > 0 {
		shades = inks.shadesAt(v.scale)
	}
	xs := t.xs[busy.Min.X:busy.Max.X]
	t.stretcher.Reset()
	for _, x := range xs {
		t.stretcher.Add(x.index, x.weight)
	}

	inBands(s.size.Y, func(painter, top, bottom int) {
		rows, held := &t.rows[painter], [2]int{-1, -1}
		colours := resized(rows[2], v.columns+scanline.Padding)
		rows[0], rows[1], rows[2] = resized(rows[0], len(xs)), resized(rows[1], len(xs)), colours
		stretched := func(row int) []byte {
			if held[row&1] != row {
				held[row&1] = row
				left, right := int(xs[0].index), int(xs[len(xs)-1].index)+2
				from, to := row*v.columns+left, row*v.columns+right
				if shades == nil {
					colourCells(colours[left:right], q.states[from:to], &inks.colours)
				} else {
					colourSquares(colours[left:right], q.states[from:to], q.density[from:to], shades)
				}
				t.stretcher.Spread(rows[row&1], colours)
			}
			return bytesOf(rows[row&1])
		}
		for y := top; y < bottom; y++ {
			row, weight := int(t.ys[y].index), t.ys[y].weight
			if y < busy.Min.Y || y >= busy.Max.Y || blank(q.states[row*v.columns:][:2*v.columns]) {
				copy(s.row(y), t.empty)
				continue
			}
			copy(s.row(y)[:busy.Min.X], t.empty)
			scanline.Mix(bytesOf(s.row(y)[busy.Min.X:busy.Max.X]), stretched(row), stretched(row+1), weight)
			copy(s.row(y)[busy.Max.X:], t.empty)
		}
	})
}

// These loops would run short of registers if they were inlined.
//
//go:noinline
func colourCells(dst []pixel, states []uint8, colours *[256]pixel) {
	dst, _ = dst[:len(states)], colours[0]
	for i, state := range states {
		dst[i] = colours[state]
	}
}

//go:noinline
func colourSquares(dst []pixel, states, density []uint8, shades *[256][levels]pixel) {
	dst, density, _ = dst[:len(states)], density[:len(states)], shades[0][0]
	for i, state := range states {
		dst[i] = shades[state][density[i]/densityStep]
	}
}
