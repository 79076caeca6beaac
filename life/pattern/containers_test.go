package pattern_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"lifescope/life/pattern"
)

// zipOf takes names and contents in turn.
func zipOf(members ...string) string {
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for member := range slices.Chunk(members, 2) {
		must(io.WriteString(must(archive.Create(member[0])), member[1]))
	}
	must(0, archive.Close())
	return packed.String()
}

func TestTheMembersOfAZipArchive(t *testing.T) {
	archive := zipOf("ReadMe", "Try 3o$o!", "__MACOSX/._a.rle", "\x00", "make.lua", "o!", "in/", "", "in/a b.rle", bareGlider+"\n2o$2o!",
		"odd.ruel", tableOf("T", 2), "cut.rle", "#C nothing", `win\c.mc.gz`, gzipped("[M2]\n*$"), "logo.png", "\x89PNG\x00")
	var got []string
	for i, found := range must(pattern.ReadAll(t.Context(), strings.NewReader(archive), pattern.ReadOptions{})) {
		got = append(got, fmt.Sprint(found.Source.Member, " ", found.Count(), " ", found.Err != nil))
		one, err := pattern.Read(t.Context(), strings.NewReader(archive), pattern.ReadOptions{Index: i})
		if !one.Equal(found.Shape) || (err != nil) != (found.Err != nil) || (one.Source.Warnings != nil) != (i == 0) {
			t.Errorf("alone, pattern %d has %d cells, %q, %v", i, one.Count(), one.Source.Warnings, err)
		}
	}
	if want := "in/a b.rle 5 false|in/a b.rle 4 false|cut.rle 0 true|win/c.mc.gz 1 false"; strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
	for member, want := range map[string]string{"win/c.mc.gz": "1 <nil>", "C.mc.gz": "1 <nil>", "ReadMe": "4 <nil>", "make.lua": "this is a script", "none": "it has ReadMe, in/a b.rle"} {
		p, err := pattern.Read(t.Context(), strings.NewReader(archive), pattern.ReadOptions{Member: member})
		if got := fmt.Sprint(p.Count(), err); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", member, got, want)
		}
	}
	wantShape(t, "text alone", read(t, zipOf("ship.txt", bareGlider)).Shape, picture(0, 0, glider))
}

func TestZipArchivesThatCannotBeOpened(t *testing.T) {
	whole := zipOf("a.rle", bareGlider)
	for archive, want := range map[string]string{
		zipOf():                              "holds no pattern",
		zipOf("a.lua", "o!", "b.txt", "Hi"):  "sample!a.lua: this is a script",
		zipOf("T.rule", tableOf("T", 2)):     "rule files, but no pattern",
		zipOf("a.zip", whole):                "inside another",
		whole[:len(whole)-9]:                 "damaged or cut short",
		whole[:40] + "\xff\xff" + whole[42:]: "sample!a.rle: ",
	} {
		if _, err := tryRead(t, archive); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	// Each member is within the limit on lines, but they share it.
	lines := gzipped("x = 1, y = 1\n" + strings.Repeat("\n", 1_500_000) + "o!")
	if _, err := tryRead(t, zipOf("a", lines, "b", lines, "c", lines)); !errors.Is(err, pattern.ErrTooLarge) {
		t.Errorf("a bomb gives %v", err)
	}
}

func TestMCell(t *testing.T) {
	const history = "#RULE 1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"
	for text, want := range map[string]string{
		"#L .A$..\n#D A note\n#L A$3A":                                       "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
		"#GAME Life\n#RULE 23/36\n#SPEED 9\n#L ABaA":                         "x = 3, y = 1, rule = B36/S23\n3o!",
		"#RULE 2/2/30\n#RULE /2/3\n#L 2aE.jA":                                "x = 4, y = 1, rule = 2/2/30\n2pE.A!",
		"#RULE /2/3\n#BOARD 10x7\n#WRAP 1\n#L AB$B":                          "#CXRLE Pos=-1,0\nx = 2, y = 2, rule = /2/3:T10,7\nAB$B!",
		"#BOARD 9x9\n#L A":                                                   "#CXRLE Pos=0,0\nx = 1, y = 1, rule = B3/S23:P9,9\no!",
		"#GAME Rules table\n#GOLLY T\n#RULE 1,0\n#L ABC\n" + tableOf("T", 3): "x = 3, y = 1, rule = T\nABA!",
		history + "\n#L CEH":                                                 "x = 3, y = 1, rule = LifeHistory\nCEA!",
		history + ",\n#L CEH":                                                "x = 3, y = 1, rule = LifeHistory\nECD!",
		"#GAME 1-D totalistic\n#RULE R2,C0,M1,S1,B2\n#L A":                   `line 3: this is a rule of MCell's game "1-D totalistic"`,
		"#BOARD wide\n#L A":                                                  "line 2: expected a board",
		"#L Ao":                                                              "line 2: expected MCell cells",
		"#L A$\nwords here\n#L A":                                            "line 3: expected MCell cells",
	} {
		p, err := readStates("#MCell 4.20\r\n"+text, pattern.AllStates, "")
		got := fmt.Sprint(err)
		if err == nil {
			got, _ = write(t, pattern.Pattern{Snapshot: p.Snapshot}, pattern.RLE)
		}
		if !strings.HasPrefix(strings.TrimPrefix(got, "sample: "), want) || p.Source.Warnings != nil {
			t.Errorf("%q gives %q, %q; want %q", text, got, p.Source.Warnings, want)
		}
	}
	if p := read(t, "#MCell\n#CCOLORS 9\n#D Its note\n#L A3\n#L A"); p.Count() != 2 || len(p.Source.Warnings) != 1 || !slices.Equal(p.Comments, []string{"Its note"}) {
		t.Errorf("a count at a line's end gives %d cells, %q, %q", p.Count(), p.Source.Warnings, p.Comments)
	}
}

func FuzzMCell(f *testing.F) {
	fuzzReader(f, "#MCell\n", "#GAME Life\n#RULE 23/3/40\n#BOARD 9x8\n#WRAP 1\n#D a\n#L 2.aB$3\n#L A", "#GOLLY LifeHistory:K5*,5\n#L AF\n#DIV act=1")
}

func FuzzZip(f *testing.F) {
	fuzzReader(f, "PK\x03\x04", zipOf("a.rle", cellsIn("T"), "T.rule", tableOf("T", 3), "b.py", "")[4:], zipOf("a.txt", "o!", "b", gzipped("2o!"))[4:])
}
