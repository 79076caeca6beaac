package dialog

import (
	"strings"

	"lifescope/game/internal/ui"
)

// Label asks for the text of a label. The zero value is closed.
type Label struct {
	apply   func(text string) // nil while it is closed
	isNew   bool
	opening bool
	field   ui.Field
}

// Open shows the text that the label has, which is empty for a new one. Deleting it applies no text.
func (l *Label) Open(text string, apply func(text string)) {
	*l = Label{apply: apply, isNew: text == "", opening: true, field: ui.Field{Multiline: true, Hint: "Such as “input” or “p30 gun”"}}
	l.field.SetText(text)
	l.field.SelectAll()
}

// Active reports whether the box is open.
func (l *Label) Active() bool { return l.apply != nil }

// Layout shows the open box.
func (l *Label) Layout(c *ui.Context) {
	const fieldID, accept, remove = "label.field", "OK", "Delete"
	if l.opening {
		l.opening = false
		c.Focus(fieldID)
	}
	box := ui.Dialog{Title: "Edit the label", Width: 400, Height: 100, Buttons: []ui.Button{
		{Label: remove, Kind: ui.Outlined}, {Label: cancelLabel, Kind: ui.Outlined}, {Label: accept, Kind: ui.Primary},
	}}
	if l.isNew {
		box.Title, box.Buttons = "Add a label", box.Buttons[1:]
	}
	entered := c.Focused(fieldID) && c.Take("Enter")
	outcome := c.Dialog(box, func(body ui.Rect) {
		c.Text(body.CutBottom(24), "Shift+Enter starts another line.", ui.Small, c.Palette.Muted, ui.Left)
		c.Field(fieldID, body.Inset(0, 2), &l.field)
	})
	pressed := cancelLabel
	switch {
	case entered:
		pressed = accept
	case outcome == ui.StillOpen:
		return
	case outcome >= 0:
		pressed = box.Buttons[outcome].Label
	}
	apply := l.apply
	l.apply = nil
	switch pressed {
	case accept:
		apply(strings.TrimSpace(l.field.Text()))
	case remove:
		apply("")
	}
}
