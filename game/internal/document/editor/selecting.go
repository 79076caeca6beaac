package editor

import (
	"errors"
	"maps"

	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

const (
	// maxParts keeps a selection's outline, and the cropping to it, within a frame.
	maxParts = 4096
	// maxGroups is the most boxes that are drawn round the objects of a selection that has moved in time.
	maxGroups = 64
)

var errTooRagged = errors.New("the selection would be made of more than 4,096 rectangles")

// SelectMode is what a newly marked area does to the selection.
type SelectMode int

// The modes of selecting.
const (
	Replace SelectMode = iota
	Add
	Subtract
	selectModes
)

// Next returns the mode that follows m in a cycle.
func (m SelectMode) Next() SelectMode { return (m + 1) % selectModes }

func (m SelectMode) apply(selected, patch region.Region) region.Region {
	switch m {
	case Add:
		return selected.Union(patch)
	case Subtract:
		return selected.Subtract(patch)
	}
	return patch
}

// SelectMode returns the mode of the Select tool and of the keyboard's cursor.
func (e *Editor) SelectMode() SelectMode { return e.hand.selectMode }

// SetSelectMode takes up the Select tool in a mode, which lasts until another tool is chosen.
func (e *Editor) SetSelectMode(mode SelectMode) {
	e.SetTool(Select)
	e.hand.selectMode = mode
}

// Select selects a rectangle.
func (e *Editor) Select(area plane.Rect) { e.SelectRegion(region.Of(area)) }

// SelectRegion selects any union of rectangles.
func (e *Editor) SelectRegion(r region.Region) { e.selectAs(Replace, r) }

func (e *Editor) selectAs(mode SelectMode, patch region.Region) {
	e.do(operation{"Select", lightToSelect(mode, patch.Bounds()), func(b *workbench) error {
		return b.reselect(mode, patch)
	}})
}

func lightToSelect(mode SelectMode, patch plane.Rect) func(workbench) bool {
	return func(b workbench) bool {
		return mode == Replace || !b.selection.liftedFrom(b.pattern.Shape) || smallPattern(b) || smallArea(b.selection.area().Union(patch))
	}
}

// Deselect selects nothing.
func (e *Editor) Deselect() { e.Select(plane.Rect{}) }

// SelectAll selects the smallest rectangle around the pattern and its labels.
func (e *Editor) SelectAll() {
	e.do(operation{"Select", always, func(b *workbench) error {
		b.selection = selection{region: region.Of(b.pattern.Bounds().Union(boundsOf(b.labels.within(selection{}))))}
		return nil
	}})
}

// sweep is a rectangle that the keyboard's cursor is drawing out.
type sweep struct {
	anchor, cursor plane.Cell
	mode           SelectMode
	before         selection
}

// Sweep selects as the keyboard's cursor goes from one cell to another. Moves that follow on make one rectangle.
func (e *Editor) Sweep(from, to plane.Cell) {
	mode := e.SelectMode()
	e.do(operation{"Select", lightToSelect(mode, plane.Span(from, to)), func(b *workbench) error {
		s := sweep{anchor: from, cursor: to, mode: mode, before: b.selection}
		if last := b.selection.sweep; last != nil && last.cursor == from && last.mode == mode {
			s.anchor, s.before = last.anchor, last.before
		}
		s.before.sweep = nil
		b.selection = s.before
		err := b.reselect(mode, region.Of(plane.Span(s.anchor, to)))
		b.selection.sweep = &s
		return err
	}})
}

// reselect changes the selection within a patch. Elsewhere, what it has passed over stays out of it.
func (b *workbench) reselect(mode SelectMode, patch region.Region) error {
	s := b.selection
	patch = patch.Crop(b.pattern.Rule.Area())
	selected := mode.apply(s.region, patch)
	if len(selected.Parts()) > maxParts {
		return errTooRagged
	}
	if mode == Replace || selected.Empty() || !s.liftedFrom(b.pattern.Shape) {
		b.selection = selection{region: selected}
		return nil
	}
	cells, rest := b.outside(s.cells, patch), b.outside(s.rest, patch)
	if mode == Add {
		cells = b.Union(cells, b.inside(b.pattern.Shape, patch))
	} else {
		rest = b.Union(rest, b.inside(b.pattern.Shape, patch))
	}
	b.choose(selected, cells, rest)
	b.selection.passed = maps.Clone(s.passed)
	maps.DeleteFunc(b.selection.passed, func(l script.Label, _ bool) bool { return patch.Contains(b.labels.placeOf(l)) })
	return nil
}

// inside is crop for a region.
func (w *work) inside(s life.Shape, r region.Region) life.Shape {
	s = w.Crop(s, r.Bounds())
	if !r.Ragged() {
		return s
	}
	return w.Subtract(s, w.outside(s, r))
}

// outside is erase for a region.
func (w *work) outside(s life.Shape, r region.Region) life.Shape {
	for _, part := range r.Parts() {
		s = w.Erase(s, part)
	}
	return s
}

// carve takes some cells out of a region, if they are few enough.
func carve(r region.Region, cells life.Shape) (carved region.Region, ok bool) {
	if cells.Count() > maxParts/4 {
		return r, false
	}
	var holes []plane.Rect
	for c := range cells.Cells() {
		holes = append(holes, plane.Span(c, c))
	}
	return r.Subtract(region.Of(holes...)), true
}

// around returns a region for the selection's cells once they have changed: their
// box or, if the selection was no rectangle, a box for each group of them.
func (b *workbench) around(cells life.Shape) region.Region {
	if !b.selection.region.Ragged() {
		return region.Of(cells.Bounds())
	}
	var boxes []plane.Rect
	for len(boxes) < maxGroups && !cells.Empty() {
		cell, _ := cells.Nearest(cells.Bounds().Min)
		box := cells.GroupAt(cell)
		boxes, cells = append(boxes, box), b.Erase(cells, box)
	}
	return region.Of(append(boxes, cells.Bounds())...)
}

// Region returns the outline of the selection, as it is drawn.
func (e *Editor) Region() region.Region {
	if g, selecting := e.gesture.(outline); selecting {
		return g.region(e)
	}
	offset, _ := e.dragged()
	return e.selection.region.Add(offset)
}

// Selection returns the smallest rectangle around the selection, which is empty if there is none.
func (e *Editor) Selection() plane.Rect { return e.Region().Bounds() }

// Lasting returns a region that selects the same cells afresh: the selection, less any bystanders if they are few.
func (e *Editor) Lasting() region.Region {
	lasting, _ := carve(e.Region(), e.Bystanders())
	return lasting
}

// Bystanders returns the cells that lie within the selection's outline but are not
// part of it, as those are that a paste was placed around.
func (e *Editor) Bystanders() life.Shape {
	if s := e.selection; s.liftedFrom(e.sim.Snapshot().Shape) && e.Region() == s.region {
		return s.bystanders
	}
	return life.Shape{}
}

// LeftOut returns all the cells in the rectangle of Selection that are not selected.
func (e *Editor) LeftOut() life.Shape {
	if !e.selection.region.Ragged() {
		return e.Bystanders()
	}
	return e.sim.Snapshot().Crop(e.selection.area()).Subtract(e.Selected().Shape)
}
