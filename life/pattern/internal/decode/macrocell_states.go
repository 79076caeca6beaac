package decode

import (
	"math"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/rule"
)

// A file of more than two states goes down to nodes of level 1, whose quarters are the states of four cells.

// addStates adds such a node.
func (m *macrocellDecoder) addStates(written []uint64) error {
	var states [4]uint32
	var live uint64
	for i, number := range written {
		state, err := m.Convert(int(min(number, math.MaxInt32)))
		if err != nil {
			return err
		}
		states[i] = uint32(state)
		live |= uint64(state&1) << (i&1 + i>>1*8)
	}
	if m.planes == 1 {
		return m.add(blockNode(1, live))
	}
	return m.add(fileNode{quarters: states, level: 1, live: states != [4]uint32{}, lastRow: states[2]|states[3] != 0})
}

// stateLeaf returns a node of a leaf's level moved down by one, under the last row of the node above.
func (b *treeBuilder) stateLeaf(above, number uint32) *quad.Node {
	var scratch [quad.MaxPlanes]quad.Leaf
	b.paint(scratch[:b.planes], above, 0, 1-quad.LeafSide)
	b.paint(scratch[:b.planes], number, 0, 1)
	return quad.NewStates(quad.Replace(nil, scratch[:b.planes]))
}

// paint draws the rows of a node at (x, y) that lie within the leaf.
func (b *treeBuilder) paint(leaf quad.Planes, number uint32, x, y int) {
	n := &b.nodes[number]
	side := 1 << n.level
	set := func(row int, cells uint32, state life.State) {
		if 0 <= y+row && y+row < quad.LeafSide && state != 0 {
			leaf.Set(y+row, cells<<x, state)
		}
	}
	switch {
	case !n.live || y+side <= 0 || y >= quad.LeafSide:
	case n.bitmap:
		for row := range side {
			set(row, uint32(uint8(n.block()>>(8*row))), rule.Alive)
		}
	case n.level == 1:
		for i, state := range n.quarters {
			set(i>>1, 1<<(i&1), life.State(state))
		}
	default:
		for i, quarter := range n.quarters {
			b.paint(leaf, quarter, x+i&1*side/2, y+i>>1*side/2)
		}
	}
}
