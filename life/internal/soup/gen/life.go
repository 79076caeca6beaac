package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// window is 32 rows in groups of four. Register j holds row j of every group, so the rows above and below
// are in the next registers, and only the first and last need a shuffle. The north margin is group 7.
type window [4]VecVirtual

func laneOf(group int) int { return group%8/2 + group%2*4 }
func groupOf(lane int) int { return lane%4*2 + lane/4 }

// transposed turns rows in their order into a window, and back. Only the first count registers are made.
func (w window) transposed(count int) (result window) {
	for half, interleave := range []func(...Op){VPUNPCKLDQ, VPUNPCKHDQ} {
		a, b := do(fixed(interleave), w[0], w[1]), do(fixed(interleave), w[2], w[3])
		result[2*half] = do(fixed(VPUNPCKLQDQ), a, b)
		if 2*half+1 < count {
			result[2*half+1] = do(fixed(VPUNPCKHQDQ), a, b)
		}
	}
	return result
}

func (c constants) life(name string, prepare func(window) (generation func())) {
	function("life"+name, "func(dst, src *uint32, tiles, woken *uint64, generations int)")
	forEachTile("tiles", func(tile place) { c.visit(tile, prepare) })
	finish()
}

func (c constants) visit(tile place, prepare func(window) (generation func())) {
	offset := tile.topRow()
	top, is := in(argument("src"), offset), in(argument("dst"), offset)
	var w window
	for i := range 3 {
		w[i] = windowRows(top.Offset(32*i), load)
	}
	w[3] = windowRows(top, func(at Op) VecVirtual {
		margins := YMM()
		VBROADCASTI128(at.(Mem).Offset(4*tileSide), margins)
		VINSERTI128(U8(1), at.(Mem).Offset(-4*leap), margins, margins)
		return margins
	})
	w = w.transposed(4)
	generations, generation := argument("generations"), prepare(w)
	Label("generation")
	generation()
	DECQ(generations)
	JNZ(LabelRef("generation"))
	w = w.transposed(3)
	c.store(is, top, tile, w[:3])
}

// sum is a two-bit number for each cell.
type sum struct{ ones, twos Op }

func shuffled(s sum, order Mem, into sum) sum {
	VMOVUPS(order, into.twos)
	VPERMD(s.ones, into.twos, into.ones)
	VPERMD(s.twos, into.twos, into.twos)
	return into
}

func newSum() sum { return sum{YMM(), YMM()} }

// generationAVX2 takes 21 instructions a register. It needs every register, and some sums must still wait on the stack.
func (c constants) generationAVX2(w window) func() {
	stack := GP64()
	LEAQ(AllocLocal(7*32).Offset(31), stack)
	ANDQ(I8(-32), stack)
	waiting := 0
	wait := func(s sum) sum {
		at := Mem{Base: stack, Disp: 64 * waiting}
		waiting++
		VMOVDQA(s.ones, at)
		VMOVDQA(s.twos, at.Offset(32))
		return sum{at, at.Offset(32)}
	}
	a, b, carry := Y5, Y6, Y7
	// across adds the cells on either side of each, and then the cell too.
	across := func(self VecVirtual, pair, three sum) {
		VPSLLD(U8(1), self, a)
		VPSRLD(U8(1), self, b)
		VPXOR(a, b, pair.ones)
		VPAND(a, b, pair.twos)
		VPAND(pair.ones, self, a)
		VPXOR(pair.ones, self, three.ones)
		VPOR(pair.twos, a, three.twos)
	}
	// A cell lives if exactly one of the four twos is set, and the ones or the cell itself. Only near must be in registers.
	live := func(self VecVirtual, pair, near, far sum) {
		VPXOR(far.ones, near.ones, a)
		VPAND(far.ones, near.ones, carry)
		VPAND(pair.ones, a, b)
		VPXOR(pair.ones, a, a)
		VPOR(b, carry, carry)
		VPOR(a, self, self)
		VPOR(far.twos, near.twos, a)
		VPOR(pair.twos, carry, b)
		VPXOR(a, b, a)
		VPAND(a, self, self)
		VPXOR(far.twos, near.twos, a)
		VPXOR(pair.twos, carry, b)
		VPXOR(a, b, a)
		VPAND(a, self, self)
	}
	return func() {
		evenPair, evenThree, oddPair, oddThree := sum{Y8, Y9}, sum{Y10, Y11}, sum{Y12, Y13}, sum{Y14, Y15}
		across(w[3], oddPair, oddThree)
		pair3, three3 := wait(oddPair), wait(oddThree)
		across(w[0], evenPair, evenThree)
		three0 := wait(evenThree)
		above := shuffled(oddThree, c.above, evenThree)
		across(w[1], oddPair, oddThree)
		live(w[0], evenPair, oddThree, above)
		across(w[2], evenPair, evenThree)
		live(w[2], evenPair, oddThree, three3)
		below := shuffled(three0, c.below, evenPair)
		live(w[1], oddPair, evenThree, three0)
		live(w[3], pair3, evenThree, below)
	}
}

// The truth tables of VPTERNLOGD's three inputs: any expression in them is its own immediate.
const inA, inB, inC = 0xf0, 0xcc, 0xaa

// ternary is any function of three inputs. It overwrites a.
func ternary(table int, a, b, c Op) Op {
	VPTERNLOGD(U8(table&0xff), c, b, a)
	return a
}

// add3 is a full adder that overwrites a and b.
func add3(a, b, c Op) sum {
	ones := ternary(inA^inB^inC, a, b, c)
	return sum{ones, ternary(inA&inC|(inA^inC)&^inB, b, ones, c)}
}

// generationAVX512 keeps to 256 bits, and gains only from logic of three inputs.
func (c constants) generationAVX512(w window) func() {
	return func() {
		var threes [6]sum
		for i, self := range w {
			threes[i+1] = add3(up(self, 1), down(self, 1), self)
		}
		threes[0], threes[5] = shuffled(threes[4], c.above, newSum()), shuffled(threes[1], c.below, newSum())
		for i, self := range w {
			above, here, below := threes[i], threes[i+1], threes[i+2]
			low, high := add3(above.ones, load(here.ones), below.ones), add3(above.twos, load(here.twos), below.twos)
			// A cell lives if the sum of all nine is 3, or 4 with itself.
			exactlyOne := ternary((inA^inB^inC)&^(inA&inB&inC), low.twos, high.ones, high.twos)
			ternary(inB&inC|inA&^inB&^inC, self, low.ones, ternary(inA&^inC|^inA&^inB&inC, exactlyOne, low.ones, high.twos))
		}
	}
}
