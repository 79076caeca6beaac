package ranged

import (
	"math/bits"
	"slices"

	"lifescope/life/internal/stepper"
	"lifescope/life/internal/tally"
	"lifescope/life/plane"
)

// haltWork is how many additions may pass between two looks at whether to halt.
const haltWork = 1 << 24

// visit works out the next generation of a tile's dirty parts. If any cell changes, it sets t.changed, t.stirred and t.next.
func (w *worker) visit(t *tile, generation int64, limits stepper.Limits) error {
	for _, box := range t.dirty {
		if err := w.visitBox(t, box, generation, limits); err != nil {
			return err
		}
	}
	if t.next != nil {
		t.next = w.unlessEmpty(t.next)
	}
	return nil
}

func (w *worker) visitBox(t *tile, box plane.Rect, generation int64, limits stepper.Limits) error {
	if limits.Halted() {
		return stepper.ErrHalted
	}
	origin := box.Min
	w.window.Reset(int(box.Width()), int(box.Height()), generation)
	w.gather(t, box.Grow(w.reach), origin)
	if fertile := w.window.AddUp(); !fertile && t.cells == nil {
		return nil
	}
	band := int64(min(max(haltWork/tally.Width/(w.plan.Cost+1), 1), tally.Band))
	for x, mask := range columns(box) {
		for y := box.Min.Y; y < box.Max.Y; y += band {
			if limits.Halted() {
				return stepper.ErrHalted
			}
			at, rows := plane.Cell{X: x, Y: y}, min(band, box.Max.Y-y)
			w.window.Judge(int(x-origin.X), int(y-origin.Y), w.upsideDown(at), w.born[:rows], w.surviving[:rows])
			if !w.apply(t, at, mask, int(rows)) {
				return stepper.ErrFull
			}
		}
	}
	return nil
}

// gather puts the cells of a rectangle into the window, which starts at origin.
func (w *worker) gather(visited *tile, seen plane.Rect, origin plane.Cell) {
	for piece, offset := range w.pieces(seen) {
		t := visited
		if corner := w.cornerOf(piece.Min); corner != t.corner {
			t = w.tiles[corner]
		}
		if t == nil || t.cells == nil {
			continue
		}
		for x, mask := range columns(piece) {
			at := plane.Cell{X: x, Y: piece.Min.Y}
			to := at.Add(offset).Sub(origin)
			for layer := range w.plan.Layers {
				w.window.Put(layer, int(to.X), int(to.Y), t.cells[w.layerStart(layer)+w.index(at):][:piece.Height()], mask)
			}
		}
	}
}

func (f *field) upsideDown(c plane.Cell) bool {
	if f.wraps || f.walled {
		c = c.Sub(f.area.Min)
	}
	return (c.X^c.Y)&1 != 0
}

// apply carries out the verdicts on the masked cells of some rows of a column. It reports false if the memory is full.
func (w *worker) apply(t *tile, at plane.Cell, mask uint64, rows int) bool {
	first := w.index(at)
	changes := w.changes(t.cells, first, mask, rows)
	unsettled := changes
	if w.alternates && t.cells != nil {
		// Where the background flashes, a cell that has kept its state this time may not the next.
		unsettled = w.surviving[:rows]
		for i, word := range t.cells[first:][:rows] {
			unsettled[i] = word&mask | changes[i]
		}
	}
	if !w.stir(t, at, unsettled) {
		return true
	}
	if t.next == nil {
		t.next = w.pool.copyOf(t.cells)
	}
	if t.next == nil {
		return false
	}
	if w.statePlanes == 1 {
		next := t.next[first:][:len(changes)]
		for i, word := range changes {
			next[i] ^= word
		}
		return true
	}
	w.age(t.next[first:], changes)
	w.fillLayers(t.next[first:], rows)
	return true
}

// stir notes the cells that change in some rows of a column, and reports whether there are any.
func (f *field) stir(t *tile, at plane.Cell, changes []uint64) (found bool) {
	for top := 0; top < len(changes); top++ {
		if changes[top] == 0 {
			continue
		}
		// Rows go together until a gap that is too wide for any cell to see across.
		across, bottom, gap := uint64(0), top, 2*int(f.reach)
		for i := top; i < len(changes) && i <= bottom+gap; i++ {
			across |= changes[i]
			if changes[i] != 0 {
				bottom = i
			}
		}
		box := plane.Rect{
			Min: at.Add(plane.Cell{X: int64(bits.TrailingZeros64(across)), Y: int64(top)}),
			Max: at.Add(plane.Cell{X: int64(bits.Len64(across)), Y: int64(bottom + 1)}),
		}
		t.changed, t.stirred = t.changed.Union(box), t.stirred.with(box.Grow(f.reach), f.reach)
		top, found = bottom+gap, true
	}
	return found
}

// changes returns the cells that go on to their next state, from the word first on. It uses up the verdicts.
func (w *worker) changes(cells []uint64, first int, mask uint64, rows int) []uint64 {
	changes, surviving := w.born[:rows], w.surviving[:rows]
	if cells == nil {
		for i := range changes {
			changes[i] &= mask
		}
		return changes
	}
	for k := 1; k < w.statePlanes; k++ {
		for i, dying := range cells[k*w.planeWords()+first:][:rows] {
			surviving[i] &^= dying
		}
	}
	for i, occupied := range cells[first:][:rows] {
		changes[i] = (changes[i]&^occupied | occupied&^surviving[i]) & mask
	}
	return changes
}

// age moves some cells on by one state, from the last to 0. The planes of their words start at cells.
func (w *worker) age(cells, changes []uint64) {
	ending := w.surviving[:len(changes)]
	w.inState(ending, cells, w.lastState)
	carries := changes
	for i, change := range changes {
		ending[i] &= change
		carries[i] = change & cells[i] &^ ending[i]
		cells[i] = (cells[i] | change) &^ ending[i]
	}
	for k := 1; k < w.statePlanes; k++ {
		digits := cells[k*w.planeWords():][:len(carries)]
		for i, digit := range digits {
			digits[i] = (digit ^ carries[i]) &^ ending[i]
			carries[i] &= digit
		}
	}
}

// inState finds the cells in a state above 0, in as many words as dst is long.
func (f *field) inState(dst, cells []uint64, state uint8) {
	copy(dst, cells)
	for k := 1; k < f.statePlanes; k++ {
		unlike := uint64((state-1)>>(k-1)&1) - 1
		for i, digit := range cells[k*f.planeWords():][:len(dst)] {
			dst[i] &= digit ^ unlike
		}
	}
}

// fillLayers derives the layers from the states, for up to a band of words.
func (f *field) fillLayers(cells []uint64, rows int) {
	var found [tally.Band]uint64
	for k, layer := range f.plan.Layers {
		words := cells[f.layerStart(k):][:rows]
		clear(words)
		for _, state := range layer.States {
			f.inState(found[:rows], cells, state)
			for i := range words {
				words[i] |= found[i]
			}
		}
	}
}

// unlessEmpty returns a tile's cells, or gives them back to the pool if there are none.
func (f *field) unlessEmpty(cells []uint64) []uint64 {
	if slices.ContainsFunc(f.occupied(cells), func(word uint64) bool { return word != 0 }) {
		return cells
	}
	f.pool.give(cells)
	return nil
}
