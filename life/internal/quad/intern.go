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

// leaf returns the node for some planes, which it does not keep, or nil if they are empty.
func (in interner) leaf(p Planes) *Node {
	hash := p.trimmed().hash(in.seed)
	known := in.leaves[hash]
	n := known.Square().withPlanes(p).node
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
