package rule

import (
	"math/bits"
	"strings"
)

// On the hexagonal grid 2, 3 or 4 neighbours lie in one of three ways: o (side by side), m, and p (evenly apart).
// In a set of letters p has every bit but the first two, so that a bare digit is everyLetter here too.

func (n neighbourhood) lettersOf(count int) string {
	switch {
	case n == moore:
		return lettersOf(count)
	case n == hexagonal && count >= 2 && count <= 4:
		return "omp"
	}
	return ""
}

// letter returns the set that has just the letter at an index of lettersOf.
func (n neighbourhood) letter(count, index int) uint16 {
	if n == hexagonal && index == 2 {
		return everyLetter(count) &^ 0b11
	}
	return 1 << index
}

// hexagonalLetterBits is letterBits for the hexagonal grid.
func hexagonalLetterBits() (letters [512]uint16) {
	for ring := range uint(64) {
		block := 0
		for place, bit := range []int{1, 5, 8, 7, 3, 0} { // clockwise from north
			block |= int(ring>>place&1) << bit
		}
		few := ring // from four neighbours up, the letter describes the dead ones
		if bits.OnesCount(ring) > 3 {
			few ^= 63
		}
		apart := func(places int) int { return bits.OnesCount(few & (few>>places | few<<(6-places))) }
		index := 1
		switch count := bits.OnesCount(few); {
		case count < 2 || apart(1) == count-1:
			index = 0
		case count == 2 && apart(3) > 0, apart(2) == 3:
			index = 2
		}
		letters[block] = 1 << index
	}
	return letters
}

// hasHexagonalLetters reports whether the rule is hexagonal, and tells apart ways in which its neighbours lie.
func (r Rule) hasHexagonalLetters() bool {
	return r.neighbourhood == hexagonal && strings.ContainsAny(r.birth().spelling(hexagonal)+r.survival().spelling(hexagonal), "omp")
}
