package app

import (
	"cmp"

	"lifescope/game/internal/system/desktop"
	"lifescope/life/pattern"
)

// clipboard shares the system's clipboard between patterns and text fields.
type clipboard struct {
	system  *desktop.Clipboard
	deliver func(text string) // to the field that last asked
}

// Copy copies a field's text.
func (c *clipboard) Copy(text string) { c.system.CopyText(text) }

// Paste asks for text on behalf of a field.
func (c *clipboard) Paste(deliver func(text string)) {
	c.deliver = deliver
	c.system.PasteText()
}

func (w *workspace) openClipping(p pattern.Pattern) {
	p.Name = cmp.Or(p.Name, "Clipboard")
	p.Source = pattern.Source{} // The clipboard has told of it.
	w.session.OpenUnsaved(p)
}

func (w *workspace) pollClipboard() {
	for {
		event, ok := w.clipboard.system.Poll()
		if !ok {
			return
		}
		if event.Notice != "" {
			w.Notify(event.Notice)
		}
		switch {
		case event.Err != nil:
			w.Fail(event.Err)
		case event.Alone:
			w.openClipping(*event.Pattern)
		case event.Pattern != nil && !event.Pattern.Source.RuleGiven:
			w.editor().Stamp(event.Pattern.Snapshot)
		case event.Pattern != nil:
			w.editor().Paste(event.Pattern.Snapshot)
		case event.Text != "":
			w.clipboard.deliver(event.Text)
		}
	}
}
