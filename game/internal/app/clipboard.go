package app

import (
	"errors"
	"slices"
	"strings"

	"lifescope/game/internal/app/session"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/text"
	"lifescope/life/pattern"
	"lifescope/life/pattern/script"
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

func labelsOf(p pattern.Pattern) []script.Label {
	if p.Script == nil {
		return nil
	}
	return p.Script.Labels
}

// paste floats a pattern from the clipboard, with its labels.
func (w *workspace) paste(p pattern.Pattern) {
	ed := w.editor()
	if p.Source.RuleGiven {
		ed.Paste(p.Snapshot, labelsOf(p)...)
	} else {
		ed.Stamp(p.Snapshot, labelsOf(p)...)
	}
	if !p.Empty() {
		ed.SetCopiedArea(w.copies.areaOf(p))
	}
	// A paste keeps no script, so a note on which commands are kept would mislead.
	p.Source.Notes = slices.DeleteFunc(slices.Clone(p.Source.Notes), func(note string) bool { return strings.Contains(note, "script") })
	w.session.Report(p.Source)
	if p.Script == nil || p.Script.View == (script.View{}) {
		return
	}
	p.Source = pattern.Source{}
	w.toasts.Add(text.Message{
		Text: "This pattern's script sets its view and playback, which a paste leaves out.", Button: "Open in a tab",
		Do: func() {
			ed.DropPaste()
			w.session.OpenClipping(p)
		},
	})
}

func (w *workspace) offerClippings(found []pattern.Found, alone bool) {
	offer := session.Offer{Found: found, ReadAgain: func() { w.clipboard.system.Read(alone) }}
	if !alone {
		offer.Paste = w.paste
	}
	w.session.Offer(offer)
}
