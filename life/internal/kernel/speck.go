package kernel

import "math/bits"

// Most boards of a long run hold a speck: a lone glider or spark that fits in 8×8 cells.
// Allowing for growth at the speed of light would step 20 rows for it, at every visit. But
// there are few kinds, and each does the same wherever it is, so its fate is remembered.

const (
	speckSide = 8
	// fateBits sizes the table of fates, in which a new speck replaces an old one.
	fateBits = 9
	// speckReach is the side of the square that one can fill.
	speckReach = speckSide + 2*Margin
)

// speck is a few cells, and the step that they are about to take.
type speck struct {
	cells               uint64 // bit 8y+x is the cell (x, y); row 0 and column 0 are not empty
	generations, parity uint8
}

// fate is what advance makes of a speck. It holds the rows of the speck's reach from first on, but not the empty ones at the end.
type fate struct {
	speck
	first, count uint8
	rows         [speckReach]fateRow
}

// fateRow has trails only under a rule with marks: the cells that have lived up to each of the two generations.
type fateRow struct{ next, earlier, trail, earlierTrail uint32 }

// SpeckReach is the square that a speck can fill in one generation, from one cell before its corner.
type SpeckReach = [speckSide + 2]uint32

// StepSpeck advances 8×8 cells, of which (x, y) is bit 8y+x, by one generation of this parity.
func (m *Machine) StepSpeck(cells uint64, parity int) (next SpeckReach) {
	board := &m.boards[0]
	rows := m.spanAround(1<<len(next)-1, 0)
	clear(board[rows.from:rows.to])
	for y := range speckSide {
		board[1+y] = cells >> (speckSide * y) & (1<<speckSide - 1) << 1
	}
	m.run(board, board, rows, 1, parity)
	for y := range next {
		next[y] = uint32(board[y])
	}
	return next
}

// advanceSpeck does what advance does if the board holds only a speck, and reports whether it did.
func (m *Machine) advanceSpeck(next, earlier *Board, live uint64, generations, parity int) bool {
	top, end := bits.TrailingZeros64(live), bits.Len64(live)
	if end-top > speckSide {
		return false
	}
	s, left := speckIn(earlier[top:end], generations, parity)
	if s.cells == 0 {
		return false
	}
	clear(earlier[top:end])

	// What grows past an edge of the board comes round into the opposite margin, which nobody reads.
	f := m.fateOf(s)
	for i, row := range f.rows[:f.count] {
		y := (top - Margin + int(f.first) + i) & (BoardSide - 1)
		next[y] = bits.RotateLeft64(uint64(row.next), left-Margin)
		earlier[y] = bits.RotateLeft64(uint64(row.earlier), left-Margin)
	}
	return true
}

// speckIn returns the speck in a few rows and its first column, or one of no cells if they are too wide.
func speckIn(rows []uint64, generations, parity int) (s speck, left int) {
	var columns uint64
	for _, row := range rows {
		columns |= row
	}
	left = bits.TrailingZeros64(columns)
	if columns>>left >= 1<<speckSide {
		return speck{}, 0
	}
	s = speck{generations: uint8(generations), parity: uint8(parity)}
	for y, row := range rows {
		s.cells |= row >> left << (speckSide * y)
	}
	return s, left
}

// advanceMarkedSpeck is advanceSpeck for live cells among a trail and marks, which only the trail's two planes notice.
func (m *Machine) advanceMarkedSpeck(live uint64, generations int) bool {
	top, end := bits.TrailingZeros64(live), bits.Len64(live)
	if end-top > speckSide {
		return false
	}
	var rows [speckSide]uint64
	present, next, earlier := m.states.planes(presentPlanes), m.states.planes(nextPlanes), m.states.planes(earlierPlanes)
	for y := top; y < end; y++ {
		rows[y-top] = present[0][y] &^ present[1][y]
	}
	s, left := speckIn(rows[:], generations, 0)
	if s.cells == 0 {
		return false
	}
	f := m.fateOf(s)
	for i, row := range f.rows[:f.count] {
		y := (top - Margin + int(f.first) + i) & (BoardSide - 1)
		next[0][y] |= bits.RotateLeft64(uint64(row.trail), left-Margin)
		next[1][y] = next[0][y] &^ bits.RotateLeft64(uint64(row.next), left-Margin)
		earlier[0][y] |= bits.RotateLeft64(uint64(row.earlierTrail), left-Margin)
		earlier[1][y] = earlier[0][y] &^ bits.RotateLeft64(uint64(row.earlier), left-Margin)
	}
	return true
}

func (m *Machine) fateOf(s speck) *fate {
	if m.fates == nil {
		m.fates = new([1 << fateBits]fate)
	}
	const golden = 0x9e3779b97f4a7c15
	f := &m.fates[(s.cells^uint64(s.generations<<1|s.parity)<<56)*golden>>(64-fateBits)]
	if f.speck != s {
		m.learn(f, s)
	}
	return f
}

// learn steps a speck whose reach starts at the tile's top and the board's left, so that all of it comes out right.
func (m *Machine) learn(f *fate, s speck) {
	var next, earlier, trail, earlierTrail Board
	for y := range speckSide {
		earlier[2*Margin+y] = s.cells >> (speckSide * y) & (1<<speckSide - 1) << Margin
	}
	reach := func(board *Board) []uint64 { return board[Margin:][:speckReach] }
	live := liveRows(reach(&earlier)) << Margin
	if m.rule.marks {
		m.trace(&trail, &earlierTrail, earlier, m.spanAround(live, Margin), int(s.generations))
	}
	m.advance(&next, &earlier, live, int(s.generations), int(s.parity))
	f.speck, f.first, f.count = s, 0, 0
	if live := liveRows(reach(&next)) | liveRows(reach(&earlier)) | liveRows(reach(&trail)); live != 0 {
		f.first = uint8(bits.TrailingZeros64(live))
		f.count = uint8(bits.Len64(live)) - f.first
	}
	for i := range f.count {
		y := Margin + f.first + i
		f.rows[i] = fateRow{uint32(next[y]), uint32(earlier[y]), uint32(trail[y]), uint32(earlierTrail[y])}
	}
}

// trace finds the cells that live at any time up to some generations, and up to two fewer.
func (m *Machine) trace(trail, earlierTrail *Board, cells Board, rows span, generations int) {
	*trail = cells
	for g := range generations {
		if g == generations-2 {
			*earlierTrail = *trail
		}
		m.run(&cells, &cells, rows, 1, 0)
		for y := rows.from; y < rows.to; y++ {
			trail[y] |= cells[y]
		}
	}
}
