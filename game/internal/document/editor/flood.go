package editor

import (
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

	squareShift = 6
	squareSide  = 1 << squareShift
	// squareBytes allows for a square, the front that crosses it and the cells that it becomes.
	squareBytes = 2 * squareSide * squareSide
)

var (
	errOpenPlane = errors.New("this space is open to the endless plane; close it in, or select an area and fill inside that")
	errHugeFlood = errors.New("the fill would cover more than 4,096 × 4,096 cells; select a smaller area and fill inside that")
)

// floodAt paints the cells that are in one state with a cell and joined to it, or erases them if
// that is the pen's state. Started inside the selection, it stays there.
func (e *Editor) floodAt(start plane.Cell) {
	pen, chosenIn, symmetry := e.Pen(), e.sim.Snapshot().Rule, e.symmetry
	e.do(operation{"Fill", never, func(b *workbench) error {
		fence := region.Of(b.pattern.Rule.Area())
		if b.selection.region.Contains(start) {
			fence = b.selection.region.Crop(b.pattern.Rule.Area())
		}
		state := chosenIn.Convert(pen, b.pattern.Rule)
		if b.pattern.State(start) == state {
			state = 0
		}
		if b.pattern.State(start) == state {
			return nil
		}
		flooded := b.flood(b.pattern, start, fence)
		if errors.Is(b.Err, errOpenPlane) { // A stray click is no failure, whose message would stay.
			b.Err, b.notice = nil, text.Sentence(errOpenPlane)+"."
			return nil
		}
		b.pattern.Shape = b.paint(b.pattern, b.images(flooded, symmetry), state)
		return nil
	}})
}

// square is a part of the pattern, read when a flood first comes to it.
type square struct {
	states  [squareSide * squareSide]life.State
	reached [squareSide]uint64
}

// flooding is the state of one flood.
type flooding struct {
	pattern life.Shape
	state   life.State
	squares map[plane.Cell]*square // by their corners

	last       *square
	lastCorner plane.Cell
}

// reach takes in a cell, and reports whether it is of the flood's state and had not been reached.
func (f *flooding) reach(c plane.Cell) bool {
	corner := plane.Cell{X: c.X &^ (squareSide - 1), Y: c.Y &^ (squareSide - 1)}
	if f.last == nil || corner != f.lastCorner {
		if f.squares[corner] == nil {
			f.squares[corner] = &square{}
			f.pattern.StatePicture(f.squares[corner].states[:], squareSide, corner)
		}
		f.last, f.lastCorner = f.squares[corner], corner
	}
	s, at := f.last, c.Sub(corner)
	if s.states[at.Y*squareSide+at.X] != f.state || s.reached[at.Y]>>at.X&1 != 0 {
		return false
	}
	s.reached[at.Y] |= 1 << at.X
	return true
}

// flood returns the cells that are joined to start. Empty cells join by their sides and others
// by their corners too, so a diagonal line is one thing and holds a fill. It crosses joined edges.
func (w *work) flood(s life.Snapshot, start plane.Cell, fence region.Region) life.Shape {
	f := flooding{pattern: s.Shape, state: s.State(start), squares: map[plane.Cell]*square{}}
	steps := []plane.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
	if f.state == 0 {
		steps = steps[:4]
	}
	leaks, grid := leaksFrom(s.Bounds(), fence.Bounds()), s.Rule.Area()
	if f.state == 0 && seesOut(s.Shape, start, leaks) {
		w.Err = errOpenPlane
	}
	f.reach(start)
	front, flooded := []plane.Cell{start}, 0
	var next []plane.Cell
	for len(front) > 0 && w.Err == nil {
		for _, from := range front {
			for _, step := range steps {
				if to, exists := neighbour(s.Rule, grid, from.Add(step)); exists && fence.Contains(to) && f.reach(to) {
					next = append(next, to)
				}
			}
			if leaks(from) {
				w.Err = errOpenPlane
				return life.Shape{}
			}
		}
		flooded += len(front)
		front, next = next, front[:0]
		w.Err = w.floodLimits(flooded, len(f.squares))
	}
	return w.reachedCells(f.squares)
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

func (w *work) floodLimits(cells, squares int) error {
	switch {
	case cells > maxFlooded:
		return errHugeFlood
	case int64(squares)*squareBytes > w.Share.Memory:
		return fmt.Errorf("%w: the fill would take more than %s", life.ErrMemoryLimit, text.Bytes(w.Share.Memory))
	}
	return w.Context.Err()
}

func (w *work) reachedCells(squares map[plane.Cell]*square) (all life.Shape) {
	var cells []plane.Cell
	for corner, s := range squares {
		if w.Err != nil {
			break
		}
		cells = cells[:0]
		for y, row := range s.reached {
			for x := int64(0); row>>x != 0; x++ {
				if row>>x&1 != 0 {
					cells = append(cells, corner.Add(plane.Cell{X: x, Y: int64(y)}))
				}
			}
		}
		all = w.Union(all, w.ShapeOf(cells...))
	}
	return all
}
