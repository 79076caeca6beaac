package quad

// A block is 4×4 leaves.
const (
	blockLevel  = LeafLevel + 2
	BlockSide   = 1 << blockLevel
	BlockLeaves = BlockSide / LeafSide
)

// Block is the planes of a block's leaves, row by row. Nil stands for an empty leaf.
type Block [BlockLeaves * BlockLeaves]Planes

// PaintBlocks is Paint for spots that name blocks, whose planes repaint replaces. Where changes are dense,
// there are fewer spots to sort, and the memory of many leaves can be fetched at once.
func PaintBlocks[T any](t Tree, spots []Spot[T], meter *Meter, repaint func(*Block, []Spot[T])) (Tree, error) {
	var old, block Block
	p := painter[T]{meter, blockLevel, func(s Square, spots []Spot[T]) Square {
		var leaves [4][4]Square
		quarters := s.Quarters()
		for i, quarter := range quarters {
			leaves[i] = quarter.Quarters()
		}
		for i := range leaves {
			for j, leaf := range &leaves[i] {
				old[placeInBlock(i, j)] = leaf.Planes()
			}
		}
		block = old
		repaint(&block, spots)
		for i := range leaves {
			for j, leaf := range &leaves[i] {
				leaves[i][j] = leaf.repainted(old[placeInBlock(i, j)], block[placeInBlock(i, j)], meter)
			}
			quarters[i] = quarters[i].with(leaves[i])
		}
		return s.with(quarters)
	}}
	return p.paintTree(t, spots)
}

// placeInBlock returns the index of quarter j of a block's quarter i.
func placeInBlock(i, j int) int { return (i&2+j>>1)*BlockLeaves + i&1*2 + j&1 }
