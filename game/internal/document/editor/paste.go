package editor

import (
	"cmp"

	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// floating is a paste that has yet to be placed. It is never changed once made.
type floating struct {
	source life.Shape // as pasted, and then turned
	rule   rule.Rule  // that it was made for, without any grid
	parity int64      // of the generation that it was copied from
	phase  int64
	shape  life.Shape // source after phase generations
	under  rule.Rule  // whose states shape has
	handle plane.Cell // the place in shape that lies under the pointer
	labels []script.Label
	copied region.Region // the area that it was copied from, turned with it; empty if that is not known

	undo, redo *pose
}

// Ghost is cells on their way somewhere: Shape is to be drawn moved by Offset.
type Ghost struct {
	Shape  life.Shape
	Offset plane.Cell
	Phase  int64 // how many generations a paste has been moved in time; negative if it was rewound
	Mode   PasteMode

	paste *floating
}

// Bounds returns the rectangle that the ghost is drawn in.
func (g Ghost) Bounds() plane.Rect { return g.Shape.Bounds().Add(g.Offset) }

// Area returns all that placing the ghost acts on: its Bounds or, in the modes that clear, the area that was copied.
func (g Ghost) Area() region.Region {
	if g.paste == nil || !g.Mode.clears() {
		return region.Of(g.Bounds())
	}
	return g.paste.area().Add(g.Offset)
}

// extent is the bounds of Area, at no cost.
func (g Ghost) extent() plane.Rect {
	if g.paste == nil || !g.Mode.clears() {
		return g.Bounds()
	}
	return g.paste.area().Bounds().Add(g.Offset)
}

// area returns what was copied, dead margin included. For cells that have moved out of that in time, it is their box.
func (f *floating) area() region.Region {
	if f.shape.Bounds().In(f.copied.Bounds()) {
		return f.copied
	}
	return region.Of(f.shape.Bounds())
}

// SetCopiedArea tells the paste that has just been floated which area it was copied from.
func (e *Editor) SetCopiedArea(area region.Region) {
	e.do(operation{"Paste", always, func(b *workbench) error {
		if b.float != nil {
			f := *b.float
			f.setCopied(area)
			b.float = &f
		}
		return nil
	}})
}

func (f *floating) setCopied(area region.Region) {
	const widestMargin = 1 << 40 // so that no sum of positions overflows
	f.copied = area.Crop(f.source.Bounds().Grow(widestMargin))
}

func (f *floating) ghostAt(cell plane.Cell) Ghost {
	return Ghost{Shape: f.shape, Offset: cell.Sub(f.handle), Phase: f.phase, paste: f}
}

// Ghost returns the floating paste, or the selection while it is dragged.
func (e *Editor) Ghost() (Ghost, bool) {
	if e.float != nil {
		ghost := e.float.ghostAt(e.floatAt)
		ghost.Mode = e.PasteMode()
		return ghost, true
	}
	offset, lifted := e.dragged()
	if !lifted {
		return Ghost{}, false
	}
	return Ghost{Shape: e.selection.cells, Offset: offset}, true
}

// Floating reports whether a paste is waiting to be placed.
func (e *Editor) Floating() bool { return e.float != nil }

// DropPaste gives up the floating paste, if there is one.
func (e *Editor) DropPaste() { e.float = nil }

// onFloat queues a change to a copy of the floating paste, which is skipped if there is none.
func (e *Editor) onFloat(name string, light func(*floating) bool, change func(*workbench, *floating) error) {
	isLight := func(b workbench) bool { return b.float == nil || smallShape(b.float.shape) && light(b.float) }
	e.do(operation{name, isLight, func(b *workbench) error {
		if b.float == nil {
			return nil
		}
		f := *b.float
		b.float = &f
		return change(b, &f)
	}})
}

// moveFloat is onFloat for a change that can be undone for as long as the paste floats.
func (e *Editor) moveFloat(name string, light func(*floating) bool, change func(*workbench, *floating) (moved bool)) {
	place := e.floatAt
	e.onFloat(name, light, func(b *workbench, f *floating) error {
		before := *f
		if change(b, f) {
			f.undo, f.redo = &pose{name, &before, place}, nil
		}
		if !smallShape(before.shape) { // The moves of a large paste would be kept outside the budget.
			f.undo = nil
		}
		return nil
	})
}

func smallSource(f *floating) bool { return smallShape(f.source) }

func (e *Editor) orientFloat(name string, o plane.Orientation) {
	e.moveFloat(name, smallSource, func(b *workbench, f *floating) bool {
		b.turn(f, o)
		return true
	})
}

func (b *workbench) turn(f *floating, o plane.Orientation) {
	asPasted := f.shape == f.source
	f.source, f.handle = b.Orient(f.source, o), o.Apply(f.handle)
	f.labels, f.copied = movedLabels(f.labels, o.Apply), f.copied.Orient(o)
	if asPasted {
		f.shape = f.source
	} else {
		f.shape = b.Orient(f.shape, o)
	}
}

// Place puts the floating paste on the pattern where it is, in the mode that is in force, and selects it.
func (e *Editor) Place() {
	at, mode := e.floatAt, e.PasteMode()
	light := func(f *floating) bool { return smallSource(f) && (mode == Or || smallArea(f.area().Bounds())) }
	e.onFloat("Paste", light, func(b *workbench, f *floating) error {
		b.fit(f)
		offset := f.ghostAt(at).Offset
		cells := b.Translate(f.shape, offset)
		placed, notice := b.withinGrid(life.Snapshot{Shape: cells, Rule: b.pattern.Rule})
		if placed.Empty() && !cells.Empty() {
			return errOutsideGrid
		}
		rest, laid := b.meet(b.pattern, placed.Shape, f.area().Add(offset), mode)
		b.pattern.Shape, b.selection = rest, selection{rest: rest}
		b.float, b.notice = nil, cmp.Or(notice, b.notice)
		if mode == And && laid.Empty() {
			b.notice = "The paste mode is And, and the paste had no cell in common with the pattern."
		}
		labels := movedLabels(f.labels, offset.Add)
		err := b.drop(laid, region.Of(placed.Bounds().Union(boundsOf(labels))), inPlace)
		b.addLabels(labels...)
		return err
	})
}
