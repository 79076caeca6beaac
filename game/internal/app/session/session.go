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
	Shelf Shelf
	Rules Rules

	dir     string
	waiting map[string][]func() // for the rule of each name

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
	s := &Session{dir: dir, waiting: map[string][]func(){}}
	s.Dialogs, s.Preferences, s.Autosaves = dialogs, store.OpenPreferences(dir), store.OpenAutosaves(dir)
	s.Budget = task.NewBudget(s.Preferences.Get().MaxMemory)
	s.name, s.Shelf.session, s.Wake = s.Autosaves.Window(), s, s.wake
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
	s.Shelf.listing.Poll()
	s.current.Update(now)
	for _, m := range s.current.Editor.Messages() {
		s.Tell(s.about(s.current, m))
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

// about makes a message's button go when its document does, so that it never acts out of sight.
func (s *Session) about(d *document.Document, m text.Message) text.Message {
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

// balanceInterval is often enough for caches, which grow by a snapshot at a time.
const balanceInterval = 250 * time.Millisecond

// balance divides the budget. Tabs that were showing lately keep the most.
func (s *Session) balance(now time.Time) {
	engines := 0
	for _, d := range s.working() {
		if d.Sim.HasEngine() {
			engines++
		}
	}
	var held int64
	for _, d := range s.tabs {
		if d != s.current { // whose cells its engine accounts for
			held += d.Weight()
		}
	}
	s.Budget.SetEngines(engines)
	s.Budget.SetHeld(held)
	if now.Sub(s.balancedAt) < balanceInterval {
		return
	}
	s.balancedAt = now
	documents := s.byRecency()
	var checkpoints, undo []int64
	for _, d := range documents {
		checkpoints, undo = append(checkpoints, d.Sim.CheckpointBytes()), append(undo, d.Editor.UndoBytes())
	}
	checkpointLimits, undoLimits := task.Divide(s.Budget.Checkpoints(), checkpoints), task.Divide(s.Budget.Undo(), undo)
	for i, d := range documents {
		d.Sim.LimitCheckpoints(checkpointLimits[i])
		d.Editor.LimitUndo(undoLimits[i])
	}
}
