// Command gen writes the tally package's AVX2 assembly, for lanes of each width. The
// functions in ../lanes.go are the twins of these, and say what each computes.
package main

import (
	"fmt"
	"strings"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	vectorBytes = 32
	width       = 64 // cells in a word
)

// lane is a width of number, with its instructions.
type lane struct {
	bytes                        int
	add, sub, greater, broadcast func(...Op)
}

func main() {
	ConstraintExpr("amd64,!purego")
	for _, l := range []lane{
		{1, VPADDB, VPSUBB, VPCMPGTB, VPBROADCASTB},
		{2, VPADDW, VPSUBW, VPCMPGTW, VPBROADCASTW},
		{4, VPADDD, VPSUBD, VPCMPGTD, VPBROADCASTD},
	} {
		l.spread()
		l.alongRow("alongRow", 1)
		l.alongRow("alongRowByTwos", 2)
		l.acrossRows()
		l.sum()
		l.match()
	}
	Generate()
}

// function starts a routine. In its parameters T stands for the lane's type.
func (l lane) function(name, parameters string) {
	TEXT(fmt.Sprint(name, 8*l.bytes), NOSPLIT, "func("+strings.ReplaceAll(parameters, "T", fmt.Sprint("uint", 8*l.bytes))+")")
	Pragma("noescape")
}

func base(name string) Register { return Load(Param(name).Base(), GP64()) }

// bounds returns the start and the end of a slice whose elements have so many bytes.
func bounds(name string, bytes int) (start, end Register) {
	start, end = base(name), Load(Param(name).Len(), GP64())
	LEAQ(Mem{Base: start, Index: end, Scale: uint8(bytes)}, end)
	return start, end
}

// repeat moves a pointer on, goes back to a label unless it has reached the end, and then returns.
func repeat(label string, pointer, end Register, bytes int) {
	ADDQ(U32(bytes), pointer)
	CMPQ(pointer, end)
	JB(LabelRef(label))
	VZEROUPPER()
	RET()
}

// vectors returns how many hold a word's lanes.
func (l lane) vectors() int { return width * l.bytes / vectorBytes }

// constant loads the vector whose bytes a function gives.
func (l lane) constant(name string, at func(i int) int) VecVirtual {
	data, v := GLOBL(fmt.Sprint(name, 8*l.bytes), RODATA|NOPTR), YMM()
	for i := 0; i < vectorBytes; i += 8 {
		var word uint64
		for k := range 8 {
			word |= uint64(at(i+k)&0xff) << (8 * k)
		}
		DATA(i, U64(word))
	}
	VMOVDQU(data, v)
	return v
}

func (l lane) everywhere(name string) VecVirtual {
	value, v := GP32(), YMM()
	Load(Param(name), value)
	VMOVD(value, v.AsX())
	l.broadcast(v.AsX(), v)
	return v
}

func (l lane) spread() {
	l.function("spread", "dst []T, cells []uint64, weight, keep T")
	dst, end := bounds("dst", l.bytes)
	cells, weight, keep := base("cells"), l.everywhere("weight"), l.everywhere("keep")
	lanes := vectorBytes / l.bytes
	// Every byte of a lane gets the byte that holds its cell, and then looks at that bit.
	pick := l.constant("pick", func(i int) int { return i / l.bytes / 8 })
	bit := l.constant("bit", func(i int) int { return 1 << (i / l.bytes % 8) })
	next := l.constant("next", func(int) int { return lanes / 8 })

	Label("next")
	picks, word := YMM(), YMM()
	VMOVDQA(pick, picks)
	VPBROADCASTQ(Mem{Base: cells}, word)
	for i := range l.vectors() {
		v, old, at := YMM(), YMM(), Mem{Base: dst, Disp: i * vectorBytes}
		if i > 0 {
			VPADDB(next, picks, picks)
		}
		VPSHUFB(picks, word, v)
		VPAND(bit, v, v)
		VPCMPEQB(bit, v, v)
		VPAND(weight, v, v)
		VPAND(at, keep, old)
		l.add(old, v, v)
		VMOVDQU(v, at)
	}
	ADDQ(U8(8), cells)
	repeat("next", dst, end, width*l.bytes)
}

func (l lane) alongRow(name string, step int) {
	l.function(name, "values []T")
	values, end := bounds("values", l.bytes)
	unit := step * l.bytes
	last := l.constant(name+"Last", func(i int) int { return 16 - unit + i%unit })
	middle := l.constant(name+"Middle", func(i int) int {
		const zero = 0x80
		return []int{zero, 8 - unit + i%unit}[i/8%2]
	})
	carry := YMM()
	VPXOR(carry, carry, carry)

	Label("next")
	v, moved, totals := YMM(), YMM(), YMM()
	VMOVDQU(Mem{Base: values}, v)
	for shift := unit; shift < 8; shift *= 2 {
		VPSLLQ(U8(8*shift), v, moved)
		l.add(moved, v, v)
	}
	VPSHUFB(middle, v, moved)
	l.add(moved, v, v)
	// Each half now has its own running sums. The upper lacks the lower's total.
	VPSHUFB(last, v, totals)
	VPERM2I128(U8(0x08), totals, totals, moved)
	l.add(moved, v, v)
	l.add(carry, v, v)
	VMOVDQU(v, Mem{Base: values})
	VPERM2I128(U8(0x01), totals, totals, moved)
	l.add(moved, totals, totals)
	l.add(totals, carry, carry)
	repeat("next", values, end, vectorBytes)
}

func (l lane) acrossRows() {
	l.function("acrossRows", "dst, above []T")
	dst, end := bounds("dst", l.bytes)
	above := base("above")

	Label("next")
	for i := range l.vectors() {
		v := YMM()
		VMOVDQU(Mem{Base: above, Disp: i * vectorBytes}, v)
		l.add(Mem{Base: dst, Disp: i * vectorBytes}, v, v)
		VMOVDQU(v, Mem{Base: dst, Disp: i * vectorBytes})
	}
	ADDQ(U32(width*l.bytes), above)
	repeat("next", dst, end, width*l.bytes)
}

func (l lane) sum() {
	l.function("sum", "dst []T, times int, a, b, c, d []T, stride int")
	dst, end := bounds("dst", l.bytes)
	a, b, c, d := base("a"), base("b"), base("c"), base("d")
	times, stride := Load(Param("times"), GP64()), Load(Param("stride"), GP64())
	IMUL3Q(U8(l.bytes), stride, stride)
	CMPQ(times, U8(1))
	JE(LabelRef("times1"))
	JA(LabelRef("times2"))
	for times := range 3 {
		label := fmt.Sprint("times", times)
		Label(label)
		for i := range l.vectors() {
			v := YMM()
			at := func(row Register) Mem { return Mem{Base: row, Disp: i * vectorBytes} }
			VMOVDQU(at(a), v)
			l.add(at(b), v, v)
			l.sub(at(c), v, v)
			l.sub(at(d), v, v)
			for range times {
				l.add(at(dst), v, v)
			}
			VMOVDQU(v, at(dst))
		}
		for _, row := range []Register{a, b, c, d} {
			ADDQ(stride, row)
		}
		repeat(label, dst, end, width*l.bytes)
	}
}

func (l lane) match() {
	l.function("match", "dst []uint64, sums []T, first, count T")
	dst, end := bounds("dst", 8)
	sums, first, count := base("sums"), l.everywhere("first"), l.everywhere("count")
	// Comparisons are of signed numbers, so both sides are moved by half the range.
	half := l.constant("half", func(i int) int { return (i%l.bytes + 1) / l.bytes << 7 })
	l.sub(first, half, first)
	l.add(count, half, count)

	Label("next")
	found := make([]VecVirtual, l.vectors())
	for k := range found {
		found[k] = YMM()
		l.add(Mem{Base: sums, Disp: k * vectorBytes}, first, found[k])
		l.greater(found[k], count, found[k])
	}
	// To narrow the lanes to bytes interleaves the halves of two vectors, which is then undone.
	for bytes := l.bytes; bytes > 1; bytes /= 2 {
		for k := range len(found) / 2 {
			VPACKSSWB(found[2*k+1], found[2*k], found[2*k])
			VPERMQ(U8(0b11_01_10_00), found[2*k], found[2*k])
			found[k] = found[2*k]
		}
		found = found[:len(found)/2]
	}
	for k, v := range found {
		bits := GP32()
		VPMOVMSKB(v, bits)
		ORL(bits, Mem{Base: dst, Disp: 4 * k})
	}
	ADDQ(U32(width*l.bytes), sums)
	repeat("next", dst, end, 8)
}
