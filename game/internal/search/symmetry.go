package search

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"

	"lifescope/life"
	"lifescope/life/plane"
)

// Symmetry is a symmetry or a shape of soups, by apgsearch's name for it. The empty one stands for C1.
type Symmetry string

// C1 is a square of 16×16 cells with no symmetry.
const C1 Symmetry = "C1"

// Symmetries lists all twenty.
func Symmetries() []Symmetry {
	return []Symmetry{
		C1, "C2_1", "C2_2", "C2_4", "C4_1", "C4_4", "D2_+1", "D2_+2", "D2_x", "D4_+1", "D4_+2", "D4_+4",
		"D4_x1", "D4_x4", "D8_1", "D8_4", "8x32", "4x64", "2x128", "1x256",
	}
}

// ParseSymmetry reads a name, in either case.
func ParseSymmetry(name string) (Symmetry, error) {
	var names []string
	for _, s := range Symmetries() {
		if strings.EqualFold(strings.TrimSpace(name), string(s)) {
			return s, nil
		}
		names = append(names, string(s))
	}
	return "", fmt.Errorf("%q is not a symmetry: choose one of %s", name, strings.Join(names, ", "))
}

// Soup returns the cells that apgsearch makes of a whole seed: a root with the soup's number after it.
func Soup(seed string, s Symmetry) (life.Shape, error) {
	s, err := s.checked()
	if err != nil {
		return life.Shape{}, err
	}
	return life.ShapeOf(recipeFor(s, seed).appendCells(nil, []byte(seed))...)
}

func (s Symmetry) checked() (Symmetry, error) {
	if s == "" {
		return C1, nil
	}
	return ParseSymmetry(string(s))
}

// image is a rotation or reflection, and then a move.
type image struct {
	turn plane.Orientation
	move plane.Cell
}

func (m image) of(c plane.Cell) plane.Cell { return m.turn.Apply(c).Add(m.move) }

// recipe makes a soup of 256 bits.
type recipe struct {
	width    int
	diagonal bool   // it starts with the cells on and above the diagonal
	lower    *image // and, if this is set, with the image of those on and below it
	images   []image
}

func recipeFor(s Symmetry, seed string) recipe {
	// An orientation turns about a corner of a cell. Moving by one brings an axis onto the middle of a cell.
	var odd int64
	if strings.HasSuffix(string(s), "1") {
		odd = 1
	}
	var (
		mirrorX   = image{plane.FlipX, plane.Cell{X: odd}}
		mirrorY   = image{plane.FlipY, plane.Cell{Y: odd}}
		half      = image{plane.Rotate180, plane.Cell{X: odd, Y: odd}}
		quarter   = image{plane.RotateLeft, plane.Cell{Y: odd}}
		transpose = image{turn: plane.Transpose}
	)
	r := recipe{width: 16}
	switch s {
	case "8x32", "4x64", "2x128", "1x256":
		r.width = 256 / int(s[0]-'0')
	case "D2_+1", "D2_+2":
		r.images = []image{mirrorY}
	case "D2_x":
		r.diagonal, r.images = true, []image{transpose}
	case "C2_1", "C2_4":
		r.images = []image{half}
	case "C2_2":
		half.move = plane.Cell{X: 1}
		if strings.HasPrefix(seed, "l_") {
			half.move = plane.Cell{Y: 1}
		}
		r.images = []image{half}
	case "C4_1", "C4_4":
		r.images = []image{half, quarter}
	case "D4_+1", "D4_+4":
		r.images = []image{mirrorX, mirrorY}
	case "D4_+2":
		r.images = []image{mirrorX, {plane.FlipY, plane.Cell{Y: 1}}}
	case "D4_x1", "D4_x4":
		r.diagonal, r.lower, r.images = true, &quarter, []image{transpose, half}
	case "D8_1", "D8_4":
		r.diagonal, r.images = true, []image{transpose, mirrorX, mirrorY}
	}
	return r
}

// appendCells appends each cell of a soup once, to an empty list.
func (r recipe) appendCells(cells []plane.Cell, seed []byte) []plane.Cell {
	digest := sha256.Sum256(seed)
	shift := bits.TrailingZeros(uint(r.width))
	for first := 0; first < 8*len(digest); first += 64 {
		for word := bits.Reverse64(binary.BigEndian.Uint64(digest[first/8:])); word != 0; word &= word - 1 {
			bit := first + bits.TrailingZeros64(word)
			c := plane.Cell{X: int64(bit & (r.width - 1)), Y: int64(bit >> shift)}
			if !r.diagonal || c.X >= c.Y {
				cells = append(cells, c)
			}
			if r.lower != nil && c.X <= c.Y {
				cells = append(cells, r.lower.of(c))
			}
		}
	}
	if r.images == nil {
		return cells
	}
	for _, m := range r.images {
		for _, c := range cells {
			cells = append(cells, m.of(c))
		}
	}
	// Cells on an axis are their own images.
	var seen [32]uint32
	for _, c := range cells {
		seen[c.Y+16] |= 1 << uint(c.X+16)
	}
	cells = cells[:0]
	for y, row := range seen {
		for ; row != 0; row &= row - 1 {
			cells = append(cells, plane.Cell{X: int64(bits.TrailingZeros32(row) - 16), Y: int64(y - 16)})
		}
	}
	return cells
}
