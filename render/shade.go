package render

import (
	"image"

	"lifescope/render/internal/scanline"
)

// shader draws squares of one to two pixels, shaded by the share of their cells
// that live. Each square gives an amount of light, which pixels gather by area and
// only then turn into a colour; so the light of a moving glider stays the same.
type shader struct {
	xs, ys    []tap
	stretcher scanline.Stretcher
	exposure  scanline.Exposure
	ramp      scanline.Ramp
	empty     []pixel
	rows      [maxPainters][3][]byte // the light of two neighbouring rows of squares, and their mix
}

// spill is how many pixels beyond a cell its light can fall.
const spill = 3

// gainAt rises with the scale, since the larger the squares, the sparser they are.
func gainAt(scale int) int { return clamp(2*scale-2, 1, 6) }

// draw needs to be told the pixels that hold cells, which are often few.
func (h *shader) draw(s *surface, v view, density []uint8, busy image.Rectangle, theme Theme) {
	busy = busy.Inset(-spill).Intersect(s.bounds())
	h.xs, h.ys = v.x.taps(h.xs, v.first.X), v.y.taps(h.ys, v.first.Y)
	h.stretcher.Reset()
	for _, t := range h.xs[busy.Min.X:busy.Max.X] {
		h.stretcher.Add(t.index, t.weight)
	}
	h.exposure.Set(gainAt(v.scale))
	h.ramp.Set(pack(theme.Canvas), pack(theme.Cell))
	h.empty = resized(h.empty, s.size.X)
	fill(h.empty, pack(theme.Canvas))

	inBands(s.size.Y, func(painter, top, bottom int) {
		rows, held := &h.rows[painter], [2]int{-1, -1}
		for i := range rows {
			rows[i] = resized(rows[i], v.columns+scanline.Padding)
		}
		lightOf := func(row int) []byte {
			if held[row&1] != row {
				held[row&1] = row
				h.exposure.Light(rows[row&1], density[row*v.columns:][:v.columns])
			}
			return rows[row&1]
		}
		for y := top; y < bottom; y++ {
			row, weight := int(h.ys[y].index), h.ys[y].weight
			if y < busy.Min.Y || y >= busy.Max.Y || blank(density[row*v.columns:][:2*v.columns]) {
				copy(s.row(y), h.empty)
				continue
			}
			scanline.Mix(rows[2], lightOf(row), lightOf(row+1), weight)
			copy(s.row(y)[:busy.Min.X], h.empty)
			h.stretcher.Stretch(s.row(y)[busy.Min.X:], rows[2], &h.ramp)
			copy(s.row(y)[busy.Max.X:], h.empty)
		}
	})
}
