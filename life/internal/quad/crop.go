package quad

import "lifescope/life/plane"

// Crop returns the cells inside r.
func (t Tree) Crop(r plane.Rect, meter *Meter) (Tree, error) { return t.cut(r, true, meter) }

// Erase returns the cells outside r.
func (t Tree) Erase(r plane.Rect, meter *Meter) (Tree, error) { return t.cut(r, false, meter) }

func (t Tree) cut(r plane.Rect, keepInside bool, meter *Meter) (Tree, error) {
	c := cutter{area: r, keepInside: keepInside, meter: meter, done: map[cutKey]Square{}}
	return meter.result(c.cut(t.root.Square(), rootCorner(t.level())))
}

type cutter struct {
	area       plane.Rect
	keepInside bool
	meter      *Meter
	done       map[cutKey]Square
}

// cutKey is a node and the part of it inside the area, relative to its core's corner.
// An edge of the area cuts every node along it in the same way.
type cutKey struct {
	node   *Node
	inside plane.Rect
}

// cut takes a square that is a whole node, as the quarters of a core are.
func (c *cutter) cut(s Square, corner plane.Cell) Square {
	if s.Empty() {
		return s
	}
	bounds := s.node.bounds(corner)
	inside := bounds.Intersect(c.area)
	if whole := inside == bounds; whole || inside.Empty() {
		if whole == c.keepInside {
			return s
		}
		return Square{}
	}
	corner = s.coreCorner(corner)
	core := s.inner(s.node.core)
	key := cutKey{s.node, inside.Add(plane.Cell{}.Sub(corner))}
	result, known := c.done[key]
	if known || !c.meter.Spend(costAt(core.level)) {
		return result
	}
	if core.level == LeafLevel {
		result = c.cutLeaf(core, key.inside)
	} else {
		quarters := core.Quarters()
		for i, quarter := range quarters {
			quarters[i] = c.cut(quarter, quarterCorner(corner, core.Level(), i))
		}
		result = core.with(quarters)
	}
	result = s.withInner(core.level, result)
	c.done[key] = result
	return result
}

func (c *cutter) cutLeaf(s Square, inside plane.Rect) Square {
	var scratch [MaxPlanes]Leaf
	columns := uint32(uint64(1)<<inside.Max.X - uint64(1)<<inside.Min.X)
	for k, bitmap := range s.Planes() {
		kept := &scratch[k]
		for y := inside.Min.Y; y < inside.Max.Y; y++ {
			kept[y] = bitmap[y] & columns
		}
		for y := 0; y < LeafSide && !c.keepInside; y++ {
			kept[y] ^= bitmap[y]
		}
	}
	return s.withPlanes(scratch[:len(s.Planes())])
}
