package drawer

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

// prospector keeps a search for outcomes going around the place where the paste last rested.
type prospector struct {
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
func (p *prospector) forget() {
	p.task.Cancel()
	*p = prospector{version: p.version + 1, latest: p.latest, since: p.since}
}

// stop keeps what has been found.
func (p *prospector) stop() {
	p.task.Cancel()
	p.task, p.stopped = nil, true
}

func (p *prospector) searching() bool { return p.task != nil || p.asked == question{} }

// update follows the paste, and reports whether a new search has begun.
func (p *prospector) update(now time.Time, q question, ed *editor.Editor, budget *task.Budget) (begun bool) {
	if q != p.latest {
		p.latest, p.since = q, now
	}
	if q.pattern != p.asked.pattern && p.asked != (question{}) {
		p.forget()
	}
	if _, working := ed.Working(); p.moving && !working {
		p.visited, p.moving = q.paste, false
	}
	rest := followingRest
	if ed.Parked() {
		rest = parkedRest
	}
	begun = q != p.asked && q.paste != p.visited && !p.moving && now.Sub(p.since) >= rest
	if begun {
		p.start(q, budget)
	}
	if p.task == nil {
		return begun
	}
	if found, done := p.task.Poll(); done {
		p.answer, p.task = found, nil
		p.version++
	} else if partial := p.news.Swap(nil); partial != nil {
		p.Result = *partial
		p.version++
	}
	return begun
}

func (p *prospector) start(q question, budget *task.Budget) {
	p.forget()
	news := new(atomic.Pointer[collision.Result])
	p.asked, p.news = q, news
	p.task = task.Spend(budget, task.Unasked, func(ctx context.Context, share task.Share) answer {
		result, err := collision.Nearby(ctx, q.pattern, q.paste.Shape, q.paste.Offset, share.Memory, func(r collision.Result) { news.Store(&r) })
		return answer{result, err}
	})
}

// visit moves the paste to one of the ways.
func (p *prospector) visit(ed *editor.Editor, w collision.Way) {
	ed.PutPaste(p.asked.paste, w.Turn, w.Generations, w.Corner)
	p.moving = true
}
