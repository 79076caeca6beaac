package soups

import (
	"context"

	"lifescope/game/internal/task"
)

// queue is background work done in order, so that a search is written before it is read again.
// Each piece returns what is to be done with its result on the game loop.
type queue struct {
	tasks []*task.Task[func()]
}

func (q *queue) add(work func() (finish func())) {
	var before *task.Task[func()]
	if len(q.tasks) > 0 {
		before = q.tasks[len(q.tasks)-1]
	}
	q.tasks = append(q.tasks, task.Start(func(context.Context) func() {
		before.Wait()
		return work()
	}))
}

func (q *queue) poll() {
	for len(q.tasks) > 0 {
		finish, done := q.tasks[0].Poll()
		if !done {
			return
		}
		q.tasks = q.tasks[1:]
		finish()
	}
}

// finish waits for all, and acts on the results.
func (q *queue) finish() {
	for len(q.tasks) > 0 {
		q.tasks[0].Wait()
		q.poll()
	}
}
