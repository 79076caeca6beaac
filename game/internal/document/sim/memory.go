package sim

import (
	"lifescope/game/internal/system/heap"
	"lifescope/game/internal/task"
)

// Budget returns the memory and cores that the Sim shares with all other work.
func (s *Sim) Budget() *task.Budget { return s.budget }

// HasEngine reports whether the Sim holds a worker, with its Organism.
func (s *Sim) HasEngine() bool { return s.worker != nil }

// Rest gives up the worker and what its Organism has learnt. The next motion starts another.
func (s *Sim) Rest() {
	s.abandonOrder()
	s.tally.clear()
	if s.worker != nil {
		s.worker.task.Cancel()
		s.worker = nil
	}
}

// makeRoom gives up a paused engine when other work may need its memory. One that runs shrinks by itself.
func (s *Sim) makeRoom() {
	if s.worker == nil || s.motion != Paused {
		return
	}
	if allowed := s.budget.Engine().Memory; allowed < s.worker.granted.Load() && allowed < heap.Live() {
		s.Rest()
	}
}

// CheckpointBytes returns the memory that the checkpoints take.
func (s *Sim) CheckpointBytes() int64 { return s.checkpoints.bytes() }

// LimitCheckpoints gives the checkpoints their part of the budget.
func (s *Sim) LimitCheckpoints(bytes int64) {
	s.checkpoints.budget = bytes
	s.checkpoints.thin(s.history, s.Playhead())
}
