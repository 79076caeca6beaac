package editor

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/plane"
)

// cellSet is the plain model of a pattern.
type cellSet map[plane.Cell]bool

func setOf(s life.Shape) cellSet {
	set := cellSet{}
	for c := range s.Cells() {
		set[c] = true
	}
	return set
}

// with returns the set whose cells inside an area have gone where move says, or nowhere.
func (s cellSet) with(area plane.Rect, move func(plane.Cell) (plane.Cell, bool)) cellSet {
	result := cellSet{}
	for c := range s {
		if !area.Contains(c) {
			result[c] = true
		} else if moved, kept := move(c); kept {
			result[moved] = true
		}
	}
	return result
}

func TestEditsAndUndoMatchAPlainModel(t *testing.T) {
	cells := rapid.Custom(func(t *rapid.T) plane.Cell {
		return at(rapid.Int64Range(-40, 40).Draw(t, "x"), rapid.Int64Range(-40, 40).Draw(t, "y"))
	})
	expect.Always(t, func(t *rapid.T) {
		first := simtest.Soup(20, rapid.Uint64().Draw(t, "seed"))
		r := newRig(t, first)
		past, now, future := []cellSet{}, setOf(first.Shape), []cellSet{}
		step := func(next cellSet) { past, now, future = append(past, now), next, nil }
		travel := func(from, to *[]cellSet) {
			if last := len(*from) - 1; last >= 0 {
				*to, now, *from = append(*to, now), (*from)[last], (*from)[:last]
			}
		}
		// edit selects an area for a command, which is a step only if it changes something.
		edit := func(t *rapid.T, command func(), move func(plane.Rect, plane.Cell) (plane.Cell, bool)) {
			area := plane.Span(cells.Draw(t, "corner"), cells.Draw(t, "opposite"))
			r.Select(area)
			command()
			before := r.sim.Revision()
			next := now.with(area, func(c plane.Cell) (plane.Cell, bool) { return move(area, c) })
			r.settle()
			if before != r.sim.Revision() {
				t.Fatalf("a small edit did not show at once")
			}
			if !maps.Equal(next, now) {
				step(next)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"undo": func(*rapid.T) { r.Undo(); travel(&past, &future) },
			"redo": func(*rapid.T) { r.Redo(); travel(&future, &past) },
			"click": func(t *rapid.T) {
				c, next := cells.Draw(t, "cell"), maps.Clone(now)
				r.trace(c)
				next[c] = true
				if now[c] {
					delete(next, c)
				}
				step(next)
			},
			"run": func(*rapid.T) {
				next := setOf(simtest.Later(r.Canvas(), 1).Shape)
				r.sim.Step()
				r.settle()
				step(next)
			},
			"clear": func(t *rapid.T) {
				edit(t, r.ClearInside, func(_ plane.Rect, c plane.Cell) (plane.Cell, bool) { return c, false })
			},
			"nudge": func(t *rapid.T) {
				offset := cells.Draw(t, "offset")
				edit(t, func() { r.Nudge(offset) }, func(_ plane.Rect, c plane.Cell) (plane.Cell, bool) { return c.Add(offset), true })
			},
			"flip": func(t *rapid.T) {
				edit(t, func() { r.Orient(plane.FlipY) }, func(area plane.Rect, c plane.Cell) (plane.Cell, bool) {
					return at(c.X, area.Min.Y+area.Max.Y-1-c.Y), true
				})
			},
			"rotate": func(t *rapid.T) {
				edit(t, func() { r.Orient(plane.RotateRight) }, func(area plane.Rect, c plane.Cell) (plane.Cell, bool) {
					return r.Selection().Min.Add(at(area.Max.Y-1-c.Y, c.X-area.Min.X)), true
				})
			},
			"": func(t *rapid.T) {
				want, _ := life.ShapeOf(slices.Collect(maps.Keys(now))...)
				simtest.WantCells(t, r.Canvas().Shape, want)
			},
		})
		r.undoAll()
		simtest.Want(t, r.Canvas(), first)
	})
}

func TestLinesJoinTheirEnds(t *testing.T) {
	expect.Always(t, func(t *rapid.T) {
		near := rapid.Int64Range(-2000, 2000)
		from, to := at(near.Draw(t, "x"), near.Draw(t, "y")), at(near.Draw(t, "x"), near.Draw(t, "y"))
		cells := line(from, to)
		if cells[0] != from || cells[len(cells)-1] != to {
			t.Fatalf("the line runs from %v to %v", cells[0], cells[len(cells)-1])
		}
		for i, c := range cells[1:] {
			if !plane.Span(c, c).Grow(1).Contains(cells[i]) {
				t.Fatalf("gap between %v and %v", cells[i], c)
			}
		}
	})
}
