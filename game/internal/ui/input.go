package ui

import (
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Input is all that the user did in one tick.
type Input struct {
	Now   time.Time
	Size  Point   // of the window
	Scale float32 // device pixels to one device-independent pixel

	Pointer Point
	Down    Buttons // held at the end of the tick
	Pressed Buttons // went down during the tick, however briefly
	Wheel   Point   // in notches; positive is up and left

	Mods Mods
	Keys []Keystroke
	Text []rune // typed characters

	Dropped        []string // paths of files dropped on the window, which need not exist
	DroppedFolders []string
	Closing        bool // the window's close button was pressed
}

// Buttons is a set of mouse buttons.
type Buttons uint8

// The mouse buttons.
const (
	LeftButton Buttons = 1 << iota
	RightButton
	MiddleButton
)

// Mods is a set of modifier keys. Ctrl stands for Cmd on macOS.
type Mods uint8

// The modifier keys.
const (
	Ctrl Mods = 1 << iota
	Alt
	Shift
)

// Chord names a key with its modifiers, which come in the order
// "Ctrl+Alt+Shift+S". A symbol such as "?" stands for the typed character,
// wherever the keyboard has it.
type Chord string

// Keystroke is one press of a chord.
type Keystroke struct {
	Chord  Chord
	Repeat bool // sent because the key is still held
	// Doubtful says that it came in a crowd, and that its modifiers or its place among the others are a guess.
	Doubtful bool
}

// With returns the chord of key under these modifiers.
func (m Mods) With(key string) Chord {
	if m&Shift != 0 {
		key = "Shift+" + key
	}
	if m&Alt != 0 {
		key = "Alt+" + key
	}
	if m&Ctrl != 0 {
		key = "Ctrl+" + key
	}
	return Chord(key)
}

// Split is the inverse of With.
func (k Chord) Split() (mods Mods, key string) {
	key = string(k)
	for i, prefix := range [...]string{"Ctrl+", "Alt+", "Shift+"} {
		if rest, ok := strings.CutPrefix(key, prefix); ok {
			mods, key = mods|1<<i, rest
		}
	}
	return mods, key
}

// Symbol returns the character that k stands for, if it is a symbol.
func (k Chord) Symbol() (rune, bool) {
	r, size := utf8.DecodeRuneInString(string(k))
	return r, size == len(k) && size > 0 && !unicode.IsLetter(r)
}

// Label returns the chord as this system's keyboard prints it.
func (k Chord) Label() string {
	if runtime.GOOS == "darwin" {
		// Cmd+Tab is the system's.
		return strings.NewReplacer("Ctrl+Tab", "Control+Tab", "Ctrl+Shift+Tab", "Control+Shift+Tab", "Ctrl+", "Cmd+", "Alt+", "Option+").Replace(string(k))
	}
	return string(k)
}

// Take reports whether any of the chords was pressed in this tick, and keeps
// that press from whatever asks later.
func (c *Context) Take(chords ...Chord) bool {
	return slices.ContainsFunc(chords, func(chord Chord) bool {
		if symbol, ok := chord.Symbol(); ok {
			return removeFirst(&c.Input.Text, func(r rune) bool { return r == symbol })
		}
		return removeFirst(&c.Input.Keys, func(k Keystroke) bool { return k.Chord == chord })
	})
}

// TakeStrokes takes all the keys of this tick, as commands see them: a typed symbol is a keystroke too,
// unless its key has made one, as the Greek ";" does at the place of Q.
func (c *Context) TakeStrokes() []Keystroke {
	strokes, typed := c.Input.Keys, c.Input.Text
	c.Input.Keys, c.Input.Text = nil, nil
	if len(strokes) > 0 {
		return strokes
	}
	for _, char := range typed {
		if _, ok := Chord(char).Symbol(); ok && char != ' ' {
			strokes = append(strokes, Keystroke{Chord: Chord(char)})
		}
	}
	return strokes
}

func removeFirst[T rune | Keystroke](events *[]T, match func(T) bool) bool {
	i := slices.IndexFunc(*events, match)
	if i >= 0 {
		*events = slices.Delete(*events, i, i+1)
	}
	return i >= 0
}

// takeKeys offers the keystrokes to use in order, and removes those it accepts.
func (c *Context) takeKeys(use func(Chord) bool) {
	c.Input.Keys = slices.DeleteFunc(c.Input.Keys, func(k Keystroke) bool { return use(k.Chord) })
}
