// Command gen writes the scanline package's AVX2 assembly. The functions
// in ../scanline.go are the twins of these, and say what each computes.
package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// These mirror ../scanline.go.
const (
	leastLight, knee                      = 48, 20
	fullShare                             = 258
	blockWeights, blockStart, blockLength = 32, 64, 68
)

func main() {
	ConstraintExpr("amd64,!purego")
	mix()
	light()
	stretch()
	spread()
	Generate()
}

func mix() {
	function("mixAVX2", "func(dst, a, b *byte, length int, weight uint32)")
	dst, a, b, length := argument("dst"), argument("a"), argument("b"), argument("length")
	low, weight := constant(0x00ff00ff), twice(broadcast(Load(Param("weight"), GP32())))
	eachVector(length, func(i Register) {
		from, to := load(Mem{Base: a, Index: i, Scale: 1}), load(Mem{Base: b, Index: i, Scale: 1})
		VMOVDQU(newGradient(from, to, low).at(weight), Mem{Base: dst, Index: i, Scale: 1})
	})
}

func light() {
	function("lightAVX2", "func(dst, density *byte, length int, gain uint32)")
	dst, density, length := argument("dst"), argument("density"), argument("length")
	const everyByte = 0x01010101
	gain := twice(broadcast(Load(Param("gain"), GP32())))
	low, least, bend, zero := constant(63*everyByte), constant(leastLight*everyByte), constant(knee*everyByte), constant(0)
	eachVector(length, func(i Register) {
		d := load(Mem{Base: density, Index: i, Scale: 1})
		scaled := op(VPSUBB, op(VPAND, low, op(VPSRLW, U8(2), d)), d)
		boost := op(VPMULLW, gain, op(VPMINUB, bend, d)) // too small to carry into the next byte
		floor := op(VPANDN, least, op(VPCMPEQB, zero, d))
		VMOVDQU(op(VPADDUSB, op(VPADDUSB, floor, boost), scaled), Mem{Base: dst, Index: i, Scale: 1})
	})
}

// stretch computes the ramp's colours, which is quicker than looking up eight of them.
func stretch() {
	function("stretchAVX2", "func(dst *uint32, light *byte, blocks *uint32, count int, none, full uint32)")
	dst, light, block, count := argument("dst"), argument("light"), argument("blocks"), argument("count")
	ramp := newGradient(broadcast(Load(Param("none"), GP32())), broadcast(Load(Param("full"), GP32())), constant(0x00ff00ff))
	scale := constant(math.Float32bits(fullShare))

	Label("next")
	start, squares := GP64(), YMM()
	MOVL(Mem{Base: block, Disp: blockStart}, start.As32())
	VBROADCASTI128(Mem{Base: light, Index: start, Scale: 1}, squares)
	pairs := op(VPSHUFB, Mem{Base: block}, squares)
	share := op(VPSRLD, U8(8), op(VPMADDWD, Mem{Base: block, Disp: blockWeights}, pairs))
	VCVTDQ2PS(share, share)
	VMULPS(scale, share, share)
	VSQRTPS(share, share)
	VCVTTPS2DQ(share, share)
	VMOVDQU(ramp.at(twice(share)), Mem{Base: dst})
	ADDQ(U8(32), dst)
	ADDQ(U8(blockLength), block)
	DECQ(count)
	JNZ(LabelRef("next"))
	finish()
}

// spread picks among colours by the low three bits of a block's shuffle.
func spread() {
	function("spreadAVX2", "func(dst, colours, blocks *uint32, count int)")
	dst, colours, block, count := argument("dst"), argument("colours"), argument("blocks"), argument("count")
	low := constant(0x00ff00ff)

	Label("next")
	start, picks := GP64(), load(Mem{Base: block})
	MOVL(Mem{Base: block, Disp: blockStart}, start.As32())
	own := op(VPERMD, Mem{Base: colours, Index: start, Scale: 4}, picks)
	next := op(VPERMD, Mem{Base: colours, Index: start, Scale: 4, Disp: 4}, picks)
	weight := twice(op(VPSRLD, U8(16), load(Mem{Base: block, Disp: blockWeights})))
	VMOVDQU(newGradient(own, next, low).at(weight), Mem{Base: dst})
	ADDQ(U8(32), dst)
	ADDQ(U8(blockLength), block)
	DECQ(count)
	JNZ(LabelRef("next"))
	finish()
}

// gradient runs from one vector of bytes to another, the even and the odd bytes apart in 16-bit lanes.
type gradient struct {
	start, change [2]VecVirtual
	low           VecVirtual
}

func newGradient(from, to, low VecVirtual) gradient {
	g := gradient{low: low}
	for i, half := range []func(VecVirtual) VecVirtual{
		func(v VecVirtual) VecVirtual { return op(VPAND, low, v) },
		func(v VecVirtual) VecVirtual { return op(VPSRLW, U8(8), v) },
	} {
		start := half(from)
		g.start[i], g.change[i] = op(VPSLLW, U8(8), start), op(VPSUBW, start, half(to))
	}
	return g
}

// at returns the bytes that lie weight 256ths of the way along.
func (g gradient) at(weight VecVirtual) VecVirtual {
	even := op(VPADDW, g.start[0], op(VPMULLW, weight, g.change[0]))
	odd := op(VPADDW, g.start[1], op(VPMULLW, weight, g.change[1]))
	return op(VPOR, op(VPSRLW, U8(8), even), op(VPANDN, odd, g.low))
}

// twice copies the low half of every 32 bits to the high half.
func twice(v VecVirtual) VecVirtual { return op(VPOR, op(VPSLLD, U8(16), v), v) }

// op emits an instruction of two operands into a new register. Avo declares some with a fixed number of operands.
func op[F func(...Op) | func(a, b, result Op)](instruction F, a, b Op) VecVirtual {
	result := YMM()
	switch emit := any(instruction).(type) {
	case func(...Op):
		emit(a, b, result)
	case func(a, b, result Op):
		emit(a, b, result)
	}
	return result
}

func load(from Mem) VecVirtual {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

func constant(value uint32) VecVirtual {
	r := GP32()
	MOVL(U32(value), r)
	return broadcast(r)
}

func broadcast(r Register) VecVirtual {
	v := YMM()
	VMOVD(r, v.AsX())
	VPBROADCASTD(v.AsX(), v)
	return v
}

func function(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

func argument(name string) Register { return Load(Param(name), GP64()) }

// eachVector emits a loop over length bytes, which ends the function.
func eachVector(length Register, body func(i Register)) {
	i := GP64()
	XORQ(i, i)
	Label("next")
	body(i)
	ADDQ(U8(32), i)
	CMPQ(i, length)
	JLT(LabelRef("next"))
	finish()
}

func finish() {
	VZEROUPPER()
	RET()
}
