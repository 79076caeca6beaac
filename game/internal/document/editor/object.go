package editor

import (
	"context"
	"errors"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

const (
	// clusterGap is the distance up to which two cells share a neighbour, and so can act on each other.
	clusterGap = 2
	maxCluster = 200_000
)

var errHugeCluster = errors.New("this is too large to be one object; drag a rectangle around it")

// selectObject selects the object at or beside a cell: a whole oscillator or
// spaceship if it is one, and otherwise the cells that are linked to it.
func (e *Editor) selectObject(cell plane.Cell) {
	e.do(operation{"Select", never, func(ctx context.Context, b *bench) (err error) {
		object, periodic := analysis.ObjectAt(ctx, b.Snapshot, cell)
		cells := object.Shape
		if !periodic {
			if cells, err = cluster(ctx, b.Snapshot, cell); err != nil {
				return err
			}
		}
		// The object was seen through its marks, and is taken with them.
		rest := b.subtract(b.Shape, cells)
		b.choose(cells.Bounds(), b.subtract(b.crop(b.Shape, cells.Bounds()), rest), rest)
		return nil
	}})
}

// cluster returns the cells that a chain of short gaps leads to from beside start. A trail would link everything, and is passed over.
func cluster(ctx context.Context, pattern life.Snapshot, start plane.Cell) (life.Shape, error) {
	var found []plane.Cell
	seen := map[plane.Cell]bool{}
	counts := func(s life.State) bool { return s != 0 && (!pattern.Rule.HasMarks() || !isTrail(s)) }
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
	for i := 0; i < len(found); i++ {
		if err := ctx.Err(); err != nil {
			return life.Shape{}, err
		}
		if len(found) > maxCluster {
			return life.Shape{}, errHugeCluster
		}
		gather(found[i], clusterGap)
	}
	return life.ShapeOf(found...)
}
