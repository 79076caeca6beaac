package task

import (
	"context"
	"runtime"
	"sync"
	"time"

	"lifescope/life"
)

// More checkpoints or undo than these would give the garbage collector work for little gain.
const (
	maxCheckpointBytes = 256 << 20
	maxUndoBytes       = 512 << 20
	maxUnaskedBytes    = 512 << 20

	// leastShare lets small work finish however much else is going on.
	leastShare = 4 << 20
)

// Budget is the memory and the cores that a window's tabs and background work
// share. Any goroutine may use it.
//
// Checkpoints, undo and unasked work each get up to an eighth of the memory.
// The cells of the tabs that are out of sight come off the rest. Work that the user
// asked for claims from that for as long as it runs, and the engines divide what is left.
type Budget struct {
	mu       sync.Mutex
	limit    int64
	engines  int
	searches int
	held     int64
	claims   [2]claims // by Urgency
	tidier   tidier
}

type claims struct {
	count  int
	memory int64
}

// Urgency says which part of the budget work draws on.
type Urgency int

const (
	// Asked work is what the user waits for: an edit, a load, a census.
	Asked Urgency = iota
	// Unasked work comes and goes by itself, as previews do, and so must never squeeze a run.
	Unasked
)

// Share is what one piece of work may use.
type Share struct {
	Memory  int64
	Threads int
}

// Options returns those of an Organism that keeps within the share.
func (s Share) Options() []life.Option {
	return []life.Option{life.WithMaxMemory(s.Memory), life.WithThreads(s.Threads)}
}

// NewBudget returns a budget of so many bytes. See SetLimit.
func NewBudget(bytes int64) *Budget {
	b := &Budget{}
	b.SetLimit(bytes)
	return b
}

// SetLimit changes the limit. Zero asks for the engine's default.
func (b *Budget) SetLimit(bytes int64) {
	if bytes <= 0 {
		bytes = life.DefaultMaxMemory()
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.limit = bytes
}

// Limit returns the limit in force.
func (b *Budget) Limit() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.limit
}

// Checkpoints returns the bytes that the checkpoints of all tabs may take.
func (b *Budget) Checkpoints() int64 { return eighth(b.Limit(), maxCheckpointBytes) }

// Undo returns the bytes that the undo steps of all tabs may take.
func (b *Budget) Undo() int64 { return eighth(b.Limit(), maxUndoBytes) }

// SetEngines says how many tabs have an engine.
func (b *Budget) SetEngines(n int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.engines = n
}

// SetHeld says how many bytes the tabs that are out of sight hold.
func (b *Budget) SetHeld(bytes int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.held = bytes
}

// Engine returns what each tab's engine may use just now.
func (b *Budget) Engine() Share {
	b.mu.Lock()
	defer b.mu.Unlock()
	engines := max(b.engines, 1)
	return Share{max(b.unclaimed(Asked)/int64(engines), b.least()), threadsOf(engines + b.searches)}
}

func (b *Budget) unclaimed(u Urgency) int64 {
	pool := eighth(b.limit, maxUnaskedBytes)
	if u == Asked {
		pool = b.limit - b.held - pool - eighth(b.limit, maxCheckpointBytes) - eighth(b.limit, maxUndoBytes)
	}
	return pool - b.claims[u].memory
}

func eighth(limit, most int64) int64 { return min(limit/8, most) }

func (b *Budget) least() int64 { return min(leastShare, b.limit/2) }

// threadsOf leaves one core to the window, or its frames would queue behind the work.
func threadsOf(users int) int { return max((runtime.GOMAXPROCS(0)-1)/users, 1) }

// Claim takes a share, which release gives back.
func (b *Budget) Claim(u Urgency) (share Share, release func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	// Some is always left for the engines and for the next claim.
	share = Share{max(b.unclaimed(u)/3*2, b.least()), 1}
	if u == Asked {
		share.Threads = threadsOf(b.claims[u].count + max(b.engines, 1))
	}
	b.claims[u].count++
	b.claims[u].memory += share.Memory
	claimed := time.Now()
	return share, sync.OnceFunc(func() {
		b.tidier.after(time.Since(claimed))
		b.mu.Lock()
		defer b.mu.Unlock()
		b.claims[u].count--
		b.claims[u].memory -= share.Memory
	})
}

// Spend is Start for work that holds a share of the budget until it returns.
func Spend[T any](b *Budget, u Urgency, work func(context.Context, Share) T) *Task[T] {
	return Start(func(ctx context.Context) T {
		share, release := b.Claim(u)
		defer release()
		return work(ctx, share)
	})
}

// Divide shares a total among users, given what each holds, most important first.
// Each may keep an equal part, and what is not used of those goes to the first who want more.
func Divide(total int64, held []int64) (allowances []int64) {
	equal, spare := total/int64(max(len(held), 1)), total
	for _, bytes := range held {
		spare -= min(bytes, equal)
	}
	for _, bytes := range held {
		allowances = append(allowances, min(bytes, equal)+spare)
		spare -= min(max(bytes-equal, 0), spare)
	}
	return allowances
}
