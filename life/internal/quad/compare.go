package quad

import (
	"iter"
	"slices"

	"lifescope/life/plane"
)

// Equal reports whether both trees hold the same cells. It is false if the meter stops it.
func (t Tree) Equal(other Tree, meter *Meter) bool {
	return equal(t.root, other.root, map[[2]*Node]bool{}, meter)
}

// equal need not look for cores: the same cells have the same one.
func equal(a, b *Node, same map[[2]*Node]bool, meter *Meter) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil || a.level != b.level || a.cells != b.cells || a.box != b.box:
		return false
	case a.leaf != nil:
		return slices.Equal(a.planes(), b.planes())
	case same[[2]*Node{a, b}]:
		return true
	}
	for i := range a.quarters {
		if !equal(a.quarters[i], b.quarters[i], same, meter) {
			return false
		}
	}
	same[[2]*Node{a, b}] = true
	return meter.Spend(memoBytes)
}

// Changes yields the top-left cell and the new planes, or nil, of every leaf that differs between old and t.
func (t Tree) Changes(old Tree) iter.Seq2[plane.Cell, Planes] {
	return func(yield func(plane.Cell, Planes) bool) {
		after, before, level := commonRoots(t, old)
		changes(after, before, rootCorner(level), yield)
	}
}

func changes(after, before Square, corner plane.Cell, yield func(plane.Cell, Planes) bool) bool {
	if after == before {
		return true
	}
	level := forkLevel(after, before)
	if after.Empty() {
		corner = before.innerCorner(corner, level)
	} else {
		corner = after.innerCorner(corner, level)
	}
	after, before = after.inner(level), before.inner(level)
	if level == LeafLevel {
		return slices.Equal(after.Planes(), before.Planes()) || yield(corner, after.Planes())
	}
	old := before.Quarters()
	for i, quarter := range after.Quarters() {
		if !changes(quarter, old[i], quarterCorner(corner, int(level), i), yield) {
			return false
		}
	}
	return true
}

// Footprint returns the bytes that t holds beyond the parts that base has at the same positions. It is too low if the meter stops it.
func (t Tree) Footprint(base Tree, meter *Meter) int64 {
	if t.root == base.root {
		return 0
	}
	a, b, _ := commonRoots(t, base)
	w := weigher{meter: meter, nodes: map[*Node]struct{}{}, bitmaps: map[*Leaf]struct{}{}}
	return w.weigh(a.node, b)
}

// weigher remembers what it has weighed.
type weigher struct {
	meter   *Meter
	nodes   map[*Node]struct{}
	bitmaps map[*Leaf]struct{} // only those of nodes above their cores, as others are seldom shared
}

func (w weigher) weigh(n *Node, base Square) int64 {
	if n == nil || n == base.node || !w.meter.Spend(0) || !added(w.nodes, n) {
		return 0
	}
	base = base.toward(n.Square().inner(n.core))
	if n.leaf != nil {
		if n.leaf == base.Leaf() || n.level > n.core && !added(w.bitmaps, n.leaf) {
			return NodeBytes
		}
		return NodeBytes + planeBytes(n.highest)
	}
	total := int64(NodeBytes)
	for i, quarter := range base.Quarters() {
		total += w.weigh(n.quarters[i], quarter)
	}
	return total
}

func added[T comparable](set map[T]struct{}, member T) bool {
	before := len(set)
	set[member] = struct{}{}
	return len(set) > before
}
