package pattern_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

const bareGlider, headedGlider = "bo$2bo$3o!", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"

// wantMessage checks that the list is one message with this part, or is empty if the part is.
func wantMessage(t *testing.T, text string, list []string, part string) {
	t.Helper()
	if len(list) != min(len(part), 1) || !strings.Contains(strings.Join(list, ""), part) {
		t.Errorf("%q: got %q, want %q", text, list, part)
	}
}

func TestRulesAreUsedOrReported(t *testing.T) {
	for _, c := range []struct{ text, rule, warning, note string }{
		{text: "B36/S23\n" + bareGlider, rule: "HighLife"},
		{text: "b2s\n" + bareGlider, rule: "Seeds"},
		{text: "S23/B\n" + bareGlider, rule: "B/S23"},
		{text: "b36s23\n\n" + bareGlider, rule: "HighLife"},
		{text: "B3/S2-i34q:\n[code]\n" + bareGlider + "\n[/code]", rule: "tlife"},
		{text: "In B36/S23: [code]" + bareGlider + "[/code]", rule: "HighLife"},
		{text: "B36/S23 " + bareGlider, rule: "HighLife"},
		{text: "B36/S23\nx = 3, y = 3\n" + bareGlider, rule: "HighLife"},
		{text: "B36/S23\n.O.\n..O\nOOO", rule: "HighLife"},
		{text: "!A comment\nB36/S23\n.O.\n..O\nOOO", rule: "HighLife"},
		{text: "R1,C2,S2-3,B3,6\n" + bareGlider, rule: "HighLife"},
		{text: "5, B3/S2-i34q, 1, -1, 4, " + bareGlider, rule: "tlife"},
		{text: "5,B36/S23,1,1,4," + bareGlider, rule: "HighLife"},
		{text: "x = 3, y = 3, rule = 2x2 2\n" + bareGlider, rule: "B3678/S1258"},
		{text: "x = 3, y = 3, rule = 2x2 2 " + bareGlider, rule: "B3678/S1258"},
		{text: "x = 3, y = 3, rule = Life without Death\n" + bareGlider, rule: "B3/S012345678"},
		{text: "x = 9, y = 9, rule = Life\n" + headedGlider, rule: "Life"},
		{text: "x = 3, y = 3\n#r 23/36\n" + bareGlider, rule: "HighLife"},
		{text: "x = 3, y = 3\nB36/S23\n" + bareGlider, rule: "HighLife"},
		{text: "#B36/S23\n" + bareGlider, rule: "HighLife"},
		{text: "B36/S23 (HighLife)\n" + bareGlider, rule: "HighLife"},
		{text: "Rule: Some Other\n" + bareGlider, rule: "Life", warning: `mentions "Some Other"`},
		{text: "See a.example/?x=1\n" + headedGlider, rule: "Life"},
		{text: "25P3H1V0\n" + bareGlider, rule: "Life"},
		{text: "Replicator\n" + headedGlider, rule: "Life", note: `mentions "Replicator"`},
		{text: "#C It works in B36/S23 too.\n" + headedGlider, rule: "Life"},
		{text: "It works in B36/S23 too.\n" + headedGlider, rule: "Life", note: `line 1: the text mentions "B36/S23"`},
		{text: "A ship of Conway's Life, B3/S23.\n" + bareGlider, rule: "Life"},

		{text: "HighLife\n" + bareGlider, rule: "HighLife", warning: `"HighLife" stands above the cells`},
		{text: "23/36\n" + bareGlider, rule: "HighLife", warning: `"23/36" stands above the cells`},
		{text: "2x2\n" + bareGlider, rule: "2x2", warning: `"2x2" stands above the cells`},
		{text: "Here is one for b36s23 that I like\n" + bareGlider, rule: "Life", warning: `line 1: the text mentions "b36s23"`},
		{text: "I found this in Day & Night today\n" + bareGlider, rule: "Life", warning: `mentions "Day & Night"`},
		{text: "Brian's Brain\n" + bareGlider, rule: "Life", warning: `mentions "Brian's Brain"`},
		{text: "#C rule=B36/S23\n" + bareGlider, rule: "Life", warning: `mentions "B36/S23"`},
		{text: "#O Ann, B36/S23\n" + bareGlider, rule: "Life", warning: `mentions "B36/S23"`},
		{text: "!A HighLife ship\n.O.\n..O\nOOO", rule: "Life", warning: `mentions "HighLife"`},
		{text: bareGlider + " B36/S23", rule: "Life", warning: `mentions "B36/S23"`},
		{text: bareGlider + "\nrule = B36/S23", rule: "Life", warning: `line 2: the rule "B36/S23" is not used`},
		{text: headedGlider + "\n#r 23/36", rule: "Life", warning: `line 3: the rule "23/36" is not used`},
		{text: "#r 23/36\n" + headedGlider, rule: "Life", warning: `line 1: the rule "23/36" is not used`},
		{text: "B36/S23\n" + headedGlider, rule: "Life", warning: `line 1: the rule "B36/S23" is not used`},
		{text: "x = 3, y = 3, rule = B2/S\n" + headedGlider, rule: "Life", warning: `line 1: the rule "B2/S" is not used`},
		{text: "x = 3, y = 3, rule = B3/S23, rule = B2/S\n" + bareGlider, rule: "Life", warning: `the rule "B2/S" is not used`},
		{text: headedGlider + "\n@RULE Other\n@TABLE", rule: "Life", warning: `line 3: the rule table "Other" is not used`},
	} {
		p, err := tryRead(t, c.text)
		if err != nil || p.Rule != must(rule.Parse(c.rule)) {
			t.Errorf("%q: got %v, %v", c.text, p.Rule, err)
			continue
		}
		wantShape(t, c.text, p.Shape, picture(0, 0, glider))
		wantMessage(t, c.text, p.Source.Warnings, c.warning)
		wantMessage(t, c.text, p.Source.Notes, c.note)
	}
	if read(t, bareGlider).Source.RuleGiven || !read(t, headedGlider).Source.RuleGiven {
		t.Error("RuleGiven does not tell a stated rule from none")
	}
}

func TestRulesThatCannotBeRunAreRefusedWhereverTheyStand(t *testing.T) {
	for text, want := range map[string]string{
		"345/2/4\n" + bareGlider:                            "Generations",
		"R5,C0,M1,S34..58,B34..45,NM\n" + bareGlider:        "Larger than Life",
		"x = 3, y = 3, rule = Life 2\n" + bareGlider:        "Life 2 is an unknown name",
		"x = 3, y = 3, rule = HighLife+\n" + bareGlider:     "HighLife+ is an unknown name",
		"x = 3, y = 3, rule = Conway#\n" + bareGlider:       "Conway# is an unknown name",
		"x = 3, y = 3, rule = Life[2]\n" + bareGlider:       "Life[2] is an unknown name",
		"x = 3, y = 3, rule = LifeHistory 2\n" + bareGlider: "LifeHistory 2 is an unknown name",
		"xq4_153/g3b2s": "Generations",
		"x = 3, y = 3, rule = Flock\n" + bareGlider + "\n@RULE Flock\n@TABLE": `line 3: the rule "Flock" is given here as a table`,
		"@RULE Maze\n@TABLE\n0,1,1\n\nx = 3, y = 3, rule = Maze:T9\no!":       `line 1: the rule "Maze" is given here as a table`,
	} {
		if _, err := tryRead(t, text); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}

func TestProgramsAreNotPatterns(t *testing.T) {
	for _, program := range []string{
		"import golly as g\npart = g.parse(\"\"\"\n" + bareGlider + "\n\"\"\")\ng.putcells(part)",
		"from glife import *\nship = pattern(\"\"\"\n" + headedGlider + "\n\"\"\")",
		"from glife import *\n# like " + bareGlider + "\nship = pattern(\"\"\"\n.*.\n..*\n***\n\"\"\")",
		"local g = golly()\nlocal ship = [[\n" + headedGlider + "\n]]",
		"g.putcells(g.parse(\"" + bareGlider + "\"), 5, 5)",
		"ship = \"" + bareGlider + "\"\ng.putcells(g.parse(ship))",
		"var ship = \"" + bareGlider + "\";\nconsole.log(ship);",
		"use strict;\nmy $ship = g_parse('" + bareGlider + "');",
		"#!/usr/bin/env python3\nprint(\"" + bareGlider + "\")",
	} {
		if _, err := tryRead(t, program); err == nil || !strings.Contains(err.Error(), "this is a script") {
			t.Errorf("%q gives %v", program, err)
		}
		for _, post := range []string{"```\n" + program + "\n```\nIt makes:\n```\n2o$2o!\n```", "x = 2, y = 2\n2o$2o!\n" + program} {
			p := read(t, post)
			wantShape(t, post, p.Shape, picture(0, 0, "OO OO"))
			if !strings.Contains(strings.Join(p.Source.Warnings, ""), "a script begins here") {
				t.Errorf("%q: got %q", post, p.Source.Warnings)
			}
		}
	}
}

func TestOtherSpellingsOfCells(t *testing.T) {
	ship := picture(0, 0, "OOO ..O .O.")
	for _, c := range []struct {
		text, rule string
		want       life.Shape
	}{
		{"! \"main\"\n1k7h@!\n.O\n2.O9.OO\n3O", "Life", picture(0, 0, ".O ..O.........OO OOO")},
		{"12j3l@!\n.o\n2.o\n3o", "Life", picture(0, 0, glider)},
		{"Blinker:\n```\nOOO\n```\nBye", "Life", picture(0, 0, "OOO")},
		{"<pre>!\nO</pre>\nxx", "Life", picture(0, 0, "O")},
		{"bx$2bx$3x!", "Life", picture(0, 0, glider)},
		{"#C bo$2bo$3o!", "Life", picture(0, 0, glider)},
		{"#N Cut x = 3, y = 3 bo$2bo$\n3o!", "Life", picture(0, 0, glider)},
		{"###\n#.#", "Life", picture(0, 0, "OOO O.O")},
		{"xq4_153/b36s23", "HighLife", ship},
		{"https://catagolue.hatsya.com/object/xq4_153/b3s2-i34q", "tlife", ship},
		{"See (catagolue.appspot.com/object/xq4_153/b36s23/).", "HighLife", ship},
		{"[url=https://catagolue.hatsya.com/object/xq4_153/b36s23#comments]this[/url]", "HighLife", ship},
	} {
		p, err := tryRead(t, c.text)
		if err != nil || p.Rule != must(rule.Parse(c.rule)) || p.Source.Warnings != nil {
			t.Errorf("%q: got %v, %q, %v", c.text, p.Rule, p.Source.Warnings, err)
		}
		wantShape(t, c.text, p.Shape, c.want)
	}
}

func TestTextAfterTheCellsIsKept(t *testing.T) {
	for after, want := range map[string][]string{
		"\nA remark.\n[[ ZOOM 8 ]]":           {"A remark.", "[[ ZOOM 8 ]]"},
		" By Ann.\n\n#C Later.\n# Last.":      {"By Ann.", "Later.", "Last."},
		"[/code] Nice?":                       {"Nice?"},
		"\n[[ RLE g\nbo$2bo$3o!\n]]":          {"[[ RLE g", "bo$2bo$3o!", "]]"},
		"\nIt hits\n.OO\n.OO\nand then dies.": {"It hits", ".OO", ".OO", "and then dies."},
		"\n\x00\x00binary":                    nil,
	} {
		p := read(t, headedGlider+after)
		saved, _ := write(t, p, pattern.RLE)
		if again := read(t, saved); !slices.Equal(p.Comments, want) || !slices.Equal(again.Comments, want) || again.Count() != 5 {
			t.Errorf("%q: got %q, and once saved %q", after, p.Comments, again.Comments)
		}
	}
}

func TestAScriptOutsideThePatternIsOnlyReported(t *testing.T) {
	const script = "[[ PASTE 3o! 9 9 ]]"
	for _, text := range []string{
		script + "\n" + headedGlider, "#N Ship " + script + "\n" + headedGlider, "[code]" + headedGlider + "[/code]\nTry " + script,
		"[code]" + headedGlider + "\n#C mine[/code]\nTry " + script,
	} {
		p := read(t, text)
		wantMessage(t, text, p.Source.Warnings, "this script is outside the pattern")
		wantShape(t, text, p.Shape, picture(0, 0, glider))
	}
	if p := read(t, "x = 3, y = 3, rule = Life "+script+"\n"+bareGlider); p.Count() != 8 {
		t.Errorf("on the header's line, the script leaves %d cells", p.Count())
	}
	if p := read(t, "[code]"+headedGlider+"\n"+script+"[/code]"); p.Count() != 8 {
		t.Errorf("inside the box, the script leaves %d cells", p.Count())
	}
}

func summary(p pattern.Pattern) string {
	return strings.TrimSpace(fmt.Sprintf("%d %v %s %s", p.Count(), p.Rule, p.Name, strings.Join(p.Comments, "|")))
}

func TestSeveralPatterns(t *testing.T) {
	const block, five, four = "x = 2, y = 2\n2o$2o!", "5 B3/S23", "4 B3/S23"
	for text, want := range map[string][]string{
		bareGlider + "\n2o$2o!":                         {five, four},
		bareGlider + " 2o$2o! 3o!":                      {five, four, "3 B3/S23"},
		bareGlider + "\n" + block:                       {five, four},
		"x = 3, y = 3\nbo$2bo$3o\n" + block:             {five, four},
		"xq4_153\nxs4_33/b2s":                           {five, "4 B2/S"},
		"xq4_153\n" + block:                             {four, five},
		"Like " + bareGlider + "\n" + block:             {four, five},
		"!Name: a\n.O\nOO\n!Name: b\nOO\nOO":            {"3 B3/S23 a", four + " b"},
		".O.\n..O\nOOO\nBlock\nOO\nOO":                  {five, four + "  Block"},
		"#Life 1.06\n0 0\n#Life 1.06\n0 0\n1 1":         {"1 B3/S23", "2 B3/S23"},
		"[M2]\n*$\n[M2]\n#R B2/S\n**$":                  {"1 B3/S23", "2 B2/S"},
		"5, B2/S, 1, 1, 4, 3o$2o!\n1, B/S, 0, 0, 1, o!": {"5 B2/S", "1 B/S"},

		bareGlider + "\n\nAnd in B2/S this:\nx = 1, y = 1, rule = B2/S\no!":                       {five, "1 B2/S  And in B2/S this:"},
		"B2/S\n" + bareGlider + "\nB36/S23\n2o$2o!":                                               {"5 B2/S", "4 B36/S23"},
		headedGlider + "\n#C mine\n#N Block\n#C its\n" + block:                                    {five + "  mine", four + " Block its"},
		headedGlider + "\n#C [[ PASTE o! 9 9 ]]\n#C its\n" + block:                                {"6 B3/S23  [[ PASTE o! 9 9 ]]", four + "  its"},
		headedGlider + "\n#C mine\n\n#r 23/36\n\n" + block:                                        {five + "  mine", "4 B36/S23"},
		"x = 3, y = 3\nbo$2bo$3o\n#N Block\n" + block:                                             {five, four + " Block"},
		"[code]" + headedGlider + "\n#C mine\n[/code]\nAlso:\n[code]#C its\n" + block + "[/code]": {five + "  mine", four + "  Also:|its"},

		bareGlider + " By Ann.\nA block:\n" + block:                                                {five + "  By Ann.", four + "  A block:"},
		bareGlider + "\nHighLife:\n[code]" + block + "[/code]":                                     {five, "4 B36/S23  HighLife:"},
		"```\n" + bareGlider + "\n```\nIt flies.\n\nA block:\n\n```\n#N Block\n" + block + "\n```": {five + "  It flies.", four + " Block A block:"},
		"xq4_153 12\nxs4_33 7": {five + "  12", four + "  7"},
		"[code]" + headedGlider + "[/code] B3/S23\n[code]2o$2o![/code]": {five + "  B3/S23", four},
		"xq4_153, xs4_33": {five, four},

		"[code]" + headedGlider + "\n#C [[ PASTE o! 9 9 ]][/code]\nAlso:\n[code]" + block + "\n#C its[/CODE]": {"6 B3/S23  [[ PASTE o! 9 9 ]]", four + "  Also:|its"},
		"[code]\n" + headedGlider + "\n#C mine [/code] By Ann.\n[code]\n#C its\n" + block + "\n[/code]":       {five + "  mine|By Ann.", four + "  its"},
		headedGlider + "\n#C End with [/code]\n\n" + block:                                                    {five + "  End with [/code]", four},
	} {
		all, err := pattern.ReadAll(t.Context(), strings.NewReader(text), pattern.ReadOptions{})
		var got []string
		for i, found := range all {
			got = append(got, summary(found.Pattern))
			one, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{Index: i})
			warned := strings.Contains(strings.Join(one.Source.Warnings, ""), "another pattern begins here")
			if err != nil || summary(one) != got[i] || one.Source.Patterns != len(all) || warned != (i == 0) {
				t.Errorf("%q: alone, pattern %d is %s with %+v, %v", text, i, summary(one), one.Source, err)
			}
			if strings.Contains(strings.Join(one.Source.Warnings, ""), "mentions") {
				t.Errorf("%q: pattern %d is warned of another's rule: %q", text, i, one.Source.Warnings)
			}
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestOnePatternsFaultLeavesTheOthers(t *testing.T) {
	const text = "x = 2, y = 2, rule = Unheard\n.A$\nBC!\nx = 2, y = 2\n2?$\n2o!\n" + headedGlider
	all := must(pattern.ReadAll(t.Context(), strings.NewReader(text), pattern.ReadOptions{}))
	if len(all) != 3 || !errors.Is(all[0].Err, errors.ErrUnsupported) || !strings.Contains(fmt.Sprint(all[1].Err), "line 5") || all[2].Count() != 5 {
		t.Fatalf("got %+v", all)
	}
	if p, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{Index: 2}); err != nil || p.Source.Line != 7 {
		t.Errorf("the third is at line %d, %v", p.Source.Line, err)
	}
}
