package laws

import (
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// Survey holds the verdicts on a part of the plane. Its zero value is ready for Take.
type Survey struct {
	Area     plane.Rect
	Verdicts []Verdict      // row by row
	Tally    [FateCount]int // of the cells in Area, by fate

	cells []uint8 // Area and a ring around it; not zero where alive
}

// At returns the verdict on a cell, if it was surveyed.
func (s *Survey) At(cell plane.Cell) (Verdict, bool) {
	if !s.Area.Contains(cell) {
		return Verdict{}, false
	}
	at := cell.Sub(s.Area.Min)
	return s.Verdicts[at.Y*int64(s.Area.Width())+at.X], true
}

// Take judges those cells of area that lie on the rule's grid. It needs five bytes for each.
func (s *Survey) Take(l *Laws, shape life.Shape, area plane.Rect) {
	s.Area, s.Tally = area.Intersect(l.rule.Area()), [FateCount]int{}
	width, height := int(s.Area.Width()), int(s.Area.Height())
	s.Verdicts = slices.Grow(s.Verdicts[:0], width*height)[:width*height]
	if s.Area.Empty() {
		return
	}
	s.read(l, shape)

	// Counting by block keeps each increment from waiting for the one before.
	var blocks [len(l.verdicts)]int32
	stride := width + 2
	for y := range height {
		above, here, below := s.cells[y*stride:][:stride], s.cells[(y+1)*stride:][:stride], s.cells[(y+2)*stride:][:stride]
		row := s.Verdicts[y*width:][:width]
		var block uint
		for x := range here {
			column := uint(above[x]&0b000_000_100) | uint(here[x]&0b000_100_000) | uint(below[x]&0b1000_0000)<<1
			block = block>>1&0b011_011_011 | column
			if x >= 2 {
				row[x-2] = l.verdicts[block]
				blocks[block]++
			}
		}
	}
	for block, count := range blocks {
		s.Tally[l.verdicts[block].Fate] += int(count)
	}
}

// alive is the Density of a single live cell.
const alive = 0xff

func (s *Survey) read(l *Laws, shape life.Shape) {
	outer, grid := s.Area.Grow(1), l.rule.Area()
	width, height := int(outer.Width()), int(outer.Height())
	s.cells = slices.Grow(s.cells[:0], width*height)[:width*height]
	shape.Density(s.cells, width, outer.Min, 0)
	if outer.In(grid) {
		return
	}
	mend := func(x, y int) {
		cell := outer.Min.Add(plane.Cell{X: int64(x), Y: int64(y)})
		if grid.Contains(cell) {
			return
		}
		s.cells[y*width+x] = 0
		if across := l.wrap(cell); grid.Contains(across) && shape.Alive(across) {
			s.cells[y*width+x] = alive
		}
	}
	for x := range width {
		mend(x, 0)
		mend(x, height-1)
	}
	for y := range height {
		mend(0, y)
		mend(width-1, y)
	}
}
