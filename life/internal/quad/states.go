package quad

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"lifescope/life/plane"
)

// Highest returns the highest state of any cell.
func (t Tree) Highest() uint8 {
	if t.root == nil {
		return 0
	}
	return t.root.highest
}

// State returns the state of a cell.
func (t Tree) State(c plane.Cell) uint8 {
	return t.PlanesAt(c).State(int(c.X&(LeafSide-1)), int(c.Y&(LeafSide-1)))
}

// StatePicture fills dst, a picture width bytes wide, with the state of each cell from origin on.
func (t Tree) StatePicture(dst []uint8, width int, origin plane.Cell) {
	clear(dst)
	if t.root != nil && width > 0 {
		view := plane.Rect{Min: origin, Max: origin.Add(plane.Cell{X: int64(width), Y: int64(len(dst) / width)})}
		drawStates(dst, view, t.root, rootCorner(t.level()))
	}
}

func drawStates(dst []uint8, view plane.Rect, n *Node, corner plane.Cell) {
	visible := n.bounds(corner).Intersect(view)
	if visible.Empty() {
		return
	}
	corner = n.Square().coreCorner(corner)
	for i, quarter := range &n.quarters {
		if quarter != nil {
			drawStates(dst, view, quarter, quarterCorner(corner, int(n.core), i))
		}
	}
	if n.leaf == nil {
		return
	}
	planes := n.planes()
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		line := dst[(y-view.Min.Y)*int64(view.Width()):]
		if corner.X >= view.Min.X && corner.X+LeafSide <= view.Max.X {
			planes.drawRow((*[LeafSide]uint8)(line[corner.X-view.Min.X:]), y-corner.Y)
			continue
		}
		var row [LeafSide]uint8
		planes.drawRow(&row, y-corner.Y)
		copy(line[visible.Min.X-view.Min.X:], row[visible.Min.X-corner.X:visible.Max.X-corner.X])
	}
}

func (p Planes) drawRow(out *[LeafSide]uint8, y int64) {
	var a, b, c, d uint64
	for k := range p {
		row, weight := p[k][y], uint64(1)<<max(k-1, 0)
		a, b, c, d = a+spreadBits(row)*weight, b+spreadBits(row>>8)*weight, c+spreadBits(row>>16)*weight, d+spreadBits(row>>24)*weight
	}
	binary.LittleEndian.PutUint64(out[0:], a)
	binary.LittleEndian.PutUint64(out[8:], b)
	binary.LittleEndian.PutUint64(out[16:], c)
	binary.LittleEndian.PutUint64(out[24:], d)
}

// Populations returns the exact number of cells in each state, up to the highest. That of state 0 is 0.
func (t Tree) Populations(meter *Meter) ([]*big.Int, error) {
	// Each distinct node is counted once, times the number of places at which it stands.
	places := map[*Node]count{}
	var order []*Node // every node after those below it
	var list func(*Node)
	list = func(n *Node) {
		if _, known := places[n]; n == nil || known || !meter.Spend(memoBytes) {
			return
		}
		places[n] = count{}
		for _, quarter := range n.quarters {
			list(quarter)
		}
		order = append(order, n)
	}
	list(t.root)
	places[t.root] = count{low: 1}
	totals := make([]count, int(t.Highest())+1)
	for _, n := range slices.Backward(order) {
		if !meter.Spend(0) {
			return nil, meter.Err()
		}
		n.tally(totals, places)
	}
	populations := make([]*big.Int, len(totals))
	for state, total := range totals {
		populations[state] = total.big()
	}
	return populations, meter.Err()
}

// tally adds a leaf's cells to the totals, and passes an inner node's places on to its quarters.
func (n *Node) tally(totals []count, places map[*Node]count) {
	own := places[n]
	for _, quarter := range n.quarters {
		if quarter != nil {
			places[quarter] = places[quarter].plus(own)
		}
	}
	for y := 0; n.leaf != nil && y < LeafSide; y++ {
		for state, cells := range n.planes().Row(y) {
			times := uint64(bits.OnesCount32(cells))
			high, low := bits.Mul64(own.low, times)
			totals[state] = totals[state].plus(count{high + own.high*times, low})
		}
	}
}

// StateMap gives cells other states. It remembers the last tree, and pays only for the parts of the next that differ.
type StateMap struct {
	// To is the new state for each old one. Cells in state 0 stay so.
	To [256]uint8

	from, to Square
	counted  *counted
}

// Apply returns t with its states mapped.
func (m *StateMap) Apply(t Tree, meter *Meter) (Tree, error) {
	if m.keeps(t.Highest()) {
		return t, nil
	}
	root := t.root.Square()
	if root.level != m.from.level {
		m.from, m.to = Square{}, Square{}
	}
	mapper := mapper{m, meter, map[*Node]Square{}}
	mapped := mapper.apply(root, m.from, m.to)
	if meter.Err() == nil {
		m.from, m.to = root, mapped
	}
	return meter.result(mapped)
}

// keeps reports that no state up to highest changes.
func (m *StateMap) keeps(highest uint8) bool {
	for state := highest; state > 0; state-- {
		if m.To[state] != state {
			return false
		}
	}
	return true
}

type mapper struct {
	*StateMap
	meter *Meter
	done  map[*Node]Square // for whole nodes
}

// apply maps a whole node. At the same place, the last tree had from, which became to.
func (m mapper) apply(s, from, to Square) Square {
	switch {
	case s.Empty() || m.keeps(s.node.highest):
		return s
	case s == from:
		return to
	}
	result, known := m.done[s.node]
	if known || !m.meter.Spend(costAt(s.node.core)) {
		return result
	}
	core := s.inner(s.node.core)
	from, to = from.toward(core), to.toward(core)
	if core.level == LeafLevel {
		result = m.applyToLeaf(core)
	} else {
		quarters, froms, tos := core.Quarters(), from.Quarters(), to.Quarters()
		for i, quarter := range quarters {
			quarters[i] = m.apply(quarter, froms[i], tos[i])
		}
		result = core.with(quarters)
	}
	result = s.withInner(core.level, result)
	m.done[s.node] = result
	return result
}

func (m mapper) applyToLeaf(s Square) Square {
	var scratch [MaxPlanes]Leaf
	mapped := Planes(scratch[:PlanesFor(slices.Max(m.To[:int(s.node.highest)+1]))])
	for y := range LeafSide {
		for state, cells := range s.Planes().Row(y) {
			mapped.Set(y, cells, m.To[state])
		}
	}
	return s.withPlanes(mapped)
}
