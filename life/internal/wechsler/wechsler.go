// Package wechsler reads and writes the part of an apgcode after the underscore:
// the cells in extended Wechsler format, strips of five rows with one character a column.
package wechsler

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lifescope/life/plane"
)

const (
	base36      = "0123456789abcdefghijklmnopqrstuvwxyz"
	stripHeight = 5
	// Runs of empty columns from shortestGap to longestGap are y and one character.
	shortestGap, longestGap = 4, 39
)

// Decode calls set for each live cell, counted from (0, 0), and stops at its first error.
func Decode(body string, set func(x, y int64) error) error {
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
				if value&1 == 0 {
					continue
				}
				if err := set(x, y); err != nil {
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

// Encode returns the text for these cells as they stand, in any order and at any position. A canonical
// apgcode has the shortest such text over all phases and orientations, and the first in ASCII order
// among those. Its length grows with the bounding box, so it suits only small objects.
func Encode(cells []plane.Cell) string {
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
