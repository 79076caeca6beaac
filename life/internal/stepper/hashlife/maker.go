package hashlife

import (
	"unsafe"

	"lifescope/life/internal/kernel"
)

// maker finds or adds squares for one goroutine, from blocks of refs of its own.
type maker struct {
	*store
	nextNode, nextLeaf ref // a multiple of blockSize when the block is used up

	sharedMotions map[motion]*motion // only for pairs

	// Scratch space for joinAll.
	searches  [maxJoins]search
	addresses [maxJoins]uintptr
}

// join returns the square with these quarters.
func (m *maker) join(quarters [4]ref) ref {
	if quarters == [4]ref{} {
		return 0
	}
	hash := hashRows(rowsOf(&quarters))
	return m.findNode(&quarters, hash, hash)
}

// findNode searches from a slot on.
func (m *maker) findNode(quarters *[4]ref, hash, slot uint32) (square ref) {
	for {
		square, slot = m.table.probe(hash, slot)
		switch {
		case square == 0:
			if m.nextNode%blockSize == 0 {
				m.nextNode = m.reserveNodes() + 1
			}
			square = m.nextNode
			m.node(square).quarters = *quarters
			if m.table.fill(slot, hash, square) {
				m.nextNode++
				return square
			}
			m.node(square).quarters = [4]ref{} // another worker took the slot, perhaps for the same square
		case m.node(square).quarters == *quarters:
			return square
		default:
			slot++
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

func (m *maker) findLeaf(leaf *kernel.Leaf, hash uint32) (square ref) {
	for slot := hash; ; {
		square, slot = m.table.probe(hash, slot)
		switch {
		case square == 0:
			if m.nextLeaf%blockSize == 0 {
				m.nextLeaf = m.reserveLeaves() + 1
			}
			square = m.nextLeaf
			*m.leaf(square) = *leaf
			if m.table.fill(slot, hash, square) {
				m.nextLeaf++
				return square
			}
			*m.leaf(square) = kernel.Leaf{}
		case *m.leaf(square) == *leaf:
			return square
		default:
			slot++
		}
	}
}

// maxJoins is the most squares that joinAll takes.
const maxJoins = 5 * maxBatch

// search is the look-up of one of joinAll's blocks.
type search struct {
	block, hash, slot uint32
	likely            ref
}

// joinAll is join for many squares. It asks for all their table slots, and then all their nodes, before
// it needs any, so that the cache misses overlap. Each pass is a function, small enough to stay in registers.
func (m *maker) joinAll(squares []ref, blocks [][4]ref) {
	clear(squares[:len(blocks)])
	count := m.beginSearches(blocks)
	searches, addresses := m.searches[:count], m.addresses[:count]
	kernel.PrefetchAll(addresses)
	m.probeAll(searches, addresses)
	kernel.PrefetchAll(addresses)
	open := searches[:m.confirmAll(squares, blocks, searches)]
	if len(open) > 2 {
		m.prepareSlots(open)
	}
	for _, s := range open {
		squares[s.block] = m.findNode(&blocks[s.block], s.hash, s.slot)
	}
}

// prepareSlots is for searches that will fill their slots. Each would otherwise wait in turn for another core to give up its line.
func (m *maker) prepareSlots(searches []search) {
	for k, s := range searches {
		m.addresses[k] = uintptr(unsafe.Pointer(m.table.slot(s.slot)))
	}
	kernel.PrefetchToWrite(m.addresses[:len(searches)])
}

// beginSearches lists the blocks that are not empty, with the addresses of their slots, and returns how many there are.
// Here and below, arithmetic stands in for branches that the processor could not predict.
func (m *maker) beginSearches(blocks [][4]ref) (count uint) {
	table := m.table
	for i := range blocks {
		north, south := rowsOf(&blocks[i])
		hash := hashRows(north, south)
		m.searches[count].block, m.searches[count].hash = uint32(i), hash
		m.addresses[count] = uintptr(unsafe.Pointer(table.slot(hash)))
		count += oneIf(north|south != 0)
	}
	return count
}

// probeAll finds the first square with each hash, and its address.
func (s *store) probeAll(searches []search, addresses []uintptr) {
	table, nodes := s.table, s.nodes
	addresses = addresses[:len(searches)]
	for k := range searches {
		search := &searches[k]
		likely, slot := table.probe(search.hash, search.hash)
		search.likely, search.slot = likely, slot
		addresses[k] = uintptr(unsafe.Pointer(nodes.at(likely)))
	}
}

// confirmAll takes the likely squares that are right. It moves the other searches to the front, and returns how many there are.
func (s *store) confirmAll(squares []ref, blocks [][4]ref, searches []search) (open uint) {
	nodes := s.nodes
	squares = squares[:len(blocks)]
	for k := range searches {
		search := &searches[k]
		north, south := rowsOf(&blocks[search.block])
		likelyNorth, likelySouth := rowsOf(&nodes.at(search.likely).quarters)
		squares[search.block] = search.likely
		searches[open] = *search
		open += oneIf((north^likelyNorth)|(south^likelySouth) != 0)
	}
	return open
}

func oneIf(condition bool) uint {
	if condition {
		return 1
	}
	return 0
}
