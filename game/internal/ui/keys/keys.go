// Package keys works out what was done on the keyboard during a frame, on any layout.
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

// frame is a report in our own terms.
type frame struct {
	presses []press
	typed   []rune

	mods             ui.Mods // down at some time
	wentDown, wentUp ui.Mods

	altGr, capsLock, pointing bool
}

// reader reads one frame after another. The zero value is ready for use.
type reader struct {
	spent ui.Mods // the held modifiers that have already gone with something
	// owed has the keys whose character is still to come. Input methods send it a
	// frame late; and a character that is not owed is the system's own repeat.
	owed map[rune]press
}

// event is a ui.KeyEvent on its way into order.
type event struct {
	ui.KeyEvent
	press press // that made its keystroke
	held  bool  // its key came last, since it is still down
}

// read returns the frame's events in order.
func (r *reader) read(f frame) []event {
	f = r.withShiftedScript(f)
	r.spent &= f.mods
	silent := f.silent()
	events := append(r.typed(f, silent), r.chords(f, silent)...)
	if f.pointing || len(events) > 0 {
		r.spent = f.mods
	}
	r.spent &^= f.wentUp

	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.place(), b.place()) })
	for i, e := range events {
		events[i].Doubtful = e.Doubtful || e.Char == 0 && !knownPlace(events, i)
	}
	return events
}

// withShiftedScript gives a lone key of another script the character that came with it. With Shift that need
// not be its capital: Hebrew types Latin letters, and Arabic and Thai further ones of their own.
func (r *reader) withShiftedScript(f frame) frame {
	if len(f.presses) != 1 || len(f.typed) != 1 || f.altGr || f.mods&(ui.Ctrl|ui.Alt) != 0 {
		return f
	}
	char := unicode.ToLower(f.typed[0])
	if _, late := r.owed[char]; f.presses[0].placed && (!late || r.owed[char].place == f.presses[0].place) {
		f.presses[0].prints = char
	}
	return f
}

// chord returns the key's chord under some modifiers. A symbol takes its Shift into itself.
func (p press) chord(mods ui.Mods) ui.Chord {
	switch {
	case p.shifted:
		mods &^= ui.Shift
	case p.placed && !isLetter(p) && mods == ui.Shift:
		return ui.Chord(usShifted(p.name))
	}
	return mods.With(p.name)
}

// dead reports whether the key is an accent that waits for its letter, as the Greek one at the place of ";" does.
func (p press) dead() bool { return p.placed && unicode.Is(unicode.Sk, p.prints) }

func isLetter(p press) bool { return len(p.name) == 1 && unicode.IsLetter(rune(p.name[0])) }

func (p press) typed(char rune) bool { return p.prints == unicode.ToLower(char) }

// stray reports whether a character is not simply what one of the frame's keys prints, as "!" and "€" are not.
func (f frame) stray(char rune) bool {
	return !slices.ContainsFunc(f.presses, func(p press) bool { return p.typed(char) })
}

// silent returns the keys that typed nothing and are chords: named keys, and others under Ctrl or Alt.
func (f frame) silent() (silent []press) {
	strays := slices.ContainsFunc(f.typed, f.stray)
	for _, p := range f.presses {
		switch {
		case p.prints == 0, p.dead() && len(f.typed) == 0 && !f.altGr:
			silent = append(silent, p)
		case slices.ContainsFunc(f.typed, p.typed), f.mods&(ui.Ctrl|ui.Alt) == 0:
		case strays && (f.mods&ui.Alt != 0 || !isLetter(p)): // It typed under AltGr, Option or Shift.
		default:
			silent = append(silent, p)
		}
	}
	return silent
}

// steady returns the modifiers that were down from the start of the frame to its end.
func (f frame) steady() ui.Mods { return f.mods &^ (f.wentDown | f.wentUp) }

// capital reports whether a letter was typed with Shift.
func (f frame) capital(char rune) bool {
	return f.mods&ui.Shift != 0 && unicode.IsLetter(char) && unicode.IsUpper(char) != f.capsLock
}

func caseless(char rune) bool { return unicode.ToLower(char) == unicode.ToUpper(char) }

// typed returns an event for each character, with a keystroke unless it is a symbol that stands for itself.
func (r *reader) typed(f frame, silent []press) (events []event) {
	if r.owed == nil {
		r.owed = map[rune]press{}
	}
	tapped := map[rune]press{} // These may have been pressed any number of times.
	for _, p := range f.presses {
		if slices.Contains(silent, p) || !isLetter(p) && !p.placed && p.name != "Space" {
			continue
		}
		r.owed[p.prints] = p
		if p.released {
			tapped[p.prints] = p
		}
	}
	for i, char := range f.typed {
		e := event{KeyEvent: ui.KeyEvent{Char: char}}
		prints := unicode.ToLower(char)
		if p := cmp.Or(r.owed[prints], tapped[prints]); p.name != "" {
			mods := f.steady() & ui.Shift
			if f.capital(char) || caseless(char) && len(f.presses) == 1 {
				mods = f.mods & ui.Shift
			}
			e.Chord, e.press = p.chord(mods), p
		}
		delete(r.owed, prints)
		e.held = i == len(f.typed)-1 && slices.ContainsFunc(f.presses, func(p press) bool { return p.held && p.typed(char) })
		events = append(events, e)
	}
	return events
}

// chords gives the silent keys their modifiers.
func (r *reader) chords(f frame, silent []press) (events []event) {
	// A modifier that came or went during the frame may belong to any of its keys, or to none.
	loose := f.mods &^ f.steady()
	explained := r.spent & f.wentUp &^ f.wentDown
	if f.pointing {
		explained = f.mods
	}
	if slices.ContainsFunc(f.typed, func(char rune) bool { return f.capital(char) || f.stray(char) }) {
		explained |= ui.Shift | ui.Alt
	}
	takers := 0
	for _, p := range silent {
		if p.prints != 0 {
			explained |= ui.Ctrl | ui.Alt
		}
		if !endsDialog(p.name) {
			takers++
		}
	}

	for _, p := range silent {
		mods := f.steady()
		sole := len(f.presses) == 1 || takers == 1 && !endsDialog(p.name)
		if sole {
			mods |= loose &^ explained
		}
		switch {
		case p.prints != 0 && (sole || f.mods&ui.Ctrl == 0):
			mods |= f.mods & (ui.Ctrl | ui.Alt)
		case p.prints != 0:
			mods |= ui.Ctrl
		case erases(p.name) && !p.held && f.wentDown&^f.wentUp&ui.Ctrl != 0:
			mods &^= ui.Ctrl // It may have come after, for the next chord.
		}
		if p.name == "S" {
			mods |= f.mods & ui.Shift // Save as asks before it overwrites.
		}
		stroke := ui.Keystroke{Chord: p.chord(mods), Doubtful: f.mods&^mods&ui.Shift != 0}
		events = append(events, event{ui.KeyEvent{Keystroke: stroke}, p, p.held})
	}
	return events
}

func endsDialog(name string) bool { return name == "Enter" || name == "Esc" }

func erases(name string) bool { return name == "Delete" || name == "Backspace" }
