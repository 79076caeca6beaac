package task

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestCancelReachesTheWork(t *testing.T) {
	work := Start(func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if _, done := work.Poll(); done {
		t.Fatal("done before it was cancelled")
	}
	work.Cancel()
	<-work.done
	if err, done := work.Poll(); !done || !errors.Is(err, context.Canceled) {
		t.Errorf("Poll() = %v, %v", err, done)
	}
}

func TestPanicSurfacesInPoll(t *testing.T) {
	work := Start(func(context.Context) int { panic("broken") })
	<-work.done
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "broken") {
			t.Errorf("recovered %q", cause)
		}
	}()
	work.Poll()
}

func TestNilTaskNeverFinishes(t *testing.T) {
	var none *Task[int]
	none.Cancel()
	if _, done := none.Poll(); done {
		t.Error("a nil task is done")
	}
}
