package hashlife

import (
	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
)

// Under a rule with a decision tree, a cell costs far more than a look-up, so the squares go on down to small leaves.

// loadSmall returns the square of a level whose corner is at (x, y) in some planes.
func (l *loader) loadSmall(planes quad.Planes, x, y, level int) ref {
	side := 1 << level
	var live uint32
	for _, row := range planes[0][y : y+side] {
		live |= row >> x << (quad.LeafSide - side)
	}
	if live == 0 {
		return 0
	}
	if level == kernel.SmallLevel {
		var leaf kernel.Leaf
		for i := range side * side {
			leaf[i/side] |= uint32(planes.State(x+i%side, y+i/side)) << (i % side * 8)
		}
		return l.internLeaf(&leaf)
	}
	var quarters [4]ref
	for i := range quarters {
		quarters[i] = l.loadSmall(planes, x+i%2*side/2, y+i/2*side/2, level-1)
	}
	return l.join(quarters)
}

// paintSmall is the reverse of loadSmall.
func (s *store) paintSmall(planes quad.Planes, square ref, x, y, level int) {
	side := 1 << level
	switch {
	case square == 0:
	case level == kernel.SmallLevel:
		for i, row := range s.leaf(square)[:side] {
			for cell := uint32(1) << x; row != 0; row, cell = row>>8, cell<<1 {
				planes.Set(y+i, cell, uint8(row))
			}
		}
	default:
		for i, quarter := range s.node(square).quarters {
			s.paintSmall(planes, quarter, x+i%2*side/2, y+i/2*side/2, level-1)
		}
	}
}
