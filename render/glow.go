package render

import (
	"iter"
	"math"
)

// drawGlow brightens and widens the squares of a nearly empty view, where a lone pixel
// is easily missed. The glow fades as the view fills, and as cells near a pixel in size.
func drawGlow(s *surface, v view, lit iter.Seq2[int, int], colourAt func(square int) pixel) {
	const (
		few, many = 16, 256 // squares
		radius    = 2.6     // pixels
	)
	count := 0
	for range lit {
		count++
		if count == many {
			return
		}
	}
	cellsAPixel := math.Ldexp(1/v.x.zoom, v.scale)
	strength := progress(float64(count), many, few) * progress(cellsAPixel, 1, 3)
	if strength == 0 {
		return
	}
	for column, row := range lit {
		colour := colourAt(row*v.columns + column)
		middle := Vec{v.x.locate(v.first.X+int64(column)) + v.x.zoom/2, v.y.locate(v.first.Y+int64(row)) + v.y.zoom/2}
		for y := int(middle.Y - radius); y <= int(middle.Y+radius); y++ {
			for x := int(middle.X - radius); x <= int(middle.X+radius); x++ {
				glow := progress(math.Hypot(float64(x)+0.5-middle.X, float64(y)+0.5-middle.Y), radius, 0.8)
				s.tint(x, y, colour, uint32(256*strength*glow*glow))
			}
		}
	}
}
