package app

import (
	"lifescope/game/internal/ui/command"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/pattern/post"
	"lifescope/life/pattern/script"
)

func (a *App) postMenu() menu {
	as := func(label string, chords keys, form post.Form, withView bool, how string) command.Command {
		return command.Command{Label: label, Keys: chords, Enabled: a.hasContent, Do: func() { a.work.post(form, withView, how) }}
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
