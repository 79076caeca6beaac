package kernel

import "unsafe"

// A leaf is a quarter of a board, and LeafReach is how far four of them can be advanced.
const (
	LeafSide  = BoardSide / 2
	LeafReach = LeafSide / 2
)

// Leaf is a square of cells: bit x of word y is the cell (x, y).
type Leaf = [LeafSide]uint32

// StepLeaves writes to dst the middle of four leaves (north-west, north-east,
// south-west, south-east) after 0 to LeafReach generations of a rule that does not alternate.
func (m *Machine) StepLeaves(dst *Leaf, quarters *[4]*Leaf, generations int) {
	board := &m.boards[0]
	m.finishLeaf(dst, board, m.join(board, quarters), 0, generations)
}

// finishLeaf goes on with a board that began with these live rows, and has done some of its generations.
func (m *Machine) finishLeaf(dst *Leaf, board *Board, live uint64, done, generations int) {
	// The second half of the generations needs fewer rows, as the first has spoilt the outer ones.
	const half = LeafReach / 2
	for live != 0 && done < generations {
		batch := min(generations-done, half-done%half)
		rows := m.spanAround(live, done+batch).within(span{done &^ (half - 1), BoardSide - done&^(half-1)})
		m.run(board, board, rows, batch, 0)
		done += batch
	}
	middleOf(dst, board)
}

func middleOf(dst *Leaf, board *Board) {
	for y := range dst {
		dst[y] = uint32(board[y+LeafReach] >> LeafReach)
	}
}

// PrefetchLeaf asks for a leaf's memory ahead of its use.
func PrefetchLeaf(leaf *Leaf) { Prefetch((*uint64)(unsafe.Pointer(leaf)), 2) }
