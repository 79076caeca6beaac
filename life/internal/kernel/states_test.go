package kernel

import (
	"testing"

	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"

	"pgregory.net/rapid"
)

// tileOfStates returns the planes of the middle of a board, in phase 1.
func tileOfStates(cells lifetest.States, planes int, offset plane.Cell) []Phases {
	tile := make([]Phases, planes)
	for c, state := range cells {
		c = c.Add(offset)
		if square(Margin, TileSide).Contains(c) {
			for k := range tile {
				tile[k][1][c.Y-Margin] |= uint64(quad.Digits(state)) >> k & 1 << c.X
			}
		}
	}
	return tile
}

func TestEveryInstructionSetStepsStatesAsTheOracleDoes(t *testing.T) {
	rules := []string{"LifeHistory", "B36/S23History", "B2/S34HSuper", "LifeSuper", "B2-a/S12Investigator", "/2/3", "12-k3/2-a3i/5", "345/2/200"}
	lifetest.Check(t, func(t *rapid.T) {
		r := lifetest.Rule(t, rapid.SampledFrom(rules).Draw(t, "rule"))
		present := rule.State(rapid.IntRange(2, r.States()-1).Draw(t, "highest"))
		area := lifetest.DrawRect(t, 28, 12).Add(plane.Cell{X: 28, Y: 28})
		cells := lifetest.StateSoup(area, present, 0.4, rapid.Uint64().Draw(t, "seed"))
		generations, highest := rapid.IntRange(1, Margin).Draw(t, "generations"), Reachable(r, present)
		planes := quad.PlanesFor(highest)
		want := tileOfStates(cells.After(r, 0, int64(generations)), planes, plane.Cell{})
		for _, m := range everyMachine(r) {
			var around [9]*Phases
			for i := range int64(9) {
				around[i] = &tileOfStates(cells, planes, plane.Cell{X: (1 - i%3) * TileSide, Y: (1 - i/3) * TileSide})[0]
			}
			m.SetHighest(highest)
			m.StepTile(&around, 1, generations, 0)
			for k := range want {
				if got := *TilePlane(around[4], k, 0); got != want[k][1] {
					t.Fatalf("%v gives %x in plane %d, want %x", m.set, got, k, want[k][1])
				}
			}
		}
	})
}
