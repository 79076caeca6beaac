package pattern_test

import (
	"errors"
	"strings"
	"testing"

	"lifescope/life/rule"
)

func TestARuleIsSeenWhateverTouchesIt(t *testing.T) {
	for _, line := range []string{
		"Glider,B36/S23", "B36-S23", "a B36/S23-based ship", "B36/S23's glider", "B36/S23-B378/S238", "{{rule|B36/S23}}", "[url=a]B36/S23[/url]",
		`{"rule": "B36/S23"}`, "a.example/census/b36s23/C1", "[[OCA:HighLife|it]]", "the rule is 23/36", "for the Seeds rule",
		"Highlif", "HihgLife:", "Day & Nigt", "Seedz", "PhotonLife", "Seeds glider", "A Day & Night ship", "Maze p4", "Glider (Seeds)", "Glider - Maze", "W110", "W111",
		"a triangle in W30", "from 23/36 land", "my 34678/3678 one", "B3/S23_V", "B3/S23Symbiosis", "B3/S23+", "b36s23_glider.rle",
		"Rule 110", "Wolfram's rule 30:", "В36/S23", "B36／S23",
	} {
		for _, text := range []string{line + "\n" + bareGlider, bareGlider + "\n" + line} {
			wantMessage(t, text, read(t, text).Source.Warnings, "the text mentions")
		}
	}
	for _, line := range []string{"Rule - HighLife", "Rulestring: 23/36", "Rule: B36/S23 (HighLife)", "== B36/S23 ==", "b36s23/C1", "<ann> B36/S23"} {
		if p := read(t, line+"\n"+bareGlider); p.Rule != must(rule.Parse("HighLife")) || p.Source.Warnings != nil {
			t.Errorf("%q gives %v, %q", line, p.Rule, p.Source.Warnings)
		}
	}
	for _, line := range []string{
		"a B3/S23-like ship", "a.example/census/b3s23/C2_1", "on 12/25/2024", "speed 2/5 here", "Blinkers",
		"Block", "Clock", "Seed", "Replicators", "Still life", "Maze runner", "Move the block", "Gosper glider gun", "b3s23_glider.rle", "17/45 of c", "Life glider",
	} {
		if p := read(t, line+"\n"+bareGlider); p.Rule != (rule.Rule{}) || p.Source.Warnings != nil {
			t.Errorf("%q gives %v, %q", line, p.Rule, p.Source.Warnings)
		}
	}
	for _, line := range []string{"B3/S23L", "B2o/S2m34H"} {
		if _, err := tryRead(t, line+"\n"+bareGlider); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%q gives %v", line, err)
		}
	}
	for rest, warning := range map[string]string{"Seeds (2)": `without the "(2)"`, "Seeds (B2/S)": "", "B2/S (2)": ""} {
		text := "x = 3, y = 3, rule = " + rest + "\n" + bareGlider
		wantMessage(t, text, read(t, text).Source.Warnings, warning)
	}
	const grid = "x = 3, y = 3, rule = B3/S23;T10,10\n" + bareGlider
	wantMessage(t, grid, read(t, grid).Source.Warnings, "T10,10")
	const misspelt = "x = 3, y = 3, ruel = HighLife\n" + bareGlider
	wantMessage(t, misspelt, read(t, misspelt).Source.Warnings, `"HighLife" as "ruel"`)
}

func TestQuotingOnEveryLineIsPassedOver(t *testing.T) {
	texts := []string{"this:" + bareGlider, "**" + bareGlider + "**", "||" + bareGlider + "||", "[viewer]" + bareGlider + "[/viewer]"}
	for _, lead := range []string{"&gt; ", "| ", "// ", "% ", "<ann> ", "[12:01] <ann> "} {
		texts = append(texts, lead+"bo$2bo$\n"+lead+"3o!", lead+".O.\n"+lead+"..O\n"+lead+"OOO")
	}
	for _, text := range texts {
		p := read(t, text)
		wantShape(t, text, p.Shape, picture(0, 0, glider))
		wantMessage(t, text, p.Source.Warnings, "")
	}
}

func TestCellsThatAreNotReadAreReported(t *testing.T) {
	const stray, doubt = "looks like cells", "may be only a part of the text"
	for _, c := range []struct{ text, warning, note string }{
		{text: "ann: bo$2bo$\nann: 3o$o!", warning: stray},
		{text: "bo$2bo$ [snip] 3o$o!", warning: stray},
		{text: "xq4_153 flies\nxs4_33 stays", warning: stray},
		{text: "Look: .O.\n..O\nOOO", warning: stray},
		{text: headedGlider + ",2o$2o!", warning: stray},
		{text: headedGlider + "\nand 3o! too", warning: stray},
		{text: headedGlider + "\nAlso .A$2.A$3A!", warning: stray},
		{text: headedGlider + "\nIt hits xs4_33 later", note: stray},
		{text: "#C From 2o$2o!\n" + headedGlider, note: stray},
		{text: "o.O\n[code]what?[/code]", warning: doubt},
		{text: "Hello there\nA box!", warning: doubt},
		{text: headedGlider + "\nUS$5, boo! See *.rle or $HOME."},
		{text: headedGlider + "\n[[ RLE g\n2o$2o!\n]]"},
	} {
		p := read(t, c.text)
		wantMessage(t, c.text, p.Source.Warnings, c.warning)
		wantMessage(t, c.text, p.Source.Notes, c.note)
	}
	if p := read(t, "Nothing:\n```\n...\n...\n```"); p.Count() != 0 {
		t.Errorf("a box of dots has %d cells", p.Count())
	}
}

func TestFragmentsOfProgramsAreRefused(t *testing.T) {
	for _, program := range []string{
		"ship = \"%s\"\nfor i in range(4):\n    put(ship, i)", "for i = 1, 4 do\n  put(\"%s\", i)\nend", "show(\"%s\")",
		"ship = '%s'\nput(ship, 1, 2)", "require \"gplus\"\nship = '%s'",
	} {
		if _, err := tryRead(t, strings.Replace(program, "%s", bareGlider, 1)); err == nil || !strings.Contains(err.Error(), "this is a script") {
			t.Errorf("%q gives %v", program, err)
		}
	}
}
