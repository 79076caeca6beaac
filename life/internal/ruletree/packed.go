package ruletree

import "encoding/binary"

// Packed is a Tree that compares with ==, so that a rule can hold one. The zero value is no tree.
type Packed struct {
	States int
	inputs string
	nodes  string
	root   uint32
}

// Pack returns the tree in its comparable form.
func (t Tree) Pack() Packed {
	var inputs []byte
	for _, input := range t.Inputs {
		inputs = append(inputs, byte(input))
	}
	return Packed{t.States, string(inputs), string(bytesOf(t.Nodes)), t.Root}
}

// Unpack returns a copy of the tree.
func (p Packed) Unpack() Tree {
	t := Tree{States: p.States, Nodes: make([]uint32, len(p.nodes)/binary.Size(p.root)), Root: p.root}
	copy(bytesOf(t.Nodes), p.nodes)
	for _, input := range []byte(p.inputs) {
		t.Inputs = append(t.Inputs, int(input))
	}
	return t
}

// Neighbours returns a bit for each input but the centre.
func (p Packed) Neighbours() (mask uint) {
	for _, input := range []byte(p.inputs) {
		mask |= 1 << input
	}
	return mask &^ (1 << Centre)
}
