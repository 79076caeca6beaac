package analysis

import (
	"context"
	"maps"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// changes lists, for each cell of a rotor, when it changes within one period.
type changes struct {
	of    map[plane.Cell][]change
	bytes int64
}

type change struct {
	phase int32
	to    rule.State
}

// What the lists take, with room for their growth.
const (
	changeBytes    = 16
	rotorCellBytes = 128
)

// add walks two phases side by side, so that cells which stay the same cost no look-up.
func (c *changes) add(ctx context.Context, before, after cells, phase int64) {
	if c.of == nil {
		c.of = map[plane.Cell][]change{}
	}
	for turn := 0; len(before)+len(after) > 0 && !stopped(ctx, turn); turn++ {
		next := after
		if len(after) == 0 || len(before) > 0 && readingOrder(before[0], after[0]) < 0 {
			next = before
		}
		cell := next[0]
		was, is := before.leading(cell), after.leading(cell)
		before, after = before[was:], after[is:]
		if was == is {
			continue
		}
		earlier := c.of[cell]
		c.of[cell] = append(earlier, change{int32(phase), rule.State(is)})
		c.bytes += changeBytes
		if earlier == nil {
			c.bytes += rotorCellBytes
		}
	}
}

// leading returns how many times the list begins with c, which is then its state.
func (cs cells) leading(c plane.Cell) int {
	count := 0
	for count < len(cs) && cs[count] == c {
		count++
	}
	return count
}

// byPeriod sorts the rotor, and the stator that is found in any phase.
func (c *changes) byPeriod(phase cells, period int64) ([]CellsOfPeriod, error) {
	lists := map[int64][]plane.Cell{}
	for _, cell := range phase {
		if c.of[cell] == nil {
			lists[1] = append(lists[1], cell)
		}
	}
	for cell, history := range c.of {
		own := periodOf(history, period)
		lists[own] = append(lists[own], cell)
	}
	var sorted []CellsOfPeriod
	for _, own := range slices.Sorted(maps.Keys(lists)) {
		shape, err := life.ShapeOf(lists[own]...)
		if err != nil {
			return nil, err
		}
		sorted = append(sorted, CellsOfPeriod{own, shape})
	}
	return sorted, nil
}

// periodOf returns the least period of the changes that one cell makes within a whole period.
func periodOf(history []change, whole int64) int64 {
	for length := 2; length < len(history); length++ {
		if len(history)%length != 0 {
			continue
		}
		lag := history[length].phase - history[0].phase
		follows := func(a, b change) bool { return b == change{a.phase + lag, a.to} }
		if int64(lag)*int64(len(history)/length) == whole && slices.EqualFunc(history[:len(history)-length], history[length:], follows) {
			return int64(lag)
		}
	}
	return whole
}
