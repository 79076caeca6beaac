package soups

import (
	"context"

	"lifescope/game/internal/task"
)

// chores is background work done in order, so that a search is written before it is read again.
// Each piece returns what is to be done with its result on the game loop.
type chores struct {
	tasks []*task.Task[func()]
	last  chan struct{} // closed when the latest piece is done
}

func (c *chores) add(work func() (finish func())) {
	before, done := c.last, make(chan struct{})
	c.last = done
	c.tasks = append(c.tasks, task.Start(func(context.Context) func() {
		defer close(done)
		if before != nil {
			<-before
		}
		return work()
	}))
}

func (c *chores) poll() {
	for len(c.tasks) > 0 {
		finish, done := c.tasks[0].Poll()
		if !done {
			return
		}
		c.tasks = c.tasks[1:]
		finish()
	}
}

// finish waits for all, and acts on the results.
func (c *chores) finish() {
	for len(c.tasks) > 0 {
		<-c.last
		c.poll()
	}
}
