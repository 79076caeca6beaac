package pattern_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"lifescope/life/pattern"
	"lifescope/life/rule"
)

func TestARuleIsSeenWhateverTouchesIt(t *testing.T) {
	for _, line := range []string{
		"Glider,B36/S23", "B36-S23", "a B36/S23-based ship", "B36/S23's glider", "B36/S23-B378/S238", "{{rule|B36/S23}}", "[url=a]B36/S23[/url]",
		`{"rule": "B36/S23"}`, "a.example/census/b36s23/C1", "[[OCA:HighLife|it]]", "the rule is 23/36", "for the Seeds rule",
		"Highlif", "HihgLife:", "Day & Nigt", "Seedz", "PhotonLife", "Seeds glider", "A Day & Night ship", "Maze p4", "Glider (Seeds)", "Glider - Maze", "W110", "W111",
		"a triangle in W30", "from 23/36 land", "my 34678/3678 one", "B3/S23_V", "B3/S23Symbiosis", "B3/S23+", "b36s23_glider.rle",
		"Rule 110", "Wolfram's rule 30:", "В36/S23", "B36／S23",
		"it works in day and night", "found in daynight:", "a gun in seeds", "rule FooBar", "The rule is FooBar.", "Using the FooBar rule:",
		"Birth 36, survival 23", "Born: 3, 6 Survive: 2 or 3", "B3,6/S2,3", "B=36 S=23", "on a 20x20 torus",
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
		"in B3/S23, 4 gliders", "born with 3, survives with 2 or 3", "The rule is Life.", "a rule of thumb", "grown from seeds", "it is in motion",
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
	for rest, warning := range map[string]string{
		"Seeds (2)": `without the "(2)"`, "Seeds (B2/S)": "", "B2/S (2)": "", "B2/S34 (hexagonal)": "hexagonal", "B2/S34H (hexagonal)": "",
		"B3/S23 (torus 20x20)": "torus", "B3/S23:T9,9 (a torus)": "", "B3/S23, grid = T20,20": `"T20,20" as "grid"`,
	} {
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

func TestAbridgedCellsAreReported(t *testing.T) {
	const two, many, sizeless = "x = 36, y = 9\n", "x = 36, y = 9, rule = /2/3\n", "x = 0, y = 0, rule = /2/3\n"
	for text, line := range map[string]int{
		two + "24bo$22bobo$...!": 2, two + "24bo$\n2o ... 2o$\n3o!": 3, two + "24bo$\n...\n3o!": 3, two + "24bo..!": 2, two + "2o. . .!": 2,
		two + "24bo$3o! ...": 2, two + "24bo$3o!\n[…]": 3, "bo$2o...3o!": 1, "2o$2o...3o!": 1, "… 2bo$3o!": 1, "(snip)\n2bo$3o!": 1, "...\n2bo$3o!": 1,
		many + "A$\nB$\n24.A...2.B$\nA!": 4, many + "A$\nAB...A$\nA!": 3, sizeless + "A$\n...\nB!": 3, sizeless + "3A$B...!": 2,
		"!\n.O......\n...\nOOO.....": 3, "xp15_4r4z4 ...": 1, "catagolue.hatsya.com/object/xq4_153/b36s...": 1,
	} {
		wantMessage(t, text, must(readStates(text, pattern.AllStates, "")).Source.Warnings, fmt.Sprintf("line %d: this looks like an ellipsis", line))
	}
	for _, text := range []string{
		"x = 6, y = 2, rule = /2/3\nA...2B$\nB....A!", sizeless + "A...B$..A!", ".o$..o$o...o!", "!\nO.O\n...\nO.O", "#MCell\n#L 3.A...A",
		"Here it is...\n" + bareGlider, "...\n" + headedGlider, headedGlider + " ... and so on", bareGlider + "\n...", two + "3o!\nIt goes on...",
	} {
		wantMessage(t, text, must(readStates(text, pattern.AllStates, "")).Source.Warnings, "")
	}
	for _, text := range []string{two + "24bo$2o…3o!", two + "24bo$2o...", two + "24bo$\n[snip]\n3o!", "#Life 1.06\n0 0\n...\n3 3", "xq4_15…"} {
		if _, err := tryRead(t, text); err == nil {
			t.Errorf("%q is read", text)
		}
	}
}

func TestCellsThatMayHaveLostTheirLayoutAreReported(t *testing.T) {
	for _, c := range []struct{ text, warning, note string }{
		{text: "x = 3, y = 3\nbo2bo3o!", warning: "lost their $ signs"},
		{text: "x = 3, y = 3\nbo$2bo$3o\n\n2o$2o!", note: "the header says 3 × 3, but the cells take 5 × 4"},
		{text: "x = 9, y = 9\n" + bareGlider},
		{text: "x = 30, y = 3, rule = B3/S2\n3\n" + bareGlider, warning: `line 2: "3" was read as a count`},
		{text: "!Glider\n.O.\n..O\nOOO\n\n!Block\nOO\nOO", warning: "line 6: the rows above and below"},
		{text: "!Glider\n.O.\n..O\nOOO\n!The end\n"},
		{text: ".O. ..O OOO", warning: "blanks inside rows"},
		{text: ".O.  OO\n..O  OO\nOOO", warning: "blanks inside rows"},
	} {
		p := read(t, c.text)
		wantMessage(t, c.text, p.Source.Warnings, c.warning)
		wantMessage(t, c.text, p.Source.Notes, c.note)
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
