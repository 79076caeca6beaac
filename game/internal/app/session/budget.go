package session

import (
	"time"

	"lifescope/game/internal/task"
)

// balanceInterval is often enough for caches, which grow by a snapshot at a time.
const balanceInterval = 250 * time.Millisecond

// balance divides the budget.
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
	s.divideCaches()
}

// divideCaches gives the most to the tabs that were showing lately.
func (s *Session) divideCaches() {
	documents := s.byRecency()
	var checkpoints, undo []int64
	for _, d := range documents {
		checkpoints = append(checkpoints, d.Sim.CheckpointBytes())
		undo = append(undo, d.Editor.UndoBytes())
	}
	checkpointLimits := task.Divide(s.Budget.Checkpoints(), checkpoints)
	undoLimits := task.Divide(s.Budget.Undo(), undo)
	for i, d := range documents {
		d.Sim.LimitCheckpoints(checkpointLimits[i])
		d.Editor.LimitUndo(undoLimits[i])
	}
}
