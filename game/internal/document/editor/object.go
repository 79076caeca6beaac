package editor

import (
	"errors"

	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	// clusterGap is the distance up to which two cells share a neighbour, and so can act on each other.
	clusterGap = 2
	maxCluster = 200_000
)

var errHugeCluster = errors.New("this is too large to be one object; drag a rectangle around it")

// SelectObject selects the object at or beside a cell, in the mode that is in force.
func (e *Editor) SelectObject(cell plane.Cell) { e.selectObject(cell, e.SelectMode()) }

// selectObject selects the object at or beside a cell: a whole oscillator or
// spaceship if it is one, and otherwise the cells that are linked to it.
func (e *Editor) selectObject(cell plane.Cell, mode SelectMode) {
	e.do(operation{"Select", never, func(b *workbench) error {
		object, periodic := analysis.ObjectAt(b.Context, b.pattern, cell)
		cells := object.Shape
		if !periodic {
			cells = b.cluster(b.pattern, cell)
		}
		// The object was seen through its marks, and is taken with them.
		rest, box := b.Subtract(b.pattern.Shape, cells), region.Of(cells.Bounds())
		if mode == Replace {
			b.choose(box, b.Subtract(b.inside(b.pattern.Shape, box), rest), rest)
			return nil
		}
		others := b.inside(rest, box)
		patch, ok := carve(box, b.Subtract(others, b.trailOf(others)))
		if !ok {
			return errHugeCluster
		}
		return b.reselect(mode, patch)
	}})
}

// cluster returns the cells that a chain of short gaps leads to from beside start. A trail would link everything, and is passed over.
func (w *work) cluster(pattern life.Snapshot, start plane.Cell) life.Shape {
	var found []plane.Cell
	seen := map[plane.Cell]bool{}
	counts := func(s life.State) bool { return s != 0 && (!pattern.Rule.HasMarks() || !rule.IsTrail(s)) }
	gather := func(around plane.Cell, gap int64) {
		for y := around.Y - gap; y <= around.Y+gap; y++ {
			for x := around.X - gap; x <= around.X+gap; x++ {
				if c := (plane.Cell{X: x, Y: y}); counts(pattern.State(c)) && !seen[c] {
					seen[c] = true
					found = append(found, c)
				}
			}
		}
	}
	gather(start, 1)
	for i := 0; i < len(found) && w.OK(); i++ {
		if len(found) > maxCluster {
			w.Err = errHugeCluster
		}
		gather(found[i], clusterGap)
	}
	return w.ShapeOf(found...)
}
