package quad

import (
	"errors"
	"math/big"
	"math/bits"

	"lifescope/life/plane"
)

// ErrOutOfRange means that a cell would lie where none can.
var ErrOutOfRange = errors.New("cell out of range")

// RangeError is an ErrOutOfRange in words of its own.
type RangeError string

func (e RangeError) Error() string { return string(e) }

// Unwrap returns ErrOutOfRange.
func (RangeError) Unwrap() error { return ErrOutOfRange }

// ErrPastLimit means that a cell would lie beyond plane.Limit.
const ErrPastLimit = RangeError("cells would lie more than 2^62 from the origin, the limit of the plane")

// minRootLevel is the smallest square that is centred on the origin and made of whole leaves.
const minRootLevel = LeafLevel + 1

// Tree is a set of cells within plane.Limit. The zero value is empty.
type Tree struct {
	// root is the smallest square centred on the origin that holds every cell.
	root *Node
}

// Centred returns the tree whose cells are those of root, placed so that its
// south-east quarter starts at (0, 0). The root must not be a leaf.
func Centred(root *Node) (Tree, error) {
	if root == nil {
		return Tree{}, nil
	}
	b, corner := root.box, rootCorner(root.Level())
	if corner.X+int64(min(b.left, b.top)) < -plane.Limit || corner.X+int64(max(b.right, b.bottom)) > plane.Limit {
		return Tree{}, ErrPastLimit
	}
	return trimmed(root), nil
}

// trimmed drops the empty rings around a centred root.
func trimmed(root *Node) Tree {
	if root == nil {
		return Tree{}
	}
	return Tree{recentred(root, levelFor(root.bounds(rootCorner(root.Level()))))}
}

// recentred returns the square of this level with the same centre, which must hold every cell.
func recentred(root *Node, level int) *Node {
	if root == nil || root.Level() == level {
		return root
	}
	// The quarters that lie before the centre keep their distance from the far edge.
	growth := uint64(1)<<(level-1) - uint64(1)<<(root.level-1)
	var quarters Quarters
	for i, quarter := range root.Square().Quarters() {
		if !quarter.Empty() {
			b := quarter.box()
			quarters[i] = quarter.node.placed(uint8(level-1), b.left+growth*uint64(^i&1), b.top+growth*uint64(^i>>1&1))
		}
	}
	return Join(quarters)
}

// levelFor returns the level of the smallest root that covers r.
func levelFor(r plane.Rect) int {
	reach := max(^r.Min.X, ^r.Min.Y, r.Max.X-1, r.Max.Y-1)
	return max(bits.Len64(uint64(reach))+1, minRootLevel)
}

func rootCorner(level int) plane.Cell {
	edge := int64(-1) << (level - 1)
	return plane.Cell{X: edge, Y: edge}
}

// Root returns the smallest square centred on the origin that holds every cell, or nil.
func (t Tree) Root() *Node { return t.root }

func (t Tree) level() int {
	if t.root == nil {
		return minRootLevel
	}
	return t.root.Level()
}

// RootAt returns the centred square of a level at or above the tree's own.
func (t Tree) RootAt(level int) Square { return recentred(t.root, level).Square() }

// commonRoots returns the roots of both trees at one level.
func commonRoots(a, b Tree) (rootA, rootB Square, level int) {
	level = max(a.level(), b.level())
	return a.RootAt(level), b.RootAt(level), level
}

// Bounds returns the smallest rectangle that holds every cell.
func (t Tree) Bounds() plane.Rect {
	if t.root == nil {
		return plane.Rect{}
	}
	return t.root.bounds(rootCorner(t.level()))
}

// Count returns the number of cells, or math.MaxInt64 if there are more.
func (t Tree) Count() int64 {
	if t.root == nil {
		return 0
	}
	return t.root.cells.Saturated()
}

// Population returns the exact number of cells.
func (t Tree) Population() *big.Int {
	if t.root == nil {
		return new(big.Int)
	}
	return t.root.cells.Big()
}

// LeafCount returns how many leaves the tree would have if none were shared, up to math.MaxUint32.
func (t Tree) LeafCount() int64 {
	if t.root == nil {
		return 0
	}
	return int64(t.root.leaves)
}

// PlanesAt returns the planes of the leaf that a cell is in, which the caller must not change, or nil if it is empty.
func (t Tree) PlanesAt(c plane.Cell) Planes {
	offset := c.Sub(rootCorner(t.level()))
	x, y := uint64(offset.X), uint64(offset.Y)
	if (x|y)&^below(uint8(t.level())) != 0 {
		return nil
	}
	for n := t.root; n != nil; n = n.quarters[quarterAt(x, y, n.core)] {
		if ((x^n.box.left)|(y^n.box.top))&below(n.level)>>n.core != 0 {
			return nil
		}
		if n.leaf != nil {
			return n.planes()
		}
	}
	return nil
}
