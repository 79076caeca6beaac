package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// counts are the bit planes of a neighbour count: ones + 2*twosA + 2*twosB + 4*fours.
type counts struct{ self, ones, twosA, twosB, fours VecVirtual }

func (v vectors) count(above, self, below VecVirtual) counts {
	pairOnes, pairTwos := v.xor(above, below), v.and(above, below)
	columnOnes := v.xor(pairOnes, self)
	var columnTwos VecVirtual
	if v.wide() {
		columnTwos = ternary(inA&inB|inA&inC|inB&inC, above, self, below)
	} else {
		columnTwos = v.or(pairTwos, v.and(pairOnes, self))
	}
	c := counts{self: self}
	c.ones, c.twosA = v.add3(v.up(columnOnes, 1), v.down(columnOnes, 1), pairOnes)
	c.twosB, c.fours = v.add3(v.up(columnTwos, 1), v.down(columnTwos, 1), pairTwos)
	return c
}

// sweep emits the loops over generations and rows. It reads each vector before
// it stores the one above, so after the first generation it works in place.
func (v vectors) sweep(next func(counts) VecVirtual) {
	dst, src := argument("dst"), argument("src")
	from, last, generations := argument("from"), argument("to"), argument("generations")
	SUBQ(U8(v.rows), last)
	row := GP64()

	Label("generation")
	MOVQ(from, row)
	before, here := v.zero(), v.load(Mem{Base: src, Index: row, Scale: 8})
	if !v.wide() {
		VPERM2I128(U8(0x21), here, before, before)
	}
	step := func(after VecVirtual) {
		above, below := v.around(before, here, after)
		v.move(next(v.count(above, here, below)), Mem{Base: dst, Index: row, Scale: 8})
	}
	CMPQ(row, last)
	JGE(LabelRef("bottom"))

	Label("rows")
	after := v.load(Mem{Base: src, Index: row, Scale: 8, Disp: v.bytes()})
	step(after)
	if v.wide() {
		v.move(here, before)
	}
	v.move(after, here)
	ADDQ(U8(v.rows), row)
	CMPQ(row, last)
	JLT(LabelRef("rows"))

	Label("bottom")
	step(v.zero())
	MOVQ(dst, src)
	DECQ(generations)
	JNZ(LabelRef("generation"))
	v.finish()
}

func (v vectors) life() {
	v.function("life", "func(dst, src *[64]uint64, from, to, generations int)")
	if v.wide() {
		v.lifeInRegisters()
		return
	}
	v.sweep(func(c counts) VecVirtual {
		return v.and(v.notAnd(c.fours, v.xor(c.twosA, c.twosB)), v.or(c.ones, c.self))
	})
}

func (v vectors) totalistic() {
	v.function("totalistic", "func(dst, src *[64]uint64, from, to, generations int, terms *[18][8]uint64)")
	terms := argument("terms")
	var polynomial func(first int, variables ...VecVirtual) VecVirtual
	polynomial = func(first int, variables ...VecVirtual) VecVirtual {
		last := len(variables) - 1
		if last == 0 {
			at := Mem{Base: terms, Disp: 64 * first}
			return v.xorAnd(v.load(at), variables[0], at.Offset(64))
		}
		return v.xorAnd(polynomial(first, variables[:last]...), variables[last], polynomial(first+1<<last, variables[:last]...))
	}
	v.sweep(func(c counts) VecVirtual {
		twos, carry := v.xor(c.twosA, c.twosB), v.and(c.twosA, c.twosB)
		fours, eights := v.xor(c.fours, carry), v.and(c.fours, carry)
		return v.xorAnd(polynomial(0, c.self, c.ones, twos, fours), eights, polynomial(16, c.self))
	})
}

// These mirror the layout of a circuit's planes in ../circuit.go.
const (
	planeBytes = 8 * 72
	firstRow   = 64
)

func (v vectors) circuit() {
	v.function("circuit", "func(dst, src *[64]uint64, from, to int, planes *uint64, gates [][4]uint16)")
	dst, src, from, to, planes := argument("dst"), argument("src"), argument("from"), argument("to"), argument("planes")
	gate, gates := Load(Param("gates").Base(), GP64()), Load(Param("gates").Len(), GP64())
	row := GP64()
	at := func(base Register) Mem { return Mem{Base: base, Index: row, Scale: 8} }
	eachVector := func(label string, body func()) {
		MOVQ(from, row)
		Label(label)
		body()
		ADDQ(U8(v.rows), row)
		CMPQ(row, to)
		JLT(LabelRef(label))
	}

	Comment("Fill the three input planes, with an empty row above and below.")
	for i := range 3 {
		MOVQ(U32(0), Mem{Base: planes, Index: from, Scale: 8, Disp: firstRow + i*planeBytes - 8})
		MOVQ(U32(0), Mem{Base: planes, Index: to, Scale: 8, Disp: firstRow + i*planeBytes})
	}
	eachVector("spread", func() {
		rows := v.load(at(src))
		for i, shifted := range []VecVirtual{v.up(rows, 1), rows, v.down(rows, 1)} {
			v.move(shifted, at(planes).Offset(firstRow+i*planeBytes))
		}
	})

	Label("gate")
	var operands [4]Register
	for i := range operands {
		operands[i] = GP64()
		MOVWQZX(Mem{Base: gate, Disp: 2 * i}, operands[i])
		LEAQ(Mem{Base: planes, Index: operands[i], Scale: 8}, operands[i])
	}
	output, selector, ifDead, ifAlive := operands[0], operands[1], operands[2], operands[3]
	Comment("The last gate gives the next generation.")
	DECQ(gates)
	CMOVQEQ(dst, output)
	eachVector("select", func() {
		chosen := v.load(at(selector))
		if v.wide() {
			chosen = ternary(inA&inC|^inA&inB, chosen, v.load(at(ifDead)), at(ifAlive))
		} else {
			chosen = v.or(v.and(chosen, at(ifAlive)), v.notAnd(chosen, at(ifDead)))
		}
		v.move(chosen, at(output))
	})
	ADDQ(U8(8), gate)
	TESTQ(gates, gates)
	JNZ(LabelRef("gate"))
	v.finish()
}
