package quad

import "lifescope/life/plane"

// Translate returns the cells moved by offset.
func (t Tree) Translate(offset plane.Cell) (Tree, error) {
	if t.root == nil || offset == (plane.Cell{}) {
		return t, nil
	}
	bounds := t.Bounds()
	if !staysInRange(bounds.Min.X, bounds.Max.X-1, offset.X) || !staysInRange(bounds.Min.Y, bounds.Max.Y-1, offset.Y) {
		return Tree{}, ErrPastLimit
	}
	// Stand the root in a 2×2 block of squares of its size, and cut the new root out of that block.
	level := max(t.level(), levelFor(bounds.Add(offset)))
	var block Quarters
	block[positive(offset.X)|positive(offset.Y)<<1] = t.rootAt(level)
	s := shifter{x: uint64(-offset.X), y: uint64(-offset.Y), done: map[Quarters]*Node{}, nodes: NewInterner()}
	return trimmed(s.window(block, level)), nil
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

type shifter struct {
	x, y uint64 // the low k bits say where the window lies in a block of level-k squares
	done map[Quarters]*Node
	// Without interning, each move would leave less shared than the one before.
	nodes *Interner
}

// window returns the square of this level at the shifter's offset in a 2×2 block of such squares.
func (s *shifter) window(block Quarters, level int) *Node {
	if (s.x|s.y)<<(MaxLevel-level) == 0 {
		return block[0]
	}
	// Squares that the window does not reach must not make equal windows look different.
	if s.x<<(MaxLevel-level) == 0 {
		block[1], block[3] = nil, nil
	}
	if s.y<<(MaxLevel-level) == 0 {
		block[2], block[3] = nil, nil
	}
	if block == (Quarters{}) {
		return nil
	}
	result, known := s.done[block]
	if known {
		return result
	}
	if level == LeafLevel {
		result = s.leafWindow(block)
	} else {
		result = s.innerWindow(block, level)
	}
	s.done[block] = result
	return result
}

func (s *shifter) innerWindow(block Quarters, level int) *Node {
	var grid [4][4]*Node
	for i, square := range block {
		for j, quarter := range square.Quarters() {
			grid[i&2+j>>1][i&1*2+j&1] = quarter
		}
	}
	var quarters Quarters
	for i := range quarters {
		x, y := int(s.x>>(level-1)&1)+i&1, int(s.y>>(level-1)&1)+i>>1
		quarters[i] = s.window(Quarters{grid[y][x], grid[y][x+1], grid[y+1][x], grid[y+1][x+1]}, level-1)
	}
	return s.nodes.Join(quarters)
}

func (s *shifter) leafWindow(block Quarters) *Node {
	var rows [2 * LeafSide]uint64
	for i, square := range block {
		if square == nil {
			continue
		}
		for y, row := range square.leaf {
			rows[i>>1*LeafSide+y] |= uint64(row) << (i & 1 * LeafSide)
		}
	}
	var leaf Leaf
	for y := range leaf {
		leaf[y] = uint32(rows[uint64(y)+s.y%LeafSide] >> (s.x % LeafSide))
	}
	return s.nodes.Leaf(&leaf)
}
