package keys

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// press is a key that went down, once or more, during a frame.
type press struct {
	place  string
	name   string // as in a chord, or "" for a key that means nothing to us
	prints rune   // what it types with no modifier, or 0

	placed  bool // the layout is not Latin, so it has its US name whatever it types
	shifted bool // the layout types its name with Shift, which is thus no part of a chord

	held     bool // at the end of the frame
	released bool // at some time during it
}

// pressOf names a key as the user's layout does.
func pressOf(key Key, r Report) press {
	p := press{place: key.Place, name: namedKey(key.Place, r), held: key.Held, released: key.WentUp}
	if p.name == "Space" {
		p.prints = ' '
	}
	if p.name != "" || key.Printed == "" {
		return p
	}
	p.prints, _ = utf8.DecodeRuneInString(key.Printed)
	digit, inTopRow := strings.CutPrefix(key.Place, "Digit")
	switch us := usName(key.Place); {
	case us != "" && !latin(r.Sample):
		p.name, p.placed = us, true
	case inTopRow && !unicode.IsDigit(p.prints): // as in French and Czech
		p.name, p.shifted = digit, true
	case key.Place == "Comma" && p.prints == ';': // AZERTY
		p.name, p.shifted = ".", true
	case unicode.ToUpper(p.prints) <= unicode.MaxASCII:
		p.name = string(unicode.ToUpper(p.prints))
	default:
		p.name = key.Printed
	}
	return p
}

// namedKey returns the name of a key that is the same on every layout, or "".
func namedKey(place string, r Report) string {
	switch place {
	case "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown":
		return strings.TrimPrefix(place, "Arrow")
	case "Enter", "NumpadEnter":
		return "Enter"
	case "Escape":
		return "Esc"
	case "Space", "Tab", "Backspace", "Delete", "Insert", "Home", "End", "PageUp", "PageDown",
		"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12":
		return place
	}
	// Some keypads type with Num Lock off: Apple's always, and others with Shift.
	if r.NumLock || slices.ContainsFunc(r.Typed, func(char rune) bool { return strings.ContainsRune("0123456789.,", char) }) {
		return ""
	}
	return map[string]string{
		"Numpad7": "Home", "Numpad8": "Up", "Numpad9": "PageUp",
		"Numpad4": "Left", "Numpad6": "Right",
		"Numpad1": "End", "Numpad2": "Down", "Numpad3": "PageDown",
		"Numpad0": "Insert", "NumpadDecimal": "Delete",
	}[place]
}

// latin reports whether the layout that prints a sample has Latin letters.
func latin(sample string) bool {
	char, _ := utf8.DecodeRuneInString(sample)
	return unicode.In(char, unicode.Latin, unicode.Common)
}

// usName returns what a US keyboard has at one of the places where other scripts keep their letters, or "".
func usName(place string) string {
	if len(place) == 1 {
		return place
	}
	return map[string]string{"Comma": ",", "Period": ".", "Semicolon": ";", "Quote": "'", "BracketLeft": "[", "BracketRight": "]"}[place]
}

// usShifted returns what Shift makes of one of usName's symbols.
func usShifted(symbol string) string {
	return map[string]string{",": "<", ".": ">", ";": ":", "'": `"`, "[": "{", "]": "}"}[symbol]
}
