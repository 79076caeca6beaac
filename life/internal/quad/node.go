// Package quad is the immutable quadtree behind every snapshot.
//
// A node of level k is a square of side 2^k. Leaves are 32×32 bitmaps (level 5,
// 224 bytes with their node); larger nodes (96 bytes) point to four quarters,
// and nil is the empty square of any level. Nodes never change and may stand at
// many positions in many trees, so a few thousand of them can hold 10^15 cells,
// and Go's collector frees what no tree uses. Every operation that could meet
// the same node twice remembers its answer, and so costs the distinct nodes it
// touches.
//
// No node has a single quarter. Where all the cells of a square lie in a smaller
// one, its core, the node holds the core's quarters or bitmap directly, and its
// bounding box says where the core is. So a lone cell costs one node and a share
// of a fork, however far it is from the next.
//
// A cell is live, here, if it is not in state 0. A leaf with more states has more bitmaps (see Planes).
package quad

import (
	"math"
	"math/bits"
	"sync"

	"lifescope/life/internal/uint128"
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
	NodeBytes   = 96
	LeafBytes   = NodeBytes + bitmapBytes
	bitmapBytes = LeafSide * LeafSide / 8
)

// Leaf is a square of cells: bit x of row y is the cell (x, y).
type Leaf [LeafSide]uint32

// Quarters are a node's north-west, north-east, south-west and south-east
// quarters: bit 0 of the index means east and bit 1 south.
type Quarters [4]*Node

// Node is a square that holds at least one live cell.
type Node struct {
	quarters Quarters // of the core, unless that is a leaf
	leaf     *Leaf    // the first plane of the core, if that is a leaf
	cells    uint128.Count
	box      box
	leaves   uint32 // saturates
	level    uint8
	core     uint8 // the level of the smallest square that holds every cell, and is no less than a leaf
	highest  uint8 // of the cells' states
	depth    depth // the least of theirs
}

// box bounds a node's live cells, inclusively, as offsets from its top-left corner.
type box struct{ left, top, right, bottom uint64 }

// NewLeaf returns the node for a bitmap, which it keeps, or nil if the bitmap is empty.
func NewLeaf(leaf *Leaf) *Node {
	columns, cells := leaf.survey()
	if cells == 0 {
		return nil
	}
	top, bottom := 0, LeafSide-1
	for leaf[top] == 0 {
		top++
	}
	for leaf[bottom] == 0 {
		bottom--
	}
	n := &Node{
		leaf:    leaf,
		cells:   uint128.Count{Low: uint64(cells)},
		leaves:  1,
		level:   LeafLevel,
		core:    LeafLevel,
		highest: 1,
		box: box{
			left: uint64(bits.TrailingZeros32(columns)), right: uint64(bits.Len32(columns) - 1),
			top: uint64(top), bottom: uint64(bottom),
		},
	}
	if cells == 1 {
		n.leaf = &loneCells()[n.box.top][n.box.left]
	}
	return n
}

// survey returns a bit for each column that is not empty, and the number of cells.
func (l *Leaf) survey() (columns uint32, cells int) {
	var pairs uint64
	for y := 0; y < LeafSide; y += 8 {
		a, b, c, d := l.twoRows(y), l.twoRows(y+2), l.twoRows(y+4), l.twoRows(y+6)
		pairs |= a | b | c | d
		cells += bits.OnesCount64(a) + bits.OnesCount64(b) + bits.OnesCount64(c) + bits.OnesCount64(d)
	}
	return uint32(pairs | pairs>>32), cells
}

// loneCells holds every bitmap of one cell, by its row and column, for all trees to share.
var loneCells = sync.OnceValue(func() *[LeafSide][LeafSide]Leaf {
	bitmaps := new([LeafSide][LeafSide]Leaf)
	for y := range bitmaps {
		for x := range bitmaps[y] {
			bitmaps[y][x][y] = 1 << x
		}
	}
	return bitmaps
})

// Join returns the node with these quarters, or nil if all are empty. The
// quarters must be of one level, below MaxLevel.
func Join(quarters Quarters) *Node {
	if quarters == (Quarters{}) {
		return nil
	}
	n := &Node{quarters: quarters, box: box{left: math.MaxUint64, top: math.MaxUint64}, depth: math.MaxUint8}
	var leaves uint64
	var last *Node
	for i, quarter := range &quarters {
		if quarter == nil {
			continue
		}
		x, y := uint64(i&1)<<quarter.level, uint64(i>>1)<<quarter.level
		n.box = box{
			min(n.box.left, x+quarter.box.left), min(n.box.top, y+quarter.box.top),
			max(n.box.right, x+quarter.box.right), max(n.box.bottom, y+quarter.box.bottom),
		}
		n.cells = n.cells.Plus(quarter.cells)
		leaves += uint64(quarter.leaves)
		n.highest, n.depth = max(n.highest, quarter.highest), min(n.depth, quarter.depth)
		last = quarter
	}
	n.leaves = uint32(min(leaves, math.MaxUint32))
	n.level = last.level + 1
	n.core = n.level
	if n.cells == last.cells {
		n.quarters, n.leaf, n.core = last.quarters, last.leaf, last.core
	}
	return n
}

// Level returns the binary logarithm of the node's side.
func (n *Node) Level() int { return int(n.level) }

// Lifted returns the square of a level at or above n's that holds only n, at the place that the offset (x, y) is in.
func (n *Node) Lifted(level int, x, y uint64) *Node {
	if n.Level() == level {
		return n
	}
	return n.Square().lifted(uint8(level), x, y).node
}

// below returns a mask of the bits of an offset that lie within a square of this level.
func below(level uint8) uint64 { return 1<<level - 1 }

// placed returns n's core in a square of this level, at the place that the offset (x, y) is in.
func (n *Node) placed(level uint8, x, y uint64) *Node {
	inCore := below(n.core)
	outside := below(level) &^ inCore
	x, y = x&outside, y&outside
	b := box{x | n.box.left&inCore, y | n.box.top&inCore, x | n.box.right&inCore, y | n.box.bottom&inCore}
	if level == n.level && b == n.box {
		return n
	}
	moved := *n
	moved.level, moved.box = level, b
	return &moved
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
