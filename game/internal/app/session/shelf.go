package session

import (
	"context"
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
)

// Shelf is the work that no window is showing: what is unsaved, and the tabs of earlier sessions.
type Shelf struct {
	session *Session
	listing document.Job
	entries []store.Entry
	earlier []store.Entry // the latest session of several tabs

	announcing bool // the next listing mentions work that a closed window left open
	resumed    bool // the window began with the last session
}

// Entries returns the unsaved work, newest first, as of the last Refresh.
func (sh *Shelf) Entries() []store.Entry { return sh.entries }

// Looking reports whether a Refresh is under way.
func (sh *Shelf) Looking() bool { return sh.listing.Running() }

// Refresh looks again in the background; other windows may have closed since.
func (sh *Shelf) Refresh() {
	s := sh.session
	sh.listing.Start("", func(context.Context, func(done, total int64)) func() {
		entries := s.Autosaves.List()
		return func() {
			entries = slices.DeleteFunc(entries, func(e store.Entry) bool { return s.isOpen(e.ID) })
			sessions := store.Sessions(entries)
			sh.earlier = nil
			if i := slices.IndexFunc(sessions, func(tabs []store.Entry) bool { return len(tabs) > 1 }); i >= 0 {
				sh.earlier = sessions[i]
			}
			sh.entries = slices.DeleteFunc(entries, func(e store.Entry) bool { return !e.Unsaved })
			if sh.announcing {
				sh.announcing = false
				sh.tellOfLeftWork(sessions)
			}
		}
	})
}

func (sh *Shelf) announce() {
	sh.announcing = true
	sh.Refresh()
}

func (sh *Shelf) tellOfLeftWork(sessions [][]store.Entry) {
	s := sh.session
	if !sh.resumed && len(sessions) > 0 && len(sessions[0]) > 1 {
		s.Tell(text.Message{
			Text:   "The last session had " + text.Count(len(sh.earlier), "tab") + ".",
			Button: "Reopen them", Do: sh.ReopenEarlier,
		})
	} else if i := slices.IndexFunc(sh.entries, func(e store.Entry) bool { return !e.Shelved }); i >= 0 {
		left := sh.entries[i]
		s.Tell(text.Message{
			Text:   "Earlier unsaved changes to " + document.Name(left.Work) + " are kept under File > Unsaved work.",
			Button: "Reopen", Do: func() { sh.Restore(left) },
		})
	}
}

// Earlier returns how many tabs ReopenEarlier would bring back.
func (sh *Shelf) Earlier() int { return len(sh.earlier) }

// ReopenEarlier adds the tabs of a session that this window did not begin with.
func (sh *Shelf) ReopenEarlier() {
	if len(sh.earlier) == 0 {
		return
	}
	sh.session.restoreAll(sh.earlier)
	sh.earlier = nil
	sh.session.loader.then(sh.Refresh)
}

// Restore opens unsaved work in a tab.
func (sh *Shelf) Restore(entry store.Entry) { sh.session.reopen(entry.ID, document.Name(entry.Work)) }

// Discard deletes unsaved work, after asking.
func (sh *Shelf) Discard(entries ...store.Entry) {
	s, entries := sh.session, slices.Clone(entries)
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
		sh.Refresh()
	}})
}
