package laws

import (
	"math"
	"slices"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// A survey adds up each run of a region for each cell, in the frame. These limits keep that short.
const (
	mostAdditions = 6 << 20
	mostRuns      = 2048
	highestSum    = 1 << 20
)

// run is cells of equal weight side by side, from left up to right, as offsets.
type run struct{ y, left, right, weight int32 }

// runsOf gives up past mostRuns.
func runsOf(r rule.Rule) (runs []run) {
	region, reach := r.Region(), int32(r.Range())
	for y := -reach; y <= reach && len(runs) <= mostRuns; y++ {
		last := int32(0)
		for x := -reach; x <= reach; x++ {
			weight := int32(region.Weight(plane.Cell{X: int64(x), Y: int64(y)}))
			if weight != 0 && weight == last {
				runs[len(runs)-1].right++
			} else if weight != 0 {
				runs = append(runs, run{y, x, x + 1, weight})
			}
			last = weight
		}
	}
	return runs
}

func ofRanged(r rule.Rule, generation int64) *Laws {
	l := &Laws{Title: usualTitle, rule: r, runs: runsOf(r)}
	most := r.Region().Most()
	if len(l.runs) > mostRuns || most > highestSum {
		l.runs, l.Remark = nil, "This rule's neighbourhood is too intricate for its laws to be shown cell by cell."
		return l
	}
	birth, survival := r.SumsAt(generation)
	l.birth, l.survival = make(counts, most+1), make(counts, most+1)
	for sum := range most + 1 {
		l.birth.record(sum, birth.Has(sum))
		l.survival.record(sum, survival.Has(sum))
	}
	l.fewest, l.most, l.someSurvive = l.survival.span()
	l.List, l.Remark = append(l.list(), l.familyLaws()...), remark(r)
	return l
}

// MostCells returns how many cells a survey can judge within a frame. It is 0 if the laws cannot be shown at all.
func (l *Laws) MostCells() uint64 {
	switch {
	case l.rule.Family() != rule.Ranged:
		return math.MaxUint64
	case l.List == nil:
		return 0
	}
	return mostAdditions / uint64(len(l.runs)+1)
}

func regionRemark(r rule.Rule) string {
	region := r.Region()
	words := []string{"The neighbourhood is " + region.Name() + ", of range " + text.Commas(region.Radius()) + "."}
	if region.Weighted() {
		words = append(words, "Each cell counts by its weight.")
	}
	if region.Weight(plane.Cell{}) != 0 {
		words = append(words, "A live cell counts itself too.")
	}
	return strings.Join(words, " ")
}

// upsideDown reports whether a cell sees its region so, as every second one does on a triangular grid.
func (l *Laws) upsideDown(cell plane.Cell) bool {
	if l.rule.Bounded() {
		cell = cell.Sub(l.rule.Area().Min)
	}
	return l.rule.Region().Triangular() && (cell.X^cell.Y)&1 != 0
}

// regionOffsets returns the neighbours of one cell, unless they are more than limit.
func (l *Laws) regionOffsets(cell plane.Cell, limit int) (offsets []plane.Cell) {
	sign := int64(1)
	if l.upsideDown(cell) {
		sign = -1
	}
	for _, run := range l.runs {
		for x := run.left; x < run.right; x++ {
			offsets = append(offsets, plane.Cell{X: int64(x), Y: sign * int64(run.y)})
		}
		if len(offsets) > limit {
			return nil
		}
	}
	return slices.DeleteFunc(offsets, func(c plane.Cell) bool { return c == plane.Cell{} })
}

func (s *Survey) takeRanged(l *Laws, shape life.Shape) {
	reach, width := l.rule.Range(), int(s.Area.Width())
	outer := s.Area.Grow(int64(reach))
	s.readWide(l.rule, shape, outer)
	columns := int(outer.Width())
	stride := columns + 1
	s.sumRows(l.rule.Region(), columns)
	sums := [2][]int32{make([]int32, width), make([]int32, width)} // the right way up, and upside down
	for y := range int(s.Area.Height()) {
		for side, sign := range []int{1, -1} {
			if sign < 0 && !l.rule.Region().Triangular() {
				break
			}
			total := sums[side]
			clear(total)
			for _, run := range l.runs {
				row := (y+reach+sign*int(run.y))*stride + reach
				before, through := s.sums[row+int(run.left):][:len(total)], s.sums[row+int(run.right):][:len(total)]
				for x := range total {
					total[x] += run.weight * (through[x] - before[x])
				}
			}
		}
		first := s.Area.Min.Add(plane.Cell{Y: int64(y)})
		turned := [2]bool{l.upsideDown(first), l.upsideDown(first.Add(plane.Cell{X: 1}))}
		for x, state := range s.states[(y+reach)*columns+reach:][:width] {
			sum := sums[0][x]
			if turned[x&1] {
				sum = sums[1][x]
			}
			v := l.judgeSum(state, sum)
			s.Verdicts[y*width+x] = v
			s.Tally[v.Fate]++
		}
	}
}

func (l *Laws) judgeSum(state rule.State, sum int32) Verdict {
	deciding := l.birth
	switch {
	case state > rule.Alive:
		return Verdict{Fate: Dying, Number: sum}
	case state == rule.Alive:
		deciding = l.survival
	}
	return Verdict{Fate: l.fate(state == rule.Alive, deciding.at(sum) == always, int(sum)), Number: sum}
}

// sumRows gives each row of the states its running total of weights, from 0.
func (s *Survey) sumRows(region rule.Region, columns int) {
	var weights [256]int32
	for state := range weights {
		weights[state] = int32(region.StateWeight(rule.State(state)))
	}
	s.sums = slices.Grow(s.sums[:0], len(s.states)+len(s.states)/columns)
	for row := range slices.Chunk(s.states, columns) {
		total := int32(0)
		s.sums = append(s.sums, 0)
		for _, state := range row {
			total += weights[state]
			s.sums = append(s.sums, total)
		}
	}
}

// readWide reads states that may lie far across the edges of a torus, though never a whole turn.
func (s *Survey) readWide(r rule.Rule, shape life.Shape, outer plane.Rect) {
	width, grid := int(outer.Width()), r.Area()
	s.states = sized(s.states, width*int(outer.Height()))
	shape.StatePicture(s.states, width, outer.Min)
	for i := int64(0); i < 9 && r.Wraps(); i++ {
		turn := plane.Cell{X: (i%3 - 1) * int64(grid.Width()), Y: (i/3 - 1) * int64(grid.Height())}
		part := outer.Intersect(plane.Rect{Min: grid.Min.Add(turn), Max: grid.Max.Add(turn)})
		if part.Empty() || turn == (plane.Cell{}) {
			continue
		}
		partWidth, at := int(part.Width()), part.Min.Sub(outer.Min)
		s.cells = sized(s.cells, partWidth*int(part.Height()))
		shape.StatePicture(s.cells, partWidth, part.Min.Sub(turn))
		for y := range int(part.Height()) {
			copy(s.states[(int(at.Y)+y)*width+int(at.X):], s.cells[y*partWidth:][:partWidth])
		}
	}
}
