package rule_test

import (
	"errors"
	"image/color"
	"iter"
	"strings"
	"testing"
	"unicode/utf16"

	"lifescope/life/rule"
)

const (
	tableHead = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
	// In fall, a cell takes the state of the one above it.
	fall     = tableHead + "var a={0,1,2}\nvar b=a\nvar c{a}\nvar d=a\nvar e=a\nb,a,c,d,e,a\n"
	fallFile = "@RULE Fall\nThings fall.\n" + fall + "@COLORS\n1 10 20 30 dark\n@NAMES\n2 Heavy rain\n"
	// In rise, a cell takes the state of the one below it.
	rise = "num_states=2\nnum_neighbors=4\nnum_nodes=6\n1 0 0\n1 1 1\n2 0 1\n3 2 2\n4 3 3\n5 4 4\n"
)

// folders is a Lookup of texts by their names.
func folders(all ...map[string]string) rule.Lookup {
	return func(name string) iter.Seq2[rule.File, error] {
		return func(yield func(rule.File, error) bool) {
			for _, folder := range all {
				if text, ok := folder[name]; ok && !yield(rule.ReadFile(name, text)) {
					return
				}
			}
		}
	}
}

func ruleOf(t *testing.T, text string) rule.Rule {
	t.Helper()
	f, err := rule.ReadFile("Bare", text)
	r, ok := f.Rule()
	if err != nil || !ok {
		t.Fatalf("%q gives no rule: %v", text, err)
	}
	return r
}

func TestAFileGivesItsRule(t *testing.T) {
	r := ruleOf(t, fallFile)
	if r.String() != "Fall" || r.States() != 3 || r.Family() != rule.Tabled || r.Notes() != "Things fall." || len(r.Neighbours()) != 4 {
		t.Errorf("got %v of %d states and %d neighbours, described as %q", r, r.States(), len(r.Neighbours()), r.Notes())
	}
	block := rule.Block{1: 2, 4: 1}
	if got := r.Transition(0)(block); got != 2 {
		t.Errorf("%v becomes %d", block, got)
	}
	if r.StateName(2) != "Heavy rain" || r.StateName(1) != "State 1" || r.Looks().Colours()[1] != (color.RGBA{10, 20, 30, 255}) {
		t.Errorf("the looks are %q, %q and %v", r.StateName(2), r.StateName(1), r.Looks().Colours())
	}
	if name := ruleOf(t, "@RULE a\x1b[2J\n"+fall).String(); name != "a_[2J" {
		t.Errorf("a control code is spelt %q", name)
	}
	if again, _ := r.File().Rule(); again != r || ruleOf(t, r.FileText()) != r {
		t.Errorf("the rule's file or text makes another rule:\n%s", r.FileText())
	}
	for block, lives := range ruleOf(t, rise).Table(0) {
		if lives != (block>>7&1 == 1) {
			t.Fatalf("block %09b of a two-state tree gives %v", block, lives)
		}
	}
}

func TestFilesReadAlikeHoweverTheyWereSaved(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(fallFile)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	texts := []string{"\ufeff" + fallFile, string(wide), "\n\n" + fallFile + "\n\n", strings.TrimSpace(fallFile), fallFile + "\x1a", "```\n" + fallFile + "```\n"}
	for _, end := range []string{"\r\n", "\r", " \t\n", "\n    "} {
		texts = append(texts, strings.ReplaceAll(fallFile, "\n", end))
	}
	for _, text := range texts {
		if ruleOf(t, text) != ruleOf(t, fallFile) {
			t.Errorf("%q reads as\n%s", text, ruleOf(t, text).FileText())
		}
	}
}

func TestMistakesInAFileNameTheLine(t *testing.T) {
	const wide = "@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:rotate8reflect\nvar a={0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16}\nvar b=a\nvar c=a\nvar d=a\n"
	for text, want := range map[string]string{
		"just words":                               "not a rule file",
		"@RULE A\n@TABLE\nn_states:257":            "line 3: a rule has 2 to 256 states",
		"@TABLE\nn_states:2\n0,1,1,1":              "line 3: the table must first give its neighborhood",
		"@TABLE\nneighborhood:Margolus":            `line 2: the neighborhood "Margolus" is none of`,
		tableHead + "symmetries:rotate8":           `line 5: "rotate8" is not a symmetry of the vonNeumann`,
		tableHead + "\n# a note\n0,1,0,0,0,3":      "line 7: there is no state 3",
		tableHead + "0,1,0,0,0":                    "line 5: a transition has the cell, its 4 neighbours and the new state",
		tableHead + ",,,":                          "line 5: a transition has",
		tableHead + "0,1,0,0,x,1":                  `line 5: "x" is neither a state nor a variable`,
		tableHead + "0,{1,2},0,0,0,1":              "line 5: a list of states needs a var line",
		tableHead + "var a={1,2}\n0,1,0,0,0,a":     `line 6: the new state "a" has several values`,
		tableHead + "010001\n000001":               "line 6: the rule changes an empty cell",
		tableHead + "010001\nsymmetries:permute":   `line 6: "symmetries" must come before the transitions`,
		wide + "1,a,a,b,b,c,c,d,d,2":               "line 9: the table is too large",
		strings.Replace(rise, "3 2 2", "3 2 1", 1): "line 7: 1 is not an earlier node of level 2",
		strings.Replace(rise, "1 1 1", "1 1", 1):   "line 5: a node has its level and 2 values",
		strings.Replace(rise, "1 0 0", "1 1 0", 1): "line 9: the rule changes an empty cell",
		strings.TrimSuffix(rise, "5 4 4\n"):        "line 8: the tree has 5 nodes, but num_nodes is 6",
	} {
		if _, err := rule.ReadFile("A", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestRulesAreLookedUpInOrder(t *testing.T) {
	lookup := folders(
		map[string]string{"Fall-1": "@COLORS\n1 9 9 9", "Hutton32": "@NAMES\n1 Seed", "Shaded": fall + "@COLORS\n0 0 0 200 100 0", "Broken": tableHead + "x"},
		map[string]string{"Fall-1": fallFile, "Fall-shared": "@ICONS\ncircles", "WireWorld": fall, "Maze": fall, "Life": fall, "B3_S23": fall, "a_b": rise},
	)
	for text, want := range map[string]string{
		"Fall-1:k10*,9": "Fall-1:K10*,9", "WireWorld": "WireWorld", "Maze": "Maze", "Life": "B3/S23", "B3/S23": "B3/S23", "a/b": "a/b",
		"HighLife": "B36/S23", "jvn-32:T9,9": "Nobili32:T9,9", "Langton's Ant": "Langtons-Ant", "Broken": "line 5: ", "Fall-1:X": "a grid is",
	} {
		r, err := rule.ParseWith(text, lookup)
		if err == nil && r.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, %v; want %s", text, r, err, want)
		}
	}
	r, _ := rule.ParseWith("Fall-1", lookup)
	if icons, tinted := r.Looks().Icons(10); r.Looks().Colours()[1].R != 9 || len(icons) != 3 || icons[2].Rect.Dx() != 15 || !tinted || ruleOf(t, r.FileText()) != r {
		t.Errorf("the looks were not gathered:\n%s", r.FileText())
	}
	r, _ = rule.ParseWith("WireWorld", lookup)
	if r.States() != 3 {
		t.Errorf("the built-in table came before the file")
	}
	r, _ = rule.ParseWith("Hutton32", lookup)
	if r.StateName(1) != "Seed" || len(r.Looks().Colours()) != 31 || r.FileText() != "" {
		t.Errorf("a built-in table has the name %q and %d colours", r.StateName(1), len(r.Looks().Colours()))
	}
	r, _ = rule.ParseWith("Shaded", lookup)
	if r.Looks().Colours()[1] != (color.RGBA{A: 255}) || r.Looks().Colours()[2].R != 200 {
		t.Errorf("a gradient gives %v", r.Looks().Colours())
	}
	_, err := rule.ParseWith("Langtons-Loops:T9,9", lookup)
	if missing, ok := errors.AsType[*rule.NotFoundError](err); !ok || missing.Name != "Langtons-Loops" {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestAFileThatAgreesWithItsNameIsTheNamedRule(t *testing.T) {
	const seeds = "@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute\n0110000001\n1000000000\n1100000000\n1110000000\n1111000000\n" +
		"1111100000\n1111110000\n1111111000\n1111111100\n"
	for text, want := range map[string]string{seeds + "1111111110": "B2/S", seeds: "Seeds"} {
		if r, err := rule.ParseWith("Seeds", folders(map[string]string{"Seeds": text})); err != nil || r.String() != want {
			t.Errorf("got %v, %v; want %s", r, err, want)
		}
	}
}

func TestIconsAreRead(t *testing.T) {
	r := ruleOf(t, fall+"@ICONS\nXPM\n/* sizes */\n\"2 2 2 2\"\n\".. c #000000\"\n\"#a c #FFFF80800000\"\n\"#a..\",\n\"..#a\"\n")
	icons, tinted := r.Looks().Icons(31)
	if len(icons) != 3 || tinted || icons[0] != nil || icons[2].NRGBAAt(1, 1) != (color.NRGBA{255, 128, 0, 255}) || icons[1].NRGBAAt(1, 0).A != 0 {
		t.Errorf("got %v, tinted %v", icons, tinted)
	}
}

func FuzzReadFile(f *testing.F) {
	f.Add(fallFile + "@ICONS\nXPM\n\"1 2 1 1\"\n\"a c #112233\"\n\"a\"\n\"a\"\n")
	f.Add(rise)
	f.Add("@TABLE\nn_states:4\nneighborhood:hexagonal\nsymmetries:permute\nvar a={1,2}\nvar b={0,a}\n0,a,a,b,0,0,3,a\n@COLORS\n1 2 3 4 5 6")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := rule.ReadFile("A", text)
		r, ok := file.Rule()
		if err != nil || !ok {
			return
		}
		r.Looks().Icons(15)
		r.Looks().Colours()
		last := rule.State(r.States() - 1)
		if r.Transition(0)(rule.Block{}) != 0 || r.Transition(0)(rule.Block{last, 1, 0, last, 1, 0, last, 1, 0}) > last {
			t.Errorf("the tree leads to a wrong state")
		}
		if ruleOf(t, r.FileText()) != r {
			t.Errorf("the rule's text makes another rule: %q", r.FileText())
		}
	})
}
