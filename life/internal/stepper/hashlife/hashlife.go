// Package hashlife steps a pattern held as a memoised quadtree (Gosper's HashLife).
//
// Each distinct square is stored once and remembers its result: its middle half
// after a quarter of its side in generations. That result is made from the
// results of 13 squares of half the side, so a pattern that repeats in space or
// time is advanced by look-ups, in steps of any length.
//
// Leaves are 32×32 bitmaps (128 bytes), and a square of four is advanced 16
// generations by the vector kernel, which costs less than the cache misses of
// two more levels of nodes would. A node is 32 bytes, and each square has a
// 4-byte table entry. All are in pointer-free chunks that Go's collector never
// scans, and refer to each other by 32-bit index.
//
// Whatever needs the store to stand still (growing, collecting, cancelling)
// stops all workers. Only finished results are remembered, so a step that
// starts again finds its place within a few look-ups for each level.
package hashlife

import (
	"math/bits"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/rule"
)

// MaxStep is the most generations that one step can take.
const MaxStep = 1 << 62

// maxWorkers keeps what the workers add after a stop within the smallest table's spare room.
const maxWorkers = 12

// halves are squares of one level whose union is a pattern. Unless it is paired, the second is empty.
type halves [2]ref

// Universe is a pattern and the results remembered so far, under one rule that does not alternate.
type Universe struct {
	highest rule.State // that its cells can reach
	leafForm
	pool        pool
	store       *store
	workers     []*worker
	crew        crew
	paired      bool            // it runs StreamLife
	sorted      kernel.Headings // those that it picks out even from among other cells
	root        halves          // centred on the origin
	level       int
	twins       twins
	loaded      int64             // about how many distinct inner nodes the last pattern loaded had
	chaotic     bool              // the latest work found little to reuse
	pairing     bool              // it found little but new pairings
	attempted   int64             // the generations of the latest step
	collections int               // during that step, or a load, while it is unfinished
	tags        map[uint64]uint32 // for strides too long to be their own
	jobs        uint32
}

// New returns an empty Universe for states up to highest, which must come from kernel.Reachable.
func New(r *kernel.Rule, highest rule.State, threads int) *Universe {
	form := leafForm{planes: quad.PlanesFor(highest), small: kernel.WalksTree(r.Source())}
	u := &Universe{highest: highest, leafForm: form, workers: make([]*worker, min(threads, maxWorkers)), level: rootLevel, tags: map[uint64]uint32{}}
	u.crew = newCrew(len(u.workers))
	for i := range u.workers {
		u.workers[i] = &worker{machine: kernel.NewMachine(r), leafForm: form, reverse: i%2 == 1}
		u.workers[i].machine.SetHighest(highest)
	}
	u.useStore(newStore(&u.pool, 8*minTableBytes))
	return u
}

func (u *Universe) useStore(s *store) {
	u.store, u.twins = s, twins{}
	for _, w := range u.workers {
		w.maker, w.kept = maker{store: s, sharedMotions: map[motion]*motion{}}, nil
	}
}

// Bytes returns the memory held.
func (u *Universe) Bytes() int64 { return u.pool.held + u.store.streamBytes() }

// A short step whose pattern and result fit needs a collection or two. Beyond these numbers, the
// results that each one loses are being worked out again and again, and the step might never end.
const leanCollections, longCollections = 4, 10

// Step advances by 1 to MaxStep generations. ErrFull means that a shorter step may still fit.
// The limit on memory covers one tree made from the Universe too.
func (u *Universe) Step(generations int64, limits stepper.Limits) error {
	// Cells travel at most one cell a generation, so from the middle quarter they cannot leave the middle half.
	level := max(u.level+2, bits.Len64(uint64(generations-1))+3)
	allowed := longCollections
	if generations <= leanestLeap {
		allowed = leanCollections
		// No shorter step will follow a failure, so another's unfinished work must not cause one.
		if generations != u.attempted {
			u.forgetWork()
		}
	}
	u.attempted = generations
	for {
		if err := u.makeRoom(limits); err != nil {
			return err
		}
		if u.collections > allowed {
			u.forgetWork()
			return stepper.ErrFull
		}
		if u.paired {
			u.preparePairs()
		}
		j := u.newJob(uint64(generations), level, limits.MaxBytes())
		if result, ok := u.run(j, u.padded(level), level, limits); ok {
			u.setRoot(result, level-1)
			u.judge()
			return nil
		}
		// Any pattern looks new until HashLife has been over it a few times.
		if u.workers[0].computed > 8*int(u.loaded) {
			u.judge()
		}
		if limits.Due() {
			return stepper.ErrHalted
		}
	}
}

// steadyMix is how many squares it takes for the highest levels to be few among them.
const steadyMix = 1 << 14

// judge knows chaos by its mix of squares: with no repetition, three quarters are of the lowest level.
// Where hardly any are, the same few pieces meet in ever new ways, as when streams pass, and that has no end.
func (u *Universe) judge() {
	w := u.workers[0]
	u.chaotic = 3*w.bases > 2*w.computed
	u.pairing = !u.paired && w.computed > steadyMix && 8*w.bases < w.computed
	w.bases, w.computed = 0, 0
}

// Each square of a batch needs so much of the memory limit, since unfinished batches must survive a collection,
// and so many slots, since the table's spare room must hold what the workers add after a stop.
const batchBytes, batchSlots = 2 << 20, 2048

func (u *Universe) newJob(generations uint64, level int, maxBytes int64) *job {
	slots := len(u.store.table)
	if u.bundled() {
		slots /= u.planes
	}
	// A claim that looks current by chance, once this wraps, only costs some shared work.
	u.jobs += 2
	batch := min(maxBytes/batchBytes, int64(slots/batchSlots), maxBatch)
	j := &job{claim: u.jobs, sorted: u.sorted, batch: int(max(batch, 1))}
	for l := u.baseLevel(); l <= level; l++ {
		rest := generations % reach(l)
		j.short[l] = stride{generations: rest, tag: u.tag(rest)}
	}
	return j
}

func (u *Universe) tag(generations uint64) uint32 {
	const firstAssigned = 1 << 31
	if generations < firstAssigned {
		return uint32(generations)
	}
	if u.tags[generations] == 0 {
		u.tags[generations] = firstAssigned + uint32(len(u.tags))
	}
	return u.tags[generations]
}

// padded returns the root with empty rings around it, up to a level.
func (u *Universe) padded(level int) (padded halves) {
	m := &u.workers[0].maker
	for half, root := range u.root {
		quarters := m.node(root).quarters
		for range level - u.level {
			for i, quarter := range quarters {
				var ring [4]ref
				ring[3-i] = quarter
				quarters[i] = m.join(ring)
			}
		}
		padded[half] = m.join(quarters)
	}
	return padded
}

// setRoot drops the empty rings around a root.
func (u *Universe) setRoot(root halves, level int) {
	m := &u.workers[0].maker
	first, second := m.node(root[0]).quarters, m.node(root[1]).quarters
	for ; level > rootLevel && m.ringEmpty(&first) && m.ringEmpty(&second); level-- {
		first, second = m.innermost(&first), m.innermost(&second)
	}
	u.root, u.level = halves{m.join(first), m.join(second)}, level
	u.forgetWork()
}

// forgetWork gives up on an unfinished step. Its results stay until the next collection.
func (u *Universe) forgetWork() {
	u.collections = 0
	for _, w := range u.workers {
		w.kept = w.kept[:0]
	}
}

func (s *store) ringEmpty(quarters *[4]ref) bool {
	for i, quarter := range quarters {
		outer := s.node(quarter).quarters
		outer[3-i] = 0
		if outer != [4]ref{} {
			return false
		}
	}
	return true
}
