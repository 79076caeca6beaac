// Package session holds a window's documents: it opens, orders, closes and
// restores its tabs, divides the budget among them, and quits. It needs no
// display, and belongs to the game loop.
package session

import (
	"slices"
	"time"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
)

// Session is the tabs of one window, with what they share.
type Session struct {
	document.Shared
	Recovery Recovery
	Rules    Rules

	dir          string
	awaitingRule map[string][]func() // what to try again once the rule of each name is installed

	name    string               // of the set of tabs, which a restart keeps
	tabs    []*document.Document // from the left; never empty
	current *document.Document
	awake   []*document.Document // those out of sight that still have work to do
	closed  []closedTab          // the latest last
	shown   int64                // the highest Tab.Shown
	welcome *document.Document

	offers     []*Offer
	loader     loader
	quit       quit
	balancedAt time.Time
}

// New returns a session with one empty tab. dir is as store.Dir names it; dialogs is nil for the chooser inside the window.
func New(dir string, dialogs desktop.Dialogs) *Session {
	s := &Session{dir: dir, awaitingRule: map[string][]func(){}}
	s.Dialogs = dialogs
	s.Preferences = store.OpenPreferences(dir)
	s.Autosaves = store.OpenAutosaves(dir)
	s.Budget = task.NewBudget(s.Preferences.Get().MaxMemory)
	s.Wake = s.wake
	s.Recovery.session = s
	s.name = s.Autosaves.Window()
	s.NewTab()
	s.current.Placeholder = true
	return s
}

// Current returns the document that is showing. Ask each time: any command or tick may change it.
func (s *Session) Current() *document.Document { return s.current }

// Tabs returns the open documents, from the left. The slice is valid until they next change.
func (s *Session) Tabs() []*document.Document { return s.tabs }

// Welcoming reports whether the pattern of a first launch is showing.
func (s *Session) Welcoming() bool { return s.current == s.welcome }

// Update moves on the documents that have anything to do, and finishes whatever background work is ready.
func (s *Session) Update(now time.Time) {
	s.Dialog.Poll()
	s.loader.poll()
	s.Recovery.listing.Poll()
	s.current.Update(now)
	for _, m := range s.current.Editor.Messages() {
		s.Tell(s.whileShowing(s.current, m))
	}
	for _, d := range slices.Clone(s.awake) {
		s.updateHidden(d, now)
	}
	s.balance(now)
	s.proceedToQuit()
	for _, err := range append(s.Preferences.Problems(), s.Autosaves.Problems()...) {
		s.Say(text.Warning, err.Error())
	}
}

// whileShowing makes a message's button go when its document does, so that it never acts out of sight.
func (s *Session) whileShowing(d *document.Document, m text.Message) text.Message {
	if stale := m.Stale; m.Do != nil {
		m.Stale = func() bool { return s.current != d || stale != nil && stale() }
	}
	return m
}

// updateHidden puts the document to sleep once it is idle, after which it costs no time.
func (s *Session) updateHidden(d *document.Document, now time.Time) {
	d.Update(now)
	for _, m := range d.Editor.Messages() {
		if m.Do == nil && !d.Shelved {
			m.Text = d.Name() + ": " + m.Text
			s.Tell(m)
		}
	}
	if !d.Idle() {
		return
	}
	d.Autosave()
	d.Sim.Rest()
	if d.Shelved || d.Weigh() {
		s.awake = without(s.awake, d)
	}
}

// wake has a document that is out of sight updated until it is idle and autosaved.
func (s *Session) wake(d *document.Document) {
	if d != s.current && !slices.Contains(s.awake, d) {
		s.awake = append(s.awake, d)
	}
}

// working returns the documents that Update attends to.
func (s *Session) working() []*document.Document {
	return append([]*document.Document{s.current}, s.awake...)
}

// Resting reports whether no tab will change by itself.
func (s *Session) Resting() bool {
	return s.current.Idle() && len(s.awake) == 0 && !s.loader.busy()
}
