package pattern

import (
	"math/bits"
	"strconv"

	"lifescope/life"
	"lifescope/life/internal/quad"
)

// rleSize allows three bytes a cell in sparse places, and one for each square in dense ones.
func rleSize(p Pattern) float64 {
	leaves := leafCount(p)
	return leaves*coordinateLineSize(p)/2 + min(3*float64(p.Count()), leaves*quad.LeafSide*quad.LeafSide)
}

func (w *writer) writeRLE(p Pattern, placed bool) {
	bounds := p.Bounds()
	switch {
	case !placed && p.Generation > 0:
		w.linef("#CXRLE Gen=%d", p.Generation)
	case !placed:
	case p.Generation > 0:
		w.linef("#CXRLE Pos=%d,%d Gen=%d", bounds.Min.X, bounds.Min.Y, p.Generation)
	case bounds.Min != life.Cell{} || p.Rule.Bounded():
		w.linef("#CXRLE Pos=%d,%d", bounds.Min.X, bounds.Min.Y)
	}
	w.writeNotes(p, "#N ", "#O ", "#C ")
	w.linef("x = %d, y = %d, rule = %v", bounds.Width(), bounds.Height(), p.Rule)

	runs := runWriter{writer: w}
	// The run of live cells that ends at next is held back, since it may go on in the next word.
	next, live := bounds.Min, uint64(0)
	for word := range w.words(quad.Tree(p.Shape)) {
		for x, row := word.X, uint64(word.Bits); row != 0; {
			gap := bits.TrailingZeros64(row)
			length := bits.TrailingZeros64(^(row >> gap))
			if x += int64(gap); x != next.X || word.Y != next.Y {
				runs.write(live, 'o')
				if word.Y != next.Y {
					runs.write(uint64(word.Y-next.Y), '$')
					next = life.Cell{X: bounds.Min.X, Y: word.Y}
				}
				runs.write(uint64(x-next.X), 'b')
				live = 0
			}
			x, row = x+int64(length), row>>(gap+length)
			next.X, live = x, live+uint64(length)
		}
	}
	runs.write(live, 'o')
	runs.write(1, '!')
	w.endLine()
}

// runWriter breaks lines between runs.
type runWriter struct {
	*writer
	column int
}

func (r *runWriter) write(count uint64, symbol byte) {
	const longestLine = 70
	if count == 0 {
		return
	}
	var buffer [24]byte
	item := buffer[:0]
	if count > 1 {
		item = strconv.AppendUint(item, count, 10)
	}
	item = append(item, symbol)
	if r.column += len(item); r.column > longestLine {
		r.endLine()
		r.column = len(item)
	}
	r.text = append(r.text, item...)
}
