package life_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
	"lifescope/life/rule"

	"pgregory.net/rapid"
)

// randomTree returns a rule file with a few random nodes at each level. The first of each leads to state 0 among cells in state 0.
func randomTree(t lifetest.Failer, states, neighbours int, seed uint64) rule.Rule {
	const width = 4
	random := rand.New(rand.NewPCG(seed, 0))
	var text strings.Builder
	fmt.Fprintf(&text, "@RULE Random\n@TREE\nnum_states=%d\nnum_neighbors=%d\nnum_nodes=%d\n", states, neighbours, neighbours*width+1)
	for node := range neighbours*width + 1 {
		level := node/width + 1
		fmt.Fprint(&text, level)
		for state := range states {
			first, choices := (level-2)*width, width
			if level == 1 {
				first, choices = 0, states
			}
			if state == 0 && node%width == 0 || random.IntN(3) == 0 {
				choices = 1
			}
			fmt.Fprint(&text, " ", first+random.IntN(choices))
		}
		fmt.Fprintln(&text)
	}
	file, err := rule.ReadFile("Random", text.String())
	if err != nil {
		t.Fatalf("%v", err)
	}
	r, _ := file.Rule()
	return r
}

func TestRulesFromFilesAgreeWithTheOracle(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		states := rapid.SampledFrom([]int{2, 3, 4, 9, 32, 256}).Draw(t, "states")
		r := randomTree(t, states, rapid.SampledFrom([]int{4, 8}).Draw(t, "neighbours"), rapid.Uint64().Draw(t, "rule"))
		grid := rapid.SampledFrom([]string{"", "", "", ":T20,9", ":P50,30", ":K30*,50"}).Draw(t, "grid")
		checkAgainstTheOracle(t, r.OnGridOf(lifetest.Rule(t, "B3/S23"+grid)))
	})
}

func TestLongRunsOfARuleFromAFileAreAlikeOnBothEngines(t *testing.T) {
	for seed := range uint64(4) {
		r := randomTree(t, 9, 4+4*int(seed%2), seed)
		start := lifetest.StateSoup(plane.Rect{}.Grow(20), 4, 0.5, seed).Tree(t)
		var ends []life.Shape
		for _, engine := range []life.Engine{life.Tiles, life.HashLife} {
			o := organismFrom(t, life.Shape(start), life.WithRule(r), life.WithEngine(engine), life.WithMaxMemory(8<<20))
			advance(t, o, 61)
			ends = append(ends, o.Snapshot().Shape)
		}
		if !ends[0].Equal(ends[1]) || ends[0].Count() == 0 {
			t.Errorf("rule %d: %d cells on tiles, and %d on HashLife", seed, ends[0].Count(), ends[1].Count())
		}
	}
}
