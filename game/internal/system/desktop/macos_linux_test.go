package desktop

import (
	"os"
	"path/filepath"
	"testing"

	"lifescope/game/internal/expect"
)

func TestRelativePathsLeaveTheBundle(t *testing.T) {
	resources := filepath.Join(t.TempDir(), "lifescope.app", "Contents", "Resources")
	expect.OK(t, os.MkdirAll(resources, 0o755))
	t.Chdir(resources)
	LeaveBundle()
	_, err := os.Stat("bundle.go")
	expect.OK(t, err)

	t.Chdir(filepath.Dir(resources))
	LeaveBundle()
	_, err = os.Stat("Resources")
	expect.OK(t, err)
}

func TestThePasteboardIsToldToUseUTF8(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	t.Setenv("PASTEBOARD", filepath.Join(t.TempDir(), "pasteboard"))
	install(t, map[string]string{
		"pbcopy":  `read -r text; echo "$text $LC_ALL" >"$PASTEBOARD"`,
		"pbpaste": `read -r text <"$PASTEBOARD"; printf %s "$text $LC_ALL"`,
	})
	b := systemBoard("darwin")
	b.put(t.Context(), clipping{text: "Gödel"})
	if got, err := b.get(t.Context()); got.text != "Gödel en_US.UTF-8 en_US.UTF-8" {
		t.Errorf("got %q, %v", got.text, err)
	}
}
