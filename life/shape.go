package life

import (
	"iter"
	"math/big"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Cell is the position of one square of the plane.
type Cell = plane.Cell

// Snapshot is a whole generation of a pattern. It never changes, stays valid
// whatever its Organism does later, and may be read from any goroutine.
type Snapshot struct {
	Shape
	Rule       rule.Rule
	Generation int64
}

// Shape is an immutable set of cells. The zero value is empty.
//
// Each cell has a State, which is 1 unless the shape comes from a rule with
// more. The set, and so its count and its bounds, is every cell not in state 0.
//
// Shapes share their unchanged and repeated parts, and an operation costs the
// distinct parts that it touches, not the cells that they stand for. Shapes
// that compare equal with == hold the same cells; for the converse use Equal.
type Shape quad.Tree

// ShapeOf returns the set of these cells. It fails with ErrOutOfRange if one lies beyond plane.Limit.
func ShapeOf(cells ...Cell) (Shape, error) {
	var builder quad.Builder
	for _, c := range cells {
		builder.Set(c.X, c.Y)
	}
	return asShape(builder.Tree())
}

func asShape(tree quad.Tree, err error) (Shape, error) { return Shape(tree), err }

func (s Shape) tree() quad.Tree { return quad.Tree(s) }

// Empty reports whether no cell is alive.
func (s Shape) Empty() bool { return s == Shape{} }

// Alive reports whether c is in the set.
func (s Shape) Alive(c Cell) bool { return s.State(c) != 0 }

// Count returns the number of cells, or math.MaxInt64 if there are more.
func (s Shape) Count() int64 { return s.tree().Count() }

// Population returns the exact number of cells.
func (s Shape) Population() *big.Int { return s.tree().Population() }

// Bounds returns the smallest rectangle that holds every cell, or the zero Rect if there is none.
func (s Shape) Bounds() plane.Rect { return s.tree().Bounds() }

// Cells yields the cells by row and then column, in a few megabytes at most.
func (s Shape) Cells() iter.Seq[Cell] { return s.tree().Cells() }

// Equal reports whether both shapes hold the same cells, in the same states.
func (s Shape) Equal(other Shape) bool { return s.tree().Equal(other.tree(), nil) }

// Crop returns the cells inside r.
func (s Shape) Crop(r plane.Rect) Shape { return unlimited(s.tree().Crop(r, nil)) }

// Erase returns the cells outside r.
func (s Shape) Erase(r plane.Rect) Shape { return unlimited(s.tree().Erase(r, nil)) }

// Union returns the cells that are in either shape. Where both have one, it has the state of other's.
func (s Shape) Union(other Shape) Shape { return unlimited(s.tree().Union(other.tree(), nil)) }

// Subtract returns the cells of s that are not in other, in any state.
func (s Shape) Subtract(other Shape) Shape { return unlimited(s.tree().Subtract(other.tree(), nil)) }

// unlimited is for operations that have no limits, on cells known to lie within the plane.
func unlimited(tree quad.Tree, _ error) Shape { return Shape(tree) }

// Translate returns the cells moved by offset. It fails with ErrOutOfRange if one would pass plane.Limit.
func (s Shape) Translate(offset Cell) (Shape, error) { return asShape(s.tree().Translate(offset, nil)) }

// Orient returns the cells turned as o.Apply turns them. It fails with ErrOutOfRange if one would pass plane.Limit.
func (s Shape) Orient(o plane.Orientation) (Shape, error) { return asShape(s.tree().Orient(o, nil)) }

// Density fills dst, a picture width bytes wide, with one byte for each square
// of 2^scale × 2^scale cells: 0 if it is empty, and otherwise 1 to 255 by the
// share that is alive. origin is the top-left square, counted in squares (a
// cell's coordinates shifted right by scale), and scale runs from 0 to 63.
// The cost follows the size of dst, not of the shape.
func (s Shape) Density(dst []uint8, width int, origin Cell, scale int) {
	s.tree().Density(dst, width, origin, scale)
}

// Footprint estimates the bytes that s holds beyond what it shares with base.
func (s Shape) Footprint(base Shape) int64 { return s.tree().Footprint(base.tree(), nil) }
