package tiles

import (
	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
)

// partialLoad is how many of its changed leaves a Load has written, if it was cut short.
type partialLoad struct {
	tree   quad.Tree
	leaves int
}

// Load makes tree, whose cells must lie on the grid, the present generation. It costs the difference
// from the cells that were there. After an error the next call must be a Load, which for the same tree resumes.
func (m *Map) Load(tree quad.Tree, limits stepper.Limits) error {
	e := &m.exports[m.phase]
	if m.loading.leaves > 0 && m.loading.tree != tree {
		*e, m.loading = export{}, partialLoad{}
	}
	present, err := m.Tree(limits)
	if err != nil {
		return err
	}
	// Even a solid pattern needs four tiles for nine leaves.
	m.reserve(int(min(tree.LeafCount()/2, int64(m.MaxTiles))))
	var edited []id
	defer func() { m.announce(edited) }()
	leaves := 0
	for corner, planes := range tree.Changes(present) {
		leaves++
		if leaves <= m.loading.leaves {
			continue
		}
		first, last := tileAt(corner), tileAt(corner.Add(plane.Cell{X: quad.LeafSide - 1, Y: quad.LeafSide - 1}))
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				edited = m.write(edited, plane.Cell{X: x, Y: y}, corner, planes)
			}
		}
		m.loading = partialLoad{tree, leaves}
		if m.Len() > m.MaxTiles {
			return stepper.ErrFull
		}
		// To take a load up again costs a pass over what is done, so it does not heed the clock.
		if limits.Halted() {
			return stepper.ErrHalted
		}
	}
	e.tree, m.loading = tree, partialLoad{}
	return nil
}

// write copies into the tile at a position its part of a leaf, and adds the tile to edited on its first change.
func (m *Map) write(edited []id, at, corner plane.Cell, planes quad.Planes) []id {
	offset := corner.Sub(tileRect(at).Min)
	covered := alignToTile(1<<quad.LeafSide-1, offset.X)
	t := m.index[at]
	var columns, rows uint64
	for k := range m.planes {
		cells, leaf := *kernel.TilePlane(m.phases(t), k, m.phase), planes.Plane(k)
		for y := max(offset.Y, 0); y < min(offset.Y+quad.LeafSide, side); y++ {
			differing := cells[y]&covered ^ alignToTile(leaf[y-offset.Y], offset.X)
			cells[y] ^= differing
			columns, rows = columns|differing, rows|min(differing, 1)<<y
		}
		if columns == 0 {
			continue
		}
		if t == 0 {
			t = m.create(at, neighbours{})
		}
		*kernel.TilePlane(m.phases(t), k, m.phase) = cells
	}
	if columns == 0 {
		return edited
	}
	return m.noteEdit(edited, t, columns>>kernel.Margin, rows)
}

// noteEdit takes a bit for each column and each row of a tile that an edit has changed.
func (m *Map) noteEdit(edited []id, t id, columns, rows uint64) []id {
	s := &m.states[t]
	if s.carried.far == 0 {
		edited = append(edited, t)
	}
	// An edit breaks the link between the tile's phases, so it counts as a change for two steps.
	s.carried = s.carried.union(reachOf(columns, rows))
	s.occupied |= 1 << m.phase
	return edited
}

// alignToTile moves the row of a leaf that starts x columns right of a tile into that tile's layout.
func alignToTile(row uint32, x int64) uint64 {
	if x < 0 {
		return uint64(row) >> -x << kernel.Margin
	}
	return uint64(row) << (x + kernel.Margin) & kernel.TileColumns
}

// announce makes the next step wake around the edited tiles, and lists each tile only once.
func (m *Map) announce(edited []id) {
	m.nextStamp()
	for _, v := range m.visits {
		m.states[v.tile].stamp = m.stamp
	}
	for _, t := range edited {
		m.visits = m.include(m.visits, t)
	}
	for i := range m.visits {
		v := &m.visits[i]
		v.changed = v.changed.union(m.states[v.tile].carried)
	}
}
