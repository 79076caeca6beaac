package specks

import (
	"math"
	"math/bits"
	"slices"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/memory"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// The plane is cut into blocks of side 2^level. The cells of a block are a lone speck if
// they fit one, and no other block within their reach holds any.
const (
	minLevel, maxLevel = 9, 60
	// blockOffset keeps the blocks' edges away from round coordinates, at which patterns like to stand.
	blockOffset = 0x1555555555555555
	// clearance is kept between a lone speck and anything else. Half is the size of the largest piece,
	// and the rest keeps the speck out of other cells' words.
	clearance = 2 * quad.LeafSide
)

// horizon returns the number of generations for which a speck that is alone at this level stays so.
func horizon(level int) int64 { return 1 << (level - 4) }

// grouping says which of some pieces make up lone specks.
type grouping struct {
	level  int
	slots  []uint64 // a hash table of the blocks: the low half of the hash, above one more than the index in groups
	groups []speck  // the cells of each block, or none if they are not a lone speck
	owners []uint32 // each piece's group
	lone   int
}

// widestGrouping returns the one of the highest level, up to widest, that has nearly as many lone specks as any.
func widestGrouping(pieces []speck, widest int, meter *quad.Meter) *grouping {
	const bearableLoss = 32 // one block in so many
	finest := group(pieces, minLevel, meter)
	for level := widest; level > minLevel && meter.Err() == nil; level-- {
		if g := group(pieces, level, meter); g != nil && finest.lone-g.lone <= len(finest.groups)/bearableLoss {
			return g
		}
	}
	return finest
}

// group returns nil if the meter stops it.
func group(pieces []speck, level int, meter *quad.Meter) *grouping {
	g := &grouping{
		level:  level,
		slots:  memory.Large[uint64](2*len(pieces) + 1),
		groups: memory.Large[speck](len(pieces))[:0],
		owners: make([]uint32, len(pieces)),
	}
	for i, piece := range pieces {
		g.prefetch(pieces, i, plane.Cell{})
		slot, hash := g.slot(g.block(piece.corner))
		if *slot == 0 {
			g.groups = append(g.groups, piece)
			*slot = hash<<32 | uint64(len(g.groups))
		}
		owner := uint32(*slot) - 1
		g.groups[owner], g.owners[i] = g.groups[owner].union(piece), owner
		if !meter.Spend(0) {
			return nil
		}
	}
	for i := range g.groups {
		g.prefetch(g.groups, i, g.reach())
		if s := &g.groups[i]; s.cells != 0 && g.alone(s.corner) {
			g.lone++
		} else {
			s.cells = 0
		}
		if !meter.Spend(0) {
			return nil
		}
	}
	return g
}

func (g *grouping) block(c plane.Cell) plane.Cell {
	return plane.Cell{X: (c.X + blockOffset) >> g.level, Y: (c.Y + blockOffset) >> g.level}
}

func (g *grouping) home(block plane.Cell) (at, hash uint64) {
	const keyX, keyY = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	hash = uint64(block.X)*keyX + uint64(block.Y)*keyY
	hash = (hash ^ hash>>32) * keyX
	at, _ = bits.Mul64(hash, uint64(len(g.slots)))
	return at, hash
}

// slot returns a block's entry, or the empty one where it belongs.
func (g *grouping) slot(block plane.Cell) (slot *uint64, hash uint64) {
	at, hash := g.home(block)
	for ; ; at++ {
		if at == uint64(len(g.slots)) {
			at = 0
		}
		slot = &g.slots[at]
		if *slot == 0 || *slot>>32 == hash&math.MaxUint32 && g.block(g.groups[uint32(*slot)-1].corner) == block {
			return slot, hash
		}
	}
}

// prefetch asks for the slots around a speck some way after the ith, as nearly every look-up misses the cache.
func (g *grouping) prefetch(specks []speck, i int, reach plane.Cell) {
	const ahead = 8
	corner := specks[min(i+ahead, len(specks)-1)].corner
	first, last := g.block(corner.Sub(reach)), g.block(corner.Add(reach))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			at, _ := g.home(plane.Cell{X: x, Y: y})
			kernel.Prefetch(&g.slots[at], 1)
		}
	}
}

// reach allows for both sides to grow at the speed of light.
func (g *grouping) reach() plane.Cell {
	distance := 2*horizon(g.level) + clearance
	return plane.Cell{X: distance, Y: distance}
}

func (g *grouping) alone(corner plane.Cell) bool {
	own, first, last := g.block(corner), g.block(corner.Sub(g.reach())), g.block(corner.Add(g.reach()))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			block := plane.Cell{X: x, Y: y}
			if block == own {
				continue
			}
			if slot, _ := g.slot(block); *slot != 0 {
				return false
			}
		}
	}
	return true
}

// crowded reports whether a piece is not part of a lone speck.
func (g *grouping) crowded(piece int) bool { return g.groups[g.owners[piece]].cells == 0 }

// specks returns the lone ones, and spoils the grouping.
func (g *grouping) specks() []speck {
	lone := slices.DeleteFunc(g.groups, func(s speck) bool { return s.cells == 0 })
	if len(lone) < cap(lone)/2 {
		return slices.Clone(lone)
	}
	return lone
}
