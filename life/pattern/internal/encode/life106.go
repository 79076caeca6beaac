package encode

import (
	"math"
	"math/bits"
	"strconv"

	"lifescope/life"
	"lifescope/life/internal/quad"
)

// coordinateLineSize returns the length of the longest line of two coordinates.
func coordinateLineSize(p life.Shape) float64 {
	width := func(least, most int64) float64 {
		return 2 + math.Ceil(math.Log10(1+max(-float64(least), float64(most), 0)))
	}
	bounds := p.Bounds()
	return width(bounds.Min.X, bounds.Max.X) + width(bounds.Min.Y, bounds.Max.Y)
}

func life106Size(p life.Shape) float64 { return float64(p.Count()) * coordinateLineSize(p) }

func (w *writer) writeLife106(p File) {
	w.line("#Life 1.06")
	for word := range w.words(quad.Tree(p.Shape)) {
		for row := word.Bits; row != 0; row &= row - 1 {
			w.text = strconv.AppendInt(w.text, word.X+int64(bits.TrailingZeros32(row)), 10)
			w.text = strconv.AppendInt(append(w.text, ' '), word.Y, 10)
			w.endLine()
		}
	}
}
