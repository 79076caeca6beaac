package app

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/viewport"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/canvas"
	"lifescope/game/internal/view/dialog"
	"lifescope/game/internal/view/palette"
)

func (a *App) placesMenu() menu {
	w, view := a.work, a.work.viewport
	return menu{
		{ID: command.Back, Label: "Back to the last place", Keys: keys{"J"}, Enabled: func() bool { return view().CanGoBack() }, Do: func() { view().Back() }},
		{
			ID: command.Forward, Label: "Forward to the next place", Keys: keys{"Shift+J"},
			Enabled: func() bool { return view().CanGoForward() }, Do: func() { view().Forward() },
		},
		{},
		{ID: command.Nearest, Label: "Nearest cells", Keys: keys{"Home"}, Enabled: a.populated, Do: func() { view().GoToNearest(w.sim().Snapshot().Shape) }},
		{ID: command.NextObject, Label: "Next object", Keys: keys{"O"}, Enabled: a.populated, Do: func() { w.objects().Turn(1) }},
		{Label: "Previous object", Keys: keys{"Shift+O"}, Enabled: a.populated, Do: func() { w.objects().Turn(-1) }},
		{},
		{Label: "Bookmark this view…", Keys: keys{"Ctrl+Shift+B"}, Do: a.askBookmark},
		{Label: "Next bookmark", Keys: keys{"Ctrl+J"}, Enabled: func() bool { return len(w.document().Bookmarks()) > 0 }, Do: func() {
			w.document().GoToBookmark(w.document().NextBookmark())
		}},
	}
}

func (a *App) askBookmark() { a.screen.prompt.Ask(dialog.NewBookmark(a.work.document())) }

// bookmarkItems lists the bookmarks, and then what can be done with them.
func (a *App) bookmarkItems() []ui.Item {
	d := a.work.document()
	each := func(do func(store.Bookmark)) (items []ui.Item) {
		for _, b := range d.Bookmarks() {
			items = append(items, ui.Item{Label: b.Name, Do: func() { do(b) }})
		}
		return items
	}
	add := ui.Item{Label: "Add this view…", Do: a.askBookmark}
	if len(d.Bookmarks()) == 0 {
		return []ui.Item{add}
	}
	return append(each(d.GoToBookmark), ui.Item{}, add,
		ui.Item{Label: "Rename", Submenu: each(func(b store.Bookmark) { a.screen.prompt.Ask(dialog.RenameBookmark(d, b.Name)) })},
		ui.Item{Label: "Remove", Submenu: each(func(b store.Bookmark) { d.RemoveBookmark(b.Name) })},
	)
}

func (a *App) bookmarkEntries() (entries []palette.Entry) {
	d := a.work.document()
	for _, b := range d.Bookmarks() {
		entries = append(entries, palette.Entry{Title: b.Name, Detail: "Bookmark", Icon: icons.ActionBookmarkBorder, Do: func() { d.GoToBookmark(b) }})
	}
	return entries
}

func (a *App) measureCommand() command.Command {
	view := &a.screen.canvas
	return command.Command{
		Label: "Measure", Keys: keys{"Shift+M"}, Checked: view.Measuring,
		Enabled: func() bool { return !a.floating() }, Do: func() { view.SetMeasuring(!view.Measuring()) },
	}
}

// stopMeasuring reports whether there was a measure to put away.
func (s *screen) stopMeasuring() bool {
	measuring := s.canvas.Measuring()
	s.canvas.SetMeasuring(false)
	return measuring
}

func (w *workspace) objects() *viewport.Objects {
	return document.PartOf(w.document(), func() *viewport.Objects { return new(viewport.Objects) })
}

// visitObjects flies to the object that was asked for, and marks it for as long as it stays as it is.
func (s *screen) visitObjects(c *ui.Context) {
	w, objects := s.work, s.work.objects()
	arrived, err := objects.Update(w.viewport(), w.sim().Snapshot(), w.session.Budget)
	if err != nil {
		w.Fail(err)
	}
	c.Waiting = c.Waiting || objects.Busy() // The keys that follow are meant for the object.
	if arrived {
		s.canvas.LeadCursor(w.viewport().Target().Centre, false)
		s.objectView = w.viewport().Target()
	}
	s.canvas.Visiting = s.objectView == w.viewport().Target()
	s.canvas.Mark = canvas.Mark{}
	object, number, total, ok := objects.Current(w.sim().Snapshot())
	if !ok || !s.canvas.Visiting {
		return
	}
	label := fmt.Sprint("Object ", number)
	if total > 0 {
		label += fmt.Sprint(" of ", total)
	}
	s.canvas.Mark = canvas.Mark{Area: object.Box, Label: label + " · " + text.Count(object.Cells, "cell")}
}
