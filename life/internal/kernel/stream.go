package kernel

import "math/bits"

// A stream is cells that do nothing but move: in four generations, by one cell along a diagonal or by two straight.

const streamPeriod = 4

// Axes is how many lines a stream can follow.
const Axes = 4

// Headings has a bit for moving forward along each axis, and then one for moving back.
type Headings uint8

// Masks of Headings.
const (
	Forward  Headings = 1<<Axes - 1
	Backward          = ^Forward
)

// Opposite returns the headings turned round.
func (h Headings) Opposite() Headings { return Headings(bits.RotateLeft8(uint8(h), Axes)) }

// travel returns how far a stream goes in a period, given the number of its bit in Headings.
func travel(heading int) (dx, dy int) {
	forward := [Axes][2]int{{1, 1}, {-1, 1}, {2, 0}, {0, 2}}[heading%Axes]
	sign := 1 - heading/Axes*2
	return sign * forward[0], sign * forward[1]
}

// Across gives the measure that motion along an axis leaves unchanged, as so many times x and so many times y.
func Across(axis int) (x, y int) {
	across := [Axes][2]int{{1, -1}, {1, 1}, {0, 1}, {1, 0}}[axis]
	return across[0], across[1]
}

// unspoilt returns the columns of a board that are still right after some generations.
func unspoilt(generations int) uint64 { return ^uint64(0) << generations & (^uint64(0) >> generations) }

// HeadingsOf returns the ways in which all the cells of four leaves can be said to move, as far as can be told from them.
func (m *Machine) HeadingsOf(quarters *[4]*Leaf) (headings Headings) {
	before, after := &m.boards[0], &m.boards[1]
	live := m.join(before, quarters)
	*after = Board{}
	rows := m.spanAround(live, streamPeriod)
	m.run(after, before, rows, streamPeriod, 0)
	top, end := max(rows.from, streamPeriod), min(rows.to, BoardSide-streamPeriod)
	for heading := range 2 * Axes {
		dx, dy := travel(heading)
		y := top
		for y < end && (after[y]^bits.RotateLeft64(before[y-dy], dx))&unspoilt(streamPeriod) == 0 {
			y++
		}
		if y >= end {
			headings |= 1 << heading
		}
	}
	return headings
}

// Lanes has a bit for each strip of LaneWidth along an axis. The first starts FirstLane across from a board's corner.
type Lanes uint64

// The strips cover all that a board's cells can touch.
const (
	LaneWidth = 4
	FirstLane = -BoardSide - LaneWidth
)

// LanesOf returns the lanes of every cell that has a live neighbour within a period. Streams that share none cannot touch.
func (m *Machine) LanesOf(quarters *[4]*Leaf, axis int) (lanes Lanes) {
	cells, seen := &m.boards[0], &m.boards[1]
	rows := m.spanAround(m.join(cells, quarters), streamPeriod)
	*seen = *cells
	for g := 1; g < streamPeriod; g++ {
		m.run(cells, cells, rows, 1, 0)
		for y := g; y < BoardSide-g; y++ {
			seen[y] |= cells[y] & unspoilt(g)
		}
	}
	perX, perY := Across(axis)
	touching := perX*perX + perY*perY
	for y, row := range seen {
		for ; row != 0; row &= row - 1 {
			across := perX*bits.TrailingZeros64(row) + perY*y - FirstLane
			lanes |= 1<<((across-touching)/LaneWidth) | 1<<((across+touching)/LaneWidth)
		}
	}
	return lanes
}

// StepAndSort is StepLeaves that puts in back the cells which seem to have one of some headings, and in rest the others.
// To misjudge a cell costs only time.
func (m *Machine) StepAndSort(rest, back *Leaf, quarters *[4]*Leaf, headings Headings, generations int) {
	before, after := &m.boards[0], &m.boards[1]
	live := m.join(before, quarters)
	*after, *back = Board{}, Leaf{}
	m.run(after, before, m.spanAround(live, streamPeriod), streamPeriod, 0)
	for ; headings != 0; headings &= headings - 1 {
		markMovers(back, before, after, bits.TrailingZeros8(uint8(headings)), generations)
	}
	if generations < streamPeriod {
		m.finishLeaf(rest, before, live, 0, generations)
	} else {
		m.finishLeaf(rest, after, live, streamPeriod, generations)
	}
	for y := range rest {
		back[y] &= rest[y]
		rest[y] &^= back[y]
	}
}

// markMovers marks the surroundings, some generations on, of each cell whose own surroundings move with a heading.
func markMovers(marks *Leaf, before, after *Board, heading, generations int) {
	const near = 2
	widened := func(row uint64) uint64 {
		row |= row<<1 | row>>1
		return row | row<<1 | row>>1
	}
	dx, dy := travel(heading)
	shiftX, shiftY := dx*generations/streamPeriod, dy*generations/streamPeriod
	for y := LeafReach - near - shiftY; y < LeafReach+LeafSide+near-shiftY; y++ {
		if before[y]&bits.RotateLeft64(after[y+dy], -dx) == 0 {
			continue
		}
		var wrong uint64
		for row := y - near; row <= y+near; row++ {
			wrong |= before[row] ^ bits.RotateLeft64(after[row+dy], -dx)
		}
		movers := before[y] &^ widened(wrong)
		for row := max(y+shiftY-near-LeafReach, 0); movers != 0 && row <= min(y+shiftY+near-LeafReach, LeafSide-1); row++ {
			marks[row] |= uint32(widened(bits.RotateLeft64(movers, shiftX)) >> LeafReach)
		}
	}
}
