package hashlife

import (
	"sync/atomic"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
)

const (
	// baseLevel is that of four leaves, which the kernel advances directly.
	baseLevel = quad.LeafLevel + 1
	// pollEvery is how many squares a worker computes between calls to poll.
	pollEvery = 256
)

// worker computes results. All workers start at the root; each leaves for last
// the squares that another is busy with, and then joins in on those. So they
// spread over the tree with no queue of tasks, and none ever waits.
type worker struct {
	maker
	machine *kernel.Machine
	power   int // the step is 2^power generations
	reverse bool
	stop    *atomic.Bool
	poll    func()
	work    uint

	// kept holds, after a stop, the squares of unfinished work, whose results a collection must not lose.
	kept []ref

	leaves [9]kernel.Leaf
	_      [64]byte
}

// known returns a square's result, if the store has it.
func (w *worker) known(square ref, level int) (result ref, ok bool) {
	if square == 0 {
		return 0, true
	}
	n := w.node(square)
	if level-2 <= w.power {
		inverted := n.full.Load()
		return ref(^inverted), inverted != 0
	}
	partial := n.partial.Load()
	return ref(^partial), int(partial>>32) == w.power+1
}

func (w *worker) remember(square ref, level int, result ref) {
	if n := w.node(square); level-2 <= w.power {
		n.full.Store(uint32(^result))
	} else {
		n.partial.Store(uint64(w.power+1)<<32 | uint64(^result))
	}
}

// evolve returns the middle of a square after 2^min(power, level-2) generations, unless it is stopped.
func (w *worker) evolve(square ref, level int) (result ref, ok bool) {
	if w.work++; w.work%pollEvery == 0 {
		w.poll()
	}
	if w.stop.Load() || w.crowded.Load() {
		return 0, false
	}
	var squares, middles [9]ref
	w.overlapping(&squares, square)
	if !w.evolveAll(middles[:], squares[:], level-1) {
		return 0, false
	}

	blocks := [4][4]ref{
		{middles[0], middles[1], middles[3], middles[4]}, {middles[1], middles[2], middles[4], middles[5]},
		{middles[3], middles[4], middles[6], middles[7]}, {middles[4], middles[5], middles[7], middles[8]},
	}
	var quarters [4]ref
	if level-2 > w.power {
		w.middlesOf(&quarters, &blocks, level-1)
	} else {
		var halfway [4]ref
		w.joinAll(halfway[:], blocks[:])
		if !w.evolveAll(quarters[:], halfway[:], level-1) {
			w.kept = append(w.kept, squares[:]...)
			return 0, false
		}
	}
	result = w.join(quarters)
	w.remember(square, level, result)
	return result, true
}

// overlapping lists, row by row, the nine squares of half the side that lie a quarter of the side apart.
func (w *worker) overlapping(squares *[9]ref, square ref) {
	q := &w.node(square).quarters
	nw, ne, sw, se := &w.node(q[0]).quarters, &w.node(q[1]).quarters, &w.node(q[2]).quarters, &w.node(q[3]).quarters
	between := [5][4]ref{
		{nw[1], ne[0], nw[3], ne[2]},
		{nw[2], nw[3], sw[0], sw[1]}, {nw[3], ne[2], sw[1], se[0]}, {ne[2], ne[3], se[0], se[1]},
		{sw[1], se[0], sw[3], se[2]},
	}
	var joined [5]ref
	w.joinAll(joined[:], between[:])
	*squares = [9]ref{q[0], joined[0], q[1], joined[1], joined[2], joined[3], q[2], joined[4], q[3]}
}

// middlesOf finds the middle of each of four blocks of quarters, with no time passing.
func (w *worker) middlesOf(middles *[4]ref, blocks *[4][4]ref, level int) {
	if level == baseLevel {
		for i := range blocks {
			w.stepLeaves(&w.leaves[0], &blocks[i], 0)
			middles[i] = w.internLeaf(&w.leaves[0])
		}
		return
	}
	var inner [4][4]ref
	for i := range blocks {
		inner[i] = w.innermost(&blocks[i])
	}
	w.joinAll(middles[:], inner[:])
}

// innermost returns the quarter of each quarter that touches the centre.
func (s *store) innermost(q *[4]ref) [4]ref {
	return [4]ref{s.node(q[0]).quarters[3], s.node(q[1]).quarters[2], s.node(q[2]).quarters[1], s.node(q[3]).quarters[0]}
}

func (w *worker) evolveAll(results, squares []ref, level int) bool {
	if level == baseLevel {
		w.evolveBases(results, squares)
		return true
	}
	var postponed [9]int
	waiting := postponed[:0]
	for n := range squares {
		i := n
		if w.reverse {
			i = len(squares) - 1 - n
		}
		var ok bool
		if results[i], ok = w.known(squares[i], level); ok {
			continue
		}
		busy := &w.node(squares[i]).busy
		if busy.Load() || busy.Swap(true) {
			waiting = append(waiting, i)
			continue
		}
		results[i], ok = w.evolve(squares[i], level)
		if busy.Store(false); !ok {
			w.kept = append(w.kept, squares...)
			return false
		}
	}
	for _, i := range waiting {
		var ok bool
		if results[i], ok = w.known(squares[i], level); ok {
			continue
		}
		if results[i], ok = w.evolve(squares[i], level); !ok {
			w.kept = append(w.kept, squares...)
			return false
		}
	}
	return true
}

// evolveBases works in passes, so that the kernel runs while the memory for the next pass arrives.
func (w *worker) evolveBases(results, squares []ref) {
	var unknown [9]int
	todo := unknown[:0]
	for i, square := range squares {
		var ok bool
		if results[i], ok = w.known(square, baseLevel); !ok {
			todo = append(todo, i)
			for _, leaf := range &w.node(square).quarters {
				kernel.PrefetchLeaf(w.leaf(leaf))
			}
		}
	}
	var hashes [9]uint32
	var empty [9]bool
	for _, i := range todo {
		w.stepLeaves(&w.leaves[i], &w.node(squares[i]).quarters, 1<<min(w.power, baseLevel-2))
		hashes[i], empty[i] = hashLeaf(&w.leaves[i])
		kernel.Prefetch(&w.table[w.home(hashes[i])], 1)
	}
	for _, i := range todo {
		if entry := atomic.LoadUint64(&w.table[w.home(hashes[i])]); uint32(entry>>32) == hashes[i] && ref(entry) >= leafBit {
			kernel.PrefetchLeaf(w.leaf(ref(entry)))
		}
	}
	for _, i := range todo {
		if results[i] = 0; !empty[i] {
			results[i] = w.findLeaf(&w.leaves[i], hashes[i])
		}
		w.remember(squares[i], baseLevel, results[i])
	}
}

func (w *worker) stepLeaves(dst *kernel.Leaf, q *[4]ref, generations int) {
	w.machine.StepLeaves(dst, &[4]*kernel.Leaf{w.leaf(q[0]), w.leaf(q[1]), w.leaf(q[2]), w.leaf(q[3])}, generations)
}
