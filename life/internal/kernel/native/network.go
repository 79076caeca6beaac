// Package native turns one two-state rule into a loop of AVX2 instructions, at run time.
//
// A Network is the rule as gates, each of which is one instruction on four rows of 64 cells.
// Shrink rewires it to need fewer, and Loop gives each a register. The only input is the
// rule's 512 answers. Where the system refuses memory that can be run, the caller keeps to its interpreter.
package native

import "math/rand/v2"

// Wire is the output of a gate. Among dead cells every wire is 0, as there is no gate that only negates.
type Wire int16

type operation uint8

const (
	row   operation = iota // the row that is a-1 below
	left                   // a, for the cell to the left
	right                  // a, for the cell to the right
	same
	and
	andNot // a and not b
	or
	xor
)

type gate struct {
	op   operation
	a, b Wire
}

// operands returns the wires that a gate reads, the same one twice if it has only one.
func (g gate) operands() []Wire {
	if g.op == row {
		return nil
	}
	return []Wire{g.a, g.b}
}

// Signal is a wire or its opposite.
type Signal struct {
	wire    Wire
	negated bool
}

// Not returns the opposite signal.
func (s Signal) Not() Signal { return Signal{s.wire, !s.negated} }

// Network is logic on a cell and its eight neighbours.
type Network struct {
	// Inputs are the cells of the 3×3 block, row by row, and then the neighbour count in binary.
	Inputs [13]Signal
	// Dead is 0 everywhere.
	Dead Signal

	gates  []gate
	truths []truth
	known  map[gate]Wire
	fixed  Wire // the gates before this one may feed a shift, so they are never rewired
	output Wire
	random *rand.Rand
}

// NewNetwork returns a network that has only its inputs.
func NewNetwork() *Network {
	n := &Network{known: map[gate]Wire{}, random: rand.New(rand.NewPCG(1, 0))}
	above, self, below := n.add(row, 0, 0), n.add(row, 1, 1), n.add(row, 2, 2)
	// What is summed down a column serves the cells on both sides, for a shift each.
	pairOnes, pairTwos := n.add(xor, above, below), n.add(and, above, below)
	columnOnes, columnTwos := n.add(xor, pairOnes, self), n.add(or, pairTwos, n.add(and, pairOnes, self))
	sides := func(w Wire) (Wire, Wire) { return n.add(left, w, w), n.add(right, w, w) }
	for w := range Wire(len(n.gates)) {
		sides(w)
	}
	n.Dead, n.fixed = Signal{wire: n.add(xor, self, self)}, Wire(len(n.gates))
	for y, middle := range []Wire{above, self, below} {
		west, east := sides(middle)
		copy(n.Inputs[3*y:], []Signal{{wire: west}, {wire: middle}, {wire: east}})
	}
	sum := func(column, pair Wire) (low, carry Wire) {
		west, east := sides(column)
		partial := n.add(xor, west, east)
		return n.add(xor, partial, pair), n.add(or, n.add(and, west, east), n.add(and, partial, pair))
	}
	ones, twosA := sum(columnOnes, pairOnes)
	twosB, fours := sum(columnTwos, pairTwos)
	carry := n.add(and, twosA, twosB)
	copy(n.Inputs[9:], []Signal{{wire: ones}, {wire: n.add(xor, twosA, twosB)}, {wire: n.add(xor, fours, carry)}, {wire: n.add(and, fours, carry)}})
	return n
}

func (n *Network) add(op operation, a, b Wire) Wire {
	g := gate{op, a, b}
	w, known := n.known[g]
	if !known {
		w = Wire(len(n.gates))
		n.gates, n.truths = append(n.gates, g), append(n.truths, truthOf(g, n.truths))
		n.known[g] = w
	}
	return w
}

func (n *Network) both(a, b Signal) Signal {
	switch {
	case a == n.Dead || b == n.Dead.Not():
		return a
	case b == n.Dead || a == n.Dead.Not():
		return b
	case a.negated && b.negated:
		return Signal{n.add(or, a.wire, b.wire), true}
	case a.negated:
		return Signal{wire: n.add(andNot, b.wire, a.wire)}
	case b.negated:
		return Signal{wire: n.add(andNot, a.wire, b.wire)}
	}
	return Signal{wire: n.add(and, a.wire, b.wire)}
}

func (n *Network) either(a, b Signal) Signal { return n.both(a.Not(), b.Not()).Not() }

// Choose returns a signal that is ifAlive where the selector is set, and ifDead elsewhere.
func (n *Network) Choose(selector, ifDead, ifAlive Signal) Signal {
	switch {
	case ifAlive == n.Dead.Not():
		return n.either(selector, ifDead)
	case ifDead == n.Dead.Not():
		return n.either(selector.Not(), ifAlive)
	}
	return n.either(n.both(selector, ifAlive), n.both(selector.Not(), ifDead))
}

// SetOutput names the next generation, which must be dead among dead cells.
func (n *Network) SetOutput(s Signal) { n.output = s.wire }

// Cost returns the number of instructions that the output takes, if all fits in registers.
func (n *Network) Cost() (instructions int) {
	for _, w := range n.ordered(nil, n.output, n.output+1) {
		instructions += n.gates[w].cost()
	}
	return instructions
}

func (g gate) cost() int {
	if g.op == same || g.op == row {
		return 0
	}
	return 1
}

// ordered appends a range of wires and all that they need, each after its operands.
func (n *Network) ordered(order []Wire, from, to Wire) []Wire {
	seen := make([]bool, len(n.gates))
	var visit func(Wire)
	visit = func(w Wire) {
		if seen[w] {
			return
		}
		seen[w] = true
		for _, operand := range n.gates[w].operands() {
			visit(operand)
		}
		order = append(order, w)
	}
	for w := from; w < to; w++ {
		visit(w)
	}
	return order
}
