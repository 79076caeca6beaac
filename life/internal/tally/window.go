package tally

import (
	"math"
	"math/bits"
)

// Band is the most rows that Judge takes at once.
const Band = 64

// Window holds a rectangle of cells, with all that they can see. It serves one goroutine.
// Positions count from the rectangle's top-left cell. Call Reset, then Put, then AddUp, then Judge.
type Window struct {
	plan   *Plan
	adder  adder
	layers [][]uint64 // bitmaps laid out as the lanes are, with a spare word at either end
	stride int        // cells from one row to the next
	words  int        // of a layer that are in use
	fates  *[2]fate
	quiet  bool // too few cells count to give any of them life
	spare  [2][Band]uint64
}

// strideFor keeps rows aligned with vectors, and a vector apart along any direction.
func (p *Plan) strideFor(width int) int { return max((width+2*p.reach+31)&^31, p.leastStride) }

func (p *Plan) wordsFor(width, height int) int {
	return (p.strideFor(width)*(height+2*p.reach) + Width - 1) / Width
}

// lead is how many lanes of zeros come before the cells. Running sums start from them, and taps can reach them.
func lead(stride int) int { return (margin*(stride+1)/Width + 2) * Width }

// laneBytes allows for every sum, and for how many there are.
func (p *Plan) laneBytes() int {
	switch {
	case p.spread < math.MaxUint8:
		return 1
	case p.spread < math.MaxUint16:
		return 2
	}
	return 4
}

// WindowBytes returns the memory that NewWindow takes.
func (p *Plan) WindowBytes(side int) int64 {
	stride, words := p.strideFor(side), p.wordsFor(side, side)
	return int64((lead(stride)+words*Width+Band*(Width+stride))*p.laneBytes() + 8*words*len(p.Layers))
}

// NewWindow returns a Window for rectangles of up to side × side cells.
func (p *Plan) NewWindow(side int) *Window {
	w := &Window{plan: p}
	for range p.Layers {
		w.layers = append(w.layers, make([]uint64, p.wordsFor(side, side)+2))
	}
	switch narrow, middling, wide := fastest(); p.laneBytes() {
	case 1:
		w.adder = newLanes(p, side, narrow)
	case 2:
		w.adder = newLanes(p, side, middling)
	default:
		w.adder = newLanes(p, side, wide)
	}
	return w
}

// Reset empties the window, for a rectangle that is about to leave a generation.
func (w *Window) Reset(width, height int, generation int64) {
	w.stride, w.words = w.plan.strideFor(width), w.plan.wordsFor(width, height)
	w.fates = &w.plan.fates[generation&1]
	for _, layer := range w.layers {
		clear(layer[:w.words+2])
	}
}

// Put adds to a layer the masked cells of a column whose first word starts at (x, y). They must be within the rule's range of the rectangle.
func (w *Window) Put(layer, x, y int, column []uint64, mask uint64) {
	cells, at := w.layers[layer], uint(Width+(y+w.plan.reach)*w.stride+x+w.plan.reach)
	// Every second row starts at the same bit of a word. One multiplication shifts into both the words that it meets.
	for first := range min(len(column), 2) {
		to, words, shift := at/Width, uint(2*w.stride/Width), uint64(1)<<(at%Width)
		for i := first; i < len(column); i, to = i+2, to+words {
			high, low := bits.Mul64(column[i]&mask, shift)
			cells[to+1] |= high
			cells[to] |= low
		}
		at += uint(w.stride)
	}
}

// AddUp makes the running sums. It reports false if it found that no cell will be born.
func (w *Window) AddUp() bool {
	least, heaviest, count := min(w.fates[0].least, w.fates[1].least), w.plan.heaviest, 0
	w.quiet = true
	for _, layer := range w.layers {
		for _, word := range layer[1:][:w.words] {
			count += bits.OnesCount64(word)
			if count > 0 && count*heaviest >= least {
				w.quiet = false
				w.adder.addUp(w)
				return true
			}
		}
	}
	return false
}

// Judge says which cells of a column would be born, and which would survive, for as many rows from
// (x, y) down as the slices are long. The column must meet the rectangle, and its bits outside that mean nothing.
// In a triangular rule, odd says that the first of those cells is upside down.
func (w *Window) Judge(x, y int, odd bool, born, surviving []uint64) {
	if w.quiet {
		clear(born)
		var verdict uint64
		if w.fates[1].least == 0 {
			verdict = math.MaxUint64
		}
		for i := range surviving {
			surviving[i] = verdict
		}
		return
	}
	w.adder.judge(w, 0, x, y, born, surviving)
	if len(w.plan.taps) > 1 {
		w.judgeUpsideDown(x, y, odd, born, surviving)
	}
}

func (w *Window) judgeUpsideDown(x, y int, odd bool, born, surviving []uint64) {
	flippedBorn, flippedSurviving := w.spare[0][:len(born)], w.spare[1][:len(born)]
	w.adder.judge(w, 1, x, y, flippedBorn, flippedSurviving)
	flipped := uint64(0xaaaaaaaaaaaaaaaa)
	if odd {
		flipped = ^flipped
	}
	for i := range born {
		born[i] = born[i]&^flipped | flippedBorn[i]&flipped
		surviving[i] = surviving[i]&^flipped | flippedSurviving[i]&flipped
		flipped = ^flipped
	}
}
