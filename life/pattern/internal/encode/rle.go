package encode

import (
	"math/bits"
	"strconv"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/decode"
)

// rleSize allows three bytes a cell in sparse places, and one for each square in dense ones.
func rleSize(p life.Shape) float64 {
	leaves := leafCount(p)
	cells := min(3*float64(p.Count()), leaves*quad.LeafSide*quad.LeafSide)
	if prefix, _ := decode.StateSymbol(p.HighestState()); prefix != 0 {
		cells *= 2
	}
	return leaves*coordinateLineSize(p)/2 + cells
}

func (w *writer) writeRLE(p File) {
	bounds := p.Bounds()
	switch {
	case !p.Placed && p.Generation > 0:
		w.linef("#CXRLE Gen=%d", p.Generation)
	case !p.Placed:
	case p.Generation > 0:
		w.linef("#CXRLE Pos=%d,%d Gen=%d", bounds.Min.X, bounds.Min.Y, p.Generation)
	case bounds.Min != life.Cell{} || p.Rule.Bounded():
		w.linef("#CXRLE Pos=%d,%d", bounds.Min.X, bounds.Min.Y)
	}
	w.writeNotes(p, "#N ", "#O ", "#C ")
	w.linef("x = %d, y = %d, rule = %v", bounds.Width(), bounds.Height(), p.Rule)

	runs := runWriter{writer: w}
	if p.Rule.States() > 2 {
		runs.writeStates(quad.Tree(p.Shape))
	} else {
		runs.writeLive(quad.Tree(p.Shape))
	}
	runs.write(1, '!')
	w.endLine()
}

func (r *runWriter) writeLive(tree quad.Tree) {
	bounds := tree.Bounds()
	// The run of live cells that ends at next is held back, since it may go on in the next word.
	next, live := bounds.Min, uint64(0)
	for word := range r.words(tree) {
		for x, row := word.X, uint64(word.Bits); row != 0; {
			gap := bits.TrailingZeros64(row)
			length := bits.TrailingZeros64(^(row >> gap))
			if x += int64(gap); x != next.X || word.Y != next.Y {
				r.write(live, 'o')
				if word.Y != next.Y {
					r.write(uint64(word.Y-next.Y), '$')
					next = life.Cell{X: bounds.Min.X, Y: word.Y}
				}
				r.write(uint64(x-next.X), 'b')
				live = 0
			}
			x, row = x+int64(length), row>>(gap+length)
			next.X, live = x, live+uint64(length)
		}
	}
	r.write(live, 'o')
}

func (r *runWriter) writeStates(tree quad.Tree) {
	bounds := tree.Bounds()
	next, state, length := bounds.Min, life.State(0), uint64(0)
	for word := range r.words(tree) {
		planes := tree.PlanesAt(life.Cell{X: word.X, Y: word.Y})
		for cell := range word.Cells() {
			own := planes.State(int(cell.X&(quad.LeafSide-1)), int(cell.Y&(quad.LeafSide-1)))
			if cell != next || own != state {
				r.writeState(length, state)
				if cell.Y != next.Y {
					r.write(uint64(cell.Y-next.Y), '$')
					next.X = bounds.Min.X
				}
				r.writeState(uint64(cell.X-next.X), 0)
				state, length = own, 0
			}
			next, length = life.Cell{X: cell.X + 1, Y: cell.Y}, length+1
		}
	}
	r.writeState(length, state)
}

func (r *runWriter) writeState(count uint64, state life.State) {
	if prefix, letter := decode.StateSymbol(state); prefix != 0 {
		r.write(count, prefix, letter)
	} else {
		r.write(count, letter)
	}
}

// runWriter breaks lines between runs.
type runWriter struct {
	*writer
	column int
}

func (r *runWriter) write(count uint64, symbol ...byte) {
	const longestLine = 70
	if count == 0 {
		return
	}
	var buffer [24]byte
	item := buffer[:0]
	if count > 1 {
		item = strconv.AppendUint(item, count, 10)
	}
	item = append(item, symbol...)
	r.column += len(item)
	if r.column > longestLine {
		r.endLine()
		r.column = len(item)
	}
	r.text = append(r.text, item...)
}
