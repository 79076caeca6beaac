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
	draft   stepper.Draft // in place of the tree, which it may not have made yet
	changed []plane.Cell  // tile positions, as some of those tiles are gone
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

// Tree returns the present generation. It costs what has changed since the last call.
func (m *Map) Tree(limits stepper.Limits) (quad.Tree, error) {
	e, err := m.presentExport(limits)
	if err != nil {
		return quad.Tree{}, err
	}
	spots := make([]quad.Spot[overlap], 0, 2*len(e.changed))
	for _, at := range e.changed {
		if limits.Halted() {
			return quad.Tree{}, stepper.ErrHalted
		}
		spots = appendSpots(spots, at, m.save(at))
	}
	if m.brush == nil {
		m.brush = newBrush(m.planes, m.presentPlane)
	}
	tree, err := quad.PaintBlocks(e.tree, spots, limits.Meter(math.MaxInt64), m.brush.repaint)
	if errors.Is(err, stepper.ErrHalted) {
		return tree, err
	}
	*e = export{tree: tree, changed: e.changed[:0], tracked: err == nil}
	return tree, err
}

// presentExport returns that of the present phase, with its draft finished and all its changes listed.
func (m *Map) presentExport(limits stepper.Limits) (*export, error) {
	e := &m.exports[m.phase]
	if e.draft != nil {
		tree, err := e.draft(limits.Meter(math.MaxInt64))
		if errors.Is(err, stepper.ErrHalted) {
			return nil, err
		}
		e.tree, e.draft = tree, nil
		if err != nil {
			*e = export{}
		}
	}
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
	return e, nil
}

// save returns the tile at a position, and notes that the export has seen it.
func (m *Map) save(at plane.Cell) id {
	t := m.index[at]
	m.states[t].unsaved &^= 1 << m.phase
	return t
}

func (m *Map) presentPlane(t id, k int) *kernel.Tile {
	return kernel.TilePlane(m.phases(t), k, m.phase)
}
