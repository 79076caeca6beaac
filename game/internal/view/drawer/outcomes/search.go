package outcomes

import (
	"context"
	"sync/atomic"
	"time"

	"lifescope/game/internal/collision"
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/task"
	"lifescope/life"
)

// A paste must rest this long before a search begins, so that the list outlasts the pointer's way to it.
const (
	followingRest = 400 * time.Millisecond
	parkedRest    = 100 * time.Millisecond
)

// question is a paste over a pattern.
type question struct {
	pattern life.Snapshot
	paste   editor.Ghost
}

type answer struct {
	collision.Result
	err error
}

// search keeps a search for outcomes going around the place where the paste last rested.
type search struct {
	asked question // the zero question before the first search
	task  *task.Task[answer]
	news  *atomic.Pointer[collision.Result] // from the task
	answer
	stopped bool
	version int // changes with the answer

	latest question
	since  time.Time
	// visited is the paste as the list last put it, which calls for no new search. It is known once moving is over.
	visited editor.Ghost
	moving  bool
}

// forget stops the search, and drops what it found.
func (s *search) forget() {
	s.task.Cancel()
	*s = search{version: s.version + 1, latest: s.latest, since: s.since}
}

// stop keeps what has been found.
func (s *search) stop() {
	s.task.Cancel()
	s.task, s.stopped = nil, true
}

func (s *search) searching() bool { return s.task != nil || s.asked == question{} }

// update follows the paste, and reports whether a new search has begun.
func (s *search) update(now time.Time, q question, ed *editor.Editor, budget *task.Budget) (begun bool) {
	if q != s.latest {
		s.latest, s.since = q, now
	}
	if q.pattern != s.asked.pattern && s.asked != (question{}) {
		s.forget()
	}
	if _, working := ed.Working(); s.moving && !working {
		s.visited, s.moving = q.paste, false
	}
	rest := followingRest
	if ed.Parked() {
		rest = parkedRest
	}
	begun = q != s.asked && q.paste != s.visited && !s.moving && now.Sub(s.since) >= rest
	if begun {
		s.start(q, budget)
	}
	if s.task == nil {
		return begun
	}
	if found, done := s.task.Poll(); done {
		s.answer, s.task = found, nil
		s.version++
	} else if partial := s.news.Swap(nil); partial != nil {
		s.Result = *partial
		s.version++
	}
	return begun
}

func (s *search) start(q question, budget *task.Budget) {
	s.forget()
	news := new(atomic.Pointer[collision.Result])
	s.asked, s.news = q, news
	s.task = task.Spend(budget, task.Unasked, func(ctx context.Context, share task.Share) answer {
		result, err := collision.Nearby(ctx, q.pattern, q.paste.Shape, q.paste.Offset, share.Memory, func(r collision.Result) { news.Store(&r) })
		return answer{result, err}
	})
}

// visit moves the paste to one of the ways.
func (s *search) visit(ed *editor.Editor, w collision.Way) {
	ed.PutPaste(s.asked.paste, w.Turn, w.Generations, w.Corner)
	s.moving = true
}
