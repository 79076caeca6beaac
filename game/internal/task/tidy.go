package task

import (
	"runtime/debug"
	"sync"
	"time"
)

const (
	// heavyWork is how long work must run to leave memory that is worth giving back.
	heavyWork = 50 * time.Millisecond
	// tidyDelay keeps a series of tasks, such as the previews of a moving paste, to one collection.
	tidyDelay = 300 * time.Millisecond
)

// tidier gives the memory of finished work back to the system. Left to itself,
// the collector of an idle window would keep it for minutes.
type tidier struct {
	mu    sync.Mutex
	timer *time.Timer
}

// after is told of work that has just ended, and how long it ran.
func (t *tidier) after(ran time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	due := t.timer != nil && t.timer.Stop()
	if due || ran > heavyWork {
		t.timer = time.AfterFunc(tidyDelay, debug.FreeOSMemory)
	}
}
