package quad

import (
	"math/big"
	"math/bits"
)

// Below countedLevel, to count a node again costs less than to remember it.
const countedLevel = LeafLevel + 2

// counted is how many of a node's cells a StateMap keeps, with the same for the quarters of its core.
type counted struct {
	node     *Node
	cells    count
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
	return root.cells.big(), nil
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
	case n.core <= countedLevel || n.highest == 1:
		result.cells = c.count(n)
	default:
		for i, quarter := range &n.quarters {
			if quarter != nil {
				result.quarters[i] = c.remember(quarter, last.quarters[i])
				result.cells = result.cells.plus(result.quarters[i].cells)
			}
		}
	}
	c.done[n] = result
	return result
}

func (c counter) count(n *Node) (cells count) {
	switch {
	case n == nil:
	case n.highest == 1:
		if c.To[1] != 0 {
			cells = n.cells
		}
	case n.leaf != nil && c.odd:
		_, even := n.planes()[1].survey()
		cells.low = n.cells.low - uint64(even)
	case n.leaf != nil:
		cells.low = c.countLeaf(n.planes(), n.highest)
	default:
		for _, quarter := range &n.quarters {
			cells = cells.plus(c.count(quarter))
		}
	}
	return cells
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
