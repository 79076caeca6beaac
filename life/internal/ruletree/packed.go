package ruletree

import "encoding/binary"

// Packed is a Tree that compares with ==, so that a rule can hold one. The zero value is no tree.
type Packed struct {
	States int
	inputs string
	nodes  string
	root   uint32
	// If there are classes, every node but the root has an entry for each class of states, and not for each state.
	classOf string
	classes int
}

// Pack returns the tree in its comparable form.
func (t Tree) Pack() Packed {
	var inputs []byte
	for _, input := range t.Inputs {
		inputs = append(inputs, byte(input))
	}
	return Packed{States: t.States, inputs: string(inputs), nodes: string(Bytes(t.Nodes)), root: t.Root}
}

// PackClasses ends a tree that was built with classes of states in place of states. Its root has an entry for each state.
func (b *Builder) PackClasses(root []uint32, classOf []uint8) Packed {
	t := b.Tree(uint32(len(b.tree.Nodes)))
	classes := t.States
	t.States, t.Nodes = len(root), append(t.Nodes, root...)
	p := t.Pack()
	p.classOf, p.classes = string(classOf), classes
	return p
}

func (p Packed) entry(node uint32, index uint8) uint32 {
	at := 4 * (int(node) + int(index))
	return binary.NativeEndian.Uint32([]byte(p.nodes[at : at+4]))
}

// Next is Tree.Next without the cost of unpacking. A state that the rule lacks is read as its last.
func (p Packed) Next(block [9]uint8) uint8 {
	at := p.root
	for depth, input := range []byte(p.inputs) {
		index := min(block[input], uint8(p.States-1))
		if p.classes > 0 && depth > 0 {
			index = p.classOf[index]
		}
		at = p.entry(at, index)
	}
	return uint8(at)
}

// Unpack returns a new Tree.
func (p Packed) Unpack() Tree {
	t := Tree{States: p.States, Root: p.root}
	for _, input := range []byte(p.inputs) {
		t.Inputs = append(t.Inputs, int(input))
	}
	if p.classes == 0 {
		t.Nodes = make([]uint32, len(p.nodes)/4)
		copy(Bytes(t.Nodes), p.nodes)
		return t
	}
	count := int(p.root)/p.classes + 1
	t.Nodes = make([]uint32, count*p.States)
	done := make([]bool, count)
	var widen func(depth int, node uint32) uint32
	widen = func(depth int, node uint32) uint32 {
		if depth == len(p.inputs) {
			return node
		}
		number := node / uint32(p.classes)
		at := number * uint32(p.States)
		if done[number] {
			return at
		}
		done[number] = true
		var byClass [256]uint32
		for class := range p.classes {
			byClass[class] = widen(depth+1, p.entry(node, uint8(class)))
		}
		entries := t.Nodes[at:][:p.States]
		for state := range entries {
			entries[state] = byClass[p.classOf[state]]
		}
		return at
	}
	t.Root = uint32((count - 1) * p.States)
	for state := range p.States {
		t.Nodes[int(t.Root)+state] = widen(1, p.entry(p.root, uint8(state)))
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
