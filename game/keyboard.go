package game

import (
	"runtime"
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lifescope/game/internal/ui"
)

const (
	repeatDelay    = 380 * time.Millisecond
	repeatInterval = 33 * time.Millisecond
)

// keyboard turns Ebitengine's keys into chords, and repeats the one last pressed.
type keyboard struct {
	held       ebiten.Key
	chord      ui.Chord // of the held key, or ""
	nextRepeat time.Time
}

func (k *keyboard) read(in *ui.Input) {
	in.Mods, in.Text = modifiers(), ebiten.AppendInputChars(nil)
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name := keyName(key, ebiten.KeyName(key), in.Mods); name != "" {
			k.held, k.chord, k.nextRepeat = key, chordOf(name, in.Mods, in.Text), in.Now.Add(repeatDelay)
			in.Keys = append(in.Keys, ui.Keystroke{Chord: k.chord})
		}
	}
	switch mods, name := k.chord.Split(); {
	case name == "" || name == "Enter" || name == "Esc": // Held, they would answer the next dialog too.
	case !ebiten.IsKeyPressed(k.held) || mods != in.Mods:
		k.chord = ""
	case in.Now.After(k.nextRepeat):
		in.Keys = append(in.Keys, ui.Keystroke{Chord: k.chord, Repeat: true})
		k.nextRepeat = in.Now.Add(repeatInterval)
	}
}

// chordOf adds the modifiers to a key's name, unless the key was pressed to type.
// AltGr and Option type, though they are reported as Alt or as Ctrl+Alt; and in a
// slow frame a letter may arrive together with the Ctrl of an earlier chord.
func chordOf(name string, mods ui.Mods, typed []rune) ui.Chord {
	if len(name) == 1 && len(typed) > 0 && (mods&ui.Alt != 0 || strings.Contains(strings.ToUpper(string(typed)), name)) {
		mods &= ui.Shift
	}
	return mods.With(name)
}

func modifiers() (mods ui.Mods) {
	command := ebiten.KeyControl
	if runtime.GOOS == "darwin" {
		command = ebiten.KeyMeta
	}
	for i, key := range [...]ebiten.Key{command, ebiten.KeyAlt, ebiten.KeyShift} {
		// A quick chord may be over before the tick that reports it.
		if ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key) {
			mods |= ui.Ctrl << i
		}
	}
	return mods
}

// keyName names a key for a chord, or returns "" for one that only types.
// key is a position on a US keyboard, and printed is what the user's layout has there.
func keyName(key ebiten.Key, printed string, mods ui.Mods) string {
	switch key {
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		return strings.TrimPrefix(key.String(), "Arrow")
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		return "Enter"
	case ebiten.KeyEscape:
		return "Esc"
	case ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyHome, ebiten.KeyEnd,
		ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyF1, ebiten.KeyF6, ebiten.KeyF10, ebiten.KeyF11:
		return key.String()
	}
	if len(printed) != 1 {
		// The layout is not Latin here, so shortcuts keep their US places.
		printed = strings.Replace(key.String(), "Comma", ",", 1)
	}
	if len(printed) == 1 && (unicode.IsLetter(rune(printed[0])) || mods == ui.Ctrl) {
		return strings.ToUpper(printed)
	}
	return ""
}
