// Package dialog holds every box that opens over the window: questions, prompts for a
// typed value, the file chooser, export, unsaved work and the settings.
package dialog

import (
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/render"
)

// Dialogs shows at most one box at a time. A question comes before all others.
type Dialogs struct {
	Commands *command.Table // whose keys can be changed

	shared *document.Shared

	chooser  *chooser
	unsaved  *unsavedList
	settings *settings
	keys     *keys
}

// New returns the dialogs of one window, all closed.
func New(shared *document.Shared) *Dialogs { return &Dialogs{shared: shared} }

// OpenSettings shows the settings.
func (d *Dialogs) OpenSettings() { d.settings = newSettings(d.shared.Preferences) }

// OpenKeys shows the keys of all commands, to be changed.
func (d *Dialogs) OpenKeys() { d.keys = newKeys(d.shared.Preferences, d.Commands) }

// OpenUnsavedWork shows the unsaved work that no window has open.
func (d *Dialogs) OpenUnsavedWork(work UnsavedWork, theme render.Theme) {
	work.Refresh()
	d.unsaved = &unsavedList{UnsavedWork: work, shared: d.shared, theme: theme, thumbnails: map[store.ID]*ui.Picture{}}
}

// Active reports whether Layout will show a box.
func (d *Dialogs) Active() bool {
	return d.shared.Question() != nil || d.shared.Choosing() != nil || d.unsaved != nil || d.settings != nil || d.keys != nil
}

// Layout declares the open box, if there is one. Call it every tick.
func (d *Dialogs) Layout(c *ui.Context) {
	switch question, choice := d.shared.Question(), d.shared.Choosing(); {
	case question != nil:
		if answer, answered := ask(c, question); answered {
			d.shared.Answer(answer)
		}
	case choice != nil:
		if d.chooser == nil || d.chooser.choice != choice {
			d.chooser = newChooser(choice)
		}
		if path, closed := d.chooser.layout(c); closed {
			d.chooser = nil
			d.shared.Chosen(path)
		}
	case d.unsaved != nil:
		if d.unsaved.layout(c) {
			d.unsaved = nil
		}
	case d.keys != nil:
		if d.keys.layout(c) {
			d.keys = nil
		}
	case d.settings != nil:
		if d.settings.layout(c, d.OpenKeys) {
			d.settings = nil
		}
	}
}

const cancelLabel = "Cancel"

// ask shows a question and returns the label of the button that was pressed.
// Enter never gives the last answer, which is the one that loses something.
func ask(c *ui.Context, q *document.Question) (answer string, answered bool) {
	var buttons []ui.Button
	for i := len(q.Answers) - 1; i >= 0; i-- {
		buttons = append(buttons, ui.Button{Label: q.Answers[i].Label, Kind: ui.Outlined})
	}
	// Cancel is beside the safe answer, or is the safe answer itself; but it does not split a row of equal choices.
	at, leave := 1, cancelLabel
	switch {
	case len(buttons) == 0:
		at, leave = 0, "Close"
	case len(buttons) > 2 || q.Harmless:
		at = 0
	}
	buttons = slices.Insert(buttons, at, ui.Button{Label: leave, Kind: ui.Outlined})
	buttons[len(buttons)-1].Kind = ui.Primary

	const narrowest, widest, buttonRoom, crossRoom = 420, 730, 130, 32
	width := min(max(narrowest, buttonRoom*float32(len(buttons)), c.TextWidth(q.Title, ui.Title)+crossRoom), widest)
	box := ui.Dialog{Title: q.Title, Width: width, Height: c.ParagraphHeight(q.Text, ui.Body, width), Buttons: buttons}
	outcome := c.Dialog(box, func(body ui.Rect) { c.Paragraph(body, q.Text, ui.Body, c.Palette.Text) })
	if outcome < 0 {
		return cancelLabel, outcome == ui.Dismissed
	}
	return buttons[outcome].Label, true
}
