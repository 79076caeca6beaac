package game

import (
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/keys"
)

const (
	repeatDelay    = 380 * time.Millisecond
	repeatInterval = 33 * time.Millisecond
)

// keyboard reads Ebitengine's keys, and repeats the one last pressed.
type keyboard struct {
	reader keys.Reader

	held       ebiten.Key
	chord      ui.Chord // of the held key, or ""
	nextRepeat time.Time
}

// read sets the input's modifiers, and returns what was done on the keyboard, in order.
func (k *keyboard) read(in *ui.Input) []ui.KeyEvent {
	frame := keys.Frame{
		Typed:    ebiten.AppendInputChars(nil),
		CapsLock: ebiten.IsCapsLockOn(),
		CapsKey:  ebiten.IsKeyPressed(ebiten.KeyCapsLock) || inpututil.IsKeyJustReleased(ebiten.KeyCapsLock),
		Pointing: in.Down|in.Pressed != 0 || in.Wheel != ui.Point{},
	}
	readModifiers(&frame)
	in.Mods = frame.Mods
	held := map[string]ebiten.Key{}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		press := pressOf(key, ebiten.KeyName(key))
		press.Held, press.Released = inpututil.KeyPressDuration(key) > 0, inpututil.IsKeyJustReleased(key)
		if press.Name != "" {
			frame.Presses = append(frame.Presses, press)
			k.chord = ""
		}
		if press.Held {
			held[press.Name] = key
		}
	}

	events := k.reader.Read(frame)
	for _, event := range events {
		_, name := event.Chord.Split()
		if key, isHeld := held[name]; isHeld && name != "" {
			k.held, k.chord, k.nextRepeat = key, event.Chord, in.Now.Add(repeatDelay)
		}
	}
	switch mods, name := k.chord.Split(); {
	case name == "" || name == "Enter" || name == "Esc": // Held, they would answer the next dialog too.
	case !ebiten.IsKeyPressed(k.held) || mods != in.Mods:
		k.chord = ""
	case in.Now.After(k.nextRepeat):
		// First, or the characters that the system repeats would count as a backlog.
		events = slices.Insert(events, 0, ui.KeyEvent{Keystroke: ui.Keystroke{Chord: k.chord, Repeat: true}})
		k.nextRepeat = in.Now.Add(repeatInterval)
	}
	return events
}

func readModifiers(frame *keys.Frame) {
	command := [2]ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyControlRight}
	if runtime.GOOS == "darwin" {
		command = [2]ebiten.Key{ebiten.KeyMetaLeft, ebiten.KeyMetaRight}
	}
	for i, pair := range [...][2]ebiten.Key{command, {ebiten.KeyAltLeft, ebiten.KeyAltRight}, {ebiten.KeyShiftLeft, ebiten.KeyShiftRight}} {
		for _, key := range pair {
			if ebiten.IsKeyPressed(key) { // as a modifier is, in the frame of its release too
				frame.Mods |= ui.Ctrl << i
			}
			if inpututil.IsKeyJustPressed(key) {
				frame.WentDown |= ui.Ctrl << i
			}
			if inpututil.IsKeyJustReleased(key) {
				frame.WentUp |= ui.Ctrl << i
			}
		}
	}
}

// pressOf names a key. key is a position on a US keyboard, and printed is what
// the user's layout has there. Keys that mean nothing to us get no name.
func pressOf(key ebiten.Key, printed string) keys.Press {
	switch key {
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		return keys.Press{Name: strings.TrimPrefix(key.String(), "Arrow")}
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		return keys.Press{Name: "Enter"}
	case ebiten.KeyEscape:
		return keys.Press{Name: "Esc"}
	case ebiten.KeySpace:
		return keys.Press{Name: "Space", Prints: ' '}
	case ebiten.KeyTab, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyInsert,
		ebiten.KeyHome, ebiten.KeyEnd, ebiten.KeyPageUp, ebiten.KeyPageDown:
		return keys.Press{Name: key.String()}
	}
	if ebiten.KeyF1 <= key && key <= ebiten.KeyF12 {
		return keys.Press{Name: key.String()}
	}
	if printed == "" {
		return keys.Press{}
	}
	prints, size := utf8.DecodeRuneInString(printed)
	if size == 1 {
		return keys.Press{Name: strings.ToUpper(printed), Prints: prints}
	}
	// The layout is not Latin here, so shortcuts keep their US places.
	place := strings.Replace(key.String(), "Comma", ",", 1)
	if len(place) != 1 {
		place = printed
	}
	return keys.Press{Name: place, Prints: prints}
}
