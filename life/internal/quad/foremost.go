package quad

import (
	"encoding/binary"
	"math"

	"lifescope/life/plane"
)

// depth says how far back a state stands when cells share a pixel. The odd states come first, lowest
// first, and then the even ones, highest first. In every family that puts live cells before trails.
type depth uint8

func depthOf(state uint8) depth {
	if state%2 == 1 {
		return depth(state / 2)
	}
	return -depth(state / 2)
}

func (d depth) state() uint8 {
	if d < 128 {
		return uint8(2*d + 1)
	}
	return uint8(2 * -d)
}

// Foremost is Density for cells with states, at a scale of 1 or more.
// It also fills states, a picture of the same size, with the
// state in each square that has the least depth. In squares smaller than a leaf, only cells in that state count.
func (t Tree) Foremost(states, density []uint8, width int, origin plane.Cell, scale int) {
	clear(states)
	clear(density)
	if t.root == nil || width <= 0 {
		return
	}
	s := stateSampler{states: states, sampler: sampler{picture: newPicture(density, width, origin, scale)}}
	for i, quarter := range t.root.Square().Quarters() {
		if !quarter.Empty() {
			s.visit(quarter.Node(), quarterCorner(rootCorner(t.level()), t.level(), i))
		}
	}
}

type stateSampler struct {
	sampler
	states []uint8
}

func (s *stateSampler) visit(n *Node, corner plane.Cell) {
	b := n.bounds(corner)
	first, last := s.square(b.Min), s.square(b.Max.Sub(plane.Cell{X: 1, Y: 1}))
	visible := plane.Span(first, last).Intersect(s.view)
	core := n.Square().coreCorner(corner)
	switch {
	case visible.Empty():
	case first == last && s.scale >= LeafLevel:
		s.set(s.index(first), n)
	case s.holds(n, core):
		s.visitWhole(n, s.index(s.square(core)))
	case n.leaf != nil:
		var states, density leafPicture
		n.planes().foremost(states[:], density[:], LeafSide>>s.scale, s.scale)
		for y := visible.Min.Y; y < visible.Max.Y; y++ {
			start := plane.Cell{X: visible.Min.X, Y: y}
			within := start.Sub(s.square(core))
			from := within.Y*(LeafSide>>s.scale) + within.X
			copy(s.states[s.index(start):], states[from:][:visible.Width()])
			copy(s.dst[s.index(start):], density[from:][:visible.Width()])
		}
	default:
		for i, quarter := range &n.quarters {
			if quarter != nil {
				s.visit(quarter, quarterCorner(core, int(n.core), i))
			}
		}
	}
}

func (s *stateSampler) set(at int, n *Node) { s.states[at], s.dst[at] = n.depth.state(), s.share(n) }

// visitWhole draws a node's core, which is larger than a square and all in view, from index at on.
func (s *stateSampler) visitWhole(n *Node, at int) {
	side := 1 << (int(n.core) - s.scale)
	if side >= 4 && s.repeatStates(n, at, side) {
		return
	}
	if n.leaf != nil {
		n.planes().foremost(s.states[at:], s.dst[at:], s.width, s.scale)
		return
	}
	for i, quarter := range &n.quarters {
		switch at := at + (i&1+i>>1*s.width)*side/2; {
		case quarter == nil:
		case int(quarter.core) <= s.scale:
			s.set(at+s.offset(quarter.box.left, quarter.box.top), quarter)
		default:
			outside := ^below(quarter.core)
			s.visitWhole(quarter, at+s.offset(quarter.box.left&outside, quarter.box.top&outside))
		}
	}
}

// repeatStates is repeat for both pictures.
func (s *stateSampler) repeatStates(n *Node, at, side int) bool {
	if !s.repeat(n, at, side) {
		return false
	}
	from := s.drawn[drawnSlot(n)].at
	for row := 0; row < side*s.width; row += s.width {
		copy(s.states[at+row:][:side], s.states[from+row:])
	}
	return true
}

// leafPicture has a byte for each square of a leaf, at a scale of 1 or more, in rows with nothing between.
type leafPicture [LeafSide * LeafSide / 4]uint8

// foremost draws a leaf in rows stride bytes apart.
func (p Planes) foremost(states, density []uint8, stride, scale int) {
	leaders, b := p[0], stripAt(scale)
	for top := 0; top < LeafSide; top += b.side {
		left, right := b.narrow(p, &leaders, top)
		switch out := states[top>>scale*stride:]; scale {
		case 1:
			binary.LittleEndian.PutUint64(out, left)
			binary.LittleEndian.PutUint64(out[8:], right)
		case 2:
			binary.LittleEndian.PutUint64(out, left)
		case 3:
			binary.LittleEndian.PutUint32(out, uint32(left))
		default:
			out[0], out[1] = uint8(left), uint8(left>>16)
		}
	}
	leaders.density(density, stride, scale)
}

// depth returns the least of any cell.
func (p Planes) depth() depth {
	for y := 0; y < LeafSide; y += 2 {
		if p.inState(y, 1) != 0 { // as it is in most leaves, within a row or two
			return depthOf(1)
		}
	}
	leaders := p[0]
	state, _ := stripAt(LeafLevel).narrow(p, &leaders, 0)
	return depthOf(uint8(state))
}

// strip works on one row of a leaf's squares. A set of those has a bit at the first column of each.
type strip struct {
	side         int
	full, starts uint32 // the columns of the first square, and the set of all
}

func stripAt(scale int) strip {
	full := uint32(uint64(1)<<(1<<scale) - 1)
	return strip{1 << scale, full, math.MaxUint32 / full}
}

// squares returns the set of those that hold any of the columns. No addition carries out of its square.
func (b strip) squares(columns uint32) uint32 {
	lasts := b.starts << ((b.side - 1) & 31)
	return (columns&^lasts + ^lasts | columns) & lasts >> ((b.side - 1) & 31)
}

// bytes gives each square of a set a byte, but leaves squares of 8 columns or more where they are.
func (b strip) bytes(set uint32) (left, right uint64) {
	switch b.side {
	case 2:
		return spreadPairs(uint16(set)), spreadPairs(uint16(set >> 16))
	case 4:
		return spreadNibbles(set), 0
	}
	return uint64(set), 0
}

// narrow keeps, in each square of the strip that begins at row top, the leaders of least depth, and returns
// their states as bytes. It settles their parity, and then each digit from the highest.
func (b strip) narrow(p Planes, leaders *Leaf, top int) (left, right uint64) {
	rows := leaders[top : top+b.side]
	var all, plain uint32
	for y, row := range rows {
		all |= row
		for k := 1; k < len(p); k++ {
			row &^= p[k][top+y]
		}
		plain |= row
	}
	occupied, alive := b.squares(all), b.squares(plain)
	left, right = b.bytes(occupied)
	if alive == occupied { // state 1 leads everywhere, as it mostly does in large squares
		for k := 1; k < len(p); k++ {
			for y, digits := range p[k][top:][:len(rows)] {
				rows[y] &^= digits
			}
		}
		return left, right
	}
	var even uint32
	for turn := range len(p) - 1 {
		// Odd states have a first digit of 0. After that, they want each digit 0, and even ones want 1.
		k := 1
		if turn > 0 {
			k = len(p) - turn
		}
		digits, flip := p[k][top:][:len(rows)], ^(even * b.full)
		var columns uint32
		for y, row := range rows {
			columns |= row & (digits[y] ^ flip)
		}
		found := b.squares(columns)
		for y := range rows {
			rows[y] &= digits[y] ^ flip | ^(found * b.full)
		}
		ones := occupied &^ (found ^ even)
		if turn == 0 {
			even = ones
		}
		l, r := b.bytes(ones)
		left, right = left+l<<((k-1)&7), right+r<<((k-1)&7)
	}
	return left, right
}
