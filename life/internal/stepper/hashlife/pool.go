package hashlife

import (
	"unsafe"

	"lifescope/life/internal/memory"
)

// Nodes and leaves are cut from chunks of one size, so that either can reuse the other's memory.
const (
	chunkBytes  = 256 << 10
	chunkNodes  = chunkBytes / 32
	chunkLeaves = chunkBytes / 128
)

type chunk [chunkBytes / 4]uint32

// pool holds the chunks that no store uses. Memory comes back to it and not to
// Go's collector, which would let the heap double before taking any back.
type pool struct {
	chunks []*chunk
	table  table // the largest table not in use
	held   int64 // bytes allocated, in use or not
	limit  int64 // the bytes held from which outgrown tables are not kept
}

const maxBatchPages = 16

func (p *pool) take() unsafe.Pointer {
	if len(p.chunks) == 0 {
		chunks := 1
		if p.held > 2*memory.HugePage {
			chunks = int(min(p.held/16/memory.HugePage+1, maxBatchPages)) * memory.HugePage / chunkBytes
		}
		p.cut(p.allocate(chunks * len(chunk{})))
	}
	last := len(p.chunks) - 1
	c := p.chunks[last]
	p.chunks = p.chunks[:last]
	return unsafe.Pointer(c)
}

func (p *pool) allocate(words int) []uint32 {
	p.held += 4 * int64(words)
	return memory.Large[uint32](words)
}

// donate takes a table that is no longer needed. Every collection makes new ones, so not all can be kept.
func (p *pool) donate(table table) {
	if p.held > p.limit {
		p.held -= table.bytes()
	} else {
		p.cut(table)
	}
}

func (p *pool) cut(words []uint32) {
	for ; len(words) >= len(chunk{}); words = words[len(chunk{}):] {
		p.chunks = append(p.chunks, (*chunk)(words))
	}
}
