package encode

import (
	"math/bits"
	"strconv"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/rule"
)

// rleSize allows three bytes a cell in sparse places, and one for each square in dense ones.
func rleSize(p life.Shape) float64 {
	leaves := leafCount(p)
	cells := min(3*float64(p.Count()), leaves*quad.LeafSide*quad.LeafSide)
	cells *= float64(len(decode.StateSymbol(p.HighestState())))
	return leaves*coordinateLineSize(p)/2 + cells
}

func (w *writer) writeRLE(p File) {
	bounds := p.Area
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

	runs := runWriter{writer: w, left: bounds.Min.X, next: bounds.Min, symbols: []string{"b", "o"}}
	hasStates := p.Rule.States() > 2
	if hasStates {
		runs.symbols = make([]string, p.Rule.States())
		for state := range runs.symbols {
			runs.symbols[state] = decode.StateSymbol(life.State(state))
		}
	}
	tree := quad.Tree(p.Shape)
	for word := range w.words(tree) {
		if hasStates {
			runs.addStates(word, tree.PlanesAt(life.Cell{X: word.X, Y: word.Y}))
		} else {
			runs.addLive(word)
		}
	}
	runs.write(runs.length, runs.symbols[runs.state])
	runs.write(1, "!")
	w.endLine()
}

// runWriter breaks lines between runs.
type runWriter struct {
	*writer
	symbols []string // by state
	left    int64
	column  int

	// The run that ends at next is held back, since it may go on in the next word.
	next   life.Cell
	length uint64
	state  life.State
}

func (r *runWriter) addLive(word quad.Word) {
	for x, row := word.X, uint64(word.Bits); row != 0; {
		gap := bits.TrailingZeros64(row)
		length := bits.TrailingZeros64(^(row >> gap))
		r.add(life.Cell{X: x + int64(gap), Y: word.Y}, length, rule.Alive)
		x, row = r.next.X, row>>(gap+length)
	}
}

func (r *runWriter) addStates(word quad.Word, leaf quad.Planes) {
	for cell := range word.Cells() {
		r.add(cell, 1, leaf.State(int(cell.X&(quad.LeafSide-1)), int(cell.Y&(quad.LeafSide-1))))
	}
}

func (r *runWriter) add(start life.Cell, length int, state life.State) {
	if start != r.next || state != r.state {
		r.write(r.length, r.symbols[r.state])
		if start.Y != r.next.Y {
			r.write(uint64(start.Y-r.next.Y), "$")
			r.next.X = r.left
		}
		r.write(uint64(start.X-r.next.X), r.symbols[0])
		r.length, r.state = 0, state
	}
	r.next = life.Cell{X: start.X + int64(length), Y: start.Y}
	r.length += uint64(length)
}

func (r *runWriter) write(count uint64, symbol string) {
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
