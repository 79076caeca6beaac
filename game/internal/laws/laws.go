// Package laws says what the next generation does to each cell, and why. Life's
// four laws are read from a rule's table, so they are true of any rule and worded for it.
// A family with more states adds laws of its own.
//
// Only this package knows how a rule decides: by a table of 3×3 blocks, by a sum over a wide
// region, or by a table of states. Views see fates, numbers, offsets and sentences.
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

	// In a table of more than two states, in place of all the others:
	Stays
	Changes
	Appears
	Vanishes
	FateCount
)

// Verdict is a cell's fate, and the Number of its live neighbours. In a table of states it has the cell's State, and Number is the next.
type Verdict struct {
	Fate   Fate
	State  rule.State
	Number int32
}

// Law is one fate, worded for a rule.
type Law struct {
	Fate    Fate
	Name    string // "Survival"
	Wording string // "Alive, 2 or 3 neighbours: lives on"
}

// Laws are those by which a pattern leaves one generation.
type Laws struct {
	Title      string
	List       []Law
	Remark     string       // what else one must know to believe the picture; often ""
	Neighbours []plane.Cell // as offsets; none in a Ranged rule

	rule            rule.Rule
	table           rule.Table
	birth, survival counts
	fewest, most    int // neighbours with which a cell may survive
	someSurvive     bool
	runs            []run // of a Ranged rule's region
	verdicts        [len(rule.Table{})]Verdict

	transition       func(rule.Block) rule.State
	living, fixtures [256]uint8 // by state: alive or 0
}

const (
	centre     = 1 << 4 // of a rule.Table's index
	usualTitle = "The four laws"
)

// Of returns the laws of a rule. Only with B0 do they depend on the generation, and then on its parity.
func Of(r rule.Rule, generation int64) *Laws {
	switch {
	case r.Family() == rule.Ranged:
		return ofRanged(r, generation)
	case r.IsStateTable():
		return ofTable(r)
	}
	l := &Laws{Title: usualTitle, Neighbours: r.Neighbours(), rule: r, table: r.Table(generation)}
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
		l.verdicts[block].Number = int32(count)
		if block&centre != 0 {
			l.survival.record(count, lives)
		} else {
			l.birth.record(count, lives)
		}
	}
	l.fewest, l.most, l.someSurvive = l.survival.span()
	for block, lives := range l.table {
		verdict := &l.verdicts[block]
		verdict.Fate = l.fate(block&centre != 0, lives, int(verdict.Number))
	}
	l.List, l.Remark = append(l.list(), l.familyLaws()...), remark(r)
	return l
}

func (l *Laws) fate(alive, lives bool, neighbours int) Fate {
	switch {
	case alive && lives:
		return Survival
	case lives:
		return Reproduction
	case !alive:
		return Empty
	case l.someSurvive && neighbours < l.fewest:
		return UnderPopulation
	case l.someSurvive && neighbours > l.most:
		return Overcrowding
	}
	return Mismatch
}

// Around returns the places of a cell's neighbours: across an edge that is joined, and not beyond one that is not.
// It returns none if they are too many to outline.
func (l *Laws) Around(cell plane.Cell) (places []plane.Cell) {
	const mostOutlined = 5000
	offsets := l.Neighbours
	if l.rule.Family() == rule.Ranged {
		offsets = l.regionOffsets(cell, mostOutlined)
	}
	for _, offset := range offsets {
		if place, ok := l.rule.Fold(cell.Add(offset)); ok {
			places = append(places, place)
		}
	}
	return places
}

// Reach returns the box that holds a cell and its neighbours, as if no edge were near.
func (l *Laws) Reach(cell plane.Cell) plane.Rect {
	box := plane.Span(cell, cell)
	for _, offset := range l.Neighbours {
		box = box.Union(plane.Span(cell, cell.Add(offset)))
	}
	if l.rule.Family() == rule.Ranged {
		corner := plane.Cell{X: int64(l.rule.Range()), Y: int64(l.rule.Region().Radius())}
		box = plane.Span(cell.Sub(corner), cell.Add(corner))
	}
	return box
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

// at is for sums too, which negative weights can take below 0.
func (c counts) at(count int32) outcome {
	if count < 0 {
		return never
	}
	return c[count]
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
