// Package sim moves a pattern through time for a game loop that must never wait.
//
// The loop owns a Sim: the present snapshot, the history that led to it and the
// clock. One other goroutine, the worker, owns the Organism and carries out
// orders of the form "from this snapshot, advance to that generation". Pausing
// or editing simply abandons the order, so both take effect at once, and on the
// very picture that the user sees. The worker's reporter finishes each snapshot
// on a third goroutine, so that a run which is behind need not wait for it.
package sim

import (
	"errors"
	"fmt"
	"time"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
)

// Sim is a pattern, its history and its motion. Its methods belong to one
// goroutine, and none of them blocks.
type Sim struct {
	present     life.Snapshot
	history     history
	checkpoints checkpoints
	survey      survey
	tally       tally
	replayed    []Mark
	jumps       int
	revisions   int
	budget      *task.Budget

	motion   Motion
	held     bool
	seek     seek
	speed    Speed
	stepSize int64
	cues     Cues
	pacer    pacer
	now      time.Time

	worker  *worker // nil until there is motion, and again after Rest
	order   *order  // nil when the worker has nothing to do
	engine  life.Engine
	failure error
}

// New returns a paused Sim whose history starts at first.
func New(first life.Snapshot, budget *task.Budget) *Sim {
	s := &Sim{speed: DefaultSpeed, stepSize: 1, budget: budget, engine: life.Tiles}
	s.checkpoints.budget = budget.Checkpoints()
	s.Sow(first)
	return s
}

// Close stops the worker.
func (s *Sim) Close() {
	s.Pause()
	s.survey.clear()
	s.Rest()
}

// Snapshot returns the present.
func (s *Sim) Snapshot() life.Snapshot { return s.present }

// Engine returns the stepper that was last at work.
func (s *Sim) Engine() life.Engine { return s.engine }

// Jumps counts the times that the present was reached other than by running forwards or by an edit.
func (s *Sim) Jumps() int { return s.jumps }

// Edit gives the present other cells or another rule, and so starts a new
// future. Motion towards that future goes on; motion into the past stops.
func (s *Sim) Edit(name string, edited life.Snapshot) {
	edited.Generation = s.present.Generation
	s.abandonOrder()
	s.present = edited
	s.history = s.history.edited(s.newEra(name, edited))
	if s.motion == Backwards || s.motion == Seeking && s.seek.target <= edited.Generation {
		s.Pause()
	}
	s.seek.origin = nil
}

// Revision names the latest edit or opening that the present follows from.
func (s *Sim) Revision() int { return s.history.eraAt(s.present.Generation).revision }

func (s *Sim) newEra(name string, start life.Snapshot) *era {
	s.revisions++
	return &era{name, start, s.revisions}
}

// Moment is a present together with its past and future, for undo to return to.
type Moment struct {
	life.Snapshot
	history history
}

// End returns the latest generation that the moment's history had reached.
func (m Moment) End() int64 { return m.history.end }

// End returns the latest generation that the history has reached.
func (s *Sim) End() int64 { return s.history.end }

// Moment returns the present state.
func (s *Sim) Moment() Moment { return Moment{s.present, s.history.clone()} }

// Return pauses and brings back an earlier Moment.
func (s *Sim) Return(m Moment) {
	s.Pause()
	s.survey.clear()
	s.present, s.history = m.Snapshot, m.history.clone()
	s.replayed = nil
	s.jumps++
}

// Update takes in what the worker has done and tells it what is due. The game
// loop calls it once a frame. An error says why the pattern stopped.
func (s *Sim) Update(now time.Time) error {
	s.worker.check()
	s.makeRoom()
	s.now = now
	s.collect()
	s.move()
	s.history.refocus(s.Playhead())
	s.updateSurvey()
	s.updateTally()
	failure := s.failure
	s.failure = nil
	return failure
}

// collect takes in the reports that are waiting.
func (s *Sim) collect() {
	for s.order != nil {
		select {
		case r := <-s.order.reports:
			s.receive(r)
		default:
			return
		}
	}
}

func (s *Sim) receive(r report) {
	s.engine = r.engine
	if !r.noCheckpoint {
		s.checkpoints.add(checkpoint{s.order.era, r.snapshot, r.bytes})
		s.checkpoints.thin(s.history, s.Playhead())
	}
	if r.snapshot.Generation < s.history.nextEdit(s.order.era.start.Generation) {
		s.history.note(r.count().sample())
	}
	if s.motion == Forwards || s.seek.worthShowing(r.snapshot.Generation, s.present.Generation) {
		s.show(r.snapshot)
		if s.present == r.snapshot && r.population != nil {
			s.tally.latest = r.count()
		}
	}
	if r.err != nil {
		s.fail(r.err)
	}
}

// show makes a computed snapshot the present, unless the user edited that very generation.
func (s *Sim) show(snapshot life.Snapshot) {
	if era := s.history.eraAt(snapshot.Generation); era.start.Generation == snapshot.Generation {
		snapshot = era.start
	}
	if s.motion != Forwards && s.seek.jump {
		s.jumps++
	}
	s.replayed = append(s.replayed, s.history.marksIn(s.present.Generation, snapshot.Generation)...)
	s.present = snapshot
	s.history.end = max(s.history.end, snapshot.Generation)
	if !marked(snapshot) { // Otherwise the worker's report or the tally has its population.
		s.history.note(sampleOf(snapshot))
	}
}

// fail stops all motion. A jump that could never arrive is taken back whole.
func (s *Sim) fail(err error) {
	if s.motion == Seeking && s.seek.origin != nil && errors.Is(err, life.ErrOutOfRange) {
		s.Return(*s.seek.origin)
	}
	s.Pause()
	s.failure = fmt.Errorf("stopped at generation %s: %w", text.Commas(s.present.Generation), err)
}

func (s *Sim) abandonOrder() {
	if s.order != nil {
		s.order.cancel()
		s.order = nil
	}
}
