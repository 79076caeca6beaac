package life_test

import (
	"cmp"
	"encoding/base64"
	"errors"
	"maps"
	"math/big"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"

	"pgregory.net/rapid"
)

// drawBase draws a two-state rule without B0, as its birth and survival lists and its neighbourhood, or a MAP rule.
func drawBase(t *rapid.T) (lists, neighbourhood string) {
	switch rapid.IntRange(0, 5).Draw(t, "kind") {
	case 0:
		return rapid.StringMatching(`B2?3?4?5?6?/S0?1?2?3?4?5?6?`).Draw(t, "lists"), "H"
	case 1:
		return rapid.StringMatching(`B1?2?3?4?/S0?1?2?3?4?`).Draw(t, "lists"), "V"
	case 2:
		return rapid.StringMatching(`B(2[ace])?3(-[aijk])?/S(1e)?2(-[aik])?3(4[qw])?`).Draw(t, "lists"), ""
	case 3:
		size := rapid.SampledFrom([]int{4, 16, 64}).Draw(t, "size")
		table := rapid.SliceOfN(rapid.Byte(), size, size).Draw(t, "table")
		table[0] &^= 0x80
		return "MAP" + base64.RawStdEncoding.EncodeToString(table), ""
	case 4:
		return rapid.StringMatching(`B2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?`).Draw(t, "lists"), ""
	}
	return "B3/S23", ""
}

func drawStates(t *rapid.T, near plane.Cell, highest rule.State) lifetest.States {
	area := lifetest.DrawRect(t, 12, 14).Add(near)
	share := rapid.SampledFrom([]float64{0.03, 0.5}).Draw(t, "share")
	return lifetest.StateSoup(area, rule.State(rapid.IntRange(1, int(highest)).Draw(t, "highest")), share, rapid.Uint64().Draw(t, "seed"))
}

// checkAgainstTheOracle edits and steps a pattern, and moves it between the engines.
func checkAgainstTheOracle(t *rapid.T, r rule.Rule) {
	o, want, area := life.NewOrganism(life.WithRule(r)), lifetest.States{}, r.Area()
	places := []plane.Cell{{}, {X: 48}}
	if r.Bounded() {
		inside := area.Intersect(plane.Rect{}.Grow(100))
		places = []plane.Cell{inside.Min, inside.Max, {X: inside.Min.X}, {X: inside.Min.X / 2, Y: inside.Max.Y}}
	}
	for round := range 3 {
		if round == 0 || rapid.Bool().Draw(t, "edit") {
			byState := map[life.State][]life.Cell{}
			for c, state := range drawStates(t, rapid.SampledFrom(places).Draw(t, "place"), rule.State(r.States()-1)) {
				if area.Contains(c) {
					byState[state], want[c] = append(byState[state], c), state
				}
			}
			for state, cells := range byState {
				must(t, o.SetStates(state, cells...))
			}
		}
		life.WithEngine(rapid.SampledFrom([]life.Engine{life.Tiles, life.HashLife}).Draw(t, "engine"))(o)
		generations := rapid.Int64Range(1, 11).Draw(t, "generations")
		want = want.After(r, o.Generation(), generations)
		advance(t, o, generations)
		want.Expect(t, quad.Tree(o.Snapshot().Shape))
		if len(want) > 300 {
			return
		}
	}
}

func TestEveryFamilyAgreesWithTheOracle(t *testing.T) {
	for _, suffixes := range [][]string{{"History"}, {"Super"}, {"Investigator"}, {"/3", "/4", "/5", "/6", "/9", "/21", "/256"}} {
		t.Run(suffixes[0], func(t *testing.T) {
			lifetest.Check(t, func(t *rapid.T) {
				lists, neighbourhood := drawBase(t)
				suffix := rapid.SampledFrom(suffixes).Draw(t, "suffix")
				text := lists + neighbourhood + suffix
				if suffix[0] == '/' {
					text = lists + suffix + neighbourhood
				}
				grid := rapid.SampledFrom([]string{"", "", "", ":T20,9", ":P50,30", ":T0,7"}).Draw(t, "grid")
				checkAgainstTheOracle(t, lifetest.Rule(t, text+grid))
			})
		})
	}
}

func TestEveryGridAgreesWithTheOracle(t *testing.T) {
	// Under the first, which has no symmetry, everything drifts south-west and across the seams.
	rules := []string{"MAPAAAAAAAAAAD//////////wAAAAAAAAAA//////////8AAAAAAAAAAP//////////AAAAAAAAAAD//////////w", "B3/S23", "345/2/4", "LifeHistory"}
	grids := []string{":T101+37,50", ":T9,100-51", ":K100*,50", ":K100*+1,5", ":K50,98*+1", ":K3,99*", ":C100,53", ":C1,2", ":S99", ":S4"}
	lifetest.Check(t, func(t *rapid.T) {
		checkAgainstTheOracle(t, lifetest.Rule(t, rapid.SampledFrom(rules).Draw(t, "rule")+rapid.SampledFrom(grids).Draw(t, "grid")))
	})
}

func TestLongRunsWithStatesAreAlikeOnBothEngines(t *testing.T) {
	for _, text := range []string{"LifeHistory", "LifeSuper", "LifeInvestigator", "345/2/4", "B0123478/S34678History"} {
		r := lifetest.Rule(t, text)
		start := lifetest.StateSoup(plane.Rect{}.Grow(40), rule.State(r.States()-1), 0.02, 1).Tree(t)
		var ends []life.Shape
		for _, engine := range []life.Engine{life.Tiles, life.HashLife} {
			o := organismFrom(t, life.Shape(start), life.WithRule(r), life.WithEngine(engine), life.WithMaxMemory(8<<20))
			advance(t, o, 301)
			ends = append(ends, o.Snapshot().Shape)
		}
		if !ends[0].Equal(ends[1]) {
			t.Errorf("%s: %d cells on tiles, and %d on HashLife", text, ends[0].Count(), ends[1].Count())
		}
	}
}

func TestAGlidersTrailCrossesTilesAndMarks(t *testing.T) {
	r, want := lifetest.Rule(t, "LifeHistory"), lifetest.States{}
	for c := range lifetest.Picture(glider) {
		want[c] = rule.Alive
	}
	for i := range int64(20) {
		want[life.Cell{X: 5 + 3*i, Y: 5 + 3*i + i%3}] = rule.MarkedDead
	}
	o := organismFrom(t, life.Shape(want.Tree(t)), life.WithRule(r), life.WithEngine(life.Tiles))
	for _, generations := range []int64{7, 5, 3, 100, 1, 130} {
		advance(t, o, generations)
		want = want.After(r, 0, generations)
		want.Expect(t, quad.Tree(o.Snapshot().Shape))
	}
}

func TestACycleOfStatesIsSkipped(t *testing.T) {
	// Once the trail is laid, only the states change.
	r := lifetest.Rule(t, "LifeHistory:T12,12")
	o := organism(t, glider, life.WithRule(r))
	start := lifetest.StatesOf(quad.Tree(o.Snapshot().Shape))
	advance(t, o, 48e15+5)
	start.After(r, 0, 48+5).Expect(t, quad.Tree(o.Snapshot().Shape))
}

func TestShapesCarryTheirStates(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		far := lifetest.DrawCell(t, 1<<40)
		a, b := drawStates(t, plane.Cell{}, 255), drawStates(t, plane.Cell{}, 6)
		maps.Copy(a, drawStates(t, far, 3))
		s, other := life.Shape(a.Tree(t)), life.Shape(b.Tree(t))
		expect := func(got life.Shape, err error, to func(life.Cell) (life.Cell, life.State)) {
			t.Helper()
			must(t, err)
			want := lifetest.States{}
			for _, cells := range []lifetest.States{a, b} {
				for c := range cells {
					if c, state := to(c); state != 0 {
						want[c] = state
					}
				}
			}
			want.Expect(t, quad.Tree(got))
		}
		where := func(keep func(life.Cell) bool) func(life.Cell) (life.Cell, life.State) {
			return func(c life.Cell) (life.Cell, life.State) {
				if keep(c) {
					return c, a[c]
				}
				return c, 0
			}
		}
		r, o := lifetest.DrawRect(t, 12, 20), plane.Orientation(rapid.IntRange(0, 7).Draw(t, "orientation"))
		expect(s.Crop(r), nil, where(r.Contains))
		expect(s.Erase(r), nil, where(func(c life.Cell) bool { return !r.Contains(c) }))
		expect(s.Subtract(other), nil, where(func(c life.Cell) bool { return b[c] == 0 }))
		expect(s.Union(other), nil, func(c life.Cell) (life.Cell, life.State) { return c, cmp.Or(b[c], a[c]) })
		unlike, err := s.Unlike(t.Context(), other, 0)
		expect(unlike, err, where(func(c life.Cell) bool { return a[c] != b[c] }))
		moved, err := s.Translate(far)
		expect(moved, err, func(c life.Cell) (life.Cell, life.State) { return c.Add(far), a[c] })
		turned, err := s.Orient(o)
		expect(turned, err, func(c life.Cell) (life.Cell, life.State) { return o.Apply(c), a[c] })

		// The second shape shares parts with the first, which the map remembers.
		thirds := life.NewStateMap(func(s life.State) life.State { return s % 3 * 100 })
		mapped, err := thirds.Apply(t.Context(), s, 0)
		expect(mapped, err, func(c life.Cell) (life.Cell, life.State) { return c, a[c] % 3 * 100 })
		mapped, err = thirds.Apply(t.Context(), s.Union(other), 0)
		expect(mapped, err, func(c life.Cell) (life.Cell, life.State) { return c, cmp.Or(b[c], a[c]) % 3 * 100 })

		picture := make([]life.State, r.Width()*r.Height())
		s.StatePicture(picture, int(r.Width()), r.Min)
		for i, state := range picture {
			if c := r.Min.Add(life.Cell{X: int64(i) % int64(r.Width()), Y: int64(i) / int64(r.Width())}); state != a[c] {
				t.Fatalf("the picture has state %d at %v, want %d", state, c, a[c])
			}
		}
	})
}

func TestPopulationsOfAHugeShape(t *testing.T) {
	const times = 40
	unit := lifetest.States{{}: 1, {X: 1}: 3, {X: 2}: 3, {Y: 1}: 200}
	populations, err := doubled(t, life.Shape(unit.Tree(t)), 4, times).Populations(t.Context(), 0)
	must(t, err)
	for state, got := range populations {
		want := big.NewInt(map[int]int64{1: 1, 3: 2, 200: 1}[state])
		if len(populations) != 201 || got.Cmp(want.Lsh(want, 2*times)) != 0 {
			t.Fatalf("state %d of %d has %v cells, want %v", state, len(populations), got, want)
		}
	}
}

func TestAStateThatTheRuleLacksIsRefused(t *testing.T) {
	history := lifetest.Rule(t, "LifeHistory")
	o := organism(t, block, life.WithRule(history))
	must(t, o.SetStates(rule.MarkedAlive, life.Cell{}))
	must(t, o.SetStates(rule.Trail, life.Cell{X: 1}))
	for _, err := range []error{o.SetStates(7, life.Cell{}), o.Restore(life.Snapshot{Shape: o.Snapshot().Shape})} {
		if !errors.Is(err, life.ErrState) {
			t.Errorf("got %v, want ErrState", err)
		}
	}
	if o.State(life.Cell{}) != rule.MarkedAlive || o.Count() != 4 || o.Neighbors(life.Cell{Y: 1}) != 2 {
		t.Errorf("state %d, %d cells and %d neighbours", o.State(life.Cell{}), o.Count(), o.Neighbors(life.Cell{Y: 1}))
	}
	life.WithRule(history.Base())(o)
	wantPicture(t, o, "O. OO")
}

func TestPopulationOfAMapIsThatOfItsResult(t *testing.T) {
	for name, to := range map[string]func(life.State) life.State{
		"odd states": func(s life.State) life.State { return s % 2 },
		"thirds":     func(s life.State) life.State { return s % 3 },
		"no ones":    func(s life.State) life.State { return s - 1 },
	} {
		states := life.NewStateMap(to)
		var s life.Shape
		// Each shape shares parts with the one before, which the map remembers.
		for i, highest := range []life.State{1, 2, 6, 25} {
			area := plane.Rect{Max: plane.Cell{X: 300, Y: 40}}.Add(life.Cell{X: -200 * int64(i), Y: 30 * int64(i)})
			s = doubled(t, s.Union(life.Shape(lifetest.StateSoup(area, highest, 0.4, 1).Tree(t))), 4096<<i, 1)
			want, err := states.Apply(t.Context(), s, 0)
			must(t, err)
			if got, err := states.Population(t.Context(), s, 0); err != nil || got.Cmp(want.Population()) != 0 {
				t.Errorf("%s of up to %d: got %v, want %v: %v", name, highest, got, want.Population(), err)
			}
		}
	}
}
