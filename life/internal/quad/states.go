package quad

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"lifescope/life/internal/uint128"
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
		drawStates(dst, viewOf(dst, width, origin), t.root, rootCorner(t.level()))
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
		a, b, c, d = a+SpreadBits(row)*weight, b+SpreadBits(row>>8)*weight, c+SpreadBits(row>>16)*weight, d+SpreadBits(row>>24)*weight
	}
	binary.LittleEndian.PutUint64(out[0:], a)
	binary.LittleEndian.PutUint64(out[8:], b)
	binary.LittleEndian.PutUint64(out[16:], c)
	binary.LittleEndian.PutUint64(out[24:], d)
}

// Populations returns the exact number of cells in each state, up to the highest. That of state 0 is 0.
func (t Tree) Populations(meter *Meter) ([]*big.Int, error) {
	// Each distinct node is counted once, times the number of places at which it stands.
	places := map[*Node]uint128.Count{}
	var order []*Node // every node after those below it
	var list func(*Node)
	list = func(n *Node) {
		if _, known := places[n]; n == nil || known || !meter.Spend(memoBytes) {
			return
		}
		places[n] = uint128.Count{}
		for _, quarter := range n.quarters {
			list(quarter)
		}
		order = append(order, n)
	}
	list(t.root)
	places[t.root] = uint128.Count{Low: 1}
	totals := make([]uint128.Count, int(t.Highest())+1)
	for _, n := range slices.Backward(order) {
		if !meter.Spend(0) {
			return nil, meter.Err()
		}
		n.tally(totals, places)
	}
	populations := make([]*big.Int, len(totals))
	for state, total := range totals {
		populations[state] = total.Big()
	}
	return populations, meter.Err()
}

// tally adds a leaf's cells to the totals, and passes an inner node's places on to its quarters.
func (n *Node) tally(totals []uint128.Count, places map[*Node]uint128.Count) {
	own := places[n]
	for _, quarter := range n.quarters {
		if quarter != nil {
			places[quarter] = places[quarter].Plus(own)
		}
	}
	for y := 0; n.leaf != nil && y < LeafSide; y++ {
		for state, cells := range n.planes().Row(y) {
			times := uint64(bits.OnesCount32(cells))
			totals[state] = totals[state].Plus(own.Times(times))
		}
	}
}
