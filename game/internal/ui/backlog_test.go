package ui_test

import (
	"fmt"
	"testing"
	"time"

	"lifescope/game/internal/ui"
)

func stroke(chord ui.Chord) ui.KeyEvent { return ui.KeyEvent{Keystroke: ui.Keystroke{Chord: chord}} }

func describe(in ui.Input) (text string) {
	for _, key := range in.Keys {
		text += string(key.Chord)
	}
	if in.Pressed != 0 {
		text += "press"
	}
	if in.Closing {
		text += "close"
	}
	return fmt.Sprintf("%s%s/%d", text, string(in.Text), in.Down)
}

func drain(b *ui.Backlog) (ticks []string) {
	for !b.Empty() {
		ticks = append(ticks, describe(b.Next(false)))
	}
	return ticks
}

func TestABacklogTellsOneEventATick(t *testing.T) {
	var b ui.Backlog
	b.Add(ui.Input{Pressed: ui.LeftButton, Closing: true}, []ui.KeyEvent{stroke("G"), {Char: '1'}})
	want(t, "a click and keys", drain(&b), "press/0", "G/0", "1/0", "close/0")
	b.Add(ui.Input{Pressed: ui.LeftButton, Down: ui.LeftButton}, []ui.KeyEvent{stroke("S")})
	want(t, "a key and the start of a drag", drain(&b), "S/0", "press/1")

	repeat := ui.KeyEvent{Keystroke: ui.Keystroke{Chord: "N", Repeat: true}}
	for range 3 {
		b.Add(ui.Input{Down: ui.LeftButton}, []ui.KeyEvent{repeat})
	}
	want(t, "repeats", drain(&b), "N/1")
}

func TestABacklogWaitsForAnAnswerButNotForever(t *testing.T) {
	var b ui.Backlog
	now := time.Unix(1e9, 0)
	b.Add(ui.Input{Now: now}, []ui.KeyEvent{stroke("Ctrl+V"), stroke("Enter")})
	ticks := []string{describe(b.Next(false)), describe(b.Next(true))}
	b.Add(ui.Input{Now: now.Add(time.Second)}, nil)
	want(t, "ticks", append(ticks, describe(b.Next(true))), "Ctrl+V/0", "/0", "Enter/0")
}
