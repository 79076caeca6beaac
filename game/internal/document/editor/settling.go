package editor

import (
	"context"
	"fmt"
	"time"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/analysis"
)

// settlingInterval keeps the watch to a small share of one core.
const settlingInterval = 100 * time.Millisecond

// settling watches a run, in the background, for the pattern to die or settle.
type settling struct {
	enabled bool

	watched   run
	unsettled life.Snapshot // the latest generation known not to have settled, or else the run's first
	over      bool          // the run began settled, and is left to go on
	task      *task.Task[verdict]
	next      time.Time
}

// run tells one stretch of undisturbed running from another.
type run struct{ revision, jumps int }

// verdict is a generation that has not settled, or else the first that has.
type verdict struct {
	life.Snapshot
	settled, died bool
}

// SetPauseWhenSettled sets whether a run ends at the generation where the pattern
// dies, or settles apart from escaping spaceships.
func (e *Editor) SetPauseWhenSettled(enabled bool) { e.settling.enabled = enabled }

func (w *settling) clear() {
	w.task.Cancel()
	*w = settling{enabled: w.enabled}
}

func (e *Editor) updateSettling(now time.Time) {
	w, present := &e.settling, e.sim.Snapshot()
	if watched := (run{e.sim.Revision(), e.sim.Jumps()}); !w.enabled || e.sim.Motion() != sim.Forwards || watched != w.watched {
		w.clear()
		w.watched, w.unsettled = watched, present
		return
	}
	if v, done := w.task.Poll(); done {
		w.task, w.next = nil, now.Add(settlingInterval)
		w.over = v.settled
		if v.settled && v.Generation > w.unsettled.Generation {
			e.sim.GoTo(v.Generation)
			e.notify(v.String())
		}
		w.unsettled = v.Snapshot
	}
	if from := w.unsettled; w.task == nil && !w.over && present.Generation > from.Generation && !now.Before(w.next) {
		w.task = task.Spend(e.sim.Budget(), task.Unasked, func(ctx context.Context, share task.Share) verdict {
			return newWork(ctx, share).watch(from, present)
		})
	}
}

func (w *work) watch(from, latest life.Snapshot) verdict {
	v := w.judge(w.Acting(from), w.Acting(latest))
	v.died = v.settled && w.Unmarked(v.Shape, v.Rule).Empty()
	return v
}

// judge finds, by halving, the first settled generation from one snapshot up to a later one.
func (w *work) judge(from, latest life.Snapshot) verdict {
	if !w.settled(latest) {
		return verdict{Snapshot: latest}
	}
	if w.settled(from) {
		return verdict{Snapshot: from, settled: true}
	}
	for latest.Generation-from.Generation > 1 {
		between := from
		between.Generation += (latest.Generation - from.Generation) / 2
		between.Shape = w.advance(from, between.Generation-from.Generation)
		if w.Err != nil {
			break
		}
		if w.settled(between) {
			latest = between
		} else {
			from = between
		}
	}
	return verdict{Snapshot: latest, settled: true}
}

func (w *work) settled(s life.Snapshot) bool {
	return analysis.SettledWithin(w.Context, s, w.Share.Memory)
}

func (v verdict) String() string {
	fate := "settled"
	if v.died {
		fate = "died"
	}
	return fmt.Sprintf("The pattern %s at generation %s.", fate, text.Commas(v.Generation))
}
