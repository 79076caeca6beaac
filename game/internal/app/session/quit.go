package session

import (
	"context"
	"slices"
	"time"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
)

// rescueTime bounds the autosave of a program that is already failing.
const rescueTime = 30 * time.Second

type quit struct {
	asked, done bool
	troubles    int // so far, when it was asked for
	flushing    document.Job
}

// Quit asks to end. It lets saves finish and autosaves, and then Done is true.
// There is a question only if unsaved work could not be autosaved.
func (s *Session) Quit() {
	s.loader.abandon()
	s.quit.asked = true
	s.quit.troubles = s.Troubles()
}

// Done reports whether the window may close.
func (s *Session) Done() bool { return s.quit.done }

func (s *Session) proceedToQuit() {
	q := &s.quit
	q.flushing.Poll()
	q.asked = q.asked && q.troubles == s.Troubles() // A save that fails or has a question must be seen.
	saving := slices.ContainsFunc(s.working(), func(d *document.Document) bool { return d.Saving().Running() })
	if !q.asked || saving || q.flushing.Running() {
		return
	}
	s.autosaveAll()
	q.flushing.Start("Autosaving", func(context.Context, func(done, total int64)) func() {
		err := s.Autosaves.Flush()
		atRisk := slices.ContainsFunc(s.Autosaves.Unwritten(), func(work store.Work) bool { return work.Unsaved })
		return func() {
			q.asked = false
			q.done = err == nil || !atRisk
			if !q.done {
				s.Ask("Quit without saving?", "Your unsaved changes will be lost: lifescope "+err.Error()+".",
					document.Answer{Label: "Save as…", Do: s.saveWorkAtRisk}, document.Answer{Label: "Quit anyway", Do: func() { q.done = true }})
			}
		}
	})
}

func (s *Session) autosaveAll() {
	for _, d := range slices.Concat(s.tabs, s.awake) {
		d.Autosave()
	}
}

// saveWorkAtRisk starts with the most recent tab that needs it.
func (s *Session) saveWorkAtRisk() {
	documents := s.byRecency()
	if i := slices.IndexFunc(documents, (*document.Document).AtRisk); i >= 0 {
		s.Show(documents[i])
	}
	s.current.SaveAs()
}

// Busy returns the opening, saving and quitting under way.
func (s *Session) Busy() []*document.Job {
	jobs := append([]*document.Job{&s.quit.flushing}, s.loader.jobs[:min(len(s.loader.jobs), 1)]...)
	for _, d := range s.working() {
		jobs = append(jobs, d.Saving())
	}
	return slices.DeleteFunc(jobs, func(j *document.Job) bool { return !j.Running() })
}

// Cancel stops one thing that is Busy, or a system dialog, and reports whether there was anything to stop.
func (s *Session) Cancel() bool {
	s.quit.asked = false
	if s.loader.abandon() {
		s.Recovery.Refresh() // Tabs that were on their way back can still be reopened.
		return true
	}
	return slices.ContainsFunc(s.working(), (*document.Document).CancelSave) ||
		s.quit.flushing.Abandon() || s.Dialog.Interrupt()
}

// Close autosaves one last time, writes the settings, waits for both, and stops all other work.
func (s *Session) Close() {
	s.loader.abandon()
	s.Dialog.Abandon()
	s.autosaveAll()
	_ = s.Autosaves.Close() // Quit has asked already, and no window is left to tell.
	s.Preferences.Flush()
	for _, d := range s.tabs {
		d.Close()
	}
}

// Rescue autosaves before a panic ends the program. Defer it directly.
func (s *Session) Rescue() {
	cause := recover()
	if cause == nil {
		return
	}
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		defer func() { _ = recover() }() // The first panic is the one to report.
		s.Close()
	}()
	select {
	case <-closed:
	case <-time.After(rescueTime):
	}
	panic(cause)
}
