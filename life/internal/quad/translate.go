package quad

import (
	"math/bits"

	"lifescope/life/plane"
)

// Translate returns the cells moved by offset.
func (t Tree) Translate(offset plane.Cell, meter *Meter) (Tree, error) {
	if t.root == nil || offset == (plane.Cell{}) {
		return t, nil
	}
	bounds := t.Bounds()
	if !staysInRange(bounds.Min.X, bounds.Max.X-1, offset.X) || !staysInRange(bounds.Min.Y, bounds.Max.Y-1, offset.Y) {
		return Tree{}, ErrPastLimit
	}
	// Stand the root in a 2×2 block of squares of its size, and cut the new root out of that block.
	level := max(t.level(), levelFor(bounds.Add(offset)))
	b := block{level: uint8(level)}
	b.squares[positive(offset.X)|positive(offset.Y)<<1] = t.RootAt(level).node
	s := shifter{x: uint64(-offset.X), y: uint64(-offset.Y), meter: meter, done: map[block]*Node{}, interner: newInterner()}
	return meter.result(s.window(b).Square())
}

// staysInRange reports whether the coordinates from first to last are within the limit when offset is added.
func staysInRange(first, last, offset int64) bool {
	if offset > 0 {
		return last <= plane.Limit-offset
	}
	return first >= -plane.Limit-offset
}

func positive(n int64) int {
	if n > 0 {
		return 1
	}
	return 0
}

// block is 2×2 squares of one level. It names each by its node alone, which keeps it small as a key.
type block struct {
	squares [4]*Node
	level   uint8
}

func (b *block) square(i int) Square { return b.squares[i].Square().inner(b.level) }

type shifter struct {
	x, y  uint64 // the low k bits say where the window lies in a block of level-k squares
	meter *Meter
	done  map[block]*Node
	// Without interning, each move would leave less shared than the one before.
	interner
}

// window returns the square of the block's level at the shifter's offset in it.
func (s *shifter) window(b block) *Node {
	if (s.x|s.y)&below(b.level) == 0 {
		return b.square(0).Node()
	}
	reached, last := s.dropUnreached(&b)
	if reached == 0 {
		return nil
	}
	if reached == 1 {
		if result, ok := s.skipDown(&b, last); ok {
			return result
		}
	}
	result, known := s.done[b]
	if known || !s.meter.Spend(costAt(b.level)+memoBytes) {
		return result
	}
	if b.level == LeafLevel {
		result = s.leafWindow(&b)
	} else {
		result = s.innerWindow(&b)
	}
	s.done[b] = result
	return result
}

// dropUnreached empties the squares whose cells the window misses, lest they make equal windows
// look different. It returns how many are left, and the index of the last.
func (s *shifter) dropUnreached(b *block) (reached, last int) {
	x, y := s.x&below(b.level), s.y&below(b.level)
	for i, n := range &b.squares {
		if n == nil {
			continue
		}
		cells := b.square(i).box()
		if !reaches(i&1, x, cells.left, cells.right) || !reaches(i>>1, y, cells.top, cells.bottom) {
			b.squares[i] = nil
			continue
		}
		reached, last = reached+1, i
	}
	return reached, last
}

// reaches reports whether a window that starts at edge meets the span from first to last of the block's near (0) or far (1) square.
func reaches(far int, edge, first, last uint64) bool {
	if far == 1 {
		return first < edge
	}
	return last >= edge
}

// skipDown serves a block with one square, if its cells fit a smaller square both before and after the move.
func (s *shifter) skipDown(b *block, only int) (result *Node, ok bool) {
	n := b.squares[only]
	left, top := n.box.left-s.x, n.box.top-s.y
	apart := (left ^ (n.box.right - s.x)) | (top ^ (n.box.bottom - s.y))
	level := max(n.core, uint8(bits.Len64(apart)))
	if level >= b.level {
		return nil, false
	}
	inner, inside := block{level: level}, below(level)
	far := 0
	if n.box.left&inside < s.x&inside {
		far |= 1
	}
	if n.box.top&inside < s.y&inside {
		far |= 2
	}
	inner.squares[far] = n
	s.meter.Spend(NodeBytes + memoBytes)
	return s.node(s.window(inner).Square().lifted(b.level, left, top).node), true
}

func (s *shifter) innerWindow(b *block) *Node {
	var grid [4][4]*Node
	for i := range b.squares {
		for j, quarter := range b.square(i).Quarters() {
			grid[i&2+j>>1][i&1*2+j&1] = quarter.node
		}
	}
	var quarters Quarters
	level := b.level - 1
	for i := range quarters {
		x, y := int(s.x>>level&1)+i&1, int(s.y>>level&1)+i>>1
		quarters[i] = s.window(block{[4]*Node{grid[y][x], grid[y][x+1], grid[y+1][x], grid[y+1][x+1]}, level})
	}
	return s.node(Join(quarters))
}

func (s *shifter) leafWindow(b *block) *Node {
	var scratch [MaxPlanes]Leaf
	count := 0
	for i := range b.squares {
		count = max(count, len(b.square(i).Planes()))
	}
	s.meter.Spend(int64(count-1) * bitmapBytes)
	for k := range count {
		var rows [2 * LeafSide]uint64
		for i := range b.squares {
			if planes := b.square(i).Planes(); k < len(planes) {
				for y, row := range &planes[k] {
					rows[i>>1*LeafSide+y] |= uint64(row) << (i & 1 * LeafSide)
				}
			}
		}
		for y := range LeafSide {
			scratch[k][y] = uint32(rows[uint64(y)+s.y%LeafSide] >> (s.x % LeafSide))
		}
	}
	return s.leaf(scratch[:count])
}
