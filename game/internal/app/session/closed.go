package session

import (
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
)

const (
	maxClosed = 20
	// A closed tab up to this size stays in memory, undo and all. A larger one comes back from its autosave.
	maxClosedCells = 100_000
	maxClosedUndo  = 4 << 20
)

// closedTab is a tab that can be reopened.
type closedTab struct {
	id       store.ID
	name     string
	document *document.Document // nil if only its autosave is left
}

// CloseTab closes a tab without a question, since nothing is lost by it.
func (s *Session) CloseTab(d *document.Document) {
	untouched := d.Untouched()
	if len(s.tabs) == 1 {
		if untouched {
			return
		}
		s.NewTab()
	}
	at := s.index(d)
	s.remove(d)
	if d == s.current {
		s.Show(s.tabs[min(at, len(s.tabs)-1)])
	}
	if untouched {
		s.forget(d)
		return
	}
	d.Close()
	d.Shelved = true
	d.Autosave()
	s.wake(d) // in case it is being saved
	s.remember(d)
}

// remember keeps a closed tab for reopening.
func (s *Session) remember(d *document.Document) {
	closed := closedTab{d.ID(), d.Name(), nil}
	if small(d) || d.Saving().Running() {
		d.Sim.LimitCheckpoints(0)
		closed.document = d
	}
	// The next window to list the autosaves removes those of tabs that fall off, unless they are unsaved.
	s.closed = append(slices.Delete(s.closed, 0, max(len(s.closed)+1-maxClosed, 0)), closed)
	if d.AtRisk() && !d.Saving().Running() {
		id := closed.id
		s.Tell(text.Message{
			Text:   closed.name + " is kept under File > Unsaved work.",
			Button: "Reopen", Do: func() { s.reopen(id, closed.name) }, Stale: func() bool { return s.closedAt(id) < 0 },
		})
	}
}

func small(d *document.Document) bool {
	cells := float64(d.Sim.Snapshot().Count())
	for _, line := range d.Work().Lines {
		for _, era := range line.Eras {
			cells += float64(era.Start.Count())
		}
	}
	return cells <= maxClosedCells && d.Editor.UndoBytes() <= maxClosedUndo
}

// LastClosed names the tab that ReopenTab would bring back, or is empty if there is none.
func (s *Session) LastClosed() string {
	if len(s.closed) == 0 {
		return ""
	}
	return s.closed[len(s.closed)-1].name
}

// ReopenTab brings back the tab that was closed last, to where it was.
func (s *Session) ReopenTab() {
	if len(s.closed) > 0 {
		last := s.closed[len(s.closed)-1]
		s.reopen(last.id, last.name)
	}
}

func (s *Session) reopen(id store.ID, name string) {
	if d := s.takeClosed(id); d != nil {
		s.putBack(d, true)
	} else {
		s.restore(id, name, true)
	}
}

// putBack adds a document that had been open. It takes the place of an untouched tab only if that is the only one.
func (s *Session) putBack(d *document.Document, show bool) {
	if blank := s.current; len(s.tabs) == 1 && blank.Untouched() && (show || blank.Placeholder) {
		s.remove(blank)
		defer s.forget(blank)
		show = true
	}
	s.insert(s.placeOf(d), d)
	if show {
		s.Show(d)
	}
}

// takeClosed takes a tab off the closed ones, and returns its document if that is still in memory.
func (s *Session) takeClosed(id store.ID) *document.Document {
	i := s.closedAt(id)
	if i < 0 {
		return nil
	}
	d := s.closed[i].document
	s.closed = slices.Delete(s.closed, i, i+1)
	return d
}

func (s *Session) closedAt(id store.ID) int {
	return slices.IndexFunc(s.closed, func(closed closedTab) bool { return closed.id == id })
}

func (s *Session) isOpen(id store.ID) bool {
	return slices.ContainsFunc(s.tabs, func(d *document.Document) bool { return d.ID() == id })
}
