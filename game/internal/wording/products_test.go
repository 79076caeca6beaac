package wording

import (
	"testing"

	"lifescope/life/analysis"
	"lifescope/life/plane"
)

func TestProducts(t *testing.T) {
	some := func(n int, name, code string) analysis.Tally {
		return analysis.Tally{Identity: analysis.Identity{Name: name, Apgcode: code}, Places: make([]plane.Rect, n)}
	}
	ship := analysis.Identity{Kind: analysis.Spaceship, Period: 1, MinPopulation: 6, MaxPopulation: 6}
	many := []analysis.Tally{some(4, "loaf", ""), some(2, "", "xs9_31ego"), some(1, "eater 1", "")}
	for want, got := range map[string]string{
		"nothing":                              Products(nil),
		"a block and a glider":                 Products([]analysis.Tally{some(1, "block", ""), some(1, "glider", "")}),
		"an xs9_31ego":                         Products([]analysis.Tally{some(1, "", "xs9_31ego")}),
		"4 loaves, 2 xs9_31ego and an eater 1": Products(many),
		"2 spaceships of 6 cells":              Products([]analysis.Tally{{Identity: ship, Places: make([]plane.Rect, 2)}}),
		"4 loaves and 3 more":                  FirstProducts(many, 1),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
