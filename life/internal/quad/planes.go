package quad

import (
	"hash/maphash"
	"iter"
	"math/bits"
	"slices"
	"unsafe"
)

// MaxPlanes is how many planes 256 states take.
const MaxPlanes = 9

// Planes are the states of a leaf's cells. Plane 0 has the cells that are not in state 0,
// and the others the binary digits of their state less one, lowest first. Empty planes
// at the end are left out, so that a leaf of two states is a single bitmap.
type Planes []Leaf

// PlanesFor returns how many planes hold the states up to highest.
func PlanesFor(highest uint8) int { return 1 + bits.Len8(max(highest, 1)-1) }

// State returns the state of the cell (x, y).
func (p Planes) State(x, y int) uint8 {
	if len(p) == 0 || p[0][y]>>x&1 == 0 {
		return 0
	}
	var state uint8
	for k := 1; k < len(p); k++ {
		state |= uint8(p[k][y]>>x&1) << (k - 1)
	}
	return state + 1
}

// Digits returns a bit for each plane that has a cell in this state.
func Digits(state uint8) uint {
	if state == 0 {
		return 0
	}
	return uint(state-1)<<1 | 1
}

// Set gives a state to the cells of row y whose bits are set. There must be planes enough for it.
func (p Planes) Set(y int, cells uint32, state uint8) {
	digits := Digits(state)
	for k := range p {
		p[k][y] = p[k][y]&^cells | cells*uint32(digits>>k&1)
	}
}

// Row yields each state but 0 that row y has, with its cells.
func (p Planes) Row(y int) iter.Seq2[uint8, uint32] {
	return func(yield func(uint8, uint32) bool) {
		for rest := p[0][y]; rest != 0; {
			x, alike := bits.TrailingZeros32(rest), rest
			var state uint8
			for k := 1; k < len(p); k++ {
				digit := p[k][y] >> x & 1
				state |= uint8(digit) << (k - 1)
				alike &= p[k][y] ^ (digit - 1)
			}
			if !yield(state+1, alike) {
				return
			}
			rest &^= alike
		}
	}
}

// Plane returns plane k, which is empty if it was left out.
func (p Planes) Plane(k int) Leaf {
	if k >= len(p) {
		return Leaf{}
	}
	return p[k]
}

func (p Planes) trimmed() Planes {
	for len(p) > 0 && p[len(p)-1] == (Leaf{}) {
		p = p[:len(p)-1]
	}
	return p
}

// highest finds the highest state of trimmed planes digit by digit, keeping the cells that have had every one so far.
func (p Planes) highest() uint8 {
	last := len(p) - 1
	leaders, state := p[last], uint8(uint(1)<<last>>1)
	for k := last - 1; k > 0; k-- {
		if !leaders.meets(&p[k]) {
			continue
		}
		state |= 1 << (k - 1)
		for y, row := range &p[k] {
			leaders[y] &= row
		}
	}
	return state + 1
}

func (l *Leaf) meets(other *Leaf) bool {
	for y := 0; y < LeafSide; y += 2 {
		if l.twoRows(y)&other.twoRows(y) != 0 {
			return true
		}
	}
	return false
}

// inState returns the cells of rows y and y+1 that are in a state above 0, for which there must be planes enough.
func (p Planes) inState(y int, state uint8) uint64 {
	cells := p[0].twoRows(y)
	for k := 1; k < len(p); k++ {
		cells &= p[k].twoRows(y) ^ (uint64((state-1)>>(k-1)&1) - 1)
	}
	return cells
}

func (p Planes) hash(seed maphash.Seed) (hash uint64) {
	for k := range p {
		hash = 31*hash + maphash.Comparable(seed, p[k])
	}
	return hash
}

// same reports whether both are the very same memory.
func (p Planes) same(other Planes) bool { return unsafe.SliceData(p) == unsafe.SliceData(other) }

// Replace returns old, which may be nil, if it holds these cells already. Otherwise it returns a copy of them, or nil if there are none.
func Replace(old, cells Planes) Planes {
	cells = cells.trimmed()
	switch {
	case slices.Equal(old, cells):
		return old
	case len(cells) == 0:
		return nil
	}
	kept := make(Planes, len(cells))
	copy(kept, cells)
	return kept
}

// NewStates returns the node for some planes, which it keeps, or nil if they are empty.
func NewStates(p Planes) *Node {
	if len(p) > 1 {
		p = p.trimmed()
	}
	if len(p) == 0 {
		return nil
	}
	n := NewLeaf(&p[0])
	if len(p) > 1 {
		n.leaf, n.highest, n.depth = &p[0], p.highest(), p.depth()
	}
	return n
}

// planes returns those of a node whose core is a leaf. They lie one after another, so the node points only to the first.
func (n *Node) planes() Planes { return unsafe.Slice(n.leaf, PlanesFor(n.highest)) }

// planeBytes returns the memory that the planes for states up to highest take.
func planeBytes(highest uint8) int64 { return int64(PlanesFor(highest)) * bitmapBytes }
