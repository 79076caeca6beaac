package quad

import (
	"math"
	"math/bits"

	"lifescope/life/plane"
)

// Density fills dst, a picture width bytes wide, with one byte for each square
// of 2^scale × 2^scale cells: 0 if it is empty, and otherwise 1 to 255 by the
// share that is alive. origin is the top-left square, counted in squares.
func (t Tree) Density(dst []uint8, width int, origin plane.Cell, scale int) {
	clear(dst)
	if t.root == nil || width <= 0 {
		return
	}
	size := plane.Cell{X: int64(width), Y: int64(len(dst) / width)}
	s := sampler{dst: dst, view: plane.Rect{Min: origin, Max: origin.Add(size)}, width: size.X, scale: scale}
	// A root smaller than a square straddles four of them, so start from its quarters.
	for i, quarter := range t.root.quarters {
		s.sample(quarter, quarterCorner(rootCorner(t.level()), t.level(), i))
	}
}

type sampler struct {
	dst   []uint8
	view  plane.Rect // in squares
	width int64
	scale int
}

func (s *sampler) sample(n *Node, corner plane.Cell) {
	if n == nil {
		return
	}
	b := n.bounds(corner)
	squares := plane.Rect{
		Min: plane.Cell{X: b.Min.X >> s.scale, Y: b.Min.Y >> s.scale},
		Max: plane.Cell{X: (b.Max.X-1)>>s.scale + 1, Y: (b.Max.Y-1)>>s.scale + 1},
	}
	visible := squares.Intersect(s.view)
	switch {
	case visible.Empty():
	case squares.Width() == 1 && squares.Height() == 1:
		cells := float64(n.cells.high)*(1<<64) + float64(n.cells.low)
		s.row(visible.Min.Y)[visible.Min.X-s.view.Min.X] = uint8(math.Ceil(math.Ldexp(cells*255, -2*s.scale)))
	case n.leaf != nil:
		s.sampleLeaf(n.leaf, corner, visible)
	default:
		for i, quarter := range &n.quarters {
			s.sample(quarter, quarterCorner(corner, n.Level(), i))
		}
	}
}

func (s *sampler) row(y int64) []uint8 { return s.dst[(y-s.view.Min.Y)*s.width:][:s.width] }

func (s *sampler) sampleLeaf(leaf *Leaf, corner plane.Cell, visible plane.Rect) {
	side := int64(1) << s.scale
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		rows, out := leaf[y*side-corner.Y:][:side], s.row(y)
		for x := visible.Min.X; x < visible.Max.X; x++ {
			columns, cells := uint32(1<<side-1)<<(x*side-corner.X), 0
			for _, row := range rows {
				cells += bits.OnesCount32(row & columns)
			}
			out[x-s.view.Min.X] = uint8((cells*255 + 1<<(2*s.scale) - 1) >> (2 * s.scale))
		}
	}
}
