package kernel

import (
	"math"

	"lifescope/life/rule"
)

// A rule that looks at more than the neighbour count runs as a circuit: the
// reduced decision diagram of its table, with a gate for each decision. A gate
// works on planes, which hold one bit for each cell of the board.

// gate holds the offsets, in words, of row 0 of four planes: the output, a
// selector, and the planes to copy where the selector is dead and where it is alive.
type gate = [4]uint16

// Each plane has spare words before row 0, so that the inputs can be read a row
// higher or lower, and so that rows stay aligned to cache lines.
const (
	planeWords = 72
	firstRow   = 8
)

// The planes that no gate writes.
const (
	westPlane = iota
	selfPlane
	eastPlane
	deadPlane
	alivePlane
	fixedPlanes
)

func planeOffset(plane int) uint16 { return uint16(plane*planeWords + firstRow) }

// inputOffset locates the plane of the neighbour that is this bit of a table's index.
func inputOffset(bit int) uint16 { return planeOffset(bit%3) + uint16(bit/3) - 1 }

func newPlanes(count int) []uint64 {
	if count == 0 {
		return nil
	}
	planes := make([]uint64, count*planeWords)
	for y := range BoardSide {
		planes[int(planeOffset(alivePlane))+y] = math.MaxUint64
	}
	return planes
}

// decision is a node of the diagram. Nodes 0 and 1 are the constants.
type decision struct{ bit, ifDead, ifAlive int }

// decide builds the diagram that asks about the cells in this order, last first. Its last node is the root.
func decide(table *rule.Table, order [9]int) []decision {
	answers := make([]int, len(table))
	for i := range answers {
		block := 0
		for position, bit := range order {
			block |= i >> position & 1 << bit
		}
		if table[block] {
			answers[i] = 1
		}
	}
	nodes := make([]decision, 2)
	known := map[decision]int{}
	for _, bit := range order {
		for i := range len(answers) / 2 {
			d := decision{bit, answers[2*i], answers[2*i+1]}
			if d.ifDead == d.ifAlive {
				answers[i] = d.ifDead
				continue
			}
			if known[d] == 0 {
				known[d] = len(nodes)
				nodes = append(nodes, d)
			}
			answers[i] = known[d]
		}
		answers = answers[:len(answers)/2]
	}
	return nodes
}

// smallestDiagram tries some orders that suit symmetric rules: round the ring, and corners apart from edges.
func smallestDiagram(table *rule.Table) []decision {
	var smallest []decision
	for _, order := range [][9]int{
		{4, 0, 1, 2, 5, 8, 7, 6, 3}, {0, 1, 2, 5, 8, 7, 6, 3, 4},
		{4, 0, 2, 8, 6, 1, 5, 7, 3}, {0, 8, 2, 6, 1, 7, 3, 5, 4},
		{4, 1, 7, 3, 5, 0, 8, 2, 6}, {1, 5, 7, 3, 0, 2, 8, 6, 4},
	} {
		if nodes := decide(table, order); smallest == nil || len(nodes) < len(smallest) {
			smallest = nodes
		}
	}
	return smallest
}

// compileCircuit gives each decision a plane, reusing those no longer needed so that all stay in cache.
func compileCircuit(table *rule.Table) *program {
	nodes := smallestDiagram(table)
	lastUse := make([]int, len(nodes))
	for i, d := range nodes {
		lastUse[d.ifDead], lastUse[d.ifAlive] = i, i
	}
	p := &program{kind: circuitKind, planes: fixedPlanes}
	offsets := []uint16{planeOffset(deadPlane), planeOffset(alivePlane)}
	var spare []uint16
	for i := 2; i < len(nodes); i++ {
		d := nodes[i]
		for _, operand := range []int{d.ifDead, d.ifAlive} {
			if operand > 1 && lastUse[operand] == i {
				spare = append(spare, offsets[operand])
			}
		}
		if len(spare) == 0 {
			spare = append(spare, planeOffset(p.planes))
			p.planes++
		}
		offsets, spare = append(offsets, spare[len(spare)-1]), spare[:len(spare)-1]
		p.gates = append(p.gates, gate{offsets[i], inputOffset(d.bit), offsets[d.ifDead], offsets[d.ifAlive]})
	}
	return p
}
