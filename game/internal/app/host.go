package app

import (
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/soups"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// host is the workspace as the drawer's tabs see it.
type host struct{ *workspace }

func (h host) Snapshot() life.Snapshot { return h.sim().Snapshot() }

func (h host) Selected() (life.Snapshot, bool) {
	return h.editor().Selected(), !h.editor().Selection().Empty()
}

func (h host) Budget() *task.Budget { return h.session.Budget }

func (h host) Revision() int { return h.editor().Revision() }

func (h host) Stamp(p pattern.Pattern) { h.editor().Stamp(p.Snapshot, labelsOf(p)...) }

func (h host) OpenAlone(p pattern.Pattern) { h.session.OpenPattern(p) }

func (h host) FlyTo(area plane.Rect) {
	h.editor().Select(area)
	h.viewport().Fit(area)
}

func (h host) GoTo(generation int64) { h.sim().GoTo(generation) }

func (h host) Folders() []string { return h.settings().LibraryFolders }

func (h host) AddFolder() {
	request := desktop.Request{Kind: desktop.OpenFolder, Title: "Add a folder to the library", Path: h.document().Folder()}
	h.session.Choose(request, h.listFolder)
}

func (h host) listFolder(path string) {
	if !slices.Contains(h.Folders(), path) {
		h.change(func(s *store.Settings) { s.LibraryFolders = append(s.LibraryFolders, path) })
	}
}

func (h host) RemoveFolder(path string) {
	h.change(func(s *store.Settings) {
		s.LibraryFolders = slices.DeleteFunc(s.LibraryFolders, func(folder string) bool { return folder == path })
	})
}

func (h host) UserLibrary() string { return store.PatternsDir(h.dir) }

func (h host) GollyPatterns() string { return h.session.Rules.Golly.Patterns }

func (h host) CommonRuleFolders() []string { return h.session.CommonRuleFolders() }

func (h host) OpenFile(path string) { h.session.OpenPaths(path) }

func (h host) Notes() (name, author string, comments []string) {
	notes := h.editor().Notes()
	return notes.Name, notes.Author, notes.Comments
}

func (h host) SetNotes(name, author string, comments []string) {
	notes := h.editor().Notes()
	notes.Name, notes.Author, notes.Comments = name, author, comments
	h.editor().TypeNotes(notes)
}

// OpenSample shows a soup in a tab of its own, unless one already has it for the same object.
func (h host) OpenSample(sample soups.Sample) {
	tabs := h.session.Tabs()
	i := slices.IndexFunc(tabs, func(d *document.Document) bool {
		return !d.Unsaved() && d.Sim.Revision() == 1 && d.Sim.Seed().Rule == sample.Rule && slices.Equal(d.Editor.Notes().Comments, sample.Comments)
	})
	if i < 0 {
		h.session.OpenPattern(sample.Pattern)
	} else {
		h.session.Show(tabs[i])
	}
	h.document().ShowRings(sample.Rings)
}
