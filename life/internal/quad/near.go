package quad

import (
	"iter"
	"math"

	"lifescope/life/plane"
)

// The searches here go by bounding boxes and remember nothing. Each gives up a little
// exactness, so that its cost follows the depth of the tree and not its cells.

// Nearest returns a cell that is at most 0.2% further from c than the nearest.
func (t Tree) Nearest(c plane.Cell) (cell plane.Cell, ok bool) {
	if t.root == nil {
		return plane.Cell{}, false
	}
	s := nearestSearch{from: c, least: math.Inf(1)}
	s.visit(t.root, rootCorner(t.level()))
	return s.found, true
}

type nearestSearch struct {
	from, found plane.Cell
	least       float64 // the square of the distance between them
}

// worthwhile is the share of the least squared distance that a node must promise. Without
// it, all the cells along a far edge of a pattern would be compared.
const worthwhile = 1 - 1.0/256

func (s *nearestSearch) visit(n *Node, corner plane.Cell) {
	core := n.Square().coreCorner(corner)
	if n.leaf != nil {
		for c := range n.leaf.cellsAt(core) {
			if distance := squaredDistance(s.from, plane.Span(c, c)); distance < s.least {
				s.found, s.least = c, distance
			}
		}
		return
	}
	var distances [4]float64
	for i, quarter := range &n.quarters {
		distances[i] = math.Inf(1)
		if quarter != nil {
			distances[i] = squaredDistance(s.from, quarter.bounds(quarterCorner(core, int(n.core), i)))
		}
	}
	for {
		next := 0
		for i, distance := range distances {
			if distance < distances[next] {
				next = i
			}
		}
		if distances[next] >= s.least*worthwhile {
			return
		}
		distances[next] = math.Inf(1)
		s.visit(n.quarters[next], quarterCorner(core, int(n.core), next))
	}
}

func squaredDistance(c plane.Cell, r plane.Rect) float64 {
	gap := func(at, first, last int64) float64 {
		switch {
		case at < first:
			return float64(uint64(first - at))
		case at > last:
			return float64(uint64(at - last))
		}
		return 0
	}
	x, y := gap(c.X, r.Min.X, r.Max.X-1), gap(c.Y, r.Min.Y, r.Max.Y-1)
	return x*x + y*y
}

// cellsAt yields the live cells of a leaf whose top-left cell is at corner.
func (l *Leaf) cellsAt(corner plane.Cell) iter.Seq[plane.Cell] {
	return func(yield func(plane.Cell) bool) {
		for y, row := range l {
			for c := range (Word{corner.X, corner.Y + int64(y), row}).Cells() {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// Meets reports whether any cell lies in r. Boxes are tight, so a node that only
// one side of r cuts has a cell in r, and the search ends at the first such node.
func (t Tree) Meets(r plane.Rect) bool { return t.root.meets(rootCorner(t.level()), r) }

func (n *Node) meets(corner plane.Cell, r plane.Rect) bool {
	if n == nil || n.bounds(corner).Intersect(r).Empty() {
		return false
	}
	core := n.Square().coreCorner(corner)
	if n.leaf != nil {
		return !n.leaf.boundsIn(core, r).Empty()
	}
	for i, quarter := range &n.quarters {
		if quarter.meets(quarterCorner(core, int(n.core), i), r) {
			return true
		}
	}
	return false
}

// boundsIn returns the bounding box of those of a leaf's cells that lie in r.
func (l *Leaf) boundsIn(corner plane.Cell, r plane.Rect) (bounds plane.Rect) {
	for c := range l.cellsAt(corner) {
		if r.Contains(c) {
			bounds = bounds.Union(plane.Span(c, c))
		}
	}
	return bounds
}

// A group has an empty moat round its box: so many cells wide, or this part of its longer side if that is more.
const (
	leastMoat = 10
	moatPart  = 16
)

// GroupAt grows a box from the live cell c until it has an empty moat.
func (t Tree) GroupAt(c plane.Cell) plane.Rect {
	if t.State(c) == 0 {
		return plane.Rect{}
	}
	g := group{box: plane.Span(c, c)}
	for before := (plane.Rect{}); g.box != before; {
		before = g.box
		g.moat = max(leastMoat, max(g.box.Width(), g.box.Height())/moatPart)
		g.reach = g.box.Grow(int64(g.moat))
		g.gather(t.root, rootCorner(t.level()))
	}
	return g.box
}

type group struct {
	box, reach plane.Rect // reach is the box with its moat
	moat       uint64
}

func (g *group) gather(n *Node, corner plane.Cell) {
	if n == nil {
		return
	}
	bounds, core := n.bounds(corner), n.Square().coreCorner(corner)
	switch {
	case bounds.Intersect(g.reach).In(g.box):
	case bounds.In(g.reach):
		g.box = g.box.Union(bounds)
	case n.leaf != nil:
		g.box = g.box.Union(n.leaf.boundsIn(core, g.reach))
	case g.moat > LeafSide && max(bounds.Width(), bounds.Height()) <= g.moat/2:
		g.box = g.box.Union(bounds) // Taken whole, or a long edge would be followed cell by cell.
	default:
		for i, quarter := range &n.quarters {
			g.gather(quarter, quarterCorner(core, int(n.core), i))
		}
	}
}
