package editor

import (
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/life/plane"
)

func TestOnlyRulesWithADirectionWarnOfATurn(t *testing.T) {
	for spelling, want := range map[string][2]bool{ // of a flip from left to right, and of one about the diagonal
		"B2-a/S12": {}, "B13/S13V": {}, "Star Wars": {}, "Bosco": {}, "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA": {},
		"B2/S34H": {true, false}, "R3,C0,S2,B3,NH": {true, false}, "R3,C0,S2,B3,NL": {false, true}, "MAPAwM/Pw": {true, true},
	} {
		r := simtest.Rule(spelling)
		if got := [2]bool{turningNotice(r, plane.FlipX) != "", turningNotice(r, plane.Transpose) != ""}; got != want {
			t.Errorf("%s warns %v, want %v", spelling, got, want)
		}
	}
}
