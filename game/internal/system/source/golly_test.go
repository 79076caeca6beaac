package source

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestGollyIsFoundOnEverySystem(t *testing.T) {
	for system, c := range map[string]struct{ own, installed string }{
		"linux":   {"HOME/.golly", "HOME/golly-4.3-gtk-64bit"},
		"darwin":  {"HOME/Library/Application Support/Golly", "HOME/Applications/golly-4.3-mac"},
		"windows": {"APPDATA/Golly", "USERPROFILE/Downloads/Golly-4.3-win/Golly-4.3-win"},
	} {
		root := t.TempDir()
		want := []string{filepath.Join(root, c.own, "Rules"), filepath.Join(root, c.installed, "Rules"), filepath.Join(root, c.installed, "Patterns")}
		for _, folder := range want {
			if err := os.MkdirAll(folder, 0o700); err != nil {
				t.Fatal(err)
			}
		}
		own, parents := gollyPlaces(system, func(name string) string { return filepath.Join(root, name) })
		var installed []string
		for _, parent := range parents {
			if inside, err := filepath.Rel(root, parent); err == nil && filepath.IsLocal(inside) {
				installed = append(installed, gollyFolders(parent)...)
			}
		}
		if got := gollyIn(own, installed); !slices.Equal(append(got.Rules, got.Patterns), want) {
			t.Errorf("%s: got %+v", system, got)
		}
	}
}
