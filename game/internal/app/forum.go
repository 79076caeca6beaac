package app

import (
	"slices"
	"strings"

	"lifescope/game/internal/app/session"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/dialog"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/pattern/post"
	"lifescope/life/pattern/script"
)

func (a *App) postMenu() menu {
	as := func(label string, chords keys, form post.Form, withView bool, how string) command.Command {
		return command.Command{Label: label, Keys: chords, Enabled: a.marked, Do: func() { a.work.post(form, withView, how) }}
	}
	return menu{
		as("Copy for the forum", keys{"Ctrl+Shift+C"}, post.Forum, false, "for the forum"),
		as("Copy for the forum, with view and speed", nil, post.Forum, true, "for the forum, with this view and speed"),
		{},
		as("Copy as plain RLE", nil, post.Plain, false, "as plain RLE"),
		as("Copy as a picture of dots", nil, post.Dots, false, "as a picture of dots"),
		as("Copy as an apgcode", nil, post.Apgcode, false, "as an apgcode"),
	}
}

// post copies the selection, or else the whole pattern, in a form for other people.
func (w *workspace) post(form post.Form, withView bool, how string) {
	d := w.document()
	d.Editor.WithSelected("Copy", func(selected life.Snapshot) {
		what, p := "the pattern", d.Pattern(selected)
		p.Script.Labels = d.Editor.SelectedLabels()
		whole := selected.Count() == d.Sim.Snapshot().Count()
		if !whole {
			// The notes and their script are about all of it.
			what, p = "the selection", pattern.Pattern{Snapshot: selected, Script: &script.Script{Labels: p.Script.Labels}}
		}
		if withView {
			p.Script.View = d.PresentView()
		}
		if selected.Empty() && (form != post.Forum || len(p.Script.Labels) == 0) {
			w.Notify("There are no live cells to copy.")
			return
		}
		w.keepCopy(selected, p.Script.Labels)
		w.clipboard.system.Post(p, form, "Copied "+what+" "+how+".")
	})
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
	offer := session.Offer{Found: found}
	if !alone {
		offer.Paste = w.paste
	}
	w.session.Offer(offer)
}

// pick shows the patterns that are on offer.
func (s *screen) pick(c *ui.Context) {
	tabs := s.work.session
	offer := tabs.Offered()
	several := dialog.Several{Where: "in " + offer.Origin, Found: offer.Found, Action: "Open", Budget: tabs.Budget, Theme: s.work.Theme()}
	if offer.Origin == "" {
		several.Where = "on the clipboard"
	}
	if offer.Paste != nil {
		several.Action = "Paste"
	}
	switch picked := s.picker.Layout(c, several); picked {
	case dialog.Picking:
	case dialog.PickedNone:
		tabs.Decline()
	case dialog.PickedAll:
		tabs.AcceptAll()
	default:
		tabs.Accept(picked)
	}
}

func (a *App) scripted() bool { return a.work.document().Scripted() }

func (a *App) scriptMenu() menu {
	d := a.work.document
	return menu{
		{
			ID: command.Script, Label: "Stop, loop and track as the script says", Do: func() { d().Obey(!d().Obeying()) },
			Enabled: func() bool { return d().HasPlayback() }, Checked: func() bool { return d().Obeying() },
		},
		{Label: "Play the script from its start", Enabled: a.scripted, Do: func() { d().Replay() }},
	}
}
