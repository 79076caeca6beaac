package rule

import (
	"cmp"
	"errors"
	"fmt"
)

// State is what a cell holds. 0 is the background, and 1 is alive in every family.
type State = uint8

// Family says what a rule adds to its two-state base. Parse gives only the first.
type Family uint8

// The families.
const (
	TwoState Family = iota
	// Generations cells that die pass through further states, in which they can neither count nor be born.
	Generations
	// History is the base with marks: odd states are alive, 2 is a trail, and 6 a wall.
	History
	// Super is History with 19 more states, for colours and labels.
	Super
	// Investigator has fixed states that kill, spawn or pretend to be alive.
	Investigator
	// Tabled rules are tables or trees, from a file or built in. They have no two-state base, and every state but 0 lives.
	Tabled
	// Ranged is Larger than Life and HROT: a cell adds up a Region that may reach far, and may die as in Generations.
	// It has no Table and no Transition, and its Base is Ranged too.
	Ranged
)

// The states of History, which Super shares.
const (
	Alive       State = 1
	Trail       State = 2
	MarkedAlive State = 3
	MarkedDead  State = 4
	StartAlive  State = 5
	Wall        State = 6
)

// IsTrail reports whether a state of History or Super only says that a cell was once alive.
func IsTrail(s State) bool {
	const secondTrail, thirdTrail = 10, 12 // of Super
	return s == Trail || s == secondTrail || s == thirdTrail
}

// String returns the family's name.
func (f Family) String() string {
	if names := [...]string{"two-state", "Generations", "History", "Super", "Investigator", "rule table", "Larger than Life"}; int(f) < len(names) {
		return names[f]
	}
	return fmt.Sprintf("Family(%d)", uint8(f))
}

// Family returns the rule's family.
func (r Rule) Family() Family { return r.family }

// States returns how many states a cell can have, from 2 to 256.
func (r Rule) States() int {
	listed := int(r.lastState) + 1
	return [...]int{TwoState: 2, Generations: listed, History: 7, Super: 26, Investigator: 21, Tabled: listed, Ranged: listed}[r.family]
}

// Range returns how far away a cell's neighbours can lie, which is the speed of light.
func (r Rule) Range() int {
	if r.family == Ranged {
		return r.Region().reach()
	}
	return 1
}

// HasMarks reports whether the rule is History or Super, whose live cells evolve as in the base wherever no wall touches them.
func (r Rule) HasMarks() bool { return r.family == History || r.family == Super }

// IsStateTable reports whether the rule is Tabled and has more than two states. Its symmetries are then not known.
func (r Rule) IsStateTable() bool { return r.family == Tabled && r.States() > 2 }

// Base returns the two-state rule that this one builds on, on the same grid. A Tabled rule builds on none, and is its own Base.
func (r Rule) Base() Rule {
	if r.family == Ranged {
		return r.rangedBase()
	}
	if r.family == Tabled {
		return r
	}
	r.family, r.lastState = TwoState, 0
	return r
}

// WithFamily returns the rule of a family with the same base and grid. A rule can
// stay in Generations but not enter it, as that takes a number of states.
func (r Rule) WithFamily(f Family) (Rule, error) {
	switch {
	case f == r.family:
		return r, nil
	case r.family == Tabled || f == Tabled, r.family == Ranged || f == Ranged, r.neighbourhood == rowAbove:
		return Rule{}, fmt.Errorf("%v has no %v form", r, f)
	case f == Generations || f > Investigator:
		return Rule{}, errors.New("write a Generations rule with its number of states, as in 345/2/4")
	case f != TwoState && r.Alternates():
		return Rule{}, fmt.Errorf("%v has no %v form, as its background flashes", r, f)
	}
	r = r.Base()
	r.family = f
	return r, nil
}

// Lives reports whether a cell in this state is one of the live ones, and not a mark, a dying cell or a fixture.
func (r Rule) Lives(s State) bool {
	return s == Alive || r.HasMarks() && s%2 == 1 || r.family == Tabled && s != 0
}

// Convert returns what a state becomes when a pattern changes from this rule to another.
// Marks survive between History and Super, and dying cells within Generations. To or from a
// Tabled rule, a state keeps its number if the new rule has it. Otherwise only the live cells survive.
func (r Rule) Convert(s State, to Rule) State {
	switch {
	case r.family == to.family && int(s) < to.States(), r.family == History && to.family == Super:
		return s
	case (r.family == Tabled || to.family == Tabled) && int(s) < to.States():
		return s
	case r.family == Super && to.family == History:
		return superToHistory(s)
	case r.Lives(s):
		return Alive
	}
	return 0
}

func superToHistory(s State) State {
	switch {
	case s <= Wall:
		return s
	case s == 7 || s == 8:
		return s - 7 + MarkedAlive
	case s%2 == 1:
		return Alive
	case IsTrail(s):
		return Trail
	}
	return 0
}

// StateName returns a few words for a state, such as "Marked dead".
func (r Rule) StateName(s State) string {
	var names []string
	switch r.family {
	case Tabled:
		return cmp.Or(r.Looks().StateName(s), fmt.Sprintf("State %d", s))
	case Generations, Ranged:
		if s > Alive {
			return fmt.Sprintf("Dying %d", s-1)
		}
	case History, Super:
		names = []string{
			"Trail", "Marked alive", "Marked dead", "Alive from the start", "Wall",
			"Marked alive, no trail", "Marked dead, no trail", "Second colour", "Second trail", "Third colour", "Third trail",
			"Alive, no trail", "Label for one generation", "Colour 15, no trail", "Label until touched", "Colour 17, no trail",
			"Cycling label 1", "Colour 19, no trail", "Cycling label 2", "Colour 21, no trail", "Cycling label 3",
			"Colour 23, no trail", "Hidden label", "Colour 25, no trail",
		}
	case Investigator:
		names = []string{
			"Killer, seems alive", "Killer, seems dead", "Fixed alive", "Fixed dead",
			"Blinking killer, on", "Blinking killer, off", "Spawner, seems alive", "Spawner, seems dead",
			"Blinking, on", "Blinking, off", "Blinking spawner, on", "Blinking spawner, off",
			"Killer and spawner", "Catalyst", "Killing catalyst", "Alive for births", "Alive for survival",
			"Blinking, for births", "Blinking, for survival",
		}
	}
	names = append([]string{"Dead", "Alive"}, names...)
	if int(s) < min(len(names), r.States()) {
		return names[s]
	}
	return fmt.Sprintf("State %d", s)
}
