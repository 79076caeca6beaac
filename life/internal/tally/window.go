package tally

import (
	"math"
	"math/bits"
)

// Band is the most rows that Judge takes at once.
const Band = 64

// Window holds a rectangle of cells, whole columns wide, with all that they can see. It serves one goroutine.
// Positions count from the rectangle's top-left cell. Call Reset, then Put, then AddUp, then Judge.
type Window struct {
	plan   *Plan
	adder  adder
	layers [][]uint64 // bitmaps laid out as the lanes are, with a spare word at either end
	stride int        // cells from one row to the next
	words  int        // of a layer that are in use
	fates  *[2]fate
	parity int
	quiet  bool // too few cells count to give any of them life
	spare  [2][Band]uint64
}

// adder is the part of a Window that depends on the width of a lane.
type adder interface {
	addUp(w *Window)
	judge(w *Window, flipped, x, y int, born, surviving []uint64)
}

// strideFor keeps rows aligned with vectors.
func (p *Plan) strideFor(width int) int { return (width + 2*p.reach + 31) &^ 31 }

func (p *Plan) wordsFor(width, height int) int {
	return (p.strideFor(width)*(height+2*p.reach) + Width - 1) / Width
}

// lead is how many lanes of zeros come before the cells. Running sums start from them, and taps can reach them.
func lead(stride int) int { return (margin*(stride+1) + Width - 1) &^ (Width - 1) }

func (p *Plan) laneBytes() int {
	switch {
	case p.spread <= math.MaxUint8:
		return 1
	case p.spread <= math.MaxUint16:
		return 2
	}
	return 4
}

// WindowBytes returns the memory that NewWindow takes.
func (p *Plan) WindowBytes(side int) int64 {
	words := p.wordsFor(side, side)
	return int64((lead(p.strideFor(side))+(words+Band)*Width)*p.laneBytes() + 8*words*len(p.Layers) + 4*p.Cost)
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
	w.stride, w.words, w.parity = w.plan.strideFor(width), w.plan.wordsFor(width, height), int(generation&1)
	w.fates = &w.plan.fates[w.parity]
	for _, layer := range w.layers {
		clear(layer[:w.words+2])
	}
}

// Put adds to a layer the masked cells of a column whose first word starts at (x, y). They must be within the rule's range of the rectangle.
func (w *Window) Put(layer, x, y int, column []uint64, mask uint64) {
	cells, stride := w.layers[layer], uint(w.stride)
	at := uint(Width + (y+w.plan.reach)*w.stride + x + w.plan.reach)
	for _, word := range column {
		word &= mask
		pair := cells[at/Width:][:2]
		pair[0] |= word << (at % Width)
		pair[1] |= word >> 1 >> (^at % Width)
		at += stride
	}
}

// AddUp makes the running sums. It reports false if it found that no cell will be born.
func (w *Window) AddUp() bool {
	least, heaviest, count := min(w.fates[0].least, w.fates[1].least), w.plan.heaviest, 0
	w.quiet = true
	for _, layer := range w.layers {
		for _, word := range layer[1:][:w.words] {
			if count += bits.OnesCount64(word); count > 0 && count*heaviest >= least {
				w.quiet = false
				w.adder.addUp(w)
				return true
			}
		}
	}
	return false
}

// Judge says which cells of a column would be born, and which would survive, for as many rows from
// (x, y) down as the slices are long. In a triangular rule, odd says that the first of those cells is upside down.
func (w *Window) Judge(x, y int, odd bool, born, surviving []uint64) {
	if w.quiet {
		clear(born)
		for i := range surviving {
			if surviving[i] = 0; w.fates[1].least == 0 {
				surviving[i] = math.MaxUint64
			}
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

// lanes is an adder.
type lanes[T lane] struct {
	routines[T]
	values, sums []T
	bounds       [2][2][]T  // as the plan's fates
	programs     [2][]int32 // as its taps
	stride       int        // that the programs are for
}

func newLanes[T lane](p *Plan, side int, r routines[T]) *lanes[T] {
	l := &lanes[T]{routines: r, values: make([]T, lead(p.strideFor(side))+p.wordsFor(side, side)*Width), sums: make([]T, Band*Width)}
	for parity, fates := range p.fates {
		l.bounds[parity] = [2][]T{boundsOf[T](fates[0]), boundsOf[T](fates[1])}
	}
	return l
}

func (l *lanes[T]) addUp(w *Window) {
	start := lead(w.stride)
	if w.stride != l.stride {
		l.stride = w.stride
		clear(l.values[:start])
		for i, levels := range w.plan.taps {
			l.programs[i] = appendProgram(l.programs[i][:0], levels, w.stride, start+w.plan.reach*(w.stride+1))
		}
	}
	values, keep := l.values[start:][:w.words*Width], T(0)
	for i, layer := range w.layers {
		l.spread(values, layer[1:], T(w.plan.Layers[i].weight), keep)
		keep = ^T(0)
	}
	for _, d := range w.plan.directions {
		if d.y == 0 {
			l.alongRow[d.x-1](values)
		} else {
			l.acrossRows(values, l.values[start-d.y*w.stride-d.x:])
		}
	}
}

// appendProgram lists taps as sum takes them; origin is the lane of the rectangle's first cell.
func appendProgram(program []int32, levels []level, stride, origin int) []int32 {
	for _, l := range levels {
		for _, taps := range l {
			program = append(program, int32(len(taps)))
			for _, tap := range taps {
				program = append(program, int32(origin+tap.y*stride+tap.x))
			}
		}
	}
	return program
}

func (l *lanes[T]) judge(w *Window, flipped, x, y int, born, surviving []uint64) {
	sums := l.sums[:len(born)*Width]
	l.sum(sums, l.values[y*w.stride+x:], w.stride, l.programs[flipped])
	for i, dst := range [2][]uint64{born, surviving} {
		if f := &w.fates[i]; f.table != nil {
			lookUp(dst, sums, *f)
		} else {
			l.match(dst, sums, l.bounds[w.parity][i])
		}
	}
}
