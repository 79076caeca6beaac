package native

import (
	"math/bits"
	"slices"
)

// shrinker rewires one gate at a time. A gate need only be right for the blocks in which the output
// depends on it, so other wires often serve as its operands, and what fed it is then needed no more.
// It takes changes that save nothing too, by chance, since they open the way to others.
type shrinker struct {
	*Network
	order   []Wire // of all the gates, needed or not
	flipped []truth
	after   []bool // the gate in hand feeds this one
	needed  []bool // by the output, other than through the gate in hand
	price   []int  // the instructions that it would add to use a wire

	on, off truth // the blocks for which the gate in hand must be 1, and 0
	best    gate
	lowest  int // its price
	ties    int

	// Wires that are 1 for all of on, 0 for all of on, and 0 for all of off.
	covering, avoiding, within []Wire
}

// Shrink goes over the gates once. Further passes gain less and less.
func (n *Network) Shrink() {
	count := len(n.gates)
	s := shrinker{
		Network: n, order: n.ordered(nil, 0, Wire(count)),
		flipped: make([]truth, count), after: make([]bool, count), needed: make([]bool, count), price: make([]int, count),
	}
	for _, w := range slices.Backward(n.ordered(nil, n.output, n.output+1)) {
		if w >= n.fixed && s.appraise(w) {
			s.findDemands(w)
			s.rewire(w)
		}
	}
}

// appraise finds the prices, and reports whether the output still needs this wire.
func (s *shrinker) appraise(wire Wire) bool {
	clear(s.needed)
	s.needed[s.output] = true
	for _, w := range slices.Backward(s.order) {
		if g := s.gates[w]; s.needed[w] && w != wire && g.op != row {
			s.needed[g.a], s.needed[g.b] = true, true
		}
	}
	for _, w := range s.order {
		s.price[w] = 0
		if !s.needed[w] {
			s.price[w] = s.priceOf(s.gates[w])
		}
	}
	return s.needed[wire]
}

// priceOf is too high where operands share gates, so it has a ceiling.
func (s *shrinker) priceOf(g gate) int {
	switch {
	case g.op == row:
		return 0
	case g.a == g.b:
		return g.cost() + s.price[g.a]
	}
	return min(g.cost()+s.price[g.a]+s.price[g.b], len(s.gates))
}

// findDemands turns a wire over, and sees for which blocks the output notices.
func (s *shrinker) findDemands(wire Wire) {
	copy(s.flipped, s.truths)
	clear(s.after)
	s.after[wire] = true
	for i, word := range s.truths[wire] {
		s.flipped[wire][i] = ^word
	}
	for _, w := range s.order {
		if g := s.gates[w]; w >= s.fixed && (s.after[g.a] || s.after[g.b]) {
			s.after[w], s.flipped[w] = true, truthOf(g, s.flipped)
		}
	}
	for i, word := range s.truths[wire] {
		noticed := s.flipped[s.output][i] ^ s.truths[s.output][i]
		s.on[i], s.off[i] = word&noticed, noticed&^word
	}
}

func (s *shrinker) rewire(wire Wire) {
	s.best, s.lowest, s.ties = s.gates[wire], s.priceOf(s.gates[wire]), 0
	s.search()
	if s.best == s.gates[wire] {
		return
	}
	s.gates[wire] = s.best
	s.order = s.ordered(s.order[:0], 0, Wire(len(s.gates)))
	for _, w := range s.order {
		if s.after[w] {
			s.truths[w] = truthOf(s.gates[w], s.truths)
		}
	}
}

// search considers every gate that could meet the demands.
func (s *shrinker) search() {
	covering, avoiding, within := s.covering[:0], s.avoiding[:0], s.within[:0]
	var partners [1 << fingerprintBits]Wire // a row, unless another wire is known to have that fingerprint
	wanted := s.fingerprint(&s.on)
	for w := range Wire(len(s.gates)) {
		if s.after[w] || s.price[w] > s.lowest || s.gates[w].op == same {
			continue
		}
		t := &s.truths[w]
		if t.covers(&s.on) {
			covering = append(covering, w)
			s.consider(gate{same, w, w})
		}
		if !t.meets(&s.on) {
			avoiding = append(avoiding, w)
		}
		if !t.meets(&s.off) {
			within = append(within, w)
		}
		folded := s.fingerprint(t)
		s.consider(gate{xor, partners[folded^wanted], w})
		partners[folded] = w
	}
	for i, a := range covering {
		s.considerAll(and, a, covering[:i])
		s.considerAll(andNot, a, avoiding)
	}
	for i, a := range within {
		s.considerAll(or, a, within[:i])
	}
	s.covering, s.avoiding, s.within = covering, avoiding, within
}

const fingerprintBits = 11

// fingerprint folds the blocks that matter into a few bits, such that the fingerprint of a xor is the xor of the fingerprints.
func (s *shrinker) fingerprint(t *truth) (folded uint64) {
	for i, word := range t {
		folded ^= bits.RotateLeft64(word&(s.on[i]|s.off[i]), 11*i)
	}
	for _, half := range [...]int{44, 22, 11} {
		folded ^= folded >> half
	}
	return folded & (1<<fingerprintBits - 1)
}

func (s *shrinker) considerAll(op operation, a Wire, others []Wire) {
	for _, b := range others {
		s.consider(gate{op, a, b})
	}
}

func (s *shrinker) consider(g gate) {
	price := s.priceOf(g)
	if price > s.lowest {
		return
	}
	a, b := &s.truths[g.a], &s.truths[g.b]
	for i := range a {
		if word := g.op.apply(a[i], b[i]); s.on[i]&^word|s.off[i]&word != 0 {
			return
		}
	}
	if price < s.lowest {
		s.lowest, s.ties = price, 0
	}
	s.ties++
	if s.random.IntN(s.ties) == 0 {
		s.best = g
	}
}
