package document

import (
	"context"
	"math"
	"sync/atomic"

	"lifescope/game/internal/task"
)

// Job is a place for one piece of background work at a time. The work ends by
// returning what is to be done with its result on the game loop.
type Job struct {
	label    string
	progress *progress
	task     *task.Task[func()]
}

// Start begins work, and abandons any before it.
func (j *Job) Start(label string, work func(ctx context.Context, report func(done, total int64)) (finish func())) {
	j.Abandon()
	p := &progress{}
	p.report(0, 0)
	*j = Job{label, p, task.Start(func(ctx context.Context) func() { return work(ctx, p.report) })}
}

// Running reports whether there is work whose result has not been taken.
func (j *Job) Running() bool { return j.task != nil }

// Progress describes work that is running. The share is negative when unknown.
func (j *Job) Progress() (label string, share float64) { return j.label, j.progress.share() }

// Poll acts on the result, if there is one.
func (j *Job) Poll() {
	if finish, done := j.task.Poll(); done {
		j.task = nil
		finish()
	}
}

// Interrupt asks the work to stop, and still hears how it ended. It reports whether there was any.
func (j *Job) Interrupt() bool {
	j.task.Cancel()
	return j.Running()
}

// Abandon is Interrupt without the result, for work that may be stuck reading.
func (j *Job) Abandon() bool {
	was := j.Interrupt()
	j.task = nil
	return was
}

// progress carries a share from the work's goroutine to the game loop.
type progress struct{ bits atomic.Uint64 }

func (p *progress) report(done, total int64) {
	share := -1.0
	if total > 0 {
		share = min(float64(done)/float64(total), 1)
	}
	p.bits.Store(math.Float64bits(share))
}

func (p *progress) share() float64 { return math.Float64frombits(p.bits.Load()) }
