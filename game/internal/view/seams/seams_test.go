package seams

import (
	"slices"
	"testing"

	"lifescope/game/internal/wording"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func TestMarksMeetAcrossEachJoinAndPointTheSameWay(t *testing.T) {
	for grid, count := range map[string]int{
		"P30,20": 0, "T30,20": 4, "T30+7,20": 4, "T30,21-4": 4, "K30*,20": 4, "K30*+1,20": 4, "K31,20*": 4, "C30,21": 4, "S30": 4,
	} {
		r, err := rule.ParseAny("B3/S23:" + grid)
		if err != nil {
			t.Fatal(err)
		}
		marks := marksIn(r.Area().Grow(8), r)
		if len(marks) != count {
			t.Errorf("%s has the marks %v", grid, marks)
		}
		for _, m := range marks {
			touched, _ := r.Fold(m.cell.Add(outward(m.edge)))
			i := slices.IndexFunc(marks, func(o mark) bool { return o.cell == touched && o.letter == m.letter && o.edge != m.edge })
			if i < 0 {
				t.Fatalf("%s: %v has no match among %v", grid, m, marks)
			}
			if next, _ := r.Fold(m.ahead().Add(outward(m.edge))); next != marks[i].ahead() {
				t.Errorf("%s: %v and %v point different ways", grid, m, marks[i])
			}
		}
	}
}

func (m mark) ahead() plane.Cell {
	e, step := outward(m.edge), int64(1)
	if m.backwards {
		step = -1
	}
	return m.cell.Add(plane.Cell{X: step * e.Y * e.Y, Y: step * e.X * e.X})
}

func TestAMarkShowsOnAnyPartOfALongEdge(t *testing.T) {
	for _, grid := range []string{"T0,20", "T2000000000,20", "T100000+777,20", "K100000*,20"} {
		r, _ := rule.ParseAny("B3/S23:" + grid)
		for x := int64(-40_000); x < 40_000; x += 7919 {
			marks := marksIn(plane.Span(plane.Cell{X: x, Y: -15}, plane.Cell{X: x + 99, Y: 15}), r)
			for _, side := range []wording.Edge{wording.Top, wording.Bottom} {
				if !slices.ContainsFunc(marks, func(m mark) bool { return m.edge == side }) {
					t.Errorf("%s at x = %d: no mark on the %v edge", grid, x, side)
				}
			}
		}
	}
}
