package hashlife

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/stepper"
)

const hashKeyA, hashKeyB = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^hashKeyA, b^hashKeyB)
	return high ^ low
}

func finish(sum uint64) uint32 { return uint32(sum * hashKeyA >> 32) }

func hashQuarters(q *[4]ref) uint32 {
	return finish(mix(uint64(q[0])|uint64(q[1])<<32, uint64(q[2])|uint64(q[3])<<32))
}

// hashLeaf also reports whether the leaf is empty.
func hashLeaf(leaf *kernel.Leaf) (hash uint32, empty bool) {
	words := (*[16]uint64)(unsafe.Pointer(leaf))
	var sum, live uint64
	for i := 0; i < len(words); i += 2 {
		sum = bits.RotateLeft64(sum, 23)*5 + mix(words[i], words[i+1])
		live |= words[i] | words[i+1]
	}
	return finish(sum), live == 0
}

func (s *store) setTable(table []uint64) {
	s.table, s.shift = table, uint8(32-bits.TrailingZeros(uint(len(table))))
	// The table bounds the number of squares, so these lists never grow under a worker.
	s.nodes = slices.Grow(s.nodes, len(table)/chunkNodes-len(s.nodes))[:len(table)/chunkNodes]
	s.leaves = slices.Grow(s.leaves, len(table)/chunkLeaves-len(s.leaves))[:len(table)/chunkLeaves]
}

func (s *store) home(hash uint32) int { return int(hash >> (s.shift & 31)) }

// canGrow reports whether a table of twice the size fits.
func (s *store) canGrow() bool {
	return int64(len(s.table)) < maxTableSize && s.bytes()+16*int64(len(s.table)) <= s.limit
}

// grow moves the entries to a larger table: the pool's, if reuse allows and it has one. If halted it changes nothing.
func (s *store) grow(reuse bool, threads int, limits stepper.Limits) bool {
	old, table := s.table, s.pool.table
	if reuse = reuse && len(table) > len(old); reuse {
		s.pool.table = nil
		sweep(table, threads, limits, func(piece []uint64) { clear(piece) })
	} else {
		table = s.pool.allocate(2 * len(old))
	}
	shift := 64 - bits.TrailingZeros(uint(len(table)))
	halted := limits.Halted() || !sweep(old, threads, limits, func(piece []uint64) {
		for _, entry := range piece {
			for slot := int(entry >> (shift & 63)); entry != 0 && !atomic.CompareAndSwapUint64(&table[slot], 0, entry); {
				slot = (slot + 1) & (len(table) - 1)
			}
		}
	})
	if halted {
		s.pool.donate(s.pool.table)
		s.pool.table = table
		return false
	}
	s.setTable(table)
	s.pool.donate(old)
	return true
}

// sweep visits a table in pieces, on several goroutines if it is large, and reports whether it finished.
func sweep(table []uint64, threads int, limits stepper.Limits, visit func(piece []uint64)) bool {
	const pieceWords, shareWords = 1 << 13, 1 << 17
	var halted atomic.Bool
	var sweepers sync.WaitGroup
	for share := range slices.Chunk(table, max(len(table)/threads, shareWords)) {
		sweepers.Go(func() {
			for piece := range slices.Chunk(share, pieceWords) {
				if limits.Halted() {
					halted.Store(true)
					return
				}
				visit(piece)
			}
		})
	}
	sweepers.Wait()
	return !halted.Load()
}

// maker finds or adds squares for one goroutine, from blocks of refs of its own.
type maker struct {
	*store
	nextNode, nextLeaf ref // a multiple of blockSize when the block is used up

	sharedMotions map[motion]*motion

	// Scratch space for joinAll.
	hashes   [maxJoins]uint32
	live     [maxJoins]uint8
	likelies [maxJoins]ref
}

// join returns the square with these quarters.
func (m *maker) join(quarters [4]ref) ref {
	if quarters == [4]ref{} {
		return 0
	}
	return m.findNode(&quarters, hashQuarters(&quarters))
}

func (m *maker) findNode(quarters *[4]ref, hash uint32) ref {
	for slot := m.home(hash); ; slot = (slot + 1) & (len(m.table) - 1) {
		entry := atomic.LoadUint64(&m.table[slot])
		if entry == 0 {
			if m.nextNode%blockSize == 0 {
				m.nextNode = m.reserve(false) + 1
			}
			r := m.nextNode
			*m.node(r) = node{quarters: *quarters}
			if atomic.CompareAndSwapUint64(&m.table[slot], 0, uint64(hash)<<32|uint64(r)) {
				m.nextNode++
				return r
			}
			// Another worker took the slot, perhaps for the same square.
			entry = atomic.LoadUint64(&m.table[slot])
		}
		if r := ref(entry); uint32(entry>>32) == hash && r < leafBit && m.node(r).quarters == *quarters {
			return r
		}
	}
}

// internLeaf returns the leaf with these cells.
func (m *maker) internLeaf(leaf *kernel.Leaf) ref {
	hash, empty := hashLeaf(leaf)
	if empty {
		return 0
	}
	return m.findLeaf(leaf, hash)
}

func (m *maker) findLeaf(leaf *kernel.Leaf, hash uint32) ref {
	for slot := m.home(hash); ; slot = (slot + 1) & (len(m.table) - 1) {
		entry := atomic.LoadUint64(&m.table[slot])
		if entry == 0 {
			if m.nextLeaf%blockSize == 0 {
				m.nextLeaf = m.reserve(true) + 1
			}
			r := m.nextLeaf
			*m.leaf(r) = *leaf
			if atomic.CompareAndSwapUint64(&m.table[slot], 0, uint64(hash)<<32|uint64(r)) {
				m.nextLeaf++
				return r
			}
			entry = atomic.LoadUint64(&m.table[slot])
		}
		if r := ref(entry); uint32(entry>>32) == hash && r >= leafBit && *m.leaf(r) == *leaf {
			return r
		}
	}
}

// maxJoins is the most squares that joinAll takes.
const maxJoins = 5 * maxBatch

// joinAll is join for many squares. It reads all their table slots, and then
// all their nodes, before it needs any, so that the cache misses overlap. The
// compiler keeps an atomic load whose value is unused, and nothing waits for it.
func (m *maker) joinAll(squares []ref, blocks [][4]ref) {
	live := 0
	for i := range blocks {
		q := &blocks[i]
		squares[i], m.hashes[live], m.live[live] = 0, hashQuarters(q), uint8(i)
		live += int(min(q[0]|q[1]|q[2]|q[3], 1))
	}
	s, hashes := m.store, m.hashes[:live]
	for _, hash := range hashes {
		atomic.LoadUint64(&s.table[s.home(hash)])
	}
	for k, hash := range hashes {
		likely := s.likely(hash)
		if likely >= leafBit {
			likely = 0
		}
		m.likelies[k] = likely
	}
	for _, likely := range m.likelies[:live] {
		s.node(likely).full.Load()
	}
	for k, likely := range m.likelies[:live] {
		i := m.live[k]
		if s.node(likely).quarters != blocks[i] {
			likely = m.findNode(&blocks[i], hashes[k])
		}
		squares[i] = likely
	}
}

// likely returns the first square with this hash, or 0.
func (s *store) likely(hash uint32) ref {
	table := s.table
	for slot := s.home(hash); ; slot = (slot + 1) & (len(table) - 1) {
		if entry := atomic.LoadUint64(&table[slot]); entry == 0 || uint32(entry>>32) == hash {
			return ref(entry)
		}
	}
}

func (s *store) touchNodes(squares *[4]ref) {
	for _, square := range squares {
		s.node(square).full.Load()
	}
}
