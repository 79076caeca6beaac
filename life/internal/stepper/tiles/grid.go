package tiles

import (
	"iter"

	"lifescope/life/internal/floor"
	"lifescope/life/internal/kernel"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// grid is where cells may live. Tiles at the edge of a finite one take a slower path.
type grid struct {
	rule  rule.Rule
	area  plane.Rect
	wraps bool
	// twisted is any other joining of edges. A rule need not work alike in the mirror
	// image that lies beyond such a seam, so each step there is of one generation.
	twisted bool
}

func newGrid(r rule.Rule) grid {
	// The limit of the plane is no wall: cells must pass it for the caller to see that they did.
	area, limits := r.Area(), plane.Everywhere()
	beyond := limits.Grow(1 << 60)
	if area.Min.X == limits.Min.X {
		area.Min.X, area.Max.X = beyond.Min.X, beyond.Max.X
	}
	if area.Min.Y == limits.Min.Y {
		area.Min.Y, area.Max.Y = beyond.Min.Y, beyond.Max.Y
	}
	return grid{r, area, r.Wraps(), r.Joined() && !r.Wraps()}
}

// piece is a stretch of a board's columns, or rows, that comes from one tile.
type piece struct {
	tile                    int64
	inTile, onBoard, length int
}

// pieces cuts one axis of the board of the tile at a position; the grid spans [low, high) along it.
func (g grid) pieces(at, low, high int64) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for onBoard := 0; onBoard < kernel.BoardSide; {
			n := at*side - kernel.Margin + int64(onBoard)
			if n < low || n >= high {
				if !g.wraps {
					onBoard++
					continue
				}
				n = low + floor.Mod(n-low, high-low)
			}
			inTile := floor.Mod(n, side)
			length := int(min(n+min(side-inTile, int64(kernel.BoardSide-onBoard)), high) - n)
			if !yield(piece{floor.Div(n, side), int(inTile), onBoard, length}) {
				return
			}
			onBoard += length
		}
	}
}

// sources yields the pieces of rows and of columns that make up the board of the tile at a position.
func (g grid) sources(at plane.Cell) iter.Seq2[piece, piece] {
	return func(yield func(rows, columns piece) bool) {
		for rows := range g.pieces(at.Y, g.area.Min.Y, g.area.Max.Y) {
			for columns := range g.pieces(at.X, g.area.Min.X, g.area.Max.X) {
				if !yield(rows, columns) {
					return
				}
			}
		}
	}
}
