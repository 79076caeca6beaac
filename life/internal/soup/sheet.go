package soup

import (
	"iter"
	"math/bits"

	"lifescope/life/plane"
)

// The generators in gen and ../kernel/gen/neon repeat these figures.
const (
	// leap is the generations of one visit, and so the margin that a tile needs.
	leap = 4
	// tileSide and two margins make the 32×32 window that a visit advances.
	tileSide    = 32 - 2*leap
	tilesAcross = 64
	side        = tilesAcross * tileSide
	// stride pads a strip, or neighbouring strips would share their sets in the processor's cache.
	stride = side + 80
	// core has the bits of a row that hold cells.
	core = (1<<tileSide - 1) << leap
)

// sheet holds one generation, as upright strips a tile wide. The cell (x, y) is bit leap + x%tileSide of row y in strip x/tileSide.
type sheet [tilesAcross * stride]uint32

// interior is where cells may be put: the tiles round the edge are never visited.
func interior() plane.Rect {
	return plane.Rect{Max: plane.Cell{X: side, Y: side}}.Grow(-2 * tileSide)
}

func place(c plane.Cell) (row uint, bit uint32) {
	x := uint(c.X)
	return x/tileSide*stride + uint(c.Y), 1 << (leap + x%tileSide)
}

func (s *sheet) has(c plane.Cell) bool {
	row, bit := place(c)
	return s[row]&bit != 0
}

// flip toggles cells.
func (s *sheet) flip(cells []plane.Cell, offset plane.Cell) {
	for _, c := range cells {
		row, bit := place(c.Add(offset))
		s[row] ^= bit
	}
}

// read fills rows with the cells from a corner on, at most tileSide wide, and returns their union.
func (s *sheet) read(rows []uint32, corner plane.Cell, width uint) (columns uint32) {
	x := uint(corner.X)
	first, skip, mask := x/tileSide*stride+uint(corner.Y), (leap+x%tileSide)&63, uint32(1)<<width-1
	west, east := s[first:][:len(rows)], s[first+stride:][:len(rows)]
	for i := range rows {
		rows[i] = uint32((uint64(west[i])|uint64(east[i])<<tileSide)>>skip) & mask
		columns |= rows[i]
	}
	return columns
}

// meets reports whether a cell lives in r, which lies on the sheet.
func (s *sheet) meets(r plane.Rect) bool {
	if r.Empty() {
		return false
	}
	for strip := r.Min.X / tileSide; strip*tileSide < r.Max.X; strip++ {
		var columns uint32
		for _, row := range s[strip*stride:][r.Min.Y:r.Max.Y] {
			columns |= row
		}
		from, to := max(r.Min.X-strip*tileSide, 0), min(r.Max.X-strip*tileSide, tileSide)
		if columns>>leap&(1<<uint(to)-1<<uint(from)) != 0 {
			return true
		}
	}
	return false
}

// tile is a place on the board. The assembly knows its layout, and that of a tileSet.
type tile struct{ row, strip uint8 }

// first returns its top row in a sheet.
func (t tile) first() uint32 { return uint32(t.strip)*stride + uint32(t.row)*tileSide }

func (t tile) corner() plane.Cell {
	return plane.Cell{X: int64(t.strip) * tileSide, Y: int64(t.row) * tileSide}
}

func (s *sheet) rows(t tile) *[tileSide]uint32 { return (*[tileSide]uint32)(s[t.first():]) }

// tileSet has a word for each strip, and a bit for each strip whose word may not be 0.
type tileSet struct {
	strips uint64
	words  [tilesAcross]uint64
}

// block is a rectangle of tiles.
type block struct{ strips, rows uint64 }

// blockOver returns the tiles that meet r.
func blockOver(r plane.Rect) block {
	over := func(from, to int64) uint64 {
		from, to = min(max(from, 0), side), min(max(to, 0), side)
		return 1<<uint((to+tileSide-1)/tileSide) - 1<<uint(from/tileSide)
	}
	return block{over(r.Min.X, r.Max.X), over(r.Min.Y, r.Max.Y)}
}

func (b block) area() plane.Rect {
	return plane.Rect{
		Min: plane.Cell{X: int64(bits.TrailingZeros64(b.strips)) * tileSide, Y: int64(bits.TrailingZeros64(b.rows)) * tileSide},
		Max: plane.Cell{X: int64(bits.Len64(b.strips)) * tileSide, Y: int64(bits.Len64(b.rows)) * tileSide},
	}
}

// ones yields the numbers of the bits that are set.
func ones(word uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; word != 0; word &= word - 1 {
			if !yield(bits.TrailingZeros64(word) & 63) {
				return
			}
		}
	}
}

func (s *tileSet) add(b block) {
	s.strips |= b.strips
	for strip := range ones(b.strips) {
		s.words[strip] |= b.rows
	}
}

func (s *tileSet) meets(b block) bool {
	var rows uint64
	for strip := range ones(b.strips & s.strips) {
		rows |= s.words[strip]
	}
	return rows&b.rows != 0
}

func (s *tileSet) has(c plane.Cell) bool {
	x, y := uint64(c.X), uint64(c.Y)
	return x < side && y < side && s.words[x/tileSide]>>(y/tileSide)&1 != 0
}

// appendTo appends the set's tiles.
func (s *tileSet) appendTo(tiles []tile) []tile {
	for strip := range ones(s.strips) {
		for row := range ones(s.words[strip]) {
			tiles = append(tiles, tile{strip: uint8(strip), row: uint8(row)})
		}
	}
	return tiles
}
