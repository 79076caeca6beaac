package quad

import (
	"unsafe"

	"lifescope/life/plane"
)

// Builder collects cells, in any order, straight into leaves. The zero value is empty.
type Builder struct {
	leaves map[plane.Cell]*Leaf // by top-left cell
	// recent spares the map: files list cells row by row, and so return to each leaf 32 times.
	recent []Spot[*Leaf]
	// states holds all the planes of the leaves that have a state above 1, by their first, which is the one in leaves.
	states      map[*Leaf]Planes
	statePlanes int
}

// minRecent and maxRecent bound Builder.recent, which grows with the pattern so that small ones stay cheap.
const minRecent, maxRecent = 8, 1 << 14

// Set makes the cell (x, y) alive.
func (b *Builder) Set(x, y int64) { b.leafAt(x, y)[y&(LeafSide-1)] |= 1 << (x & (LeafSide - 1)) }

// SetBits makes the cell (x+i, y) alive for each bit i that is set in row.
func (b *Builder) SetBits(x, y int64, row uint64) {
	for row != 0 {
		column := x & (LeafSide - 1)
		if part := uint32(row << column); part != 0 {
			b.leafAt(x, y)[y&(LeafSide-1)] |= part
		}
		x, row = x+LeafSide-column, row>>(LeafSide-column)
	}
}

// SetStates gives a state above 0 to length cells, from (x, y) rightward. Unlike the other methods, it replaces the states that they have.
func (b *Builder) SetStates(x, y, length int64, state uint8) {
	for length > 0 {
		column := x & (LeafSide - 1)
		n := min(length, LeafSide-column)
		b.planesAt(x, y, PlanesFor(state)).Set(int(y&(LeafSide-1)), uint32((uint64(1)<<n-1)<<column), state)
		x, length = x+n, length-n
	}
}

// planesAt returns at least count planes for the leaf at a cell.
func (b *Builder) planesAt(x, y int64, count int) Planes {
	first := b.leafAt(x, y)
	planes := b.planesOf(first)
	if len(planes) >= count {
		return planes
	}
	if b.states == nil {
		b.states = map[*Leaf]Planes{}
	}
	grown := make(Planes, count)
	copy(grown, planes)
	corner := plane.Cell{X: x &^ (LeafSide - 1), Y: y &^ (LeafSide - 1)}
	delete(b.states, first)
	b.leaves[corner], b.states[&grown[0]], b.recentSlot(corner).Source = &grown[0], grown, &grown[0]
	b.statePlanes += count - len(planes)
	return grown
}

func (b *Builder) planesOf(first *Leaf) Planes {
	if planes := b.states[first]; planes != nil {
		return planes
	}
	return unsafe.Slice(first, 1)
}

func (b *Builder) leafAt(x, y int64) *Leaf {
	corner := plane.Cell{X: x &^ (LeafSide - 1), Y: y &^ (LeafSide - 1)}
	if b.recent != nil {
		if slot := b.recentSlot(corner); slot.Corner == corner && slot.Source != nil {
			return slot.Source
		}
	}
	return b.findLeaf(corner)
}

func (b *Builder) recentSlot(corner plane.Cell) *Spot[*Leaf] {
	return &b.recent[int((corner.X+corner.Y*1031)>>LeafLevel)&(len(b.recent)-1)]
}

func (b *Builder) findLeaf(corner plane.Cell) *Leaf {
	leaf := b.leaves[corner]
	if leaf == nil {
		if b.leaves == nil {
			b.leaves = map[plane.Cell]*Leaf{}
		}
		leaf = new(Leaf)
		b.leaves[corner] = leaf
		if len(b.recent) < min(len(b.leaves), maxRecent) {
			b.recent = make([]Spot[*Leaf], min(max(minRecent, 4*len(b.recent)), maxRecent))
		}
	}
	*b.recentSlot(corner) = Spot[*Leaf]{corner, leaf}
	return leaf
}

// Leaves returns how many leaves hold the cells so far.
func (b *Builder) Leaves() int { return len(b.leaves) }

// BuiltLeafBytes is the most that a leaf takes on its way into a tree: with a fork, its spot and its entry in the map.
const BuiltLeafBytes = LeafBytes + NodeBytes + 24

// Bytes returns about the most memory that the cells so far take, now or as a tree.
func (b *Builder) Bytes() int64 {
	return int64(len(b.leaves))*BuiltLeafBytes + int64(b.statePlanes)*(bitmapBytes+memoBytes)
}

// Tree returns the cells and empties the builder. It fails if one lies beyond plane.Limit.
func (b *Builder) Tree() (Tree, error) { return b.TreeWithin(nil) }

// TreeWithin is Tree, but gives up when the meter says so.
func (b *Builder) TreeWithin(meter *Meter) (Tree, error) {
	spots := make([]Spot[*Leaf], 0, len(b.leaves))
	leafArea := plane.Everywhere().Grow(LeafSide)
	built := *b
	*b = Builder{}
	for corner, leaf := range built.leaves {
		if !leafArea.Contains(corner) {
			return Tree{}, ErrPastLimit
		}
		spots = append(spots, Spot[*Leaf]{corner, leaf})
	}
	return Paint(Tree{}, spots, meter, func(_ Planes, at []Spot[*Leaf]) Planes { return built.planesOf(at[0].Source) })
}
