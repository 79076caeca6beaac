package session

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/life"
)

// resume brings back the tabs that were open last.
func (s *Session) resume() {
	s.loader.add("Restoring the last session", func(context.Context, func(done, total int64)) func() {
		sessions := store.Sessions(s.Autosaves.List())
		return func() {
			if len(sessions) > 0 {
				s.join(sessions[0])
				s.restoreAll(sessions[0])
			}
			s.loader.then(s.resumed)
		}
	})
}

// join takes on the name of an earlier session, so that its tabs stay together even if a kill cuts their return short.
func (s *Session) join(tabs []store.Entry) {
	s.name = cmp.Or(tabs[0].Tab.Session, s.name)
	for _, d := range s.tabs {
		d.Tab.Session = s.name
	}
}

func (s *Session) resumed() {
	if s.current.Placeholder && s.current.Untouched() {
		s.showWelcome()
	}
	s.Recovery.resumed = true
	s.Recovery.announce()
}

// restoreAll brings back a session. The tab that was showing comes first, so that work can start while the rest arrive.
func (s *Session) restoreAll(tabs []store.Entry) {
	last := slices.MaxFunc(tabs, func(a, b store.Entry) int { return cmp.Compare(a.Tab.Shown, b.Tab.Shown) })
	s.shown = max(s.shown, last.Tab.Shown)
	own := last.Tab.Session == s.name
	if own {
		s.restore(last.ID, document.Name(last.Work), true)
	}
	for _, entry := range tabs {
		if showing := entry.ID == last.ID; !showing || !own {
			s.restore(entry.ID, document.Name(entry.Work), showing)
		}
	}
}

// restore opens an autosave in the background.
func (s *Session) restore(id store.ID, name string, show bool) {
	s.loader.add("Restoring "+name, func(ctx context.Context, _ func(done, total int64)) func() {
		own, work, err := s.Autosaves.Take(ctx, id)
		bytes := work.Snapshot.Footprint(life.Shape{})
		return func() {
			switch {
			case errors.Is(err, store.ErrTaken):
				s.Say(text.Warning, "Another window has taken "+name+".")
			case err != nil:
				s.Say(text.Warning, err.Error())
			case !s.isOpen(own):
				// The document that was closed may still be at work, and would then autosave over this one.
				s.awake = slices.DeleteFunc(s.awake, func(closed *document.Document) bool { return closed.ID() == own })
				d := document.New(&s.Shared, own, work, bytes, s.frame())
				d.Restored(work)
				s.putBack(d, show)
			}
		}
	})
}
