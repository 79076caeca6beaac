// Package quad is the immutable quadtree behind every snapshot.
//
// A node of level k is a square of side 2^k. Leaves are 32×32 bitmaps (level 5,
// 224 bytes with their node); larger nodes (96 bytes) point to four quarters,
// and nil is the empty square of any level. Nodes never change and may stand at
// many positions in many trees, so a few thousand of them can hold 10^15 cells,
// and Go's collector frees what no tree uses. Every operation that could meet
// the same node twice remembers its answer, and so costs the distinct nodes it
// touches.
package quad

import (
	"math"
	"math/big"
	"math/bits"

	"lifescope/life/plane"
)

// Sizes of the smallest and largest nodes.
const (
	LeafLevel = 5
	LeafSide  = 1 << LeafLevel
	MaxLevel  = 64
)

// Bytes of memory that an inner node and a leaf take.
const (
	NodeBytes = 96
	LeafBytes = NodeBytes + LeafSide*LeafSide/8
)

// Leaf is a square of cells: bit x of row y is the cell (x, y).
type Leaf [LeafSide]uint32

// Quarters are a node's north-west, north-east, south-west and south-east
// quarters: bit 0 of the index means east and bit 1 south.
type Quarters [4]*Node

// Node is a square that holds at least one live cell.
type Node struct {
	quarters Quarters
	leaf     *Leaf
	cells    count
	box      box
	leaves   uint32 // saturates
	level    uint8
}

// box bounds a node's live cells, inclusively, as offsets from its top-left corner.
type box struct{ left, top, right, bottom uint64 }

// count is a 128-bit population.
type count struct{ high, low uint64 }

func (c count) plus(other count) count {
	low, carry := bits.Add64(c.low, other.low, 0)
	return count{c.high + other.high + carry, low}
}

func (c count) big() *big.Int {
	n := new(big.Int).SetUint64(c.high)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(c.low))
}

// NewLeaf returns the node for a bitmap, which it keeps, or nil if the bitmap is empty.
func NewLeaf(leaf *Leaf) *Node {
	var columns, rows uint32
	cells := 0
	for y := 0; y < LeafSide; y += 2 {
		upper, lower := leaf[y], leaf[y+1]
		columns |= upper | lower
		rows |= (nonZero(upper) | nonZero(lower)<<1) << y
		cells += bits.OnesCount64(uint64(upper) | uint64(lower)<<32)
	}
	if cells == 0 {
		return nil
	}
	return &Node{
		leaf:   leaf,
		cells:  count{low: uint64(cells)},
		leaves: 1,
		level:  LeafLevel,
		box: box{
			left: uint64(bits.TrailingZeros32(columns)), right: uint64(bits.Len32(columns) - 1),
			top: uint64(bits.TrailingZeros32(rows)), bottom: uint64(bits.Len32(rows) - 1),
		},
	}
}

func nonZero(row uint32) uint32 { return uint32((uint64(row) + math.MaxUint32) >> 32) }

// Join returns the node with these quarters, or nil if all are empty. The
// quarters must be of one level, below MaxLevel.
func Join(quarters Quarters) *Node {
	if quarters == (Quarters{}) {
		return nil
	}
	n := &Node{quarters: quarters, box: box{left: math.MaxUint64, top: math.MaxUint64}}
	var leaves uint64
	for i, quarter := range quarters {
		if quarter == nil {
			continue
		}
		x, y := uint64(i&1)<<quarter.level, uint64(i>>1)<<quarter.level
		n.box = box{
			min(n.box.left, x+quarter.box.left), min(n.box.top, y+quarter.box.top),
			max(n.box.right, x+quarter.box.right), max(n.box.bottom, y+quarter.box.bottom),
		}
		n.cells = n.cells.plus(quarter.cells)
		n.level = quarter.level + 1
		leaves += uint64(quarter.leaves)
	}
	n.leaves = uint32(min(leaves, math.MaxUint32))
	return n
}

// Level returns the binary logarithm of the node's side.
func (n *Node) Level() int { return int(n.level) }

// Quarters returns the quarters of an inner node, or of the empty square.
func (n *Node) Quarters() Quarters {
	if n == nil {
		return Quarters{}
	}
	return n.quarters
}

// Leaf returns the bitmap of a leaf, which the caller must not change, and nil for other nodes.
func (n *Node) Leaf() *Leaf {
	if n == nil {
		return nil
	}
	return n.leaf
}

// bitmap returns a copy of a leaf's cells; the node may be nil.
func (n *Node) bitmap() Leaf {
	if n == nil {
		return Leaf{}
	}
	return *n.leaf
}

// with returns n itself if it has these quarters already, so that unchanged parts stay shared.
func (n *Node) with(quarters Quarters) *Node {
	if quarters == n.Quarters() {
		return n
	}
	return Join(quarters)
}

// WithLeaf returns the leaf node n, which may be nil, if it holds these cells already, and a new node otherwise.
func (n *Node) WithLeaf(leaf *Leaf) *Node {
	switch {
	case n != nil && *n.leaf == *leaf:
		return n
	case *leaf == Leaf{}:
		return nil
	}
	kept := *leaf
	return NewLeaf(&kept)
}

// bounds returns the live cells' bounding box when the node's top-left cell is at corner.
func (n *Node) bounds(corner plane.Cell) plane.Rect {
	return plane.Rect{
		Min: corner.Add(plane.Cell{X: int64(n.box.left), Y: int64(n.box.top)}),
		Max: corner.Add(plane.Cell{X: int64(n.box.right + 1), Y: int64(n.box.bottom + 1)}),
	}
}

// quarterCorner returns the top-left cell of quarter i of the square of this level at corner.
func quarterCorner(corner plane.Cell, level, i int) plane.Cell {
	return corner.Add(plane.Cell{X: int64(i&1) << (level - 1), Y: int64(i>>1) << (level - 1)})
}
