package quad

import (
	"hash/maphash"
	"iter"
)

// Repetition samples the leaves evenly, and returns the share of them that equal an earlier one.
func (t Tree) Repetition(samples int64) float64 {
	samples = min(samples, t.LeafCount())
	seed, distinct := maphash.MakeSeed(), make(map[uint64]struct{}, samples)
	for n := range t.sample(samples, LeafLevel) {
		distinct[n.planes().hash(seed)] = struct{}{}
	}
	return float64(samples-int64(len(distinct))) / float64(max(samples, 1))
}

// Isolation samples the leaves evenly, and returns the share of them that belong to an object no larger than
// a square of one level, and alone in a square of another. Objects whose whole square repeats count once.
func (t Tree) Isolation(samples int64, objectLevel, aloneLevel int) float64 {
	samples = min(samples, t.LeafCount())
	hits := map[*Node]uint32{}
	var isolated float64
	for n := range t.sample(samples, objectLevel) {
		hits[n]++
		if n.Level() >= aloneLevel && hits[n] <= n.leaves {
			isolated++
		}
	}
	return isolated / float64(max(samples, 1))
}

// Sample yields the planes of some evenly spaced leaves, which the caller must not change.
func (t Tree) Sample(samples int64) iter.Seq[Planes] {
	return func(yield func(Planes) bool) {
		for n := range t.sample(min(samples, t.LeafCount()), LeafLevel) {
			if !yield(n.planes()) {
				return
			}
		}
	}
}

// sample yields, for each of some evenly spaced leaves, the largest node above it whose core is within a level.
func (t Tree) sample(samples int64, level int) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for i := range samples {
			if !yield(t.root.around(uint32(i*t.LeafCount()/samples), level)) {
				return
			}
		}
	}
}

// around counts leaves in the order of the quarters; index must be below n.leaves.
func (n *Node) around(index uint32, level int) *Node {
	for _, quarter := range &n.quarters {
		if quarter == nil || int(n.core) <= level {
			continue
		}
		if index < quarter.leaves {
			return quarter.around(index, level)
		}
		index -= quarter.leaves
	}
	return n
}
