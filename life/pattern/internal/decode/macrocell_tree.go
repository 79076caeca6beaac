package decode

import (
	"slices"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/limit"
)

// A macrocell root of side 2h has its top-left cell at (-h, -h+1), one row below
// that of a quad.Tree. So each square of the tree is a square of the file moved
// down by one, topped with the last row of the square above it. Making each such
// pair once keeps the tree shared.

// treeBuilder turns a file's nodes into a tree's.
type treeBuilder struct {
	nodes  fileNodes
	planes int // that the leaves may need
	budget *limit.Budget
	err    error
	made   int

	// Most squares only ever have one thing above them, so the first pair is found without hashing.
	first []madeNode
	later map[[3]uint32]*quad.Node
}

type madeNode struct {
	node  *quad.Node
	above uint32
	made  bool
}

func buildTree(nodes fileNodes, planes int, budget *limit.Budget) (life.Shape, error) {
	b := treeBuilder{nodes: nodes, planes: planes, budget: budget, later: map[[3]uint32]*quad.Node{}}
	root := nodes[len(nodes)-1]
	if !root.live {
		return life.Shape{}, nil
	}
	if root.level <= quad.LeafLevel {
		return b.smallShape(root)
	}
	root, err := b.resize(root)
	if err != nil {
		return life.Shape{}, err
	}
	b.nodes = append(b.nodes, root)
	b.first = make([]madeNode, len(b.nodes))
	top := b.square(0, uint32(len(b.nodes)-1), int(root.level))
	if b.err != nil {
		return life.Shape{}, b.err
	}
	tree, err := quad.Centred(top)
	return life.Shape(tree), err
}

// smallShape serves a root no larger than a leaf.
func (b *treeBuilder) smallShape(root fileNode) (life.Shape, error) {
	half := int64(1) << (root.level - 1)
	leaf := make(quad.Planes, b.planes)
	b.paint(leaf, uint32(len(b.nodes)-1), 0, 0)
	tree, err := quad.Centred(quad.Join(quad.Quarters{3: quad.NewStates(leaf)}))
	if err != nil {
		return life.Shape{}, err
	}
	return life.Shape(tree).Translate(life.Cell{X: -half, Y: 1 - half})
}

// resize returns a root with the same centre that a tree can hold, and whose last row is free to move down.
func (b *treeBuilder) resize(root fileNode) (fileNode, error) {
	for root.level > quad.MaxLevel {
		var inner [4]uint32
		for i, quarter := range root.quarters {
			ring := b.nodes[quarter].quarters
			inner[i], ring[3-i] = ring[3-i], 0
			if ring != [4]uint32{} {
				return root, quad.ErrPastLimit
			}
		}
		root = b.nodes.join(root.level-1, inner)
	}
	if !root.lastRow {
		return root, nil
	}
	if root.level == quad.MaxLevel {
		return root, quad.ErrPastLimit
	}
	var outer [4]uint32
	for i, quarter := range root.quarters {
		var ring [4]uint32
		ring[3-i], outer[i] = quarter, uint32(len(b.nodes))
		b.nodes = append(b.nodes, b.nodes.join(root.level, ring))
	}
	return b.nodes.join(root.level+1, outer), nil
}

// square returns a file's node moved down by one, under the last row of the node above.
func (b *treeBuilder) square(above, number uint32, level int) *quad.Node {
	switch {
	case !b.nodes[above].lastRow:
		above = 0
	case level == quad.LeafLevel && b.planes == 1:
		// For a leaf the row itself is the better key, as many nodes end in the same one.
		above = b.lastRow(above)
	}
	if above|number == 0 || b.err != nil {
		return nil
	}
	// The empty square has every level, so it cannot have a place of its own.
	if first := &b.first[number]; number != 0 && (!first.made || first.above == above) {
		if !first.made {
			*first = madeNode{b.make(above, number, level), above, true}
		}
		return first.node
	}
	key := [3]uint32{above, number, uint32(level)}
	node, known := b.later[key]
	if !known {
		node = b.make(above, number, level)
		b.later[key] = node
	}
	return node
}

func (b *treeBuilder) make(above, number uint32, level int) *quad.Node {
	const batch = 1024
	b.made++
	if b.made%batch == 0 {
		b.err = b.budget.Spend(batch * leafBytes(b.planes))
	}
	if level == quad.LeafLevel && b.planes > 1 {
		return b.stateLeaf(above, number)
	}
	if level == quad.LeafLevel {
		var rows [1 + quad.LeafSide]uint32
		rows[0] = above
		b.draw(rows[1:], number)
		leaf := quad.Leaf(rows[:quad.LeafSide])
		return quad.NewLeaf(&leaf)
	}
	if end, endLevel, x, y := b.chainEnd(number, level); above == 0 && endLevel < level {
		if node := b.square(0, end, endLevel); node != nil {
			return node.Lifted(level, x, y)
		}
		return nil
	}
	upper, own := b.nodes[above].quarters, b.nodes[number].quarters
	return quad.Join(quad.Quarters{
		b.square(upper[2], own[0], level-1), b.square(upper[3], own[1], level-1),
		b.square(own[0], own[2], level-1), b.square(own[1], own[3], level-1),
	})
}

// chainEnd follows nodes of a single quarter, which the tree skips, while moving down keeps the cells within it.
func (b *treeBuilder) chainEnd(number uint32, level int) (end uint32, endLevel int, x, y uint64) {
	for ; level > quad.LeafLevel && Single(b.nodes[number].quarters); level-- {
		quarters := b.nodes[number].quarters
		next := quarters[0] | quarters[1] | quarters[2] | quarters[3]
		if b.nodes[next].lastRow {
			break
		}
		i := uint64(slices.Index(quarters[:], next))
		number, x, y = next, x|i&1<<(level-1), y|i>>1<<(level-1)
	}
	return number, level, x, y
}

// draw fills the rows of a leaf from a node of that level.
func (b *treeBuilder) draw(rows []uint32, number uint32) {
	// Fetching every block before using any lets the cache misses overlap.
	var blocks [4][4]uint64
	for i, half := range b.nodes[number].quarters {
		for j, block := range b.nodes[half].quarters {
			blocks[i&2+j>>1][i&1*2+j&1] = b.nodes[block].block()
		}
	}
	for y, row := range blocks {
		// Interleave the bytes of four blocks: first by pairs, then the pairs.
		westEven, westOdd := interleave(row[0], row[1], 8, 0x00ff00ff00ff00ff)
		eastEven, eastOdd := interleave(row[2], row[3], 8, 0x00ff00ff00ff00ff)
		var pairs [4]uint64 // rows i and i+4
		pairs[0], pairs[2] = interleave(westEven, eastEven, 16, 0x0000ffff0000ffff)
		pairs[1], pairs[3] = interleave(westOdd, eastOdd, 16, 0x0000ffff0000ffff)
		for i, pair := range pairs {
			rows[8*y+i], rows[8*y+i+4] = uint32(pair), uint32(pair>>32)
		}
	}
}

// interleave pairs each field of a with the same field of b: first the even fields, which mask selects, then the odd.
func interleave(a, b uint64, width uint, mask uint64) (even, odd uint64) {
	return a&mask | b&mask<<width, a>>width&mask | b&^mask
}

// lastRow returns the bottom row of a node no larger than a leaf.
func (b *treeBuilder) lastRow(number uint32) uint32 {
	n := &b.nodes[number]
	if n.level <= BlockLevel {
		return uint32(n.block() >> 56)
	}
	return b.lastRow(n.quarters[2]) | b.lastRow(n.quarters[3])<<(1<<(n.level-1))
}
