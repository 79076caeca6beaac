package editor

import (
	"context"

	"lifescope/game/internal/task"
)

// inquiry keeps the answer to a question that changes as the user works. It is worked out in the
// background, and the last answer stands until the next comes.
type inquiry[Q comparable, A any] struct {
	asked, answered Q
	task            *task.Task[reply[A]]
	reply[A]
}

type reply[A any] struct {
	answer A
	err    error
}

// ask starts afresh if the question is a new one. The zero question has the zero answer.
func (i *inquiry[Q, A]) ask(budget *task.Budget, question Q, solve func(Q, *work) A) {
	if r, done := i.task.Poll(); done {
		i.reply, i.answered, i.task = r, i.asked, nil
	}
	var none Q
	switch question {
	case i.asked:
	case none:
		i.clear()
	default:
		i.task.Cancel()
		i.asked = question
		i.task = task.Spend(budget, task.Unasked, func(ctx context.Context, share task.Share) reply[A] {
			w := newWork(ctx, share)
			answer := solve(question, w)
			return reply[A]{answer, w.Err}
		})
	}
}

func (i *inquiry[Q, A]) busy() bool { return i.task != nil }

func (i *inquiry[Q, A]) clear() {
	i.task.Cancel()
	*i = inquiry[Q, A]{}
}
