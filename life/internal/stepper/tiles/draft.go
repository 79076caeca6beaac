package tiles

import (
	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
)

// Draft implements stepper.Drafter.
func (s *Stepper) Draft(limits stepper.Limits) stepper.Draft {
	ships, err := s.escaped.addTo(quad.Tree{}, s.tiles, limits)
	if err != nil {
		return nil
	}
	return s.tiles.draft(limits).Then(func(tree quad.Tree, meter *quad.Meter) (quad.Tree, error) {
		return tree.Union(ships, meter)
	})
}

// draft copies the tiles that have changed since the last tree.
func (m *Map) draft(limits stepper.Limits) stepper.Draft {
	// The copies come out of the memory that is set aside for trees.
	if m.Len() > m.MaxTiles/2 {
		return nil
	}
	e, err := m.presentExport(limits)
	if err != nil {
		return nil
	}
	copies, planes := m.roomForCopies(len(e.changed)*m.planes), m.planes
	copyOf := func(t id, k int) *kernel.Tile { return &copies[int(t)*planes+k] }
	// Apart from the copying, the look-ups wait for memory together and not in turn.
	tiles, spots := make([]id, len(e.changed)), make([]quad.Spot[overlap], 0, 2*len(e.changed))
	for i, at := range e.changed {
		if limits.Halted() {
			return nil
		}
		tiles[i], spots = m.save(at), appendSpots(spots, at, id(i))
	}
	for i, t := range tiles {
		if limits.Halted() {
			return nil
		}
		for k := range planes {
			kernel.Prefetch(&m.presentPlane(tiles[min(i+prefetchAhead, len(tiles)-1)], k)[0], side/8)
			*copyOf(id(i), k) = *m.presentPlane(t, k)
		}
	}
	before, spare := e.tree, m.copies
	paint := stepper.Draft(func(meter *quad.Meter) (quad.Tree, error) {
		tree, err := quad.PaintBlocks(before, spots, meter, newBrush(planes, copyOf).repaint)
		if err == nil {
			select {
			case spare <- copies:
			default:
			}
		}
		return tree, err
	})
	*e = export{draft: paint.Once(), changed: e.changed[:0], tracked: true}
	return e.draft
}

// roomForCopies returns the memory of a finished draft, if it is about the right size.
func (m *Map) roomForCopies(needed int) (copies []kernel.Tile) {
	select {
	case copies = <-m.copies:
	default:
	}
	if len(copies) < needed || len(copies) > 4*needed {
		return make([]kernel.Tile, needed+needed/8)
	}
	return copies
}
