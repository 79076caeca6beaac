package dialog

import (
	"path/filepath"
	"slices"
	"testing"

	"lifescope/game/internal/system/desktop"
)

func TestTabCompletesTheNameAndThenMovesOn(t *testing.T) {
	u := newUser(t)
	dir := u.choose(desktop.OpenFile, "")
	u.Type("SH")
	u.Press("Tab")
	u.see("ships" + string(filepath.Separator))
	u.Press("Tab")
	u.see(filepath.Join("ships", "glider.RLE"))
	u.Press("Tab")
	if u.Context.Focused(nameField) {
		t.Error("with nothing to complete, Tab should leave the field")
	}
	u.click("Open")
	u.wantChosen(dir, "ships", "glider.RLE")
}

func TestCompletionStopsWhereNamesDiffer(t *testing.T) {
	entries := []entry{{name: "Gun30.rle"}, {name: "gun46.rle"}, {name: "gun.odt"}, {name: ".git", isFolder: true}}
	for typed, want := range map[string]completion{
		"a/g":  {completed: "a/Gun", choices: []string{"Gun30.rle", "gun46.rle"}},
		"gun":  {completed: "gun", choices: []string{"Gun30.rle", "gun46.rle"}},
		"gun4": {completed: "gun46.rle"},
		".":    {completed: ".git" + string(filepath.Separator)},
		"x":    {completed: "x"},
	} {
		got := complete(typed, slices.Clone(entries), func(e entry) bool { return e.wanted([]string{".rle"}) })
		if got.completed != want.completed || !slices.Equal(got.choices, want.choices) {
			t.Errorf("%q gives %+v, want %+v", typed, got, want)
		}
	}
}
