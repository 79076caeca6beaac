package editor

import (
	"context"
	"errors"
	"fmt"

	"lifescope/game/internal/region"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	maxFlooded = 4096 * 4096

	sheetShift = 6
	sheetSide  = 1 << sheetShift
	// sheetBytes allows for a sheet, the front that crosses it and the cells that it becomes.
	sheetBytes = 2 * sheetSide * sheetSide
)

var (
	errOpenPlane = errors.New("this space is open to the endless plane; close it in, or select an area and fill inside that")
	errHugeFlood = errors.New("the fill would cover more than 4,096 × 4,096 cells; select a smaller area and fill inside that")
)

// floodAt paints the cells that are in one state with a cell and joined to it, or erases them if
// that is the pen's state. Started inside the selection, it stays there.
func (e *Editor) floodAt(start plane.Cell) {
	pen, chosenIn, symmetry := e.Pen(), e.sim.Snapshot().Rule, e.symmetry
	e.do(operation{"Fill", never, func(_ context.Context, b *bench) error {
		fence := region.Of(b.Rule.Area())
		if b.selection.region.Contains(start) {
			fence = b.selection.region.Crop(b.Rule.Area())
		}
		state := chosenIn.Convert(pen, b.Rule)
		if b.State(start) == state {
			state = 0
		}
		if b.State(start) != state {
			ink := b.images(b.flood(b.Snapshot, start, fence), symmetry)
			b.Shape = b.paint(b.Snapshot, ink, state)
		}
		return nil
	}})
}

// sheet is a square of the pattern, read when a flood first comes to it.
type sheet struct {
	states [sheetSide * sheetSide]life.State
	wet    [sheetSide]uint64
}

// basin is the state of one flood.
type basin struct {
	pattern life.Shape
	state   life.State
	sheets  map[plane.Cell]*sheet // by their corners

	last       *sheet
	lastCorner plane.Cell
}

// wet takes in a cell, and reports whether it is of the flood's state and was dry.
func (b *basin) wet(c plane.Cell) bool {
	corner := plane.Cell{X: c.X &^ (sheetSide - 1), Y: c.Y &^ (sheetSide - 1)}
	if b.last == nil || corner != b.lastCorner {
		if b.sheets[corner] == nil {
			b.sheets[corner] = &sheet{}
			b.pattern.StatePicture(b.sheets[corner].states[:], sheetSide, corner)
		}
		b.last, b.lastCorner = b.sheets[corner], corner
	}
	s, at := b.last, c.Sub(corner)
	if s.states[at.Y*sheetSide+at.X] != b.state || s.wet[at.Y]>>at.X&1 != 0 {
		return false
	}
	s.wet[at.Y] |= 1 << at.X
	return true
}

// flood returns the cells that are joined to start. Empty cells join by their sides and others
// by their corners too, so a diagonal line is one thing and holds a fill. It crosses joined edges.
func (w *work) flood(s life.Snapshot, start plane.Cell, fence region.Region) life.Shape {
	b := basin{pattern: s.Shape, state: s.State(start), sheets: map[plane.Cell]*sheet{}}
	steps := []plane.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
	if b.state == 0 {
		steps = steps[:4]
	}
	leaks, grid := leaksFrom(s.Bounds(), fence.Bounds()), s.Rule.Area()
	if b.state == 0 && seesOut(s.Shape, start, leaks) {
		w.err = errOpenPlane
	}
	b.wet(start)
	front, flooded := []plane.Cell{start}, 0
	var next []plane.Cell
	for len(front) > 0 && w.err == nil {
		for _, from := range front {
			for _, step := range steps {
				if to, exists := neighbour(s.Rule, grid, from.Add(step)); exists && fence.Contains(to) && b.wet(to) {
					next = append(next, to)
				}
			}
			if leaks(from) {
				w.err = errOpenPlane
				return life.Shape{}
			}
		}
		flooded += len(front)
		front, next = next, front[:0]
		w.err = w.floodLimits(flooded, len(b.sheets))
	}
	return w.wetCells(b.sheets)
}

func neighbour(r rule.Rule, grid plane.Rect, c plane.Cell) (plane.Cell, bool) {
	if grid.Contains(c) {
		return c, true
	}
	return r.Fold(c)
}

// leaksFrom returns the test of whether a cell has got past the pattern on a side where no fence will stop it.
func leaksFrom(pattern, fence plane.Rect) func(plane.Cell) bool {
	endless := plane.Everywhere().Width()
	return func(c plane.Cell) bool {
		return fence.Width() == endless && (c.X < pattern.Min.X || c.X >= pattern.Max.X) ||
			fence.Height() == endless && (c.Y < pattern.Min.Y || c.Y >= pattern.Max.Y)
	}
}

// seesOut spares a flood the long way to the edge of a large pattern, where a straight line leads there.
func seesOut(s life.Shape, from plane.Cell, leaks func(plane.Cell) bool) bool {
	box := s.Bounds().Grow(1).Intersect(plane.Everywhere())
	for _, end := range []plane.Cell{{X: box.Min.X, Y: from.Y}, {X: box.Max.X - 1, Y: from.Y}, {X: from.X, Y: box.Min.Y}, {X: from.X, Y: box.Max.Y - 1}} {
		if leaks(end) && !s.Meets(plane.Span(from, end)) {
			return true
		}
	}
	return false
}

func (w *work) floodLimits(cells, sheets int) error {
	switch {
	case cells > maxFlooded:
		return errHugeFlood
	case int64(sheets)*sheetBytes > w.share.Memory:
		return fmt.Errorf("%w: the fill would take more than %s", life.ErrMemoryLimit, text.Bytes(w.share.Memory))
	}
	return w.ctx.Err()
}

func (w *work) wetCells(sheets map[plane.Cell]*sheet) (all life.Shape) {
	var cells []plane.Cell
	for corner, s := range sheets {
		if w.err != nil {
			break
		}
		cells = cells[:0]
		for y, row := range s.wet {
			for x := int64(0); row>>x != 0; x++ {
				if row>>x&1 != 0 {
					cells = append(cells, corner.Add(plane.Cell{X: x, Y: int64(y)}))
				}
			}
		}
		all = w.union(all, w.shapeOf(cells...))
	}
	return all
}
