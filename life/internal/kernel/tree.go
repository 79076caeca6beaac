package kernel

import (
	"encoding/binary"
	"math/bits"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/ruletree"
	"lifescope/life/rule"
)

// A rule from a file has no logic to slice, so its cells become bytes and each walks the rule's
// decision tree. That costs a hundred times as much, and so the work is in leaving cells out: on a
// board, those with no change beside them; in HashLife, by leaves small enough to repeat.

// A small leaf is 4×4 states, a row to a word, in the first words of a Leaf.
const (
	SmallLevel = 2
	SmallSide  = 1 << SmallLevel
)

// Effort returns about how many times as long as word logic a rule takes over a board.
func Effort(r rule.Rule) int {
	if WalksTree(r) {
		return 128
	}
	return 1
}

// treeMachine is the part of a Machine that serves a rule with a decision tree.
type treeMachine struct {
	*ruletree.Tree
	cells   [BoardSide * BoardSide]rule.State
	offsets []uint16 // of each input from its cell, modulo the board
	places  []uint16 // of the cells to advance
	nodes   []uint32 // that each has reached, and at the end its next state

	smallBoards  [2]smallBoard
	smallOffsets []uint8
}

const placeMask = BoardSide*BoardSide - 1

func newTreeMachine(tree *ruletree.Tree) *treeMachine {
	t := &treeMachine{Tree: tree}
	t.places, t.nodes = make([]uint16, 0, len(t.cells)), make([]uint32, len(t.cells))
	for _, input := range tree.Inputs {
		t.offsets = append(t.offsets, uint16((input/3-1)*BoardSide+input%3-1))
		t.smallOffsets = append(t.smallOffsets, uint8((input/3-1)*smallBoardSide+input%3-1))
	}
	return t
}

// walk returns the next state of the cell at each place. All take a level together, so that no look-up waits for another.
func (t *treeMachine) walk() []uint32 {
	places, tree := t.places, t.Nodes
	nodes := t.nodes[:len(places)]
	for i := range nodes {
		nodes[i] = t.Root
	}
	for _, offset := range t.offsets {
		for i, place := range places {
			nodes[i] = tree[nodes[i]+uint32(t.cells[(place+offset)&placeMask])]
		}
	}
	return nodes
}

// advanceTree is advanceStates for a tree.
func (m *Machine) advanceTree(generations int) {
	t, next := m.tree, m.states.planes(nextPlanes)
	t.unpack(next)
	changed := next[0]
	for g := range generations {
		if g == generations-2 {
			copy(m.states.planes(earlierPlanes), next)
		}
		t.listAround(&changed, g+1)
		changed = Board{}
		for i, state := range t.walk() {
			place := t.places[i] & placeMask
			old := t.cells[place]
			if old == rule.State(state) {
				continue
			}
			t.cells[place] = rule.State(state)
			y, cell := place/BoardSide, uint64(1)<<(place%BoardSide)
			changed[y] |= cell
			for flips := quad.Digits(old) ^ quad.Digits(rule.State(state)); flips != 0; flips &= flips - 1 {
				next[bits.TrailingZeros(flips)][y] ^= cell
			}
		}
	}
}

// unpack turns planes into bytes, eight cells at a time.
func (t *treeMachine) unpack(planes []Board) {
	clear(t.cells[:])
	for y, row := range &planes[0] {
		for x := 0; row>>x != 0; x += 8 {
			states := quad.SpreadBits(uint32(row >> x))
			for k := 1; k < len(planes) && states != 0; k++ {
				states += quad.SpreadBits(uint32(planes[k][y]>>x)) << (k - 1)
			}
			binary.LittleEndian.PutUint64(t.cells[y*BoardSide+x:], states)
		}
	}
}

// listAround lists the cells that are or touch one of these, but not the spoilt rings at the edge.
func (t *treeMachine) listAround(cells *Board, spoilt int) {
	places := t.places[:0]
	inside := unspoilt(spoilt)
	for y := spoilt; y < BoardSide-spoilt; y++ {
		columns := cells[y-1] | cells[y] | cells[y+1]
		for rest := (columns<<1 | columns | columns>>1) & inside; rest != 0; rest &= rest - 1 {
			places = append(places, uint16(y*BoardSide+bits.TrailingZeros64(rest)))
		}
	}
	t.places = places
}

// smallBoard is four small leaves, row by row, with room for any offset of a byte.
type smallBoard [256 + smallBoardSide + 1]rule.State

const smallBoardSide = 2 * SmallSide

// StepSmallLeaves is StepLeaves for small leaves, which can be advanced by up to half their side.
func (m *Machine) StepSmallLeaves(dst *Leaf, quarters *[4]*Leaf, generations int) {
	t := m.tree
	cells, next := &t.smallBoards[0], &t.smallBoards[1]
	for i, quarter := range quarters {
		for y, row := range quarter[:SmallSide] {
			binary.LittleEndian.PutUint32(cells[(i/2*SmallSide+y)*smallBoardSide+i%2*SmallSide:], row)
		}
	}
	for margin := SmallSide/2 - generations + 1; margin <= SmallSide/2; margin++ {
		for y := margin; y < smallBoardSide-margin; y += 2 {
			for x := margin; x < smallBoardSide-margin; x += 2 {
				t.walkFour(next, cells, uint8(y*smallBoardSide+x))
			}
		}
		cells, next = next, cells
	}
	for y := range SmallSide {
		dst[y] = binary.LittleEndian.Uint32(cells[(SmallSide/2+y)*smallBoardSide+SmallSide/2:])
	}
}

// walkFour advances the two by two cells from a place, together so that no look-up waits for another.
func (t *treeMachine) walkFour(next, cells *smallBoard, place uint8) {
	tree := t.Nodes
	nw, ne, sw, se := t.Root, t.Root, t.Root, t.Root
	for _, offset := range t.smallOffsets {
		at := int(place + offset)
		nw, ne = tree[nw+uint32(cells[at])], tree[ne+uint32(cells[at+1])]
		sw, se = tree[sw+uint32(cells[at+smallBoardSide])], tree[se+uint32(cells[at+smallBoardSide+1])]
	}
	at := int(place)
	next[at], next[at+1] = rule.State(nw), rule.State(ne)
	next[at+smallBoardSide], next[at+smallBoardSide+1] = rule.State(sw), rule.State(se)
}
