package analysis

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// drawn returns a picture whose letters, from A, are states.
func drawn(spelling, picture string) life.Snapshot {
	o := life.NewOrganism()
	must(0, o.Restore(inRule(spelling)))
	for y, row := range strings.Fields(picture) {
		for x, letter := range []byte(row) {
			if letter != '.' {
				must(0, o.SetStates(letter-'A'+1, plane.Cell{X: int64(x), Y: int64(y)}))
			}
		}
	}
	return o.Snapshot()
}

// Rules written as MAP: Life, and one in which every cell moves one step east.
const (
	lifeMap = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"
	eastMap = "MAPAP8A/w"
)

func TestIdentifyInEveryFamily(t *testing.T) {
	for _, test := range []struct{ rule, picture, want string }{
		{"LifeHistory", "BCBB ..AD EAA.", "spaceship 4 from 0, 5 to 5, xq4_153 glider"},
		{"LifeSuper", "IKM.R", "oscillator 2 from 0, 3 to 3, xp2_7 blinker"},
		{"LifeHistory", "BBD", "dies 0 from 0, 0 to 0,"},
		{"LifeHistory", "AA..F AA...", "still life 1 from 0, 4 to 4, xs4_33 block"},
		{"LifeHistory", "AAAF", "oscillator 2 from 0, 3 to 3, xp2_7 blinker"},
		{"LifeHistory", "AAA .F.", "dies 0 from 2, 0 to 3,"},
		{"LifeHistory", "F", "dies 0 from 0, 0 to 0,"},
		{"LifeInvestigator", "AA..J AA...", "oscillator 2 from 0, 4 to 4,"},
		{"LifeInvestigator", "AD DD", "still life 1 from 0, 1 to 1,"},
		{"LifeInvestigator", ".A. ..A AAA", "spaceship 4 from 0, 5 to 5, xq4_153 glider"},
		{"/2/3", "AB AB", "spaceship 1 from 0, 4 to 4,"},
		{"/2/3:T9,9", "AB AB", "spaceship 1 from 0, 4 to 4,"},
		{"345/2/4", "C", "dies 0 from 1, 0 to 1,"},
		{"23/3/5", "AA AA", "still life 1 from 0, 4 to 4, xs4_33 block"},
		{lifeMap, ".A. ..A AAA", "spaceship 4 from 0, 5 to 5, xq4_153 glider"},
		{eastMap, "AA AA", "spaceship 1 from 0, 4 to 4, xq1_33"},
		{"Life:K8*,8", ".A. ..A AAA", "oscillator 64 from 0, 5 to 5,"},
		{"Life:S8", "AA AA", "still life 1 from 0, 4 to 4, xs4_33 block"},
	} {
		id := must(Identify(t.Context(), drawn(test.rule, test.picture), Options{}))
		got := fmt.Sprintf("%v %d from %d, %d to %d, %s %s", id.Kind, id.Period, id.Start, id.MinPopulation, id.MaxPopulation, id.Apgcode, id.Name)
		if strings.TrimSpace(got) != test.want {
			t.Errorf("%s in %s: got %s, want %s", test.picture, test.rule, got, test.want)
		}
	}
}

func objectsOf(c Census) string {
	var rows []string
	for _, tally := range c.Objects {
		rows = append(rows, strings.TrimSpace(fmt.Sprint(len(tally.Places), " ", tally.Kind, " ", tally.Name)))
	}
	return strings.Join(rows, ", ")
}

func TestCensusInEveryFamily(t *testing.T) {
	for _, test := range []struct{ rule, picture, want string }{
		{"LifeHistory", "CC.BB.AAA CC.BB....", "1 oscillator blinker, 1 still life block"},
		{"LifeHistory", "FFFFFFF ....... ....... ..AAA..", "1 oscillator blinker"},
		{"/2/3", "AB.....BA AB.....BA ......... ......... ...BB.... ...AA....", "3 spaceship"},
		{"Life:C12,12", "....AA ....AA", "1 still life block"},
	} {
		if got := objectsOf(must(TakeCensus(t.Context(), drawn(test.rule, test.picture), Options{}))); got != test.want {
			t.Errorf("%s in %s: got %s, want %s", test.picture, test.rule, got, test.want)
		}
	}
	if c := must(TakeCensus(t.Context(), drawn("Life:K900*,701", ".A. ..A AAA"), Options{MaxGenerations: 2000})); c.Settled || !c.Adrift {
		t.Errorf("a glider on a Klein bottle gives %+v", c)
	}
}

func TestAFarWallStopsAGlider(t *testing.T) {
	s := drawn("LifeHistory", ".A. ..A AAA")
	wall := drawn("LifeHistory", strings.Repeat("F", 40))
	s.Shape = s.Union(must(wall.TranslateContext(t.Context(), plane.Cell{X: 980, Y: 1000}, 0)))
	c := must(TakeCensus(t.Context(), s, Options{}))
	if Settled(t.Context(), s) || c.SettledAt < 3900 || c.Final.Rule != s.Rule || c.Final.State(plane.Cell{X: 980, Y: 1000}) != rule.Wall {
		t.Errorf("it settles at %d in %v", c.SettledAt, c.Final.Rule)
	}
}

func TestObjectAtSeesThroughMarks(t *testing.T) {
	s := drawn("LifeHistory", "BCBBBB BBABBB EAABBB")
	object, ok := ObjectAt(t.Context(), s, plane.Cell{X: 1, Y: 1})
	if !ok || object.Name != "glider" || object.Shape.Count() != 5 || object.Shape.State(plane.Cell{X: 1}) != rule.MarkedAlive {
		t.Errorf("got %+v", object)
	}
	if _, ok := ObjectAt(t.Context(), s, plane.Cell{X: 5}); ok {
		t.Error("a trail is an object")
	}
	if object, _ := ObjectAt(t.Context(), drawn("/2/3", "AB AB"), plane.Cell{X: 1}); object.Speed() != "c orthogonal" {
		t.Errorf("got %+v", object)
	}
}

func stateSoup(random *rand.Rand, r rule.Rule) life.Snapshot {
	o := life.NewOrganism()
	must(0, o.Restore(life.Snapshot{Rule: r}))
	soup := lifetest.StateSoup(plane.Rect{}.Grow(2+random.Int64N(3)).Intersect(r.Area()), rule.State(r.States()-1), 0.25*random.Float64(), random.Uint64())
	for c, state := range soup {
		must(0, o.SetStates(state, c))
	}
	return o.Snapshot()
}

// essence is what analysis answers for: the live cells of rules with marks or fixtures, and otherwise all.
func essence(s life.Snapshot) life.Shape {
	if s.Rule.Family() == rule.Generations {
		return s.Shape
	}
	return must(life.Conversion(s.Rule, s.Rule.Base()).Apply(context.Background(), s.Shape, 0))
}

func TestAnswersAgreeWithTheEngineInEveryFamilyAndOnEveryGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 6))
	settled := 0
	for _, family := range []string{"Life", "LifeHistory", "LifeSuper", "LifeInvestigator", "B2/S34HSuper", "23/3/4", "345/3/5", "/2/3", eastMap, "B026/S1"} {
		for _, grid := range []string{"", ":P8,7", ":T8,7", ":T8+3,7", ":K8*+1,7", ":K7,8*", ":C7,8", ":S7"} {
			s := stateSoup(random, must(rule.ParseAny(family+grid)))
			if got, want := worldOf(s).step(t.Context(), cellsOf(t.Context(), s.Shape), 0), after(1, s); !slices.Equal(got, cellsOf(t.Context(), want.Shape)) {
				t.Fatalf("%v: lists step otherwise than the engine", s.Rule)
			}
			checkIdentity(t, s)
			if checkCensus(t, s) {
				settled++
			}
		}
	}
	if settled < 40 {
		t.Errorf("only %d soups settled", settled)
	}
}

func checkIdentity(t *testing.T, s life.Snapshot) {
	id := must(Identify(t.Context(), s, Options{MaxGenerations: 100}))
	first := essence(after(id.Start, s))
	if id.Kind == Dies && (!first.Empty() || !essence(after(id.Start+5, s)).Empty() || id.Start > 0 && essence(after(id.Start-1, s)).Empty()) {
		t.Fatalf("%v: it does not die at %d", s.Rule, id.Start)
	}
	if id.Period == 0 {
		return
	}
	again := essence(after(id.Start+3*id.Period, s))
	if !s.Rule.Wraps() && !must(first.TranslateContext(t.Context(), id.Displacement.Mul(3), 0)).Equal(again) || first.Count() < id.MinPopulation || again.Count() > id.MaxPopulation {
		t.Fatalf("%v: it is not %+v", s.Rule, id)
	}
}

// checkCensus runs on from a settled pattern, whose objects must stay as many cells as they are.
func checkCensus(t *testing.T, s life.Snapshot) bool {
	c := must(TakeCensus(t.Context(), s, Options{MaxGenerations: 30}))
	if !c.Settled {
		return false
	}
	period, least, most := int64(1), int64(0), int64(0)
	for _, tally := range c.Objects {
		count := int64(len(tally.Places))
		period, least, most = lcm(period, tally.Period), least+count*tally.MinPopulation, most+count*tally.MaxPopulation
	}
	first, later := essence(after(c.SettledAt, s)), essence(after(c.SettledAt+10*period, s))
	if !first.Equal(essence(c.Final)) || first.Count() != later.Count() || first.Count() < least || first.Count() > most || c.Population().Int64() != first.Count() {
		t.Fatalf("%v: it has not settled at %d into %s", s.Rule, c.SettledAt, objectsOf(c))
	}
	return true
}
