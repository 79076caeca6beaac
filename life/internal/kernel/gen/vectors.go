package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// vectors emits operations on registers that hold several 64-cell rows each.
type vectors struct {
	name string
	rows int
}

// The truth tables of VPTERNLOGQ's three inputs: any expression in them is its own immediate.
const inA, inB, inC = 0xf0, 0xcc, 0xaa

func (v vectors) wide() bool { return v.rows == 8 }
func (v vectors) bytes() int { return 8 * v.rows }

func (v vectors) function(name, signature string) {
	TEXT(name+v.name, NOSPLIT, signature)
	Pragma("noescape")
}

func (v vectors) finish() {
	VZEROUPPER()
	RET()
}

func argument(name string) Register { return Load(Param(name), GP64()) }

func (v vectors) register() VecVirtual {
	if v.wide() {
		return ZMM()
	}
	return YMM()
}

func (v vectors) move(from, to Op) {
	if v.wide() {
		VMOVDQU64(from, to)
	} else {
		VMOVDQU(from, to)
	}
}

func (v vectors) load(from Op) VecVirtual {
	r := v.register()
	v.move(from, r)
	return r
}

func (v vectors) zero() VecVirtual {
	r := v.register()
	if v.wide() {
		VPXORQ(r, r, r)
	} else {
		VPXOR(r, r, r)
	}
	return r
}

func (v vectors) broadcast(word uint64) VecVirtual {
	scalar := GP64()
	MOVQ(U64(word), scalar)
	return v.spread(scalar)
}

func (v vectors) spread(scalar Register) VecVirtual {
	r := v.register()
	VMOVQ(scalar, r.AsX())
	VPBROADCASTQ(r.AsX(), r)
	return r
}

func (v vectors) binary(narrow func(a, b, result Op), wide func(...Op), a, b Op) VecVirtual {
	r := v.register()
	if v.wide() {
		wide(b, a, r)
	} else {
		narrow(b, a, r)
	}
	return r
}

// The second operand of these may be in memory.
func (v vectors) and(a, b Op) VecVirtual    { return v.binary(VPAND, VPANDQ, a, b) }
func (v vectors) or(a, b Op) VecVirtual     { return v.binary(VPOR, VPORQ, a, b) }
func (v vectors) xor(a, b Op) VecVirtual    { return v.binary(VPXOR, VPXORQ, a, b) }
func (v vectors) notAnd(a, b Op) VecVirtual { return v.binary(VPANDN, VPANDNQ, a, b) }

// ternary is AVX-512's any function of three inputs. It overwrites a.
func ternary(table int, a VecVirtual, b, c Op) VecVirtual {
	VPTERNLOGQ(U8(table&0xff), c, b, a)
	return a
}

func (v vectors) shift(instruction func(...Op), a Op, bits int) VecVirtual {
	r := v.register()
	instruction(U8(bits), a, r)
	return r
}

func (v vectors) up(a Op, bits int) VecVirtual   { return v.shift(VPSLLQ, a, bits) }
func (v vectors) down(a Op, bits int) VecVirtual { return v.shift(VPSRLQ, a, bits) }

// add3 is a full adder. It may overwrite a and b.
func (v vectors) add3(a, b, c VecVirtual) (sum, carry VecVirtual) {
	if v.wide() {
		// With the sum in place of a, the carry is b where b and c agree, and not the sum elsewhere.
		sum = ternary(inA^inB^inC, a, b, c)
		return sum, ternary(inA&inC|(inA^inC)&^inB, b, sum, c)
	}
	partial := v.xor(a, b)
	return v.xor(partial, c), v.or(v.and(a, b), v.and(partial, c))
}

// xorAnd returns a ^ b&c. It may overwrite a; c may be in memory.
func (v vectors) xorAnd(a, b VecVirtual, c Op) VecVirtual {
	if v.wide() {
		return ternary(inA^inB&inC, a, b, c)
	}
	return v.xor(a, v.and(b, c))
}

// rowsFrom returns a vector's worth of the rows of two, from row first on, which is 1 or the last of upper.
func (v vectors) rowsFrom(first int, upper, lower VecVirtual) VecVirtual {
	r := v.register()
	if v.wide() {
		VALIGNQ(U8(first), upper, lower, r)
		return r
	}
	// AVX2 shifts only within each half of a register, so it goes by way of the rows from 2 on.
	VPERM2I128(U8(0x21), lower, upper, r)
	if first == 1 {
		VPALIGNR(U8(8), upper, r, r)
	} else {
		VPALIGNR(U8(8), r, lower, r)
	}
	return r
}

// markLive sets in mask one bit for each row of a that is not empty, from bit first on.
func (v vectors) markLive(mask Register, a VecVirtual, first int) {
	bits := GP64()
	if v.wide() {
		k := K()
		VPTESTMQ(a, a, k)
		KMOVW(k, bits.As32())
	} else {
		empty := v.zero()
		VPCMPEQQ(a, empty, empty)
		VMOVMSKPD(empty, bits.As32())
		XORL(U8(0xf), bits.As32())
	}
	SHLQ(U8(first), bits)
	ORQ(bits, mask)
}

// fold returns the union of a's rows.
func (v vectors) fold(a VecVirtual) Register {
	half := YMM()
	if v.wide() {
		VEXTRACTI64X4(U8(1), a, half)
		VPOR(half, a.AsY(), a.AsY())
	}
	VEXTRACTI128(U8(1), a.AsY(), half.AsX())
	VPOR(half.AsX(), a.AsX(), a.AsX())
	VPSHUFD(U8(0xee), a.AsX(), half.AsX())
	VPOR(half.AsX(), a.AsX(), a.AsX())
	word := GP64()
	VMOVQ(a.AsX(), word)
	return word
}

func zeroed() Register {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}
