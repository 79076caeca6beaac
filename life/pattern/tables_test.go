package pattern_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// tableOf returns a rule file in which live cells die. Its number of states tells which file was used.
func tableOf(name string, states int) string {
	return fmt.Sprintf("@RULE %s\n@TABLE\nn_states:%d\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n", name, states)
}

func cellsIn(name string) string { return "x = 2, y = 1, rule = " + name + "\nAB!\n" }

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700), os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func within(folders ...string) pattern.ReadOptions {
	return pattern.ReadOptions{States: pattern.AllStates, RuleFolders: func() []string { return folders }}
}

func TestRulesAreLookedForInOrder(t *testing.T) {
	for _, name := range []string{"Mine", "Flock", "WireWorld"} {
		file := name + ".rule"
		first, second := folderOf(t, map[string]string{strings.ToLower(file): tableOf(name, 7)}), folderOf(t, map[string]string{file: tableOf(name, 8)})
		text := cellsIn(name + ":T9,9")
		beside := folderOf(t, map[string]string{
			file: tableOf(name, 6), "inside": text + tableOf(name, 3), "zipped": zipOf("a.rle", text, "deep/"+file, tableOf(name, 5)), "bare": text, "apart/bare": text,
		})
		for _, c := range []struct {
			file    string
			options pattern.ReadOptions
			states  int
		}{{"inside", within(first), 3}, {"zipped", within(first), 5}, {"bare", within(first), 6}, {"apart/bare", within(first, second), 7}, {"apart/bare", within("none", second), 8}} {
			p, err := pattern.ReadFile(t.Context(), filepath.Join(beside, c.file), c.options)
			if err != nil || p.Rule.States() != c.states || p.Rule.String() != name+":T9,9" || p.State(p.Bounds().Min) != 1 || p.Bounds().Min.X != -1 || p.Source.Warnings != nil {
				t.Errorf("%s in %s: %v of %d states, in %v, %q, %v", name, c.file, p.Rule, p.Rule.States(), p.Bounds(), p.Source.Warnings, err)
			}
		}
	}
}

func TestSpellingsAreNeverLookedFor(t *testing.T) {
	for _, name := range []string{"Life", "LifeHistory", "B36_S23"} {
		r, err := pattern.FindRule(t.Context(), name, []string{folderOf(t, map[string]string{name + ".rule": tableOf(name, 9)})})
		if err != nil || r != must(rule.ParseAny(name)) {
			t.Errorf("%s gives %v, %v", name, r.Family(), err)
		}
	}
}

func TestAMissingRuleSaysWhereItWasLookedFor(t *testing.T) {
	outer := folderOf(t, map[string]string{"Out.rule": tableOf("Out", 3), "in/a": "", "in/sub/Out.rule": tableOf("Out", 3)})
	inner := filepath.Join(outer, "in")
	for _, name := range []string{"Out", "../Out", `..\Out`, "sub/Out", filepath.ToSlash(filepath.Join(outer, "Out"))} {
		if p, err := pattern.Read(t.Context(), strings.NewReader(cellsIn(name)), within(inner)); err == nil {
			t.Errorf("%s reaches %v", name, p.Rule)
		}
	}
	_, err := pattern.Read(t.Context(), strings.NewReader(cellsIn("Highlif")), within(inner))
	missing, is := errors.AsType[*pattern.MissingRuleError](err)
	if !is || missing.Name != "Highlif" || !slices.Equal(missing.Looked, []string{"the pattern", inner}) || !strings.Contains(err.Error(), "did you mean HighLife?") {
		t.Errorf("got %v", err)
	}
}

func TestAMistakeInARuleNamesItsFileAndLine(t *testing.T) {
	broken := tableOf("Bad", 3) + "1,2,nine,0,0,0\n"
	folder := folderOf(t, map[string]string{"Bad.rule": broken})
	for text, want := range map[string]string{
		cellsIn("Bad"):          filepath.Join(folder, "Bad.rule") + ": line 7: ",
		cellsIn("Bad") + broken: `line 9: in the rule "Bad": `,
		zipOf("a.rle", cellsIn("Bad"), "r/Bad.rule", broken):      "r/Bad.rule: line 7: ",
		cellsIn("Two") + tableOf("Two", 2):                        "a cell has state 2, which Two lacks",
		cellsIn("Two") + tableOf("Two", 3) + "\none two nine 0\n": "line 10: ",
		tableOf("Two", 2): "a rule table, with no pattern",
	} {
		if _, err := pattern.Read(t.Context(), strings.NewReader(text), within(folder)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestTablesAmongThePatternsOfAPost(t *testing.T) {
	three, four, cells := tableOf("T", 3), tableOf("T", 4), cellsIn("T")
	quoting := strings.Replace(three, "\n", "\nLike this:\n[code]\nx = 1, y = 1, rule = T\nA!\n[/code]\n", 1)
	for text, want := range map[string]string{
		"[code]" + three + "[/code]\nA ship:\n[code]" + cells + "[/code]":         "3",
		"[code]" + cells + strings.TrimSpace(three) + "[/code]\nNice, no?":        "3 Nice, no?",
		"```\n" + three + "```\n```\n" + cells + "```":                            "3",
		three + "\nAnd here is a ship:\n#C Its own.\n" + cells:                    "3 Its own.",
		cells + "A note.\n" + three + "#N Second\n" + cells:                       "3 A note.|3",
		"> " + strings.ReplaceAll(cells+three, "\n", "\r\n> "):                    "3",
		"[code]" + strings.TrimSpace(three) + "[/code][code]" + cells + "[/code]": "3",
		"Rule: [code]" + three + "[/code] and a ship: [code]" + cells + "[/code]": "3",
		three + "\nA p2 oscillator\n2c/5 ship, too:\n" + cells:                    "3",
		cells + three + "\nWhat do you think\nTop":                                "3 What do you think Top",
		cells + quoting:                      "3",
		three + cells + four + cells:         "3|4",
		cells + three + cells + four:         "3|4",
		cellsIn("Life") + tableOf("Life", 3): "3",
		"rule = T\nAB$A!\n" + three:          "3",
		"[M2]\n#R T\n1 1 2 0 0\n" + three:    "3",
	} {
		all, err := pattern.ReadAll(t.Context(), strings.NewReader(text), within())
		var got []string
		for _, found := range all {
			err = errors.Join(err, found.Err)
			got = append(got, strings.Join(append([]string{fmt.Sprint(found.Rule.States())}, found.Comments...), " "))
			if doubted := found.Source.Warnings != nil; doubted != strings.Contains(want, "4") {
				t.Errorf("%q warns %q", text, found.Source.Warnings)
			}
		}
		if err != nil || strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestATableAloneIsLiftedOutOfItsPost(t *testing.T) {
	table := tableOf("T", 3)
	for _, post := range []string{
		table, "Mine: [code]" + table + "[/code] Nice?", "> " + strings.ReplaceAll(table, "\n", "\r\n> "), "Code: Select all\n" + table + "\nMy signature\n",
		"> [code]" + strings.ReplaceAll(table, "\n", "\n> ") + "[/code]",
	} {
		_, err := tryRead(t, post)
		if text, ok := pattern.RuleFileIn(err); !ok || string(text) != table {
			t.Errorf("%q gives %q, %v", post, text, err)
		}
	}
}

func TestARuleFromAFileIsWrittenWithThePattern(t *testing.T) {
	described := strings.Replace(tableOf("Maze", 2), "\n", "\n"+strings.Repeat("A long  line, ", 2000)+"\nx = 1, y = 1\no!\n\n#N [[ PASTE o! ]]\n", 1) + "@COLORS\n1 9 9 9\n# last\n"
	p := must(readStates("x = 3, y = 3, rule = Maze:T9,9\n"+bareGlider+"\n"+described, pattern.AllStates, ""))
	for _, format := range writableFormats() {
		text, warnings := write(t, p, format)
		again := must(readStates(text, pattern.AllStates, ""))
		holds := format != pattern.Plaintext && format != pattern.Life106
		if (again.Rule == p.Rule) != holds || (warnings == nil) != holds || again.Count() != 5 || again.Comments != nil || again.Source.Lost != nil {
			t.Errorf("%v: %v, %q, with %.99q and %+v", format, again.Rule.Family(), warnings, again.Comments, again.Source)
		}
		if old, err := tryRead(t, text); holds && !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%v: a caller that knows of no tables gets %v, %v", format, old.Rule, err)
		}
	}
}

func TestAPositionBelowCommentsIsIgnoredOnlyUnderATable(t *testing.T) {
	for name, x := range map[string]int64{"WireWorld": 0, "LifeHistory": 5} {
		if p := must(readStates("#C First\n#CXRLE Pos=5,5\n"+cellsIn(name), pattern.AllStates, "")); p.Bounds().Min.X != x || (p.Source.Notes == nil) != (x == 5) {
			t.Errorf("%s lies in %v, with %q", name, p.Bounds(), p.Source.Notes)
		}
	}
}

func TestAnotherRuleByName(t *testing.T) {
	o := within(folderOf(t, map[string]string{"Other.rule": tableOf("Other", 2)}))
	for name, highest := range map[string]uint8{"T:T8,8": 2, "Other": 1} {
		o.RuleName = name
		if p, err := pattern.Read(t.Context(), strings.NewReader(cellsIn("T")+tableOf("T", 3)), o); err != nil || p.Rule.String() != name || p.HighestState() != highest {
			t.Errorf("%s: states up to %d in %v, %v", name, p.HighestState(), p.Rule, err)
		}
	}
}

func FuzzTables(f *testing.F) {
	fuzzReader(f, "x = 2, y = 1, rule = T", "\nAB!\n"+tableOf("T", 3), ":T5\no!\n[code]"+tableOf("T", 2)+"@NAMES\n1 \x1ea\n[/code]\nx=1,y=1\no!", "\n#@ @RULE T\n#@+ a\no!")
}
