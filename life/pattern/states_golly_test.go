package pattern_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// recordedSoup is a pattern with what Golly 5.1 made of it.
type recordedSoup struct {
	ID, Family, Canonical, RLE string
	States                     int
	Generations                int64
	Expected                   struct {
		X, Y, Population int64
		RLE              string
	}
}

func TestRecordedSoupsEvolveAsInGolly(t *testing.T) {
	content, err := os.ReadFile("../../../shared/patterns/rules/soups.json")
	if err != nil {
		t.Skip("the recorded soups are not in ../shared")
	}
	var soups []recordedSoup
	if err := json.Unmarshal(content, &soups); err != nil || len(soups) == 0 {
		t.Fatalf("%d soups: %v", len(soups), err)
	}
	for _, soup := range soups {
		t.Run(soup.ID+" "+soup.Family, soup.check)
	}
}

func (s recordedSoup) check(t *testing.T) {
	start, err := readStates(s.RLE, pattern.AllStates, "")
	if err != nil {
		t.Fatal(err)
	}
	if s.Family == "Generations" && s.States == 2 {
		// To us that is an ordinary rule, and is spelt as one.
		s.Canonical = must(rule.ParseAny(s.Canonical)).Base().String()
	}
	if start.Rule.String() != s.Canonical || start.Rule.States() != s.States {
		t.Errorf("the rule is %v of %d states, want %s of %d", start.Rule, start.Rule.States(), s.Canonical, s.States)
	}
	text := fmt.Sprintf("#CXRLE Pos=%d,%d\nx = 0, y = 0, rule = %v\n%s\n%s", s.Expected.X, s.Expected.Y, start.Rule, s.Expected.RLE, start.Rule.FileText())
	want := must(readStates(text, pattern.AllStates, ""))
	for _, engine := range []life.Engine{life.Tiles, life.HashLife} {
		organism := life.NewOrganism(life.WithEngine(engine))
		if err := organism.Restore(start.Snapshot); err != nil {
			t.Fatal(err)
		}
		if err := organism.Advance(t.Context(), s.Generations); err != nil {
			t.Fatal(err)
		}
		wantShape(t, engine.String(), organism.Snapshot().Shape, want.Shape)
		// Golly's own text shows that the states are right, whatever our reader makes of it.
		_, cells, _ := strings.Cut(body(pattern.Pattern{Snapshot: organism.Snapshot()}), " ")
		cells = strings.SplitAfter(cells, "!")[0]
		cells = strings.NewReplacer(" ", "", "b", ".", "o", "A").Replace(cells)
		if cells != s.Expected.RLE || organism.Count() != s.Expected.Population {
			t.Errorf("%v gives\n%s, want\n%s", engine, cells, s.Expected.RLE)
		}
	}
}

// randomRuleWithStates spells a rule that Golly 3.3 runs: Generations, LifeHistory or a MAP, on any grid.
func randomRuleWithStates(random *rand.Rand) string {
	table := make([]byte, []int{64, 16, 4}[random.IntN(3)])
	for i := range table {
		table[i] = byte(random.Uint32() & random.Uint32())
	}
	table[0] &= 0x7f // no B0
	mapped := "MAP" + base64.RawStdEncoding.EncodeToString(table)
	base, _, _ := strings.Cut(strings.Replace(randomRule(random), "B0", "B", 1), ":")
	lists := strings.TrimRight(base, "HV")
	birth, survival, _ := strings.Cut(lists[len("B"):], "/S")
	states := []int{3, 4, 5, 9, 26, 256}[random.IntN(6)]
	generations := fmt.Sprintf("%s/%s/%d%s", survival, birth, states, base[len(lists):])
	spelling := []string{generations, generations, "LifeHistory", mapped, fmt.Sprintf("%s/%d", mapped, states)}[random.IntN(5)]
	grids := []string{"", "", "", "", ":P70,33", ":T64,41", ":T45+7,30", ":T30,45-2", ":K40*,31", ":K33,40*+1", ":C35,64", ":S37"}
	return spelling + grids[random.IntN(len(grids))]
}

// TestStatesPassBothWaysBetweenUsAndGolly has Golly read and run our files, and reads what it writes.
func TestStatesPassBothWaysBetweenUsAndGolly(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 2))
	for i := range 48 {
		p := stateSoup(random, randomRuleWithStates(random), 12)
		format := []pattern.Format{pattern.RLE, pattern.Macrocell}[i%2]
		if p.Rule.States() == 2 {
			// Golly 3.3 runs a two-state MAP differently from a macrocell file, even its own, than from RLE.
			format = pattern.RLE
		}
		text, _ := write(t, p, format)
		wantGollyAgrees(t, saved(t, format.String(), text), p.Snapshot, int64(i/2%4*5))
	}
}
