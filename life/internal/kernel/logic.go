package kernel

import "slices"

// A rule with more states is written as logic on wires, each of which is a board with
// one fact about every cell. Constants fold away, so states that a pattern cannot reach
// cost nothing. What is left becomes gates, between runs of two-state programs.

// wire names an operation of a logic.
type wire int

const never, always wire = 0, 1

// operation runs a program for one generation on selector. Without a program it is a gate, and without operands an input.
type operation struct {
	program                   *program
	selector, ifDead, ifAlive wire
	input                     int
}

type logic struct {
	operations []operation
	known      map[operation]wire
	base, near *program
}

// newLogic returns a logic and the wires of its input planes.
func newLogic(base, near *program, planes int) (*logic, []wire) {
	l := &logic{operations: make([]operation, 2), known: map[operation]wire{}, base: base, near: near}
	inputs := make([]wire, planes)
	for k := range inputs {
		inputs[k] = l.add(operation{input: k})
	}
	return l, inputs
}

func (l *logic) add(op operation) wire {
	w, known := l.known[op]
	if !known {
		w = wire(len(l.operations))
		l.operations = append(l.operations, op)
		l.known[op] = w
	}
	return w
}

// choose is ifAlive where the selector is set, and ifDead elsewhere.
func (l *logic) choose(selector, ifDead, ifAlive wire) wire {
	if ifDead == selector {
		ifDead = never
	}
	if ifAlive == selector {
		ifAlive = always
	}
	switch {
	case selector == never || ifDead == ifAlive:
		return ifDead
	case selector == always:
		return ifAlive
	case ifDead == never && ifAlive == always:
		return selector
	}
	return l.add(operation{selector: selector, ifDead: ifDead, ifAlive: ifAlive})
}

func (l *logic) and(a, b wire) wire    { return l.choose(a, never, b) }
func (l *logic) andNot(a, b wire) wire { return l.choose(b, a, never) }

func (l *logic) or(wires ...wire) wire {
	union := never
	for _, w := range wires {
		union = l.choose(w, union, always)
	}
	return union
}

// lives is what the base rule makes of some live cells.
func (l *logic) lives(alive wire) wire { return l.run(l.base, alive) }

// touches is the cells that have one of these among their neighbours.
func (l *logic) touches(cells wire) wire { return l.run(l.near, cells) }

func (l *logic) run(p *program, cells wire) wire {
	if cells == never {
		return never
	}
	return l.add(operation{program: p, selector: cells})
}

// stage is some gates, and then perhaps a run of a program.
type stage struct {
	gates    []gate
	program  *program
	dst, src int
}

// routine is a logic laid out on registers, which are boards. The first two are
// the constants, then come the inputs, and then the outputs, which start as copies of them.
type routine struct {
	stages    []stage
	registers int
}

const firstInput = 2

// assemble lays out what the outputs need. They are one or more sets of as many planes as there are inputs.
func (l *logic) assemble(planes int, outputs []wire) *routine {
	firstOutput := firstInput + planes
	lastUse := l.lastUses(outputs)
	r := &routine{stages: []stage{{}}, registers: firstOutput + len(outputs)}
	place := make([]int, len(l.operations))
	var spare []int
	for w, op := range l.operations {
		if w < firstOutput {
			place[w] = w
			continue
		}
		if lastUse[w] == 0 {
			continue
		}
		for _, operand := range op.operands() {
			if lastUse[operand] == w && place[operand] >= firstOutput+len(outputs) {
				spare = append(spare, place[operand])
			}
		}
		switch output := slices.Index(outputs, wire(w)); {
		case output >= 0:
			place[w] = firstOutput + output
		case len(spare) > 0:
			place[w], spare = spare[len(spare)-1], spare[:len(spare)-1]
		default:
			place[w] = r.registers
			r.registers++
		}
		r.emit(op.program, place[w], place[op.selector], place[op.ifDead], place[op.ifAlive])
	}
	for i, w := range outputs {
		if place[w] != firstOutput+i && place[w] != firstInput+i%planes {
			r.emit(nil, firstOutput+i, place[w], int(never), int(always))
		}
	}
	return r
}

func (op operation) operands() []wire {
	all := []wire{op.selector, op.ifDead, op.ifAlive}
	slices.Sort(all)
	return slices.Compact(all)
}

// lastUses returns, for each wire, the last operation that reads it, or 0 if the outputs do not need it.
func (l *logic) lastUses(outputs []wire) []int {
	lastUse := make([]int, len(l.operations))
	for _, w := range outputs {
		lastUse[w] = len(l.operations)
	}
	for w, op := range slices.Backward(l.operations) {
		for _, operand := range op.operands() {
			if lastUse[w] != 0 {
				lastUse[operand] = max(lastUse[operand], w)
			}
		}
	}
	return lastUse
}

func (r *routine) emit(p *program, dst, selector, ifDead, ifAlive int) {
	last := &r.stages[len(r.stages)-1]
	if p == nil {
		last.gates = append(last.gates, gate{planeOffset(dst), planeOffset(selector), planeOffset(ifDead), planeOffset(ifAlive)})
		return
	}
	last.program, last.dst, last.src = p, dst, selector
	r.stages = append(r.stages, stage{})
}
