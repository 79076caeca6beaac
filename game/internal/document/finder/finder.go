// Package finder keeps the copies of one object in a tab's pattern, as that runs and is
// edited, and steps through them. It belongs to the game loop, and searches in the background.
package finder

import (
	"context"
	"sync/atomic"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

// What a frame spends on the copies in view, while the search of the whole pattern is behind.
const (
	glanceTime   = 4 * time.Millisecond
	glanceMemory = 4 << 20
)

// Search is one tab's. The zero value looks for nothing.
type Search struct {
	object life.Snapshot
	name   string

	task  *task.Task[answer]
	asked life.Snapshot // of the task
	share *atomic.Int64 // of that pattern which has been searched, in thousandths
	last  answer
	// glance is the copies within glanced, of a pattern that last is not yet about.
	glance  answer
	glanced plane.Rect

	here    plane.Rect // the copy last shown, or the place to start from
	visited bool       // here is a copy
	number  int64      // of the match nearest to here
	turns   int64      // that wait for an answer
	turning bool
}

// answer is the copies in one pattern.
type answer struct {
	pattern life.Snapshot
	target  *analysis.Target
	matches analysis.Matches
	err     error
}

// Start looks for an object, which may have no name. If it is part of the pattern, at is its box, and it counts as visited.
func (s *Search) Start(object life.Snapshot, name string, at plane.Rect) {
	s.Close()
	*s = Search{object: object, name: name, here: at, visited: !at.Empty()}
}

// Close ends the search.
func (s *Search) Close() {
	s.task.Cancel()
	*s = Search{}
}

// Active reports whether there is a search.
func (s *Search) Active() bool { return !s.object.Empty() }

// Awaited reports whether the user is waiting: for the first answer, or for a turn.
func (s *Search) Awaited() bool { return s.Active() && (s.last.target == nil || s.turning) }

// Progress returns the share of the pattern that has been searched, or -1 while that is not known.
func (s *Search) Progress() float64 {
	if s.task == nil || s.share.Load() == 0 {
		return -1
	}
	return float64(s.share.Load()) / 1000
}

// Name returns what the object was called when the search began.
func (s *Search) Name() string { return s.name }

// Target returns the object, or nil before the first answer.
func (s *Search) Target() *analysis.Target { return s.last.target }

// Count returns the copies of the last answer, and whether that is about this pattern.
func (s *Search) Count(pattern life.Snapshot) (count int64, fresh bool) {
	return s.last.matches.Count(), s.last.target != nil && s.last.pattern == pattern
}

// Current returns the copy that was visited last or, if the pattern has changed since, the nearest to it. Numbers count from 1.
func (s *Search) Current() (box plane.Rect, number int64, ok bool) {
	return s.here, s.number + 1, s.visited && s.last.matches.Count() > 0
}

// Turn asks for the copy so many further on. The first to be visited is the nearest to a cell.
func (s *Search) Turn(by int64, from plane.Cell) {
	if !s.visited && !s.turning {
		s.here, by = plane.Span(from, from), 0
	}
	s.turns, s.turning = s.turns+by, true
}

// Update takes in an answer, and asks again if the pattern has changed. While that is running it lets each
// search finish, or none might. It reports whether a turn has arrived. After an error there is no search.
func (s *Search) Update(pattern life.Snapshot, running bool, budget *task.Budget) (arrived bool, err error) {
	if a, done := s.task.Poll(); done {
		if a.err != nil {
			s.Close()
			return false, a.err
		}
		s.task, s.last = nil, a
		s.move(0)
	}
	if running {
		s.turns, s.turning = 0, false
	}
	_, fresh := s.Count(pattern)
	switch {
	case !s.Active():
	case fresh:
		s.task.Cancel()
		s.task = nil
		return s.turn(), nil
	case s.task == nil || !running && s.asked != pattern:
		s.ask(pattern, budget)
	}
	return false, nil
}

func (s *Search) turn() (arrived bool) {
	if !s.turning {
		return false
	}
	s.visited = s.last.matches.Count() > 0
	s.move(s.turns)
	s.turns, s.turning = 0, false
	return s.visited
}

// move goes on from the copy nearest to the last.
func (s *Search) move(by int64) {
	matches := s.last.matches
	count := matches.Count()
	if count == 0 || !s.visited {
		return
	}
	// Copies may share a place, and must not then share a number.
	if s.number >= count || matches.At(s.number).Box != s.here {
		s.number = matches.Nearest(s.here.Middle())
	}
	s.number = (s.number + by%count + count) % count
	s.here = matches.At(s.number).Box
}

func (s *Search) ask(pattern life.Snapshot, budget *task.Budget) {
	object, a := s.object, answer{pattern: pattern, target: s.targetFor(pattern)}
	urgency := task.Asked
	if s.last.target != nil {
		urgency = task.Unasked
	}
	s.task.Cancel()
	done := new(atomic.Int64)
	s.asked, s.share = pattern, done
	s.task = task.Spend(budget, urgency, func(ctx context.Context, share task.Share) answer {
		options := analysis.Options{MaxMemory: share.Memory, Progress: func(cells, all int64) { done.Store(cells / (all/1000 + 1)) }}
		if a.target == nil {
			a.target, a.err = analysis.NewTarget(ctx, object, pattern.Rule, options)
		}
		if a.err == nil {
			a.matches, a.err = a.target.Find(ctx, pattern, options)
		}
		return a
	})
}

// targetFor returns nil if the rule has changed, and with it perhaps the object's phases.
func (s *Search) targetFor(pattern life.Snapshot) *analysis.Target {
	if s.last.pattern.Rule != pattern.Rule {
		return nil
	}
	return s.last.target
}

// In returns at least the copies that this very pattern has in an area, or none if that would hold up the frame.
func (s *Search) In(pattern life.Snapshot, area plane.Rect) analysis.Matches {
	target := s.targetFor(pattern)
	switch {
	case target == nil:
		return analysis.Matches{}
	case s.last.pattern == pattern:
		return s.last.matches
	case s.glance.pattern != pattern || s.glanced != area:
		ctx, cancel := context.WithTimeout(context.Background(), glanceTime)
		defer cancel()
		matches, _ := target.FindNear(ctx, pattern, area, analysis.Options{MaxMemory: glanceMemory})
		s.glance, s.glanced = answer{pattern: pattern, matches: matches}, area
	}
	return s.glance.matches
}
