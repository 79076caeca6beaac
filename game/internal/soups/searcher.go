// Package soups is the window's soup search: running and pausing it, keeping its results, and finding
// its objects again. It needs no display. It belongs to the game loop, and only Close waits.
package soups

import (
	"context"
	"errors"
	"fmt"
	"time"

	"lifescope/game/internal/search"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
)

const (
	countInterval = 500 * time.Millisecond
	// saveInterval is about the most that a crash loses.
	saveInterval = 3 * time.Second
	// shareDelay keeps a tab that is busy for a moment from restarting the search's threads.
	shareDelay = time.Second
)

// Searcher has one search open at a time, and the earlier ones on the disk.
type Searcher struct {
	budget *task.Budget
	stored store.Searches
	tell   func(text.Message)

	open    *hunt // nil while there is none
	disk    chores
	exports chores
	resumed bool
	opening int // searches on their way from the disk
	earlier []Earlier
}

// hunt is a search that is open.
type hunt struct {
	search *search.Search
	file   *store.SearchFile // for chores only

	wanted  bool  // to be running
	until   int64 // the count at which it pauses, or 0
	run     *task.Task[error]
	share   task.Share
	fitted  time.Time // when the share was last the right one
	stopped error     // why the last run ended by itself

	results   *Results
	counting  *task.Task[*Results]
	countedAt time.Time
	behind    bool // the results lack the end of a run

	saving  bool
	savedAt time.Time
	unsaved error
}

// NewSearcher returns a window's searcher. dir is as store.Dir names it, and is not read until Resume.
func NewSearcher(dir string, budget *task.Budget, tell func(text.Message)) *Searcher {
	return &Searcher{budget: budget, stored: store.SearchesIn(dir), tell: tell}
}

// Begin opens a new search and starts it. It pauses after so many soups, or never for 0.
func (s *Searcher) Begin(soups search.Soups, count int64) {
	begun, err := search.New(search.Tally{Soups: soups})
	if err != nil {
		s.tell(text.Failed(err))
		return
	}
	s.leave()
	s.resumed = true
	s.open = &hunt{search: begun, file: s.stored.New(), results: resultsOf(begun), wanted: true, until: count}
}

// Results returns those of the open search, or nil. They never change: later ones replace them.
func (s *Searcher) Results() *Results {
	if s.open == nil {
		return nil
	}
	return s.open.results
}

// Running reports whether soups are being searched.
func (s *Searcher) Running() bool { return s.open != nil && s.open.wanted }

// Toggle starts or pauses the open search.
func (s *Searcher) Toggle() {
	if h := s.open; h != nil {
		h.wanted, h.stopped = !h.wanted && !h.results.Explosive(), nil
	}
}

// Stopped says why the search cannot go on, or is nil.
func (s *Searcher) Stopped() error {
	switch h := s.open; {
	case h == nil:
		return nil
	case h.results.Explosive():
		return fmt.Errorf("this rule is explosive: %d of %s kept spreading. A search needs soups that settle",
			h.results.Exploded, text.Count(h.results.Count, "soup"))
	default:
		return h.stopped
	}
}

// Unsaved says why the results could not be stored, or is nil.
func (s *Searcher) Unsaved() error {
	if s.open == nil {
		return nil
	}
	return s.open.unsaved
}

// Update is called in every tick, with the number of tabs that are running. Results are kept current only while they are watched.
func (s *Searcher) Update(now time.Time, running int, watched bool) {
	s.disk.poll()
	s.exports.poll()
	h := s.open
	if h == nil {
		return
	}
	if err, done := h.run.Poll(); done {
		s.runEnded(h, err)
	}
	if h.wanted || h.run != nil {
		h.steer(now, s.budget, s.budget.SearchShare(running))
	}
	if results, done := h.counting.Poll(); done {
		h.results, h.counting = results, nil
	}
	due := watched && h.run != nil && now.Sub(h.countedAt) >= countInterval
	if h.counting == nil && (due || h.behind) {
		h.countedAt, h.behind = now, false
		h.counting = task.Start(func(context.Context) *Results { return resultsOf(h.search) })
	}
	if (h.run != nil || h.unsaved != nil) && !h.saving && now.Sub(h.savedAt) >= saveInterval {
		h.savedAt = now
		s.save(h)
	}
}

// steer starts a run, or stops one that is not wanted or has the wrong share.
func (h *hunt) steer(now time.Time, budget *task.Budget, share task.Share) {
	switch {
	case h.run == nil:
		h.share, h.fitted = share, now
		until := h.until
		h.run = task.Start(func(ctx context.Context) error {
			defer budget.HoldSearch(share)()
			done, _ := h.search.Progress()
			if until > 0 && done >= until {
				return nil
			}
			return h.search.Run(ctx, search.Options{Soups: until - done, Threads: share.Threads, MaxMemory: share.Memory})
		})
	case h.wanted && share == h.share:
		h.fitted = now
	case !h.wanted || now.Sub(h.fitted) >= shareDelay:
		h.run.Cancel()
	}
}

func (s *Searcher) runEnded(h *hunt, err error) {
	h.run, h.behind = nil, true
	s.save(h)
	switch {
	case errors.Is(err, context.Canceled):
		return
	case err == nil:
		s.tell(text.Message{Text: "The search has done its " + text.Count(h.until, "soup") + "."})
		h.until = 0
	default:
		h.stopped = fmt.Errorf("the search has stopped: %w", err)
		s.tell(text.Failed(h.stopped))
	}
	h.wanted = false
}

// save writes the results, and announces a failure once.
func (s *Searcher) save(h *hunt) {
	h.saving = true
	s.disk.add(func() func() {
		err := h.file.Write(h.search.Tally())
		return func() {
			if err != nil {
				err = fmt.Errorf("the search's results are not being kept: %w", err)
			}
			if err != nil && h.unsaved == nil {
				s.tell(text.Failed(err))
			}
			h.saving, h.unsaved = false, err
		}
	})
}

// leave stops the open search, stores it and lets it go. A tally is whole at any moment, so there is no wait for the threads.
func (s *Searcher) leave() {
	h := s.open
	if h == nil {
		return
	}
	s.open = nil
	h.run.Cancel()
	s.save(h)
	s.disk.add(func() func() {
		h.file.Close()
		return func() {}
	})
}

// Close stops the search, and waits until its results are stored.
func (s *Searcher) Close() {
	s.disk.finish() // A search may just be opening.
	s.leave()
	s.disk.finish()
}
