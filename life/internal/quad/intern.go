package quad

import "hash/maphash"

// Interner makes nodes, and returns the same node each time for the same content.
type Interner struct {
	seed   maphash.Seed
	leaves map[uint64]*Node // by hash, as bitmaps would be bulky keys
	inner  map[Quarters]*Node
}

// NewInterner returns an Interner that knows no node yet.
func NewInterner() *Interner {
	return &Interner{seed: maphash.MakeSeed(), leaves: map[uint64]*Node{}, inner: map[Quarters]*Node{}}
}

// Leaf returns the node for a bitmap, which it does not keep, or nil if the bitmap is empty.
func (in *Interner) Leaf(leaf *Leaf) *Node {
	hash := maphash.Comparable(in.seed, *leaf)
	known := in.leaves[hash]
	n := known.WithLeaf(leaf)
	if n != known {
		in.leaves[hash] = n
	}
	return n
}

// Join is like the function Join.
func (in *Interner) Join(quarters Quarters) *Node {
	n, known := in.inner[quarters]
	if !known {
		n = Join(quarters)
		in.inner[quarters] = n
	}
	return n
}
