package encode

import (
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/decode"
)

// A two-state file goes down to bitmaps of 8×8 cells, and any other to nodes of level 1, whose quarters are states.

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

// leaf returns the number of a leaf, which may be empty, moved up by one over the row that lies under it.
func (m *macrocellWriter) leaf(n quad.Square, under uint32) uint32 {
	var scratch [quad.MaxPlanes]quad.Leaf
	moved, last := scratch[:m.planes], stateRow{under}
	if m.planes > 1 {
		last = m.stateRows[under]
	}
	for k := range moved {
		moved[k][quad.LeafSide-1] = last[k]
	}
	planes := n.Planes()
	for k := range planes {
		copy(moved[k][:], planes[k][1:])
	}
	return m.withinLeaf(moved, 0, 0, quad.LeafLevel)
}

// withinLeaf returns the number of the square at (x, y) in a leaf.
func (m *macrocellWriter) withinLeaf(leaf quad.Planes, x, y, level int) uint32 {
	side := 1 << level
	var columns uint32
	for _, row := range leaf[0][y : y+side] {
		columns |= row
	}
	var quarters [4]uint32
	var cells uint64
	switch {
	case columns>>x&(1<<side-1) == 0:
		return 0
	case level == decode.BlockLevel && len(leaf) == 1:
		for i, row := range leaf[0][y : y+side] {
			cells |= uint64(uint8(row>>x)) << (8 * i)
		}
		return numbered(m, m.blocks, cells, func() uint32 { return m.writeBlock(cells) })
	case level == 1:
		for i := range quarters {
			quarters[i] = uint32(leaf.State(x+i&1, y+i>>1))
			cells = cells<<8 | uint64(quarters[i])
		}
		return numbered(m, m.blocks, cells, func() uint32 { return m.writeJoin(1, quarters) })
	}
	for i := range quarters {
		quarters[i] = m.withinLeaf(leaf, x+i&1*side/2, y+i>>1*side/2, level-1)
	}
	return m.join(level, quarters)
}

func (m *macrocellWriter) writeBlock(cells uint64) uint32 {
	for rows := cells; rows != 0; rows >>= 8 {
		for row := uint8(rows); row != 0; row >>= 1 {
			m.text = append(m.text, ".*"[row&1])
		}
		m.text = append(m.text, '$')
	}
	return m.endNode()
}
