package kernel

import (
	"math"
	"math/bits"

	"lifescope/life/internal/rulefile"
	"lifescope/life/internal/ruletree"
	"lifescope/life/rule"
)

// Rule is a rule compiled to word logic.
type Rule struct {
	source   rule.Rule
	marks    bool           // as source.HasMarks says, without a copy of it at every visit
	programs [2]*program    // of its base, for even and for odd generations
	near     *program       // finds the cells that have a live neighbour; nil unless the rule needs them
	tree     *ruletree.Tree // in place of them all, for a rule from a file with more states
}

// Source returns the rule that was compiled.
func (r *Rule) Source() rule.Rule { return r.source }

type program struct {
	kind   kind
	terms  *terms // for totalisticKind
	gates  []gate // for circuitKind
	planes int
	own    ownLoop
}

// kind names the routine that runs a program, from the quickest to the most general.
type kind uint8

const (
	lifeKind kind = iota
	totalisticKind
	circuitKind
)

// terms writes a Life-like rule as a polynomial over the field of two elements.
// Term i < 16 multiplies the variables whose bits are set in i: the cell itself,
// then the ones, twos and fours of its neighbour count. Terms 16 and 17 multiply
// the eights, alone and with the cell. Each term is a vector of all zeros or all ones.
type terms = [18][8]uint64

const centre = 1 << 4

// Compile prepares a rule for NewMachine.
func Compile(r rule.Rule) *Rule {
	if WalksTree(r) {
		tree := rulefile.Sealed(r.File()).Open().Tree.Unpack()
		return &Rule{source: r, programs: [2]*program{{}, {}}, tree: &tree}
	}
	even := compile(r.Table(0))
	compiled := &Rule{source: r, marks: r.HasMarks(), programs: [2]*program{even, even}}
	if r.Alternates() {
		compiled.programs[1] = compile(r.Table(1))
	}
	if r.States() > 2 && r.Family() != rule.Generations {
		compiled.near = compile(anyNeighbour(r))
	}
	return compiled
}

// WalksTree reports whether a rule's cells walk a decision tree. With two states, even a rule from a file is word logic.
func WalksTree(r rule.Rule) bool { return r.IsStateTable() }

func anyNeighbour(r rule.Rule) (table rule.Table) {
	mask := 0
	for _, offset := range r.Neighbours() {
		mask |= 1 << (3*(offset.Y+1) + offset.X + 1)
	}
	for block := range table {
		table[block] = block&mask != 0
	}
	return table
}

func compile(table rule.Table) *program {
	// Bit 2*count+self of living says whether such a cell lives on; of dying, whether it does not.
	var living, dying uint32
	for block, lives := range table {
		situation := uint32(1) << (2*bits.OnesCount(uint(block&^centre)) + block/centre&1)
		if lives {
			living |= situation
		} else {
			dying |= situation
		}
	}
	const life = 1<<(2*3) | 1<<(2*3+1) | 1<<(2*2+1)
	var p *program
	switch {
	case living&dying != 0:
		p = compileCircuit(&table)
	case living == life:
		p = &program{kind: lifeKind}
	default:
		p = &program{kind: totalisticKind, terms: polynomial(living)}
	}
	p.own.table = table
	return p
}

// polynomial finds each term as the parity of the situations whose variables are among its own.
func polynomial(living uint32) *terms {
	t := new(terms)
	for term := range t {
		var word uint64
		for situation := range term + 1 {
			if situation&^term == 0 && living>>situation&1 != 0 {
				word ^= math.MaxUint64
			}
		}
		for lane := range t[term] {
			t[term][lane] = word
		}
	}
	return t
}
