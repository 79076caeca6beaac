package soup

import (
	"math/bits"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

// board is a bounded piece of the plane that advances a leap at a time. A tile is visited only if a cell of
// its window changed in the last leap, so whatever has period 1, 2 or 4 costs nothing.
type board struct {
	visitor
	t           int64
	now, before *sheet // they agree in every tile that is not awake
	awake       tileSet
	used        tileSet // every tile that has been awake
	extent      block   // round those
	visited     []tile  // in the last leap
	listed      []tile
}

func newBoard(r rule.Rule) board {
	return board{visitor: newVisitor(r), now: new(sheet), before: new(sheet)}
}

func (b *board) clear() {
	for _, t := range b.usedTiles() {
		clear(b.now.rows(t)[:])
		clear(b.before.rows(t)[:])
	}
	b.t, b.awake, b.used, b.extent, b.visited = 0, tileSet{}, tileSet{}, block{}, b.visited[:0]
}

// usedTiles returns a list that lasts until the next call.
func (b *board) usedTiles() []tile {
	b.listed = b.used.appendTo(b.listed[:0])
	return b.listed
}

// flip toggles cells that lie inland, within box.
func (b *board) flip(cells []plane.Cell, offset plane.Cell, box plane.Rect) {
	b.now.flip(cells, offset)
	// What was there a leap ago may lie a leap away.
	around := blockOver(box.Grow(2 * leap))
	b.awake.add(around)
	b.used.add(around)
	b.extent = block{b.extent.strips | around.strips, b.extent.rows | around.rows}
}

func (b *board) asleep() bool { return b.awake.strips == 0 }

// step advances by a leap. It fails if the cells are about to reach the edge, and the board must then be cleared.
func (b *board) step() bool {
	b.visited = b.awake.appendTo(b.visited[:0])
	for strip := range ones(b.awake.strips) {
		b.awake.words[strip] = 0
	}
	b.visit(b.before, b.now, b.visited, leap)
	b.now, b.before = b.before, b.now
	b.t += leap

	var strips, rows uint64
	for _, t := range b.visited {
		wakes, west, north := uint64(t.wakes), uint(t.strip-1)&63, uint(t.row-1)&63
		b.awake.words[west] |= wakes & 7 << north
		b.awake.words[(west+1)&63] |= wakes >> 3 & 7 << north
		b.awake.words[(west+2)&63] |= wakes >> 6 << north
		strips |= (wakes>>1&1 | wakes>>3&2 | wakes>>5&4) << west
	}
	for strip := range ones(strips) {
		b.used.words[strip] |= b.awake.words[strip]
		rows |= b.awake.words[strip]
	}
	b.awake.strips = strips
	b.used.strips |= strips
	b.extent = block{b.extent.strips | strips, b.extent.rows | rows}
	const edges = 1 | 1<<(tilesAcross-1)
	return (strips|rows)&edges == 0
}

// changes counts the cells of a tile that differ from a leap ago.
func (b *board) changes(t tile) (count int) {
	now, before := b.now.rows(t), b.before.rows(t)
	for y := 0; y < tileSide; y += 2 {
		count += bits.OnesCount64(uint64(now[y]^before[y]) | uint64(now[y+1]^before[y+1])<<32)
	}
	return count
}

// firstBorn returns a cell of a tile that lives and did not a leap ago.
func (b *board) firstBorn(t tile) (plane.Cell, bool) {
	before := b.before.rows(t)
	for y, row := range b.now.rows(t) {
		if born := row &^ before[y]; born != 0 {
			return t.corner().Add(plane.Cell{X: int64(bits.TrailingZeros32(born) - leap), Y: int64(y)}), true
		}
	}
	return plane.Cell{}, false
}

func (s *sheet) population(tiles []tile) (count int) {
	for _, t := range tiles {
		rows := s.rows(t)
		for y := 0; y < tileSide; y += 2 {
			count += bits.OnesCount64(uint64(rows[y]) | uint64(rows[y+1])<<32)
		}
	}
	return count
}
