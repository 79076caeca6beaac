package rule

import "math/bits"

// Table holds the next state of the centre of every 3x3 block. The cell at
// (dx, dy) from the centre is bit 3*(dy+1)+(dx+1) of the index.
type Table [512]bool

const (
	centre   = 1 << 4
	allCells = 1<<9 - 1
)

// Table returns the transitions for leaving the given generation. In a rule
// of more than two states they are those of its Base; Transition has the whole.
// It panics for a Tabled rule of more than two states, which has no such base, and for any Ranged rule.
//
// A rule with B0 would turn the whole empty plane on. As in Golly, the cells
// held are then those that differ from the background, so entry 0 is always false.
func (r Rule) Table(generation int64) Table {
	if r.family == Tabled {
		return r.tabledTable()
	}
	literal := r.literalTable()
	if !literal[0] {
		return literal
	}
	wasOn, willBeOn := true, true
	if r.Alternates() {
		wasOn = generation&1 != 0
		willBeOn = !wasOn
	}
	var table Table
	for block := range table {
		actual := block
		if wasOn {
			actual ^= allCells
		}
		table[block] = literal[actual] != willBeOn
	}
	return table
}

// Alternates reports whether the table depends on the parity of the generation,
// as it does when the background of a B0 rule flashes on and off.
func (r Rule) Alternates() bool {
	if r.family == Ranged {
		return r.ranged.Value().alternates
	}
	if r.family == Tabled {
		return false
	}
	if r.IsMap() {
		table := r.mapped.Value()
		return table[0] && !table[allCells]
	}
	return r.birth()[0] != 0 && r.survival()[r.neighbourhood.size()] == 0
}

// literalTable returns the rule as it is written, with no regard to the background.
func (r Rule) literalTable() Table {
	if r.family == Ranged {
		panic("rule: " + printable(r.String()) + " has no table of 3x3 blocks")
	}
	if r.IsMap() {
		return r.mapped.Value()
	}
	birth, survival := r.birth(), r.survival()
	letters := letterBits()
	if r.neighbourhood == hexagonal {
		letters = hexagonalLetterBits()
	}
	var table Table
	for block := range uint(len(table)) {
		neighbours := block & r.neighbourhood.mask()
		applies := &birth
		if block&centre != 0 {
			applies = &survival
		}
		table[block] = applies[bits.OnesCount(neighbours)]&letters[neighbours] != 0
	}
	return table
}
