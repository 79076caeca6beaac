package game

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lifescope/game/internal/ui"
)

func TestKeysAreNamedAsTheLayoutPrintsThem(t *testing.T) {
	for _, c := range []struct {
		about   string
		key     ebiten.Key
		printed string
		mods    ui.Mods
		want    string
	}{
		{"US letter", ebiten.KeyA, "a", 0, "A"},
		{"French A, where the US has Q", ebiten.KeyQ, "a", ui.Ctrl, "A"},
		{"French M, where the US has a semicolon", ebiten.KeySemicolon, "m", 0, "M"},
		{"French question mark, where the US has M", ebiten.KeyM, ",", ui.Shift, ""},
		{"French Ctrl+comma", ebiten.KeyM, ",", ui.Ctrl, ","},
		{"French accented letter", ebiten.KeyDigit2, "é", 0, ""},
		{"Russian letter", ebiten.KeyZ, "я", ui.Ctrl, "Z"},
		{"Russian Ctrl+comma", ebiten.KeyComma, "б", ui.Ctrl, ","},
		{"symbols come as typed text", ebiten.KeyEqual, "=", 0, ""},
		{"arrow", ebiten.KeyArrowLeft, "", 0, "Left"},
		{"keypad Enter", ebiten.KeyNumpadEnter, "", 0, "Enter"},
		{"modifier alone", ebiten.KeyControlLeft, "", ui.Ctrl, ""},
	} {
		if got := keyName(c.key, c.printed, c.mods); got != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
}

func TestAKeyThatTypesIsNoShortcut(t *testing.T) {
	for _, c := range []struct {
		about, name string
		mods        ui.Mods
		typed       string
		want        ui.Chord
	}{
		{"a shortcut", "S", ui.Ctrl | ui.Shift, "", "Ctrl+Shift+S"},
		{"a menu's initial", "E", ui.Alt, "", "Alt+E"},
		{"AltGr on Linux", "E", ui.Alt, "€", "E"},
		{"AltGr on Windows", "E", ui.Ctrl | ui.Alt, "€", "E"},
		{"the shortcut of a crowded frame", "A", ui.Ctrl, "g", "Ctrl+A"},
		{"the letter of a crowded frame", "G", ui.Ctrl, "g", "G"},
	} {
		if got := chordOf(c.name, c.mods, []rune(c.typed)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
}
