package editor

import (
	"errors"
	"fmt"
	"math"

	"lifescope/game/internal/piece"
	"lifescope/game/internal/region"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	maxCopies = 1_000_000_000
	// Copies that differ in time are each run or rewound.
	maxTimedCopies = 10_000
	// Labels are repeated with their cells as long as that makes no more than this many.
	maxRepeatedLabels = 1000
	// Gap is the room between two copies that keeps still lifes from acting on each other.
	Gap = 2
)

// Row is so many copies, each of which lies a step beyond the last and is so many generations ahead of it.
type Row struct {
	Copies      int64
	Step        plane.Cell
	Generations int64
}

// Grid is a row of rows. The piece itself is the first copy.
type Grid struct{ Across, Down Row }

// Copies returns the number of copies in a grid that passes Check.
func (g Grid) Copies() int64 { return g.Across.Copies * g.Down.Copies }

// Check says why a grid cannot be made of any piece, if it cannot.
func (g Grid) Check() error {
	copies, timed := 1.0, 1.0
	for _, r := range []Row{g.Across, g.Down} {
		reach := func(step int64) float64 { return math.Abs(float64(step)) * float64(r.Copies-1) }
		switch {
		case r.Copies < 1:
			return errors.New("the number of copies must be at least 1")
		case r.Copies > 1 && r == Row{Copies: r.Copies}:
			return errors.New("the copies would lie on top of each other; give them an offset in space or in time")
		case max(reach(r.Step.X), reach(r.Step.Y)) >= plane.Limit:
			return errors.New("the copies would pass the edge of the plane, at 2^62")
		case reach(r.Generations) > piece.MaxGenerations/2:
			return errors.New("the copies of a row may differ by 2^39 generations at most")
		}
		copies *= float64(r.Copies)
		if r.Generations != 0 {
			timed *= float64(r.Copies)
		}
	}
	switch {
	case copies == 1:
		return errors.New("the piece itself is the first copy, so ask for at least 2")
	case copies > maxCopies:
		return fmt.Errorf("the most is %s copies", text.Commas(maxCopies))
	case timed > maxTimedCopies:
		return fmt.Errorf("the most is %s copies that differ in time", text.Commas(maxTimedCopies))
	}
	return nil
}

// Duplicate parks a copy of the selection beside it, as a floating paste.
func (e *Editor) Duplicate() {
	e.onSelection("Duplicate", smallSelection, func(b *workbench) error {
		s, labels := b.selection, b.labels.within(b.selection)
		box := s.cells.Bounds().Union(boundsOf(labels))
		if box.Empty() {
			b.notice = "There are no live cells to duplicate."
			return nil
		}
		b.setFloat(b.selected(), labels)
		b.float.setCopied(s.region)
		copied := b.float.area().Bounds()
		b.then = func() {
			width := box.Width()
			if e.PasteMode().clears() { // Its margin would wipe out the original.
				width = box.Union(copied).Width()
			}
			beside := box.Middle().Add(plane.Cell{X: int64(width) + Gap})
			e.parked, e.floatAt = true, clampCell(beside, plane.Everywhere())
		}
		return nil
	})
}

// Repeat replaces the floating paste, or else the selection, with a grid of its copies.
func (e *Editor) Repeat(g Grid) {
	if err := g.Check(); err != nil {
		e.fail(fmt.Errorf("cannot repeat: %w", err))
		return
	}
	if e.float != nil {
		e.moveFloat("Repeat", func(*floating) bool { return false }, func(b *workbench, f *floating) bool {
			one := f.salvo().Snapshot
			f.source = b.repeat(one, g)
			f.shape, f.rule, f.parity, f.phase = f.source, one.Rule, one.Generation, 0
			f.labels, f.copied = repeatedLabels(f.labels, g), region.Region{}
			return true
		})
		return
	}
	e.onSelection("Repeat", never, func(b *workbench) error {
		labels := repeatedLabels(b.labels.within(b.selection), g)
		if b.selection.cells.Empty() && len(labels) == 0 {
			b.notice = "There are no live cells to repeat."
			return nil
		}
		cells := b.repeat(b.selected(), g)
		err := b.drop(cells, region.Of(cells.Bounds().Union(boundsOf(labels))), inPlace)
		b.addLabels(labels...)
		return err
	})
}

// repeat moves each copy in time by itself, so that copies which will meet do not meet yet.
func (w *work) repeat(s life.Snapshot, g Grid) life.Shape {
	// A row that is only moved in space is made last, from whole rows of the other.
	inner, outer := g.Across, g.Down
	if inner.Generations == 0 {
		inner, outer = outer, inner
	}
	if s.Rule.Alternates() && (inner.Generations|outer.Generations)&1 != 0 {
		w.Err = errors.New("this rule's background flashes, so copies must differ by an even number of generations")
		return life.Shape{}
	}
	s.Rule = unbounded(s.Rule)
	// Progress is counted in copies, and not in the generations of each.
	copies := w.progress
	w.progress = nil
	copies.expect(inner.Copies)
	if outer.Generations != 0 {
		copies.expect(g.Copies())
	}
	return w.row(s, outer, func(first life.Snapshot) life.Shape {
		return w.row(first, inner, func(one life.Snapshot) life.Shape {
			copies.add(1)
			return one.Shape
		})
	})
}

// row lays out what expand makes of a piece at each of the row's times.
func (w *work) row(s life.Snapshot, r Row, expand func(life.Snapshot) life.Shape) life.Shape {
	join := func(a, b life.Shape) life.Shape { return w.lay(a, b, s.Rule) }
	all := expand(s)
	if r.Generations == 0 {
		return w.copied(all, r.Copies, r.Step, join)
	}
	for i := int64(1); i < r.Copies && w.Err == nil; i++ {
		s.Shape = w.inTime(s, r.Generations)
		if s.Rule.HasMarks() { // A trail belongs to its place.
			s.Shape = w.Only(s.Shape, func(state life.State) bool { return !rule.IsTrail(state) })
		}
		all = join(all, w.Translate(expand(s), r.Step.Mul(i)))
		if i&(i-1) == 0 {
			w.keepRoomFor(all)
		}
	}
	return all
}

// copied doubles a row until it is long enough, so a billion copies take thirty steps.
func (w *work) copied(s life.Shape, copies int64, step plane.Cell, join func(a, b life.Shape) life.Shape) life.Shape {
	for made := int64(1); made < copies; {
		more := min(made, copies-made)
		s = join(s, w.Translate(s, step.Mul(more)))
		made += more
	}
	return s
}

// keepRoomFor fails unless as much again as s would fit. Each step is metered, but their sum is not.
func (w *work) keepRoomFor(s life.Shape) {
	if w.Err != nil {
		return
	}
	var bytes int64
	bytes, w.Err = s.FootprintContext(w.Context, life.Shape{})
	if w.Err == nil && 2*bytes > w.Share.Memory {
		w.Err = fmt.Errorf("%w: the copies would take more than %s", life.ErrMemoryLimit, text.Bytes(w.Share.Memory))
	}
}

func repeatedLabels(labels []script.Label, g Grid) (all []script.Label) {
	if len(labels) == 0 || int64(len(labels))*g.Copies() > maxRepeatedLabels {
		return labels
	}
	for down := range g.Down.Copies {
		for across := range g.Across.Copies {
			all = append(all, movedLabels(labels, g.Across.Step.Mul(across).Add(g.Down.Step.Mul(down)).Add)...)
		}
	}
	return all
}
