package laws

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func parse(t testing.TB, spelling string) rule.Rule {
	t.Helper()
	r, err := rule.ParseAny(spelling)
	expect.OK(t, err)
	return r
}

func TestTheFatesOfAPicture(t *testing.T) {
	var s Survey
	s.Take(Of(rule.Rule{}, 0), simtest.Pattern(`
		.OO...O
		OO.....
		.O.....`).Shape, plane.Rect{Max: plane.Cell{X: 7, Y: 3}})
	var got strings.Builder
	for _, v := range s.Verdicts {
		fmt.Fprintf(&got, "%c%d ", ".-Ox+?"[v.Fate], v.Number)
	}
	want := strings.Fields(`
		+3 O3 O2 .1 .0 .1 -0
		O3 x4 .4 .1 .0 .1 .1
		+3 O2 .2 .0 .0 .0 .0`)
	if !slices.Equal(strings.Fields(got.String()), want) || s.Tally != [FateCount]int{13, 1, 4, 1, 2, 0} {
		t.Errorf("got %s with the tally %v", &got, s.Tally)
	}
}

func randomRule(random *rand.Rand) string {
	family := random.IntN(4)
	most, suffix := [...]int{8, 8, 4, 6}[family], [...]string{"", "", "V", "H"}[family]
	conditions := func() (text string) {
		for count := range most + 1 {
			if random.IntN(3) > 0 {
				continue
			}
			text += fmt.Sprint(count)
			if family == 1 && count%8 != 0 {
				text += [...]string{"", "c", "-e"}[random.IntN(3)]
			}
		}
		return text
	}
	grids := [...]string{"", "", ":P9,7", ":T9,7", ":T1,2", ":T0,5", ":P6,0", ":T9+2,7", ":K8*+1,7", ":K9,7*", ":C9,7", ":S7"}
	return "B" + conditions() + "/S" + conditions() + suffix + grids[random.IntN(len(grids))]
}

func randomMap(random *rand.Rand) string {
	table := make([]byte, [...]int{64, 16, 4}[random.IntN(3)])
	for i := range table {
		table[i] = byte(random.Uint32())
	}
	if random.IntN(2) == 0 {
		return "MAP" + base64.RawStdEncoding.EncodeToString(table)
	}
	table[0] &= 0x7f
	return "MAP" + base64.RawStdEncoding.EncodeToString(table) + "/5:T9,7"
}

func TestFatesForetellTheNextGeneration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	spellings := []string{"B3/S23", "B3/S23:T9,7", "B3/S23:P9,7"}
	for _, preset := range rule.Presets() {
		spellings = append(spellings, preset.Rule.String())
	}
	for range 150 {
		spellings = append(spellings, randomRule(random))
	}
	for range 50 {
		base := parse(t, randomRule(random))
		if r, err := base.WithFamily(rule.History + rule.Family(random.IntN(3))); err == nil {
			spellings = append(spellings, r.String())
		}
		spellings = append(spellings, randomMap(random))
	}
	for _, preset := range rule.AllPresets() {
		if family := preset.Rule.Family(); family != rule.TwoState && family != rule.Ranged && family != rule.Tabled {
			spellings = append(spellings, preset.Rule.String(), preset.Rule.String()+":K9*,8")
		}
	}
	for _, spelling := range spellings {
		r := parse(t, spelling)
		soup, err := life.RandomShape(t.Context(), plane.Rect{}.Grow(8).Intersect(r.Area()), 0.2+0.6*random.Float64(), random.Uint64())
		expect.OK(t, err)
		organism := life.NewOrganism()
		expect.OK(t, organism.Restore(life.Snapshot{Shape: soup, Rule: r}))
		for c := range soup.Cells() {
			if r.States() > 2 && random.IntN(4) == 0 {
				expect.OK(t, organism.SetStates(rule.State(random.IntN(r.States())), c))
			}
		}
		for range 3 {
			now := organism.Snapshot()
			expect.OK(t, organism.Tick())
			corner := plane.Cell{X: random.Int64N(9) - 4, Y: random.Int64N(9) - 4}
			for _, view := range []plane.Rect{plane.Rect{}.Grow(12), plane.Span(corner, plane.Cell{X: 20, Y: 20})} {
				checkSurvey(t, now, organism.Snapshot().Shape, view)
			}
		}
	}
}

func checkSurvey(t *testing.T, now life.Snapshot, next life.Shape, view plane.Rect) {
	t.Helper()
	l := Of(now.Rule, now.Generation)
	var s Survey
	s.Take(l, now.Shape, view)
	var tally [FateCount]int
	for y := view.Min.Y; y < view.Max.Y; y++ {
		for x := view.Min.X; x < view.Max.X; x++ {
			cell := plane.Cell{X: x, Y: y}
			v, judged := s.At(cell)
			lives := v.Fate == Survival || v.Fate == Reproduction || v.Fate == Spawned
			isAlive := slices.Contains([]Fate{UnderPopulation, Survival, Overcrowding, Mismatch, Killed}, v.Fate)
			if lives != now.Rule.Lives(next.State(cell)) || isAlive != now.Rule.Lives(now.State(cell)) || judged != now.Rule.Area().Contains(cell) {
				t.Fatalf("%v, generation %d: %v has the fate %d", now.Rule, now.Generation, cell, v.Fate)
			}
			if !judged {
				continue
			}
			tally[v.Fate]++
			live := slices.DeleteFunc(l.Around(cell), func(c plane.Cell) bool { return !l.seesAlive(now.State(c), isAlive) })
			listed := slices.ContainsFunc(l.List, func(law Law) bool { return law.Fate == v.Fate && law.Wording != unused })
			if len(live) != int(v.Number) || !listed && v.Fate != Empty || l.Why(v) == "" {
				t.Fatalf("%v: %v has %d neighbours, but %q under %v", now.Rule, cell, len(live), l.Why(v), l.List)
			}
		}
	}
	if tally != s.Tally {
		t.Fatalf("%v: the tally is %v, want %v", now.Rule, s.Tally, tally)
	}
}

func TestNothingIsBornPastTheEndOfThePlane(t *testing.T) {
	var s Survey
	edge := plane.Cell{X: plane.Limit}
	s.Take(Of(rule.Rule{}, 0), simtest.PatternAt("O O O", edge.X, 0).Shape, plane.Span(edge, edge).Grow(4))
	if s.Tally[Reproduction] != 1 || s.Tally[UnderPopulation] != 2 {
		t.Errorf("a blinker at the edge has the tally %v", s.Tally)
	}
}

func TestTheWordingComesFromTheRule(t *testing.T) {
	for spelling, want := range map[string][]string{
		"B3/S23": {
			"Alive, fewer than 2 neighbours: dies", "Alive, 2 or 3 neighbours: lives on",
			"Alive, more than 3 neighbours: dies", "Dead, exactly 3 neighbours: is born",
		},
		"B3678/S34678": {
			"Alive, fewer than 3 neighbours: dies", "Alive, 3, 4 or 6 to 8 neighbours: lives on",
			unused, "Dead, 3 or 6 to 8 neighbours: is born", "Alive, exactly 5 neighbours: dies",
		},
		"B2/S":       {unused, unused, unused, "Dead, exactly 2 neighbours: is born", "Alive, any neighbours: dies"},
		"B1/S01234V": {unused, "Alive, any neighbours: lives on", unused, "Dead, exactly 1 neighbour: is born"},
		"B/S0":       {unused, "Alive, no neighbours: lives on", "Alive, 1 or more neighbours: dies", unused},
		"B0123478/S01234678": { // the holes in it obey Life
			"Alive, fewer than 2 neighbours: dies", "Alive, 2 or 3 neighbours: lives on",
			"Alive, more than 3 neighbours: dies", "Dead, exactly 3 neighbours: is born",
		},
		"B2-a/S12-i": {
			"Alive, no neighbours: dies", "Alive, 1 neighbour, or 2 in some arrangements: lives on", "Alive, more than 2 neighbours: dies",
			"Dead, 2 neighbours in some arrangements: is born", "Alive, 2 neighbours in some arrangements: dies",
		},
	} {
		var got []string
		for _, law := range Of(parse(t, spelling), 0).List {
			got = append(got, law.Wording)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", spelling, got)
		}
	}
}

func TestWhy(t *testing.T) {
	for _, test := range []struct {
		rule    string
		verdict Verdict
		want    string
	}{
		{"B3/S23", Verdict{Fate: UnderPopulation, Number: 1}, "1 neighbour: dies of under-population"},
		{"B3/S23", Verdict{Fate: Empty, Number: 0}, "No neighbours: stays empty"},
		{"B3/S23", Verdict{Fate: Reproduction, Number: 3}, "3 neighbours: is born by reproduction"},
		{"B36/S125", Verdict{Fate: Mismatch, Number: 3}, "3 neighbours: dies, as no cell survives with that number"},
		{"B3/S2-i34q", Verdict{Fate: Mismatch, Number: 2}, "2 neighbours in this arrangement: dies"},
		{"LifeHistory", Verdict{Fate: Killed, Number: 2}, "2 neighbours, but a wall touches it: dies"},
		{"LifeInvestigator", Verdict{Fate: Spawned, Number: 0}, "No neighbours, but a spawner touches it: is born"},
		{"345/2/4", Verdict{Fate: Dying, Number: 2}, "Dying: fades, whatever its neighbours"},
		{"B2-a/S12", Verdict{Fate: Empty, Number: 2}, "2 neighbours in this arrangement: stays empty"},
	} {
		if got := Of(parse(t, test.rule), 0).Why(test.verdict); got != test.want {
			t.Errorf("%s: got %q, want %q", test.rule, got, test.want)
		}
	}
}

func soupOf(t *testing.T, r rule.Rule) (now life.Snapshot, next life.Shape) {
	t.Helper()
	soup, err := life.RandomShape(t.Context(), plane.Rect{}.Grow(9).Intersect(r.Area()), 0.5, 3)
	expect.OK(t, err)
	soup, err = soup.InRandomStates(t.Context(), rule.State(r.States()-1), 3, 0)
	expect.OK(t, err)
	now = life.Snapshot{Shape: soup, Rule: r}
	return now, simtest.Later(now, 1).Shape
}

func TestTheFatesOfATableAreItsNextStates(t *testing.T) {
	file, err := rule.ReadFile("Drift", "n_states:3\nneighborhood:vonNeumann\nsymmetries:none\nvar a={0,1,2}\nvar b=a\nvar c=a\nvar d=a\nvar e=a\na,b,c,d,e,b\n")
	expect.OK(t, err)
	drift, _ := file.Rule()
	for _, grid := range []string{"Life", "Life:K8*,7"} {
		now, next := soupOf(t, drift.OnGridOf(parse(t, grid)))
		var s Survey
		l := Of(now.Rule, 0)
		s.Take(l, now.Shape, plane.Rect{}.Grow(12))
		for i, v := range s.Verdicts {
			cell := s.Area.Min.Add(plane.Cell{X: int64(i) % int64(s.Area.Width()), Y: int64(i) / int64(s.Area.Width())})
			if v != change(now.State(cell), next.State(cell)) {
				t.Fatalf("%v: %v goes from %d to %d, but %q", now.Rule, cell, now.State(cell), next.State(cell), l.Why(v))
			}
		}
		if s.Tally[Stays] == 0 || s.Tally[Changes] == 0 || s.Tally[Appears] == 0 || s.Tally[Vanishes] == 0 {
			t.Errorf("%v has the tally %v", now.Rule, s.Tally)
		}
	}
}

func TestTheFatesOfRangedRulesForetellTheNextGeneration(t *testing.T) {
	for _, spelling := range []string{
		"Bosco", "R3,C0,M1,S14..25,B12..20,NC:T9,6", "R2,C4,S2-4,7,B3,5:P9,7", "R2,C0,S9-15,B10-13,NL", "R2,C0,S9-20,B10-16,NL:T10,8",
		"R2,C0,S20-45,B30-40,NG", "R1,C3,S1-4,B2-5,NW1A12021B1,013", "R2,C0,S3-9,B0-2,NN", "R2,C0,S3-5,B3-4,N@73B680L:P11,9",
	} {
		now, next := soupOf(t, parse(t, spelling))
		var s Survey
		l := Of(now.Rule, 0)
		s.Take(l, now.Shape, plane.Rect{Min: plane.Cell{X: -15, Y: -14}, Max: plane.Cell{X: 15, Y: 3}})
		for i, v := range s.Verdicts {
			cell := s.Area.Min.Add(plane.Cell{X: int64(i) % int64(s.Area.Width()), Y: int64(i) / int64(s.Area.Width())})
			if lives := v.Fate == Survival || v.Fate == Reproduction; lives != (next.State(cell) == rule.Alive) || l.Why(v) == "" {
				t.Fatalf("%v: %v goes to %d, but %q", now.Rule, cell, next.State(cell), l.Why(v))
			}
		}
	}
	if l := Of(parse(t, "R99,C0,S1,B1,NB"), 0); l.MostCells() != 0 || !strings.Contains(l.Remark, "too intricate") {
		t.Errorf("a wide checkerboard allows %d cells, and says %q", l.MostCells(), l.Remark)
	}
}
