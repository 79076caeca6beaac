package quad

import (
	"math/bits"
	"slices"

	"lifescope/life/plane"
)

// Orient returns the cells turned as o.Apply turns them.
func (t Tree) Orient(o plane.Orientation) (Tree, error) {
	if o == plane.Unchanged {
		return t, nil
	}
	return Centred(orient(t.root, o, map[*Node]*Node{}))
}

func orient(n *Node, o plane.Orientation, done map[*Node]*Node) *Node {
	if n == nil {
		return nil
	}
	result, known := done[n]
	if known {
		return result
	}
	if n.leaf != nil {
		result = NewLeaf(orientLeaf(*n.leaf, o))
	} else {
		var quarters Quarters
		for i, quarter := range n.quarters {
			// The four cells around the origin move as the quarters do.
			to := o.Apply(plane.Cell{X: int64(i&1) - 1, Y: int64(i>>1) - 1})
			quarters[to.X+1+(to.Y+1)*2] = orient(quarter, o, done)
		}
		result = Join(quarters)
	}
	done[n] = result
	return result
}

func orientLeaf(leaf Leaf, o plane.Orientation) *Leaf {
	if o&plane.Transpose != 0 {
		transpose(&leaf)
	}
	if o&plane.FlipX != 0 {
		for y, row := range leaf {
			leaf[y] = bits.Reverse32(row)
		}
	}
	if o&plane.FlipY != 0 {
		slices.Reverse(leaf[:])
	}
	return &leaf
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
