package ui

import (
	"slices"
	"time"
)

// longestWait bounds how long input is kept back for an answer that is on its way.
const longestWait = 500 * time.Millisecond

// KeyEvent is one thing done on the keyboard: a keystroke, a typed character, or a key that made both.
type KeyEvent struct {
	Keystroke      // with no Chord, if it only typed
	Char      rune // or 0
}

// Backlog parts a frame's input into ticks that hold one event each, since a
// key may open the dialog that the next is meant for.
type Backlog struct {
	waiting []Input
	rest    Input // the latest state of the window and the pointer
	told    Input // the last tick
	freeAt  time.Time
}

// AtRest returns the input without its events: what stays true until more happens.
func (in Input) AtRest() Input {
	return Input{Now: in.Now, Size: in.Size, Scale: in.Scale, Pointer: in.Pointer, Down: in.Down, Mods: in.Mods}
}

// Add takes in a frame. A press that is still held is the last thing that
// happened in it, while a finished click is taken to have come before the keys.
func (b *Backlog) Add(frame Input, keys []KeyEvent) {
	pointing := frame
	pointing.Closing = false
	pointed := frame.Pressed != 0 || frame.Down != b.rest.Down || frame.Wheel != Point{}
	dropped := len(frame.Dropped)+len(frame.DroppedFolders) > 0
	dragged := frame.Down != 0 && frame.Pointer != b.rest.Pointer
	holding := frame.Pressed&frame.Down != 0
	b.rest = frame.AtRest()

	if (pointed || dropped || dragged) && !holding {
		b.waiting = append(b.waiting, pointing)
	}
	for _, key := range keys {
		if key.Repeat && !b.Empty() {
			continue // Repeats that piled up would go on after the key was let go.
		}
		tick := b.rest
		tick.Down &^= frame.Pressed
		if key.Chord != "" {
			tick.Keys = []Keystroke{key.Keystroke}
		}
		if key.Char != 0 {
			tick.Text = []rune{key.Char}
		}
		b.waiting = append(b.waiting, tick)
	}
	if holding {
		b.waiting = append(b.waiting, pointing)
	}
	if frame.Closing {
		tick := b.rest
		tick.Closing = true
		b.waiting = append(b.waiting, tick)
	}
}

func cancels(in Input) bool { return len(in.Keys) > 0 && in.Keys[0].Chord == "Esc" }

// Empty reports whether every event has been told.
func (b *Backlog) Empty() bool { return len(b.waiting) == 0 }

// Next returns the input of the next tick. wait says that the last event has yet
// to take effect, as a paste has until the clipboard answers, and keeps the others back for a moment.
func (b *Backlog) Next(wait bool) Input {
	now := b.rest.Now
	if !wait {
		b.freeAt = now.Add(longestWait)
	}
	switch {
	case b.Empty():
		b.told = b.rest
	case wait && now.Before(b.freeAt) && !slices.ContainsFunc(b.waiting, cancels):
		b.told = b.told.AtRest()
	default:
		b.told, b.waiting = b.waiting[0], b.waiting[1:]
	}
	b.told.Now, b.told.Size, b.told.Scale = now, b.rest.Size, b.rest.Scale
	return b.told
}
