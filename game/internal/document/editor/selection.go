package editor

import (
	"context"
	"errors"

	"lifescope/life"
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
}

func (s selection) liftedFrom(pattern life.Shape) bool { return s.lifted && s.whole == pattern }

// lift divides the pattern into the selected cells and the rest.
func (b *bench) lift() {
	if s := b.selection; !s.liftedFrom(b.Shape) {
		b.selection = selection{s.area, true, b.Shape, b.Crop(s.area), b.Erase(s.area)}
	}
}

// drop replaces the lifted cells, and selects an area around the new ones.
func (b *bench) drop(cells life.Shape, area plane.Rect) error {
	if !cells.Bounds().In(b.Rule.Area()) {
		return errOutsideGrid
	}
	rest := b.selection.rest
	if !cells.Equal(b.selection.cells) {
		b.Shape = rest.Union(cells)
	}
	b.selection = selection{area.Intersect(plane.Everywhere()), true, b.Shape, cells, rest}
	return nil
}

// Selection returns the selected rectangle, which is empty if there is none.
func (e *Editor) Selection() plane.Rect {
	if m, selecting := e.gesture.(*marquee); selecting {
		return m.area(e)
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

// Select selects a rectangle.
func (e *Editor) Select(area plane.Rect) {
	e.do(operation{"Select", always, func(_ context.Context, b *bench) error {
		b.selection = selection{area: area.Intersect(b.Rule.Area())}
		return nil
	}})
}

// Deselect selects nothing.
func (e *Editor) Deselect() { e.Select(plane.Rect{}) }

// SelectAll selects the smallest rectangle around the pattern.
func (e *Editor) SelectAll() {
	e.do(operation{"Select", always, func(_ context.Context, b *bench) error {
		b.selection = selection{area: b.Bounds()}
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

// Shrink fits the selection to its cells.
func (e *Editor) Shrink() {
	e.onSelection("Shrink", smallSelection, func(_ context.Context, b *bench) error {
		b.selection.area = b.selection.cells.Bounds()
		return nil
	})
}

// ClearInside removes the selected cells.
func (e *Editor) ClearInside() {
	e.onSelection("Clear", smallSelection, func(_ context.Context, b *bench) error {
		if s := b.selection; !s.cells.Empty() {
			b.Shape, b.selection = s.rest, selection{area: s.area}
		}
		return nil
	})
}

// ClearOutside removes all but the selected cells.
func (e *Editor) ClearOutside() {
	e.onSelection("Clear outside", smallSelection, func(_ context.Context, b *bench) error {
		if s := b.selection; !s.cells.Equal(b.Shape) {
			b.Shape, b.selection = s.cells, selection{area: s.area}
		}
		return nil
	})
}

// Nudge moves the floating paste, or else the selection.
func (e *Editor) Nudge(offset plane.Cell) {
	if e.float != nil {
		e.floatAt = clampCell(e.floatAt.Add(offset), plane.Everywhere())
		return
	}
	e.moveSelection(offset)
}

func (e *Editor) moveSelection(offset plane.Cell) {
	e.onSelection("Move", smallSelection, func(_ context.Context, b *bench) error {
		moved, err := b.selection.cells.Translate(offset)
		if err != nil {
			return err
		}
		return b.drop(moved, b.selection.area.Add(offset))
	})
}

// Orient rotates or flips the floating paste, or else the selection about its centre.
func (e *Editor) Orient(o plane.Orientation) {
	name := "Rotate"
	if o == plane.FlipX || o == plane.FlipY {
		name = "Flip"
	}
	if e.float != nil {
		e.orientFloat(name, o)
		return
	}
	e.onSelection(name, smallSelection, func(_ context.Context, b *bench) error {
		area := turnedInPlace(b.selection.area, o)
		turned, err := b.selection.cells.Orient(o)
		if err != nil {
			return err
		}
		if turned, err = turned.Translate(area.Min.Sub(o.ApplyRect(b.selection.area).Min)); err != nil {
			return err
		}
		return b.drop(turned, area)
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
	options := e.scratch()
	light := func(b bench) bool { return generations <= lightGenerations && smallSelection(b) }
	e.onSelection("Advance selection", light, func(ctx context.Context, b *bench) error {
		alone := b.Snapshot
		alone.Shape = b.selection.cells
		later, err := advance(ctx, alone, generations, options)
		if err != nil {
			return err
		}
		return b.drop(later, b.selection.area.Union(later.Bounds()))
	})
}
