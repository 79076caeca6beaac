// Package tiles steps a pattern held as a sparse map from coordinates to tiles of 48×48 cells.
//
// A visit copies a tile and a margin of its neighbours onto a kernel board and
// advances it by 1, 3, 5 or 7 generations. Each tile has two phases, for even
// and for odd generations; since every stride is odd, a step reads one phase
// and writes the other, and visits are independent. A tile is visited only if
// something near it changed, where a cell that does what it did two generations
// ago has not changed. So still lifes and blinkers sleep, with both phases
// right, and time follows the active area. A tile takes about 1,000 bytes, and
// is freed once it is empty and asleep. More states take 768 bytes more for each further plane.
package tiles

import (
	"math/bits"
	"slices"
	"unsafe"

	"lifescope/life/internal/floor"
	"lifescope/life/internal/kernel"
	"lifescope/life/internal/memory"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// tileBytes returns the memory that a tile takes, with its share of the map and lists.
func tileBytes(planes int) int64 { return 232 + int64(planes)*int64(unsafe.Sizeof(kernel.Phases{})) }

const side = kernel.TileSide

// id indexes a Map's arrays. Tile 0 is always empty, and stands in for every missing one.
type id int32

// place holds what changes only when a tile or its neighbour comes or goes.
// It is apart from state, which changes at every step, so that all cores can keep it cached.
type place struct {
	cells  [9]*kernel.Phases // its own and its neighbours', row by row
	around [9]id             // the same tiles
	edge   bool              // its board crosses the edge of a finite grid
	at     plane.Cell
}

const self = 4

type state struct {
	stamp    uint32 // the last step that woke it
	carried  reach  // changes that its next visit must report, whatever it finds
	occupied uint8  // a bit for each phase that may hold a live cell
	unsaved  uint8  // a bit for each phase that its export has yet to see
}

const slabTiles = 64

// Map is a pattern on tiles.
type Map struct {
	// MaxTiles is the number of tiles at which operations fail with ErrFull.
	MaxTiles int

	grid            grid
	highest         rule.State // that its cells can reach
	planes          int
	effort          int  // as kernel.Effort says
	alternates      bool // the rule differs between even and odd generations
	letsShipsEscape bool
	index           map[plane.Cell]id
	places          []place
	states          []state
	slabs           [][]kernel.Phases // of slabTiles each, plane after plane
	free            []id

	// littered means that it may hold tiles that the pattern does not need: those of an earlier pattern, or woken by an abandoned step.
	littered bool

	phase    int // which of each tile's two holds the present
	parity   int // of the present generation
	stamp    uint32
	strides  [2]int  // of the last step and the one before
	visits   []visit // of the last step, and edits since
	spare    []visit
	unsorted int // steps since the visits were put in order

	crew    *crew
	exports [2]export
	loading partialLoad
	brush   *brush             // made on demand
	copies  chan []kernel.Tile // holds the memory of a finished draft, for the next
}

// New returns an empty Map at an even generation, for states up to highest, which must come from kernel.Reachable.
func New(compiled *kernel.Rule, highest rule.State, threads int) *Map {
	r, planes := compiled.Source(), quad.PlanesFor(highest)
	m := &Map{
		grid:            newGrid(r),
		index:           map[plane.Cell]id{},
		places:          make([]place, 1),
		states:          make([]state, 1),
		slabs:           [][]kernel.Phases{make([]kernel.Phases, slabTiles*planes)},
		highest:         highest,
		planes:          planes,
		effort:          kernel.Effort(r),
		copies:          make(chan []kernel.Tile, 1),
		alternates:      r.Alternates(),
		letsShipsEscape: planes == 1 && !r.Bounded() && !r.Alternates(),
		strides:         [2]int{1, 1},
	}
	m.crew = newCrew(m, compiled, threads)
	return m
}

// Len returns the number of tiles in use.
func (m *Map) Len() int { return len(m.index) }

// Capacity returns the number of tiles for which the Map holds memory.
func (m *Map) Capacity() int { return len(m.slabs) * slabTiles }

// Active returns the number of tiles that the last step visited.
func (m *Map) Active() int { return len(m.visits) }

// Count returns the number of cells that are not in state 0.
func (m *Map) Count() int64 { return m.countPlane(0) }

// countLiving leaves out the trails and dead marks of a rule that has them. They are the even states, which the second plane holds.
func (m *Map) countLiving() int64 {
	if m.grid.rule.HasMarks() {
		return m.countPlane(0) - m.countPlane(1)
	}
	return m.Count()
}

func (m *Map) countPlane(k int) int64 {
	count := 0
	for t, s := range m.states {
		if s.occupied>>m.phase&1 != 0 {
			for _, row := range kernel.TilePlane(m.phases(id(t)), k, m.phase) {
				count += bits.OnesCount64(row)
			}
		}
	}
	return int64(count)
}

func (m *Map) phases(t id) *kernel.Phases { return &m.slabs[t/slabTiles][int(t%slabTiles)*m.planes] }

func (m *Map) link(from id, direction int, to id) {
	p := &m.places[from]
	p.around[direction], p.cells[direction] = to, m.phases(to)
}

// tileAt returns the position of the tile that holds a cell.
func tileAt(c plane.Cell) plane.Cell {
	return plane.Cell{X: floor.Div(c.X, side), Y: floor.Div(c.Y, side)}
}

// tileRect returns the cells of the tile at a position.
func tileRect(at plane.Cell) plane.Rect {
	corner := plane.Cell{X: at.X * side, Y: at.Y * side}
	return plane.Rect{Min: corner, Max: corner.Add(plane.Cell{X: side, Y: side})}
}

func direction(i int) plane.Cell { return plane.Cell{X: int64(i%3 - 1), Y: int64(i/3 - 1)} }

// obtain returns the tile at a position, making it if need be.
func (m *Map) obtain(at plane.Cell) id {
	if t := m.index[at]; t != 0 {
		return t
	}
	return m.create(at, neighbours{})
}

// neighbours is what is known of the nine positions around a new tile.
type neighbours struct {
	tiles [9]id
	known uint16
}

// learn notes the tile, or its absence, in one direction. A tile's links tell of all the positions that touch it.
func (n *neighbours) learn(m *Map, direction int, t id) {
	n.known |= 1 << direction
	if t == 0 {
		return
	}
	x, y := direction%3, direction/3
	for row := max(y-1, 0); row <= min(y+1, 2); row++ {
		for column := max(x-1, 0); column <= min(x+1, 2); column++ {
			i := 3*row + column
			n.tiles[i] = m.places[t].around[i-direction+self]
			n.known |= 1 << i
		}
	}
}

// createBeside makes the missing neighbour of a tile.
func (m *Map) createBeside(t id, towards int) id {
	var around neighbours
	around.learn(m, 8-towards, t)
	return m.create(m.places[t].at.Add(direction(towards)), around)
}

// create returns tile 0 for a position outside a finite grid.
func (m *Map) create(at plane.Cell, around neighbours) id {
	cells := tileRect(at)
	if cells.Intersect(m.grid.area).Empty() {
		return 0
	}
	// Sides come before corners, as each that is found saves more look-ups.
	for _, i := range [...]int{1, 3, 5, 7, 0, 2, 6, 8} {
		if around.known>>i&1 == 0 {
			around.learn(m, i, m.index[at.Add(direction(i))])
		}
	}
	t := m.allocate()
	m.index[at], around.tiles[self] = t, t
	p := &m.places[t]
	p.at, p.edge = at, !cells.Grow(kernel.Margin).In(m.grid.area)
	for i, neighbour := range around.tiles {
		m.link(t, i, neighbour)
		if neighbour != 0 {
			m.link(neighbour, 8-i, t)
		}
	}
	return t
}

// reserve makes room in a new Map for some tiles, since growing by steps would copy its lists many times.
func (m *Map) reserve(tiles int) {
	if len(m.places) == 1 {
		m.index = make(map[plane.Cell]id, tiles)
		m.places, m.states = slices.Grow(m.places, tiles), slices.Grow(m.states, tiles)
	}
}

func (m *Map) allocate() id {
	if last := len(m.free) - 1; last >= 0 {
		t := m.free[last]
		m.free = m.free[:last]
		return t
	}
	if len(m.places) == m.Capacity() {
		slabs := max(1, min(len(m.slabs)/4, (m.MaxTiles-m.Capacity())/slabTiles))
		batch := memory.Large[kernel.Phases](slabs * slabTiles * m.planes)
		m.slabs = slices.AppendSeq(m.slabs, slices.Chunk(batch, slabTiles*m.planes))
	}
	m.places, m.states = append(m.places, place{}), append(m.states, state{})
	return id(len(m.places) - 1)
}

// release frees a tile whose phases are both empty.
func (m *Map) release(t id) {
	p := &m.places[t]
	for i, neighbour := range p.around {
		if neighbour != 0 {
			m.link(neighbour, 8-i, 0)
		}
	}
	delete(m.index, p.at)
	m.states[t] = state{}
	m.free = append(m.free, t)
}
