package editor

import (
	"context"
	"fmt"
	"strings"

	"lifescope/game/internal/view/wording"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// floating is a paste that has yet to be placed. It is never changed once made.
type floating struct {
	source life.Shape // as pasted, and then turned
	phase  int64
	shape  life.Shape // source after phase generations
	handle plane.Cell // the place in shape that lies under the pointer
}

// Ghost is cells on their way somewhere: Shape is to be drawn moved by Offset.
type Ghost struct {
	Shape  life.Shape
	Offset plane.Cell
	Phase  int64 // how many generations a paste has been stepped
}

// Bounds returns the rectangle that the ghost is drawn in.
func (g Ghost) Bounds() plane.Rect { return g.Shape.Bounds().Add(g.Offset) }

func (f *floating) ghostAt(cell plane.Cell) Ghost { return Ghost{f.shape, cell.Sub(f.handle), f.phase} }

// Ghost returns the floating paste, or the selection while it is dragged.
func (e *Editor) Ghost() (Ghost, bool) {
	if e.float != nil {
		return e.float.ghostAt(e.floatAt), true
	}
	offset, lifted := e.dragged()
	if !lifted {
		return Ghost{}, false
	}
	return Ghost{Shape: e.selection.cells, Offset: offset}, true
}

// Floating reports whether a paste is waiting to be placed.
func (e *Editor) Floating() bool { return e.float != nil }

// Paste floats a pattern under the pointer until a press places it.
func (e *Editor) Paste(p life.Snapshot) {
	e.do(operation{"Paste", always, func(_ context.Context, b *bench) error {
		if p.Empty() {
			b.notice = "There are no live cells to paste."
			return nil
		}
		b.float = &floating{source: p.Shape, shape: p.Shape, handle: middle(p.Bounds())}
		if theirs, ours := unbounded(p.Rule), unbounded(b.Rule); theirs != ours {
			b.notice = fmt.Sprintf("This pattern was made for %s, and will run here under %s.", wording.RuleName(theirs), wording.RuleName(ours))
		}
		return nil
	}})
}

// onFloat queues a change to a copy of the floating paste, which is skipped if there is none.
func (e *Editor) onFloat(name string, light func(*floating) bool, change func(context.Context, *bench, *floating) error) {
	isLight := func(b bench) bool { return b.float == nil || smallShape(b.float.shape) && light(b.float) }
	e.do(operation{name, isLight, func(ctx context.Context, b *bench) error {
		if b.float == nil {
			return nil
		}
		f := *b.float
		b.float = &f
		return change(ctx, b, &f)
	}})
}

func smallSource(f *floating) bool { return smallShape(f.source) }

func (e *Editor) orientFloat(name string, o plane.Orientation) {
	e.onFloat(name, smallSource, func(_ context.Context, b *bench, f *floating) error {
		f.source, f.handle = b.orient(f.source, o), o.Apply(f.handle)
		if f.phase == 0 {
			f.shape = f.source
		} else {
			f.shape = b.orient(f.shape, o)
		}
		return nil
	})
}

// Phase steps the floating paste forwards, or back as far as it was when pasted.
func (e *Editor) Phase(delta int64) {
	light := func(f *floating) bool { return smallSource(f) && f.phase+delta <= lightGenerations }
	e.onFloat("Step the paste", light, func(_ context.Context, b *bench, f *floating) error {
		f.phase = max(f.phase+delta, 0)
		f.shape = b.advance(life.Snapshot{Shape: f.source, Rule: unbounded(b.Rule)}, f.phase)
		return nil
	})
}

// Place adds the floating paste to the pattern where it is, and selects it.
func (e *Editor) Place() {
	at := e.floatAt
	e.onFloat("Paste", smallSource, func(_ context.Context, b *bench, f *floating) error {
		cells := b.translate(f.shape, f.ghostAt(at).Offset)
		placed, notice := b.withinGrid(life.Snapshot{Shape: cells, Rule: b.Rule})
		if placed.Empty() && !cells.Empty() {
			return errOutsideGrid
		}
		b.float, b.notice, b.selection = nil, notice, selection{rest: b.Shape}
		return b.drop(placed.Shape, placed.Bounds())
	})
}

func middle(r plane.Rect) plane.Cell {
	return r.Min.Add(plane.Cell{X: int64(r.Width() / 2), Y: int64(r.Height() / 2)})
}

// unbounded returns a rule without its grid.
func unbounded(r rule.Rule) rule.Rule {
	name, _, _ := strings.Cut(r.String(), ":")
	if plain, err := rule.Parse(name); err == nil {
		return plain
	}
	return r
}
