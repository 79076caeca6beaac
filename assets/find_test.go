package assets

import (
	"io/fs"
	"testing"
)

func TestFindForgivesSpelling(t *testing.T) {
	for name, want := range map[string]string{
		"acorn":             "Acorn",
		"Gosper Glider Gun": "Gosper glider gun",
		"gosper_gun":        "Gosper glider gun",
		"LWSS":              "Lightweight spaceship",
		"Kok's galaxy":      "Kok's galaxy",
		"rpentomino":        "R-pentomino",
		"":                  "",
		"./acorn":           "",
		"acorn.rle":         "",
		"oak":               "",
	} {
		if e, ok := Find(name); e.Name != want || ok != (want != "") {
			t.Errorf("Find(%q) = %q, %v; want %q", name, e.Name, ok, want)
		}
	}
}

func TestEveryFileIsFoundByItsNames(t *testing.T) {
	files, err := fs.Glob(libraryFiles, "library/*.rle")
	if err != nil || len(files) != len(LibraryWithStates()) || len(files) < 40 {
		t.Fatalf("%d files and %d entries; error: %v", len(files), len(LibraryWithStates()), err)
	}
	aliases := Aliases()
	for _, entry := range LibraryWithStates() {
		others, listed := aliases[entry.ID]
		if !listed {
			t.Errorf("Aliases leaves out %s", entry.ID)
		}
		for _, name := range append(others, entry.ID, entry.Name) {
			if found, _ := FindWithStates(name); found != entry {
				t.Errorf("Find(%q) = %+v, want %+v", name, found, entry)
			}
		}
	}
}
