// Package ruletree holds a rule of range 1 and any number of states as one decision tree.
package ruletree

import (
	"fmt"
	"hash/maphash"
	"slices"
	"unsafe"
)

// The cells of a 3x3 block, row by row.
const (
	NW = iota
	N
	NE
	W
	Centre
	E
	SW
	S
	SE
)

// Tree finds a cell's next state by asking for the state of each input in turn.
// Every path asks for every input, and no two nodes of one depth are alike.
type Tree struct {
	States int
	// Inputs are the cells of the neighbourhood, in the order asked from the root. The centre may be anywhere among them.
	Inputs []int
	// Nodes has States entries for each node: offsets of the next node or, at the last input, new states.
	Nodes []uint32
	Root  uint32
}

// Next returns the next state of a block's centre. No cell may be in a state that the rule lacks.
func (t Tree) Next(block [9]uint8) uint8 {
	at := t.Root
	for _, input := range t.Inputs {
		at = t.Nodes[at+uint32(block[input])]
	}
	return uint8(at)
}

// MaxEntries limits a tree to 128 MB.
const MaxEntries = 32_000_000

// ErrTooLarge is the refusal of a tree past MaxEntries.
var ErrTooLarge = fmt.Errorf("the rule is too large: its decision tree would pass the limit of %d million entries", MaxEntries/1_000_000)

// Builder makes a Tree from the leaves up.
type Builder struct {
	tree  Tree
	seed  maphash.Seed
	known []map[uint64]uint32 // for each depth, the nodes by their hashes; a clash takes the next number
}

// NewBuilder begins a tree.
func NewBuilder(states int, inputs []int) *Builder {
	b := &Builder{tree: Tree{States: states, Inputs: inputs}, seed: maphash.MakeSeed()}
	for range inputs {
		b.known = append(b.known, map[uint64]uint32{})
	}
	return b
}

// Node returns the offset of the node that has these entries and asks for Inputs[depth].
func (b *Builder) Node(depth int, entries []uint32) uint32 {
	hash := maphash.Bytes(b.seed, Bytes(entries))
	for ; ; hash++ {
		at, taken := b.known[depth][hash]
		if !taken {
			break
		}
		if slices.Equal(b.tree.Nodes[at:int(at)+len(entries)], entries) {
			return at
		}
	}
	at := uint32(len(b.tree.Nodes))
	b.tree.Nodes = append(b.tree.Nodes, entries...)
	b.known[depth][hash] = at
	return at
}

// Count returns the number of nodes so far.
func (b *Builder) Count() int { return len(b.tree.Nodes) / b.tree.States }

// Tree ends the work.
func (b *Builder) Tree(root uint32) Tree {
	b.tree.Root = root
	return b.tree
}

// Bytes returns the memory of some entries, to hash or to use as a key.
func Bytes(entries []uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(entries))), 4*len(entries))
}
