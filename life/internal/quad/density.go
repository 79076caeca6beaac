package quad

import (
	"encoding/binary"
	"math"
	"math/bits"
	"unsafe"

	"lifescope/life/plane"
)

// Density fills dst, a picture width bytes wide, with one byte for each square
// of 2^scale × 2^scale cells: 0 if it is empty, and otherwise 1 to 255 by the
// share that is alive, rounded up. origin is the top-left square, counted in squares.
func (t Tree) Density(dst []uint8, width int, origin plane.Cell, scale int) {
	clear(dst)
	if t.root == nil || width <= 0 {
		return
	}
	s := sampler{picture: newPicture(dst, width, origin, scale)}
	// A root smaller than a square straddles four of them, so start from its quarters.
	for i, quarter := range t.root.Square().Quarters() {
		s.sample(quarter.Node(), quarterCorner(rootCorner(t.level()), t.level(), i))
	}
}

// picture has a byte for each square in view.
type picture struct {
	dst     []uint8
	view    plane.Rect // in squares
	width   int
	scale   int
	perCell float64 // what one cell adds to a square
}

func newPicture(dst []uint8, width int, origin plane.Cell, scale int) picture {
	return picture{dst: dst, view: viewOf(dst, width, origin), width: width, scale: scale, perCell: math.Ldexp(255, -2*scale)}
}

func viewOf(dst []uint8, width int, origin plane.Cell) plane.Rect {
	return plane.Rect{Min: origin, Max: origin.Add(plane.Cell{X: int64(width), Y: int64(len(dst) / width)})}
}

type sampler struct {
	picture
	// drawn says where some nodes have been drawn, by a hash of their address.
	drawn [1 << drawnBits]struct {
		node *Node
		at   int
	}
}

const drawnBits = 9

// sample draws the visible part of a node. Only nodes on the view's edge stay on this slow path.
func (s *sampler) sample(n *Node, corner plane.Cell) {
	if n == nil {
		return
	}
	b := n.bounds(corner)
	first, last := s.square(b.Min), s.square(b.Max.Sub(plane.Cell{X: 1, Y: 1}))
	visible := plane.Span(first, last).Intersect(s.view)
	core := n.Square().coreCorner(corner)
	switch {
	case visible.Empty():
	case first == last:
		s.dst[s.index(first)] = s.share(n)
	case s.holds(n, core):
		s.sampleWhole(n, s.index(s.square(core)))
	case n.leaf != nil:
		var whole [LeafSide * LeafSide]uint8
		n.leaf.density(whole[:], LeafSide, s.scale)
		for y := visible.Min.Y; y < visible.Max.Y; y++ {
			start := plane.Cell{X: visible.Min.X, Y: y}
			within := start.Sub(s.square(core))
			copy(s.dst[s.index(start):], whole[within.Y*LeafSide+within.X:][:visible.Width()])
		}
	default:
		for i, quarter := range &n.quarters {
			s.sample(quarter, quarterCorner(core, int(n.core), i))
		}
	}
}

// holds reports whether all of a node's core, which is larger than a square, is in view.
func (s *sampler) holds(n *Node, corner plane.Cell) bool {
	last := int64(1)<<n.core - 1
	return s.view.Contains(s.square(corner)) && s.view.Contains(s.square(corner.Add(plane.Cell{X: last, Y: last})))
}

// sampleWhole draws a node's core, which is larger than a square and all in view, from dst[at] on.
func (s *sampler) sampleWhole(n *Node, at int) {
	if n.leaf != nil {
		n.leaf.density(s.dst[at:], s.width, s.scale)
		return
	}
	half := 1 << (int(n.core) - 1 - s.scale)
	if half >= 4 && s.repeat(n, at, 2*half) {
		return
	}
	for i, quarter := range &n.quarters {
		switch at := at + i&1*half + i>>1*half*s.width; {
		case quarter == nil:
		case half == 1:
			s.dst[at] = s.share(quarter)
		case int(quarter.core) <= s.scale:
			s.dst[at+s.offset(quarter.box.left, quarter.box.top)] = s.share(quarter)
		default:
			outside := ^below(quarter.core)
			s.sampleWhole(quarter, at+s.offset(quarter.box.left&outside, quarter.box.top&outside))
		}
	}
}

// offset returns how far apart in dst two cells are.
func (s *sampler) offset(x, y uint64) int { return int(y>>s.scale)*s.width + int(x>>s.scale) }

// repeat copies the squares of a node that has been drawn already, if it finds it.
// Otherwise it notes that the node is about to be drawn at dst[at].
func (s *sampler) repeat(n *Node, at, side int) bool {
	seen := &s.drawn[drawnSlot(n)]
	if seen.node != n {
		seen.node, seen.at = n, at
		return false
	}
	for row := 0; row < side*s.width; row += s.width {
		copy(s.dst[at+row:][:side], s.dst[seen.at+row:])
	}
	return true
}

func drawnSlot(n *Node) uint64 {
	return uint64(uintptr(unsafe.Pointer(n))) * 0x9e3779b97f4a7c15 >> (64 - drawnBits)
}

func (s *sampler) square(c plane.Cell) plane.Cell {
	return plane.Cell{X: c.X >> s.scale, Y: c.Y >> s.scale}
}

func (s *sampler) index(square plane.Cell) int {
	return int(square.Y-s.view.Min.Y)*s.width + int(square.X-s.view.Min.X)
}

// share returns the density of the square that holds n and nothing else.
func (s *sampler) share(n *Node) uint8 {
	if s.scale < 28 { // the count times 255 fits a word
		return uint8((n.cells.Low*255-1)>>(2*s.scale&63) + 1)
	}
	return uint8(math.Ceil((float64(n.cells.High)*(1<<64) + float64(n.cells.Low)) * s.perCell))
}

// density writes the leaf's squares, for a scale below LeafLevel, in rows stride bytes apart.
//
// It counts all the squares of a row at once: neighbouring bit fields are added as in
// a population count, the rows of a square are added, and the fields are spread out to
// a byte each. A count c of 2^k cells then becomes c×256/2^k, less one if that is 256.
func (l *Leaf) density(dst []uint8, stride, scale int) {
	const ones = 0x0101010101010101
	switch scale {
	case 0:
		for y, row := range l {
			out := (*[32]uint8)(dst[y*stride:])
			binary.LittleEndian.PutUint64(out[0:], SpreadBits(row)*255)
			binary.LittleEndian.PutUint64(out[8:], SpreadBits(row>>8)*255)
			binary.LittleEndian.PutUint64(out[16:], SpreadBits(row>>16)*255)
			binary.LittleEndian.PutUint64(out[24:], SpreadBits(row>>24)*255)
		}
	case 1:
		for y := range LeafSide / 2 {
			pairs := countPairs(l.twoRows(2 * y))
			left := spreadPairs(uint16(pairs)) + spreadPairs(uint16(pairs>>32))
			right := spreadPairs(uint16(pairs>>16)) + spreadPairs(uint16(pairs>>48))
			out := (*[16]uint8)(dst[y*stride:])
			binary.LittleEndian.PutUint64(out[0:], left<<6-left>>2&ones)
			binary.LittleEndian.PutUint64(out[8:], right<<6-right>>2&ones)
		}
	case 2:
		for y := range LeafSide / 4 {
			nibbles := countNibbles(l.twoRows(4*y)) + countNibbles(l.twoRows(4*y+2))
			counts := spreadNibbles(uint32(nibbles)) + spreadNibbles(uint32(nibbles>>32))
			binary.LittleEndian.PutUint64(dst[y*stride:], counts<<4-counts>>4&ones)
		}
	case 3:
		for y := range LeafSide / 8 {
			bytes := l.countBytes(8 * y)
			binary.LittleEndian.PutUint32(dst[y*stride:], bytes<<2-bytes>>6&0x01010101)
		}
	case 4:
		for y := range LeafSide / 16 {
			bytes := l.countBytes(16*y) + l.countBytes(16*y+8)
			halves := bytes&0x00ff00ff + bytes>>8&0x00ff00ff
			halves -= halves >> 8 & 0x00010001
			dst[y*stride], dst[y*stride+1] = uint8(halves), uint8(halves>>16)
		}
	}
}

// twoRows is written so that it compiles to one load.
func (l *Leaf) twoRows(y int) uint64 {
	rows := (*[2]uint32)(l[y:])
	return uint64(rows[0]) | uint64(rows[1])<<32
}

// countBytes returns the population of each of the four 8×8 squares that begin at row y.
func (l *Leaf) countBytes(y int) uint32 {
	const low = 0x0f0f0f0f0f0f0f0f
	upper := countNibbles(l.twoRows(y)) + countNibbles(l.twoRows(y+2))
	lower := countNibbles(l.twoRows(y+4)) + countNibbles(l.twoRows(y+6))
	sum := upper&low + upper>>4&low + lower&low + lower>>4&low
	return uint32(sum + sum>>32)
}

// countPairs replaces every two bits by their sum, and countNibbles every four.
func countPairs(x uint64) uint64 { return x - x>>1&0x5555555555555555 }

func countNibbles(x uint64) uint64 {
	x = countPairs(x)
	return x&0x3333333333333333 + x>>2&0x3333333333333333
}

// SpreadBits gives each of the low eight bits a byte of its own.
func SpreadBits(x uint32) uint64 {
	return bits.ReverseBytes64(uint64(uint8(x)) * 0x8040201008040201 >> 7 & 0x0101010101010101)
}

// spreadPairs gives every two bits a byte of their own.
func spreadPairs(x uint16) uint64 {
	wide := (uint64(x) | uint64(x)<<24) & 0x000000ff000000ff
	wide = (wide | wide<<12) & 0x000f000f000f000f
	return (wide | wide<<6) & 0x0303030303030303
}

// spreadNibbles gives each nibble a byte of its own.
func spreadNibbles(x uint32) uint64 {
	wide := (uint64(x) | uint64(x)<<16) & 0x0000ffff0000ffff
	wide = (wide | wide<<8) & 0x00ff00ff00ff00ff
	return (wide | wide<<4) & 0x0f0f0f0f0f0f0f0f
}
