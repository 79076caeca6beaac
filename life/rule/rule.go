// Package rule reads and writes the rule strings of cellular automata,
// such as B3/S23, and turns them into transition tables.
//
// Parse covers Life-like rules on the Moore, von Neumann and hexagonal
// neighbourhoods, isotropic non-totalistic (Hensel) rules, B0 rules, and finite
// planes and tori. ParseAny adds MAP rules, other grids, Larger than Life and the
// families with more states. ParseWith adds the rules of files.
package rule

import (
	"math/bits"
	"strconv"
	"strings"
	"unique"

	"lifescope/life/internal/rulefile"
)

// Rule says which cells are born and which survive, and where cells may live.
// Equal rules compare equal with ==. The zero value is B3/S23 on the unbounded plane.
type Rule struct {
	// Each is held as its difference from Life's, which makes the zero value Life.
	birthChange, survivalChange conditions

	neighbourhood neighbourhood
	grid          grid
	family        Family
	lastState     State                        // in Generations, Tabled and Ranged
	mapped        unique.Handle[Table]         // in place of birth and survival, for a MAP rule
	file          unique.Handle[rulefile.File] // in Tabled
	ranged        unique.Handle[ranged]        // in Ranged
}

// conditions holds, for each number of live neighbours, one bit for each Hensel letter that applies.
type conditions [9]uint16

func (c conditions) xor(other conditions) conditions {
	for count := range c {
		c[count] ^= other[count]
	}
	return c
}

func lifeBirth() conditions    { return conditions{3: everyLetter(3)} }
func lifeSurvival() conditions { return conditions{2: everyLetter(2), 3: everyLetter(3)} }

func (r Rule) birth() conditions    { return r.birthChange.xor(lifeBirth()) }
func (r Rule) survival() conditions { return r.survivalChange.xor(lifeSurvival()) }

// neighbourhood is the set of cells that count as neighbours.
type neighbourhood uint8

const (
	moore neighbourhood = iota
	vonNeumann
	hexagonal
	oneDimensional // only in Tabled
	rowAbove       // only in Wolfram rules
)

// mask returns the neighbours as bits of a Table index.
func (n neighbourhood) mask() uint {
	return [...]uint{moore: 0b111_101_111, vonNeumann: 0b010_101_010, hexagonal: 0b110_101_011, oneDimensional: 0b000_101_000, rowAbove: 0b000_000_111}[n]
}

func (n neighbourhood) size() int { return bits.OnesCount(n.mask()) }

func (n neighbourhood) suffix() string {
	return [...]string{moore: "", vonNeumann: "V", hexagonal: "H"}[n]
}

// String returns the canonical spelling, with any grid suffix: "B36/S23", "B2-a/S12", "B3/S23:T30,20", "LifeHistory", "345/2/4".
func (r Rule) String() string { return r.baseString() + r.familySuffix() + r.grid.String() }

func (r Rule) baseString() string {
	if number, ok := r.Wolfram(); ok {
		return "W" + strconv.Itoa(number)
	}
	switch {
	case r.family == Tabled:
		return r.file.Value().Name
	case r.family == Ranged:
		return r.rangedString()
	case r.IsMap():
		return r.mapString()
	case r.family == Generations:
		return r.survival().spelling(r.neighbourhood) + "/" + r.birth().spelling(r.neighbourhood)
	case r.family != TwoState && r == Rule{family: r.family, grid: r.grid}:
		return "Life"
	}
	return "B" + r.birth().spelling(r.neighbourhood) + "/S" + r.survival().spelling(r.neighbourhood) + r.neighbourhood.suffix()
}

func (r Rule) familySuffix() string {
	switch {
	case r.family == TwoState, r.family == Tabled, r.family == Ranged:
		return ""
	case r.family != Generations:
		return r.family.String()
	case r.IsMap():
		return "/" + strconv.Itoa(r.States())
	}
	return "/" + strconv.Itoa(r.States()) + r.neighbourhood.suffix()
}

func (c conditions) spelling(hood neighbourhood) string {
	var text strings.Builder
	for count, chosen := range c {
		if chosen == 0 {
			continue
		}
		text.WriteByte(byte('0' + count))
		if chosen == everyLetter(count) {
			continue
		}
		plain, inverse := spell(hood.lettersOf(count), chosen), "-"+spell(hood.lettersOf(count), ^chosen)
		if len(inverse) < len(plain) {
			plain = inverse
		}
		text.WriteString(plain)
	}
	return text.String()
}
