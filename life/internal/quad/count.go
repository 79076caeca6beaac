package quad

import (
	"math/big"
	"math/bits"

	"lifescope/life/internal/uint128"
)

// counted is how many of a node's cells a StateMap keeps, with the same for the quarters of its core.
type counted struct {
	node     *Node
	cells    uint128.Count
	quarters [4]*counted
}

// Population returns that of the tree which Apply would return, without making it.
func (m *StateMap) Population(t Tree, meter *Meter) (*big.Int, error) {
	c := counter{m, meter, map[*Node]*counted{}, m.keepsJustOdd(t.Highest())}
	root := c.remember(t.root, m.counted)
	if err := meter.Err(); err != nil {
		return nil, err
	}
	m.counted = root
	return root.cells.Big(), nil
}

type counter struct {
	*StateMap
	meter *Meter
	done  map[*Node]*counted
	odd   bool
}

// keepsJustOdd reports whether, of the states up to highest, those that are dropped are the even ones, as trails are.
func (m *StateMap) keepsJustOdd(highest uint8) bool {
	for state := highest; state > 0; state-- {
		if (m.To[state] != 0) != (state%2 == 1) {
			return false
		}
	}
	return true
}

// remember counts a node, given what stood at its place in the last tree, if anything did.
func (c counter) remember(n *Node, last *counted) *counted {
	if last == nil {
		last = &counted{}
	}
	if last.node == n {
		return last
	}
	if known := c.done[n]; known != nil {
		return known
	}
	result := &counted{node: n}
	switch {
	case n == nil || !c.meter.Spend(2*memoBytes):
	case n.highest == 1:
		if c.To[1] != 0 {
			result.cells = n.cells
		}
	case n.core <= blockLevel: // To count smaller nodes again costs less than to remember them.
		result.cells.Low = c.countBlock(n)
	default:
		for i, quarter := range &n.quarters {
			if quarter != nil {
				result.quarters[i] = c.remember(quarter, last.quarters[i])
				result.cells = result.cells.Plus(result.quarters[i].cells)
			}
		}
	}
	c.done[n] = result
	return result
}

// countBlock goes level by level, so that the processor waits for the memory of many nodes at once.
func (c counter) countBlock(n *Node) (cells uint64) {
	var room [1 + 4 + len(Block{})]*Node
	nodes := append(room[:0], n)
	for i := 0; i < len(nodes); i++ {
		for _, quarter := range &nodes[i].quarters {
			if quarter != nil {
				nodes = append(nodes, quarter)
			}
		}
	}
	if c.odd {
		return n.cells.Low - countEven(nodes)
	}
	for _, n := range nodes {
		if n.leaf != nil {
			cells += c.countLeaf(n.planes(), n.highest)
		}
	}
	return cells
}

// countEven counts the even states, which the second plane holds, in the leaves among some nodes.
func countEven(nodes []*Node) uint64 {
	var room [len(Block{})]*Leaf
	planes, cells := room[:0], 0
	for _, n := range nodes {
		if n.leaf != nil && n.highest > 1 {
			planes = append(planes, &n.planes()[1])
		}
	}
	for y := 0; y < LeafSide; y += 4 {
		for _, p := range planes {
			cells += bits.OnesCount64(p.twoRows(y)) + bits.OnesCount64(p.twoRows(y+2))
		}
	}
	return uint64(cells)
}

func (c counter) countLeaf(p Planes, highest uint8) uint64 {
	cells := 0
	for state := highest; state > 0; state-- {
		for y := 0; y < LeafSide && c.To[state] != 0; y += 2 {
			cells += bits.OnesCount64(p.inState(y, state))
		}
	}
	return uint64(cells)
}
