package dialog

import (
	"slices"
	"strings"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// rebinding asks for a key, and then whether to take it from any command that has it.
type rebinding struct {
	name    string
	adding  bool     // the command keeps its other keys
	wanted  ui.Chord // a key that another command has
	refusal string
}

func (r *rebinding) layout(c *ui.Context, k *keys) (closed bool) {
	cmd := k.commands.Named(r.name)
	box := ui.Dialog{Title: titleOf(cmd), Width: 400, Height: 60, Buttons: []ui.Button{{Label: cancelLabel, Kind: ui.Outlined}}}
	message, ink := "Press the new key, with Ctrl, Alt or Shift if you like. Esc cancels.", c.Palette.Text
	switch {
	case r.wanted != "":
		var names []string
		for _, rival := range k.commands.Rivals(cmd, r.wanted) {
			names = append(names, "“"+titleOf(rival)+"”")
		}
		message, ink = r.wanted.Label()+" is already the key of "+strings.Join(names, " and ")+".", c.Palette.Warning
		box.Buttons = append(box.Buttons, ui.Button{Label: "Use it here instead", Kind: ui.Primary})
	case r.refusal != "":
		message, ink = r.refusal, c.Palette.Warning
	}
	outcome := c.Dialog(box, func(body ui.Rect) {
		c.Paragraph(body, message, ui.Body, ink)
		if r.wanted == "" {
			closed = r.listen(c, k, cmd)
		}
	})
	if outcome == 1 {
		r.assign(k, cmd, r.wanted)
	}
	return closed || outcome != ui.StillOpen
}

func (r *rebinding) listen(c *ui.Context, k *keys, cmd *command.Command) (closed bool) {
	key, pressed := c.CaptureKey()
	switch menu := k.commands.MenuOf(key); {
	case !pressed:
	case key == "Esc":
		return true
	case menu != "":
		r.refusal = key.Label() + " opens the " + menu + " menu. Press another key."
	case len(k.commands.Rivals(cmd, key)) > 0:
		r.wanted = key
	default:
		r.assign(k, cmd, key)
		return true
	}
	return false
}

func (r *rebinding) assign(k *keys, cmd *command.Command, key ui.Chord) {
	without := func(chords []ui.Chord) []ui.Chord {
		return slices.DeleteFunc(slices.Clone(chords), func(other ui.Chord) bool { return other == key })
	}
	for _, rival := range k.commands.Rivals(cmd, key) {
		k.bind(rival, without(rival.Keys))
	}
	var kept []ui.Chord
	if r.adding {
		kept = without(cmd.Keys)
	}
	k.bind(cmd, append(kept, key))
}
