package tiles

import (
	"math/bits"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// brush paints tiles, or copies of them, onto a tree.
type brush struct {
	planes  int
	plane   func(t id, k int) *kernel.Tile
	scratch quad.Planes
}

func newBrush(planes int, plane func(t id, k int) *kernel.Tile) *brush {
	return &brush{planes, plane, make(quad.Planes, len(quad.Block{})*planes)}
}

// overlap is a tile, and where its corner lies from that of a block.
type overlap struct {
	tile id
	x, y int8
}

// appendSpots adds the blocks that the tile at a position lies in.
func appendSpots(spots []quad.Spot[overlap], at plane.Cell, t id) []quad.Spot[overlap] {
	cells := tileRect(at)
	for y := cells.Min.Y &^ (quad.BlockSide - 1); y < cells.Max.Y; y += quad.BlockSide {
		for x := cells.Min.X &^ (quad.BlockSide - 1); x < cells.Max.X; x += quad.BlockSide {
			source := overlap{t, int8(cells.Min.X - x), int8(cells.Min.Y - y)}
			spots = append(spots, quad.Spot[overlap]{Corner: plane.Cell{X: x, Y: y}, Source: source})
		}
	}
	return spots
}

// leaves returns a bit for each leaf of the block that the tile covers some of.
// A tile is a leaf and a half wide, and starts at a leaf's edge or middle, so those are two by two.
func (o overlap) leaves() uint16 {
	pair := func(from int8) uint16 { return 0b11 << (from>>quad.LeafLevel + 1) >> 1 & (1<<quad.BlockLeaves - 1) }
	rows := pair(o.y)
	return pair(o.x) * (rows&1 | rows&2<<3 | rows&4<<6 | rows&8<<9)
}

// repaint asks for all the memory that it needs first, since waiting for that is most of its time.
func (b *brush) repaint(block *quad.Block, spots []quad.Spot[overlap]) {
	var touched uint16
	for _, spot := range spots {
		touched |= spot.Source.leaves()
		for k := range b.planes {
			kernel.Prefetch(&b.plane(spot.Source.tile, k)[0], side/8)
		}
	}
	scratch := func(leaf int) quad.Planes { return b.scratch[leaf*b.planes:][:b.planes] }
	for rest := touched; rest != 0; rest &= rest - 1 {
		leaf := bits.TrailingZeros16(rest)
		clear(scratch(leaf)[copy(scratch(leaf), block[leaf]):])
	}
	for _, spot := range spots {
		o := spot.Source
		for rest := o.leaves(); rest != 0; rest &= rest - 1 {
			leaf := bits.TrailingZeros16(rest)
			x, y := int(o.x)-leaf%quad.BlockLeaves*quad.LeafSide, int(o.y)-leaf/quad.BlockLeaves*quad.LeafSide
			top, planes := max(y, 0), scratch(leaf)
			for k := range planes {
				copyRows(planes[k][top:], b.plane(o.tile, k)[top-y:], x-kernel.Margin)
			}
		}
	}
	for rest := touched; rest != 0; rest &= rest - 1 {
		leaf := bits.TrailingZeros16(rest)
		block[leaf] = quad.Replace(block[leaf], scratch(leaf))
	}
}

// copyRows puts a tile's rows, turned so that bit 0 is the leaf's first column, into a leaf's, until either end.
func copyRows(leaf []uint32, tile []uint64, turn int) {
	kept := ^uint32(bits.RotateLeft64(kernel.TileColumns, turn))
	for ; len(leaf) >= 4 && len(tile) >= 4; leaf, tile = leaf[4:], tile[4:] {
		leaf[0] = leaf[0]&kept | uint32(bits.RotateLeft64(tile[0], turn))
		leaf[1] = leaf[1]&kept | uint32(bits.RotateLeft64(tile[1], turn))
		leaf[2] = leaf[2]&kept | uint32(bits.RotateLeft64(tile[2], turn))
		leaf[3] = leaf[3]&kept | uint32(bits.RotateLeft64(tile[3], turn))
	}
}
