// Package task runs work in the background for a game loop, which polls for the
// result and never waits. A Budget divides the memory and the cores among that work.
package task

import (
	"context"
	"fmt"
	"runtime/debug"
)

// Task is one piece of background work. A nil *Task is work that never finishes.
type Task[T any] struct {
	cancel context.CancelFunc
	done   chan struct{}

	// Written by the task's goroutine before it closes done.
	result T
	crash  error
}

// Start runs work on a goroutine of its own.
func Start[T any](work func(ctx context.Context) T) *Task[T] {
	ctx, cancel := context.WithCancel(context.Background())
	t := &Task[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer cancel()
		defer func() {
			if cause := recover(); cause != nil {
				t.crash = fmt.Errorf("%v\n\n%s", cause, debug.Stack())
			}
		}()
		t.result = work(ctx)
	}()
	return t
}

// Poll returns the result once the work has finished. If the work panicked, Poll
// panics, so that the game loop can save the pattern before the program ends.
func (t *Task[T]) Poll() (result T, done bool) {
	if t == nil {
		return result, false
	}
	select {
	case <-t.done:
		if t.crash != nil {
			panic(t.crash)
		}
		return t.result, true
	default:
		return result, false
	}
}

// Wait is Poll for a goroutine that may wait. A nil *Task gives the zero result.
func (t *Task[T]) Wait() T {
	if t != nil {
		<-t.done
	}
	result, _ := t.Poll()
	return result
}

// Cancel ends the work's context. It does not wait for the work to notice.
func (t *Task[T]) Cancel() {
	if t != nil {
		t.cancel()
	}
}
