// Package life is a Game of Life engine for an unbounded plane.
//
// An Organism holds a pattern and advances it, on bit-packed tiles, as a list of
// scattered objects or by HashLife, whichever it measures to be quickest; the choice never changes a
// result. Its Snapshots are immutable, and stand for patterns of any size.
//
// Coordinates are within ±plane.Limit, and generations are below 2^63. An
// operation that would pass either limit returns an error and changes nothing.
package life

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"sync/atomic"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/internal/stepper/specks"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Organism is an evolving pattern. It belongs to one goroutine at a time, even for reading; share Snapshots instead.
type Organism struct {
	rule      rule.Rule
	engine    Engine // the one asked for
	threads   int
	maxMemory int64
	progress  func(generation int64)

	steppers   *steppers // made on demand
	inserted   specks.Inbox
	generation int64
	// extent is no less than any cell's distance from the origin along an axis.
	extent int64

	// halt interrupts a stepper. It is only a nudge to look at the context, so a late one does no harm.
	halt atomic.Bool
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
				o.inserted.Add(c)
			}
		}
	}
	return o
}

// InsertCells makes cells alive. If one lies beyond plane.Limit or outside a
// finite grid, it fails with ErrOutOfRange and inserts none.
func (o *Organism) InsertCells(cells ...Cell) error {
	if err := checkPlaces(cells, o.rule); err != nil {
		return err
	}
	o.inserted.Add(cells...)
	return nil
}

func checkPlaces(cells []Cell, r rule.Rule) error {
	area := r.Area()
	for _, c := range cells {
		if !area.Contains(c) {
			return outside(c, r)
		}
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
	o.chooser().SetTree(present.Subtract(unlimited(removed.Tree())).tree())
}

// Restore replaces the cells, rule and generation with those of s. It is the
// way to load, edit and rewind a pattern: the next step pays only for the cells
// that differ. It fails, changing nothing, if cells lie outside the rule's grid
// (ErrOutOfRange), have states that it lacks (ErrState), or the generation is negative (ErrGenerationLimit).
func (o *Organism) Restore(s Snapshot) error {
	if s.Generation < 0 {
		return fmt.Errorf("there is no generation %d: %w", s.Generation, ErrGenerationLimit)
	}
	if err := checkState(s.HighestState(), s.Rule); err != nil {
		return err
	}
	if bounds, area := s.Bounds(), s.Rule.Area(); !bounds.In(area) {
		if area.Contains(bounds.Min) {
			return outside(bounds.Max.Sub(Cell{X: 1, Y: 1}), s.Rule)
		}
		return outside(bounds.Min, s.Rule)
	}
	if s.Rule != o.rule {
		o.rule, o.steppers = s.Rule, nil
	}
	o.inserted, o.generation = specks.Inbox{}, s.Generation
	o.setShape(s.Shape)
	return nil
}

func (o *Organism) setShape(s Shape) {
	o.chooser().Restore(s.tree(), orDefault(o.maxMemory))
	o.extent = extentOf(s.Bounds())
}

func extentOf(r plane.Rect) int64 { return max(-r.Min.X, -r.Min.Y, r.Max.X, r.Max.Y) }

// takeInserted makes the inserted cells part of the pattern. Scattered ones go straight to the stepper for them.
func (o *Organism) takeInserted() {
	if o.inserted.Empty() {
		return
	}
	chooser := o.chooser()
	tree, _ := chooser.Tree(stepper.Limits{}) // the cells were checked against the limit as they were stepped
	if o.steppers.specks == nil || o.inserted.Scattered() <= tree.LeafCount() {
		o.setShape(Shape(o.inserted.Union(tree)))
		return
	}
	o.extent = max(o.extent, extentOf(o.inserted.Bounds()))
	o.steppers.specks.LoadInbox(tree, &o.inserted)
	chooser.SetHolder(o.steppers.specks)
	chooser.Begin(orDefault(o.maxMemory))
}

// Snapshot returns the present generation. It costs what has changed since the last one.
func (o *Organism) Snapshot() Snapshot {
	return Snapshot{Shape: o.shape(), Rule: o.rule, Generation: o.generation}
}

// SnapshotContext is Snapshot for patterns that may be huge. It stops within milliseconds
// with ctx.Err(), and fails with ErrMemoryLimit if the snapshot does not fit beside the stepper.
func (o *Organism) SnapshotContext(ctx context.Context) (Snapshot, error) {
	defer o.haltWith(ctx)()
	for {
		o.halt.Store(false)
		if err := ctx.Err(); err != nil {
			return Snapshot{}, err
		}
		tree, err := o.tree(true, o.limits())
		if !isHalted(err) {
			return Snapshot{Shape: Shape(tree), Rule: o.rule, Generation: o.generation}, o.explain(err)
		}
	}
}

func (o *Organism) shape() Shape { return unlimited(o.tree(true, stepper.Limits{})) }

// tree returns the present generation; snapshot says that the caller needs more than a count of it.
func (o *Organism) tree(snapshot bool, limits stepper.Limits) (tree quad.Tree, err error) {
	o.takeInserted()
	chooser := o.chooser()
	if !chooser.Behind() {
		return chooser.Tree(limits)
	}
	chooser.Look(snapshot, func() { tree, err = chooser.Tree(limits) })
	return tree, err
}

// Alive reports whether a cell is alive. Here and in Count, Population and LiveCells, that is any state but 0.
func (o *Organism) Alive(c Cell) bool { return o.shape().Alive(c) }

// Neighbors returns how many of the eight cells around c are alive, as rule.Rule.Lives
// says. They continue across the edges of a torus, or of any other grid whose edges join.
func (o *Organism) Neighbors(c Cell) int {
	s, count := o.shape(), 0
	for i := range int64(9) {
		neighbor := c.Add(Cell{X: i%3 - 1, Y: i/3 - 1})
		if o.rule.Area().Contains(c) {
			neighbor, _ = o.rule.Fold(neighbor)
		}
		if i != 4 && o.rule.Lives(s.State(neighbor)) {
			count++
		}
	}
	return count
}

// Count returns the number of live cells, or math.MaxInt64 if there are more.
func (o *Organism) Count() int64 {
	if count, ok := o.quickCount(); ok {
		return count
	}
	return unlimited(o.tree(false, stepper.Limits{})).Count()
}

// quickCount counts the cells, unless that takes a new tree.
func (o *Organism) quickCount() (count int64, ok bool) {
	o.takeInserted()
	chooser := o.chooser()
	chooser.Look(false, func() { count, ok = chooser.Count() })
	return count, ok
}

// Population returns the exact number of live cells.
func (o *Organism) Population() *big.Int {
	if count := o.Count(); count < math.MaxInt64 {
		return big.NewInt(count)
	}
	return o.shape().Population()
}

// LiveCells lists the live cells by row and then column. For a huge pattern use Snapshot().Cells().
func (o *Organism) LiveCells() (cells []Cell) {
	o.takeInserted()
	chooser, listed := o.chooser(), false
	chooser.Look(false, func() { cells, listed = chooser.Cells() })
	if listed {
		return cells
	}
	s := o.shape()
	return slices.AppendSeq(slices.Grow(cells, int(min(s.Count(), 1<<26))), s.Cells())
}

// Generation returns the number of the present generation.
func (o *Organism) Generation() int64 { return o.generation }

// Rule returns the rule under which the Organism evolves.
func (o *Organism) Rule() rule.Rule { return o.rule }
