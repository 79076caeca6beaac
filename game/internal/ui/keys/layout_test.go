package keys

import (
	"strings"
	"testing"
	"time"
)

// replay reads frames, a fifth of a second apart, and describes what was heard. A bar parts them. A frame's
// words are keys that go down, as "Place" or "Place=printed"; keys that stay down, as "_Place"; and ">typed".
// The first report gives what holds for all.
func replay(k Keyboard, first Report, frames string) string {
	var heard []string
	for frame := range strings.SplitSeq(frames, "|") {
		first.Now = first.Now.Add(200 * time.Millisecond)
		r := first
		for word := range strings.FieldsSeq(frame) {
			if typed, ok := strings.CutPrefix(word, ">"); ok {
				r.Typed = []rune(typed)
				continue
			}
			word, stays := strings.CutPrefix(word, "_")
			place, printed, _ := strings.Cut(word, "=")
			r.Keys = append(r.Keys, Key{Place: place, Printed: printed, WentDown: !stays, Held: true})
		}
		_, events := k.Read(r)
		heard = append(heard, describe(events)...)
	}
	return strings.Join(heard, " ")
}

func TestLayouts(t *testing.T) {
	russian, greek, hebrew := Report{Sample: "а"}, Report{Sample: "φ"}, Report{Sample: "כ"}
	latin := Report{Sample: "f", NumLock: true}
	for _, c := range []struct {
		about        string
		layout       Report
		frames, want string
	}{
		{"Caps Lock on", Report{CapsLock: true}, "N=n >N | _ShiftLeft N=n >n", "N Shift+N"},
		{"an unknown modifier", latin, "X=x", ""},
		{"Super", latin, "_MetaLeft X=x >x | _MetaRight Delete | X=x >x", "X"},
		{"a character that an input method sends late", latin, "N=n | >n", "N"},
		{"the system's repeat", latin, "N=n >nn | >n", "N 'n 'n"},
		{"our own repeat", latin, "ArrowUp | _ArrowUp | _ArrowUp | _ArrowUp | |", "Up Up Up"},
		{"a held Enter", latin, "Enter | _Enter | _Enter | _Enter", "Enter"},

		{"Czech ] on X11", latin, "_AltGraph G=g >]", "']"},
		{"Czech ] through an input method", latin, "_AltGraph G=g | _AltGraph >]", "']"},
		{"Czech ] on Windows", latin, "_AltRight G=g >] | _ControlLeft _AltRight G=g >]", "'] ']"},
		{"Czech digits", latin, "_AltLeft Digit2=ě | _ControlLeft _ShiftLeft Digit5=ř | _ShiftLeft Digit2=ě >2", "Alt+2 Ctrl+5 '2"},
		{"Polish ć", latin, "_ControlLeft _AltRight C=c >ć | _ControlLeft _AltLeft C=c", "'ć Ctrl+Alt+C"},
		{"German", latin, "_AltGraph Digit9=9 >] | _ControlLeft Y=z | _ShiftLeft Comma=, >; | Semicolon=ö >ö", "'] Ctrl+Z '; 'ö"},
		{"a dead key", latin, "Equal=´ | E=e >é | E=e >e", "'é E"},
		{"a dead quote and Space", latin, "Quote=´ | Space >'", "''"},
		{"AZERTY letters", latin, "_ControlLeft Q=a | Semicolon=m >m | _ControlLeft M=,", "Ctrl+A M Ctrl+,"},
		{"AZERTY symbols", latin, "Comma=; >; | _ShiftLeft Comma=; >. | Digit4=' >'", "'; '. ''"},
		{"AZERTY Alt+.", latin, "_AltLeft Comma=; | _AltLeft _ShiftLeft Comma=;", "Alt+. Alt+."},
		{"Dvorak", Report{Sample: "u"}, "_ControlLeft B=x | _AltLeft E=. | Q=' >'", "Ctrl+X Alt+. ''"},
		{"bépo has a W of its own", Report{Sample: "e"}, "W=é >é | BracketRight=w >w", "'é W"},
		{"Turkish", latin, "_ControlLeft I=ı | _ControlLeft Quote=i", "Ctrl+I Ctrl+I"},

		{"Russian letters", russian, "N=т >т | _ShiftLeft R=к >К | _ControlLeft Z=я", "N Shift+R Ctrl+Z"},
		{"Russian symbols", russian, "Period=ю >ю | Quote=э >э | _ShiftLeft Quote=э >Э | _AltLeft Comma=б", `. ' " Alt+,`},
		{"Russian symbols of its own", russian, "Slash=. >. | _ShiftLeft Digit7=7 >?", "'. '?"},
		{"a held Russian colon", russian, "_ShiftLeft Semicolon=ж >Ж | _ShiftLeft _Semicolon | _ShiftLeft _Semicolon", ": :"},
		{"Greek", greek, "_ControlLeft Q=; | Q=; >; | _ShiftLeft Q=; >: | _ShiftLeft W=ς >Σ", "Ctrl+Q Q Shift+Q Shift+W"},
		{"the Greek accent", greek, "Semicolon=´ | _ShiftLeft Semicolon=´ | A=α >ϊ", "; : A"},
		{"Hebrew", hebrew, "_ControlLeft Q=/ | _ControlLeft W=' | _ShiftLeft R=ר >R | Quote=, >,", "Ctrl+Q Ctrl+W Shift+R '"},
		{"Arabic", Report{Sample: "ب"}, "_ShiftLeft N=ى >آ", "Shift+N"},

		{"Num Lock on", latin, "Numpad4=4 >4 | NumpadDecimal=. >. | NumpadAdd=+ >+ | NumpadEnter", "'4 '. '+ Enter"},
		{"Num Lock off", Report{}, "Numpad4=4 | _AltLeft Numpad8=8 | Numpad9=9 | NumpadDecimal=. | Numpad5=5 | NumpadAdd=+ >+", "Left Alt+Up PageUp Delete '+"},
		{"a keypad that types with Num Lock off", Report{}, "Numpad4=4 >4 | NumpadDecimal=, >,", "'4 ',"},
	} {
		if got := replay(Keyboard{}, c.layout, c.frames); got != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
}

func TestMacOS(t *testing.T) {
	for _, c := range []struct {
		about        string
		typing       bool
		frames, want string
	}{
		{"Cmd", false, "_MetaLeft X=x | _MetaLeft _AltLeft C=c", "Ctrl+X Ctrl+Alt+C"},
		{"Control", false, "_ControlLeft Delete | _ControlLeft Tab", "Ctrl+Tab"},
		{"Option", false, "_AltLeft F=f >ƒ | _AltLeft E=e | _AltLeft Period=. >≥", "Alt+F Alt+E Alt+."},
		{"the German [", false, "_AltLeft Digit5=5 >[", "'["},
		{"Option in a field", true, "_AltLeft F=f >ƒ | _AltLeft E=e | E=e >é | _AltLeft ArrowLeft", "'ƒ 'é Alt+Left"},
	} {
		if got := replay(Keyboard{Mac: true}, Report{Typing: c.typing, NumLock: true}, c.frames); got != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
}
