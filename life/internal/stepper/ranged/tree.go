package ranged

import (
	"math"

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
	f.saved(tree)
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
	var spots []quad.Spot[*tile]
	for t := range f.unsaved {
		if limits.Halted() {
			return quad.Tree{}, stepper.ErrHalted
		}
		for y := t.unsaved.Min.Y &^ (quad.LeafSide - 1); y < t.unsaved.Max.Y; y += quad.LeafSide {
			for x := t.unsaved.Min.X &^ (quad.LeafSide - 1); x < t.unsaved.Max.X; x += quad.LeafSide {
				spots = append(spots, quad.Spot[*tile]{Corner: plane.Cell{X: x, Y: y}, Source: t})
			}
		}
	}
	scratch := make(quad.Planes, f.statePlanes)
	tree, err := quad.Paint(f.tree, spots, limits.Meter(math.MaxInt64), func(old quad.Planes, spots []quad.Spot[*tile]) quad.Planes {
		corner, t := spots[0].Corner, spots[0].Source
		if t.cells == nil {
			return nil
		}
		for k := range scratch {
			for y, word := range t.cells[k*f.planeWords()+f.index(corner):][:quad.LeafSide] {
				scratch[k][y] = uint32(word >> (corner.X & (tally.Width - 1)))
			}
		}
		return quad.Replace(old, scratch)
	})
	if err == nil {
		f.saved(tree)
	}
	return tree, err
}

// saved notes that a tree has the same cells as the tiles.
func (f *field) saved(tree quad.Tree) {
	for t := range f.unsaved {
		t.cells = f.unlessEmpty(t.cells)
		t.unsaved, t.inTree = plane.Rect{}, t.cells != nil
		f.forget(t)
	}
	f.tree, f.unsaved = tree, map[*tile]bool{}
}
