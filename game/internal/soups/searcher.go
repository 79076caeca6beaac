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

	open    *openSearch // nil while there is none
	disk    queue
	exports queue
	resumed bool
	opening int // searches on their way from the disk
	earlier []Earlier
}

// openSearch is the search that the window shows, with its work in the background.
type openSearch struct {
	search *search.Search
	file   *store.SearchFile // only for work in the disk queue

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
	s.open = &openSearch{search: begun, file: s.stored.New(), results: resultsOf(begun), wanted: true, until: count}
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
	if o := s.open; o != nil {
		o.wanted = !o.wanted && !o.results.Explosive()
		o.stopped = nil
	}
}

// Stopped says why the search cannot go on, or is nil.
func (s *Searcher) Stopped() error {
	switch o := s.open; {
	case o == nil:
		return nil
	case o.results.Explosive():
		return fmt.Errorf("this rule is explosive: %d of %s kept spreading. A search needs soups that settle",
			o.results.Exploded, text.Count(o.results.Count, "soup"))
	default:
		return o.stopped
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
	o := s.open
	if o == nil {
		return
	}
	if err, done := o.run.Poll(); done {
		s.runEnded(o, err)
	}
	if o.wanted || o.run != nil {
		o.startOrStop(now, s.budget, s.budget.SearchShare(running))
	}
	if results, done := o.counting.Poll(); done {
		o.results, o.counting = results, nil
	}
	due := watched && o.run != nil && now.Sub(o.countedAt) >= countInterval
	if o.counting == nil && (due || o.behind) {
		o.countedAt, o.behind = now, false
		o.counting = task.Start(func(context.Context) *Results { return resultsOf(o.search) })
	}
	if (o.run != nil || o.unsaved != nil) && !o.saving && now.Sub(o.savedAt) >= saveInterval {
		o.savedAt = now
		s.save(o)
	}
}

// startOrStop starts a run, or stops one that is not wanted or has the wrong share.
func (o *openSearch) startOrStop(now time.Time, budget *task.Budget, share task.Share) {
	switch {
	case o.run == nil:
		o.share, o.fitted = share, now
		until := o.until
		o.run = task.Start(func(ctx context.Context) error {
			defer budget.HoldSearch(share)()
			done, _ := o.search.Progress()
			if until > 0 && done >= until {
				return nil
			}
			return o.search.Run(ctx, search.Options{Soups: until - done, Threads: share.Threads, MaxMemory: share.Memory})
		})
	case o.wanted && share == o.share:
		o.fitted = now
	case !o.wanted || now.Sub(o.fitted) >= shareDelay:
		o.run.Cancel()
	}
}

func (s *Searcher) runEnded(o *openSearch, err error) {
	o.run, o.behind = nil, true
	s.save(o)
	switch {
	case errors.Is(err, context.Canceled):
		return
	case err == nil:
		s.tell(text.Message{Text: "The search has done its " + text.Count(o.until, "soup") + "."})
		o.until = 0
	default:
		o.stopped = fmt.Errorf("the search has stopped: %w", err)
		s.tell(text.Failed(o.stopped))
	}
	o.wanted = false
}

// save writes the results, and announces a failure once.
func (s *Searcher) save(o *openSearch) {
	o.saving = true
	s.disk.add(func() func() {
		err := o.file.Write(o.search.Tally())
		return func() {
			if err != nil {
				err = fmt.Errorf("the search's results are not being kept: %w", err)
			}
			if err != nil && o.unsaved == nil {
				s.tell(text.Failed(err))
			}
			o.saving, o.unsaved = false, err
		}
	})
}

// leave stops the open search, stores it and lets it go. A tally is whole at any moment, so there is no wait for the threads.
func (s *Searcher) leave() {
	o := s.open
	if o == nil {
		return
	}
	s.open = nil
	o.run.Cancel()
	s.save(o)
	s.disk.add(func() func() {
		o.file.Close()
		return func() {}
	})
}

// Close stops the search, and waits until its results are stored and any export is written.
func (s *Searcher) Close() {
	s.disk.finish() // A search may just be opening.
	s.leave()
	s.disk.finish()
	s.exports.finish()
}
