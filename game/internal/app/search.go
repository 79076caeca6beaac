package app

import (
	"path/filepath"
	"time"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/search"
	"lifescope/game/internal/soups"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/drawer/searchtab"
)

// soupSearch is the window's search with its tab and dialogs.
type soupSearch struct {
	*soups.Searcher
	work    *workspace
	tab     *searchtab.Tab
	form    searchtab.Form
	archive searchtab.Archive

	waiting []func() // commands given while the last search is on its way from the disk
}

func newSoupSearch(w *workspace, commands *command.Table) *soupSearch {
	s := &soupSearch{work: w, Searcher: soups.NewSearcher(w.dir, w.session.Budget, w.tell)}
	s.tab = searchtab.New(host{w}, s.Searcher, commands)
	s.archive = searchtab.Archive{Searcher: s.Searcher, Discard: s.askToDelete, Choose: func(e soups.Earlier) { s.leaveFor(func() { s.Open(e) }) }}
	w.quit = func() { s.leaveFor(w.session.Quit) }
	return s
}

func (a *App) searchMenu() command.Command {
	w, side := a.work, a.screen.side
	s := side.search
	// shown opens the tab, and acts once the last search is back.
	shown := func(do func()) func() {
		return func() {
			side.show(searchTab)
			s.Resume()
			s.waiting = append(s.waiting, do)
		}
	}
	chosen := func(wanted func(soups.Row) bool) func() bool {
		return func() bool {
			row, ok := s.tab.Chosen()
			return ok && wanted(row)
		}
	}
	several := chosen(func(row soups.Row) bool { return len(row.Samples) > 1 })
	return command.Command{Label: "Soup search", Submenu: menu{
		{
			ID: command.Search, Label: "Start or pause the soup search", Keys: keys{"F7"}, Do: shown(s.toggle),
			Enabled: func() bool { return s.Results() == nil || !s.Results().Explosive() },
		},
		{Label: "Filter the search's results", Keys: keys{"Shift+F7"}, Do: shown(func() { s.tab.Focus(&a.ui) })},
		{ID: command.NewSearch, Label: "New soup search…", Do: shown(s.openForm)},
		{ID: command.EarlierSearches, Label: "Earlier soup searches…", Do: shown(s.archive.Open)},
		{ID: command.ExportSearch, Label: "Export the search as CSV…", Do: shown(s.export)},
		{},
		{ID: command.NextSample, Label: "Next sample soup", Enabled: several, Do: func() { s.tab.Turn(1) }},
		{ID: command.PreviousSample, Label: "Previous sample soup", Enabled: several, Do: func() { s.tab.Turn(-1) }},
		{
			ID: command.CopyApgcode, Label: "Copy the result's apgcode",
			Enabled: chosen(func(row soups.Row) bool { return row.Apgcode != "" }), Do: func() { s.tab.CopyApgcode(&a.ui) },
		},
		{ID: command.CopySeed, Label: "Copy the soup's seed", Enabled: chosen(func(soups.Row) bool { return true }), Do: func() { s.tab.CopySeed(&a.ui) }},
		{},
		{
			ID: command.Forming, Label: "See the ringed object form",
			Enabled: func() bool { return w.document().Ringed() && w.document().Rings.Period > 0 }, Do: func() { w.document().PlayForming() },
		},
		{ID: command.RemoveRings, Label: "Remove the rings", Enabled: func() bool { return w.document().Ringed() }, Do: func() { w.document().Rings = store.Rings{} }},
	}}
}

func (s *soupSearch) update(now time.Time, inSight bool) {
	if inSight {
		s.Resume()
	}
	running := 0
	for _, d := range s.work.session.Tabs() {
		if s.Running() && d.Sim.Motion() != sim.Paused {
			running++
		}
	}
	s.Update(now, running, inSight)
	s.tab.Poll()
	for !s.Opening() && len(s.waiting) > 0 {
		do := s.waiting[0]
		s.waiting = s.waiting[1:]
		do()
	}
}

func (s *soupSearch) close() {
	s.tab.Cancel()
	s.Close()
}

// toggle begins the first search at once if the tab's rule will do, and otherwise leaves it to the form to say why not.
func (s *soupSearch) toggle() {
	if s.Results() != nil {
		s.Toggle()
		return
	}
	r, err := searchtab.Searchable(s.work.sim().Snapshot().Rule)
	if err != nil {
		s.openForm()
		return
	}
	s.Begin(search.Soups{Rule: r, Root: search.RandomRoot()}, 0)
}

func (s *soupSearch) openForm() {
	symmetry := search.C1
	if results := s.Results(); results != nil {
		symmetry = results.Symmetry
	}
	s.form.Open(s.work.sim().Snapshot().Rule, symmetry, func(from search.Soups, count int64) {
		s.leaveFor(func() { s.Begin(from, count) })
	})
}

// leaveFor turns from the open search to something else. There is a question only if that would lose results.
func (s *soupSearch) leaveFor(other func()) {
	if err := s.Unsaved(); err != nil {
		s.work.session.Ask("Leave this search?", text.Sentence(err)+".",
			document.Answer{Label: "Export as CSV…", Do: s.export}, document.Answer{Label: "Leave it", Do: other})
		return
	}
	other()
}

func (s *soupSearch) askToDelete(e soups.Earlier) {
	what := "The results of " + text.Count(e.Count, "soup")
	if e.Err != nil {
		what = filepath.Base(e.Path) + " cannot be read, and"
	}
	s.work.session.Ask("Delete this search?", what+" will be gone for good.", document.Answer{Label: "Delete", Do: func() { s.Delete(e) }})
}

func (s *soupSearch) export() {
	results := s.Results()
	if results == nil {
		s.work.Notify("There are no results to export. Start a search first.")
		return
	}
	s.work.session.Choose(desktop.Request{
		Kind: desktop.SaveFile, Title: "Export the search", Extensions: []string{".csv"},
		Path: filepath.Join(s.work.document().Folder(), "search-"+string(results.Symmetry)+".csv"),
	}, s.Export)
}

// layoutDialog shows the form or the archive, if either is open.
func (s *soupSearch) layoutDialog(c *ui.Context) {
	if s.form.Active() {
		s.form.Layout(c, s.work.Theme())
	} else {
		s.archive.Layout(c)
	}
}

func (s *soupSearch) asking() bool { return s.form.Active() || s.archive.Active() }
