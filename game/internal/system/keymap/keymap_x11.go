//go:build !windows && !darwin

package keymap

import (
	"io"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"lifescope/game/internal/ui/keys"
)

// Keymap is the X server's. Without an answer from it, every key is what its place says.
type Keymap struct {
	server *xgb.Conn
	roles  map[string]role // by place
	up     []string        // the places of Super keys that were seen to be up after the last frame
}

// role is what a key acts as, named by the place that usually does so. It is "" for a key of no use to us.
type role struct {
	code   xproto.Keycode
	actsAs string
}

// Open returns the system's keymap.
func Open() *Keymap {
	xgb.Logger.SetOutput(io.Discard) // It remarks on a server that has no password.
	server, err := xgb.NewConn()
	if err != nil {
		return &Keymap{}
	}
	return &Keymap{server: server, roles: readRoles(server)}
}

// Close ends the connection.
func (m *Keymap) Close() {
	if m.server != nil {
		m.server.Close()
	}
}

// Correct gives each of a frame's keys the place of the key that it acts as.
func (m *Keymap) Correct(frame []keys.Key) []keys.Key {
	if m.server == nil {
		return frame
	}
	if m.changed() {
		m.roles = readRoles(m.server)
	}
	wasUp := m.up
	m.up = nil
	for i, key := range frame {
		role, known := m.roles[key.Place]
		if !known {
			continue
		}
		frame[i].Place = role.actsAs
		if role.actsAs != keys.Super {
			continue
		}
		// The window manager may keep Super's release to itself, and a Super that stuck would silence every key.
		if slices.Contains(wasUp, key.Place) && !key.WentDown && !key.WentUp {
			frame[i].Place = ""
		}
		if m.isUp(role.code) {
			m.up = append(m.up, key.Place)
		}
	}
	return frame
}

// changed reports whether the server has sent anything, since all that it sends unasked is news of the keymap.
func (m *Keymap) changed() (changed bool) {
	for event, _ := m.server.PollForEvent(); event != nil; event, _ = m.server.PollForEvent() {
		changed = true
	}
	return changed
}

func (m *Keymap) isUp(code xproto.Keycode) bool {
	down, err := xproto.QueryKeymap(m.server).Reply()
	return err != nil || down.Keys[code/8]>>(code%8)&1 == 0
}

// readRoles knows the places by evdev's key codes. It returns nil for a server that numbers its keys otherwise.
func readRoles(server *xgb.Conn) map[string]role {
	const first, last, upArrow, upSymbol = 9, 135, 111, 0xff52
	symbols, err := xproto.GetKeyboardMapping(server, first, last-first+1).Reply()
	if err != nil {
		return nil
	}
	symbol := func(code xproto.Keycode) xproto.Keysym {
		return symbols.Keysyms[int(code-first)*int(symbols.KeysymsPerKeycode)]
	}
	modifiers, err := xproto.GetModifierMapping(server).Reply()
	if err != nil || symbol(upArrow) != upSymbol {
		return nil
	}
	each := int(modifiers.KeycodesPerModifier)
	controls := modifiers.Keycodes[xproto.MapIndexControl*each:][:each]

	roles := map[string]role{}
	for place, code := range map[string]xproto.Keycode{
		"Escape": 9, "Backspace": 22, "CapsLock": 66, "ContextMenu": 135, "ShiftLeft": 50, "ShiftRight": 62,
		"ControlLeft": 37, "ControlRight": 105, "AltLeft": 64, "AltRight": 108, "MetaLeft": 133, "MetaRight": 134,
	} {
		actsAs := placeOf(symbol(code))
		if slices.Contains(controls, code) { // GNOME's "Caps Lock is also a Ctrl" leaves its symbol alone.
			actsAs = keys.Control
		}
		roles[place] = role{code, actsAs}
	}
	return roles
}

func placeOf(symbol xproto.Keysym) string {
	switch symbol {
	case 0xff08:
		return "Backspace"
	case 0xff1b:
		return "Escape"
	case 0xffe1, 0xffe2:
		return keys.Shift
	case 0xffe7, 0xffe8, 0xffe9, 0xffea: // Meta and Alt
		return keys.Alt
	case 0xffeb, 0xffec, 0xffed, 0xffee: // Super and Hyper
		return keys.Super
	case 0xfe03, 0xfe11, 0xff7e: // the shifts to levels 3 and 5, and Mode_switch
		return keys.AltGr
	}
	return ""
}
