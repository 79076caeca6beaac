package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"strconv"

	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/plane"
)

// leadingDigits reads up to eight decimal digits at once, and returns their value
// and number. The text must hold at least eight bytes.
func leadingDigits(text []byte) (value uint64, size int) {
	const ones = 0x0101010101010101
	word := binary.LittleEndian.Uint64(text) ^ '0'*ones
	// A byte is now a digit if it is under 10, that is, if adding 118 leaves its top bit clear.
	size = bits.TrailingZeros64((word+118*ones|word)&(0x80*ones)) / 8
	word <<= 64 - 8*uint(size)
	// Neighbouring digits merge into pairs, then fours, then all eight.
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32, size
}

// Cell reads two coordinates, separated by blanks or a comma.
func Cell(text []byte) (plane.Cell, error) {
	fields := bytes.FieldsFunc(bytes.ReplaceAll(text, []byte("−"), []byte("-")), func(r rune) bool {
		return chars.IsBlank(r) || r == ',' || r == ';' || r == '(' || r == ')'
	})
	var cell plane.Cell
	err := strconv.ErrSyntax
	if len(fields) == 2 {
		// A number that is too large comes back as the largest.
		x, errX := strconv.ParseInt(string(fields[0]), 10, 64)
		y, errY := strconv.ParseInt(string(fields[1]), 10, 64)
		cell, err = plane.Cell{X: x, Y: y}, errors.Join(errX, errY)
	}
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return plane.Cell{}, fmt.Errorf("expected two whole numbers, x and y, but found %s", chars.Excerpt(text))
	case !plane.Everywhere().Contains(cell):
		return plane.Cell{}, quad.ErrPastLimit
	}
	return cell, nil
}
