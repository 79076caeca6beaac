// Package laws says what the next generation does to each cell, and why. Life's
// four laws are read from a rule's table, so they are true of any rule and worded for it.
// A family with more states adds laws of its own.
//
// Only this package knows that a rule is a table of 3×3 blocks. Views see fates,
// counts, offsets and sentences, so another family of rules needs its own way to
// fill a Survey and to word its laws, and perhaps more fates, and nothing else.
package laws

import (
	"math/bits"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Fate is what the next generation does to a cell.
type Fate uint8

// The fates, in the order in which they are listed.
const (
	Empty           Fate = iota // it is dead, and stays so
	UnderPopulation             // it has fewer neighbours than any cell that survives
	Survival
	Overcrowding // it has more than any that survives
	Reproduction
	Mismatch // it dies with neither too few nor too many, which never happens in Life

	// In rules of more than two states:
	Dying    // it died, and is still fading
	Killed   // it would survive, but for a wall or a killer
	Spawned  // it is born only because of a spawner
	HeldBack // it would be born, but for a catalyst or a wall
	Fixture  // it is a wall, or one of Investigator's states
	FateCount
)

// Verdict is a cell's fate, and the number of its live neighbours.
type Verdict struct {
	Fate       Fate
	Neighbours uint16
}

// Law is one fate, worded for a rule.
type Law struct {
	Fate    Fate
	Name    string // "Survival"
	Wording string // "Alive, 2 or 3 neighbours: lives on"
}

// Laws are those by which a pattern leaves one generation.
type Laws struct {
	List       []Law
	Remark     string       // what else one must know to believe the picture; often ""
	Neighbours []plane.Cell // as offsets

	rule            rule.Rule
	table           rule.Table
	birth, survival counts
	verdicts        [len(rule.Table{})]Verdict

	transition       func(rule.Block) rule.State
	living, fixtures [256]uint8 // by state: alive or 0
}

const centre = 1 << 4 // of a rule.Table's index

// Of returns the laws of a rule. Only with B0 do they depend on the generation, and then on its parity.
func Of(r rule.Rule, generation int64) *Laws {
	l := &Laws{Neighbours: r.Neighbours(), rule: r, table: r.Table(generation)}
	l.transition = r.Transition(generation)
	for state := range r.States() {
		if r.Lives(rule.State(state)) {
			l.living[state] = alive
		} else if l.isFixture(rule.State(state)) {
			l.fixtures[state] = alive
		}
	}
	var mask uint
	for _, offset := range l.Neighbours {
		mask |= 1 << (3*(offset.Y+1) + offset.X + 1)
	}
	l.birth, l.survival = make(counts, len(l.Neighbours)+1), make(counts, len(l.Neighbours)+1)
	for block, lives := range l.table {
		count := bits.OnesCount(uint(block) & mask)
		l.verdicts[block].Neighbours = uint16(count)
		if block&centre != 0 {
			l.survival.record(count, lives)
		} else {
			l.birth.record(count, lives)
		}
	}
	for block, lives := range l.table {
		verdict := &l.verdicts[block]
		verdict.Fate = l.fate(block&centre != 0, lives, int(verdict.Neighbours))
	}
	l.List, l.Remark = append(l.list(), l.familyLaws()...), remark(r)
	return l
}

func (l *Laws) fate(alive, lives bool, neighbours int) Fate {
	fewest, most, some := l.survival.span()
	switch {
	case alive && lives:
		return Survival
	case lives:
		return Reproduction
	case !alive:
		return Empty
	case some && neighbours < fewest:
		return UnderPopulation
	case some && neighbours > most:
		return Overcrowding
	}
	return Mismatch
}

// Around returns the places of a cell's neighbours: across an edge that is joined, and not beyond one that is not.
func (l *Laws) Around(cell plane.Cell) (places []plane.Cell) {
	for _, offset := range l.Neighbours {
		if place, ok := l.rule.Fold(cell.Add(offset)); ok {
			places = append(places, place)
		}
	}
	return places
}

// outcome says whether cells with some number of neighbours live in the next generation.
type outcome uint8

const (
	never outcome = 1 << iota
	always
	sometimes = never | always // by how the neighbours are arranged
)

// counts holds the outcome for each number of neighbours.
type counts []outcome

func (c counts) record(count int, lives bool) {
	if lives {
		c[count] |= always
	} else {
		c[count] |= never
	}
}

// with returns the numbers that have this outcome.
func (c counts) with(wanted outcome) (numbers []int) {
	for count, o := range c {
		if o == wanted {
			numbers = append(numbers, count)
		}
	}
	return numbers
}

// span returns the fewest and the most neighbours with which a cell may live.
func (c counts) span() (fewest, most int, some bool) {
	for count, o := range c {
		if o == never {
			continue
		}
		if !some {
			fewest = count
		}
		most, some = count, true
	}
	return fewest, most, some
}
