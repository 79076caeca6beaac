package drawer

import (
	"context"

	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
)

// Request is the work that a click on a row has asked for. A later click replaces it. The zero Request is idle.
type Request struct {
	label string
	work  *task.Task[func()]
}

// Start runs work in the background. What it returns is done on the game loop, by Poll.
func (r *Request) Start(budget *task.Budget, label string, work func(context.Context, task.Share) (finish func())) {
	r.Cancel()
	r.label, r.work = label, task.Spend(budget, task.Asked, work)
}

// Poll finishes the work once it is ready.
func (r *Request) Poll() {
	if finish, done := r.work.Poll(); done {
		r.work = nil
		finish()
	}
}

// Busy describes the work, if it is under way.
func (r *Request) Busy() (ui.Task, bool) {
	return ui.Task{Label: r.label, Share: -1, Cancel: func() { r.Cancel() }}, r.work != nil
}

// Cancel gives the work up, and reports whether there was any.
func (r *Request) Cancel() bool {
	busy := r.work != nil
	r.work.Cancel()
	r.work = nil
	return busy
}
