package app

import (
	"path/filepath"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/drawer/inspector"
	"lifescope/game/internal/view/drawer/library"
	"lifescope/game/internal/view/drawer/notes"
	"lifescope/game/internal/view/drawer/outcomes"
	"lifescope/game/internal/view/fates"
)

const sideWidth = 272

const (
	libraryTab = iota
	inspectorTab
	searchTab
	notesTab
)

// side is the frame of the drawer: a strip of tabs over the one that is showing.
type side struct {
	work     *workspace
	tab      int
	library  *library.Tab
	outcomes *outcomes.List
	search   *soupSearch
	fates    fates.View
	commands *command.Table
}

func newSide(w *workspace, commands *command.Table) *side {
	return &side{
		work: w, commands: commands, search: newSoupSearch(w, commands),
		library: library.New(host{w}), outcomes: outcomes.New(host{w}, w.editor),
	}
}

func (s *side) close() {
	s.library.Close()
	s.outcomes.Close()
	s.search.close()
}

// inspector returns the current document's, which holds its results.
func (s *side) inspector() *inspector.Tab {
	return document.PartOf(s.work.document(), func() *inspector.Tab { return inspector.New(host{s.work}) })
}

func (s *side) counts() *inspector.StateCounts {
	return document.PartOf(s.work.document(), func() *inspector.StateCounts { return &inspector.StateCounts{} })
}

// notes are kept for each document, so that undo within a field never brings in another's text.
func (s *side) notes() *notes.Tab {
	return document.PartOf(s.work.document(), func() *notes.Tab { return notes.New(host{s.work}) })
}

// showing reports whether a tab is in sight.
func (s *side) showing(tab int) bool { return s.tab == tab && !s.work.settings().HideDrawer }

// offerFolders answers a drop of folders, which cannot be opened but can be listed.
func (s *side) offerFolders(paths []string) {
	if len(paths) == 0 {
		return
	}
	notice := "“" + filepath.Base(paths[0]) + "” is a folder. The library can list its patterns."
	if len(paths) > 1 {
		notice = "These are " + text.Count(len(paths), "folder") + ". The library can list their patterns."
	}
	s.work.toasts.Add(text.Message{Text: notice, Button: "Add to the library", Do: func() {
		for _, path := range paths {
			host{s.work}.listFolder(path)
		}
		s.show(libraryTab)
	}})
}

// show opens the drawer at a tab.
func (s *side) show(tab int) {
	s.tab = tab
	if tab == inspectorTab {
		s.fates.Fold(true) // A result is about to need the room.
		s.counts().Fold()
		s.outcomes.SetAside = true
	}
	s.work.change(func(settings *store.Settings) { settings.HideDrawer = false })
}

// showThen returns a command's action: to open the drawer at a tab, and do something there.
func (s *side) showThen(tab int, do func()) func() {
	return func() {
		s.show(tab)
		do()
	}
}

func (s *side) layout(c *ui.Context, area ui.Rect) {
	c.Fill(area, c.Palette.Panel)
	c.Divider(ui.Rect{X: area.X, Y: area.Y, W: 1, H: area.H})
	area.CutTop(6)
	c.Tabs("tabs", area.CutTop(32).Inset(8, 0), []string{"Library", "Inspector", "Search", "Notes"}, &s.tab)
	c.Clip(area, func() {
		switch s.tab {
		case libraryTab:
			s.library.Layout(c, area)
		case inspectorTab:
			s.layoutInspector(c, area)
		case searchTab:
			s.search.tab.Layout(c, area)
		case notesTab:
			s.notes().Layout(c, area)
		}
	})
}

// layoutInspector puts the laws, if they are showing, over the Inspector's own controls.
func (s *side) layoutInspector(c *ui.Context, area ui.Rect) {
	if s.outcomes.Applies() {
		s.outcomes.Layout(c, area)
		return
	}
	if s.updateLaws(c) {
		area = s.fates.Legend(c, area, s.commands)
	}
	tab := s.inspector()
	if !area.Empty() {
		area = s.counts().Layout(c, area, host{s.work}, tab.Reported())
	}
	tab.Keys.Identify, tab.Keys.Census = s.commands.Key(command.Identify), s.commands.Key(command.Census)
	tab.Keys.CensusNow, tab.Keys.Cancel = s.commands.Key(command.CensusNow), s.commands.Key(command.Cancel)
	if !area.Empty() {
		c.Clip(area, func() { tab.Layout(c, area) })
	}
}
