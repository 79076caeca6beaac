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

// binaryCount returns the twos, fours and eights of the count.
func (v vectors) binaryCount(c counts) (twos, fours, eights VecVirtual) {
	carry := v.and(c.twosA, c.twosB)
	return v.xor(c.twosA, c.twosB), v.xor(c.fours, carry), v.and(c.fours, carry)
}

// visitor emits the work on one vector of rows, given the rows above and below each.
type visitor func(row Register, above, here, below VecVirtual)

// sweep emits a loop that visits each vector of a span. It reads all that the
// next visit needs of a vector before visiting it, so the visit may store into the same board.
func (v vectors) sweep(src, from, to Register, visit visitor) {
	row, last := GP64(), GP64()
	MOVQ(from, row)
	LEAQ(Mem{Base: to, Disp: -v.rows}, last)
	at := func(rows int) Mem { return rowsAt(src, row).Offset(8 * rows) }
	here := v.load(at(0))
	above := v.rowsFrom(v.rows-1, v.zero(), here)
	CMPQ(row, last)
	JGE(LabelRef("bottom"))

	Label("rows")
	after := v.load(at(v.rows))
	var below, nextAbove VecVirtual
	if v.wide() {
		below, nextAbove = v.rowsFrom(1, here, after), v.rowsFrom(v.rows-1, here, after)
	} else {
		// AVX2's shuffles would take turns with the logic, and loads do not.
		below, nextAbove = v.load(at(1)), v.load(at(v.rows-1))
	}
	visit(row, above, here, below)
	v.move(nextAbove, above)
	v.move(after, here)
	ADDQ(U8(v.rows), row)
	CMPQ(row, last)
	JLT(LabelRef("rows"))

	Label("bottom")
	visit(row, above, here, v.rowsFrom(1, here, v.zero()))
}

func rowsAt(board, row Register) Mem { return Mem{Base: board, Index: row, Scale: 8} }

// generations emits a sweep for each generation: the first from src to dst, and the rest in place.
// It adds the cells of each to trail, unless that is nil.
func (v vectors) generations(trail Register, next func(counts) VecVirtual) {
	dst, src := argument("dst"), argument("src")
	from, to, generations := argument("from"), argument("to"), argument("generations")
	Label("generation")
	v.sweep(src, from, to, func(row Register, above, here, below VecVirtual) {
		cells := next(v.count(above, here, below))
		v.move(cells, rowsAt(dst, row))
		if trail != nil {
			v.move(v.or(cells, rowsAt(trail, row)), rowsAt(trail, row))
		}
	})
	MOVQ(dst, src)
	DECQ(generations)
	JNZ(LabelRef("generation"))
	v.finish()
}

func (v vectors) life() {
	v.function("life", "func(dst, src *[64]uint64, from, to, generations int)")
	v.lifeLoop(nil)
}

func (v vectors) lifeWithTrail() {
	v.function("lifeWithTrail", "func(dst, src, trail *[64]uint64, from, to, generations int)")
	v.lifeLoop(argument("trail"))
}

func (v vectors) lifeLoop(trail Register) {
	if v.wide() {
		v.lifeInRegisters(trail)
		return
	}
	v.generations(trail, func(c counts) VecVirtual {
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
	v.generations(nil, func(c counts) VecVirtual {
		twos, fours, eights := v.binaryCount(c)
		return v.xorAnd(polynomial(0, c.self, c.ones, twos, fours), eights, polynomial(16, c.self))
	})
}

func (v vectors) circuit() {
	v.function("circuit", "func(dst, src *[64]uint64, from, to int, planes *uint64, gates [][4]uint16)")
	from, to, planes := argument("from"), argument("to"), argument("planes")
	v.sweep(argument("src"), from, to, func(row Register, above, here, below VecVirtual) {
		input := 0
		store := func(inputs ...VecVirtual) {
			for _, rows := range inputs {
				v.move(rows, rowsAt(planes, row).Offset(input*8*64))
				input++
			}
		}
		for _, rows := range []VecVirtual{above, here, below} {
			store(v.up(rows, 1), rows, v.down(rows, 1))
		}
		c := v.count(above, here, below)
		store(c.ones)
		store(v.binaryCount(c))
	})

	v.gateLoop(planes, from, to, argument("dst"))
}

func (v vectors) gates() {
	v.function("gates", "func(planes *uint64, from, to int, gates [][4]uint16)")
	v.gateLoop(argument("planes"), argument("from"), argument("to"), nil)
}

// gateLoop emits the end of a routine that runs gates. The last writes to dst, unless that is nil.
func (v vectors) gateLoop(planes, from, to, dst Register) {
	gate, gates := Load(Param("gates").Base(), GP64()), Load(Param("gates").Len(), GP64())
	Label("gate")
	var operands [4]Register
	for i := range operands {
		operands[i] = GP64()
		MOVWQZX(Mem{Base: gate, Disp: 2 * i}, operands[i])
		LEAQ(rowsAt(planes, operands[i]), operands[i])
	}
	output, selector, ifDead, ifAlive := operands[0], operands[1], operands[2], operands[3]
	DECQ(gates)
	if dst != nil {
		Comment("The last gate gives the next generation.")
		CMOVQEQ(dst, output)
	}
	row := GP64()
	MOVQ(from, row)

	Label("select")
	chosen := v.load(rowsAt(selector, row))
	if v.wide() {
		chosen = ternary(inA&inC|^inA&inB, chosen, v.load(rowsAt(ifDead, row)), rowsAt(ifAlive, row))
	} else {
		chosen = v.or(v.and(chosen, rowsAt(ifAlive, row)), v.notAnd(chosen, rowsAt(ifDead, row)))
	}
	v.move(chosen, rowsAt(output, row))
	ADDQ(U8(v.rows), row)
	CMPQ(row, to)
	JLT(LabelRef("select"))

	ADDQ(U8(8), gate)
	TESTQ(gates, gates)
	JNZ(LabelRef("gate"))
	v.finish()
}
