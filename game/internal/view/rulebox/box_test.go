package rulebox

import (
	"context"
	"image"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
	"lifescope/life/pattern"
	"lifescope/life/rule"
	"lifescope/render"
)

// visitor has the dialog open in a small window. The one rule file, Mine, is found once it has been chosen.
type visitor struct {
	*uitest.Driver
	Box
	t         *testing.T
	applied   string
	installed atomic.Bool
}

func visit(t *testing.T, present string) *visitor {
	v := &visitor{t: t}
	t.Cleanup(v.Close)
	find := func(_ context.Context, typed string) (rule.Rule, error) {
		if typed != "Mine" || !v.installed.Load() {
			return rule.Rule{}, &pattern.MissingRuleError{Name: typed, Looked: []string{"the attic"}}
		}
		file, err := rule.ReadFile("", "@RULE Mine\nKeeps still. Always.\n@TABLE\nn_states:5\nneighborhood:vonNeumann\nsymmetries:none\n")
		r, _ := file.Rule()
		return r, err
	}
	v.Open(Subject{
		Rule: simtest.Rule(present), Set: func(r rule.Rule) { v.applied = r.String() }, Budget: task.NewBudget(0),
		Files: Files{Find: find, Names: func() []string { return []string{"Mine"} }, Choose: func(_ string, then func()) { v.installed.Store(true); then() }},
	})
	v.Driver = uitest.New(800, 600, 1, func(c *ui.Context) { v.Layout(c, render.Dark()) })
	return v
}

func (v *visitor) sees(text string) {
	v.t.Helper()
	if !v.Until(func() bool { return v.Shows(text) }) {
		v.t.Fatalf("%q is not among %q", text, v.Texts())
	}
}

func (v *visitor) wantTyped(want string) {
	v.t.Helper()
	if got := v.field.Text(); got != want {
		v.t.Fatalf("the field holds %q, want %q", got, want)
	}
}

func TestARuleIsCheckedAsItIsTyped(t *testing.T) {
	v := visit(t, "Life")
	v.Type("B9/S2")
	v.Press("Enter")
	v.sees("is not a rule in any notation")
	v.Press("Ctrl+A")
	v.Type("23/36")
	v.sees("HighLife B36/S23. Of its 8 neighbours, a cell needs 3 or 6 alive to be born, and 2 or 3 to survive.")
	v.sees("Generation 2")
	v.Press("Enter")
	if v.Active() || v.applied != "B36/S23" {
		t.Errorf("applied %q, and is open: %v", v.applied, v.Active())
	}
}

func TestAMissingFileCanBeChosen(t *testing.T) {
	v := visit(t, "Life")
	v.Type("Mine")
	v.Press("Enter")
	v.sees("the attic")
	v.ClickText("Choose its file…")
	v.sees("A table of 5 states, in which a cell sees its 4 neighbours (von Neumann's). Keeps still.")
	if v.applied != "" {
		t.Errorf("an Enter from before the file was chosen applied %q", v.applied)
	}
	v.Press("Ctrl+A")
	v.Type("Mine")
	v.Press("Enter")
	if !v.Until(func() bool { return v.applied == "Mine" }) {
		t.Errorf("it shows %q", v.Texts())
	}
}

func TestExamplesByKeyboard(t *testing.T) {
	v := visit(t, "Star Wars")
	v.Press("Down", "Down", "Down")
	v.wantTyped("12/34/3")
	v.Press("Left", "End", "Right", "Down", "Down")
	v.wantTyped("12/34/3:T64,64")
	v.Press("Enter")
	if v.applied != "12/34/3:T64,64" {
		t.Errorf("applied %q", v.applied)
	}
}

func TestTogglesAndTextKeepInStep(t *testing.T) {
	v := visit(t, "Life:T20,20")
	v.ClickText("Toggles")
	v.Click("rule.B6")
	v.wantTyped("B36/S23:T20,20")
	v.Click("rule.lettered")
	v.Click("rule.letter.3a")
	v.Click("rule.more")
	v.wantTyped("23/3-a6/3:T20,20")
	v.Click("rule.B0")
	v.sees("cannot have B0")
	v.Click("rule.B0")
	v.wantTyped("23/3-a6/3:T20,20")

	v.Click(fieldID)
	v.Press("Ctrl+A")
	v.Type("B2/S34HHistory")
	v.Press("Down", "Right", "Down", "Space")
	v.wantTyped("B2/S134HHistory")
}

func TestConditionsSpellTheRuleThatTheyCameFrom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 7))
	for range 100 {
		c := conditions{hood: neighbourhoods()[random.IntN(3)], states: 2 + random.IntN(2)}
		for range random.IntN(30) {
			count := 1 + random.IntN(c.hood.size)
			letters := c.hood.lettersOf(count)
			c.toggleLetter(random.IntN(2), count, letters[random.IntN(len(letters)):][:1])
		}
		r := simtest.Rule(c.spelling())
		if again, ok := conditionsOf(r); !ok || again.spelling() != r.String() {
			t.Fatalf("%v is taken apart as %v", r, again.spelling())
		}
		table := r.Table(0)
		for count := 1; count <= c.hood.size; count++ {
			for _, letter := range strings.Split(c.hood.lettersOf(count), "") {
				if count == 3 && table[c.hood.arrangement(count, letter)] != strings.Contains(c.chosen[birth][count], letter) {
					t.Fatalf("%v: the picture of %d%s is wrong", r, count, letter)
				}
			}
		}
	}
}

func TestMeanings(t *testing.T) {
	for spelling, want := range map[string]string{
		"B2-a/S12":          "a cell needs 2 (in some arrangements) alive to be born, and 1 or 2 to survive.",
		"B3/S2-i34q":        "and 3 (or 2 or 4 in some arrangements) to survive.",
		"/2/3":              "none survives. One that dies fades for 1 generation",
		"B01/S1V":           "4 neighbours (von Neumann's), a cell needs 0 or 1 alive to be born, and 1 to survive. The empty plane would flash",
		"W30":               "if the three above it are 100, 011, 010 or 001",
		"Bosco":             "121 cells (square, of range 5, itself included), a cell needs 34 to 45 alive",
		"MAPAwM/Pw":         "each of the 32 arrangements",
		"LifeHistory:K8*,9": "Klein bottle of 8 × 9 cells: the top edge joins the bottom, mirrored; the left edge joins the right.",
		"Life:T0,9":         "an endless strip 9 cells high: the top edge joins the bottom.",
	} {
		if got := meaning(simtest.Rule(spelling)); !strings.Contains(got, want) {
			t.Errorf("%s: got %q", spelling, got)
		}
	}
}

func TestEveryExampleIsOfItsFamily(t *testing.T) {
	for f, shelf := range shelves() {
		for _, x := range shelf.examples {
			if family(f) == gridFamily {
				simtest.Rule("Life" + x.spelling)
			} else if r := simtest.Rule(x.spelling); familyOf(r) != family(f) || r.String() != x.spelling {
				t.Errorf("%s, spelt %v, is not one of %s", x.name, r, shelf.name)
			}
		}
	}
}

func TestThePreviewFindsAStartThatSuitsTheRule(t *testing.T) {
	for spelling, want := range map[string]string{"Life": "A soup", "Seeds": patchName, "W30": "One cell", "B3/S23:S9": "soup"} {
		d := newDish(simtest.Rule(spelling), render.Dark(), image.Pt(216, 216), 20, 0)
		s, err := d.liveliest(t.Context(), task.Share{Memory: 1 << 26, Threads: 1})
		expect.OK(t, err)
		if !strings.Contains(s.name, want) {
			t.Errorf("%s starts with %q", spelling, s.name)
		}
	}
}
