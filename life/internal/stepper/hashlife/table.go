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

// The top bit of a hash tells a leaf from a node, as that of a ref does.
func finish(sum uint64) uint32 { return uint32(sum * hashKeyA >> 33) }

// rowsOf reads four quarters as two words.
func rowsOf(q *[4]ref) (north, south uint64) {
	return uint64(q[0]) | uint64(q[1])<<32, uint64(q[2]) | uint64(q[3])<<32
}

func hashRows(north, south uint64) uint32 { return finish(mix(north, south)) }

// hashLeaf also reports whether the leaf is empty.
func hashLeaf(leaf *kernel.Leaf) (hash uint32, empty bool) {
	words := (*[16]uint64)(unsafe.Pointer(leaf))
	var sum, live uint64
	for i := 0; i < len(words); i += 2 {
		sum = bits.RotateLeft64(sum, 23)*5 + mix(words[i], words[i+1])
		live |= words[i] | words[i+1]
	}
	return finish(sum) | uint32(leafBit), live == 0
}

func (s *store) setTable(table table) {
	s.table = table
	// The table bounds the number of squares, so these lists never grow under a worker.
	s.nodes = slices.Grow(s.nodes, len(table)/chunkNodes-len(s.nodes))[:len(table)/chunkNodes]
	s.leaves = slices.Grow(s.leaves, len(table)/chunkLeaves-len(s.leaves))[:len(table)/chunkLeaves]
}

// table is open-addressed. An entry is a square's hash above its ref, and
// the hash's low bits choose the slot, so the table grows without reading a node.
type table []uint64

// slot wraps round, and so needs no check of bounds.
func (t table) slot(i uint32) *uint64 {
	return (*uint64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(t)), uintptr(i)&uintptr(len(t)-1)*8))
}

// probe returns the first square with a hash from a slot on, and its slot. If there is none, it returns 0 and an empty slot.
func (t table) probe(hash, from uint32) (square ref, slot uint32) {
	for slot = from; ; slot++ {
		if entry := atomic.LoadUint64(t.slot(slot)); uint32(entry>>32) == hash || entry == 0 {
			return ref(entry), slot
		}
	}
}

// fill fails if another worker has just taken the slot, perhaps for the same square.
func (t table) fill(slot, hash uint32, square ref) bool {
	return atomic.CompareAndSwapUint64(t.slot(slot), 0, uint64(hash)<<32|uint64(square))
}

// canGrow reports whether a table of twice the size fits.
func (s *store) canGrow() bool {
	return int64(len(s.table)) < maxTableSize && s.bytes()+16*int64(len(s.table)) <= s.limit
}

// grow moves the entries to a larger table: the pool's, if reuse allows and it has one. If halted it changes nothing.
func (s *store) grow(reuse bool, threads int, limits stepper.Limits) bool {
	old, larger := s.table, s.pool.table
	if reuse && len(larger) > len(old) {
		s.pool.table = nil
		sweep(larger, threads, limits, func(piece []uint64) { clear(piece) })
	} else {
		larger = s.pool.allocate(2 * len(old))
	}
	if limits.Halted() || !sweep(old, threads, limits, larger.addAll) {
		s.pool.donate(s.pool.table)
		s.pool.table = larger
		return false
	}
	s.setTable(larger)
	s.pool.donate(old)
	return true
}

// addAll adds the entries of a piece of another table. It lists them first, since which slots are empty cannot be predicted.
func (t table) addAll(piece []uint64) {
	var entries [256]uint64
	for part := range slices.Chunk(piece, len(entries)) {
		count := 0
		for _, entry := range part {
			entries[uint8(count)] = entry
			count += int(min(entry, 1))
		}
		for _, entry := range entries[:count] {
			for slot := uint32(entry >> 32); !atomic.CompareAndSwapUint64(t.slot(slot), 0, entry); {
				slot++
			}
		}
	}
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
