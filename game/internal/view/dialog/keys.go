package dialog

import (
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document"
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
	const reset = "Reset"
	answer, answered := ask(c, &document.Question{
		Title:   "Reset all keys?",
		Text:    "This forgets your own keys for " + text.Count(len(k.preferences.Get().Keys), "command") + ".",
		Answers: []document.Answer{{Label: reset}},
	})
	if answer == reset {
		k.preferences.Change(func(s *store.Settings) { s.Keys = nil })
	}
	k.resetting = !answered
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
			advice, ink = "Clash: "+key.Label()+" is both “"+titleOf(cmd)+"” and “"+titleOf(rival)+"”.", c.Palette.Warning
			break
		}
	}
	c.Text(row, advice, ui.Small, ink, ui.Left)
}

func titleOf(cmd *command.Command) string { return strings.TrimSuffix(cmd.Title(), "…") }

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
			k.drawRow(c, r.Inset(6, 0), found[i], current)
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
		remark, ink = "clashes with "+titleOf(rival), c.Palette.Warning
	}
	c.Text(row.CutLeft(c.TextWidth(titleOf(cmd), ui.Body)+10), titleOf(cmd), ui.Body, c.Palette.Text, ui.Left)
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
