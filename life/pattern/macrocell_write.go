package pattern

import (
	"strconv"

	"lifescope/life/internal/quad"
)

// macrocellWriter writes each distinct square once, after its quarters. It moves
// the tree up by one row as it goes, the reverse of what treeBuilder does.
type macrocellWriter struct {
	*writer
	squares map[[2]*quad.Node]uint32 // by the tree's node and the one below it
	blocks  map[uint64]uint32
	joins   map[[4]uint32]uint32
}

func (w *writer) writeMacrocell(p Pattern) {
	w.total = 0
	w.line(macrocellMark + " (lifescope)")
	w.linef("#R %v", p.Rule)
	if p.Generation > 0 {
		w.linef("#G %d", p.Generation)
	}
	w.writeNotes(p, "#N ", "#O ", "#C ")
	root := quad.Tree(p.Shape).Root()
	if root == nil {
		return
	}
	if p.Bounds().Min.Y == int64(-1)<<(root.Level()-1) {
		root = withMargin(root)
	}
	m := macrocellWriter{w, map[[2]*quad.Node]uint32{}, map[uint64]uint32{}, map[[4]uint32]uint32{}}
	m.square(root, nil, root.Level())
}

// withMargin returns the square of twice the side with the same centre.
func withMargin(root *quad.Node) *quad.Node {
	var outer quad.Quarters
	for i, quarter := range root.Quarters() {
		var ring quad.Quarters
		ring[3-i] = quarter
		outer[i] = quad.Join(ring)
	}
	return quad.Join(outer)
}

// square returns the number of a node moved up by one, over the first row of the node below.
func (m *macrocellWriter) square(n, below *quad.Node, level int) uint32 {
	if n == nil && below == nil || m.err != nil {
		return 0
	}
	key := [2]*quad.Node{n, below}
	number, known := m.squares[key]
	if known {
		return number
	}
	if level == quad.LeafLevel {
		var rows quad.Leaf
		if n != nil {
			copy(rows[:], n.Leaf()[1:])
		}
		if below != nil {
			rows[quad.LeafSide-1] = below.Leaf()[0]
		}
		number = m.bitmap(rows[:], 0, level)
	} else {
		own, lower := n.Quarters(), below.Quarters()
		number = m.join(level, [4]uint32{
			m.square(own[0], own[2], level-1), m.square(own[1], own[3], level-1),
			m.square(own[2], lower[0], level-1), m.square(own[3], lower[1], level-1),
		})
	}
	m.squares[key] = number
	// A tree of many equal nodes that are not shared writes little, but must still notice a cancellation.
	if len(m.squares)%(1<<14) == 0 {
		m.flush()
	}
	return number
}

// bitmap returns the number of the square at column x of these rows.
func (m *macrocellWriter) bitmap(rows []uint32, x, level int) uint32 {
	if level == blockLevel {
		var cells uint64
		for y, row := range rows[:8] {
			cells |= uint64(uint8(row>>x)) << (8 * y)
		}
		return m.block(cells)
	}
	var quarters [4]uint32
	half := 1 << (level - 1)
	for i := range quarters {
		quarters[i] = m.bitmap(rows[i>>1*half:], x+i&1*half, level-1)
	}
	return m.join(level, quarters)
}

func (m *macrocellWriter) block(cells uint64) uint32 {
	if cells == 0 {
		return 0
	}
	number, known := m.blocks[cells]
	if known {
		return number
	}
	for rows := cells; rows != 0; rows >>= 8 {
		for row := uint8(rows); row != 0; row >>= 1 {
			m.text = append(m.text, ".*"[row&1])
		}
		m.text = append(m.text, '$')
	}
	m.blocks[cells] = m.endNode()
	return uint32(m.done)
}

func (m *macrocellWriter) join(level int, quarters [4]uint32) uint32 {
	if quarters == [4]uint32{} {
		return 0
	}
	number, known := m.joins[quarters]
	if known {
		return number
	}
	m.text = strconv.AppendInt(m.text, int64(level), 10)
	for _, quarter := range quarters {
		m.text = strconv.AppendUint(append(m.text, ' '), uint64(quarter), 10)
	}
	m.joins[quarters] = m.endNode()
	return uint32(m.done)
}

// endNode ends a node's line and returns its number.
func (m *macrocellWriter) endNode() uint32 {
	m.done++
	m.endLine()
	return uint32(m.done)
}
