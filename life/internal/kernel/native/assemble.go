package native

import (
	"encoding/binary"
	"slices"
)

// The loop reads rows at RSI and writes them at RDI, RCX times. Values that find no register wait at RDX.
const rdx, rsi, rdi = 2, 6, 7

const (
	registers   = 16
	vectorRows  = 4
	vectorBytes = 8 * vectorRows
)

// Opcodes, all in the form VEX.256.66.0F.
const (
	load, store, shift           = 0x10, 0x11, 0x73
	vpand, vpandn, vpor, vpxor   = 0xdb, 0xdf, 0xeb, 0xef
	shiftsUpward, shiftsDownward = 6, 2
)

// place is a vector register, or memory at an offset from a general one.
type place struct {
	register int
	inMemory bool
	offset   int
}

type assembler struct {
	*Network
	code   []byte
	rest   []Wire // the gates yet to be emitted, from the present one on
	held   []Wire // by each register in use
	stored map[Wire]place
	spills int
}

// assemble returns the loop's code, and how many vectors of scratch memory it needs.
func (n *Network) assemble() (code []byte, spills int) {
	a := assembler{Network: n, stored: map[Wire]place{}}
	n.bypassCopies()
	a.rest = n.ordered(nil, n.output, n.output+1)
	for len(a.rest) > 0 {
		a.emitGate(a.rest[0])
		a.rest = a.rest[1:]
	}
	a.emit(store, a.fetch(n.output), 0, place{register: rdi, inMemory: true})
	a.code = append(a.code,
		0x48, 0x83, 0xc0|rsi, vectorBytes, // add
		0x48, 0x83, 0xc0|rdi, vectorBytes,
		0x48, 0xff, 0xc9, // dec rcx
		0x0f, 0x85) // jnz to the start
	a.code = binary.LittleEndian.AppendUint32(a.code, uint32(-len(a.code)-4))
	return append(a.code, 0xc3), a.spills // ret
}

func (n *Network) bypassCopies() {
	original := func(w Wire) Wire {
		for n.gates[w].op == same {
			w = n.gates[w].a
		}
		return w
	}
	n.output = original(n.output)
	for w, g := range n.gates {
		if g.op != row {
			n.gates[w] = gate{g.op, original(g.a), original(g.b)}
		}
	}
}

func (a *assembler) emitGate(w Wire) {
	g := a.gates[w]
	switch g.op {
	case row:
		a.stored[w] = place{rsi, true, 8 * (int(g.a) - 1)}
	case left, right:
		source, direction := a.fetch(g.a), shiftsUpward
		if g.op == right {
			direction = shiftsDownward
		}
		a.emit(shift, direction, a.claim(w, a.rest[1:]), place{register: source})
		a.code = append(a.code, 1)
	default:
		// The instruction negates its first operand, and may read its second from memory.
		first, second := a.fetch(g.b), a.stored[g.a]
		if register := slices.Index(a.held, g.a); register >= 0 {
			second = place{register: register}
		}
		opcode := [...]byte{and: vpand, andNot: vpandn, or: vpor, xor: vpxor}[g.op]
		a.emit(opcode, a.claim(w, a.rest[1:]), first, second)
	}
}

// fetch returns a register that holds a wire.
func (a *assembler) fetch(w Wire) int {
	register := slices.Index(a.held, w)
	if register < 0 {
		register = a.claim(w, a.rest)
		a.emit(load, register, 0, a.stored[w])
	}
	return register
}

// claim gives a wire the register whose value the gates to come need last, and saves that value if they need it at all.
func (a *assembler) claim(w Wire, toCome []Wire) int {
	register, latest := 0, -1
	for r, held := range a.held {
		next := slices.IndexFunc(toCome, func(reader Wire) bool { return slices.Contains(a.gates[reader].operands(), held) })
		if next < 0 {
			a.held[r] = w
			return r
		}
		if next > latest {
			register, latest = r, next
		}
	}
	if len(a.held) < registers {
		a.held = append(a.held, w)
		return len(a.held) - 1
	}
	if evicted := a.held[register]; !a.stored[evicted].inMemory {
		a.stored[evicted] = place{rdx, true, a.spills * vectorBytes}
		a.spills++
		a.emit(store, register, 0, a.stored[evicted])
	}
	a.held[register] = w
	return register
}

// emit encodes an instruction, given its fields reg, vvvv and r/m.
func (a *assembler) emit(opcode byte, reg, vvvv int, rm place) {
	mode := 0b11
	if rm.inMemory {
		mode = 0b10
	}
	a.code = append(a.code, 0xc4, byte(^reg>>3&1<<7|1<<6|^rm.register>>3&1<<5|1), byte(^vvvv&15<<3|0b101),
		opcode, byte(mode<<6|reg&7<<3|rm.register&7))
	if rm.inMemory {
		a.code = binary.LittleEndian.AppendUint32(a.code, uint32(rm.offset))
	}
}
