package keys

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"lifescope/game/internal/ui"
)

const (
	repeatDelay    = 380 * time.Millisecond
	repeatInterval = 33 * time.Millisecond
)

// The places of the modifiers; those on the right count alike. AltGr is told from Alt only on X11.
const (
	Control = "ControlLeft"
	Alt     = "AltLeft"
	Shift   = "ShiftLeft"
	Super   = "MetaLeft" // also the Windows key, and Cmd
	AltGr   = "AltGraph"
)

// Key is one that was down at some time in a frame.
type Key struct {
	Place   string // on a US keyboard, as Ebitengine names it: "Q", "Digit1", "ArrowLeft"
	Printed string // what the user's layout has there, if it went down

	WentDown, WentUp bool
	Held             bool // at the end of the frame
}

// Report is what the system tells of the keyboard in one frame.
type Report struct {
	Now    time.Time
	Keys   []Key
	Typed  []rune
	Sample string // what the layout prints at the place of F, which shows its script

	CapsLock, NumLock bool // are on
	Pointing          bool // a button or the wheel was in use
	Typing            bool // a text field has the keyboard
}

// Keyboard reads one report after another, and repeats the key last pressed.
type Keyboard struct {
	Mac bool

	reader     reader
	held       event // with no Chord, if nothing repeats
	heldMods   ui.Mods
	nextRepeat time.Time
}

// Read returns the modifiers that were down in a frame, and its events in order.
func (k *Keyboard) Read(r Report) (mods ui.Mods, events []ui.KeyEvent) {
	f := k.frameOf(r)
	if len(f.presses) > 0 {
		k.held = event{}
	}
	for _, e := range k.reader.read(f) {
		events = append(events, e.KeyEvent)
		// Held, Enter and Esc would answer the next dialog too.
		if e.Chord != "" && e.press.held && !endsDialog(e.press.name) {
			k.held, k.heldMods, k.nextRepeat = e, f.mods, r.Now.Add(repeatDelay)
		}
	}
	stillHeld := slices.ContainsFunc(r.Keys, func(key Key) bool { return key.Held && key.Place == k.held.press.place })
	switch {
	case k.held.Chord == "" || !stillHeld || f.mods != k.heldMods:
		k.held = event{}
	case r.Now.After(k.nextRepeat):
		// First, or the characters that the system repeats would count as a backlog.
		events = slices.Insert(events, 0, ui.KeyEvent{Keystroke: ui.Keystroke{Chord: k.held.Chord, Repeat: true}})
		k.nextRepeat = r.Now.Add(repeatInterval)
	}
	return f.mods, events
}

func (k *Keyboard) frameOf(r Report) frame {
	f := frame{typed: r.Typed, capsLock: r.CapsLock, pointing: r.Pointing}
	foreign := false // A modifier of the system's own shortcuts was down.
	for _, key := range r.Keys {
		mod, isForeign := k.modifier(key.Place, r)
		foreign = foreign || isForeign
		f.altGr = f.altGr || key.Place == AltGr
		f.mods |= mod
		if key.WentDown {
			f.wentDown |= mod
		}
		if key.WentUp {
			f.wentUp |= mod
		}
		if p := pressOf(key, r); key.WentDown && p.name != "" {
			f.presses = append(f.presses, p)
		}
	}
	switch {
	case foreign:
		f.presses, f.typed = nil, nil
	case k.Mac && f.mods&(ui.Ctrl|ui.Alt) == ui.Alt && r.Typing:
		// Option is there for typing, even where a dead key has yet to type anything.
		f.presses = slices.DeleteFunc(f.presses, func(p press) bool { return p.prints != 0 })
	case k.Mac && f.mods&ui.Alt != 0:
		// Option types with every key. Only ASCII, such as the German "[", can be a command.
		f.typed = slices.DeleteFunc(slices.Clone(f.typed), func(char rune) bool { return char > unicode.MaxASCII && f.stray(char) })
	}
	return f
}

// modifier returns the modifier at a place, or reports that it is one that we have no use for.
func (k *Keyboard) modifier(place string, r Report) (mod ui.Mods, foreign bool) {
	command, other := Control, Super
	if k.Mac {
		command, other = Super, Control
	}
	switch strings.Replace(place, "Right", "Left", 1) {
	case command:
		return ui.Ctrl, false
	case Alt:
		return ui.Alt, false
	case Shift:
		return ui.Shift, false
	case other:
		// Cmd+Tab belongs to macOS, where Control+Tab changes tabs.
		if k.Mac && slices.ContainsFunc(r.Keys, func(key Key) bool { return key.Place == "Tab" }) {
			return ui.Ctrl, false
		}
		return 0, true
	}
	return 0, false
}
