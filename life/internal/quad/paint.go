package quad

import "lifescope/life/plane"

// Spot names a leaf to repaint, by its top-left cell, and what to paint there.
type Spot[T any] struct {
	Corner plane.Cell
	Source T
}

// Paint returns t with the leaves at the spots replaced. It calls repaint once
// for each such leaf, with its node (perhaps nil) and all its spots. It reorders spots.
func Paint[T any](t Tree, spots []Spot[T], repaint func(old *Node, spots []Spot[T]) *Node) (Tree, error) {
	if len(spots) == 0 {
		return t, nil
	}
	var area plane.Rect
	for _, spot := range spots {
		area = area.Union(plane.Span(spot.Corner, spot.Corner))
	}
	level := max(t.level(), levelFor(area))
	root := t.rootAt(level)
	painted := paint(root, rootCorner(level), level, spots, repaint)
	if painted == root {
		return t, nil
	}
	return Centred(painted)
}

func paint[T any](n *Node, corner plane.Cell, level int, spots []Spot[T], repaint func(*Node, []Spot[T]) *Node) *Node {
	switch {
	case len(spots) == 0:
		return n
	case level == LeafLevel:
		return repaint(n, spots)
	}
	middle := quarterCorner(corner, level, 3)
	north, south := split(spots, func(c plane.Cell) bool { return c.Y < middle.Y })
	west := func(c plane.Cell) bool { return c.X < middle.X }
	var parts [4][]Spot[T]
	parts[0], parts[1] = split(north, west)
	parts[2], parts[3] = split(south, west)
	quarters := n.Quarters()
	for i, part := range parts {
		quarters[i] = paint(quarters[i], quarterCorner(corner, level, i), level-1, part, repaint)
	}
	return n.with(quarters)
}

func split[T any](spots []Spot[T], first func(plane.Cell) bool) (matching, others []Spot[T]) {
	n := 0
	for i := range spots {
		if first(spots[i].Corner) {
			spots[i], spots[n] = spots[n], spots[i]
			n++
		}
	}
	return spots[:n], spots[n:]
}
