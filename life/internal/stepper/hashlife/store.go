package hashlife

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"lifescope/life/internal/kernel"
)

// ref names a square in a store: 0 is the empty square of any level, and leaves have leafBit set.
type ref uint32

const leafBit ref = 1 << 31

// node takes half a cache line. Its results are stored inverted, so that 0 means unknown.
type node struct {
	quarters [4]ref
	full     atomic.Uint32 // the middle after the longest step that the node's size allows
	claim    atomic.Uint32 // the last job in which a worker took it on
	partial  atomic.Uint64 // the middle after the latest shorter step, under that step's tag
}

// known returns a square's result, if the store has it.
func (n *node) known(tag uint32) (result ref, ok bool) {
	if tag == 0 {
		inverted := n.full.Load()
		return ref(^inverted), inverted != 0
	}
	partial := n.partial.Load()
	return ref(^partial), uint32(partial>>32) == tag
}

func (n *node) remember(tag uint32, result ref) {
	if tag == 0 {
		n.full.Store(uint32(^result))
	} else {
		n.partial.Store(uint64(tag)<<32 | uint64(^result))
	}
}

// store holds each distinct square once. Workers add to it together; it is resized only while none runs.
type store struct {
	table  table
	nodes  nodeChunks
	leaves []*[chunkLeaves]kernel.Leaf
	limit  int64 // bytes

	// Only for pairs: the last two quarters of each, and what is known of each node.
	pairMarks   [2]ref
	motions     []atomic.Pointer[motion]
	motionBytes atomic.Int64

	// crowded asks the workers to stop, so that the store can grow or be collected.
	crowded atomic.Bool

	_                    [64]byte // the fields above are read at every lookup
	mutex                sync.Mutex
	pool                 *pool
	nodeCount, leafCount ref
}

// A worker takes blockSize refs at a time. The smallest table has room for what all can add before they stop.
const (
	blockSize     = 64
	minTableSize  = 1 << 16
	minTableBytes = 4 * minTableSize
	maxTableSize  = 1 << 30
)

func newStore(p *pool, limit int64) *store {
	s := &store{pool: p, limit: limit}
	s.setTable(p.allocate(minTableSize))
	s.reserveNodes()         // ref 0 must read as a node of empty quarters,
	s.reserveLeaves()        // and as an empty leaf
	s.node(0).remember(1, 0) // so that it reads as its own result, whatever the stride
	s.node(0).remember(0, 0)
	return s
}

type nodeChunks []*[chunkNodes]node

// at does its own pointer arithmetic, as leaf does. Indexing would first read the start of the chunk
// to check it for nil, and that read misses the cache too. Every ref in use is within bounds.
func (c nodeChunks) at(r ref) *node {
	chunk := *(*unsafe.Pointer)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(c)), uintptr(r/chunkNodes)*unsafe.Sizeof(c[0])))
	return (*node)(unsafe.Add(chunk, r%chunkNodes*32))
}

func (s *store) node(r ref) *node { return s.nodes.at(r) }

func (s *store) leaf(r ref) *kernel.Leaf {
	return (*kernel.Leaf)(unsafe.Add(unsafe.Pointer(s.leaves[r&^leafBit/chunkLeaves]), r%chunkLeaves*128))
}

// bytes returns the memory in use.
func (s *store) bytes() int64 {
	return s.streamBytes() + s.table.bytes() + 32*int64(s.nodeCount) + 128*int64(s.leafCount)
}

func (s *store) streamBytes() int64 { return 8*int64(len(s.motions)) + s.motionBytes.Load() }

func (s *store) tableFull() bool { return int64(s.nodeCount+s.leafCount) > int64(len(s.table))*3/4 }

// squares returns how many it has, while workers may be adding more.
func (s *store) squares() int64 {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return int64(s.nodeCount + s.leafCount)
}

// reserveNodes returns the first of blockSize unused refs, whose nodes are empty. It never fails, but may set crowded.
func (s *store) reserveNodes() ref {
	s.mutex.Lock()
	first := s.nodeCount
	if first%chunkNodes == 0 {
		s.nodes[first/chunkNodes] = (*[chunkNodes]node)(s.pool.take())
	}
	s.nodeCount += blockSize
	s.noteCrowding()
	s.mutex.Unlock()
	clear(unsafe.Slice(s.node(first), blockSize))
	return first
}

// reserveLeaves is reserveNodes for leaves.
func (s *store) reserveLeaves() ref {
	s.mutex.Lock()
	first := s.leafCount
	if first%chunkLeaves == 0 {
		s.leaves[first/chunkLeaves] = (*[chunkLeaves]kernel.Leaf)(s.pool.take())
	}
	s.leafCount += blockSize
	s.noteCrowding()
	s.mutex.Unlock()
	clear(unsafe.Slice(s.leaf(first), blockSize))
	return first | leafBit
}

func (s *store) noteCrowding() {
	if s.tableFull() || s.bytes() > s.limit {
		s.crowded.Store(true)
	}
}

// retire gives the store's memory back to the pool.
func (s *store) retire() {
	for _, c := range s.nodes[:(s.nodeCount+chunkNodes-1)/chunkNodes] {
		s.pool.chunks = append(s.pool.chunks, (*chunk)(unsafe.Pointer(c)))
	}
	for _, c := range s.leaves[:(s.leafCount+chunkLeaves-1)/chunkLeaves] {
		s.pool.chunks = append(s.pool.chunks, (*chunk)(unsafe.Pointer(c)))
	}
	if len(s.table) > len(s.pool.table) {
		s.table, s.pool.table = s.pool.table, s.table
	}
	s.pool.donate(s.table)
}
