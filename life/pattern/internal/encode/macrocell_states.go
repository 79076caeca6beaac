package encode

import "lifescope/life/internal/quad"

// With more than two states a macrocell file goes down to nodes of level 1, whose quarters are states.

// stateRow is one row of a leaf, in each plane.
type stateRow [quad.MaxPlanes]uint32

// firstStates returns the number of a leaf's top row.
func (m *macrocellWriter) firstStates(leaf quad.Planes) uint32 {
	var row stateRow
	for k := range leaf {
		row[k] = leaf[k][0]
	}
	return numbered(m, m.stateRowNumbers, row, func() uint32 {
		m.stateRows = append(m.stateRows, row)
		m.pay() // a row is the size of two entries
		return uint32(len(m.stateRows) - 1)
	})
}

// stateLeaf returns the number of a leaf, which may be empty, moved up by one over the row that lies under it.
func (m *macrocellWriter) stateLeaf(n quad.Square, under uint32) uint32 {
	var scratch [quad.MaxPlanes]quad.Leaf
	moved := scratch[:m.planes]
	for k := range moved {
		moved[k][quad.LeafSide-1] = m.stateRows[under][k]
	}
	if !n.Empty() {
		for k, plane := range n.Planes() {
			copy(moved[k][:], plane[1:])
		}
	}
	return m.stateSquare(moved, 0, 0, quad.LeafLevel)
}

// stateSquare returns the number of the square at (x, y) in a leaf.
func (m *macrocellWriter) stateSquare(leaf quad.Planes, x, y, level int) uint32 {
	if isEmpty(leaf[0][y:], x, level) {
		return 0
	}
	var quarters [4]uint32
	if level > 1 {
		half := 1 << (level - 1)
		for i := range quarters {
			quarters[i] = m.stateSquare(leaf, x+i&1*half, y+i>>1*half, level-1)
		}
		return m.join(level, quarters)
	}
	var cells uint64
	for i := range quarters {
		quarters[i] = uint32(leaf.State(x+i&1, y+i>>1))
		cells = cells<<8 | uint64(quarters[i])
	}
	return numbered(m, m.blocks, cells, func() uint32 { return m.writeJoin(1, quarters) })
}
