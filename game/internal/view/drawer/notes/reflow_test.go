package notes

import (
	"slices"
	"strings"
	"testing"
)

const brokenNotes = `A gun that fires a glider every thirty generations, made of two
shuttles that run into one another between a pair of blocks.  It is
the first pattern that was known to grow for ever.
Its parts, from the left, are these two things and one other thing
- a block, which keeps the shuttle from leaving a beehive behind it
- the shuttles
A first sentence that happens to fill the whole of its own line up.
A second, which has nothing to do with it and ends with an address
https://example.org/gun
period      cells      name of the thing, as a table would give it
30          36         gun
[[ ZOOM 4 GPS 30 THEME 6 AUTOSTART LABEL 10 10 4 "the first gun" ]]
An oscillator that is made of four reflectors
Found in April
short
lines`

func TestProseIsJoinedAndAllElseKeepsItsLines(t *testing.T) {
	lines := strings.Split(brokenNotes, "\n")
	f := reflow(lines)
	first := "A gun that fires a glider every thirty generations, made of two shuttles that run into one another " +
		"between a pair of blocks. It is the first pattern that was known to grow for ever."
	if want := append([]string{first}, lines[3:]...); !slices.Equal(f.paragraphs, want) {
		t.Errorf("got\n%s", strings.Join(f.paragraphs, "\n"))
	}

	shown := strings.Join(f.paragraphs, "\n")
	if got := f.comments(shown + "!"); !slices.Equal(got[:len(got)-1], lines[:len(lines)-1]) {
		t.Errorf("an edit elsewhere changed the lines to\n%s", strings.Join(got, "\n"))
	}
	edited := strings.Replace(shown, "A gun", "A rather famous old gun", 1)
	saved := f.comments(edited)
	if again := strings.Join(reflow(saved).paragraphs, "\n"); again != edited || len(saved[0]) > 70 {
		t.Errorf("an edited paragraph is saved as\n%s", strings.Join(saved, "\n"))
	}
}
