package kernel

// A tile is the middle of a board.
const (
	Margin      = 8
	TileSide    = BoardSide - 2*Margin
	TileColumns = (1<<TileSide - 1) << Margin
	tileRows    = TileColumns
)

// Tile is a square of cells: bit Margin+x of word y is the cell (x, y), and the other bits are clear.
type Tile = [TileSide]uint64

// Phases are two generations of a tile: a step reads one and writes the other.
type Phases = [2]Tile

// Change says where a step left a tile unlike both what it overwrote and its own
// cells two generations earlier. A step of one generation cannot know the latter, and omits it.
type Change struct {
	Columns uint64 // bit x is column x
	Rows    uint64 // bit y is row y
	Live    uint64 // the columns that hold a live cell now
}

// StepTile advances a phase of the tile around[4] by 1 to Margin generations, into its other phase.
// around lists it and its neighbours row by row; parity is that of their generation.
func (m *Machine) StepTile(around *[9]*Phases, phase, generations, parity int) Change {
	if m.states.count > 1 {
		return m.stepStateTile(around, phase, generations)
	}
	earlier, next := &m.boards[0], &m.boards[1]
	if live := m.gather(earlier, next, around, phase); live != 0 && !m.advanceSpeck(next, earlier, live, generations, parity) {
		if loop := m.loopForChanges(generations); loop != nil {
			next, earlier = m.advanceChanges(loop, live, generations)
		} else {
			m.advance(next, earlier, live, generations, parity)
		}
	}
	return m.store(&around[4][phase&1^1], next, earlier, generations)
}

// advance steps a board with these live rows into next, which is empty, and leaves it two generations short of that.
func (m *Machine) advance(next, earlier *Board, live uint64, generations, parity int) {
	if generations > 2 {
		m.run(earlier, earlier, m.spanAround(live, generations-2), generations-2, parity)
		parity += generations
	}
	// By now the outer rows are spoilt, and too far from the tile to matter.
	if rows := m.spanAround(live, generations).within(m.spanAround(tileRows, 2)); rows.from < rows.to {
		m.run(next, earlier, rows, min(generations, 2), parity)
	}
}

// Edge is the board of a tile at the edge of a finite grid, which the caller makes.
type Edge struct {
	Planes []Board
	// Kept are the cells to store. If Walled, those outside Allowed stay dead all the while.
	Kept, Allowed Board
	Walled        bool
}

// NewEdge returns an empty Edge, which is good until the next call.
func (m *Machine) NewEdge() *Edge {
	if m.edge == nil || len(m.edge.Planes) != m.states.count {
		m.edge = &Edge{Planes: make([]Board, m.states.count)}
	}
	clear(m.edge.Planes)
	*m.edge = Edge{Planes: m.edge.Planes}
	return m.edge
}

// StepEdge is StepTile for an Edge. It writes a phase of dst.
func (m *Machine) StepEdge(dst *Phases, phase int, edge *Edge, generations, parity int) Change {
	if m.states.count > 1 {
		return m.stepStateEdge(dst, phase, edge, generations)
	}
	earlier, next := &m.boards[0], &m.boards[1]
	*next = edge.Planes[0]
	for g := range generations {
		if g == generations-2 {
			*earlier = *next
		}
		m.run(next, next, span{0, BoardSide}, 1, parity+g)
		if edge.Walled {
			mask(next, &edge.Allowed)
		}
	}
	mask(next, &edge.Kept)
	mask(earlier, &edge.Kept)
	return m.store(&dst[phase&1], next, earlier, generations)
}

func mask(board, keep *Board) {
	for y, row := range keep {
		board[y] &= row
	}
}

func (m *Machine) store(dst *Tile, next, earlier *Board, generations int) Change {
	if generations == 1 {
		earlier = next
	}
	columns, rows, live := m.scatter(dst, next, earlier)
	return Change{Columns: columns >> Margin, Rows: rows, Live: live >> Margin}
}
