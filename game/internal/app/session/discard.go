package session

import (
	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/life/pattern"
)

// OpenBeside is OpenPattern, but always adds a tab, and next to the current one.
func (s *Session) OpenBeside(p pattern.Pattern) *document.Document {
	d := s.create(document.WorkFrom(store.File{}, p))
	s.insert(s.index(s.current)+1, d)
	s.Show(d)
	return d
}

// Discard removes a tab that is out of sight and holds nothing of the user's, and leaves no trace of it.
func (s *Session) Discard(d *document.Document) {
	s.remove(d)
	s.forget(d)
}
