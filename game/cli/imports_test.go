package cli

import (
	"os/exec"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	const ebitengine = "github.com/hajimehoshi/ebiten"
	// Only package game may need a display, and widgets know nothing of Life.
	forbidden := map[string][]string{
		"lifescope/life":               {"lifescope/render", "lifescope/game", "lifescope/assets", ebitengine},
		"lifescope/render":             {"lifescope/game", ebitengine},
		"lifescope/assets":             {"lifescope/game", ebitengine},
		"lifescope/game/":              {ebitengine},
		"lifescope/game/internal/text": {"lifescope/life", "lifescope/render"},
		"lifescope/game/internal/ui":   {"lifescope/life", "lifescope/render"},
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
