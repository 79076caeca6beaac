package render

import (
	"bytes"
	"encoding/binary"
	"iter"
	"math"

	"lifescope/life"
	"lifescope/life/plane"
)

// view is the lattice of squares that covers a camera's picture. A square is one
// cell, or else the fewest cells, 2^scale a side, that fill a pixel or more.
type view struct {
	x, y          axis // counted in squares
	scale         int
	first         plane.Cell // the top left square
	columns, rows int
}

func viewOf(c Camera) view {
	scale := max(0, -math.Ilogb(c.Zoom))
	x, y := c.axes()
	v := view{x: x.coarse(scale), y: y.coarse(scale), scale: scale}
	v.first.X, v.columns = v.x.cover()
	v.first.Y, v.rows = v.y.cover()
	return v
}

// coarse returns the same axis counted in squares of 2^scale cells.
func (a axis) coarse(scale int) axis {
	within := float64(a.centre&(1<<scale-1)) + a.fraction
	return axis{a.centre >> scale, math.Ldexp(within, -scale), math.Ldexp(a.zoom, scale), a.pixels}
}

// cover returns the squares that the pixels touch, and one more for filters to read.
func (a axis) cover() (first int64, count int) {
	before := math.Floor(a.fraction - a.middle()/a.zoom)
	after := math.Floor(a.fraction + (float64(a.pixels)-a.middle())/a.zoom)
	return a.centre + int64(before), int(after-before) + 2
}

// area returns the view's squares.
func (v view) area() plane.Rect {
	return plane.Rect{Min: v.first, Max: v.first.Add(plane.Cell{X: int64(v.columns), Y: int64(v.rows)})}
}

// index returns the place of a square in what read returns.
func (v view) index(x, y int64) int { return int(y-v.first.Y)*v.columns + int(x-v.first.X) }

// read returns the density of each square, row after row, reusing buffer.
func (v view) read(buffer []uint8, s life.Shape) []uint8 {
	buffer = resized(buffer, v.columns*v.rows)
	v.inParts(func(from, to int, first plane.Cell) { s.Density(buffer[from:to], v.columns, first, v.scale) })
	return buffer
}

// squares is what a view holds in a rule of more than two states.
type squares struct {
	states  []life.State // the foremost in each square
	density []uint8      // empty where a square is a cell
}

func (q *squares) read(v view, s life.Shape) {
	q.states, q.density = resized(q.states, v.columns*v.rows), q.density[:0]
	if v.scale == 0 {
		v.inParts(func(from, to int, first plane.Cell) { s.StatePicture(q.states[from:to], v.columns, first) })
		return
	}
	q.density = resized(q.density, len(q.states))
	v.inParts(func(from, to int, first plane.Cell) {
		s.StateDensity(q.states[from:to], q.density[from:to], v.columns, first, v.scale)
	})
}

// inParts calls work for runs of whole rows, given by their indexes and first square. A large view takes several cores.
func (v view) inParts(work func(from, to int, first plane.Cell)) {
	if v.columns*v.rows < 1<<17 {
		work(0, v.columns*v.rows, v.first)
		return
	}
	// Bands begin at multiples of their height, so that few of the tree's nodes lie in two.
	lead := int(v.first.Y & (bandHeight - 1))
	inBands(lead+v.rows, func(_, top, bottom int) {
		top, bottom = max(top-lead, 0), bottom-lead
		work(top*v.columns, bottom*v.columns, v.first.Add(plane.Cell{Y: int64(top)}))
	})
}

// keep returns a copy of the squares in which those beyond an area are zero, reusing buffer.
func (v view) keep(buffer, squares []uint8, area plane.Rect) []uint8 {
	buffer = resized(buffer, len(squares))
	clear(buffer)
	area = area.Intersect(v.area())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		at := v.index(area.Min.X, y)
		copy(buffer[at:], squares[at:][:area.Width()])
	}
	return buffer
}

// edges returns the first pixel of each of count squares, and the one after the last.
func (a axis) edges(buffer []int, first int64, count int) []int {
	buffer = resized(buffer, count+1)
	for i := range buffer {
		buffer[i] = a.edge(first + int64(i))
	}
	return buffer
}

// tap says which squares a pixel covers: the one at index, and for weight 256ths the next.
// Weighing them by area keeps a cell equally bright wherever it falls among the pixels.
type tap struct{ index, weight uint32 }

// taps returns the tap of each pixel, for squares counted from first.
func (a axis) taps(buffer []tap, first int64) []tap {
	buffer = resized(buffer, a.pixels)
	start, index := a.locate(first), 0.0
	for pixel := range buffer {
		if start+(index+1)*a.zoom <= float64(pixel) {
			index++
		}
		spill := float64(pixel+1) - (start + (index+1)*a.zoom)
		buffer[pixel] = tap{uint32(index), uint32(clamp(spill, 0, 1)*256 + 0.5)}
	}
	return buffer
}

// occupied yields the column and row of every square that is not zero.
func occupied(squares []uint8, columns int) iter.Seq2[int, int] {
	return func(yield func(column, row int) bool) {
		for row := range len(squares) / columns {
			line := squares[row*columns:][:columns]
			if blank(line) {
				continue
			}
			for column := 0; column < len(line); column++ {
				for column+8 < len(line) && binary.LittleEndian.Uint64(line[column:]) == 0 {
					column += 8
				}
				if line[column] != 0 && !yield(column, row) {
					return
				}
			}
		}
	}
}

// blank reports whether all the squares are zero. Comparing each with the next lets the library's vector code do it.
func blank(squares []uint8) bool {
	return squares[0] == 0 && bytes.Equal(squares[1:], squares[:len(squares)-1])
}

// resized returns a slice of length n and any content, reusing s if it is large enough.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/8)
	}
	return s[:n]
}
