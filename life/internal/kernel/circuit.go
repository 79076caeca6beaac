package kernel

import (
	"math"
	"slices"

	"lifescope/life/rule"
)

// A rule that looks at more than the neighbour count runs as a circuit, with a
// gate for each node of its decision diagram. Gates work on planes: boards that
// hold one fact about every cell.

// gate holds the offsets, in words, of four planes: the output, a selector, and
// the planes to copy where the selector is dead and where it is alive.
type gate = [4]uint16

// The planes that no gate writes. Planes 0 to 8 are the cells of each 3×3
// block, numbered as in rule.Table, and the next four the neighbour count in binary.
const (
	countPlane  = 9
	inputPlanes = countPlane + 4
	deadPlane   = inputPlanes
	alivePlane  = deadPlane + 1
	fixedPlanes = alivePlane + 1
)

func planeOffset(plane int) uint16 { return uint16(plane * BoardSide) }

func newPlanes(count int) []uint64 {
	if count == 0 {
		return nil
	}
	planes := make([]uint64, count*BoardSide)
	for y := range BoardSide {
		planes[alivePlane*BoardSide+y] = math.MaxUint64
	}
	return planes
}

// compileCircuit gives each decision a plane, reusing those no longer needed so that all stay in cache.
func compileCircuit(table *rule.Table) *program {
	nodes := smallestDiagram(table)
	lastUse := make([]int, len(nodes))
	for i := len(nodes) - 1; i >= root; i-- {
		lastUse[nodes[i].ifDead], lastUse[nodes[i].ifAlive] = i, i
	}
	p := &program{kind: circuitKind, planes: fixedPlanes}
	offsets := make([]uint16, len(nodes))
	offsets[dead], offsets[alive] = planeOffset(deadPlane), planeOffset(alivePlane)
	var spare []uint16
	for i := len(nodes) - 1; i >= root; i-- {
		d := nodes[i]
		if d.ifDead == dead && d.ifAlive == alive && i != root {
			offsets[i] = planeOffset(d.input)
			continue
		}
		// Both ways may lead to one node, whose plane must be freed only once.
		for _, operand := range slices.Compact([]int{d.ifDead, d.ifAlive}) {
			if lastUse[operand] == i && offsets[operand] >= planeOffset(fixedPlanes) {
				spare = append(spare, offsets[operand])
			}
		}
		if len(spare) == 0 {
			spare = append(spare, planeOffset(p.planes))
			p.planes++
		}
		offsets[i], spare = spare[len(spare)-1], spare[:len(spare)-1]
		p.gates = append(p.gates, gate{offsets[i], planeOffset(d.input), offsets[d.ifDead], offsets[d.ifAlive]})
	}
	return p
}
