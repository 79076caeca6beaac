package kernel

import (
	"lifescope/life/internal/quad"
	"lifescope/life/rule"
)

// family is the logic of a rule's cells, as rule.Rule.Transition defines them.
// It keeps the facts that suit it from one generation to the next, and turns them into planes on demand.
type family interface {
	step()
	planes() []wire
}

func newFamily(l *logic, r rule.Rule, highest rule.State, planes []wire) family {
	switch {
	case r.Family() == rule.Generations:
		return &generations{l, highest, planes[0], l.andNot(planes[0], l.or(planes[1:]...)), planes[1:]}
	case r.Family() == rule.Investigator:
		return &investigator{decode(l, highest, planes)}
	case highest > rule.Wall:
		return &super{decode(l, highest, planes)}
	}
	return newHistory(l, highest, planes)
}

// Reachable returns a state above which none can come of the states up to highest.
func Reachable(r rule.Rule, highest rule.State) rule.State {
	last := rule.State(r.States() - 1)
	switch {
	case r.Family() == rule.Investigator && highest < 6:
		return max(highest, 1)
	case r.Family() == rule.Investigator && highest < 19:
		return highest + 1
	case !r.HasMarks() || highest > 13:
		return last
	case highest > rule.Wall:
		return 13
	case highest == rule.MarkedAlive:
		return rule.MarkedDead
	}
	return max(highest, rule.Trail)
}

type generations struct {
	*logic
	last            rule.State
	occupied, alive wire
	age             []wire // the binary digits of the state less one
}

func (g *generations) step() {
	// No age is higher than the last, so its set digits are enough to tell it by.
	oldest := always
	for k, digit := range g.age {
		if (g.last-1)>>k&1 != 0 {
			oldest = g.and(oldest, digit)
		}
	}
	g.alive = g.andNot(g.lives(g.alive), g.andNot(g.occupied, g.alive))
	ageing := g.andNot(g.andNot(g.occupied, g.alive), oldest)
	g.occupied = g.or(g.alive, ageing)
	older, carry := make([]wire, len(g.age)), ageing
	for k, digit := range g.age {
		older[k] = g.choose(digit, carry, g.andNot(ageing, carry))
		carry = g.and(carry, digit)
	}
	g.age = older
}

func (g *generations) planes() []wire { return append([]wire{g.occupied}, g.age...) }

// history also serves Super while a pattern has only the states that they share.
type history struct {
	*logic
	count                               int
	visited, alive, marked, start, wall wire
}

func newHistory(l *logic, highest rule.State, planes []wire) *history {
	var p [4]wire
	copy(p[:], planes)
	h := &history{logic: l, count: len(planes), visited: p[0], alive: l.andNot(p[0], p[1]), start: p[3]}
	if highest == rule.Wall {
		h.start, h.wall = l.andNot(p[3], p[1]), l.and(p[3], p[1])
	}
	h.marked = l.or(p[2], h.start)
	return h
}

func (h *history) step() {
	barred := h.or(h.wall, h.and(h.alive, h.touches(h.wall)))
	h.alive = h.andNot(h.lives(h.alive), barred)
	h.visited, h.start = h.or(h.visited, h.alive), h.and(h.start, h.alive)
}

func (h *history) planes() []wire {
	return []wire{h.visited, h.andNot(h.visited, h.alive), h.andNot(h.marked, h.start), h.or(h.start, h.wall)}[:h.count]
}

// oneHot holds a wire for each state. That of state 0 is unused.
type oneHot struct {
	*logic
	count int
	is    [26]wire
}

func decode(l *logic, highest rule.State, planes []wire) oneHot {
	a := oneHot{logic: l, count: len(planes)}
	for state := 1; state <= int(highest); state++ {
		a.is[state] = planes[0]
		for k, digit := range planes[1:] {
			if (state-1)>>k&1 != 0 {
				a.is[state] = l.and(a.is[state], digit)
			} else {
				a.is[state] = l.andNot(a.is[state], digit)
			}
		}
	}
	return a
}

func (a *oneHot) planes() []wire {
	planes := make([]wire, a.count)
	for state := 1; state < len(a.is); state++ {
		for k := range planes {
			if quad.Digits(rule.State(state))>>k&1 != 0 {
				planes[k] = a.or(planes[k], a.is[state])
			}
		}
	}
	return planes
}

func (a *oneHot) in(states ...int) wire {
	union := never
	for _, state := range states {
		union = a.or(union, a.is[state])
	}
	return union
}

func (a *oneHot) empty() wire { return a.andNot(always, a.or(a.is[1:]...)) }

type investigator struct{ oneHot }

func (v *investigator) step() {
	seemAlive := v.in(2, 4, 6, 8, 10, 12, 15, 16, 1)
	born := v.lives(v.or(seemAlive, v.in(17, 19)))
	born = v.andNot(born, v.andNot(v.touches(v.in(15, 16)), v.touches(v.is[1])))
	born = v.or(born, v.touches(v.in(8, 9, 12, 13, 14)))
	survives := v.andNot(v.lives(v.or(seemAlive, v.in(18, 20))), v.touches(v.in(2, 3, 6, 7, 14, 16)))
	v.is[1] = v.choose(v.is[1], v.andNot(born, v.or(v.is[2:]...)), survives)
	for _, state := range []int{6, 10, 12, 19} {
		v.is[state], v.is[state+1] = v.is[state+1], v.is[state]
	}
}

type super struct{ oneHot }

func (s *super) step() {
	alive := s.in(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25)
	lives, walled := s.lives(alive), s.touches(s.is[rule.Wall])
	var next [len(s.is)]wire
	add := func(state int, cells wire) { next[state] = s.or(next[state], cells) }
	born := s.and(s.empty(), lives)
	for state := 1; state < len(s.is); state++ {
		cells := s.is[state]
		if state == 7 || state == 8 || state >= 13 {
			cells = s.andNot(cells, walled)
		}
		switch {
		case state == int(rule.Wall):
			add(state, cells)
		case state%2 == 1:
			survivors := s.and(cells, s.andNot(lives, walled))
			add(state, survivors)
			add([len(s.is)]int{1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12}[state], s.andNot(cells, survivors))
		case state == 4 || state == 8:
			add(state-1, s.and(cells, lives))
			add(state, s.andNot(cells, lives))
		default:
			born = s.or(born, s.and(cells, lives))
			changed, to := s.label(state, alive)
			cells = s.andNot(cells, lives)
			add(to, s.and(cells, changed))
			add(state, s.andNot(cells, changed))
		}
	}
	for colour, cells := range s.colours(born) {
		add(colour, cells)
	}
	s.is = next
}

// label says where a dead cell of this state changes, and into what.
func (s *super) label(state int, alive wire) (changed wire, to int) {
	switch state {
	case 14:
		return always, 0
	case 16:
		return s.touches(s.or(alive, s.is[14])), 14
	case 24:
		return s.touches(s.or(alive, s.in(14, 18))), 18
	case 18:
		return s.touches(s.is[22]), 22
	case 22:
		return s.touches(s.is[20]), 20
	case 20:
		return s.touches(s.is[18]), 18
	}
	return never, 0
}

// colours shares out the newborn cells among the states that their parents give them.
func (s *super) colours(born wire) (colours [26]wire) {
	rest := born
	for colour := 9; colour < len(s.is); colour += 2 {
		mark, others := 7, never
		if colour >= 13 {
			mark = int(rule.MarkedAlive)
		}
		for other := 1; other < len(s.is); other += 2 {
			if other != colour && other != mark {
				others = s.or(others, s.touches(s.is[other]))
			}
		}
		colours[colour] = s.andNot(s.and(born, s.touches(s.is[colour])), others)
		rest = s.andNot(rest, colours[colour])
	}
	plain := s.touches(s.in(1, 3, 5, 9, 11))
	colours[1], colours[13] = s.and(rest, plain), s.or(colours[13], s.andNot(rest, plain))
	return colours
}
