package render

import (
	"encoding/binary"
	"image"
	"math"
)

// shader draws squares of one to two pixels, shaded by the share of their cells
// that live. Each square gives an amount of light, which pixels gather by area and
// only then turn into a colour; so the light of a moving glider stays the same.
//
// A row of light is 16 bits a square, little-endian, of which 8 are used. The spare
// bits let one multiplication weigh four squares, or weigh and add two neighbours.
type shader struct {
	xs, ys   []tap
	light    [256]uint16 // by density
	colours  [256]pixel  // by light
	coloured Theme       // what colours was made from
	empty    []pixel
	rows     [maxPainters][3][]byte // the light of two neighbouring rows, and their mix
}

// faintest is the light of a square with one live cell, however large the square.
const faintest = 0.2

func (h *shader) prepare(theme Theme) {
	if h.coloured == theme {
		return
	}
	h.coloured = theme
	for i := range 256 {
		share := float64(i) / 255
		h.colours[i] = pack(Mix(theme.Canvas, theme.Cell, math.Sqrt(share)))
		h.light[i] = uint16(255*(faintest+(1-faintest)*share) + 0.5)
	}
	h.light[0] = 0
}

func (h *shader) draw(s *surface, v view, density []uint8, theme Theme) {
	h.prepare(theme)
	h.xs, h.ys = v.x.taps(h.xs, v.first.X), v.y.taps(h.ys, v.first.Y)
	for x, t := range h.xs {
		h.xs[x] = tap{index: 2 * t.index, weight: (256-t.weight)<<16 | t.weight}
	}
	h.empty = resized(h.empty, s.size.X)
	fill(h.empty, h.colours[0])

	inBands(s.size.Y, func(painter, top, bottom int) {
		rows, held := &h.rows[painter], [2]int{-1, -1}
		for i := range rows {
			rows[i] = resized(rows[i], 2*(v.columns+8))
		}
		var lit [2]span
		lightOf := func(row int) []byte {
			if held[row&1] != row {
				held[row&1], lit[row&1] = row, h.lightUp(rows[row&1], density[row*v.columns:][:v.columns])
			}
			return rows[row&1]
		}
		for y := top; y < bottom; y++ {
			row, weight := int(h.ys[y].index), h.ys[y].weight
			light, squares := lightOf(row), lit[row&1]
			if weight != 0 {
				mixLight(rows[2], light, lightOf(row+1), uint64(weight))
				light, squares = rows[2], span{min(lit[0].from, lit[1].from), max(lit[0].to, lit[1].to)}
			}
			h.drawRow(s.row(y), light, squares, v.x.zoom)
		}
	})
}

// span is the part of a row that may hold something.
type span struct{ from, to int }

// lightUp turns a row of densities into light.
func (h *shader) lightUp(dst []byte, density []uint8) span {
	clear(dst)
	lit, light := span{from: len(density)}, &h.light
	whole := len(density) &^ 7
	for i := 0; i < whole; i += 8 {
		d := binary.LittleEndian.Uint64(density[i : i+8])
		if d == 0 {
			continue
		}
		lit = span{min(lit.from, i), i + 8}
		out := (*[16]byte)(dst[2*i:])
		binary.LittleEndian.PutUint64(out[:], uint64(light[uint8(d)])|uint64(light[uint8(d>>8)])<<16|uint64(light[uint8(d>>16)])<<32|uint64(light[uint8(d>>24)])<<48)
		binary.LittleEndian.PutUint64(out[8:], uint64(light[uint8(d>>32)])|uint64(light[uint8(d>>40)])<<16|uint64(light[uint8(d>>48)])<<32|uint64(light[d>>56])<<48)
	}
	for i := whole; i < len(density); i++ {
		if density[i] != 0 {
			lit = span{min(lit.from, i), i + 1}
			binary.LittleEndian.PutUint16(dst[2*i:], light[density[i]])
		}
	}
	return lit
}

func mixLight(dst, upper, lower []byte, weight uint64) {
	upper, lower = upper[:len(dst)], lower[:len(dst)]
	for i := 0; i < len(dst)-7; i += 8 {
		sum := binary.LittleEndian.Uint64(upper[i:i+8])*(256-weight) + binary.LittleEndian.Uint64(lower[i:i+8])*weight
		binary.LittleEndian.PutUint64(dst[i:i+8], sum>>8&0x00ff00ff00ff00ff)
	}
}

// drawRow stretches a row of light over a row of pixels.
func (h *shader) drawRow(dst []pixel, light []byte, lit span, squareSize float64) {
	// The first square begins less than two pixels before the first pixel.
	from := clamp(int(float64(lit.from)*squareSize)-3, 0, len(dst))
	to := clamp(int(float64(lit.to)*squareSize)+1, from, len(dst))
	copy(dst[:from], h.empty)
	gather(dst[from:to], light, h.xs[from:to], &h.colours)
	copy(dst[to:], h.empty)
}

// gather colours each pixel by the light of its two squares. A tap here holds a byte offset and
// both weights, crossed, so that the upper half of one product is the weighted sum.
func gather(dst []pixel, light []byte, taps []tap, colours *[256]pixel) {
	dst = dst[:len(taps)]
	for x, t := range taps {
		at := int(t.index)
		dst[x] = colours[binary.LittleEndian.Uint32(light[at:at+4:at+4])*t.weight>>24]
	}
}

// drawGlow brightens and widens the squares of a nearly empty view, where a lone pixel
// is easily missed. The glow fades as the view fills, and as cells near a pixel in size.
func drawGlow(s *surface, v view, density []uint8, theme Theme) {
	const (
		few, many = 16, 256 // squares
		radius    = 2.6     // pixels
	)
	squares := make([]image.Point, 0, many)
	for column, row := range occupied(density, v.columns) {
		if squares = append(squares, image.Pt(column, row)); len(squares) == many {
			return
		}
	}
	cellsAPixel := math.Ldexp(1/v.x.zoom, v.scale)
	strength := progress(float64(len(squares)), many, few) * progress(cellsAPixel, 1, 3)
	for _, square := range squares {
		middle := Vec{v.x.locate(v.first.X+int64(square.X)) + v.x.zoom/2, v.y.locate(v.first.Y+int64(square.Y)) + v.y.zoom/2}
		for y := int(middle.Y - radius); y <= int(middle.Y+radius); y++ {
			for x := int(middle.X - radius); x <= int(middle.X+radius); x++ {
				glow := progress(math.Hypot(float64(x)+0.5-middle.X, float64(y)+0.5-middle.Y), radius, 0.8)
				s.tint(x, y, pack(theme.Cell), uint32(256*strength*glow*glow))
			}
		}
	}
}
