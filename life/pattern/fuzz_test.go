package pattern_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"lifescope/life/pattern"
)

// fuzzReader checks that any text after the header gives a printable error, or
// a pattern that survives being written in the same format.
func fuzzReader(f *testing.F, header string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		// Millions of live cells are within the limits, and would only slow the search.
		if hasLongLiveRun(text) {
			t.Skip()
		}
		p, err := readStates(header+text, pattern.States(len(text)%3), "")
		texts := slices.Concat(p.Comments, p.Source.Notes, p.Source.Warnings, []string{p.Name, p.Author})
		if err != nil {
			texts = append(texts, err.Error())
		}
		for _, text := range texts {
			if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }) {
				t.Fatalf("control code in %q", text)
			}
		}
		if err != nil {
			return
		}
		for _, format := range []pattern.Format{p.Source.Format % pattern.Apgcode, pattern.Macrocell} {
			warnings, err := pattern.Check(p, format)
			if errors.Is(err, pattern.ErrTooLarge) || strings.Contains(strings.Join(warnings, ""), "cannot hold") || format == pattern.Plaintext && p.Bounds().Width() > 1e4 {
				continue
			}
			written, _ := write(t, p, format)
			if again := must(readStates(written, pattern.AllStates, "")); !again.Equal(p.Shape) || again.Rule != p.Rule || again.Generation != p.Generation {
				t.Fatalf("%+v was written as %q and read as %+v", p, written, again)
			}
		}
	})
}

func hasLongLiveRun(text string) bool {
	digits := 0
	for _, c := range text {
		switch {
		case '0' <= c && c <= '9':
			digits++
		case (unicode.IsLetter(c) || c == '*') && c != 'b' && 5 < digits && digits < 12:
			return true
		case !unicode.IsSpace(c):
			digits = 0
		}
	}
	return false
}

func FuzzAnyText(f *testing.F) {
	fuzzReader(f, "", "#CXRLE Pos=-1,2 Gen=3\n#N a\nx = 3, y = 3, rule = B3/S23:T9,9\nbo$2bo$3o!", "#N a x=1,y=1,rule=23/3o$o!",
		"See [code]bo$2bo![/code]", "> ```\n> .O\n> O.\n> ```", "\xff\xfeo\x00!\x00", gzipped("2o!"), "#Life 1.06 1 2 3 4", "[M2] *$ 4 1 1 1 1", "xp2_7")
}

// FuzzFinding checks that a text's patterns are the same whether their neighbours are decoded or passed over.
func FuzzFinding(f *testing.F) {
	for _, seed := range []string{
		"B36/S23\nbo$2bo$3o! and 2o$o!\n[code]#N a\nx = 1, y = 1, rule = Maze\no\n[/code]\nxq4_153/b2s\n@RULE Maze",
		"!Name: a\n1k@!\n.O\nOO\nwords\nOO\nO.\n#Life 1.06\n1 2\n[M2]\n*$\n```\nimport golly\n3o!\n```\n5, B2/S, 1, 1, 4, o!",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if hasLongLiveRun(text) {
			t.Skip()
		}
		all, _ := pattern.ReadAll(t.Context(), strings.NewReader(text), pattern.ReadOptions{})
		for i, found := range all[:min(len(all), 8)] {
			one, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{Index: i})
			if (err == nil) != (found.Err == nil) || !one.Equal(found.Shape) || summary(one) != summary(found.Pattern) {
				t.Fatalf("pattern %d is %s, %v alone, and %s, %v among all", i, summary(one), err, summary(found.Pattern), found.Err)
			}
		}
	})
}

func FuzzScript(f *testing.F) {
	fuzzReader(f, "x = 2, y = 2\n2o$bo!\n#C [[ ", "ZOOM -2 X 1/3 LABEL 1 2 3 \"a \\\" b\" T 5 Y 2 ]]",
		"RLE a 3o! 1 1 RCW PASTEMODE XOR PASTE a[3] -1 0 FLIP\nPASTET EVERY 3 PASTE o! ]] [[ LABELSIZE 3 TRACKLOOP 4 1 1")
}

func FuzzRLE(f *testing.F) {
	fuzzReader(f, "x = 3, y = 3", "\nbo$2bo$\n3o!", ", rule = LifeSuper\n.A2$pAF!", ",rule=B3 / S23 63bo64o$999999999999999bo! hi", "\n2\n#C a\no$$xy\nbye")
}

func FuzzStates(f *testing.F) {
	fuzzReader(f, "x = 3, y = 3, rule = ", "23/3/256\n2.yO70B$p\nAo!", "LifeHistory:K9*,9\nAB$3F!", "LifeSuper\nA!\n#C [[ PASTE 3I![2] 1 1 ]]", "MAPQ8m/xQ/6\n.E!", "g3b2s\nAB$AB!")
}

func FuzzMacrocellStates(f *testing.F) {
	fuzzReader(f, "[M2]\n#R 23/3/99\n", "1 0 98 1 2\n2 1 0 1 1\n3 2 2 0 2\n*$.*$\n4 3 4 3 3\n5 5 0 5 5\n6 6 6 6 6\n7 7 0 0 7\n\n")
}

func FuzzPlaintext(f *testing.F) {
	fuzzReader(f, "!Name: a\n", ".O\n\n..O\n***", "3.2O\n", " O\nO O\nthe end", ".#\n##")
}

func FuzzLife105(f *testing.F) {
	fuzzReader(f, "#Life 1.05\n", "#D a\n#R 23/36\n#P -1 -1\n.*\n#P 4611686018427387903 0\n**\n", "#N\n#P\n*")
}

func FuzzLife106(f *testing.F) {
	fuzzReader(f, "#Life 1.06\n", strings.Repeat("1 -2\n-123456789012 99999999\n", 4), "4611686018427387904,0\n#D a\nbye")
}

func FuzzMacrocell(f *testing.F) {
	fuzzReader(f, "[M2]\n", blockField(18)[len("[M2]\n"):], "#R LifeHistory\n#G 7\n1 0 0 1 2\n1 3 4 0 0\n2 0 1 0 2",
		"$$$$$$$*$\n4 0 1 1 1\n5 2 0 2 2\n6 3 3 0 3\n7 0 4 4 4")
}

func FuzzApgcode(f *testing.F) { fuzzReader(f, "xp2_", "7", "w33z8kqrqk8zzzw33", "1yzy11") }
