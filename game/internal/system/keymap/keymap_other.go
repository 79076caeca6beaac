//go:build windows || darwin

package keymap

import "lifescope/game/internal/ui/keys"

// Keymap has nothing to do here.
type Keymap struct{}

// Open returns the system's keymap.
func Open() *Keymap { return &Keymap{} }

// Close does nothing.
func (*Keymap) Close() {}

// Correct returns the keys as they are.
func (*Keymap) Correct(frame []keys.Key) []keys.Key { return frame }
