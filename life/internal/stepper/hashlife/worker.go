package hashlife

import (
	"slices"
	"sync/atomic"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
)

const (
	// rootLevel is the least that a root can have.
	rootLevel = quad.LeafLevel + 1
	// maxLevel leaves room for the empty rings around a pattern that fills the plane.
	maxLevel = quad.MaxLevel + 4
	// maxBatch is how many squares of one level are computed side by side. Nearly
	// every look-up misses the cache, and memory serves ten misses as fast as one.
	maxBatch = 32
	// pollEvery is how many squares a worker computes between calls to poll.
	pollEvery = 256
)

// stride is how far the squares of one level are advanced.
type stride struct {
	generations uint64
	// tag names a number of generations short of the level's full reach, and is 0 for the full reach.
	tag    uint32
	paired bool // the squares are pairs
}

// reach returns the most generations that a square of this level can be advanced, if a step can be that long.
func reach(level int) uint64 { return 1 << min(level-2, 63) }

// job is what the workers share during one attempt at a step.
type job struct {
	// short is, for each level, the rest of the step's generations after as many full reaches as fit.
	short [maxLevel + 1]stride
	// claim marks the squares that are taken, in a way that needs no undoing.
	claim  uint32
	batch  int
	sorted kernel.Headings // as for the Universe
	stop   atomic.Bool

	_ [64]byte
	// helpers counts the workers that are going over another's squares. While there are any, each leaves half of what it finds.
	helpers atomic.Int32
}

// worker computes results. All workers start at the root; each leaves for last
// the squares that another has claimed, and then joins in on those. So they
// spread over the tree with no queue of tasks, and none ever waits.
type worker struct {
	maker
	*job
	machine *kernel.Machine
	leafForm
	reverse bool
	helping int32 // 1 if it is among the helpers
	poll    func()
	work    int
	// How many squares it has computed since the last judgement: in all, and with the kernel.
	computed, bases int

	// kept holds, after a stop, the squares of unfinished work, whose results a collection must not lose.
	kept []ref

	frames [maxLevel + 2][2]*frame // for squares, and for pairs
	leaves [maxBatch]kernel.Leaf
	_      [64]byte
}

// frame is the scratch space of one level.
type frame struct {
	batch            [maxBatch]ref
	unknown          [9 * maxBatch]uint16
	blocks           [maxJoins][4]ref
	joined           [maxJoins]ref
	squares, middles [9 * maxBatch]ref
	halves           [maxBatch]ref
	pairs            [9 * pairBatch]ref
}

func (w *worker) frame(level int, s stride) *frame {
	f := &w.frames[level][0]
	if s.paired {
		f = &w.frames[level][1]
	}
	if *f == nil {
		*f = new(frame)
	}
	return *f
}

// noteWork counts some squares, and polls if enough have passed.
func (w *worker) noteWork(squares int) {
	w.work += squares
	if w.work >= pollEvery {
		w.work = 0
		w.poll()
	}
}

// stopped reports whether the job must end. Once true, it stays so for the job.
func (w *worker) stopped() bool { return w.stop.Load() || w.crowded.Load() }

// takeBatch claims some of the unknown squares. If other workers have them all, it returns some to help with.
func (w *worker) takeBatch(batch, squares []ref, unknown []uint16, level int, s stride) []ref {
	size := w.batch
	if s.paired {
		size = (size + 1) / 2
	}
	// Lower down, to share a square costs more than to compute it.
	shared := level >= w.baseLevel()+2
	if shared && w.helpers.Load() > w.helping {
		size = min(size, (len(unknown)+1)/2)
	}
	claim := w.claim + min(s.tag, 1)
	for _, i := range unknown {
		if n := w.node(squares[i]); len(batch) < size && n.claim.Load() != claim && n.claim.Swap(claim) != claim {
			batch = append(batch, squares[i])
		}
	}
	helping := int32(1 - min(len(batch), 1))
	if shared {
		w.setHelping(helping)
	}
	if helping == 0 {
		return batch
	}
	for _, i := range unknown {
		if len(batch) < size && !slices.Contains(batch, squares[i]) {
			batch = append(batch, squares[i])
		}
	}
	return batch
}

func (w *worker) setHelping(helping int32) {
	if helping != w.helping {
		w.helpers.Add(helping - w.helping)
		w.helping = helping
	}
}

func (w *worker) keep(squares []ref) bool {
	w.kept = append(w.kept, squares...)
	return false
}
