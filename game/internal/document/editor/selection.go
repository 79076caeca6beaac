package editor

import (
	"errors"

	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

var errOutsideGrid = errors.New("cells would lie outside the grid")

// selection is a region and the cells that go with it. It remembers what lies
// beneath them, so that it can pass over other objects without sweeping them up.
type selection struct {
	region region.Region
	sweep  *sweep // nil unless the keyboard has just made it

	// Once lifted, whole is the union of cells and rest. It is out of date when the pattern is another.
	lifted             bool
	whole, cells, rest life.Shape
	bystanders         life.Shape // the cells in the region that are not selected
	origin             origin

	passed map[script.Label]bool // the labels that it has come to lie over, and does not take along
	picked *script.Label         // a label that is selected by itself, while the region is empty
}

func (s selection) area() plane.Rect { return s.region.Bounds() }

func (s selection) liftedFrom(pattern life.Shape) bool { return s.lifted && s.whole == pattern }

// lift divides the pattern into the selected cells and the rest.
func (b *workbench) lift() {
	if s := b.selection; !s.liftedFrom(b.pattern.Shape) {
		b.selection = selection{region: s.region, lifted: true, whole: b.pattern.Shape, cells: b.inside(b.pattern.Shape, s.region), rest: b.outside(b.pattern.Shape, s.region)}
	}
}

// choose selects only some of the cells in an area.
func (b *workbench) choose(area region.Region, cells, rest life.Shape) {
	b.selection = selection{region: area, lifted: true, whole: b.pattern.Shape, cells: cells, rest: rest, bystanders: b.Subtract(b.inside(rest, area), cells)}
}

// drop replaces the lifted cells, and selects an area around the new ones. The selected labels go where to says.
func (b *workbench) drop(cells life.Shape, area region.Region, to func(plane.Cell) plane.Cell) error {
	if !cells.Bounds().In(b.pattern.Rule.Area()) {
		return errOutsideGrid
	}
	passed := b.carryLabels(area, to)
	rest := b.selection.rest
	if !b.Equal(cells, b.selection.cells) {
		b.pattern.Shape = b.lay(rest, cells, b.pattern.Rule)
	}
	b.choose(area.Crop(plane.Everywhere()), cells, rest)
	b.selection.passed = passed
	return nil
}

// Selected returns the selected cells, or the whole pattern if there is no selection.
func (e *Editor) Selected() life.Snapshot {
	snapshot := e.sim.Snapshot()
	switch s := e.selection; {
	case s.region.Empty():
	case s.liftedFrom(snapshot.Shape):
		snapshot.Shape = s.cells
	default:
		snapshot.Shape = unlimitedWork().inside(snapshot.Shape, s.region)
	}
	return snapshot
}

// WithSelected hands on what Selected will return once the edits that are under way are done.
func (e *Editor) WithSelected(name string, use func(life.Snapshot)) {
	light := func(b workbench) bool {
		return b.pattern.Bounds().In(b.selection.area()) && !b.selection.region.Ragged() || smallSelection(b)
	}
	e.do(operation{name, light, func(b *workbench) error {
		selected := b.selected()
		b.then = func() { use(selected) }
		return nil
	}})
}

func (b *workbench) selected() life.Snapshot {
	selected := b.pattern
	if !b.selection.region.Empty() {
		b.lift()
		selected.Shape = b.selection.cells
	}
	return selected
}

// onSelection queues a change to the lifted selection, which is skipped if there is none.
func (e *Editor) onSelection(name string, light func(workbench) bool, change func(*workbench) error) {
	e.do(operation{name, light, func(b *workbench) error {
		if b.selection.region.Empty() {
			return nil
		}
		b.lift()
		return change(b)
	}})
}

// Shrink fits the selection to its cells and labels.
func (e *Editor) Shrink() {
	e.onSelection("Shrink", smallSelection, func(b *workbench) error {
		s := b.selection
		b.choose(s.region.Crop(s.cells.Bounds().Union(boundsOf(b.labels.within(s)))), s.cells, s.rest)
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
	e.onSelection("Clear", smallSelection, func(b *workbench) error {
		b.removeLabels(true)
		if s := b.selection; !s.cells.Empty() {
			b.pattern.Shape, b.selection = s.rest, selection{region: s.region}
		}
		return nil
	})
}

// ClearOutside removes all but the selected cells and labels.
func (e *Editor) ClearOutside() {
	e.onSelection("Clear outside", smallSelection, func(b *workbench) error {
		b.removeLabels(false)
		if s := b.selection; !b.Equal(s.cells, b.pattern.Shape) {
			b.pattern.Shape, b.selection = s.cells, selection{region: s.region}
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

// MoveBy is Nudge for a typed distance. It parks a paste, which the pointer would otherwise take straight back.
func (e *Editor) MoveBy(offset plane.Cell) {
	if e.float != nil {
		e.moveFloat("Move the paste", smallSource, func(*workbench, *floating) bool { return true })
		e.parked = true
	}
	e.Nudge(offset)
}

func (e *Editor) moveSelection(offset plane.Cell) {
	e.onSelection("Move", smallSelection, func(b *workbench) error {
		return b.drop(b.Translate(b.selection.cells, offset), b.selection.region.Add(offset), offset.Add)
	})
}

// Orient rotates or flips the floating paste, or else the selection about its centre.
func (e *Editor) Orient(o plane.Orientation) {
	name := "Rotate"
	if o == plane.FlipX || o == plane.FlipY {
		name = "Flip"
	}
	if e.float != nil || !e.selection.region.Empty() {
		e.notify(turningNotice(e.sim.Snapshot().Rule, o))
	}
	if e.float != nil {
		e.orientFloat(name, o)
		return
	}
	e.onSelection(name, smallSelection, func(b *workbench) error {
		box := b.selection.area()
		back := turnedInPlace(box, o).Min.Sub(o.ApplyRect(box).Min)
		area := b.selection.region.Orient(o).Add(back)
		return b.drop(b.Translate(b.Orient(b.selection.cells, o), back), area, func(c plane.Cell) plane.Cell { return o.Apply(c).Add(back) })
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
	light := func(b workbench) bool { return generations <= lightGenerations && smallSelection(b) }
	e.onSelection("Advance selection", light, func(b *workbench) error {
		alone := b.pattern
		alone.Shape = b.selection.cells
		later := b.advance(alone, generations)
		area := b.selection.region.Union(b.around(later))
		if !b.selection.region.Ragged() {
			area = region.Of(area.Bounds())
		}
		return b.drop(later, area, inPlace)
	})
}
