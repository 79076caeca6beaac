package quad

// Union returns the cells that are in either tree.
func (t Tree) Union(other Tree, meter *Meter) (Tree, error) {
	switch {
	case other.root == nil:
		return t, nil
	case t.root == nil:
		return other, nil
	}
	return t.combine(other, false, meter)
}

// Subtract returns the cells of t that are not in other.
func (t Tree) Subtract(other Tree, meter *Meter) (Tree, error) { return t.combine(other, true, meter) }

func (t Tree) combine(other Tree, subtract bool, meter *Meter) (Tree, error) {
	a, b, _ := commonRoots(t, other)
	c := combiner{subtract: subtract, meter: meter, done: map[[2]Square]Square{}}
	result := c.combine(a, b)
	if result == a && meter.Err() == nil {
		return t, nil
	}
	return meter.result(result)
}

type combiner struct {
	subtract bool
	meter    *Meter
	done     map[[2]Square]Square
}

func (c *combiner) combine(a, b Square) Square {
	switch {
	case b.Empty():
		return a
	case (a.Empty() || a == b) && c.subtract:
		return Square{}
	case a.Empty() || a == b:
		return b
	}
	if level := forkLevel(a, b); level < a.level {
		return a.withInner(level, c.combine(a.inner(level), b.inner(level)))
	}
	result, known := c.done[[2]Square{a, b}]
	if known || !c.meter.Spend(costAt(a.level)) {
		return result
	}
	if a.level == LeafLevel {
		result = c.combineLeaves(a, b)
	} else {
		quarters := a.Quarters()
		for i, other := range b.Quarters() {
			quarters[i] = c.combine(quarters[i], other)
		}
		result = a.with(quarters)
	}
	c.done[[2]Square{a, b}] = result
	return result
}

func (c *combiner) combineLeaves(a, b Square) Square {
	leaf := a.bitmap()
	for y, row := range b.Leaf() {
		if c.subtract {
			leaf[y] &^= row
		} else {
			leaf[y] |= row
		}
	}
	return a.withLeaf(&leaf)
}
