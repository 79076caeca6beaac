package app

import (
	"slices"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui/command"
	"lifescope/life/pattern/script"
)

func (a *App) labelled() bool { return len(a.work.editor().Labels()) > 0 }

// hasContent reports whether there are cells or labels.
func (a *App) hasContent() bool { return a.populated() || a.labelled() }

func (a *App) labelPicked() bool {
	_, picked := a.work.editor().Picked()
	return picked
}

// deletable reports whether there is a selection or a picked label.
func (a *App) deletable() bool { return a.selected() || a.labelPicked() }

func (a *App) movable() bool { return a.holding() || a.labelPicked() }

func (a *App) labelMenu() menu {
	w, canvas := a.work, &a.screen.canvas
	picked := func() script.Label {
		label, _ := w.editor().Picked()
		return label
	}
	return menu{
		{Label: "Add a label…", Do: canvas.AddLabel},
		{ID: command.Label, Label: "Add or edit a label at the pointer or cursor", Keys: keys{"E"}, KeysOnly: true, Do: canvas.Label},
		{ID: command.EditLabel, Label: "Edit the label…", Enabled: a.labelPicked, Do: func() { a.screen.writeLabel(picked()) }},
		{ID: command.DeleteLabel, Label: "Delete the label", Enabled: a.labelPicked, Do: func() { w.editor().EditLabel(picked(), "") }},
		{Label: "Select the next label", Keys: keys{"Shift+E"}, Repeats: true, Enabled: a.labelled, Do: func() {
			w.showLabels()
			canvas.NextLabel()
		}},
	}
}

func (w *workspace) showLabels() { w.change(func(s *store.Settings) { s.HideLabels = false }) }

// writeLabel asks for the text of a label, which is new if it has none.
func (s *screen) writeLabel(label script.Label) {
	w, labelled := s.work, s.work.document()
	s.label.Open(label.Text, func(text string) {
		// A file may have arrived meanwhile, and even have taken an empty tab's place.
		if slices.Contains(w.session.Tabs(), labelled) {
			w.session.Show(labelled)
		}
		ed := w.editor()
		w.showLabels()
		if label.Text != "" {
			ed.EditLabel(label, text)
			return
		}
		label.Text = text
		ed.AddLabel(label)
	})
}
