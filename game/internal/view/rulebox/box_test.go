package rulebox

import (
	"context"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

// user has the dialog open in a small window. The one rule file, Mine, is found once it has been chosen.
type user struct {
	*uitest.Driver
	Box
	t       *testing.T
	applied string
}

func open(t *testing.T, present string) *user {
	u := &user{t: t}
	folder := t.TempDir()
	t.Cleanup(u.Close)
	find := func(ctx context.Context, typed string) (rule.Rule, error) {
		return pattern.FindRule(ctx, typed, []string{folder})
	}
	choose := func(_ string, then func()) {
		const mine = "@RULE Mine\nKeeps still. Always.\n@TABLE\nn_states:5\nneighborhood:vonNeumann\nsymmetries:none\n"
		expect.OK(t, os.WriteFile(filepath.Join(folder, "Mine.rule"), []byte(mine), 0o600))
		then()
	}
	u.Open(Subject{
		Rule: simtest.Rule(present), Set: func(r rule.Rule) { u.applied = r.String() }, Budget: task.NewBudget(0),
		Files: Files{Find: find, Names: func() []string { return []string{"Mine"} }, Choose: choose},
	})
	u.Driver = uitest.New(800, 600, 1, func(c *ui.Context) { u.Layout(c, render.Dark()) })
	return u
}

func (u *user) sees(text string) {
	u.t.Helper()
	if !u.Until(func() bool { return u.Shows(text) }) {
		u.t.Fatalf("%q is not among %q", text, u.Texts())
	}
}

func (u *user) wantTyped(want string) {
	u.t.Helper()
	field, _ := u.Context.Find(fieldID)
	if !slices.ContainsFunc(u.Context.Labels(), func(l ui.Label) bool { return l.Text == want && field.Contains(l.Area.Middle()) }) {
		u.t.Fatalf("the field does not hold %q: the dialog shows %q", want, u.Texts())
	}
}

func TestARuleIsCheckedAsItIsTyped(t *testing.T) {
	u := open(t, "Life")
	u.Type("B9/S2")
	u.Press("Enter")
	u.sees("is not a valid rule")
	u.Press("Ctrl+A")
	u.Type("23/36")
	u.sees("HighLife B36/S23. Of its 8 neighbours, a cell needs 3 or 6 alive to be born, and 2 or 3 to survive.")
	u.sees("Generation 2")
	u.Press("Enter")
	if u.Active() || u.applied != "B36/S23" {
		t.Errorf("applied %q, and is open: %v", u.applied, u.Active())
	}
}

func TestAMissingFileCanBeChosen(t *testing.T) {
	u := open(t, "Life")
	u.Type("Mine")
	u.Press("Enter")
	u.sees("WHERE IT WAS LOOKED FOR")
	u.ClickText("Choose its file…")
	u.sees("A table of 5 states, in which a cell sees its 4 neighbours (von Neumann's). Keeps still.")
	if u.applied != "" {
		t.Errorf("an Enter from before the file was chosen applied %q", u.applied)
	}
	u.Press("Ctrl+A")
	u.Type("Mine")
	u.Press("Enter")
	if !u.Until(func() bool { return u.applied == "Mine" }) {
		t.Errorf("it shows %q", u.Texts())
	}
}

func TestTheExamplesTurnToTheFamilyThatIsTyped(t *testing.T) {
	u := open(t, "Life")
	for typed, example := range map[string]string{"W30": "Rule 110", "WireWorld": "JvN29", "345/2/4": "Brian's Brain"} {
		u.Press("Ctrl+A")
		u.Type(typed)
		u.sees(example)
	}
}

func TestExamplesByKeyboard(t *testing.T) {
	u := open(t, "Star Wars")
	u.Press("Down", "Down", "Down")
	u.wantTyped("12/34/3")
	u.Press("Left", "End", "Right", "Down", "Down")
	u.wantTyped("12/34/3:T64,64")
	u.Press("Enter")
	if u.applied != "12/34/3:T64,64" {
		t.Errorf("applied %q", u.applied)
	}
}

func TestTogglesAndTextKeepInStep(t *testing.T) {
	u := open(t, "Life:T20,20")
	u.ClickText("Toggles")
	u.Click("rule.B6")
	u.wantTyped("B36/S23:T20,20")
	u.Click("rule.lettered")
	u.Click("rule.letter.3a")
	u.Click("rule.more")
	u.wantTyped("23/3-a6/3:T20,20")
	u.Click("rule.B0")
	u.sees("cannot have B0")
	u.Click("rule.B0")
	u.wantTyped("23/3-a6/3:T20,20")

	u.Click(fieldID)
	u.Press("Ctrl+A")
	u.Type("B2/S34HHistory")
	u.Press("Down", "Right", "Down", "Space")
	u.wantTyped("B2/S134HHistory")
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
	for f, page := range pages() {
		for _, x := range page.examples {
			if family(f) == gridFamily {
				simtest.Rule("Life" + x.spelling)
			} else if r := simtest.Rule(x.spelling); familyOf(r) != family(f) || r.String() != x.spelling {
				t.Errorf("%s, spelt %v, is not one of %s", x.name, r, page.name)
			}
		}
	}
}

func TestThePreviewFindsAStartThatSuitsTheRule(t *testing.T) {
	for spelling, want := range map[string]string{"Life": "A soup", "Seeds": patchName, "W30": "One cell", "B3/S23:S9": "soup"} {
		d := newSoupGrid(simtest.Rule(spelling), render.Dark(), image.Pt(216, 216), 20)
		s, err := d.liveliest(t.Context(), task.Share{Memory: 1 << 26, Threads: 1})
		expect.OK(t, err)
		if !strings.Contains(s.name, want) {
			t.Errorf("%s starts with %q", spelling, s.name)
		}
	}
}
