package ranged

import (
	"math"
	"slices"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/internal/tally"
	"lifescope/life/plane"
)

// load makes tree the pattern, at the cost of what differs. If it is halted, the leaves written so far stay.
func (f *field) load(tree quad.Tree, limits stepper.Limits) error {
	present, err := f.export(limits)
	if err != nil {
		return err
	}
	for corner, planes := range tree.Changes(present) {
		if !f.write(corner, planes) {
			return stepper.ErrFull
		}
		if limits.Halted() {
			return stepper.ErrHalted
		}
	}
	f.saved(stepper.Finished(tree))
	return nil
}

// write replaces a leaf's cells. It reports false if the memory is full.
func (f *field) write(corner plane.Cell, planes quad.Planes) bool {
	t := f.wake(f.cornerOf(corner))
	if t.cells == nil {
		t.cells = f.pool.copyOf(nil)
	}
	if t.cells == nil {
		return false
	}
	cells, shift := t.cells[f.index(corner):], corner.X&(tally.Width-1)
	for k := range f.statePlanes {
		words := cells[k*f.planeWords():]
		for y, row := range planes.Plane(k) {
			words[y] = words[y]&^(math.MaxUint32<<shift) | uint64(row)<<shift
		}
	}
	if f.firstLayer > 0 {
		f.fillLayers(cells, quad.LeafSide)
	}
	leaf := plane.Rect{Min: corner, Max: corner.Add(plane.Cell{X: quad.LeafSide, Y: quad.LeafSide})}.Intersect(f.area)
	t.stirred = t.stirred.with(leaf.Grow(f.reach), f.reach)
	f.touch(t, leaf)
	return true
}

// export returns the pattern, at the cost of what has changed since the last tree.
func (f *field) export(limits stepper.Limits) (quad.Tree, error) {
	paint, err := f.painting(limits, func(cells []uint64) []uint64 { return cells })
	if err != nil {
		return quad.Tree{}, err
	}
	tree, err := paint(limits.Meter(math.MaxInt64))
	if err == nil {
		f.saved(stepper.Finished(tree))
	}
	return tree, err
}

// Draft implements stepper.Drafter. The copies of the tiles come out of the memory that is set aside for trees.
func (s *Stepper) Draft(limits stepper.Limits) stepper.Draft {
	f := s.field
	if f.pool.held > f.pool.most/2 {
		return nil
	}
	paint, err := f.painting(limits, slices.Clone)
	if err != nil {
		return nil
	}
	f.saved(paint.Once())
	return f.tree
}

// painting returns the work of painting the changes on the last tree. It reads the tiles' cells as keep returns them.
func (f *field) painting(limits stepper.Limits, keep func([]uint64) []uint64) (stepper.Draft, error) {
	before, err := f.tree(limits.Meter(math.MaxInt64))
	if err != nil {
		return nil, err
	}
	kept := make([][]uint64, 0, len(f.unsaved))
	var spots []quad.Spot[int]
	for t := range f.unsaved {
		if limits.Halted() {
			return nil, stepper.ErrHalted
		}
		for y := t.unsaved.Min.Y &^ (quad.LeafSide - 1); y < t.unsaved.Max.Y; y += quad.LeafSide {
			for x := t.unsaved.Min.X &^ (quad.LeafSide - 1); x < t.unsaved.Max.X; x += quad.LeafSide {
				spots = append(spots, quad.Spot[int]{Corner: plane.Cell{X: x, Y: y}, Source: len(kept)})
			}
		}
		kept = append(kept, keep(t.cells[:min(len(t.cells), f.statePlanes*f.planeWords())]))
	}
	scratch := make(quad.Planes, f.statePlanes)
	repaint := func(old quad.Planes, spots []quad.Spot[int]) quad.Planes {
		corner, cells := spots[0].Corner, kept[spots[0].Source]
		if len(cells) == 0 {
			return nil
		}
		for k := range scratch {
			for y, word := range cells[k*f.planeWords()+f.index(corner):][:quad.LeafSide] {
				scratch[k][y] = uint32(word >> (corner.X & (tally.Width - 1)))
			}
		}
		return quad.Replace(old, scratch)
	}
	return func(meter *quad.Meter) (quad.Tree, error) { return quad.Paint(before, spots, meter, repaint) }, nil
}

// saved notes that a tree has the same cells as the tiles.
func (f *field) saved(tree stepper.Draft) {
	for t := range f.unsaved {
		t.cells = f.unlessEmpty(t.cells)
		t.unsaved, t.inTree = plane.Rect{}, t.cells != nil
		f.forget(t)
	}
	f.tree, f.unsaved = tree, map[*tile]bool{}
}
