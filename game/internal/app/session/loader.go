package session

import (
	"context"

	"lifescope/game/internal/document"
)

// loader reads one thing after another, so that tabs arrive in the order asked
// for. Each starts when the last has ended, without waiting for a frame.
type loader struct {
	jobs  []*document.Job
	ended chan struct{} // closed when the last of them has
}

func (l *loader) add(label string, work func(ctx context.Context, report func(done, total int64)) (finish func())) {
	job := &document.Job{}
	l.jobs = append(l.jobs, job)
	turn, ended := l.ended, make(chan struct{})
	l.ended = ended
	job.Start(label, func(ctx context.Context, report func(done, total int64)) func() {
		defer close(ended)
		if turn != nil {
			select {
			case <-turn:
			case <-ctx.Done():
			}
		}
		if ctx.Err() != nil {
			return func() {}
		}
		return work(ctx, report)
	})
}

// then has the game loop call finish after all that was added so far.
func (l *loader) then(finish func()) {
	l.add("Opening tabs", func(context.Context, func(done, total int64)) func() { return finish })
}

func (l *loader) poll() {
	for l.busy() {
		first := l.jobs[0]
		first.Poll()
		if first.Running() {
			return
		}
		l.jobs = l.jobs[1:]
	}
}

func (l *loader) busy() bool { return len(l.jobs) > 0 }

// abandon reports whether there was anything to give up.
func (l *loader) abandon() bool {
	jobs := l.jobs
	*l = loader{}
	for _, job := range jobs {
		job.Abandon()
	}
	return len(jobs) > 0
}
