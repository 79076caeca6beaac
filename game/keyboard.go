package game

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lifescope/game/internal/system/keymap"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/keys"
)

// keyboard reports Ebitengine's keys to package keys.
type keyboard struct {
	keys   keys.Keyboard
	system *keymap.Keymap
}

func newKeyboard() keyboard {
	return keyboard{keys: keys.Keyboard{Mac: runtime.GOOS == "darwin"}, system: keymap.Open()}
}

// read sets the input's modifiers, and returns what was done on the keyboard, in order.
// typing says that a text field has the keyboard.
func (k *keyboard) read(in *ui.Input, typing bool) (events []ui.KeyEvent) {
	report := keys.Report{
		Now:      in.Now,
		Typed:    ebiten.AppendInputChars(nil),
		CapsLock: ebiten.IsCapsLockOn(),
		NumLock:  ebiten.IsNumLockOn(),
		Pointing: in.Down|in.Pressed != 0 || in.Wheel != ui.Point{},
		Typing:   typing,
	}
	for place := range ebiten.KeyMax + 1 {
		key := keys.Key{
			WentDown: inpututil.IsKeyJustPressed(place),
			WentUp:   inpututil.IsKeyJustReleased(place),
			Held:     inpututil.KeyPressDuration(place) > 0,
		}
		if key == (keys.Key{}) {
			continue
		}
		key.Place = place.String()
		if key.WentDown {
			key.Printed = ebiten.KeyName(place)
		}
		if key.Printed != "" && report.Sample == "" {
			report.Sample = ebiten.KeyName(ebiten.KeyF)
		}
		report.Keys = append(report.Keys, key)
	}
	report.Keys = k.system.Correct(report.Keys)
	in.Mods, events = k.keys.Read(report)
	return events
}
