package quad

// pair is two nodes at the same position in two trees.
type pair struct{ a, b *Node }

// Union returns the cells that are in either tree.
func (t Tree) Union(other Tree) Tree {
	switch {
	case other.root == nil:
		return t
	case t.root == nil:
		return other
	}
	return t.combine(other, false)
}

// Subtract returns the cells of t that are not in other.
func (t Tree) Subtract(other Tree) Tree { return t.combine(other, true) }

func (t Tree) combine(other Tree, subtract bool) Tree {
	a, b, _ := commonRoots(t, other)
	c := combiner{subtract: subtract, done: map[pair]*Node{}}
	if result := c.combine(a, b); result != a {
		return trimmed(result)
	}
	return t
}

type combiner struct {
	subtract bool
	done     map[pair]*Node
}

func (c *combiner) combine(a, b *Node) *Node {
	switch {
	case b == nil:
		return a
	case (a == nil || a == b) && c.subtract:
		return nil
	case a == nil || a == b:
		return b
	}
	result, known := c.done[pair{a, b}]
	if known {
		return result
	}
	if a.leaf != nil {
		result = c.combineLeaves(a, b)
	} else {
		var quarters Quarters
		for i := range quarters {
			quarters[i] = c.combine(a.quarters[i], b.quarters[i])
		}
		result = a.with(quarters)
	}
	c.done[pair{a, b}] = result
	return result
}

func (c *combiner) combineLeaves(a, b *Node) *Node {
	leaf := *a.leaf
	for y, row := range b.leaf {
		if c.subtract {
			leaf[y] &^= row
		} else {
			leaf[y] |= row
		}
	}
	return a.WithLeaf(&leaf)
}

// Equal reports whether both trees hold the same cells.
func (t Tree) Equal(other Tree) bool { return equal(t.root, other.root, map[pair]bool{}) }

func equal(a, b *Node, same map[pair]bool) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil || a.level != b.level || a.cells != b.cells || a.box != b.box:
		return false
	case a.leaf != nil:
		return *a.leaf == *b.leaf
	case same[pair{a, b}]:
		return true
	}
	for i := range a.quarters {
		if !equal(a.quarters[i], b.quarters[i], same) {
			return false
		}
	}
	same[pair{a, b}] = true
	return true
}

// Footprint returns the bytes that t holds beyond the parts that base has at the same positions.
func (t Tree) Footprint(base Tree) int64 {
	a, b, _ := commonRoots(t, base)
	if t.root == base.root {
		return 0
	}
	return footprint(a, b, map[*Node]struct{}{})
}

func footprint(n, base *Node, seen map[*Node]struct{}) int64 {
	if n == nil || n == base {
		return 0
	}
	before := len(seen)
	if seen[n] = struct{}{}; len(seen) == before {
		return 0
	}
	if n.leaf != nil {
		return LeafBytes
	}
	total := int64(NodeBytes)
	for i, quarter := range base.Quarters() {
		total += footprint(n.quarters[i], quarter, seen)
	}
	return total
}
