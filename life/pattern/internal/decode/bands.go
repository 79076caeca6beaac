package decode

import (
	"cmp"
	"math/bits"
	"slices"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/limit"
)

// bias, added to a coordinate, makes it count from the corner of the largest root.
const bias = 1 << (quad.MaxLevel - 1)

func biased(coordinate int64) uint64 { return uint64(coordinate) + bias }

// bandBuilder makes a tree from cells that come row by row. Unlike quad.Builder
// it holds only one band of 32 rows open, which stays in the processor's cache,
// and joins finished bands into larger squares as it goes.
type bandBuilder struct {
	budget *limit.Budget

	band  uint64      // y / 32
	tiles []*bandTile // those beyond len(order) are spare
	slots []bandSlot  // a hash table of the tiles; entries of earlier bands count as free
	order []bandSlot

	// waiting holds, for each level, the two rows of squares that will be joined next.
	waiting [quad.MaxLevel]rowPair
	root    *quad.Node
	unpaid  int64
}

// bandTile is two leaves side by side.
type bandTile struct {
	rows   bandRows
	digits []bandRows // the further planes, if any cell has a state above 1
}

type bandRows [quad.LeafSide]uint64

type bandSlot struct {
	x, band uint64
	tile    *bandTile
}

type rowPair struct {
	y    uint64 // in squares of the next level
	rows [2][]placedNode
}

// placedNode stands for a square that holds the node and nothing else. Only a fork makes a larger node of it.
type placedNode struct {
	x, y uint64 // of the node's top-left cell
	node *quad.Node
}

// set draws 64 cells from (x, y), where x is a multiple of 64.
func (b *bandBuilder) set(x, y, word uint64) error {
	if band := y / quad.LeafSide; band != b.band {
		if err := b.endBand(); err != nil {
			return err
		}
		b.band = band
	}
	if 2*len(b.order) >= len(b.slots) {
		if err := b.grow(); err != nil {
			return err
		}
	}
	slot := b.slot(x)
	if slot.band != b.band {
		if err := b.open(slot, x); err != nil {
			return err
		}
	}
	slot.tile.rows[y%quad.LeafSide] = word
	return nil
}

// open gives a free slot an empty tile.
func (b *bandBuilder) open(slot *bandSlot, x uint64) error {
	const bytesPerTile = 2*planeBytes + 32
	if len(b.order) == len(b.tiles) {
		if err := b.budget.Spend(bytesPerTile); err != nil {
			return err
		}
		b.tiles = append(b.tiles, new(bandTile))
	}
	*slot = bandSlot{x, b.band, b.tiles[len(b.order)]}
	*slot.tile = bandTile{digits: slot.tile.digits[:0]}
	b.order = append(b.order, *slot)
	return nil
}

// afford refuses a run that is too long before it is drawn.
func (b *bandBuilder) afford(length uint64, planes int) error {
	if length < 64 {
		return nil
	}
	return b.budget.Afford(min(length, 1<<52) / quad.LeafSide * uint64(leafBytes(planes)))
}

// fill makes the cells of a row alive from one multiple of 64 to another.
func (b *bandBuilder) fill(from, to, y uint64) error {
	if err := b.afford(to-from, 1); err != nil {
		return err
	}
	for x := from; x < to; x += 64 {
		if err := b.set(x, y, ^uint64(0)); err != nil {
			return err
		}
	}
	return nil
}

func (b *bandBuilder) slot(x uint64) *bandSlot {
	const goldenRatio = 0x9e3779b97f4a7c15
	at, _ := bits.Mul64(x>>6*goldenRatio, uint64(len(b.slots)))
	for ; ; at = (at + 1) & uint64(len(b.slots)-1) {
		if slot := &b.slots[at]; slot.x == x || slot.band != b.band {
			return slot
		}
	}
}

func (b *bandBuilder) grow() error {
	const bytesPerSlot = 64 // with its share of the lists that grow beside the table
	size := max(8, 2*len(b.slots))
	if err := b.budget.Spend(int64(size) * bytesPerSlot); err != nil {
		return err
	}
	b.slots = make([]bandSlot, size)
	for _, slot := range b.order {
		*b.slot(slot.x) = slot
	}
	return nil
}

func (b *bandBuilder) endBand() error {
	slices.SortFunc(b.order, func(a, b bandSlot) int { return cmp.Compare(a.x, b.x) })
	for _, slot := range b.order {
		if len(slot.tile.digits) > 0 {
			b.addStates(slot)
		} else {
			b.addLeaves(slot)
		}
		if err := b.pay(); err != nil {
			return err
		}
	}
	b.order = b.order[:0]
	return nil
}

func (b *bandBuilder) addLeaves(slot bandSlot) {
	var halves [2]quad.Leaf
	var columns uint64
	for y, row := range &slot.tile.rows {
		halves[0][y], halves[1][y], columns = uint32(row), uint32(row>>32), columns|row
	}
	for half := range halves {
		if uint32(columns>>(32*half)) != 0 {
			leaf := halves[half]
			b.add(quad.LeafLevel, placedNode{slot.x + uint64(half)*quad.LeafSide, b.band * quad.LeafSide, quad.NewLeaf(&leaf)})
			b.unpaid += quad.LeafBytes
		}
	}
}

func (b *bandBuilder) pay() error {
	cost := b.unpaid
	b.unpaid = 0
	return b.budget.Spend(cost)
}

// add takes the squares of a level by row, and from left to right.
func (b *bandBuilder) add(level int, square placedNode) {
	if level == quad.MaxLevel {
		b.root = square.node.Lifted(level, square.x, square.y)
		return
	}
	pair, y := &b.waiting[level], square.y>>level
	if pair.y != y/2 {
		b.join(level)
		pair.y = y / 2
	}
	pair.rows[y%2] = append(pair.rows[y%2], square)
}

// join makes the squares of the next level from the rows that wait at this one.
func (b *bandBuilder) join(level int) {
	pair := &b.waiting[level]
	// The next payment reports a cancellation.
	for rows := pair.rows; len(rows[0])+len(rows[1]) > 0 && b.budget.Context().Err() == nil; {
		x := ^uint64(0)
		for _, row := range rows {
			if len(row) > 0 {
				x = min(x, row[0].x>>(level+1))
			}
		}
		var parts [4]*placedNode
		var last *placedNode
		count := 0
		for south := range rows {
			row := &rows[south]
			for len(*row) > 0 && (*row)[0].x>>(level+1) == x {
				last = &(*row)[0]
				*row = (*row)[1:]
				parts[2*south+int(last.x>>level%2)] = last
				count++
			}
		}
		if count == 1 {
			b.add(level+1, *last)
			continue
		}
		var quarters quad.Quarters
		for i, part := range parts {
			if part != nil {
				quarters[i] = part.node.Lifted(level, part.x, part.y)
			}
		}
		b.add(level+1, placedNode{x << (level + 1), pair.y << (level + 1), quad.Join(quarters)})
		b.unpaid += quad.NodeBytes
	}
	pair.rows = [2][]placedNode{pair.rows[0][:0], pair.rows[1][:0]}
}

func (b *bandBuilder) shape() (life.Shape, error) {
	if err := b.endBand(); err != nil {
		return life.Shape{}, err
	}
	for level := quad.LeafLevel; level < quad.MaxLevel; level++ {
		b.join(level)
		if err := b.pay(); err != nil {
			return life.Shape{}, err
		}
	}
	tree, err := quad.Centred(b.root)
	return life.Shape(tree), err
}

// leafBytes returns the memory that a leaf with so many planes takes.
func leafBytes(planes int) int64 { return quad.NodeBytes + int64(planes)*planeBytes }

const planeBytes = quad.LeafBytes - quad.NodeBytes

// setStates is set for cells with the binary digits of their states less one, as in quad.Planes.
func (b *bandBuilder) setStates(x, y, word uint64, digits []uint64) error {
	if err := b.set(x, y, word); err != nil {
		return err
	}
	tile := b.slot(x).tile
	if len(digits) > cap(tile.digits) {
		if err := b.budget.Spend(int64(len(digits)-cap(tile.digits)) * 2 * planeBytes); err != nil {
			return err
		}
		tile.digits = append(make([]bandRows, 0, len(digits)), tile.digits...)
	}
	for k, cells := range digits {
		if k == len(tile.digits) {
			tile.digits = append(tile.digits, bandRows{})
		}
		tile.digits[k][y%quad.LeafSide] = cells
	}
	return nil
}

// addStates adds the leaves of a tile that has states above 1.
func (b *bandBuilder) addStates(slot bandSlot) {
	var scratch [quad.MaxPlanes]quad.Leaf
	for half := range uint64(2) {
		planes := scratch[:1+len(slot.tile.digits)]
		for k := range planes {
			rows := &slot.tile.rows
			if k > 0 {
				rows = &slot.tile.digits[k-1]
			}
			for y, row := range rows {
				planes[k][y] = uint32(row >> (quad.LeafSide * half))
			}
		}
		if kept := quad.Replace(nil, planes); kept != nil {
			b.add(quad.LeafLevel, placedNode{slot.x + half*quad.LeafSide, b.band * quad.LeafSide, quad.NewStates(kept)})
			b.unpaid += leafBytes(len(kept))
		}
	}
}
