package document

import (
	"context"
	"math"
	"sync/atomic"

	"lifescope/game/internal/task"
)

// job is a place for one piece of background work at a time. The work ends by
// returning what is to be done with its result on the game loop.
type job struct {
	label    string
	progress *progress
	task     *task.Task[func()]
}

// start begins work, and abandons any before it.
func (j *job) start(label string, work func(ctx context.Context, report func(done, total int64)) (finish func())) {
	j.abandon()
	p := &progress{}
	p.report(0, 0)
	*j = job{label, p, task.Start(func(ctx context.Context) func() { return work(ctx, p.report) })}
}

func (j *job) running() bool { return j.task != nil }

func (j *job) poll() {
	if finish, done := j.task.Poll(); done {
		j.task = nil
		finish()
	}
}

// interrupt asks the work to stop, and still hears how it ended. It reports whether there was any.
func (j *job) interrupt() bool {
	j.task.Cancel()
	return j.running()
}

// abandon is interrupt without the result, for work that may be stuck reading.
func (j *job) abandon() bool {
	was := j.interrupt()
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
