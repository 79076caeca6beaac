package hashlife

import (
	"slices"
	"unsafe"

	"lifescope/life/internal/kernel"
)

func (w *worker) evolveRoot(root halves, level int, paired bool) (result halves, ok bool) {
	s := w.short[level]
	if paired {
		s.paired = true
		ok = w.evolveHalves(result[:], root[:], level, s, w.frame(level+1, s))
	} else {
		ok = w.evolveAll(result[:1], root[:1], level, s)
	}
	return result, ok
}

// evolveAll finds the middle of each square after the stride, unless it is stopped.
func (w *worker) evolveAll(results, squares []ref, level int, s stride) bool {
	f := w.frame(level, s)
	unknown := f.unknown[:w.recallAll(results, squares, &f.unknown, s.tag)]
	if w.reverse {
		slices.Reverse(unknown)
	}
	for len(unknown) > 0 {
		batch := w.takeBatch(f.batch[:0], squares, unknown, level, s)
		// To finish the levels above would add more squares than the spare room of a crowded table is sure to hold.
		if !w.evolve(batch, level, s) || w.crowded.Load() {
			return w.keep(squares)
		}
		left := unknown[:0]
		for _, i := range unknown {
			result, ok := w.node(squares[i]).known(s.tag)
			if !ok {
				left = append(left, i)
			}
			results[i] = result
		}
		unknown = left
	}
	return true
}

// recallAll reads the results that the store has. It lists the places of the others, and returns how many there are.
func (s *store) recallAll(results, squares []ref, unknown *[9 * maxBatch]uint16, tag uint32) (count uint) {
	nodes, places := s.nodes, unknown[:]
	results = results[:len(squares)]
	if tag == 0 { // nearly all the work, and so worth a loop of its own
		for i, square := range squares {
			inverted := nodes.at(square).full.Load()
			results[i], places[count] = ref(^inverted), uint16(i)
			count += uint((uint64(inverted) - 1) >> 63)
		}
		return count
	}
	for i, square := range squares {
		result, ok := nodes.at(square).known(tag)
		results[i], places[count] = result, uint16(i)
		count += oneIf(!ok) & oneIf(square != 0)
	}
	return count
}

// evolve computes and remembers the results of a batch of distinct squares, unless it is stopped.
func (w *worker) evolve(batch []ref, level int, s stride) bool {
	w.noteWork(len(batch))
	if w.stopped() {
		return false
	}
	w.computed += len(batch)
	if s.paired {
		return w.evolvePairs(batch, level, s)
	}
	f := w.frame(level, s)
	if level == w.baseLevel() {
		w.bases += len(batch)
		w.evolveBases(batch, s, f)
	} else if !w.evolveByParts(batch, level, s, f) {
		return false
	}
	for i, square := range batch {
		w.node(square).remember(s.tag, f.joined[i])
	}
	return true
}

// evolveByParts leaves the results of some squares in f.joined, unless it is stopped.
// Nine overlapping squares of half the side are advanced, and then four made of their results.
func (w *worker) evolveByParts(batch []ref, level int, s stride, f *frame) bool {
	full := stride{generations: reach(level - 1)}
	first, second := full, full
	if s.tag != 0 {
		second = w.short[level-1]
	}
	if s.generations < full.generations {
		first, second = second, stride{}
	}
	advance := func(results, squares []ref, part stride) bool {
		if s.paired {
			return w.evolveHalves(results, squares, level-1, stride{part.generations, part.tag, true}, f)
		}
		return w.evolveAll(results, squares, level-1, part)
	}

	n := len(batch)
	squares, middles := f.squares[:9*n], f.middles[:9*n]
	w.overlapping(squares, batch, f)
	if !advance(middles, squares, first) {
		return false
	}
	blocks, quarters := f.blocks[:4*n], f.middles[:4*n]
	for i := range batch {
		m := (*[9]ref)(middles[9*i:])
		b := (*[4][4]ref)(blocks[4*i:])
		set(&b[0], m[0], m[1], m[3], m[4])
		set(&b[1], m[1], m[2], m[4], m[5])
		set(&b[2], m[3], m[4], m[6], m[7])
		set(&b[3], m[4], m[5], m[7], m[8])
	}
	if second.generations == 0 {
		w.middlesOf(quarters, blocks, level-1)
	} else {
		w.joinAll(f.joined[:4*n], blocks)
		if !advance(quarters, f.joined[:4*n], second) {
			return w.keep(squares)
		}
	}
	for i := range batch {
		blocks[i] = [4]ref(quarters[4*i:])
	}
	w.joinAll(f.joined[:n], blocks[:n])
	return true
}

// overlapping lists for each square, row by row, the nine of half its side that lie a quarter of its side apart.
func (w *worker) overlapping(squares, batch []ref, f *frame) {
	nodes, blocks := w.nodes, f.blocks[:5*len(batch)]
	for i, square := range batch {
		q := &nodes.at(square).quarters
		addresses := (*[4]uintptr)(w.addresses[4*i:])
		for k := range addresses {
			addresses[k] = uintptr(unsafe.Pointer(nodes.at(q[k])))
		}
	}
	kernel.PrefetchAll(w.addresses[:4*len(batch)])
	for i, square := range batch {
		q := &nodes.at(square).quarters
		nw, ne, sw, se := &nodes.at(q[0]).quarters, &nodes.at(q[1]).quarters, &nodes.at(q[2]).quarters, &nodes.at(q[3]).quarters
		between := (*[5][4]ref)(blocks[5*i:])
		set(&between[0], nw[1], ne[0], nw[3], ne[2])
		set(&between[1], nw[2], nw[3], sw[0], sw[1])
		set(&between[2], nw[3], ne[2], sw[1], se[0])
		set(&between[3], ne[2], ne[3], se[0], se[1])
		set(&between[4], sw[1], se[0], sw[3], se[2])
		nine := (*[9]ref)(squares[9*i:])
		nine[0], nine[2], nine[6], nine[8] = q[0], q[1], q[2], q[3]
	}
	w.joinAll(f.joined[:len(blocks)], blocks)
	for i := range batch {
		nine, between := (*[9]ref)(squares[9*i:]), (*[5]ref)(f.joined[5*i:])
		nine[1], nine[3], nine[4], nine[5], nine[7] = between[0], between[1], between[2], between[3], between[4]
	}
}

// set spares the copy that assigning an array makes, which stalls on the narrower stores before it.
func set(block *[4]ref, nw, ne, sw, se ref) { block[0], block[1], block[2], block[3] = nw, ne, sw, se }

// middlesOf finds the middle of each block of quarters, with no time passing. It overwrites blocks.
func (w *worker) middlesOf(middles []ref, blocks [][4]ref, level int) {
	if level == w.baseLevel() {
		for from := 0; from < len(blocks); from += maxBatch {
			w.stepLeaves(middles[from:], blocks[from:min(from+maxBatch, len(blocks))], 0)
		}
		return
	}
	for i := range blocks {
		for _, square := range &blocks[i] {
			w.node(square).full.Load() // only so that the cache misses overlap
		}
	}
	for i := range blocks {
		blocks[i] = w.innermost(&blocks[i])
	}
	w.joinAll(middles, blocks)
}

// innermost returns the quarter of each quarter that touches the centre.
func (s *store) innermost(q *[4]ref) [4]ref {
	return [4]ref{s.node(q[0]).quarters[3], s.node(q[1]).quarters[2], s.node(q[2]).quarters[1], s.node(q[3]).quarters[0]}
}

func (w *worker) evolveBases(batch []ref, s stride, f *frame) {
	for i, square := range batch {
		f.blocks[i] = w.node(square).quarters
	}
	w.stepLeaves(f.joined[:], f.blocks[:len(batch)], int(s.generations))
}

// stepLeaves finds the middles of at most maxBatch blocks of leaves after some
// generations. It works in passes, so that memory arrives while the kernel runs.
func (w *worker) stepLeaves(middles []ref, blocks [][4]ref, generations int) {
	if w.bundled() {
		w.stepBundles(middles, blocks, generations)
		return
	}
	for i := range blocks {
		for _, leaf := range &blocks[i] {
			kernel.PrefetchLeaf(w.leaf(leaf))
		}
	}
	var hashes [maxBatch]uint32
	var empty [maxBatch]bool
	for i, q := range blocks {
		empty[i] = q == [4]ref{}
		if !empty[i] {
			quarters := &[4]*kernel.Leaf{w.leaf(q[0]), w.leaf(q[1]), w.leaf(q[2]), w.leaf(q[3])}
			if w.small {
				w.machine.StepSmallLeaves(&w.leaves[i], quarters, generations)
			} else {
				w.machine.StepLeaves(&w.leaves[i], quarters, generations)
			}
			hashes[i], empty[i] = hashLeaf(&w.leaves[i])
			kernel.Prefetch((*uint64)(unsafe.Pointer(w.table.slot(hashes[i]&^1))), 1)
		}
	}
	for _, hash := range hashes[:len(blocks)] {
		if likely, _ := w.table.probe(hash, hash); likely >= leafBit {
			kernel.PrefetchLeaf(w.leaf(likely))
		}
	}
	for i := range blocks {
		middles[i] = 0
		if !empty[i] {
			middles[i] = w.findLeaf(&w.leaves[i], hashes[i])
		}
	}
}
