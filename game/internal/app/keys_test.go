package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
)

func TestThePaletteFindsCommandsPatternsRulesAndTabs(t *testing.T) {
	u := launch(t, "acorn|pulsar")
	u.answer("Ctrl+K", "acorn")
	if name := u.work.document().Name(); name != "Acorn" {
		t.Errorf("the tab is %q", name)
	}
	u.answer("Ctrl+K", "step forw")
	u.wantGeneration(1)
	for typed, want := range map[string]string{"day night": "B3678/S34678", "b2-a/s12:T40,40": "B2-a/S12:T40,40"} {
		u.answer("Ctrl+K", typed)
		if got := u.pattern().Rule.String(); got != want {
			t.Errorf("%q set the rule %s", typed, got)
		}
	}
	u.answer("Ctrl+K", "life")
	u.press("Ctrl+B")
	u.answer("Ctrl+K", "lwss")
	u.until("the ship floats", u.work.editor().Floating)
	if ghost, _ := u.work.editor().Ghost(); ghost.Shape.Count() != 9 {
		t.Errorf("%d cells float", ghost.Shape.Count())
	}
}

// findKeys opens the page of keys from the settings, and puts the keyboard on a command.
func (u *user) findKeys(title string) {
	u.press("Ctrl+,")
	u.Click("settings.keys")
	u.Driver.Tick()
	u.Type(title)
	u.Press("Down")
}

func (u *user) wantKeys(name string, want ...ui.Chord) {
	u.t.Helper()
	if got := u.commands.Named(name).Keys; !slices.Equal(got, want) {
		u.t.Errorf("%s has the keys %q, want %q", name, got, want)
	}
}

func TestAReboundKeyWorksShowsAndLasts(t *testing.T) {
	dir := t.TempDir()
	u := launchIn(t, dir, "glider", MinWidth, MinHeight, 1)
	u.findKeys("step forward")
	u.Press("Enter", "Alt+F")
	u.sees("opens the File menu")
	u.Press("F9", "Shift+Enter", "Tab", "Esc", "Esc")
	u.wantKeys("step-forward", "F9", "Tab")
	u.press("N", "F9")
	u.wantGeneration(1)

	u.work.session.Preferences.Flush()
	u = launchIn(t, dir, "glider", MinWidth, MinHeight, 1)
	button, _ := u.Context.Find("step")
	u.MoveTo(button.Middle())
	u.Wait(time.Second)
	u.sees("F9 Step forward")
	u.MoveTo(ui.Point{})
	u.press("W")
	u.sees("F9 steps")
	if help := markdown(u.Reference()); !strings.Contains(help, "| Step forward | `F9`, `Tab` |") {
		t.Errorf("help says\n%s", help)
	}
}

func TestAClashIsShownBeforeAKeyMovesAndResetUndoesAll(t *testing.T) {
	u := launch(t, "")
	u.findKeys("view grid")
	u.Press("Enter", "F")
	u.sees("F is already the key of “Fit the pattern”")
	u.Press("Esc")
	u.wantKeys("grid", "L")
	u.Press("Enter", "F", "Enter")
	u.wantKeys("grid", "F")
	u.wantKeys("fit-the-pattern")

	u.Press("Enter", "F2")
	u.choose("Like Golly")
	u.sees("Clash: F2 is both “Draw tool” and “Grid”")
	u.choose("Reset all…")
	u.Wait(time.Second)
	u.choose("Reset")
	u.wantKeys("grid", "L", "Ctrl+L")
	if u.Shows("Clash") {
		t.Error("the clash still shows")
	}
}

func TestGollysKeysNameCommandsAndLeaveNoneWithoutAKey(t *testing.T) {
	u := launch(t, "glider")
	var keyed []string
	for _, c := range u.commands.All() {
		if len(c.Keys) > 0 {
			keyed = append(keyed, c.Name())
		}
	}
	u.work.change(func(s *store.Settings) { s.KeySet = store.GollyKeys })
	u.press("Space", "Tab")
	u.wantGeneration(2)
	for name := range gollyKeys() {
		if u.commands.Named(name) == nil {
			t.Errorf("there is no command %q: if its label has changed, give it StoredAs", name)
		}
	}
	for _, c := range u.commands.All() {
		if len(c.Keys) == 0 && slices.Contains(keyed, c.Name()) {
			t.Errorf("%s loses its key to Golly's: give it another in gollyKeys", c.Name())
		}
		for _, key := range c.Keys {
			if key != "Enter" && sharers(u, key) > 1 {
				t.Errorf("%s shares %s", c.Name(), key)
			}
			if menu := u.commands.MenuOf(key); menu != "" {
				t.Errorf("%s has %s, which opens the %s menu", c.Name(), key, menu)
			}
		}
	}
}

func sharers(u *user, key ui.Chord) (count int) {
	for _, c := range u.commands.All() {
		if slices.Contains(c.Keys, key) {
			count++
		}
	}
	return count
}

func TestTheReleasedSettingsKeepTheirKeys(t *testing.T) {
	dir := t.TempDir()
	released, err := os.ReadFile("../system/store/testdata/settings-v1.json")
	expect.OK(t, err)
	expect.OK(t, os.WriteFile(filepath.Join(dir, "settings.json"), released, 0o644))
	u := launchIn(t, dir, "glider", 1000, 700, 1)
	u.press("Space")
	u.wantGeneration(30)
}

func TestEveryKeyCanBeRemoved(t *testing.T) {
	u := launch(t, "glider")
	u.work.change(func(s *store.Settings) {
		s.Keys = map[string][]string{"from-a-later-version": {"Q"}}
		for _, c := range u.commands.All() {
			s.Keys[c.Name()] = []string{}
		}
	})
	u.press("N", "Q")
	u.wantGeneration(0)
	u.choose("Help", "Keys and gestures")
	isKey := func(text string) bool {
		return strings.Contains(text, "Ctrl+") && !strings.HasSuffix(text, "Drag") && !strings.HasSuffix(text, "click")
	}
	if slices.ContainsFunc(u.Texts(), isKey) || u.Shows("shows all keys") {
		t.Errorf("keys are still named: %q", u.Texts())
	}
}
