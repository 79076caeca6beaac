package quad

import "hash/maphash"

// interner returns the same node each time for the same content. Its maps go by hash, as nodes would be bulky keys.
type interner struct {
	seed          maphash.Seed
	leaves, nodes map[uint64]*Node
}

func newInterner() interner {
	return interner{seed: maphash.MakeSeed(), leaves: map[uint64]*Node{}, nodes: map[uint64]*Node{}}
}

// leaf returns the node for a bitmap, which it does not keep, or nil if the bitmap is empty.
func (in interner) leaf(leaf *Leaf) *Node {
	hash := maphash.Comparable(in.seed, *leaf)
	known := in.leaves[hash]
	n := known.Square().withLeaf(leaf).node
	if n != known {
		in.leaves[hash] = n
	}
	return n
}

// node returns the first node that was like n, whose own parts must have been interned.
func (in interner) node(n *Node) *Node {
	if n == nil {
		return nil
	}
	hash := maphash.Comparable(in.seed, *n)
	if known := in.nodes[hash]; known != nil && *known == *n {
		return known
	}
	in.nodes[hash] = n
	return n
}
