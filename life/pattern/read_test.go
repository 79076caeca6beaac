package pattern_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func TestReadsCellsAndRule(t *testing.T) {
	origin := picture(0, 0, glider)
	for _, c := range []struct {
		text, rule string
		want       life.Shape
	}{
		{"x = 3, y = 3\nbo$2bo$3o!", "Life", origin},
		{"x=3,y=3,rule=23/36,\nbob$bbo$ooo2!", "HighLife", origin},
		{"x = 3, y = 3, rule = Day & Night\nbo$2bo$3o!", "Day & Night", origin},
		{"x = 3, y = 3, rule = 34 Life bo$2bo$3o!", "34 Life", origin},
		{"x = 3, y = 3, rule = S23 / B36 b o $ 2 b o $ 3 o !", "HighLife", origin},
		{"x = 3, y = 3, rule = B36/S23 (HighLife)\nbo$2bo$3o!", "HighLife", origin},
		{"x = 3, y = 3, rule = B36/S23 as usual\nbo$2bo$3o!", "HighLife", origin},
		{"x = 3, y = 3, rule = B36/S23, colour = red\nbo$2bo$3o!", "HighLife", origin},
		{"x = 3, y = 3,\nrule =\nB36/S23\nbo$2bo$3o!", "HighLife", origin},
		{"x = 3, y = 3, rule =\nbo$2bo$3o!", "Life", origin},
		{"x = 3, y = 3, rule = B36/S23bo$2bo$3o!", "HighLife", origin},
		{"y = 3, x = 3\nbo$2bo$3o!", "Life", origin},
		{"rule = B36/S23, x = 3, y = 3\nbo$2bo$3o!", "HighLife", origin},
		{"Rule: HighLife\nbo$2bo$3o!", "HighLife", origin},
		{"#r 23/36\nx = 3, y = 3\nbo$2bo$3o!", "HighLife", origin},
		{"#r 23/36\nx = 3, y = 3, rule = B2/S\nbo$2bo$3o!", "Seeds", origin},
		{"#C x = 1, y = 1, rule = B2/S o!\nbo$2bo$3o!", "Life", origin},
		{"#Life 1.05\nx = 3, y = 3\nbo$2bo$3o!", "Life", origin},
		{"Put it at x = 5, y = 7\nx = 5 is fine too, I think.\nReally.\nx = 3, y = 3\nbo$2bo$3o!", "Life", origin},
		{"x = 3, y = 3\nbo$2\n#C inside\nbo$3o!", "Life", origin},
		{"x = 3, y = 3\n.A$2.A$3A!", "Life", origin},
		{"x = 3, y = 3\n0o01bo$2bo$3o!", "Life", origin},
		{"Try \"bo$2bo$3o!\" in your viewer.", "Life", origin},
		{"Try bo$2bo$\n3o! Thanks.", "Life", origin},
		{"#N Glider #C In 2 lines bo$2bo$ 3o!", "Life", origin},
		{"x = 12, y = 1, rule = B3/S2312o!", "Life", picture(0, 0, "OOOOOOOOOOOO")},
		{"Look: [code]x = 3, y = 3\nbo$2bo$3o![/code] Nice?", "Life", origin},
		{"Code: Select allx = 3, y = 3\nbo$2bo$3o!", "Life", origin},
		{"***\nx marks the spot\nbo$2bo$\n3o", "Life", origin},
		{"x = 0, y = 0, rule = B2/S\n!", "Seeds", life.Shape{}},
		{"x = 12, y = 1\n1\n2o!", "Life", picture(0, 0, "OOOOOOOOOOOO")},
		{"#CXRLE Pos=-7, 5\nx = 3, y = 3\nbo$2bo$3o!", "Life", picture(-7, 5, glider)},
		{"x = 3, y = 3, rule = B3/S23:T8, 8\nbo$2bo$3o!", "Life:T8", picture(-1, -1, glider)},
		{"x = 0, y = 0, rule = B3/S23:P8,0\nbo$2bo$3o!", "Life:P8,0", picture(-4, 0, glider)},
		{"x = 3, y = 3, rule = B36/S23History\nBA$.DC$A.E!", "HighLife", picture(0, 0, ".O. ..O O.O")},
		{"x = 3, y = 1, rule = LifeSuper\nXpAG!", "Life", picture(0, 0, ".OO")},

		{"!\n.O\n\n..O\n", "Life", picture(0, 0, ".O . ..O")},
		{"! dblife\n.O\n2.O\n3O\n", "Life", origin},
		{"!Rule: 23/36\n.O\n..O\nOOO", "HighLife", origin},
		{". o .\n. . o\no o o", "Life", origin},
		{".#.\n..#\n###", "Life", origin},
		{"   X\n    X\n  XXX", "Life", origin},
		{"OO\nOO", "Life", picture(0, 0, "OO OO")},
		{"...\n...", "Life", life.Shape{}},

		{"#Life 1.05\n#R B234\n#P\n.*\n\n..*\n#P 0 2\n***", "B234/S", origin},
		{"#P -1 -1\n.*\n..*\n***", "Life", picture(-1, -1, glider)},
		{"#Life 1.06\n1 0\n+2\t1\n  0, 2\n1 2\n1 2\n2 2", "Life", origin},
		{"1 0\n2 1\n0 2\n1 2\n2 2", "Life", origin},
		{"#Life 1.06\n", "Life", life.Shape{}},

		{"[M2]\n$$$$$$$*$\n4 0 1 0 0", "Life", picture(0, 0, "O")},
		{"[M2]\n$$...*$\n4 0 1 0 0", "Life", picture(3, -5, "O")},
		{"[M2]\n.*$..*$***$", "Life", picture(-4, -3, glider)},
		{"[M2]\n#R LifeHistory\n1 0 0 1 2\n1 3 4 0 0\n2 0 1 0 2", "Life", picture(0, 0, "O O")},
		{"[M2]\n$$$$$$$*$\n4 0 0 1 0\n5 0 0 2 0\n6 0 0 3 0", "Life", picture(-32, 32, "O")},
		{"[M2] (empty)\n#R B2/S\n", "Seeds", life.Shape{}},

		{"xq4_153", "Life", picture(0, 0, "OOO ..O .O.")},
	} {
		p, err := tryRead(t, c.text)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
			continue
		}
		wantShape(t, fmt.Sprintf("%q", c.text), p.Shape, c.want)
		if p.Rule != must(rule.Parse(c.rule)) {
			t.Errorf("%q: rule %v, want %s", c.text, p.Rule, c.rule)
		}
	}
}

func TestBadInputNamesTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "line 1: there is no pattern",
		"\nDear Ann,\nsee you on Monday.\n": "line 2: this is not a pattern",
		"Notes\n***\n* one\n* two\n...\n":   "line 1: this is not a pattern",
		"$ ls\n$ echo boo\n":                "line 1: this is not a pattern",
		"News\n\n***\n\n***\nMore":          "line 1: this is not a pattern",
		"Plan\n* ...\n* Profit":             "line 1: this is not a pattern",
		"%PDF\x00\no!\n":                    "not a text file",
		"x = 3, y = 3, rule = 238/3578o$o!": "cannot tell where the rule ends",
		"x = 3, y = 13o!":                   "cannot tell where the header ends",
		"Hello!":                            "line 1: this is not a pattern",
		"2024\n":                            "line 1: this is not a pattern",
		"1,2\n3,4\n5,6\n":                   "line 1: this is not a pattern",
		"\x89PNG\r\n\x1a\n\x00\x00":         "not a text file",
		"PK\x03\x04\x00":                    "zip archive",
		"@RULE Wires\n@TABLE":               "rule table",
		"#N Glider\n#C The smallest":        "line 2: there are comments but no cells",

		"#N a\nx = 3, y = 3, rule = Unheard\n.A!":        "line 2: Unheard is an unknown name",
		"x = 3, y = 3, rule = 345/2/4\n.A!":              "line 1: 345/2/4 is a multi-state Generations rule",
		"x = 3, y = 3, rule = B3 / S23 / 4\n.A!":         "Generations",
		"x = 3, y = 3, rule = B3/S23 :K4*,4\no!":         "Klein bottle",
		"x = 3, y = 3, rule = LifeInvestigator\nA!":      "multi-state",
		"x = 3, y = 3, rule = B39/S23\no!":               "line 1: B39/S23 is not a valid rule",
		"x = 3, y = 3, rule = B3/S238o$o!":               "cannot tell where the rule ends",
		"x = three, y = 3\nbo$2bo$3o!":                   "line 1: expected an RLE header",
		"x = 3, y":                                       "line 1: expected an RLE header",
		"x = 3, y = 3, rule = B3/S23\n":                  "0 of 3 rows",
		"x = 3, y = 3\nbo$\n2bo$":                        "line 3: the cells end after 2 of 3 rows",
		"x = 9, y = 1\n2ob2o":                            "5 of 9 columns",
		"x = 3, y = 3\nbo$2bo$3":                         "line 2: the cells end in a number",
		"x = 3, y = 3\nbo$\n2b?o$3o!":                    `line 3: unexpected "?"`,
		"x = 3, y = 3\nbo$2bo$-3o!":                      `line 2: unexpected "-"`,
		"x = 3, y = 3\nbo$2bo$o\nb?o!":                   `line 3: unexpected "?"`,
		"x = 3, y = 3\nbo$2bo$\nand then\n3o!":           `line 3: expected RLE cells but found "and then"`,
		"x = 3, y = 3\nhello there":                      "line 2: expected RLE cells",
		"bo$2b?o$\n3o!":                                  `line 1: unexpected "?"`,
		"x = 3, y = 1\nA.C!":                             "line 2: a cell has state 3",
		"x = 3, y = 1\nA.B!":                             "line 2: a cell has state 2",
		"x = 1, y = 1, rule = LifeHistory\nG!":           "state 7, which LifeHistory lacks",
		"#CXRLE Pos=1\nx = 1, y = 1\no!":                 "line 1: expected two whole numbers",
		"#CXRLE Gen=-4\nx = 1, y = 1\no!":                "line 1: \"-4\" is not a generation",
		"#CXRLE Gen=9223372036854775808\nx=1,y=1\no!":    "past the limit",
		"#CXRLE Pos=4611686018427387904,0\nx=2,y=1\n2o!": "line 3: cells would lie more than 2^62",
		"x = 1, y = 1\n18446744073709551617bo!":          "line 2: cells would lie more than 2^62",
		"x = 1, y = 1\n4611686018427387905$o!":           "line 2: cells would lie more than 2^62",

		"!Name: a\n.O.\n..Q\nOOO":                     `line 3: unexpected "Q"`,
		".O.\nwhat now\nOOO":                          "line 2: expected plaintext cells",
		"#Life 1.05\n#P one two\n*":                   "line 2: expected two whole numbers",
		"#Life 1.05\n#R 345/2/4\n#P\n*":               "line 2: 345/2/4 is a multi-state",
		"#Life 1.06\n0 0\n1":                          "line 3: expected two whole numbers",
		"#Life 1.06\n0 0\n1 x":                        "line 3: expected two whole numbers",
		"#Life 1.06\n0 0\n1.5 2":                      "line 3: expected two whole numbers",
		"#Life 1.06\n0 0\n1 2 3":                      "line 3: expected two whole numbers",
		"#Life 1.06\n0 0\nand\n1 1":                   "line 3: expected Life 1.06 cells",
		"#Life 1.06\n0 4611686018427387905":           "line 2: cells would lie more than 2^62",
		"[M2]\n#R Unheard\n1 0 3 3 0":                 "line 2: Unheard is an unknown name",
		"[M2]\n1 0 3 3 0":                             "line 2: a cell has state 3",
		"[M2]\n*********$":                            "line 2: expected at most 8 rows",
		"[M2]\n*$\n4 1 0 0":                           "line 3: expected five numbers",
		"[M2]\n*$\n4 2 0 0 0":                         "line 3: node 2 refers to node 2",
		"[M2]\n*$\n5 1 0 0 0":                         "line 3: a node of level 5 needs quarters of level 4",
		"[M2]\n*$\n4 1 0 0 0\n.*$\n":                  "line 4: the last node does not contain the earlier ones",
		"[M2]\n999 0 0 0 0":                           "line 2: the tree is 999 levels deep",
		"xs5_33":                                      "has 4 cells",
		"yl144_1_16_afb5f3db909e60548f086e22ee3353ac": "holds no cells",

		gzipped("x = 3, y = 3\nbo$2bo$3o!")[:30]:                      "the gzip data is cut short",
		strings.Replace(gzipped("o!"), "\x02\x00\x00\x00", "4444", 1): "the gzip data is damaged",
	} {
		_, err := tryRead(t, text)
		if err == nil || !strings.HasPrefix(err.Error(), "sample: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}

func TestWhatIsDoubtfulOrLeftOutIsReported(t *testing.T) {
	for text, want := range map[string]pattern.Source{
		"x = 2, y = 1, rule = LifeHistory\nAB!": {Notes: []string{"LifeHistory is opened as Life"}, Lost: []string{"LifeHistory's marks"}},
		"x = 2, y = 1, rule = LifeSuper\nAF!":   {Notes: []string{"LifeSuper"}, Warnings: []string{"walls"}, Lost: []string{"marks"}},
		"x = 5, y = 1, rule = Life:P3,3\n5o!":   {Warnings: []string{"2 of its cells were dropped"}, Lost: []string{"outside the grid"}},
		"x = 1, y = 1\no":                       {Warnings: []string{`closing "!" is missing`}},
		"x = 1, y = 1\no!\nx = 2, y = 1\n2o!":   {Warnings: []string{"line 3: another pattern"}, Lost: []string{"other patterns"}},
		"x = 1, y = 1\no!\nFound in May.":       {},
		"Found in May.\nx = 1, y = 1\no!":       {Lost: []string{"text around"}},
		"x = 1, y = 1\no!\n#C Found in May.":    {},
		"[code]x = 1, y = 1\no![/code]":         {},
	} {
		got := read(t, text).Source
		for _, lists := range [][2][]string{{got.Notes, want.Notes}, {got.Warnings, want.Warnings}, {got.Lost, want.Lost}} {
			if !slices.EqualFunc(lists[0], lists[1], strings.Contains) {
				t.Errorf("%q: got %q, want %q", text, lists[0], lists[1])
			}
		}
	}
}

func TestCommentsBecomePlainUTF8(t *testing.T) {
	p := read(t, "#N Caf\xe9 \x93one\x94\n#O A\x1b[31m\u009b\u202eB\n#C ünï\a\n#C\n#C   indented\no!")
	if p.Name != "Café “one”" || p.Author != "A[31mB" || !slices.Equal(p.Comments, []string{"ünï", "", "  indented"}) {
		t.Errorf("got %q, %q, %q", p.Name, p.Author, p.Comments)
	}
}

func TestRuleOverride(t *testing.T) {
	torus := must(rule.Parse("B36/S23:T8,8"))
	for _, text := range []string{"x = 3, y = 3, rule = Wires\nbo$2bo$3o!", ".O\n..O\nOOO"} {
		p, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{Rule: &torus})
		if err != nil || p.Rule != torus {
			t.Fatalf("%q gives rule %v, %v", text, p.Rule, err)
		}
		wantShape(t, text, p.Shape, picture(-1, -1, glider))
	}
}

func TestLinesOfAnyLength(t *testing.T) {
	const pairs = 100_000
	want := read(t, strings.Repeat("ob\n", pairs)+"$o!").Shape
	if want.Count() != pairs+1 || want.Bounds() != plane.Span(life.Cell{}, life.Cell{X: 2*pairs - 2, Y: 1}) {
		t.Fatalf("got %d cells in %v", want.Count(), want.Bounds())
	}
	comment := strings.Repeat("é ", 4*pairs)
	for name, text := range map[string]string{
		"RLE":          "#C " + comment + "\nx = 0, y = 0\n" + strings.Repeat("ob", pairs) + "$o!\n#C " + comment,
		"spaced RLE":   "x = 0, y = 0 " + strings.Repeat("o\u00a0b ", pairs) + "$o!",
		"LifeSuper":    "x = 0, y = 0, rule = LifeSuper " + strings.Repeat("pAB", pairs) + "$A!",
		"bare RLE":     strings.Repeat("ob", pairs) + "$o!",
		"plaintext":    "!" + comment + "\r" + strings.Repeat("O.", pairs) + "\rO",
		"bare picture": strings.Repeat("O.", pairs) + "\r\nO",
	} {
		p, err := pattern.Read(t.Context(), iotest.HalfReader(strings.NewReader(text)), pattern.ReadOptions{})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		wantShape(t, name, p.Shape, want)
		for _, got := range p.Comments {
			if got != strings.TrimSpace(comment) {
				t.Errorf("%s: a comment of %d bytes became one of %d", name, len(comment), len(got))
			}
		}
	}
}

func TestLineNumbersStayRightFarIntoAFile(t *testing.T) {
	for _, c := range []struct{ header, line, bad string }{
		{"x = 1, y = 1", "o$", "?$"}, {"#Life 1.06", "-12 345", "1 ?"}, {"[M2]", "*$", "4 1 1"}, {"!", ".O", ".O?"},
	} {
		_, err := tryRead(t, c.header+"\r\n"+strings.Repeat(c.line+"\r\n\r\n", 50_000)+c.bad+"\r\n"+strings.Repeat(c.line+"\n", 50))
		if err == nil || !strings.Contains(err.Error(), "line 100002:") {
			t.Errorf("%s: got %v, want an error at line 100002", c.header, err)
		}
	}
}

func TestReadingReportsProgressAndStopsWhenCancelled(t *testing.T) {
	text := "x = 0, y = 0\n" + strings.Repeat("obo$\n", 1_000_000)
	ctx, cancel := context.WithCancel(t.Context())
	var last int64
	_, err := pattern.Read(ctx, strings.NewReader(text), pattern.ReadOptions{Progress: func(done, total int64) {
		last = done
		if done > total/10 && total == int64(len(text)) {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || last > int64(len(text))/5 {
		t.Errorf("got %v after %d of %d bytes", err, last, len(text))
	}
}
