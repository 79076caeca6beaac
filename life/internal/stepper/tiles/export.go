package tiles

import (
	"errors"
	"math"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
)

// export is the last tree made from one phase, and what has changed since.
// Each phase has its own, since sleeping blinkers differ between them.
type export struct {
	tree    quad.Tree
	changed []plane.Cell // tile positions, as some of those tiles are gone
	tracked bool
}

// touch notes that a phase of a tile was written.
func (m *Map) touch(t id, phase int) {
	if s := &m.states[t]; s.unsaved>>phase&1 == 0 {
		s.unsaved |= 1 << phase
		m.exports[phase].note(m.places[t].at, m.Len())
	}
}

func (e *export) note(at plane.Cell, tiles int) {
	switch {
	case !e.tracked:
	case len(e.changed) > tiles+tiles/2+16:
		*e = export{} // starting afresh will be less work
	default:
		e.changed = append(e.changed, at)
	}
}

// overlap is a tile, and where its corner lies from that of a leaf.
type overlap struct {
	tile id
	x, y int8
}

// Tree returns the present generation. It costs what has changed since the last call.
func (m *Map) Tree(limits stepper.Limits) (quad.Tree, error) {
	e := &m.exports[m.phase]
	if !e.tracked {
		for t := range m.states {
			s := &m.states[t]
			s.unsaved &^= 1 << m.phase
			if s.occupied>>m.phase&1 != 0 {
				e.changed = append(e.changed, m.places[t].at)
			}
		}
		e.tracked = true
	}
	spots := make([]quad.Spot[overlap], 0, 4*len(e.changed))
	for _, at := range e.changed {
		if limits.Halted() {
			return quad.Tree{}, stepper.ErrHalted
		}
		t, corner := m.index[at], tileRect(at).Min
		m.states[t].unsaved &^= 1 << m.phase
		// A tile is a leaf and a half wide, and starts at a leaf's edge or middle.
		for i := range int64(4) {
			leaf := plane.Cell{X: (corner.X + i&1*quad.LeafSide) &^ (quad.LeafSide - 1), Y: (corner.Y + i>>1*quad.LeafSide) &^ (quad.LeafSide - 1)}
			spots = append(spots, quad.Spot[overlap]{Corner: leaf, Source: overlap{t, int8(corner.X - leaf.X), int8(corner.Y - leaf.Y)}})
		}
	}
	tree, err := quad.Paint(e.tree, spots, limits.Meter(math.MaxInt64), m.repaint)
	if errors.Is(err, stepper.ErrHalted) {
		return tree, err
	}
	*e = export{tree: tree, changed: e.changed[:0], tracked: err == nil}
	return tree, err
}

func (m *Map) repaint(old quad.Planes, spots []quad.Spot[overlap]) quad.Planes {
	clear(m.scratch[copy(m.scratch, old):])
	for k := range m.scratch {
		leaf := &m.scratch[k]
		for _, spot := range spots {
			o := spot.Source
			covered := uint32(alignToLeaf(kernel.TileColumns, o.x))
			cells := kernel.TilePlane(m.phases(o.tile), k, m.phase)
			for y := max(int(o.y), 0); y < min(int(o.y)+side, quad.LeafSide); y++ {
				leaf[y] = leaf[y]&^covered | uint32(alignToLeaf(cells[y-int(o.y)], o.x))
			}
		}
	}
	return quad.Replace(old, m.scratch)
}

// alignToLeaf moves a tile's row so that bit 0 is the first column of a leaf; x is as in overlap.
func alignToLeaf(row uint64, x int8) uint64 {
	if x > 0 {
		return row << ((x - kernel.Margin) & 63)
	}
	return row >> ((kernel.Margin - x) & 63)
}
