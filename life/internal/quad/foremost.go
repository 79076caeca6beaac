package quad

import (
	"encoding/binary"
	"math"
	"math/bits"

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
	size := plane.Cell{X: int64(width), Y: int64(len(density) / width)}
	s := stateSampler{states: states, sampler: sampler{
		dst: density, view: plane.Rect{Min: origin, Max: origin.Add(size)}, width: width,
		scale: scale, perCell: math.Ldexp(255, -2*scale),
	}}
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
		n.foremost(&states, &density, s.scale)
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
		var states, density leafPicture
		n.foremost(&states, &density, s.scale)
		for y := range side {
			copy(s.states[at+y*s.width:], states[y*side:][:side])
			copy(s.dst[at+y*s.width:], density[y*side:][:side])
		}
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

// foremost draws a leaf on empty pictures.
func (n *Node) foremost(states, density *leafPicture, scale int) {
	const ones, low = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	side, planes := LeafSide>>scale, n.planes()
	add := func(squares *leafPicture, amount uint64) {
		for i := 0; i < side*side; i += 8 {
			word := binary.LittleEndian.Uint64(squares[i:])
			occupied := (word&low + low | word) >> 7 & ones
			binary.LittleEndian.PutUint64(states[i:], binary.LittleEndian.Uint64(states[i:])+occupied*amount)
		}
	}
	leaders := planes[0]
	if n.depth == depthOf(2) { // nothing but trail, as much of a large pattern is
		leaders.density(density[:], side, scale)
		add(density, 2)
		return
	}
	planes.narrow(&leaders, scale)
	for k := 1; k < len(planes); k++ {
		digits := planes[k]
		for y, row := range leaders {
			digits[y] &= row
		}
		digits.density(density[:], side, scale)
		add(density, 1<<(k-1))
	}
	leaders.density(density[:], side, scale)
	add(density, 1)
}

// narrow keeps, in each square, the leaders of least depth. It settles their parity, and then each digit from the highest.
func (p Planes) narrow(leaders *Leaf, scale int) {
	if len(p) == 1 {
		return
	}
	leaders.prefer(&p[0], &p[1], 0, scale)
	for k := len(p) - 1; k > 1; k-- {
		leaders.prefer(&p[k], &p[1], math.MaxUint32, scale)
	}
}

// prefer keeps only the cells of a^b^flip, in each square that has any of them.
func (l *Leaf) prefer(a, b *Leaf, flip uint32, scale int) {
	side := 1 << scale
	full := uint32(uint64(1)<<side - 1)
	starts := math.MaxUint32 / full
	for top := 0; top < LeafSide; top += side {
		var found uint32
		for y := top; y < top+side; y++ {
			found |= l[y&(LeafSide-1)] & (a[y&(LeafSide-1)] ^ b[y&(LeafSide-1)] ^ flip)
		}
		for step := 1; step < side; step *= 2 {
			found |= found >> (step & 31)
		}
		found = found & starts * full
		for y := top; y < top+side; y++ {
			l[y&(LeafSide-1)] &= a[y&(LeafSide-1)] ^ b[y&(LeafSide-1)] ^ flip | ^found
		}
	}
}

// depth returns the least of any cell.
func (p Planes) depth() depth {
	leaders := p[0]
	for y, row := range leaders {
		for k := 1; k < len(p); k++ {
			row &^= p[k][y]
		}
		if row != 0 {
			return depthOf(1)
		}
	}
	p.narrow(&leaders, LeafLevel)
	y := 0
	for leaders[y] == 0 {
		y++
	}
	return depthOf(p.State(bits.TrailingZeros32(leaders[y]), y))
}
