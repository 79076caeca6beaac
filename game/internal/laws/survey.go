package laws

import (
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Survey holds the verdicts on a part of the plane. Its zero value is ready for Take.
type Survey struct {
	Area     plane.Rect
	Verdicts []Verdict      // row by row
	Tally    [FateCount]int // of the cells in Area, by fate

	cells  []uint8      // Area and a ring around it; not zero where alive
	states []life.State // of the same cells, if there are more than two
	sums   []int32      // along their rows, in a Ranged rule
}

// At returns the verdict on a cell, if it was surveyed.
func (s *Survey) At(cell plane.Cell) (Verdict, bool) {
	if !s.Area.Contains(cell) {
		return Verdict{}, false
	}
	at := cell.Sub(s.Area.Min)
	return s.Verdicts[at.Y*int64(s.Area.Width())+at.X], true
}

// Take judges those cells of area that lie on the rule's grid. It needs ten bytes for each.
func (s *Survey) Take(l *Laws, shape life.Shape, area plane.Rect) {
	s.Area, s.Tally = area.Intersect(l.rule.Area()), [FateCount]int{}
	width, height := int(s.Area.Width()), int(s.Area.Height())
	s.Verdicts = sized(s.Verdicts, width*height)
	switch {
	case s.Area.Empty():
	case l.rule.Family() == rule.Ranged:
		s.takeRanged(l, shape)
	case l.rule.IsStateTable():
		s.takeFromTable(l, shape)
	default:
		s.takeByBlocks(l, shape)
	}
}

func sized[T any](buffer []T, length int) []T { return slices.Grow(buffer[:0], length)[:length] }

func (s *Survey) takeByBlocks(l *Laws, shape life.Shape) {
	width, height := int(s.Area.Width()), int(s.Area.Height())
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
	if shape.HighestState() > rule.Alive {
		s.amend(l, shape.HighestState())
	}
}

// alive is the Density of a single live cell.
const alive = 0xff

func (s *Survey) read(l *Laws, shape life.Shape) {
	outer := s.Area.Grow(1)
	width, height := int(outer.Width()), int(outer.Height())
	s.cells = sized(s.cells, width*height)
	if shape.HighestState() <= rule.Alive {
		shape.Density(s.cells, width, outer.Min, 0)
		mendRing(s.cells, outer, l.rule, func(c plane.Cell) uint8 { return l.living[shape.State(c)] })
		return
	}
	s.readStates(l.rule, shape)
	for i, state := range s.states {
		s.cells[i] = l.living[state]
	}
}

func (s *Survey) readStates(r rule.Rule, shape life.Shape) {
	outer := s.Area.Grow(1)
	s.states = sized(s.states, int(outer.Width()*outer.Height()))
	shape.StatePicture(s.states, int(outer.Width()), outer.Min)
	mendRing(s.states, outer, r, shape.State)
}

// mendRing sets the outer cells of a picture, where they are off the grid, to what is read there.
func mendRing(picture []uint8, outer plane.Rect, r rule.Rule, read func(plane.Cell) uint8) {
	grid := r.Area()
	if outer.In(grid) {
		return
	}
	width, height := int(outer.Width()), int(outer.Height())
	mend := func(x, y int) {
		cell := outer.Min.Add(plane.Cell{X: int64(x), Y: int64(y)})
		if grid.Contains(cell) {
			return
		}
		picture[y*width+x] = 0
		if across, ok := r.Fold(cell); ok {
			picture[y*width+x] = read(across)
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
