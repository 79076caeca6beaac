// Package keys works out what was done on the keyboard during a frame.
//
// The window learns which keys went down as a set, with no order and no count,
// and which modifiers were down at some time. Only typed characters keep their
// order and count, so they are believed first. In a frame that holds one key that
// is all exact. In a slow frame the rest is put in its likeliest order, a modifier
// goes only to a key that nothing else explains it by, and guesses are marked as such.
package keys

import (
	"cmp"
	"slices"
	"unicode"

	"lifescope/game/internal/ui"
)

// Press is a key that went down, once or more, during a frame.
type Press struct {
	Name     string // as in a chord
	Prints   rune   // what it types with no modifier, or 0
	Held     bool   // at the end of the frame
	Released bool   // at some time during it
}

// Frame is all that is known of the keyboard in one frame.
type Frame struct {
	Presses []Press
	Typed   []rune

	Mods             ui.Mods // down at some time
	WentDown, WentUp ui.Mods

	CapsLock bool // is on
	CapsKey  bool // the key in its place was down, which many make a Ctrl
	Pointing bool // a button or the wheel was in use
}

// Reader reads one frame after another. The zero value is ready for use.
type Reader struct {
	spent ui.Mods // the held modifiers that have already gone with something
	// owed has the keys whose character is still to come. Input methods send it a
	// frame late; and a character that is not owed is the system's own repeat.
	owed map[rune]Press
}

// event is a ui.KeyEvent on its way into order.
type event struct {
	ui.KeyEvent
	held bool
}

// Read returns the frame's events in order.
func (r *Reader) Read(f Frame) []ui.KeyEvent {
	if f.CapsKey && !f.CapsLock && f.Mods&(ui.Ctrl|ui.Alt) == 0 && len(f.Typed) == 0 && slices.ContainsFunc(f.Presses, isLetter) {
		f.Mods |= ui.Ctrl
	}
	r.spent &= f.Mods
	silent := f.silent()
	events := append(r.typed(f, silent), r.chords(f, silent)...)
	if f.Pointing || len(events) > 0 {
		r.spent = f.Mods
	}
	r.spent &^= f.WentUp

	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.place(), b.place()) })
	ordered := make([]ui.KeyEvent, len(events))
	for i, e := range events {
		ordered[i] = e.KeyEvent
		ordered[i].Doubtful = e.Doubtful || e.Char == 0 && !knownPlace(events, i)
	}
	return ordered
}

func isLetter(p Press) bool { return len(p.Name) == 1 && unicode.IsLetter(rune(p.Name[0])) }

func (p Press) typed(char rune) bool { return p.Prints == unicode.ToLower(char) }

// stray reports whether a character is not simply what one of the frame's keys prints, as "!" and "€" are not.
func (f Frame) stray(char rune) bool {
	return !slices.ContainsFunc(f.Presses, func(p Press) bool { return p.typed(char) })
}

// silent returns the keys that typed nothing and are chords: named keys, and others under Ctrl or Alt.
func (f Frame) silent() (silent []Press) {
	strays := slices.ContainsFunc(f.Typed, f.stray)
	for _, p := range f.Presses {
		switch {
		case p.Prints == 0:
			silent = append(silent, p)
		case slices.ContainsFunc(f.Typed, p.typed), f.Mods&(ui.Ctrl|ui.Alt) == 0:
		case strays && (f.Mods&ui.Alt != 0 || !isLetter(p)): // It typed under AltGr, Option or Shift.
		default:
			silent = append(silent, p)
		}
	}
	return silent
}

// steady returns the modifiers that were down from the start of the frame to its end.
func (f Frame) steady() ui.Mods { return f.Mods &^ (f.WentDown | f.WentUp) }

// capital reports whether a letter was typed with Shift.
func (f Frame) capital(char rune) bool {
	return f.Mods&ui.Shift != 0 && unicode.IsLetter(char) && unicode.IsUpper(char) != f.CapsLock
}

// typed returns an event for each character, with a keystroke if a letter or Space was pressed for it.
func (r *Reader) typed(f Frame, silent []Press) (events []event) {
	if r.owed == nil {
		r.owed = map[rune]Press{}
	}
	tapped := map[rune]Press{} // These may have been pressed any number of times.
	for _, p := range f.Presses {
		if slices.Contains(silent, p) || !isLetter(p) && p.Name != "Space" {
			continue
		}
		r.owed[p.Prints] = p
		if p.Released {
			tapped[p.Prints] = p
		}
	}
	for i, char := range f.Typed {
		e := event{KeyEvent: ui.KeyEvent{Char: char}}
		prints := unicode.ToLower(char)
		if p := cmp.Or(r.owed[prints], tapped[prints]); p.Name != "" {
			mods := f.steady() & ui.Shift
			if f.capital(char) || char == ' ' && len(f.Presses) == 1 {
				mods = f.Mods & ui.Shift
			}
			e.Chord = mods.With(p.Name)
		}
		delete(r.owed, prints)
		e.held = i == len(f.Typed)-1 && slices.ContainsFunc(f.Presses, func(p Press) bool { return p.Held && p.typed(char) })
		events = append(events, e)
	}
	return events
}

// chords gives the silent keys their modifiers.
func (r *Reader) chords(f Frame, silent []Press) (events []event) {
	// A modifier that came or went during the frame may belong to any of its keys, or to none.
	loose := f.Mods &^ f.steady()
	explained := r.spent & f.WentUp &^ f.WentDown
	if f.Pointing {
		explained = f.Mods
	}
	if slices.ContainsFunc(f.Typed, func(char rune) bool { return f.capital(char) || f.stray(char) }) {
		explained |= ui.Shift | ui.Alt
	}
	takers := 0
	for _, p := range silent {
		if p.Prints != 0 {
			explained |= ui.Ctrl | ui.Alt
		}
		if !endsDialog(p.Name) {
			takers++
		}
	}

	for _, p := range silent {
		mods := f.steady()
		sole := len(f.Presses) == 1 || takers == 1 && !endsDialog(p.Name)
		if sole {
			mods |= loose &^ explained
		}
		switch {
		case p.Prints != 0 && (sole || f.Mods&ui.Ctrl == 0):
			mods |= f.Mods & (ui.Ctrl | ui.Alt)
		case p.Prints != 0:
			mods |= ui.Ctrl
		case erases(p.Name) && !p.Held && f.WentDown&^f.WentUp&ui.Ctrl != 0:
			mods &^= ui.Ctrl // It may have come after, for the next chord.
		}
		if p.Name == "S" {
			mods |= f.Mods & ui.Shift // Save as asks before it overwrites.
		}
		stroke := ui.Keystroke{Chord: mods.With(p.Name), Doubtful: f.Mods&^mods&ui.Shift != 0}
		events = append(events, event{ui.KeyEvent{Keystroke: stroke}, p.Held})
	}
	return events
}

func endsDialog(name string) bool { return name == "Enter" || name == "Esc" }

func erases(name string) bool { return name == "Delete" || name == "Backspace" }
