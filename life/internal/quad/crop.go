package quad

import "lifescope/life/plane"

// Crop returns the cells inside r.
func (t Tree) Crop(r plane.Rect) Tree { return t.cut(r, true) }

// Erase returns the cells outside r.
func (t Tree) Erase(r plane.Rect) Tree { return t.cut(r, false) }

func (t Tree) cut(r plane.Rect, keepInside bool) Tree {
	c := cutter{area: r, keepInside: keepInside, done: map[cutKey]*Node{}}
	return trimmed(c.cut(t.root, rootCorner(t.level())))
}

type cutter struct {
	area       plane.Rect
	keepInside bool
	done       map[cutKey]*Node
}

// cutKey is a node and the part of it inside the area, relative to its corner.
// An edge of the area cuts every node along it in the same way.
type cutKey struct {
	node   *Node
	inside plane.Rect
}

func (c *cutter) cut(n *Node, corner plane.Cell) *Node {
	if n == nil {
		return nil
	}
	bounds := n.bounds(corner)
	inside := bounds.Intersect(c.area)
	if whole := inside == bounds; whole || inside.Empty() {
		if whole == c.keepInside {
			return n
		}
		return nil
	}
	key := cutKey{n, inside.Add(plane.Cell{}.Sub(corner))}
	result, known := c.done[key]
	if known {
		return result
	}
	if n.leaf != nil {
		result = c.cutLeaf(n, key.inside)
	} else {
		var quarters Quarters
		for i, quarter := range n.quarters {
			quarters[i] = c.cut(quarter, quarterCorner(corner, n.Level(), i))
		}
		result = n.with(quarters)
	}
	c.done[key] = result
	return result
}

func (c *cutter) cutLeaf(n *Node, inside plane.Rect) *Node {
	var leaf Leaf
	columns := uint32(uint64(1)<<inside.Max.X - uint64(1)<<inside.Min.X)
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		leaf[y] = n.leaf[y] & columns
	}
	if !c.keepInside {
		for y, row := range n.leaf {
			leaf[y] ^= row
		}
	}
	return n.WithLeaf(&leaf)
}
