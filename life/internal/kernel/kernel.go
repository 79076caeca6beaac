// Package kernel advances one 64×64 board of cells, which is all that the steppers of range 1 need.
//
// A board is 64 words; bit x of word y is the cell (x, y). Logic on words treats
// every bit at once, and a vector register holds four or eight words, so one
// instruction works on 256 or 512 cells. Nothing is known of the cells around a
// board, so each generation spoils one more ring at its edge: after 7 the middle
// 48×48 is still right (a tile), and after 16 the middle 32×32 (a HashLife leaf).
// In return the board stays in the processor's nearest cache for all those generations.
//
// A board that holds only a small object is looked up instead (speck.go).
// Cells with more states take a board for each bit, and logic around the two-state routines (states.go).
// Those of a rule from a file walk a decision tree (tree.go).
//
// Each routine is written in Go in portable.go, and has AVX2, AVX-512 and NEON twins
// that the programs in gen emit. The build tag purego leaves those out. A rule gets AVX2
// instructions of its own, once it has run long enough to repay them (hot.go), and those skip the rows that are ash (changes.go).
package kernel

import "math/bits"

//go:generate go run -C gen . -out ../vector_amd64.s -stubs ../vector_amd64.go -pkg kernel
//go:generate go run -C gen ./neon -out ../vector_arm64 -pkg kernel

// BoardSide is the number of cells along a board's edge.
const BoardSide = 64

// Board is a square of cells: bit x of word y is the cell (x, y).
type Board = [BoardSide]uint64

// instructions is a set of processor instructions for which every routine exists.
type instructions uint8

const (
	portable instructions = iota
	avx2
	avx512

	// neon has the place of avx2 on arm64, and also works on four rows at a time.
	neon = avx2
)

// Machine advances boards under one rule. It holds scratch space, so each goroutine needs its own.
type Machine struct {
	set    instructions
	rule   *Rule
	boards *[3]Board // allocated apart, which aligns them to cache lines
	planes []uint64
	fates  *[1 << fateBits]fate
	states stateMachine
	tree   *treeMachine // if the rule has one
	hot    hotMachine
	edge   *Edge
}

// guardedBoards let a rule's own loop read the row beyond each end of a board.
type guardedBoards struct {
	_      [padding]uint64
	boards [3]Board
	_      [padding]uint64
}

// NewMachine returns a Machine that uses the best instructions this processor has.
func NewMachine(r *Rule) *Machine { return newMachine(r, best()) }

func newMachine(r *Rule, set instructions) *Machine {
	planes := max(r.programs[0].planes, r.programs[1].planes)
	if r.near != nil {
		planes = max(planes, r.near.planes)
	}
	m := &Machine{set: set, rule: r, boards: &new(guardedBoards).boards, planes: newPlanes(planes), states: stateMachine{highest: 1, count: 1}}
	if r.tree != nil {
		m.tree = newTreeMachine(r.tree)
	}
	return m
}

// span is a range of rows, in whole vectors. Rows outside it count as empty and are not computed.
type span struct{ from, to int }

func (s span) within(other span) span { return span{max(s.from, other.from), min(s.to, other.to)} }

// spanAround returns the rows within reach of those whose bits are set in live.
func (m *Machine) spanAround(live uint64, reach int) span {
	round := [...]int{portable: 0, avx2: 3, avx512: 7}[m.set]
	return span{
		from: max(bits.TrailingZeros64(live)-reach, 0) &^ round,
		to:   (min(bits.Len64(live)+reach, BoardSide) + round) &^ round,
	}
}

// run advances src into dst, which may be the same board. parity is that of the starting generation.
func (m *Machine) run(dst, src *Board, rows span, generations, parity int) {
	even, odd := m.rule.programs[0], m.rule.programs[1]
	if even == odd {
		m.runProgram(even, dst, src, rows, generations)
		return
	}
	for g := range generations {
		m.runProgram(m.rule.programs[(parity+g)&1], dst, src, rows, 1)
		src = dst
	}
}

func (m *Machine) runProgram(p *program, dst, src *Board, rows span, generations int) {
	switch {
	case p.kind == lifeKind:
		m.life(dst, src, rows, generations)
	case m.runHot(p, dst, src, rows, generations):
	case p.kind == totalisticKind:
		m.totalistic(dst, src, rows, generations, p.terms)
	default:
		for range generations {
			m.circuit(dst, src, rows, p.gates)
			src = dst
		}
	}
}

// Run advances the first rows of a two-state board in place. Their number is a multiple of 8.
func (m *Machine) Run(board *Board, rows, generations, parity int) {
	m.run(board, board, span{0, rows}, generations, parity)
}
