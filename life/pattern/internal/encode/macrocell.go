package encode

import (
	"slices"
	"strconv"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/rule"
)

// macrocellWriter writes each distinct square once, after its quarters. It moves
// the tree up by one row as it goes, the reverse of what treeBuilder does.
type macrocellWriter struct {
	*writer
	squares map[movedSquare]uint32
	blocks  map[uint64]uint32
	joins   map[[4]uint32]uint32
	// chains holds the joins of a single quarter, by that quarter's number. Scattered cells make a great many
	// that never come again, so the list wraps round: a line written twice only makes the file longer.
	chains    []chainLink
	maxChains uint32

	// Rows are numbered by content, so that a square costs no more for having many
	// different squares below it. A leaf's row is its own number, and 0 is an empty row.
	firstRows map[quad.Square]uint32
	rows      map[[2]uint32]uint32
	halves    [][2]uint32 // by row number

	// With more than one plane, the rows of leaves are numbered too.
	planes          int
	stateRowNumbers map[stateRow]uint32
	stateRows       []stateRow
}

// chainLink holds the numbers of the joins that have a node as their only quarter, in each place.
type chainLink struct {
	quarter uint32
	joins   [4]uint32
}

// movedSquare is a node with the row that lies under it.
type movedSquare struct {
	node  quad.Square
	under uint32
	level uint8
}

// bytesPerEntry is what an entry takes in any of the writer's maps, at their emptiest.
const bytesPerEntry = 56

func (w *writer) writeMacrocell(p File) {
	w.total = 0
	w.line(formats.MacrocellMark + " (lifescope)")
	w.linef("#R %v", p.Rule)
	if p.Generation > 0 {
		w.linef("#G %d", p.Generation)
	}
	w.writeNotes(p, "#N ", "#O ", "#C ")
	tree := quad.Tree(p.Shape)
	root := tree.Root().Square()
	if root.Empty() {
		return
	}
	if p.Bounds().Min.Y == int64(-1)<<(root.Level()-1) {
		root = tree.RootAt(root.Level() + 1)
	}
	m := macrocellWriter{
		writer: w, squares: map[movedSquare]uint32{}, blocks: map[uint64]uint32{}, joins: map[[4]uint32]uint32{},
		maxChains: uint32(min(1<<21, 1+w.budget.Left()/4/bytesPerEntry)),
		firstRows: map[quad.Square]uint32{}, rows: map[[2]uint32]uint32{}, halves: [][2]uint32{{}},
		planes: quad.PlanesFor(life.State(p.Rule.States() - 1)), stateRowNumbers: map[stateRow]uint32{{}: 0}, stateRows: []stateRow{{}},
	}
	if p.Rule.Family() == rule.Tabled {
		m.planes = max(m.planes, 2) // Golly takes no bitmaps under a table, even of two states.
	}
	m.square(root, 0, root.Level())
}

// pay accounts for a new entry in the maps, and notices a cancellation.
func (m *macrocellWriter) pay() {
	if m.err == nil {
		m.err = m.budget.Spend(bytesPerEntry)
	}
}

// numbered returns the number that a table has for a key, which it first gets from add.
func numbered[K comparable](m *macrocellWriter, table map[K]uint32, key K, add func() uint32) uint32 {
	number, known := table[key]
	if !known {
		number = add()
		table[key] = number
		m.pay()
	}
	return number
}

// square returns the number of a node moved up by one, over the row that lies under it.
func (m *macrocellWriter) square(n quad.Square, under uint32, level int) uint32 {
	if n.Empty() && under == 0 || m.err != nil {
		return 0
	}
	var own [4]quad.Square
	if level > quad.LeafLevel {
		own = n.Quarters()
	}
	if decode.Single(own) {
		// A chain is short, and what it leads to is remembered.
		return m.quarters(own, under, level)
	}
	return numbered(m, m.squares, movedSquare{n, under, uint8(level)}, func() uint32 {
		if level > quad.LeafLevel {
			return m.quarters(own, under, level)
		}
		return m.leaf(n, under)
	})
}

func (m *macrocellWriter) quarters(own [4]quad.Square, under uint32, level int) uint32 {
	halves := m.halves[under]
	return m.join(level, [4]uint32{
		m.square(own[0], m.firstRow(own[2]), level-1), m.square(own[1], m.firstRow(own[3]), level-1),
		m.square(own[2], halves[0], level-1), m.square(own[3], halves[1], level-1),
	})
}

// firstRow returns the number of a node's top row.
func (m *macrocellWriter) firstRow(n quad.Square) uint32 {
	switch {
	case n.Empty() || m.err != nil:
		return 0
	case n.Level() == quad.LeafLevel && m.planes > 1:
		return m.firstStates(n.Planes())
	case n.Level() == quad.LeafLevel:
		return n.Leaf()[0]
	}
	own := n.Quarters()
	if own[0].Empty() || own[1].Empty() {
		return m.row(own)
	}
	return numbered(m, m.firstRows, n, func() uint32 { return m.row(own) })
}

func (m *macrocellWriter) row(own [4]quad.Square) uint32 {
	halves := [2]uint32{m.firstRow(own[0]), m.firstRow(own[1])}
	if halves == [2]uint32{} {
		return 0
	}
	return numbered(m, m.rows, halves, func() uint32 {
		m.halves = append(m.halves, halves)
		return uint32(len(m.halves) - 1)
	})
}

func (m *macrocellWriter) join(level int, quarters [4]uint32) uint32 {
	if quarters == [4]uint32{} {
		return 0
	}
	if decode.Single(quarters) {
		return m.link(level, quarters)
	}
	return numbered(m, m.joins, quarters, func() uint32 { return m.writeJoin(level, quarters) })
}

func (m *macrocellWriter) link(level int, quarters [4]uint32) uint32 {
	quarter := quarters[0] | quarters[1] | quarters[2] | quarters[3]
	for int(quarter%m.maxChains) >= len(m.chains) {
		m.chains = append(m.chains, chainLink{})
		m.pay()
	}
	link := &m.chains[quarter%m.maxChains]
	if link.quarter != quarter {
		*link = chainLink{quarter: quarter}
	}
	number := &link.joins[slices.Index(quarters[:], quarter)]
	if *number == 0 {
		*number = m.writeJoin(level, quarters)
	}
	return *number
}

func (m *macrocellWriter) writeJoin(level int, quarters [4]uint32) uint32 {
	m.text = strconv.AppendInt(m.text, int64(level), 10)
	for _, quarter := range quarters {
		m.text = strconv.AppendUint(append(m.text, ' '), uint64(quarter), 10)
	}
	return m.endNode()
}

// endNode ends a node's line and returns its number.
func (m *macrocellWriter) endNode() uint32 {
	m.done++
	m.endLine()
	return uint32(m.done)
}
