package session

import (
	"context"
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
)

// Recovery finds the work that no window is showing: what is unsaved, and the tabs of earlier sessions.
type Recovery struct {
	session *Session
	listing document.Job
	entries []store.Entry
	earlier []store.Entry // the latest session of several tabs

	announcing bool // the next listing mentions work that a closed window left open
	resumed    bool // the window began with the last session
}

// Entries returns the unsaved work, newest first, as of the last Refresh.
func (r *Recovery) Entries() []store.Entry { return r.entries }

// Looking reports whether a Refresh is under way.
func (r *Recovery) Looking() bool { return r.listing.Running() }

// Refresh looks again in the background; other windows may have closed since.
func (r *Recovery) Refresh() {
	s := r.session
	r.listing.Start("", func(context.Context, func(done, total int64)) func() {
		entries := s.Autosaves.List()
		return func() {
			entries = slices.DeleteFunc(entries, func(e store.Entry) bool { return s.isOpen(e.ID) })
			sessions := store.Sessions(entries)
			r.earlier = nil
			if i := slices.IndexFunc(sessions, func(tabs []store.Entry) bool { return len(tabs) > 1 }); i >= 0 {
				r.earlier = sessions[i]
			}
			r.entries = slices.DeleteFunc(entries, func(e store.Entry) bool { return !e.Unsaved })
			if r.announcing {
				r.announcing = false
				r.tellOfLeftWork(sessions)
			}
		}
	})
}

func (r *Recovery) announce() {
	r.announcing = true
	r.Refresh()
}

func (r *Recovery) tellOfLeftWork(sessions [][]store.Entry) {
	s := r.session
	if !r.resumed && len(sessions) > 0 && len(sessions[0]) > 1 {
		s.Tell(text.Message{
			Text:   "The last session had " + text.Count(len(r.earlier), "tab") + ".",
			Button: "Reopen them", Do: r.ReopenEarlier,
		})
	} else if i := slices.IndexFunc(r.entries, func(e store.Entry) bool { return !e.Shelved }); i >= 0 {
		left := r.entries[i]
		s.Tell(text.Message{
			Text:   "Earlier unsaved changes to " + document.Name(left.Work) + " are kept under File > Unsaved work.",
			Button: "Reopen", Do: func() { r.Restore(left) },
		})
	}
}

// Earlier returns how many tabs ReopenEarlier would bring back.
func (r *Recovery) Earlier() int { return len(r.earlier) }

// ReopenEarlier adds the tabs of a session that this window did not begin with.
func (r *Recovery) ReopenEarlier() {
	if len(r.earlier) == 0 {
		return
	}
	r.session.restoreAll(r.earlier)
	r.earlier = nil
	r.session.loader.then(r.Refresh)
}

// Restore opens unsaved work in a tab.
func (r *Recovery) Restore(entry store.Entry) { r.session.reopen(entry.ID, document.Name(entry.Work)) }

// Discard deletes unsaved work, after asking.
func (r *Recovery) Discard(entries ...store.Entry) {
	s, entries := r.session, slices.Clone(entries)
	title := "Discard the changes to all " + text.Count(len(entries), "pattern") + "?"
	if len(entries) == 1 {
		title = "Discard the changes to " + document.Name(entries[0].Work) + "?"
	}
	s.Ask(title, "They are in no other file, and this cannot be undone.", document.Answer{Label: "Discard", Do: func() {
		for _, entry := range entries {
			if !s.isOpen(entry.ID) {
				s.takeClosed(entry.ID)
				s.Autosaves.Drop(entry.ID)
			}
		}
		r.Refresh()
	}})
}
