package app

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

var update = flag.Bool("update", false, "rewrite docs/controls.md from the table of commands")

const controlsPreamble = `# Controls

<!-- Generated from the table of commands: go test ./game/internal/app -run TestTheControlsPage -update -->

Press ` + "`?`" + ` in the window to see these keys. On macOS, Ctrl is Cmd and Alt is Option. Letters and symbols follow
your keyboard's layout; on a layout without Latin letters, the letters and ` + "`, . ; ' [ ]`" + ` keep their US places.
With Num Lock off the keypad has the arrows. Super, or the Windows key, is left to the system; so is Control on macOS,
except that Control+Tab changes tabs.

- **Without a mouse.** F10, or Alt with a menu's initial, opens the menus. F6 moves to the buttons and panels, where Tab
  goes on, Space presses and Esc returns to the pattern. Ctrl+Arrows move a cursor over the cells; P draws at it,
  Shift+Arrows select from it, and a floating paste travels with it.
- **Esc** cancels one thing at a time: opening, saving or exporting; a long copy or paste; analysis; the measure; a long edit; a drag;
  a floating paste; the picker; a run or a jump; the selection; messages; the frames round copies.
- **Enter** places a floating paste if there is one, and otherwise runs or pauses.
- **Copy, Identify and Count now** act on the selection, or on the whole pattern if there is none.
- **A selection** passes over other cells without taking them along. Such cells are hatched, and are left out of a copy;
  resizing or extending the selection takes them in. It need not be a rectangle: see [Editing](editing.md).
- **Keys that arrive at once**, because the computer was busy, keep their order and count if they type a character. The
  others are put in their likeliest order, and a command that would clear cells is withheld if its keys are in doubt.
- **States.** The commands for states and marks, and the digits, apply only in rules that have them. See [Cells with states](states.md).
- **Tabs** show on a click, move by dragging, and close with their cross or the middle button. See [Tabs and time](tabs.md).
- **The overview** goes where you click or drag. See [Finding your way](finding.md).
- **The timeline** goes to the generation that you click or drag to. Its dots mark edits; point at one to stop exactly there.
- **File > Settings** can make Space step, as in Golly, and scrolling pan, for trackpads; Ctrl+Wheel then zooms.
  It also [changes any key](learning.md#changing-keys), or all of them to Golly's.
`

// markdown writes the sections as tables for the manual.
func markdown(sections []command.Section) string {
	var page strings.Builder
	for _, section := range sections {
		fmt.Fprintf(&page, "\n## %s\n\n| Action | How |\n|---|---|\n", section.Title)
		for _, entry := range section.Entries {
			var keys []string
			for _, key := range entry.Keys {
				keys = append(keys, "`"+string(key)+"`")
			}
			if keys == nil {
				keys = []string{"menu"}
			}
			fmt.Fprintf(&page, "| %s | %s |\n", entry.Action, strings.Join(keys, ", "))
		}
	}
	return page.String()
}

func TestTheControlsPageIsCurrent(t *testing.T) {
	const path = "../../../docs/controls.md"
	want := controlsPreamble + markdown(launch(t, "").Reference())
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("docs/controls.md is not what the table of commands gives; run this test with -update (%v)", err)
	}
}

func TestOnlyEnterHasTwoMeanings(t *testing.T) {
	meanings := map[ui.Chord]string{}
	for _, section := range launch(t, "").Reference() {
		for _, entry := range section.Entries {
			for _, key := range entry.Keys {
				if other, taken := meanings[key]; taken && key != "Enter" {
					t.Errorf("%s is both %q and %q", key, other, entry.Action)
				}
				meanings[key] = entry.Action
			}
		}
	}
}
