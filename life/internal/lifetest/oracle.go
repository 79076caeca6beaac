// Package lifetest is the oracle that every stepper is checked against: the laws
// of Life on a plain set of cells, written to be read and not to be fast.
package lifetest

import (
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// World is the set of live cells.
type World map[plane.Cell]bool

func underPopulation(alive bool, neighbours int) bool { return alive && neighbours < 2 }
func survival(alive bool, neighbours int) bool {
	return alive && (neighbours == 2 || neighbours == 3)
}
func overcrowding(alive bool, neighbours int) bool { return alive && neighbours > 3 }
func reproduction(alive bool, neighbours int) bool { return !alive && neighbours == 3 }

// Next returns the following generation under Conway's four laws.
func (w World) Next() World {
	next := World{}
	for cell, neighbours := range w.neighbourCounts() {
		switch alive := w[cell]; {
		case underPopulation(alive, neighbours), overcrowding(alive, neighbours):
		case survival(alive, neighbours), reproduction(alive, neighbours):
			next[cell] = true
		}
	}
	return next
}

// neighbourCounts has an entry for every cell that touches a live one.
func (w World) neighbourCounts() map[plane.Cell]int {
	counts := map[plane.Cell]int{}
	for cell := range w {
		for _, offset := range block() {
			if offset != (plane.Cell{}) {
				counts[cell.Add(offset)]++
			}
		}
	}
	return counts
}

// block lists the offsets of a cell and its neighbours, in the order of the bits of a rule.Table's index.
func block() (offsets [9]plane.Cell) {
	for i := range offsets {
		offsets[i] = plane.Cell{X: int64(i%3 - 1), Y: int64(i/3 - 1)}
	}
	return offsets
}

// After returns the world some generations after the given one, under any rule.
func (w World) After(r rule.Rule, generation, generations int64) World {
	for g := range generations {
		if r == (rule.Rule{}) {
			w = w.Next()
		} else {
			w = w.nextByTable(r, generation+g)
		}
	}
	return w
}

func (w World) nextByTable(r rule.Rule, generation int64) World {
	area := r.Area()
	blocks := map[plane.Cell]int{}
	for cell := range w {
		for bit, offset := range block() {
			viewer := cell.Sub(offset)
			if r.Wraps() {
				viewer = plane.Cell{X: wrap(viewer.X, area.Min.X, area.Max.X), Y: wrap(viewer.Y, area.Min.Y, area.Max.Y)}
			}
			blocks[viewer] |= 1 << bit
		}
	}
	next, table := World{}, r.Table(generation)
	for cell, seen := range blocks {
		if table[seen] && area.Contains(cell) {
			next[cell] = true
		}
	}
	return next
}

// wrap brings back a coordinate that is at most one step outside [low, high).
func wrap(n, low, high int64) int64 {
	switch {
	case n < low:
		return high - 1
	case n >= high:
		return low
	}
	return n
}
