package pattern_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/pattern"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// withScript is a block at (10, 20) with a script.
func withScript(commands string) string {
	return "#CXRLE Pos=10,20\nx = 2, y = 2\n2o$2o!\n#C [[ " + strings.ReplaceAll(commands, "\n", "\n#C ") + " ]]\n"
}

func TestScriptsGiveTheOpeningView(t *testing.T) {
	for commands, want := range map[string]script.View{
		"ZOOM 8 GPS 20\nSTEP 4 AUTOSTART":        {Zoom: 8, Rate: 20, Step: 4, AutoStart: true},
		"Z -4 ]] words ZOOM 9 [[ AUTOFIT":        {Zoom: 0.25, AutoFit: true},
		"X -3.25":                                {Centred: true, Centre: life.Cell{X: 7, Y: 21}, FractionX: 0.75},
		"STARTFROM 5 STOP 9 LOOP 20 STOP OFF":    {StartFrom: 5, Loop: 20},
		"TRACKLOOP 4 -1/4 0.5":                   {Loop: 4, TrackX: -0.25, TrackY: 0.5},
		"TRACKBOX 1/2 0 0 -1":                    {TrackX: 0.25, TrackY: -0.5},
		"ZOOM 2 T 50 ZOOM 9 X 4 STEP 2 LOOP 70":  {Zoom: 2, Loop: 70},
		`"ZOOM 3" THEME X COLOR Y 1 2 3 GPS 010`: {Rate: 10},
	} {
		p := read(t, withScript(commands))
		if p.Script.View != want || p.Source.Warnings != nil {
			t.Errorf("%s: got %+v, %q", commands, p.Script.View, p.Source.Warnings)
		}
	}
}

func TestScriptsGiveLabels(t *testing.T) {
	got := read(t, withScript("LABEL 1 -2 4 \"a ]] ZOOM 3\n\\\"b\\\"\\nc\" LABELSIZE 30 COLOR LABEL 1 2 3 LABEL 0 0 -2 FIXED \"d\"")).Script.Labels
	want := []script.Label{
		{At: life.Cell{X: 11, Y: 18}, Zoom: 4, Text: "a ]] ZOOM 3 \"b\"\nc"},
		{At: life.Cell{X: 10, Y: 20}, Zoom: 0.5, Text: "d", Size: 30, Fixed: true, Style: "COLOR LABEL 1 2 3"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	onGrid := read(t, "#C [[ LABEL 1 2 4 \"a\" ]]\nx = 4, y = 1, rule = Life:T20\n4o!")
	if at := onGrid.Script.Labels[0].At; at != (life.Cell{X: 1, Y: 2}) {
		t.Errorf("on a finite grid the label is at %v", at)
	}
}

func TestScriptsPasteCells(t *testing.T) {
	block := picture(10, 20, "OO OO")
	beside := func(x, y int64, rows string) life.Shape { return block.Union(picture(10+x, 20+y, rows)) }
	for commands, want := range map[string]life.Shape{
		"PASTE 3o! 10 6":                             beside(10, 6, "OOO"),
		"PASTE 4bo!":                                 beside(4, 0, "O"),
		"PASTE 3o$\no! -9 0":                         beside(-9, 0, "OOO O"),
		"PASTE 3o$o! 9 9 FLIP":                       beside(7, 8, "..O OOO"),
		"PASTE 3o$o! 9 9 FLIPX":                      beside(7, 9, "OOO ..O"),
		"PASTE 3o$o! 9 9 FLIPY":                      beside(9, 8, "O OOO"),
		"PASTE 3o$o! 9 9 SWAPXY":                     beside(9, 9, "OO O O"),
		"PASTE 3o$o! 9 9 SWAPXYFLIP":                 beside(8, 7, ".O .O OO"),
		"PASTE 3o$o! 9 9 RCW":                        beside(8, 9, "OO .O .O"),
		"PASTE 3o$o! 9 9 RCCW":                       beside(9, 7, "O O OO"),
		"RLE ROW 3o! 1 0 PASTE ROW 5 5 PASTE ROW[1]": beside(6, 5, "OOO").Union(picture(12, 19, "O O O")),
		"RLE g bo$2bo$3o! PASTE g[4] 5 5":            beside(6, 6, glider),
		"PASTEMODE XOR PASTE b2o!":                   picture(10, 20, "O.O OO"),
		"PASTEMODE COPY PASTE 2bo!":                  picture(10, 20, "..O OO"),
		"PASTEMODE AND PASTE b2o!":                   picture(10, 20, ".O OO"),
		"PASTET 0 PASTE o! 5 0":                      beside(5, 0, "O"),
	} {
		p := read(t, withScript(commands))
		wantShape(t, commands, p.Shape, want)
		if p.Source.Warnings != nil {
			t.Errorf("%s: %q", commands, p.Source.Warnings)
		}
		// However the cells have changed, the saved file holds them and no others.
		for _, cells := range []life.Shape{want, picture(3, 4, glider), {}} {
			for _, s := range []*script.Script{p.Script, nil} {
				saved := p
				saved.Shape, saved.Script = cells, s
				text, _ := write(t, saved, pattern.RLE)
				wantShape(t, text, read(t, text).Shape, cells)
			}
		}
	}
}

func TestWhatAScriptDoesNotDoIsNamed(t *testing.T) {
	for commands, want := range map[string]string{
		"KILLGLIDERS": "KILLGLIDERS", "RANDOMIZE": "RANDOMIZE", "RANDOMIZE2": "RANDOMIZE2", "RANDCELLS": "RANDCELLS",
		"MAXGRIDSIZE 9": "MAXGRIDSIZE", "XOFFSET 3": "XOFFSET", "ZOOM 2 paste o! 5 5": "paste",
		"PASTET 30 PASTE o! 5 5": "PASTET", "PASTET EVERY 30 PASTE o!": "PASTET", "PASTET 0 9 9 PASTE o!": "PASTET",
		"PASTE o! 0 0 XT 5 2": "XT", "PASTEMODE NAND PASTE o! 5 5": "PASTEMODE NAND", "PASTE glider 5 5": `"glider" is neither`,
		"PASTE o! 5": "no y", "PASTE o! 9999999999999999999 0": "2^62", "RLE r 3o! PASTE r[99999999999] 5 5": "limit on work",
		"ZOOM lots": "ZOOM lots", "LABEL 1 2 3": "LABEL 1 2 3", "]] [[PASTE o! 5 5]] [[": "needs a blank", "]] see[[ PASTE o! 5 5": "needs a blank",
		"PASTE o! 5, 5": `"5," is out of place`, "PASTE o! FLIP 5 5": "out of place", "PASTE o! 5 5 5": "out of place", "PASTE o! 5 5 FLIP RCW": "out of place",
		"PASTE 2o$...!": "abridged", "ZOOM 2 pastet 5": "pastet",
	} {
		p := read(t, withScript(commands))
		if len(p.Source.Warnings) != 1 || !strings.Contains(p.Source.Warnings[0], want) || p.Count() != 4 {
			t.Errorf("%s: got %d cells and %q", commands, p.Count(), p.Source.Warnings)
		}
	}
	if notes := read(t, withScript("THEME 4 GRID ZOOM 2")).Source.Notes; len(notes) != 1 || !strings.HasSuffix(notes[0], ": THEME, GRID") {
		t.Errorf("got the notes %q", notes)
	}
}

func TestAScriptSurvivesSaving(t *testing.T) {
	p := read(t, withScript("THEME 4 Z 8 X 1 Y 0\nLABEL 1 1 8 \"a\" ARROW 0 0 5 5 8 PASTE o! T 9 X 3"))
	text, _ := write(t, p, pattern.RLE)
	if again := read(t, text); !slices.Equal(again.Comments, p.Comments) {
		t.Errorf("unchanged, it became %q", again.Comments)
	}
	p.Shape = p.Union(picture(6, 20, "O"))
	text, _ = write(t, p, pattern.RLE)
	if want := "#C [[ THEME 4 Z 8 X 3 Y 0\n#C LABEL 5 1 8 \"a\" ARROW 4 0 9 5 8 PASTE o! 4 0 T 9 X 5 ]]\n"; !strings.Contains(text, want) {
		t.Errorf("with a wider box it became\n%s", text)
	}
	p.Script = &script.Script{Frame: p.Script.Frame, View: script.View{Zoom: 0.5, Rate: 600}}
	text, _ = write(t, p, pattern.RLE)
	if want := "#C [[ ZOOM -2 GPS 60 STEP 10 ]]\n#C [[ THEME 4\n#C ARROW 4 0 9 5 8 PASTE o! 4 0 T 9 X 5 ]]\n"; !strings.Contains(text, want) {
		t.Errorf("with another view and no label it became\n%s", text)
	}
}

func TestLabelsAndViewsRoundTripAndTextStaysText(t *testing.T) {
	parts := rapid.SampledFrom([]string{
		`"`, `\`, " ", "\n", "n", "[[", "]]", "[", "]", "[/code]", " PASTE 3o! 50 50 ", "é", "#C", strings.Repeat("\\é", 3000),
	})
	coordinate := rapid.OneOf(rapid.Int64Range(-9, 9), rapid.SampledFrom([]int64{-plane.Limit, plane.Limit}))
	lifetest.Check(t, func(rt *rapid.T) {
		cell := func() life.Cell { return life.Cell{X: coordinate.Draw(rt, "x"), Y: coordinate.Draw(rt, "y")} }
		p := inRule("Life", picture(rapid.Int64Range(0, 16).Draw(rt, "left"), 3, glider))
		p.Comments = rapid.SliceOfN(rapid.SampledFrom([]string{"words", `[[ T 5 "open`, `[[ LABEL 0 0 1 "old" ZOOM 3 ]]`}), 0, 1).Draw(rt, "comments")
		p.Script = &script.Script{View: script.View{
			Zoom: 0.125, Centred: true, Centre: cell(), FractionY: 0.25, Rate: 30, Step: 2, AutoStart: true, Stop: 5, Loop: 7, TrackX: -1.0 / 3,
		}}
		for i := range rapid.IntRange(0, 3).Draw(rt, "labels") {
			text := strings.Join(rapid.SliceOfN(parts, 0, 6).Draw(rt, "text"), "")
			p.Script.Labels = append(p.Script.Labels, script.Label{At: cell(), Text: text, Zoom: 4, Size: 10 * i, Style: fmt.Sprint("LABELALPHA ", i)})
		}
		format := rapid.SampledFrom([]pattern.Format{pattern.RLE, pattern.Plaintext, pattern.Life105, pattern.Macrocell}).Draw(rt, "format")
		text, _ := write(t, p, format)
		got := read(t, text)
		if !got.Equal(p.Shape) || got.Script.View != p.Script.View || !slices.Equal(got.Script.Labels, p.Script.Labels) {
			rt.Fatalf("got %+v from\n%s", got.Script, text)
		}
	})
}
