package ui

import (
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/system/fonts"
)

// systemFace returns the body's face once the system's fonts for text have been found.
func systemFace(t *testing.T, text string) (*Context, *face) {
	t.Helper()
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	c := &Context{Fonts: new(fonts.Finder)}
	for _, r := range text {
		face, known := c.Fonts.Face(r)
		for ; !known; face, known = c.Fonts.Face(r) {
			c.Fonts.Poll()
			time.Sleep(time.Millisecond)
		}
		if face == nil && os.Getenv("CI") == "" {
			t.Skipf("no font on this system has %q", r)
		}
	}
	c.Begin(Input{Size: Point{400, 100}})
	return c, c.masks.face(Body)
}

// maskCounter is a Painter for nothing but text.
type maskCounter struct {
	Painter
	masks int
}

func (m *maskCounter) Mask(image.Rectangle, *image.Alpha, image.Point, color.RGBA) { m.masks++ }

func TestOtherScriptsAreDrawnInTheSystemsFonts(t *testing.T) {
	for _, name := range []string{"グライダー銃", "滑翔机", "글라이더", "طائرة"} {
		c, f := systemFace(t, name)
		for _, g := range f.measure([]rune(name), false).glyphs {
			if g.id == 0 || !slices.ContainsFunc(f.shaper().image(g, 0).mask.Pix, func(cover uint8) bool { return cover > 128 }) {
				t.Errorf("%s has a box or a blank", name)
			}
		}
		c.Text(c.Window(), name, Body, c.Palette.Text, Left)
		var painted maskCounter
		c.Paint(&painted)
		if painted.masks != len([]rune(name)) {
			t.Errorf("%s is drawn with %d glyphs", name, painted.masks)
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	_, f := systemFace(t, "ب")
	forms := map[placedGlyph]bool{}
	for _, g := range f.measure([]rune("ب ببب"), true).glyphs {
		forms[placedGlyph{id: g.id}] = true
	}
	if len(forms) != 5 {
		t.Errorf("got %d glyphs, want a space and the lone, first, middle and last forms", len(forms))
	}
}

// Capitals stand for Arabic letters. Boxes have an order too, so this needs no font.
func TestLinesStandInTheirReadingOrder(t *testing.T) {
	f := newFace(Body.spec(), 1, nil)
	for written, want := range map[string]string{
		"ABC":                  "CBA",
		"ABC gun DEF.":         ".FED gun CBA",
		"ABC 123 DEF":          "FED 123 CBA",
		"ABC has changes":      "CBA has changes",
		"do see AB 12 CD now.": "do see DC 12 BA now.",
	} {
		text := []rune(strings.Map(func(r rune) rune {
			if r >= 'A' && r <= 'Z' {
				return r - 'A' + 'ت'
			}
			return r
		}, written))
		l := f.measure(text, readsRightToLeft(text))
		got := make([]byte, len(text))
		for i, e := range l.extents {
			place := 0
			for _, other := range l.extents {
				if other.start+other.end < e.start+e.end {
					place++
				}
			}
			got[place] = written[i]
		}
		if string(got) != want {
			t.Errorf("%q stands as %q, want %q", written, got, want)
		}
	}
}

func TestChineseWrapsBetweenCharactersButNotBeforeAFullStop(t *testing.T) {
	f := newFace(Body.spec(), 1, nil)
	text := []rune("A 滑翔机枪。滑翔机枪。")
	for room := float32(40); room < 100; room++ {
		for _, s := range f.wrap(text, room) {
			if text[s.start] == '。' || s.end == 2 || f.measure(text[s.start:s.end], false).width > room {
				t.Fatalf("in %v pixels there is the line %q", room, string(text[s.start:s.end]))
			}
		}
	}
}
