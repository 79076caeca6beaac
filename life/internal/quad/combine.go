package quad

// Union returns the cells that are in either tree. Where both have one, it has the state of other's.
func (t Tree) Union(other Tree, meter *Meter) (Tree, error) {
	switch {
	case other.root == nil:
		return t, nil
	case t.root == nil:
		return other, nil
	}
	return t.combine(other, union, meter)
}

// Subtract returns the cells of t that are not in other, in any state.
func (t Tree) Subtract(other Tree, meter *Meter) (Tree, error) {
	return t.combine(other, subtraction, meter)
}

// Unlike returns the cells of t that other does not have in the same state.
func (t Tree) Unlike(other Tree, meter *Meter) (Tree, error) {
	return t.combine(other, unlikeness, meter)
}

type operation uint8

const (
	union operation = iota
	subtraction
	unlikeness
)

func (t Tree) combine(other Tree, op operation, meter *Meter) (Tree, error) {
	a, b, _ := commonRoots(t, other)
	c := combiner{op: op, meter: meter, done: map[[2]Square]Square{}}
	result := c.combine(a, b)
	if result == a && meter.Err() == nil {
		return t, nil
	}
	return meter.result(result)
}

type combiner struct {
	op    operation
	meter *Meter
	done  map[[2]Square]Square
}

func (c *combiner) combine(a, b Square) Square {
	switch {
	case b.Empty():
		return a
	case (a.Empty() || a == b) && c.op != union:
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
	var scratch [MaxPlanes]Leaf
	ours, theirs := a.Planes(), b.Planes()
	result := scratch[:max(len(ours), len(theirs))]
	copy(result, ours)
	c.meter.Spend(int64(len(result)-1) * bitmapBytes)
	dropped := theirs[0]
	for k := 1; k < len(result) && c.op == unlikeness; k++ {
		for y, row := range theirs.Plane(k) {
			dropped[y] &^= row ^ result[k][y]
		}
	}
	for k := range result {
		var added Leaf
		if c.op == union {
			added = theirs.Plane(k)
		}
		for y, row := range added {
			result[k][y] = result[k][y]&^dropped[y] | row
		}
	}
	return a.withPlanes(result)
}
