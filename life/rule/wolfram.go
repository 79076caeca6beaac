package rule

import (
	"strconv"
	"strings"
	"unique"
)

// A Wolfram rule draws time downward: no cell dies, and a cell is born by the three above it.

// wolframBit returns the bit of a rule's number that applies to a block.
func wolframBit(block int) int { return mapIndex(block, []int{0, 1, 2}) }

func isWolfram(lower string) bool {
	number, ok := strings.CutPrefix(lower, "w")
	return ok && number != "" && strings.Trim(number, digits) == ""
}

// parseWolfram reads what follows the W.
func parseWolfram(text string) (Rule, error) {
	number, err := strconv.ParseUint(text, 10, 8)
	if err != nil {
		return Rule{}, malformed("a Wolfram rule's number is 0 to 254")
	}
	if number%2 == 1 {
		return Rule{}, malformed("a Wolfram rule's number must be even, as an odd one would fill the whole plane at once")
	}
	var table Table
	for block := range table {
		table[block] = block&centre != 0 || number>>wolframBit(block)&1 != 0
	}
	return Rule{neighbourhood: rowAbove, mapped: unique.Make(table)}, nil
}

// Wolfram returns the number of a rule such as W110, or false for any other.
func (r Rule) Wolfram() (number int, ok bool) {
	if r.neighbourhood != rowAbove {
		return 0, false
	}
	table := r.mapped.Value()
	for block := range 8 {
		if table[block] {
			number |= 1 << wolframBit(block)
		}
	}
	return number, true
}
