package tiles

import (
	"iter"
	"math"

	"lifescope/life/internal/kernel"
	"lifescope/life/plane"
)

// visitEdge is the visit of a tile whose board crosses the edge of a finite grid.
func (m *Map) visitEdge(machine *kernel.Machine, t id, stride int) kernel.Change {
	at := m.places[t].at
	edge := machine.NewEdge()
	edge.Walled = !m.grid.wraps && !m.grid.twisted
	for rows, columns := range m.grid.sources(at) {
		source := m.phases(m.index[plane.Cell{X: columns.tile, Y: rows.tile}])
		wanted, from, to := lowBits(columns.length), (kernel.Margin+columns.inTile)&63, columns.onBoard&63
		for k := range edge.Planes {
			board := edge.Planes[k][rows.onBoard:][:rows.length]
			for y, row := range kernel.TilePlane(source, k, m.phase)[rows.inTile:][:rows.length] {
				board[y] |= row >> from & wanted << to
			}
		}
		for y := 0; y < rows.length && edge.Walled; y++ {
			edge.Allowed[rows.onBoard+y] |= wanted << to
		}
	}
	cells := tileRect(at).Grow(kernel.Margin)
	for outside, read := range m.grid.rim(at) {
		m.copyCell(edge, outside.Sub(cells.Min), read)
	}
	inside := cells.Intersect(m.grid.area).Add(plane.Cell{}.Sub(cells.Min))
	kept := lowBits(int(inside.Width())) << inside.Min.X
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		edge.Kept[y] = kept
	}
	return machine.StepEdge(m.phases(t), m.phase^1, edge, stride, m.parity)
}

func lowBits(n int) uint64 { return math.MaxUint64 >> (64 - n) }

// copyCell puts the state of a cell of the grid onto the board.
func (m *Map) copyCell(edge *kernel.Edge, onBoard, cell plane.Cell) {
	at := tileAt(cell)
	source, inTile := m.phases(m.index[at]), cell.Sub(tileRect(at).Min)
	for k := range edge.Planes {
		edge.Planes[k][onBoard.Y] |= kernel.TilePlane(source, k, m.phase)[inTile.Y] >> (kernel.Margin + inTile.X) & 1 << onBoard.X
	}
}

// rim yields, on a twisted grid, the positions just outside it that a tile touches, and the cells that are read there.
func (g grid) rim(at plane.Cell) iter.Seq2[plane.Cell, plane.Cell] {
	return func(yield func(outside, read plane.Cell) bool) {
		around := tileRect(at).Intersect(g.area).Grow(1)
		for y := around.Min.Y; y < around.Max.Y && g.twisted; y++ {
			step := int64(around.Width()) - 1
			if y < g.area.Min.Y || y >= g.area.Max.Y {
				step = 1
			}
			for x := around.Min.X; x < around.Max.X; x += step {
				c := plane.Cell{X: x, Y: y}
				if read, _ := g.rule.Fold(c); !g.area.Contains(c) && !yield(c, read) {
					return
				}
			}
		}
	}
}

// wakeAcrossSeam wakes the tiles that see t across joined edges, which are the tiles that it sees.
func (m *Map) wakeAcrossSeam(visits []visit, t id) []visit {
	at := m.places[t].at
	if m.grid.twisted {
		for _, read := range m.grid.rim(at) {
			visits = m.include(visits, m.obtain(tileAt(read)))
		}
		return visits
	}
	for rows, columns := range m.grid.sources(at) {
		visits = m.include(visits, m.obtain(plane.Cell{X: columns.tile, Y: rows.tile}))
	}
	return visits
}
