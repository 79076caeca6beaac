package sim

import (
	"context"
	"runtime"
	"time"
)

// longestTurn is how long work on the window's core may keep a frame waiting. With shorter
// turns it would get nowhere beside an autosave, which Go's scheduler lets run for 10 ms.
const longestTurn = 3 * time.Millisecond

// yieldingContext is a context that gives way to other goroutines when it is asked if the work may go on.
// It belongs to one goroutine at a time.
type yieldingContext struct {
	context.Context
	turn time.Time
}

func yielding(ctx context.Context) *yieldingContext { return &yieldingContext{ctx, time.Now()} }

func (y *yieldingContext) Err() error {
	if time.Since(y.turn) > longestTurn {
		runtime.Gosched()
		y.turn = time.Now()
	}
	return y.Context.Err()
}
