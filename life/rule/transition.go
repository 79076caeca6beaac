package rule

// Block is the states of a cell and the eight around it, row by row. The cell is at index 4.
type Block [9]State

// Transition returns the function that gives a cell's next state, on leaving this generation.
// It is the plain definition of every family, and far slower than an Organism. It panics for a Ranged rule, which has SumsAt.
func (r Rule) Transition(generation int64) func(Block) State {
	if r.family == Tabled {
		return r.tabledTransition()
	}
	table, mask := r.Table(generation), r.neighbourhood.mask()
	next := [...]func(surroundings) State{
		TwoState: surroundings.twoState, Generations: surroundings.generations,
		History: surroundings.super, Super: surroundings.super, Investigator: surroundings.investigator,
	}[r.family]
	return func(b Block) State {
		s := surroundings{block: b, self: b[4], table: &table, lastState: r.lastState}
		for i, state := range b {
			if mask>>i&1 != 0 {
				s.near |= statesOf(state)
			}
		}
		return next(s)
	}
}

// stateSet has a bit for each state below 32, which are all that History, Super and Investigator have.
type stateSet uint32

const oddStates stateSet = 0xaaaaaaaa

func statesOf(states ...State) (set stateSet) {
	for _, s := range states {
		set |= 1 << s
	}
	return set
}

func (set stateSet) has(s State) bool { return set>>s&1 != 0 }

// surroundings is what a cell sees.
type surroundings struct {
	block     Block
	self      State
	near      stateSet
	table     *Table
	lastState State
}

func (s surroundings) touches(states ...State) bool { return s.near&statesOf(states...) != 0 }

// lives reports what the base makes of the cell, if these states are alive.
func (s surroundings) lives(alive stateSet) bool {
	index := 0
	for i, state := range s.block {
		if alive.has(state) {
			index |= 1 << i
		}
	}
	return s.table[index]
}

func (s surroundings) twoState() State {
	if s.lives(statesOf(Alive)) {
		return Alive
	}
	return 0
}

func (s surroundings) generations() State {
	switch {
	case s.self <= Alive && s.lives(statesOf(Alive)):
		return Alive
	case s.self == 0 || s.self == s.lastState:
		return 0
	}
	return s.self + 1
}

func (s surroundings) super() State {
	walled := s.touches(Wall)
	switch {
	case s.self == Wall:
		return Wall
	case walled && (s.self == 7 || s.self == 8 || s.self >= 13):
		return 0
	case s.self%2 == 1 && (walled || !s.lives(oddStates)):
		return superRemains(s.self)
	case s.self%2 == 1:
		return s.self
	case s.lives(oddStates):
		return s.superBirth()
	}
	return s.superLabel()
}

// superRemains returns what a live cell leaves when it dies.
func superRemains(s State) State {
	switch {
	case s == StartAlive:
		return MarkedDead
	case s >= 13:
		return 0
	}
	return s + 1
}

// superBirth keeps a cell's mark, or else gives it its parents' colour.
func (s surroundings) superBirth() State {
	if s.self == MarkedDead || s.self == 8 {
		return s.self - 1
	}
	parents := s.near & oddStates
	for colour := State(9); colour <= 25; colour += 2 {
		mark := State(7)
		if colour >= 13 {
			mark = MarkedAlive
		}
		if parents == statesOf(colour) || parents == statesOf(colour, mark) {
			return colour
		}
	}
	if parents&statesOf(1, 3, 5, 9, 11) == 0 {
		return 13
	}
	return Alive
}

// superLabel is for a dead cell that stays dead.
func (s surroundings) superLabel() State {
	disturbed := s.near&oddStates != 0 || s.touches(14)
	switch {
	case s.self == 14:
		return 0
	case s.self == 16 && disturbed:
		return 14
	case s.self == 24 && (disturbed || s.touches(18)), s.self == 20 && s.touches(18):
		return 18
	case s.self == 18 && s.touches(22):
		return 22
	case s.self == 22 && s.touches(20):
		return 20
	}
	return s.self
}

func (s surroundings) investigator() State {
	alive := statesOf(1, 2, 4, 6, 8, 10, 12, 15, 16)
	switch s.self {
	case 0:
		catalysed := s.touches(15, 16) && !s.touches(Alive)
		if s.touches(8, 9, 12, 13, 14) || !catalysed && s.lives(alive|statesOf(17, 19)) {
			return Alive
		}
		return 0
	case Alive:
		if !s.touches(2, 3, 6, 7, 14, 16) && s.lives(alive|statesOf(18, 20)) {
			return Alive
		}
		return 0
	case 6, 10, 12, 19:
		return s.self + 1
	case 7, 11, 13, 20:
		return s.self - 1
	}
	return s.self
}
