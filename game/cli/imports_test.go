package cli

import (
	"os/exec"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	const ebitengine = "github.com/hajimehoshi/ebiten"
	const internal = "lifescope/game/internal/"
	// Only package game may need a display, widgets know nothing of Life, and a document nothing of how it is shown.
	forbidden := map[string][]string{
		"lifescope/life":      {"lifescope/render", "lifescope/game", "lifescope/assets", ebitengine},
		"lifescope/render":    {"lifescope/game", ebitengine},
		"lifescope/assets":    {"lifescope/game", ebitengine},
		"lifescope/game/":     {ebitengine},
		internal + "text":     {"lifescope/life", "lifescope/render"},
		internal + "ui":       {"lifescope/life", "lifescope/render"},
		internal + "view":     {internal + "app"},
		internal + "document": {internal + "app", internal + "view", internal + "ui"},
		internal + "system":   {internal + "app", internal + "view", internal + "document"},
	}
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "lifescope/...").Output()
	if err != nil || !strings.Contains(string(listing), "lifescope/life ") {
		t.Fatalf("go list: %v\n%s", err, listing)
	}
	for line := range strings.Lines(string(listing)) {
		importer, dependencies, _ := strings.Cut(line, " ")
		for layer, banned := range forbidden {
			for _, prefix := range banned {
				if strings.HasPrefix(importer, layer) && strings.Contains(" "+dependencies, " "+prefix) {
					t.Errorf("%s depends on %s", importer, prefix)
				}
			}
		}
	}
}
