package editor

import (
	"context"
	"errors"

	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

var errOutsideGrid = errors.New("cells would lie outside the grid")

// selection is a rectangle and the cells that go with it. It remembers what lies
// beneath them, so that it can pass over other objects without sweeping them up.
type selection struct {
	area plane.Rect

	// Once lifted, whole is the union of cells and rest. It is out of date when the pattern is another.
	lifted             bool
	whole, cells, rest life.Shape
	bystanders         life.Shape // the cells in the area that are not selected
	origin             origin

	passed map[script.Label]bool // the labels that it has come to lie over, and does not take along
	picked *script.Label         // a label that is selected by itself, while the area is empty
}

func (s selection) liftedFrom(pattern life.Shape) bool { return s.lifted && s.whole == pattern }

// lift divides the pattern into the selected cells and the rest.
func (b *bench) lift() {
	if s := b.selection; !s.liftedFrom(b.Shape) {
		b.selection = selection{area: s.area, lifted: true, whole: b.Shape, cells: b.crop(b.Shape, s.area), rest: b.erase(b.Shape, s.area)}
	}
}

// choose selects only some of the cells in an area.
func (b *bench) choose(area plane.Rect, cells, rest life.Shape) {
	b.selection = selection{area: area, lifted: true, whole: b.Shape, cells: cells, rest: rest, bystanders: b.subtract(b.crop(rest, area), cells)}
}

// drop replaces the lifted cells, and selects an area around the new ones. The selected labels go where to says.
func (b *bench) drop(cells life.Shape, area plane.Rect, to func(plane.Cell) plane.Cell) error {
	if !cells.Bounds().In(b.Rule.Area()) {
		return errOutsideGrid
	}
	passed := b.carryLabels(area, to)
	rest := b.selection.rest
	if !b.equal(cells, b.selection.cells) {
		b.Shape = b.lay(rest, cells, b.Rule)
	}
	b.choose(area.Intersect(plane.Everywhere()), cells, rest)
	b.selection.passed = passed
	return nil
}

// Selection returns the selected rectangle, which is empty if there is none.
func (e *Editor) Selection() plane.Rect {
	if g, selecting := e.gesture.(outline); selecting {
		return g.area(e)
	}
	offset, _ := e.dragged()
	return e.selection.area.Add(offset)
}

// Selected returns the selected cells, or the whole pattern if there is no selection.
func (e *Editor) Selected() life.Snapshot {
	snapshot := e.sim.Snapshot()
	switch s := e.selection; {
	case s.area.Empty():
	case s.liftedFrom(snapshot.Shape):
		snapshot.Shape = s.cells
	default:
		snapshot.Shape = snapshot.Crop(s.area)
	}
	return snapshot
}

// WithSelected hands on what Selected will return once the edits that are under way are done.
func (e *Editor) WithSelected(name string, use func(life.Snapshot)) {
	light := func(b bench) bool { return b.Bounds().In(b.selection.area) || smallSelection(b) }
	e.do(operation{name, light, func(_ context.Context, b *bench) error {
		selected := b.selected()
		b.then = func() { use(selected) }
		return nil
	}})
}

func (b *bench) selected() life.Snapshot {
	selected := b.Snapshot
	if !b.selection.area.Empty() {
		b.lift()
		selected.Shape = b.selection.cells
	}
	return selected
}

// Bystanders returns the cells that lie in the selection's rectangle but are not
// part of it, as those are that a paste was placed around.
func (e *Editor) Bystanders() life.Shape {
	if s := e.selection; s.liftedFrom(e.sim.Snapshot().Shape) && e.Selection() == s.area {
		return s.bystanders
	}
	return life.Shape{}
}

// Select selects a rectangle.
func (e *Editor) Select(area plane.Rect) {
	e.do(operation{"Select", always, func(_ context.Context, b *bench) error {
		b.selection = selection{area: area.Intersect(b.Rule.Area())}
		return nil
	}})
}

// Deselect selects nothing.
func (e *Editor) Deselect() { e.Select(plane.Rect{}) }

// SelectAll selects the smallest rectangle around the pattern and its labels.
func (e *Editor) SelectAll() {
	e.do(operation{"Select", always, func(_ context.Context, b *bench) error {
		b.selection = selection{area: b.Bounds().Union(boundsOf(b.labels.within(selection{})))}
		return nil
	}})
}

// onSelection queues a change to the lifted selection, which is skipped if there is none.
func (e *Editor) onSelection(name string, light func(bench) bool, change func(context.Context, *bench) error) {
	e.do(operation{name, light, func(ctx context.Context, b *bench) error {
		if b.selection.area.Empty() {
			return nil
		}
		b.lift()
		return change(ctx, b)
	}})
}

// Shrink fits the selection to its cells and labels.
func (e *Editor) Shrink() {
	e.onSelection("Shrink", smallSelection, func(_ context.Context, b *bench) error {
		s := b.selection
		b.choose(s.cells.Bounds().Union(boundsOf(b.labels.within(s))), s.cells, s.rest)
		b.selection.passed = s.passed
		return nil
	})
}

// ClearInside removes the selected cells and labels.
func (e *Editor) ClearInside() {
	if label, ok := e.Picked(); ok {
		e.EditLabel(label, "")
		return
	}
	e.onSelection("Clear", smallSelection, func(_ context.Context, b *bench) error {
		b.removeLabels(true)
		if s := b.selection; !s.cells.Empty() {
			b.Shape, b.selection = s.rest, selection{area: s.area}
		}
		return nil
	})
}

// ClearOutside removes all but the selected cells and labels.
func (e *Editor) ClearOutside() {
	e.onSelection("Clear outside", smallSelection, func(_ context.Context, b *bench) error {
		b.removeLabels(false)
		if s := b.selection; !b.equal(s.cells, b.Shape) {
			b.Shape, b.selection = s.cells, selection{area: s.area}
		}
		return nil
	})
}

// Nudge moves the floating paste, or else the selection or the picked label.
func (e *Editor) Nudge(offset plane.Cell) {
	if e.float != nil {
		e.floatAt = clampCell(e.floatAt.Add(offset), plane.Everywhere())
		return
	}
	if label, ok := e.Picked(); ok {
		e.moveLabel(label, offset)
		return
	}
	e.moveSelection(offset)
}

func (e *Editor) moveSelection(offset plane.Cell) {
	e.onSelection("Move", smallSelection, func(_ context.Context, b *bench) error {
		return b.drop(b.translate(b.selection.cells, offset), b.selection.area.Add(offset), offset.Add)
	})
}

// Orient rotates or flips the floating paste, or else the selection about its centre.
func (e *Editor) Orient(o plane.Orientation) {
	name := "Rotate"
	if o == plane.FlipX || o == plane.FlipY {
		name = "Flip"
	}
	if e.float != nil || !e.selection.area.Empty() {
		e.notify(turningNotice(e.sim.Snapshot().Rule, o))
	}
	if e.float != nil {
		e.orientFloat(name, o)
		return
	}
	e.onSelection(name, smallSelection, func(_ context.Context, b *bench) error {
		area := turnedInPlace(b.selection.area, o)
		back := area.Min.Sub(o.ApplyRect(b.selection.area).Min)
		return b.drop(b.translate(b.orient(b.selection.cells, o), back), area, func(c plane.Cell) plane.Cell { return o.Apply(c).Add(back) })
	})
}

// turnedInPlace returns r turned about its centre. Where the centre has to move
// half a cell, the next quarter turn moves it back, so that nothing wanders.
func turnedInPlace(r plane.Rect, o plane.Orientation) plane.Rect {
	if o&plane.Transpose == 0 {
		return r
	}
	size := r.Max.Sub(r.Min)
	shift := (size.X - size.Y) / 2
	corner := r.Min.Add(plane.Cell{X: shift, Y: -shift})
	return plane.Rect{Min: corner, Max: corner.Add(plane.Cell{X: size.Y, Y: size.X})}
}

// AdvanceSelection evolves the selected cells as though they were alone, while
// the rest stands still. The selection grows to hold what they become.
func (e *Editor) AdvanceSelection(generations int64) {
	light := func(b bench) bool { return generations <= lightGenerations && smallSelection(b) }
	e.onSelection("Advance selection", light, func(_ context.Context, b *bench) error {
		alone := b.Snapshot
		alone.Shape = b.selection.cells
		later := b.advance(alone, generations)
		return b.drop(later, b.selection.area.Union(later.Bounds()), inPlace)
	})
}
