package keys

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"lifescope/game/internal/ui"
)

// keyboard plays a script as a window would see it. Its words are chords to tap,
// "vKey" to press a key, "^Key" to let it go, "click", and "|" to end a frame.
type keyboard struct {
	reader Reader
	frame  Frame
	down   ui.Mods
	heard  []string
}

var modifiers = map[string]ui.Mods{"Ctrl": ui.Ctrl, "Alt": ui.Alt, "Shift": ui.Shift}

func (k *keyboard) press(name string) {
	if mod, ok := modifiers[name]; ok {
		k.down |= mod
		k.frame.Mods |= mod
		k.frame.WentDown |= mod
		return
	}
	p := Press{Name: name}
	if len(name) == 1 {
		p.Prints = unicode.ToLower(rune(name[0]))
	} else if name == "Space" {
		p.Prints = ' '
	}
	if char := p.Prints; char != 0 && k.down&(ui.Ctrl|ui.Alt) == 0 {
		if k.down&ui.Shift != 0 {
			char = []rune(strings.NewReplacer("6", "^").Replace(strings.ToUpper(string(char))))[0]
		}
		k.frame.Typed = append(k.frame.Typed, char)
	}
	if k.find(name) == nil {
		k.frame.Presses = append(k.frame.Presses, p)
	}
	k.find(name).Held = true
}

func (k *keyboard) find(name string) *Press {
	if i := slices.IndexFunc(k.frame.Presses, func(p Press) bool { return p.Name == name }); i >= 0 {
		return &k.frame.Presses[i]
	}
	return nil
}

func (k *keyboard) release(name string) {
	k.down &^= modifiers[name]
	k.frame.WentUp |= modifiers[name]
	if p := k.find(name); p != nil {
		p.Held, p.Released = false, true
	}
}

func (k *keyboard) endFrame() {
	slices.SortFunc(k.frame.Presses, func(a, b Press) int { return strings.Compare(a.Name, b.Name) })
	k.heard = append(k.heard, describe(k.reader.Read(k.frame))...)
	k.frame = Frame{Mods: k.down}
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
	var k keyboard
	for _, word := range strings.Fields(script + " |") {
		switch {
		case word == "|":
			k.endFrame()
		case word == "click":
			k.frame.Pointing = true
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

func TestLayoutsAndInputMethods(t *testing.T) {
	e, n := Press{Name: "E", Prints: 'e'}, Press{Name: "N", Prints: 'n', Held: true}
	for _, c := range []struct {
		about  string
		frames []Frame
		want   string
	}{
		{"AltGr on Linux", []Frame{{Presses: []Press{e}, Mods: ui.Alt, Typed: []rune("€")}}, "'€"},
		{"AltGr on Windows", []Frame{{Presses: []Press{e}, Mods: ui.Ctrl | ui.Alt, Typed: []rune("€")}}, "'€"},
		{"Russian", []Frame{{Presses: []Press{{Name: "N", Prints: 'т', Released: true}}, Typed: []rune("тт")}}, "N N"},
		{"Caps Lock on", []Frame{{Presses: []Press{n}, CapsLock: true, Typed: []rune("N")}}, "N"},
		{"Caps Lock made a Ctrl", []Frame{{Presses: []Press{n}, CapsKey: true}}, "Ctrl+N"},
		{"an unknown modifier", []Frame{{Presses: []Press{n}}}, ""},
		{"a late character", []Frame{{Presses: []Press{n}}, {Typed: []rune("n")}}, "N"},
		{"the system's repeat", []Frame{{Presses: []Press{n}, Typed: []rune("nn")}, {Typed: []rune("n")}}, "N 'n 'n"},
	} {
		var reader Reader
		var heard []string
		for _, frame := range c.frames {
			heard = append(heard, describe(reader.Read(frame))...)
		}
		if got := strings.Join(heard, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
}
