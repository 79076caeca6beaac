package kernel

import (
	"math"
	"unsafe"

	"lifescope/life/internal/quad"
	"lifescope/life/rule"
)

// A cell with more states has a bit in each of several planes, as in package quad: the first says that
// it is not in state 0, and the others hold its state less one. The planes of a tile lie one after another.

// stateMachine is the part of a Machine that serves a rule with more states.
type stateMachine struct {
	highest   rule.State
	count     int // of planes
	routines  [LeafReach + 1]*routine
	registers []Board
}

// SetHighest prepares for cells whose states stay within highest, which must come from Reachable.
func (m *Machine) SetHighest(highest rule.State) {
	if highest != m.states.highest {
		m.states = stateMachine{highest: highest, count: quad.PlanesFor(highest)}
		m.states.reserve(firstInput + 3*m.states.count)
	}
}

func (s *stateMachine) reserve(registers int) {
	if registers <= len(s.registers) {
		return
	}
	grown := make([]Board, registers)
	copy(grown, s.registers)
	for y := range BoardSide {
		grown[always][y] = math.MaxUint64
	}
	s.registers = grown
}

// The sets of planes in the registers.
const (
	presentPlanes = iota
	nextPlanes
	earlierPlanes // two generations before the next
)

func (s *stateMachine) planes(set int) []Board {
	return s.registers[firstInput+set*s.count:][:s.count]
}

// hasEarlier reports whether a tile's step of this length looks at the generation two before its last.
func hasEarlier(generations int) bool { return generations > 2 && generations <= Margin }

// routine returns nil for a tree.
func (m *Machine) routine(generations int) *routine {
	s := &m.states
	if s.routines[generations] != nil || m.tree != nil {
		return s.routines[generations]
	}
	l, inputs := newLogic(m.rule.programs[0], m.rule.near, s.count)
	cells := newFamily(l, m.rule.source, s.highest, inputs)
	var earlier []wire
	for g := range generations {
		if g == generations-2 && hasEarlier(generations) {
			earlier = cells.planes()
		}
		cells.step()
	}
	r := l.assemble(s.count, append(cells.planes(), earlier...))
	s.routines[generations] = r
	s.reserve(r.registers)
	return r
}

// advanceStates makes the next planes from the present ones, whose first has these live rows, and the earlier ones if a tile needs them.
func (m *Machine) advanceStates(live uint64, generations int) {
	s := &m.states
	r := m.routine(generations)
	present := s.planes(presentPlanes)
	copy(s.planes(nextPlanes), present)
	if m.tree != nil {
		m.advanceTree(generations)
		return
	}
	if hasEarlier(generations) {
		copy(s.planes(earlierPlanes), present)
	}
	// A trail is often far larger than what moves on it, and by itself it does nothing.
	if m.rule.marks && s.highest <= rule.Wall {
		live = m.liveRowsExcept(&present[0], &present[1])
	}
	if live == 0 {
		return
	}
	rows := m.spanAround(live, generations+1)
	// With neither walls nor cells from the start, only the live cells and the trail change.
	if m.rule.marks && s.highest <= rule.MarkedDead {
		if hasEarlier(generations) && m.advanceMarkedSpeck(live, generations) {
			return
		}
		if m.rule.programs[0].kind == lifeKind {
			m.advanceLifeHistory(rows, generations)
			return
		}
	}
	for i := range r.stages {
		stage := &r.stages[i]
		if len(stage.gates) > 0 {
			m.gates(s.registers, rows, stage.gates)
		}
		if stage.program != nil {
			m.runProgram(stage.program, &s.registers[stage.dst], &s.registers[stage.src], rows, 1)
		}
	}
}

// advanceLifeHistory does in one routine what would be a run and a gate for each generation.
func (m *Machine) advanceLifeHistory(rows span, generations int) {
	s := &m.states
	// The live cells stand in for the second plane meanwhile: each is the first plane less the other.
	next, earlier := firstInput+nextPlanes*s.count, firstInput+earlierPlanes*s.count
	flip := func(planes int) gate {
		return gate{planeOffset(planes + 1), planeOffset(next + 1), planeOffset(next), planeOffset(int(never))}
	}
	trail, alive := &s.registers[next], &s.registers[next+1]
	m.gates(s.registers, rows, []gate{flip(next)})
	if hasEarlier(generations) {
		m.lifeWithTrail(alive, trail, rows, generations-2)
		s.registers[earlier] = *trail
		m.gates(s.registers, rows, []gate{flip(earlier)})
		generations = 2
	}
	m.lifeWithTrail(alive, trail, rows, generations)
	m.gates(s.registers, rows, []gate{flip(next)})
}

// TilePlane returns a phase of plane k of a tile.
func TilePlane(first *Phases, k, phase int) *Tile { return &unsafe.Slice(first, k+1)[k][phase&1] }

// stepStateTile is StepTile for more states.
func (m *Machine) stepStateTile(around *[9]*Phases, phase, generations int) Change {
	present, next := m.states.planes(presentPlanes), m.states.planes(nextPlanes)
	live := m.gather(&present[0], &next[0], around, phase)
	for k := 1; k < len(present); k++ {
		m.gather(&present[k], &next[k], around, 2*k+phase)
	}
	m.advanceStates(live, generations)
	return m.storeStates(around[4], phase^1, generations)
}

func (m *Machine) storeStates(dst *Phases, phase, generations int) (change Change) {
	next, earlier := m.states.planes(nextPlanes), m.states.planes(earlierPlanes)
	switch generations {
	case 1:
		earlier = next
	case 2:
		earlier = m.states.planes(presentPlanes)
	}
	for k := range next {
		columns, rows, live := m.scatter(TilePlane(dst, k, phase), &next[k], &earlier[k])
		change = Change{change.Columns | columns>>Margin, change.Rows | rows, change.Live | live>>Margin}
	}
	return change
}

// stepStateEdge is StepEdge for more states.
func (m *Machine) stepStateEdge(dst *Phases, phase int, edge *Edge, generations int) Change {
	s, stride := &m.states, generations
	if edge.Walled {
		stride = 1
	}
	m.routine(stride) // which may move the registers
	present, next, earlier := s.planes(presentPlanes), s.planes(nextPlanes), s.planes(earlierPlanes)
	copy(next, edge.Planes)
	for g := 0; g < generations; g += stride {
		copy(present, next)
		if g == generations-2 {
			copy(earlier, present)
		}
		m.advanceStates(m.liveRowsExcept(&present[0], &s.registers[never]), stride)
		for k := 0; k < len(next) && edge.Walled; k++ {
			mask(&next[k], &edge.Allowed)
		}
	}
	for k := range next {
		mask(&next[k], &edge.Kept)
		mask(&earlier[k], &edge.Kept)
	}
	copy(present, earlier)
	return m.storeStates(dst, phase, generations)
}

// StepStateLeaves is StepLeaves for more states: it takes four leaves, and makes one, for each plane.
func (m *Machine) StepStateLeaves(dst []Leaf, quarters [][4]*Leaf, generations int) {
	var live uint64
	for k := range dst {
		live |= m.join(&m.states.planes(presentPlanes)[k], &quarters[k])
	}
	set := presentPlanes
	if generations > 0 {
		m.advanceStates(live, generations)
		set = nextPlanes
	}
	for k := range dst {
		middleOf(&dst[k], &m.states.planes(set)[k])
	}
}
