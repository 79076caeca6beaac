package kernel

import (
	"math/bits"
	"slices"

	"lifescope/life/rule"
)

// decision is a node of a decision diagram: it asks about an input plane, and goes on to one of two nodes.
type decision struct{ input, ifDead, ifAlive int }

// A diagram starts with the two answers and its root; every other node comes after those that lead to it.
const dead, alive, root = 0, 1, 2

// smallestDiagram tries a few orders of questions. Most rules are Life-like but for
// a few arrangements, and for those it pays to ask for the neighbour count first.
func smallestDiagram(table *rule.Table) []decision {
	var smallest []decision
	for _, first := range [][]int{{4}, {4, countPlane + 2, countPlane + 1, countPlane, countPlane + 3}} {
		for _, neighbours := range [][]int{{0, 1, 2, 5, 8, 7, 6, 3}, {1, 7, 3, 5, 0, 8, 2, 6}, {0, 8, 2, 6, 1, 7, 3, 5}} {
			if nodes := decide(table, slices.Concat(first, neighbours)); smallest == nil || len(nodes) < len(smallest) {
				smallest = nodes
			}
		}
	}
	return smallest
}

// demand lists what a node must answer, for each value of the inputs yet to be
// asked about, with the next in the top bit. An entry is 1<<dead or 1<<alive,
// or 0 where the inputs contradict each other, and so any answer will do.
type demand []uint8

const contradictory = 1<<dead | 1<<alive

// absorb adds other's demands to d, unless they conflict.
func (d demand) absorb(other demand) bool {
	for i, answer := range other {
		if d[i]|answer == contradictory {
			return false
		}
	}
	for i, answer := range other {
		d[i] |= answer
	}
	return true
}

// constant returns the answer that meets all the demands, if one does.
func (d demand) constant() (answer int, ok bool) {
	var all uint8
	for _, wanted := range d {
		all |= wanted
	}
	return int(all >> alive), all != contradictory
}

// pending is a node yet to be made, and the links that will lead to it.
type pending struct {
	demand demand
	links  []*int
}

// inputsOf returns a bit for each input plane that is set for a block.
func inputsOf(block int) int { return block | bits.OnesCount(uint(block&^centre))<<countPlane }

// decide builds a diagram that asks about inputs in this order. It skips a
// question, and merges two nodes, whenever their demands allow.
func decide(table *rule.Table, order []int) []decision {
	all := make(demand, 1<<len(order))
	for block, lives := range table {
		inputs, index := inputsOf(block), 0
		for _, input := range order {
			index = index<<1 | inputs>>input&1
		}
		all[index] = 1 << dead
		if lives {
			all[index] = 1 << alive
		}
	}
	nodes := []*decision{{}, {}}
	level := []pending{{demand: all}}
	for _, input := range order {
		var next []pending
		// The neighbours imply their count, so demands for different counts never conflict; merging them would undo the asking.
		apart := input >= countPlane
		for _, p := range level {
			ifDead, ifAlive := p.demand[:len(p.demand)/2], p.demand[len(p.demand)/2:]
			if (!apart || slices.Max(ifDead) == 0 || slices.Max(ifAlive) == 0) && ifDead.absorb(ifAlive) {
				next = place(next, ifDead, apart, p.links...)
				continue
			}
			for _, link := range p.links {
				*link = len(nodes)
			}
			d := &decision{input: input}
			nodes = append(nodes, d)
			next = place(place(next, ifDead, apart, &d.ifDead), ifAlive, apart, &d.ifAlive)
		}
		level = next
	}
	diagram := make([]decision, len(nodes))
	for i, d := range nodes {
		diagram[i] = *d
	}
	return diagram
}

// place points links at an answer, or at a node of the next level: a new one, if it must be kept apart.
func place(level []pending, d demand, apart bool, links ...*int) []pending {
	if answer, ok := d.constant(); ok {
		for _, link := range links {
			*link = answer
		}
		return level
	}
	for i := range level {
		if !apart && level[i].demand.absorb(d) {
			level[i].links = append(level[i].links, links...)
			return level
		}
	}
	return append(level, pending{d, links})
}
