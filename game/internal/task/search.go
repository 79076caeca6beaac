package task

import (
	"sync"
	"time"
)

// searchThreadBytes is room for the largest soup that a search follows.
const searchThreadBytes = 256 << 20

// SearchShare returns what a soup search may use beside so many tabs that are running. A search may go on for
// days, so unlike other asked work it takes little memory, and asks again as the window's work changes.
func (b *Budget) SearchShare(running int) Share {
	b.mu.Lock()
	defer b.mu.Unlock()
	threads := threadsOf(running + 1)
	return Share{max(min(b.limit/4, int64(threads)*searchThreadBytes), b.least()), threads}
}

// HoldSearch takes such a share from the engines and the asked work, until it is released.
func (b *Budget) HoldSearch(share Share) (release func()) {
	hold := func(searches int) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.searches += searches
		b.claims[Asked].count += searches
		b.claims[Asked].memory += int64(searches) * share.Memory
	}
	hold(1)
	since := time.Now()
	return sync.OnceFunc(func() {
		hold(-1)
		b.tidier.after(time.Since(since))
	})
}
