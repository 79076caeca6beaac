package app

import (
	"errors"

	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/text"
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

func (w *workspace) pollClipboard() {
	for {
		event, ok := w.clipboard.system.Poll()
		if !ok {
			return
		}
		if event.Notice != "" {
			w.Notify(event.Notice)
		}
		w.session.Report(pattern.Source{Warnings: event.Warnings})
		switch {
		case errors.Is(event.Err, pattern.ErrRuleFile):
			w.session.OfferRule(text.Message{Text: "The clipboard holds a rule table, with no pattern."}, event.Err)
		case w.session.AskForRule("The pattern on the clipboard", event.Err, func() { w.clipboard.system.Read(event.Alone) }):
		case event.Err != nil:
			w.Fail(event.Err)
		case event.Several != nil:
			w.offerClippings(event.Several, event.Alone)
		case event.Alone:
			w.session.OpenClipping(*event.Pattern)
		case event.Pattern != nil:
			w.paste(*event.Pattern)
		case event.Text != "":
			w.clipboard.deliver(event.Text)
		}
	}
}
