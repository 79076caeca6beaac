package session

import (
	"cmp"
	"slices"
	"strings"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/viewport"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/life/pattern"
)

// NewTab adds an empty tab in the current one's rule.
func (s *Session) NewTab() {
	var blank pattern.Pattern
	if s.current != nil {
		blank.Rule = s.current.Sim.Snapshot().Rule
	}
	d := s.create(document.WorkFrom(store.File{}, blank))
	s.insert(len(s.tabs), d)
	s.Show(d)
}

// OpenPattern shows, in a tab of its own, a pattern that can be had again, such as one from the library.
func (s *Session) OpenPattern(p pattern.Pattern) *document.Document {
	return s.open(p, store.File{}, true, true)
}

// OpenUnsaved is OpenPattern for cells that may be nowhere else, such as the clipboard's.
func (s *Session) OpenUnsaved(p pattern.Pattern) *document.Document {
	return s.open(p, store.File{}, false, true)
}

// OpenBeside is OpenPattern, but always adds a tab, and next to the current one.
func (s *Session) OpenBeside(p pattern.Pattern) *document.Document {
	return s.showBeside(document.WorkFrom(store.File{}, p))
}

func (s *Session) showBeside(work store.Work) *document.Document {
	d := s.create(work)
	s.insert(s.index(s.current)+1, d)
	s.Show(d)
	return d
}

// open adds a tab for a pattern. It is kept if it can be had again.
func (s *Session) open(p pattern.Pattern, file store.File, kept, show bool) *document.Document {
	var cropped string
	p.Snapshot, cropped = editor.WithinGrid(p.Snapshot)
	if cropped != "" {
		s.Say(text.Warning, cropped)
	}
	work := document.WorkFrom(file, p)
	if !kept {
		work.Copies = nil
	}
	d := s.create(work)
	d.OpenAsScripted()
	s.add(d, show)
	if d != s.current {
		p.Source = headed(d.Name(), p.Source)
	}
	s.Report(p.Source)
	return d
}

// Duplicate shows a copy of the current tab, with its timeline but not its file, beside it.
func (s *Session) Duplicate() {
	original := s.current
	work := original.Work()
	work.Notes.Name = strings.TrimSuffix(original.Name(), " copy") + " copy"
	work.File = store.File{}
	// The original may yet save over its file, so only the library's copies can be counted on.
	work.Copies = slices.DeleteFunc(slices.Clone(work.Copies), func(c store.Copy) bool { return c.Path != "" })
	s.showBeside(work)
}

func (s *Session) create(work store.Work) *document.Document {
	return document.New(&s.Shared, s.Autosaves.NewID(), work, 0, s.frame())
}

func (s *Session) frame() viewport.Frame {
	if s.current == nil {
		return viewport.Frame{Scale: 1}
	}
	return s.current.View.Frame()
}

func (s *Session) index(d *document.Document) int { return slices.Index(s.tabs, d) }

// add puts d last, unless the current tab is untouched: then d takes its place.
func (s *Session) add(d *document.Document, show bool) {
	blank := s.current
	if !blank.Untouched() {
		s.insert(len(s.tabs), d)
		if show {
			s.Show(d)
		}
		return
	}
	s.insert(s.index(blank), d)
	s.Show(d)
	s.Discard(blank)
}

// insert puts d among the tabs.
func (s *Session) insert(at int, d *document.Document) {
	s.tabs = slices.Insert(s.tabs, at, d)
	d.Shelved = false
	d.Tab.Session = s.name
	s.wake(d)
	s.place(at)
}

// place gives the tab at an index a Place between its neighbours', so that no other need be autosaved again.
func (s *Session) place(at int) {
	d := s.tabs[at]
	low, high := d.Tab.Place-1, d.Tab.Place+1
	if at > 0 {
		low = s.tabs[at-1].Tab.Place
		high = max(high, low+2)
	}
	if at+1 < len(s.tabs) {
		high = s.tabs[at+1].Tab.Place
	}
	if at == 0 {
		low = min(low, high-2)
	}
	if d.Tab.Place <= low || d.Tab.Place >= high {
		d.Tab.Place = (low + high) / 2
	}
	if d.Tab.Place > low && d.Tab.Place < high {
		return
	}
	for i, tab := range s.tabs { // The fractions have run out.
		tab.Tab.Place = float64(i)
		s.wake(tab)
	}
}

// placeOf returns where among the tabs a document that had been open belongs.
func (s *Session) placeOf(d *document.Document) int {
	if d.Tab.Session != s.name {
		return len(s.tabs)
	}
	at, _ := slices.BinarySearchFunc(s.tabs, d.Tab.Place, func(tab *document.Document, place float64) int { return cmp.Compare(tab.Tab.Place, place) })
	return at
}

func (s *Session) remove(d *document.Document) { s.tabs = without(s.tabs, d) }

func without(documents []*document.Document, d *document.Document) []*document.Document {
	return slices.DeleteFunc(documents, func(other *document.Document) bool { return other == d })
}

// Discard removes a tab that is out of sight and holds nothing of the user's, and leaves no trace of it.
func (s *Session) Discard(d *document.Document) {
	s.remove(d)
	s.forget(d)
}

// forget ends a document that nobody can want again.
func (s *Session) forget(d *document.Document) {
	s.awake = without(s.awake, d)
	d.Close()
	d.Shelved = true
	s.Autosaves.Drop(d.ID())
}

// Show makes a tab the current one. A run in the tab that is left goes on.
func (s *Session) Show(d *document.Document) {
	left := s.current
	if d == left {
		return
	}
	d.View.Resize(s.frame())
	s.shown++
	d.Tab.Shown = s.shown
	s.current = d
	s.awake = without(s.awake, d)
	d.Shown()
	if left != nil {
		left.Editor.Release()
		s.wake(left)
	}
}

// Turn shows the tab so many to the right, going round at the ends.
func (s *Session) Turn(by int) {
	n := len(s.tabs)
	s.Show(s.tabs[(s.index(s.current)+by%n+n)%n])
}

// Move puts a tab at another index, or at the nearer end.
func (s *Session) Move(d *document.Document, to int) {
	s.remove(d)
	s.insert(min(max(to, 0), len(s.tabs)), d)
}

// Shift moves the current tab so many places to the right.
func (s *Session) Shift(by int) { s.Move(s.current, s.index(s.current)+by) }

// byRecency returns the open documents, the current one first and then as they were last shown.
func (s *Session) byRecency() []*document.Document {
	return slices.SortedFunc(slices.Values(s.tabs), func(a, b *document.Document) int { return cmp.Compare(b.Tab.Shown, a.Tab.Shown) })
}
