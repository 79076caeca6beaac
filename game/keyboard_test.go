package game

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestKeysAreNamedAsTheLayoutPrintsThem(t *testing.T) {
	for _, c := range []struct {
		about   string
		key     ebiten.Key
		printed string
		want    string
	}{
		{"US letter", ebiten.KeyA, "a", "A"},
		{"French A, where the US has Q", ebiten.KeyQ, "a", "A"},
		{"French M, where the US has a semicolon", ebiten.KeySemicolon, "m", "M"},
		{"French comma, where the US has M", ebiten.KeyM, ",", ","},
		{"French accented letter", ebiten.KeyDigit2, "é", "é"},
		{"Russian letter", ebiten.KeyZ, "я", "Z"},
		{"Russian comma", ebiten.KeyComma, "б", ","},
		{"arrow", ebiten.KeyArrowLeft, "", "Left"},
		{"keypad Enter", ebiten.KeyNumpadEnter, "", "Enter"},
		{"function key", ebiten.KeyF9, "", "F9"},
		{"modifier alone", ebiten.KeyControlLeft, "", ""},
	} {
		if got := pressOf(c.key, c.printed).Name; got != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
}

func TestTheWindowLeavesRoomForATitleBarAndATaskbar(t *testing.T) {
	wanted := image.Pt(1280, 800)
	for screen, want := range map[image.Point]image.Point{
		{1920, 1080}: wanted,
		{1366, 768}:  {1280, 664},
		{910, 512}:   {894, 408},
		{}:           wanted,
	} {
		if got := fitted(wanted, screen); got != want {
			t.Errorf("on a screen of %v the window is %v, want %v", screen, got, want)
		}
	}
}
