package tiles

import (
	"runtime"
	"sync/atomic"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/stepper"
)

const (
	// minSharedWork is the least work for each goroutine, in visits times generations, that repays moving tiles between caches.
	minSharedWork = 140
	// batchVisits is how many visits a goroutine claims at once.
	batchVisits = 8
	// haltVisits is the number of visits from which a step is long enough to need halting.
	haltVisits = 1024
	// lingerTime is how long a helper waits for another step. Steps often come
	// microseconds apart, which is less than waking a sleeping thread takes.
	lingerTime = 300 * time.Microsecond
)

// crew shares a step's visits among goroutines. Each starts on its own part of
// the list, the same part at every step, and then takes from the others' parts.
type crew struct {
	tiles   *Map
	rule    *kernel.Rule
	workers []worker

	// Written before the parts are dealt, and read only after claiming from one.
	stride int
	limits stepper.Limits

	unfinished atomic.Int64
}

type worker struct {
	part    atomic.Uint64 // the next unclaimed visit in the high half, and the part's end in the low
	working atomic.Bool
	machine *kernel.Machine
	start   func()   // made once, so that starting a goroutine allocates nothing
	_       [96]byte // keeps workers on cache lines of their own
}

func newCrew(m *Map, r *kernel.Rule, threads int) *crew {
	c := &crew{tiles: m, rule: r, workers: make([]worker, threads)}
	c.workers[0].machine = c.newMachine()
	return c
}

func (c *crew) newMachine() *kernel.Machine {
	machine := kernel.NewMachine(c.rule)
	machine.SetHighest(c.tiles.highest)
	return machine
}

func (c *crew) run(stride int, limits stepper.Limits) {
	visits := c.tiles.visits
	workers := min(len(c.workers), max(len(visits)*stride*c.tiles.planes*c.tiles.effort/minSharedWork, 1))
	if workers == 1 && len(visits) < haltVisits {
		c.tiles.visitAll(c.workers[0].machine, 0, len(visits), stride)
		return
	}
	c.stride, c.limits = stride, limits
	c.unfinished.Store(int64(len(visits)))
	for i := range workers {
		c.workers[i].part.Store(uint64(len(visits)*i/workers)<<32 | uint64(len(visits)*(i+1)/workers))
		if i > 0 {
			c.startHelper(i)
		}
	}
	c.work(0)
	for spins := 1; c.unfinished.Load() != 0; spins++ {
		kernel.Pause()
		if spins%256 == 0 {
			runtime.Gosched()
		}
	}
}

func (c *crew) startHelper(i int) {
	w := &c.workers[i]
	if w.working.Swap(true) {
		return
	}
	if w.start == nil {
		w.machine, w.start = c.newMachine(), func() { c.help(i) }
	}
	go w.start()
}

func (c *crew) help(i int) {
	w := &c.workers[i]
	for lastWork := time.Now(); time.Since(lastWork) < lingerTime; {
		for spins := 0; spins < 64 && !w.hasWork(); spins++ {
			kernel.Pause()
		}
		if w.hasWork() {
			c.work(i)
			lastWork = time.Now()
		}
	}
	w.working.Store(false)
}

func (c *crew) work(i int) {
	finished := 0
	for offset := range c.workers {
		owner := &c.workers[(i+offset)%len(c.workers)]
		for from, to := owner.claim(); from < to; from, to = owner.claim() {
			if !c.limits.Halted() {
				c.tiles.visitAll(c.workers[i].machine, from, to, c.stride)
			}
			finished += to - from
		}
	}
	c.unfinished.Add(-int64(finished))
}

func (w *worker) hasWork() bool {
	part := w.part.Load()
	return uint32(part>>32) < uint32(part)
}

// claim takes the next batch of the worker's part; from < to unless nothing is left.
func (w *worker) claim() (from, to int) {
	if !w.hasWork() {
		return 0, 0
	}
	part := w.part.Add(batchVisits<<32) - batchVisits<<32
	return int(part >> 32), min(int(part>>32)+batchVisits, int(uint32(part)))
}
