package rule

import (
	"encoding/base64"
	"strings"
	"unique"
)

// A MAP rule lists, in base64, the next state for every arrangement of a cell and its neighbours.

// mapOrder returns the bits of a Table index that make up a MAP index, highest first.
// Golly reads a hexagonal map backwards when the rule has two states, and files follow it.
func mapOrder(hood neighbourhood, plain bool) []int {
	switch {
	case hood == moore:
		return []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	case hood == vonNeumann:
		return []int{1, 3, 4, 5, 7}
	case plain:
		return []int{7, 8, 3, 4, 5, 0, 1}
	}
	return []int{0, 1, 3, 4, 5, 7, 8}
}

func mapIndex(block int, order []int) (index int) {
	for _, bit := range order {
		index = index<<1 | block>>bit&1
	}
	return index
}

// parseMap reads what follows the word MAP.
func parseMap(text string, plain bool) (Rule, error) {
	text = strings.TrimRight(text, "=")
	hood, known := map[int]neighbourhood{86: moore, 22: hexagonal, 6: vonNeumann}[len(text)]
	bits, err := base64.RawStdEncoding.DecodeString(text)
	if !known || err != nil {
		return Rule{}, malformed("MAP takes 86, 22 or 6 characters of base64")
	}
	var table Table
	order := mapOrder(hood, plain)
	for block := range table {
		index := mapIndex(block, order)
		table[block] = bits[index/8]<<(index%8)&0x80 != 0
	}
	return Rule{neighbourhood: hood, mapped: unique.Make(table)}, nil
}

// IsMap reports whether the base is given case by case, as MAP, Wolfram and Tabled rules are, so that it need not have any symmetry.
func (r Rule) IsMap() bool { return r.mapped != unique.Handle[Table]{} || r.family == Tabled }

func (r Rule) mapString() string {
	order := mapOrder(r.neighbourhood, r.family == TwoState)
	bits := make([]byte, 1<<len(order)/8)
	for block, lives := range r.mapped.Value() {
		if index := mapIndex(block, order); lives {
			bits[index/8] |= 0x80 >> (index % 8)
		}
	}
	return "MAP" + base64.RawStdEncoding.EncodeToString(bits)
}
