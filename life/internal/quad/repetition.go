package quad

import "hash/maphash"

// Repetition samples the leaves evenly, and returns the share of them that equal an earlier one.
func (t Tree) Repetition(samples int64) float64 {
	total := t.LeafCount()
	if samples = min(samples, total); samples == 0 {
		return 0
	}
	seed, distinct := maphash.MakeSeed(), make(map[uint64]struct{}, samples)
	for i := range samples {
		distinct[maphash.Comparable(seed, *t.root.leafNumber(uint32(i * total / samples)))] = struct{}{}
	}
	return 1 - float64(len(distinct))/float64(samples)
}

// leafNumber counts leaves in the order of the quarters; index must be below n.leaves.
func (n *Node) leafNumber(index uint32) *Leaf {
	for _, quarter := range &n.quarters {
		if quarter == nil {
			continue
		}
		if index < quarter.leaves {
			return quarter.leafNumber(index)
		}
		index -= quarter.leaves
	}
	return n.leaf
}
