package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifescope/life"
	"lifescope/life/plane"
)

// An apgcode is a prefix, such as xq4 for a spaceship of period 4, and the cells
// in extended Wechsler format: strips of five rows, one character a column.

const (
	base36      = digits + "abcdefghijklmnopqrstuvwxyz"
	stripHeight = 5
	// Runs of empty columns from shortestGap to longestGap are y and one character.
	shortestGap, longestGap = 4, 39
)

func looksLikeApgcode(text []byte) bool {
	prefix, _, found := bytes.Cut(bytes.ToLower(sample(text)), []byte("_"))
	if !found || len(prefix) < 2 || bytes.ContainsAny(text, " ./\\") {
		return false
	}
	switch kind, number := string(prefix[:2]), prefix[2:]; kind {
	case "xs", "xp", "xq", "yl":
		return len(number) > 0 && madeOf(number, digits)
	case "ov", "zz":
		return len(number) == 0
	}
	return false
}

// ParseApgcode returns the cells of a code such as "xq4_153", with the top-left
// corner of their bounding box at (0, 0). The rule is not part of the code.
func ParseApgcode(code string) (life.Shape, error) {
	c := canvas{budget: &memoryBudget{fileBytes: func() int64 { return int64(len(code)) }}}
	return c.drawApgcode([]byte(strings.TrimSpace(code)))
}

func (r *reader) readApgcode() (life.Shape, error) {
	piece, _ := r.lines.next()
	code, _ := unlitter(r.lines.whole(piece, maxPreamble))
	if r.lines.unended {
		return life.Shape{}, tooLargef("the apgcode is longer than %d MiB, the limit", maxPreamble>>20)
	}
	shape, err := r.canvas.drawApgcode(code)
	if err != nil {
		return life.Shape{}, err
	}
	return shape, r.readAfterword(func(text []byte) error {
		if looksLikeApgcode(text) {
			r.warn("there are more apgcodes; only the first was read")
		}
		return nil
	})
}

func (c *canvas) drawApgcode(code []byte) (life.Shape, error) {
	if !looksLikeApgcode(code) {
		return life.Shape{}, fmt.Errorf("%s is not an apgcode like xq4_153", excerpt(code))
	}
	prefix, body, _ := strings.Cut(string(bytes.ToLower(code)), "_")
	if prefix[0] != 'x' {
		return life.Shape{}, fmt.Errorf("the apgcode %s holds no cells: only those that begin with xs, xp or xq do", excerpt(code))
	}
	if err := c.drawWechsler(body); err != nil {
		return life.Shape{}, fmt.Errorf("the apgcode %s cannot be read: %w", excerpt(code), err)
	}
	shape, err := c.shape()
	if stated, isStill := strings.CutPrefix(prefix, "xs"); err == nil && isStill && stated != strconv.FormatInt(shape.Count(), 10) {
		return life.Shape{}, fmt.Errorf("the apgcode %s has %d cells, not the number that it states", excerpt(code), shape.Count())
	}
	return shape, err
}

func (c *canvas) drawWechsler(body string) error {
	if body == "" {
		return errors.New("nothing follows the prefix")
	}
	var x, top int64
	inGap := false
	for _, character := range body {
		value := int64(strings.IndexRune(base36, character))
		switch {
		case value < 0:
			return fmt.Errorf("%q is not a letter or digit", character)
		case inGap:
			x, inGap = x+shortestGap+value, false
		case character == 'w' || character == 'x':
			x += 2 + int64(character-'w')
		case character == 'y':
			inGap = true
		case character == 'z':
			x, top = 0, top+stripHeight
		default:
			for y := top; value != 0; y, value = y+1, value>>1 {
				if err := c.setBits(x, y, uint64(value&1)); err != nil {
					return err
				}
			}
			x++
		}
	}
	if inGap {
		return errors.New("it ends in y, which needs a character after it")
	}
	return nil
}

// Wechsler returns the part of an apgcode after the underscore, for these cells
// as they stand, in any order and at any position. A canonical apgcode has the
// shortest such text over all phases and orientations, and the first in ASCII
// order among those. Its length grows with the bounding box, so it suits only small objects.
func Wechsler(cells []plane.Cell) string {
	if len(cells) == 0 {
		return "0"
	}
	var bounds plane.Rect
	for _, c := range cells {
		bounds = bounds.Union(plane.Span(c, c))
	}
	// Each cell becomes a key that sorts by strip, then column, with its row in the strip at the end.
	width := bounds.Width()
	keys := make([]uint64, len(cells))
	for i, c := range cells {
		x, y := uint64(c.X-bounds.Min.X), uint64(c.Y-bounds.Min.Y)
		keys[i] = (y/stripHeight*width+x)<<3 | y%stripHeight
	}
	slices.Sort(keys)

	var text []byte
	var strip, next uint64
	for len(keys) > 0 {
		place, column := keys[0]>>3, 0
		for ; len(keys) > 0 && keys[0]>>3 == place; keys = keys[1:] {
			column |= 1 << (keys[0] & 7)
		}
		for ; strip < place/width; strip++ {
			text, next = append(text, 'z'), 0
		}
		text = append(appendGap(text, place%width-next), base36[column])
		next = place%width + 1
	}
	return string(text)
}

func appendGap(text []byte, gap uint64) []byte {
	for gap >= shortestGap {
		part := min(gap, longestGap)
		text, gap = append(text, 'y', base36[part-shortestGap]), gap-part
	}
	return append(text, [...]string{"", "0", "w", "x"}[gap]...)
}
