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
	used        tileSet // every tile that has been visited or written
	extent      block   // round those
	visited     tileSet // in the last leap; the words of other strips are stale
	listed      []tile
}

func newBoard(r rule.Rule) board {
	// Without the gap, a load from one sheet would wait for a store to the same place in the other, which looks alike to the processor.
	sheets := new(struct {
		now    sheet
		_      [1184]byte
		before sheet
	})
	return board{visitor: newVisitor(r), now: &sheets.now, before: &sheets.before}
}

func (b *board) clear() {
	for _, t := range b.usedTiles() {
		clear(b.now.rows(t)[:])
		clear(b.before.rows(t)[:])
	}
	b.t = 0
	b.awake, b.used = tileSet{}, tileSet{}
	b.extent = block{}
	b.visited.strips = 0
}

// usedTiles returns a list that lasts until the next call.
func (b *board) usedTiles() []tile {
	b.listed = b.used.appendTo(b.listed[:0])
	return b.listed
}

// flip toggles cells that lie in the interior, within box.
func (b *board) flip(cells []plane.Cell, offset plane.Cell, box plane.Rect) {
	b.now.flip(cells, offset)
	// What was there a leap ago may lie a leap away.
	b.wake(blockOver(box.Grow(2 * leap)))
}

func (b *board) wake(around block) {
	b.awake.add(around)
	b.used.add(around)
	b.extent = block{b.extent.strips | around.strips, b.extent.rows | around.rows}
}

func (b *board) asleep() bool { return b.awake.strips == 0 }

// step advances by a leap. It fails if the cells are about to reach the edge, and the board must then be cleared.
func (b *board) step() bool {
	const edges = 1 | 1<<(tilesAcross-1)
	b.takeAwake()
	if (b.extent.strips|b.extent.rows)&edges != 0 {
		return false
	}
	b.visit(b.before, b.now, &b.visited, &b.awake, leap)
	b.now, b.before = b.before, b.now
	b.t += leap
	return true
}

// takeAwake makes the tiles that are awake those visited.
func (b *board) takeAwake() {
	strips, rows := b.awake.strips, b.extent.rows
	for strip := range ones(strips) {
		word := b.awake.words[strip]
		b.awake.words[strip], b.visited.words[strip] = 0, word
		b.used.words[strip] |= word
		rows |= word
	}
	b.awake.strips, b.visited.strips = 0, strips
	b.used.strips |= strips
	b.extent = block{b.extent.strips | strips, rows}
}

// preview writes to dst what the used tiles of src become in at most a leap, and reports whether that differs.
func (b *board) preview(dst, src *sheet, generations int) (differs bool) {
	var woken tileSet
	b.visit(dst, src, &b.used, &woken, generations)
	return woken.strips != 0
}

// changedTiles lists the tiles that may have changed in the last leap, in place of the list of usedTiles.
func (b *board) changedTiles() []tile {
	b.listed = b.listed[:0]
	for strip := range ones(b.visited.strips) {
		for row := range ones(b.visited.words[strip] & b.awake.words[strip]) {
			b.listed = append(b.listed, tile{strip: uint8(strip), row: uint8(row)})
		}
	}
	return b.listed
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
