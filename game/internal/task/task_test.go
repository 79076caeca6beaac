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
	waited := work.Wait()
	if err, done := work.Poll(); !done || !errors.Is(err, context.Canceled) || !errors.Is(waited, err) {
		t.Errorf("Poll() = %v, %v", err, done)
	}
}

func TestPanicSurfacesWithTheResult(t *testing.T) {
	work := Start(func(context.Context) int { panic("broken") })
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "broken") {
			t.Errorf("recovered %q", cause)
		}
	}()
	work.Wait()
}

func TestNilTaskNeverFinishes(t *testing.T) {
	var none *Task[int]
	none.Cancel()
	if _, done := none.Poll(); done {
		t.Error("a nil task is done")
	}
}
