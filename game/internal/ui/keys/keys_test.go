package keys

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"lifescope/game/internal/ui"
)

// typist plays a script on a US keyboard as a window would see it. Its words are chords to tap,
// "vKey" to press a key, "^Key" to let it go, "click", and "|" to end a frame.
type typist struct {
	keyboard Keyboard
	report   Report
	heard    []string
}

// key returns the frame's record of a key, which is new if it has not been down.
func (k *typist) key(name string) *Key {
	places := map[string]string{"Ctrl": Control, "Alt": Alt, "Shift": Shift, "Esc": "Escape", "Left": "ArrowLeft", "Up": "ArrowUp"}
	place := cmp.Or(places[name], name)
	if unicode.IsDigit(rune(name[0])) {
		place = "Digit" + name
	}
	i := slices.IndexFunc(k.report.Keys, func(key Key) bool { return key.Place == place })
	if i < 0 {
		i = len(k.report.Keys)
		k.report.Keys = append(k.report.Keys, Key{Place: place})
	}
	return &k.report.Keys[i]
}

func (k *typist) holds(place string) bool {
	return slices.ContainsFunc(k.report.Keys, func(key Key) bool { return key.Place == place && key.Held })
}

func (k *typist) press(name string) {
	key := k.key(name)
	key.WentDown, key.Held = true, true
	if len(name) == 1 {
		key.Printed = strings.ToLower(name)
	}
	typed := key.Printed
	switch {
	case k.holds(Control) || k.holds(Alt):
		typed = ""
	case name == "Space":
		typed = " "
	case k.holds(Shift):
		typed = strings.Replace(strings.ToUpper(typed), "6", "^", 1)
	}
	k.report.Typed = append(k.report.Typed, []rune(typed)...)
}

func (k *typist) release(name string) {
	key := k.key(name)
	key.WentUp, key.Held = true, false
}

func (k *typist) endFrame() {
	slices.SortFunc(k.report.Keys, func(a, b Key) int { return strings.Compare(a.Place, b.Place) })
	_, events := k.keyboard.Read(k.report)
	k.heard = append(k.heard, describe(events)...)
	var next Report
	for _, key := range k.report.Keys {
		if key.Held {
			next.Keys = append(next.Keys, Key{Place: key.Place, Held: true})
		}
	}
	k.report = next
}

// describe writes each event as its chord or else its character, and marks a guess with "?".
func describe(events []ui.KeyEvent) (words []string) {
	for _, e := range events {
		word := string(e.Chord)
		if word == "" {
			word = "'" + string(e.Char)
		}
		if e.Doubtful {
			word += "?"
		}
		words = append(words, word)
	}
	return words
}

func play(script string) string {
	var k typist
	for _, word := range strings.Fields(script + " |") {
		switch {
		case word == "|":
			k.endFrame()
		case word == "click":
			k.report.Pointing = true
		case word[0] == 'v':
			k.press(word[1:])
		case word[0] == '^':
			k.release(word[1:])
		default:
			names := strings.Split(word, "+")
			for _, name := range names {
				k.press(name)
			}
			for _, name := range slices.Backward(names) {
				k.release(name)
			}
		}
	}
	return strings.Join(k.heard, " ")
}

func TestAChordAloneInItsFrameIsReadExactly(t *testing.T) {
	for _, mods := range []string{"", "Shift+", "Ctrl+", "Alt+", "Ctrl+Shift+", "Ctrl+Alt+"} {
		for _, key := range []string{"S", "Z", "Space", "Delete", "Tab", "Left", "Enter", "Esc", "F6"} {
			if got := play(mods + key); got != mods+key {
				t.Errorf("%s%s was read as %q", mods, key, got)
			}
		}
	}
}

func TestASlowFrame(t *testing.T) {
	for _, c := range []struct{ script, want string }{
		{"N N N N N", "N N N N N"},
		{"N B N Space Space", "N B N Space Space"},
		{"R Shift+R R", "R Shift+R R"},
		{"G 1 0 0 Enter", "G '1 '0 '0 Enter?"},
		{"G 2 Shift+6 8 Enter", "G '2 '^ '8 Enter?"},
		{"Ctrl+G 2 Shift+6 8 Enter", "Ctrl+G? '2 '^ '8 Enter?"},
		{"Ctrl+F G U N", "Ctrl+F? G U N"},
		{"Ctrl+A Ctrl+C Ctrl+V Enter", "Ctrl+A? Ctrl+C? Ctrl+V? Enter?"},
		{"Ctrl+Shift+S Shift+N A Enter", "Ctrl+Shift+S? Shift+N A Enter?"},
		{"Backspace vA", "Backspace A"},
		{"A vBackspace", "A Backspace"},
		{"vCtrl | Left Up", "Ctrl+Left? Ctrl+Up?"},

		// Never the destructive reading.
		{"Ctrl+C Delete", "Ctrl+C? Delete"},
		{"Delete Ctrl+C", "Ctrl+C? Delete"},
		{"vCtrl C | ^Ctrl Delete", "Ctrl+C Delete"},
		{"Delete vCtrl | V", "Delete Ctrl+V"},
		{"vCtrl click | ^Ctrl Delete", "Delete"},
		{"vShift click | ^Shift Delete", "Delete?"},
		{"Shift+R Delete", "Shift+R Delete?"},
		{"Delete Ctrl+A", "Ctrl+A? Delete?"},
		{"Ctrl+A vDelete", "Ctrl+A Delete"},
		{"Ctrl+Tab Delete", "Delete? Tab?"},
		{"X R Esc", "X R Esc?"},
		{"Ctrl+R Shift+N", "Ctrl+R? Shift+N"},
		{"vCtrl | Delete ^Ctrl", "Ctrl+Delete"},
		{"vCtrl vDelete", "Ctrl+Delete"},
	} {
		if got := play(c.script); got != c.want {
			t.Errorf("%s was read as %q, want %q", c.script, got, c.want)
		}
	}
}
