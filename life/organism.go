// Package life is a Game of Life engine for an unbounded plane.
//
// An Organism holds a pattern and advances it, on bit-packed tiles or by
// HashLife, whichever it measures to be quicker; the choice never changes a
// result. Its Snapshots are immutable, and stand for patterns of any size.
//
// Coordinates are within ±plane.Limit, and generations are below 2^63. An
// operation that would pass either limit returns an error and changes nothing.
package life

import (
	"fmt"
	"math/big"
	"slices"
	"time"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Organism is an evolving pattern. It belongs to one goroutine at a time, even for reading; share Snapshots instead.
type Organism struct {
	steppers
	chooser  chooser
	greeted  int64  // the leaves of the last pattern for which the chooser started afresh
	engine   Engine // the one asked for
	progress func(generation int64)

	generation int64
	inserted   quad.Builder // cells not yet in the tree
	// extent is no less than any cell's distance from the origin along an axis.
	extent int64
}

// NewOrganism returns an empty Organism at generation 0, under B3/S23 unless an option says otherwise.
func NewOrganism(opts ...Option) *Organism {
	o := &Organism{}
	for _, opt := range opts {
		opt(o)
	}
	return o
}

// FromGrid returns an Organism in which the cell (x, y) is alive if rows[y][x]
// is not 0. If the rule has a finite grid, cells outside it are left out.
func FromGrid(rows [][]int, opts ...Option) *Organism {
	o := NewOrganism(opts...)
	area := o.rule.Area()
	for y, row := range rows {
		for x, state := range row {
			if c := (Cell{X: int64(x), Y: int64(y)}); state != 0 && area.Contains(c) {
				o.inserted.Set(c.X, c.Y)
			}
		}
	}
	return o
}

// InsertCells makes cells alive. If one lies beyond plane.Limit or outside a
// finite grid, it fails with ErrOutOfRange and inserts none.
func (o *Organism) InsertCells(cells ...Cell) error {
	area := o.rule.Area()
	for _, c := range cells {
		if !area.Contains(c) {
			return outside(c, o.rule)
		}
	}
	for _, c := range cells {
		o.inserted.Set(c.X, c.Y)
	}
	return nil
}

func outside(c Cell, r rule.Rule) error {
	if !plane.Everywhere().Contains(c) {
		return quad.ErrPastLimit
	}
	return quad.RangeError(fmt.Sprintf("cells reach x %d, y %d, which is outside the grid of %v", c.X, c.Y, r))
}

// RemoveCells makes cells dead.
func (o *Organism) RemoveCells(cells ...Cell) {
	present := o.shape()
	var removed quad.Builder
	for _, c := range cells {
		if present.Alive(c) {
			removed.Set(c.X, c.Y)
		}
	}
	o.setTree(inRange(present.tree().Subtract(inRange(removed.Tree()), nil)))
}

// Restore replaces the cells, rule and generation with those of s. It is the
// way to load, edit and rewind a pattern: the next step pays only for the cells
// that differ. It fails, changing nothing, if cells lie outside the rule's grid
// (ErrOutOfRange) or the generation is negative (ErrGenerationLimit).
func (o *Organism) Restore(s Snapshot) error {
	if s.Generation < 0 {
		return fmt.Errorf("there is no generation %d: %w", s.Generation, ErrGenerationLimit)
	}
	if bounds, area := s.Bounds(), s.Rule.Area(); !bounds.In(area) {
		if area.Contains(bounds.Min) {
			return outside(bounds.Max.Sub(Cell{X: 1, Y: 1}), s.Rule)
		}
		return outside(bounds.Min, s.Rule)
	}
	if s.Rule != o.rule {
		o.setRule(s.Rule)
		o.chooser, o.greeted = chooser{}, 0
	}
	o.inserted, o.generation = quad.Builder{}, s.Generation
	o.setTree(s.tree())
	o.measureExtent(s.Shape)
	o.greet(s.tree())
	return nil
}

// Snapshot returns the present generation. It costs what has changed since the last one.
func (o *Organism) Snapshot() Snapshot {
	return Snapshot{Shape: o.shape(), Rule: o.rule, Generation: o.generation}
}

func (o *Organism) shape() Shape { return o.shapeFor(snapshotLook) }

func (o *Organism) shapeFor(purpose look) Shape {
	if o.behind {
		began := time.Now()
		inRange(o.presentTree())
		o.chooser.noteLook(purpose, time.Since(began))
	}
	tree := o.tree
	if o.inserted.Leaves() > 0 {
		tree = inRange(tree.Union(inRange(o.inserted.Tree()), nil))
		o.setTree(tree)
		o.measureExtent(Shape(tree))
		o.greet(tree)
	}
	return Shape(tree)
}

// inRange is for trees whose cells were checked against the limit when they were inserted or stepped.
func inRange(tree quad.Tree, _ error) quad.Tree { return tree }

func (o *Organism) measureExtent(s Shape) {
	b := s.Bounds()
	o.extent = max(-b.Min.X, -b.Min.Y, b.Max.X, b.Max.Y)
}

// Alive reports whether a cell is alive.
func (o *Organism) Alive(c Cell) bool { return o.shape().Alive(c) }

// Neighbors returns how many of the eight cells around c are alive. On a torus they continue across its edges.
func (o *Organism) Neighbors(c Cell) int {
	s, area, count := o.shape(), o.rule.Area(), 0
	for i := range int64(9) {
		neighbor := c.Add(Cell{X: i%3 - 1, Y: i/3 - 1})
		if o.rule.Wraps() && area.Contains(c) {
			neighbor = Cell{X: wrap(neighbor.X, area.Min.X, area.Max.X), Y: wrap(neighbor.Y, area.Min.Y, area.Max.Y)}
		}
		if i != 4 && s.Alive(neighbor) {
			count++
		}
	}
	return count
}

// wrap brings back a coordinate that is one step outside [low, high), unless that is the whole axis.
func wrap(n, low, high int64) int64 {
	switch {
	case low == -plane.Limit:
	case n < low:
		return high - 1
	case n >= high:
		return low
	}
	return n
}

// Count returns the number of live cells, or math.MaxInt64 if there are more.
func (o *Organism) Count() int64 {
	if !o.behind || o.holder != Tiles || o.inserted.Leaves() > 0 {
		return o.shapeFor(countLook).Count()
	}
	began := time.Now()
	count := o.tiles.Count() // far quicker than making a tree
	o.chooser.noteLook(countLook, time.Since(began))
	return count
}

// Population returns the exact number of live cells.
func (o *Organism) Population() *big.Int { return o.shape().Population() }

// LiveCells lists the live cells by row and then column. For a huge pattern use Snapshot().Cells().
func (o *Organism) LiveCells() []Cell { return slices.Collect(o.shape().Cells()) }

// Generation returns the number of the present generation.
func (o *Organism) Generation() int64 { return o.generation }

// Rule returns the rule under which the Organism evolves.
func (o *Organism) Rule() rule.Rule { return o.rule }
