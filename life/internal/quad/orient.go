package quad

import (
	"math/bits"
	"slices"

	"lifescope/life/plane"
)

// Orient returns the cells turned as o.Apply turns them.
func (t Tree) Orient(o plane.Orientation, meter *Meter) (Tree, error) {
	if o == plane.Unchanged {
		return t, nil
	}
	turner := turner{o: o, meter: meter, done: map[*Node]*Node{}, leaves: map[*Leaf]*Node{}}
	root := turner.turn(t.root)
	if err := meter.Err(); err != nil {
		return Tree{}, err
	}
	return Centred(root)
}

type turner struct {
	o      plane.Orientation
	meter  *Meter
	done   map[*Node]*Node
	leaves map[*Leaf]*Node
}

func (t *turner) turn(n *Node) *Node {
	if n == nil {
		return nil
	}
	result, known := t.done[n]
	if known || !t.meter.Spend(NodeBytes+memoBytes) {
		return result
	}
	if n.leaf != nil {
		result = t.turnLeaf(n)
	} else {
		result = t.turnQuarters(n.quarters)
	}
	if t.meter.Err() != nil {
		return nil
	}
	// Mirroring inverts every bit of an offset, as it does those of a coordinate.
	to := t.o.Apply(plane.Cell{X: int64(n.box.left), Y: int64(n.box.top)})
	result = result.placed(n.level, uint64(to.X), uint64(to.Y))
	t.done[n] = result
	return result
}

func (t *turner) turnLeaf(n *Node) *Node {
	result := t.leaves[n.leaf]
	if result == nil {
		t.meter.Spend(planeBytes(n.highest) + memoBytes)
		planes := slices.Clone(n.planes())
		for k := range planes {
			orientLeaf(&planes[k], t.o)
		}
		result = NewStates(planes)
		t.leaves[n.leaf] = result
	}
	return result
}

func (t *turner) turnQuarters(quarters Quarters) *Node {
	var turned Quarters
	for i, quarter := range quarters {
		// The four cells around the origin move as the quarters do.
		to := t.o.Apply(plane.Cell{X: int64(i&1) - 1, Y: int64(i>>1) - 1})
		turned[to.X+1+(to.Y+1)*2] = t.turn(quarter)
	}
	return Join(turned)
}

func orientLeaf(leaf *Leaf, o plane.Orientation) {
	if o&plane.Transpose != 0 {
		transpose(leaf)
	}
	if o&plane.FlipX != 0 {
		for y, row := range leaf {
			leaf[y] = bits.Reverse32(row)
		}
	}
	if o&plane.FlipY != 0 {
		slices.Reverse(leaf[:])
	}
}

// transpose swaps the north-east and south-west quarters of the leaf, then of each quarter, and so on down.
func transpose(leaf *Leaf) {
	west := uint32(0x0000ffff)
	for side := LeafSide / 2; side > 0; side /= 2 {
		for y := range leaf {
			if y&side == 0 {
				differing := (leaf[y]>>side ^ leaf[y+side]) & west
				leaf[y] ^= differing << side
				leaf[y+side] ^= differing
			}
		}
		west ^= west << (side / 2)
	}
}
