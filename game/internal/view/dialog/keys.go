package dialog

import (
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

const (
	keysSearch ui.ID = "keys.search"
	keysList   ui.ID = "keys.list"
	keysRow          = 30
)

// keys is the page of the settings on which keys are rebound. Every change takes effect at once.
type keys struct {
	preferences *store.Preferences
	commands    *command.Table

	search    ui.Field
	list      ui.List
	opened    bool
	asking    *rebinding // nil unless a key is being asked for
	resetting bool       // the user is being asked whether to reset all
}

func newKeys(preferences *store.Preferences, commands *command.Table) *keys {
	return &keys{preferences: preferences, commands: commands, search: ui.Field{Hint: "Search commands and keys"}}
}

func (k *keys) layout(c *ui.Context) (closed bool) {
	switch {
	case k.asking != nil:
		if k.asking.layout(c, k) {
			k.asking = nil
			c.Focus(keysList)
		}
		return false
	case k.resetting:
		k.askToReset(c)
		return false
	case !k.opened:
		k.opened = true
		c.Focus(keysSearch)
	}
	box := ui.Dialog{Title: "Keys", Width: 580, Height: 520, MinHeight: 160, Buttons: []ui.Button{
		{Label: "Reset all…", Kind: ui.Outlined, Disabled: len(k.preferences.Get().Keys) == 0},
		{Label: "Done", Kind: ui.Primary},
	}}
	outcome := c.Dialog(box, func(body ui.Rect) {
		k.layoutHead(c, body.CutTop(settingsRow))
		body.CutTop(8)
		k.layoutAdvice(c, body.CutBottom(24))
		k.layoutList(c, body.Inset(-6, 0))
	})
	k.resetting = outcome == 0
	return outcome != ui.StillOpen && !k.resetting
}

func (k *keys) askToReset(c *ui.Context) {
	box := ui.Dialog{Title: "Reset all keys?", Width: 380, Height: 24, Buttons: []ui.Button{
		{Label: "Reset", Kind: ui.Outlined}, {Label: cancelLabel, Kind: ui.Primary},
	}}
	outcome := c.Dialog(box, func(body ui.Rect) {
		c.Paragraph(body, "This forgets your own keys for "+text.Count(len(k.preferences.Get().Keys), "command")+".", ui.Body, c.Palette.Text)
	})
	if outcome == 0 {
		k.preferences.Change(func(s *store.Settings) { s.Keys = nil })
	}
	k.resetting = outcome == ui.StillOpen
}

func (k *keys) layoutHead(c *ui.Context, row ui.Rect) {
	sets := []string{"", store.GollyKeys}
	set := max(slices.Index(sets, k.preferences.Get().KeySet), 0)
	if c.Choice("keys.set", row.CutRight(200), []string{"lifescope", "Like Golly"}, &set) {
		k.preferences.Change(func(s *store.Settings) { s.KeySet = sets[set] })
	}
	row.CutRight(settingsGap)
	if c.Focused(keysSearch) && c.Take("Down", "Enter") {
		c.Focus(keysList)
	}
	if c.Field(keysSearch, row, &k.search).Changed {
		k.list = ui.List{}
	}
}

func (k *keys) layoutAdvice(c *ui.Context, row ui.Rect) {
	row.CutTop(6)
	advice, ink := "Click a command to give it another key.", c.Palette.Muted
	if c.Focused(keysList) {
		advice = "Enter changes the key · Shift+Enter adds one · Delete removes them · Backspace resets"
	}
	for _, cmd := range k.commands.All() {
		if key, rival := k.clash(cmd); rival != nil {
			advice, ink = "Clash: "+key.Label()+" is both “"+plain(cmd)+"” and “"+plain(rival)+"”.", c.Palette.Warning
			break
		}
	}
	c.Text(row, advice, ui.Small, ink, ui.Left)
}

func plain(cmd *command.Command) string { return strings.TrimSuffix(cmd.Title(), "…") }

// clash returns one of a command's keys that another has too.
func (k *keys) clash(cmd *command.Command) (ui.Chord, *command.Command) {
	for _, key := range cmd.Keys {
		if rivals := k.commands.Rivals(cmd, key); len(rivals) > 0 {
			return key, rivals[0]
		}
	}
	return "", nil
}

// found returns the commands that have the key typed, and then those that have all the words.
func (k *keys) found() []*command.Command {
	typed := strings.ToLower(strings.TrimSpace(k.search.Text()))
	var byKey, byWords []*command.Command
	for _, cmd := range k.commands.All() {
		words := strings.ToLower(cmd.Title() + " " + cmd.Place())
		switch {
		case slices.ContainsFunc(cmd.Keys, func(key ui.Chord) bool { return strings.EqualFold(key.Label(), typed) }):
			byKey = append(byKey, cmd)
		case !slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return !strings.Contains(words, word) }):
			byWords = append(byWords, cmd)
		}
	}
	return append(byKey, byWords...)
}

func (k *keys) layoutList(c *ui.Context, area ui.Rect) {
	found := k.found()
	if len(found) == 0 {
		c.Text(area.CutTop(60), "No command matches.", ui.Small, c.Palette.Muted, ui.Centre)
		return
	}
	if current := found[min(k.list.Current, len(found)-1)]; c.Focused(keysList) {
		switch {
		case c.Take("Shift+Enter"):
			k.asking = &rebinding{name: current.Name(), adding: true}
		case c.Take("Delete"):
			k.bind(current, nil)
		case c.Take("Backspace"):
			k.bind(current, current.UsualKeys())
		}
	}
	chosen := c.List(keysList, area, &k.list, ui.Rows{
		Count:  len(found),
		Height: func(int) float32 { return keysRow },
		Draw: func(i int, r ui.Rect, current bool) {
			// The list does not count the pointer as on a row while it is over the row's buttons.
			k.drawRow(c, r.Inset(6, 0), found[i], current || r.Intersect(area).Contains(c.Input.Pointer))
		},
	})
	if chosen >= 0 {
		k.asking = &rebinding{name: found[chosen].Name()}
	}
}

func (k *keys) drawRow(c *ui.Context, row ui.Rect, cmd *command.Command, current bool) {
	row.CutRight(6)
	button := func(shown bool, id ui.ID, icon []byte, tip string) bool {
		slot := row.CutRight(24).Centred(24, 24)
		return shown && c.Button(slot, ui.Button{ID: id + ui.ID(cmd.Name()), Icon: icon, IconSize: 16, Tip: tip})
	}
	if button(!slices.Equal(cmd.Keys, cmd.UsualKeys()), "keys.reset.", icons.ActionSettingsBackupRestore, "Reset") {
		k.bind(cmd, cmd.UsualKeys())
	}
	if button(current && len(cmd.Keys) > 0, "keys.remove.", icons.NavigationClose, "Remove its keys") {
		k.bind(cmd, nil)
	}
	if button(current, "keys.add.", icons.ContentAdd, "Add a key") {
		k.asking = &rebinding{name: cmd.Name(), adding: true}
	}
	for _, key := range slices.Backward(cmd.Keys) {
		row.CutRight(4)
		c.Keycap(&row, key.Label())
	}
	row.CutRight(8)
	remark, ink := cmd.Place(), c.Palette.Muted
	if _, rival := k.clash(cmd); rival != nil {
		c.Icon(row.CutRight(16), icons.AlertWarning, 16, c.Palette.Warning)
		remark, ink = "clashes with "+plain(rival), c.Palette.Warning
	}
	c.Text(row.CutLeft(c.TextWidth(plain(cmd), ui.Body)+10), plain(cmd), ui.Body, c.Palette.Text, ui.Left)
	c.Text(row, remark, ui.Small, ink, ui.Left)
}

// bind stores a command's keys. The usual ones are not stored, so that they follow the chosen set.
func (k *keys) bind(cmd *command.Command, chords []ui.Chord) {
	k.preferences.Change(func(s *store.Settings) {
		if slices.Equal(chords, cmd.UsualKeys()) {
			delete(s.Keys, cmd.Name())
			return
		}
		if s.Keys == nil {
			s.Keys = map[string][]string{}
		}
		stored := []string{}
		for _, chord := range chords {
			stored = append(stored, string(chord))
		}
		s.Keys[cmd.Name()] = stored
	})
}

// rebinding asks for a key, and then whether to take it from any command that has it.
type rebinding struct {
	name    string
	adding  bool     // the command keeps its other keys
	wanted  ui.Chord // a key that another command has
	refusal string
}

func (r *rebinding) layout(c *ui.Context, k *keys) (closed bool) {
	cmd := k.commands.Named(r.name)
	box := ui.Dialog{Title: plain(cmd), Width: 400, Height: 60, Buttons: []ui.Button{{Label: cancelLabel, Kind: ui.Outlined}}}
	message, ink := "Press the new key, with Ctrl, Alt or Shift if you like. Esc cancels.", c.Palette.Text
	switch {
	case r.wanted != "":
		var names []string
		for _, rival := range k.commands.Rivals(cmd, r.wanted) {
			names = append(names, "“"+plain(rival)+"”")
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
