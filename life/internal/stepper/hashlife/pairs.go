package hashlife

import (
	"sync/atomic"

	"lifescope/life/internal/kernel"
)

// Where two streams of gliders pass, HashLife meets every pairing of a piece of one with a piece of the other.
// StreamLife (Adam P. Goucher's idea) keeps the world as two halves whose union is the pattern: what moves
// back, and the rest. Wherever they cannot touch, each is advanced alone, and so the cost is the sum of their pieces.
//
// A pair of squares is a node whose quarters are the two halves, a leaf and a node. No square mixes
// those, so the table and the collector need not know of pairs. A list of halves has all the first ones, then all the second.

// pairBatch is how many pairs are computed side by side: their halves make a whole batch.
const pairBatch = maxBatch / 2

// pairAll finds the pairs of some halves. It may write over them.
func (w *worker) pairAll(pairs, halves []ref, f *frame) {
	n := len(halves) / 2
	for i := range n {
		f.blocks[i] = [4]ref{}
		if halves[i]|halves[n+i] != 0 {
			f.blocks[i] = [4]ref{halves[i], halves[n+i], w.pairMarks[0], w.pairMarks[1]}
		}
	}
	w.joinAll(pairs[:n], f.blocks[:n])
}

func (s *store) unpair(halves, pairs []ref) {
	for i, pair := range pairs {
		q := &s.node(pair).quarters
		halves[i], halves[len(pairs)+i] = q[0], q[1]
	}
}

// evolveHalves is evolveAll for a list of halves, which it replaces by their pairs, since those are what a collection must keep.
func (w *worker) evolveHalves(results, halves []ref, level int, s stride, f *frame) bool {
	n := len(halves) / 2
	w.pairAll(halves, halves, f)
	clear(halves[n:])
	if !w.evolveAll(f.pairs[:n], halves[:n], level, s) {
		return false
	}
	w.unpair(results, f.pairs[:n])
	return true
}

// evolvePairs is evolve for pairs.
func (w *worker) evolvePairs(batch []ref, level int, s stride) bool {
	f := w.frame(level, s)
	var apartRoom, togetherRoom [pairBatch]ref
	apart, together := apartRoom[:0], togetherRoom[:0]
	for _, pair := range batch {
		if q := &w.node(pair).quarters; w.apart(q[0], q[1], level) {
			apart = append(apart, pair)
		} else {
			together = append(together, pair)
		}
	}
	if w.stopped() {
		return false
	}
	if len(apart) > 0 && !w.evolveApart(apart, level, s, f) {
		return false
	}
	halves := f.halves[:2*len(together)]
	w.unpair(halves, together)
	if level == w.baseLevel() {
		w.bases += len(together)
		w.stepTogether(f.joined[:len(halves)], halves, int(s.generations))
	} else if len(halves) > 0 && !w.evolveByParts(halves, level, s, f) {
		return false
	}
	w.rememberPairs(together, f.joined[:len(halves)], s, f)
	return true
}

func (w *worker) rememberPairs(pairs, results []ref, s stride, f *frame) {
	w.pairAll(results, results, f)
	for i, pair := range pairs {
		w.node(pair).remember(s.tag, results[i])
	}
}

func (w *worker) evolveApart(pairs []ref, level int, s stride, f *frame) bool {
	n := len(pairs)
	halves, results := f.halves[:2*n], f.middles[:2*n]
	w.unpair(halves, pairs)
	if !w.evolveAll(results, halves, level, stride{generations: s.generations, tag: s.tag}) {
		return false
	}
	for i := range n {
		if halves[n+i] == 0 && w.headings(halves[i], level)&kernel.Forward == 0 {
			results[i], results[n+i] = 0, results[i]
		}
	}
	w.rememberPairs(pairs, results, s, f)
	return true
}

// stepTogether advances the union of two halves of the lowest level, and sorts the result afresh.
func (w *worker) stepTogether(results, halves []ref, generations int) {
	n := len(halves) / 2
	for i := range n {
		quarters := w.leavesOf(halves[i])
		for q, back := range w.node(halves[n+i]).quarters {
			if back == 0 {
				continue
			}
			for y, row := range w.leaf(back) {
				w.leaves[q][y] = quarters[q][y] | row
			}
			quarters[q] = &w.leaves[q]
		}
		rest, back := &w.leaves[len(quarters)], &w.leaves[len(quarters)+1]
		w.machine.StepAndSort(rest, back, &quarters, w.sorted, generations)
		results[i], results[n+i] = w.internLeaf(rest), w.internLeaf(back)
	}
}

func (s *store) leavesOf(square ref) [4]*kernel.Leaf {
	q := &s.node(square).quarters
	return [4]*kernel.Leaf{s.leaf(q[0]), s.leaf(q[1]), s.leaf(q[2]), s.leaf(q[3])}
}

// preparePairs gives a new or grown store what pairs need.
func (u *Universe) preparePairs() {
	s, m := u.store, &u.workers[0].maker
	s.pairMarks[0] = m.internLeaf(&kernel.Leaf{1})
	s.pairMarks[1] = m.join([4]ref{s.pairMarks[0]})
	if len(s.motions) < len(s.table) {
		s.motions = append(s.motions, make([]atomic.Pointer[motion], len(s.table)-len(s.motions))...)
	}
}
