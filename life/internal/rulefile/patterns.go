package rulefile

import (
	"math/bits"
	"slices"
)

// stateSet has a bit for each state.
type stateSet [4]uint64

func (s *stateSet) has(state uint8) bool { return s[state/64]>>(state%64)&1 != 0 }
func (s *stateSet) add(state uint8)      { s[state/64] |= 1 << (state % 64) }

func (s stateSet) without(other stateSet) stateSet {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

func (s *stateSet) members(yield func(uint8) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(uint8(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// numbered gives each different value a number.
type numbered[T comparable] struct {
	values  []T
	numbers map[T]uint32
}

func (n *numbered[T]) of(value T) uint32 {
	number, known := n.numbers[value]
	if !known {
		if n.numbers == nil {
			n.numbers = map[T]uint32{}
		}
		number = uint32(len(n.values))
		n.values = append(n.values, value)
		n.numbers[value] = number
	}
	return number
}

// link is a pattern: what a row asks of the neighbours that are still to be read. Rows that end alike share their links.
// Under permute, a pattern's sets are sorted, and may be met in any order.
type link struct{ set, rest uint32 }

// patterns holds every link. Pattern 0 is the empty one, and set 0 has every state.
type patterns struct {
	sets    numbered[stateSet]
	links   numbered[link]
	always  []bool // for each pattern, whether anything matches it
	permute bool
	moves   [][]link // under permute, for each pattern, as far as they have been needed
	work    int      // in steps of compiling
}

func newPatterns(states int, permute bool) *patterns {
	p := &patterns{permute: permute, always: []bool{true}}
	var all stateSet
	for state := range states {
		all.add(uint8(state))
	}
	p.sets.of(all)
	p.links.values = []link{{}}
	return p
}

// of returns the pattern of these sets.
func (p *patterns) of(sets []uint32) uint32 { return p.before(0, sets) }

// before returns the pattern of these sets and then those of another.
func (p *patterns) before(pattern uint32, sets []uint32) uint32 {
	for _, set := range slices.Backward(sets) {
		rest := pattern
		pattern = p.links.of(link{set, rest})
		if int(pattern) == len(p.always) {
			p.always = append(p.always, set == 0 && p.always[rest])
		}
	}
	return pattern
}

// after returns what is left of a pattern when the next neighbour is in each of some sets.
func (p *patterns) after(pattern uint32) []link {
	if !p.permute {
		return p.links.values[pattern : pattern+1]
	}
	if int(pattern) >= len(p.moves) {
		p.moves = append(p.moves, make([][]link, len(p.always)-len(p.moves))...)
	}
	if p.moves[pattern] == nil {
		p.moves[pattern] = p.inAnyOrder(pattern)
	}
	return p.moves[pattern]
}

func (p *patterns) inAnyOrder(pattern uint32) []link {
	sets, rests := make([]uint32, 0, 8), make([]uint32, 0, 8)
	for at := pattern; at != 0; at = p.links.values[at].rest {
		sets = append(sets, p.links.values[at].set)
		rests = append(rests, p.links.values[at].rest)
	}
	const lookUp = 6 // steps, as it misses the cache
	p.work += lookUp * len(sets) * len(sets)
	moves := make([]link, 0, len(sets))
	for i, set := range sets {
		if i == 0 || set != sets[i-1] {
			moves = append(moves, link{p.withoutNarrower(set, sets), p.before(rests[i], sets[:i])})
		}
	}
	return moves
}

// withoutNarrower leaves out of a set the states that are best spent on another, which lies within it.
func (p *patterns) withoutNarrower(set uint32, others []uint32) uint32 {
	wide := p.sets.values[set]
	left := wide
	for _, other := range others {
		if narrow := p.sets.values[other]; other != set && narrow.without(wide) == (stateSet{}) {
			left = left.without(narrow)
		}
	}
	if left == wide {
		return set
	}
	return p.sets.of(left)
}

// classes groups the states that no set tells apart. It returns each state's class, and the first state of each class.
func (p *patterns) classes(states int) (classOf, firsts []uint8) {
	classOf = make([]uint8, states)
	for _, set := range p.sets.values {
		var split [256][2]uint32 // 1 + the new class of those outside and inside the set
		firsts = firsts[:0]
		for state, class := range classOf {
			to := &split[class][set[state/64]>>(state%64)&1]
			if *to == 0 {
				firsts = append(firsts, uint8(state))
				*to = uint32(len(firsts))
			}
			classOf[state] = uint8(*to - 1)
		}
	}
	return classOf, firsts
}
