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

// table is open-addressed. A hash's low bits choose the slot. An entry has a square's number
// in their place, which always fits, and keeps the other bits to tell most squares apart unread.
type table []uint32

func (t table) mask() uint32 { return uint32(len(t) - 1) }

// slot wraps round, and so needs no check of bounds.
func (t table) slot(i uint32) *uint32 {
	return (*uint32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(t)), uintptr(i&t.mask())*4))
}

// probe returns the first square from a slot on that may have a hash, and its slot. If there is none, it returns 0 and an empty slot.
func (t table) probe(hash, from uint32) (square ref, slot uint32) {
	slot = from
	for ; ; slot++ {
		if entry := atomic.LoadUint32(t.slot(slot)); entry^hash <= t.mask() || entry == 0 {
			return ref(entry) & (ref(t.mask()) | leafBit), slot
		}
	}
}

// fill fails if the slot is taken.
func (t table) fill(slot, hash uint32, square ref) bool {
	return atomic.CompareAndSwapUint32(t.slot(slot), 0, hash&^t.mask()|uint32(square))
}

// canGrow reports whether a table of twice the size fits.
func (s *store) canGrow() bool {
	return int64(len(s.table)) < maxTableSize && s.bytes()+2*s.table.bytes() <= s.limit
}

// grownSize skips a size while memory is plentiful and the table is small, since each growth enters every square again.
func (s *store) grownSize() int {
	const smallBytes = 8 << 20
	if bytes := s.table.bytes(); bytes <= smallBytes && s.bytes()+16*bytes <= s.limit {
		return 4 * len(s.table)
	}
	return 2 * len(s.table)
}

func (t table) bytes() int64 { return 4 * int64(len(t)) }

// grow enters the squares in a larger table: the pool's, if reuse allows and it has one. If halted it changes nothing.
func (s *store) grow(reuse bool, threads int, limits stepper.Limits) bool {
	old, larger := s.table, s.pool.table
	if reuse && len(larger) > len(old) {
		s.pool.table = nil
		sweep(ref(len(larger)), threads, limits, func(from ref) { clear(larger[from:][:blockSize]) })
	} else {
		larger = s.pool.allocate(s.grownSize())
	}
	finished := !limits.Halted() &&
		sweep(s.nodeCount, threads, limits, func(from ref) { s.enterBlock(larger, from) }) &&
		sweep(s.leafCount, threads, limits, func(from ref) { s.enterBlock(larger, from|leafBit) })
	if !finished {
		s.pool.donate(s.pool.table)
		s.pool.table = larger
		return false
	}
	s.setTable(larger)
	s.pool.donate(old)
	return true
}

// enterBlock adds a block of squares to a table. Those not in use are empty.
func (s *store) enterBlock(t table, first ref) {
	var hashes [blockSize]uint32
	var empty [blockSize]bool
	var addresses [blockSize]uintptr
	for i := range ref(blockSize) {
		if first >= leafBit {
			hashes[i], empty[i] = hashLeaf(s.leaf(first + i))
		} else {
			north, south := rowsOf(&s.node(first + i).quarters)
			hashes[i], empty[i] = hashRows(north, south), north|south == 0
		}
		addresses[i] = uintptr(unsafe.Pointer(t.slot(hashes[i])))
	}
	kernel.PrefetchToWrite(addresses[:])
	for i, hash := range &hashes {
		for slot := hash; !empty[i] && (atomic.LoadUint32(t.slot(slot)) != 0 || !t.fill(slot, hash, first+ref(i))); {
			slot++
		}
	}
}

// sweep visits each block below a count, on several goroutines if there are many, and reports whether it finished.
func sweep(count ref, threads int, limits stepper.Limits, visit func(from ref)) bool {
	const leastShare = 1 << 15
	share := max(count/blockSize/ref(threads)*blockSize+blockSize, leastShare)
	var halted atomic.Bool
	var sweepers sync.WaitGroup
	for begin := ref(0); begin < count; begin += share {
		sweepers.Go(func() {
			for from := begin; from < min(begin+share, count); from += blockSize {
				if limits.Halted() {
					halted.Store(true)
					return
				}
				visit(from)
			}
		})
	}
	sweepers.Wait()
	return !halted.Load()
}
