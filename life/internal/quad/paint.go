package quad

import (
	"math/bits"

	"lifescope/life/plane"
)

// Spot names a leaf to repaint, by its top-left cell, and what to paint there.
type Spot[T any] struct {
	Corner plane.Cell
	Source T
}

// Paint returns t with the leaves at the spots replaced. It calls repaint once for each
// such leaf, with its planes and all its spots, and keeps the planes that it gets
// back. Nil stands for an empty one. It reorders spots.
func Paint[T any](t Tree, spots []Spot[T], meter *Meter, repaint func(old Planes, spots []Spot[T]) Planes) (Tree, error) {
	p := painter[T]{meter, LeafLevel, func(s Square, spots []Spot[T]) Square {
		old := s.Planes()
		return s.repainted(old, repaint(old, spots), meter)
	}}
	return p.paintTree(t, spots)
}

// repainted returns a leaf's square, which has the old planes, with others.
func (s Square) repainted(old, planes Planes, meter *Meter) Square {
	if planes.same(old) {
		return s
	}
	meter.Spend(NodeBytes + int64(len(planes))*bitmapBytes)
	return NewStates(planes).Square()
}

// painter replaces the squares of one level that have spots at their corners.
type painter[T any] struct {
	meter   *Meter
	level   uint8
	repaint func(Square, []Spot[T]) Square
}

func (p *painter[T]) paintTree(t Tree, spots []Spot[T]) (Tree, error) {
	if len(spots) == 0 {
		return t, nil
	}
	var area plane.Rect
	for _, spot := range spots {
		area = area.Union(plane.Span(spot.Corner, spot.Corner))
	}
	level := max(t.level(), levelFor(area), int(p.level)+1)
	root := t.RootAt(level)
	painted := p.paint(root, rootCorner(level), uint8(level), spots)
	switch {
	case p.meter.Err() != nil:
		return Tree{}, p.meter.Err()
	case painted == root:
		return t, nil
	}
	return Centred(painted.Node())
}

func (p *painter[T]) paint(s Square, corner plane.Cell, level uint8, spots []Spot[T]) Square {
	if len(spots) == 0 {
		return s
	}
	if level == p.level {
		return p.repaint(s, spots)
	}
	first := spots[0].Corner.Sub(corner)
	if fork := max(forkOfSpots(s, corner, level, spots), p.level); fork < level {
		outside := int64(^below(fork))
		inner := p.paint(s.inner(fork), corner.Add(plane.Cell{X: first.X & outside, Y: first.Y & outside}), fork, spots)
		if inner == s.inner(fork) {
			return s
		}
		return inner.lifted(level, uint64(first.X), uint64(first.Y))
	}
	if !p.meter.Spend(NodeBytes) {
		return s
	}
	middle := quarterCorner(corner, int(level), 3)
	north, south := split(spots, func(c plane.Cell) bool { return c.Y < middle.Y })
	west := func(c plane.Cell) bool { return c.X < middle.X }
	var parts [4][]Spot[T]
	parts[0], parts[1] = split(north, west)
	parts[2], parts[3] = split(south, west)
	quarters := s.Quarters()
	for i, part := range parts {
		quarters[i] = p.paint(quarters[i], quarterCorner(corner, int(level), i), level-1, part)
	}
	return s.with(quarters)
}

// forkOfSpots returns the level of the smallest square within s that holds its cells and the spots.
func forkOfSpots[T any](s Square, corner plane.Cell, level uint8, spots []Spot[T]) uint8 {
	first := spots[0].Corner.Sub(corner)
	apart := below(LeafLevel)
	if !s.Empty() {
		b := s.box()
		apart |= below(s.node.core) | (b.left ^ uint64(first.X)) | (b.top ^ uint64(first.Y))
	}
	for i := len(spots) - 1; i > 0 && apart>>(level-1) == 0; i-- {
		offset := spots[i].Corner.Sub(corner)
		apart |= uint64((offset.X ^ first.X) | (offset.Y ^ first.Y))
	}
	return uint8(bits.Len64(apart))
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
