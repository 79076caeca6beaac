package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// lifeInRegisters emits Life for AVX-512, whose registers hold a whole board
// for all its generations. There is a loop for each number of vectors in the span.
func (v vectors) lifeInRegisters(trail Register) {
	dst, src := argument("dst"), argument("src")
	from, rows, generations := argument("from"), argument("to"), argument("generations")
	SUBQ(from, rows)
	LEAQ(Mem{Base: dst, Index: from, Scale: 8}, dst)
	LEAQ(Mem{Base: src, Index: from, Scale: 8}, src)
	if trail != nil {
		LEAQ(Mem{Base: trail, Index: from, Scale: 8}, trail)
	}
	zero := v.zero()
	for count := 64 / v.rows; count > 0; count-- {
		smaller, loop := fmt.Sprint("below", count), fmt.Sprint("generation", count)
		if count > 1 {
			CMPQ(rows, U8(count*v.rows))
			JLT(LabelRef(smaller))
		}
		board := make([]VecVirtual, count)
		for i := range board {
			board[i] = v.load(Mem{Base: src, Disp: i * v.bytes()})
		}
		Label(loop)
		v.generationInPlace(board, zero)
		for i := 0; i < count && trail != nil; i++ {
			at := Mem{Base: trail, Disp: i * v.bytes()}
			v.move(v.or(board[i], at), at)
		}
		DECQ(generations)
		JNZ(LabelRef(loop))
		for i, cells := range board {
			v.move(cells, Mem{Base: dst, Disp: i * v.bytes()})
		}
		v.finish()
		if count > 1 {
			Label(smaller)
		}
	}
}

func (v vectors) generationInPlace(board []VecVirtual, zero VecVirtual) {
	above := v.rowsFrom(v.rows-1, zero, board[0])
	for i, self := range board {
		after, nextAbove := zero, zero
		if i+1 < len(board) {
			after = board[i+1]
			nextAbove = v.rowsFrom(v.rows-1, self, after)
		}
		// The sum of all nine cells is ones + 2*twosA + 2*twosB + 4*fours.
		columnOnes, columnTwos := v.add3(above, v.rowsFrom(1, self, after), self)
		ones, twosA := v.add3(v.up(columnOnes, 1), v.down(columnOnes, 1), columnOnes)
		twosB, fours := v.add3(v.up(columnTwos, 1), v.down(columnTwos, 1), columnTwos)
		// A cell lives if that sum is 3, or 4 with itself. Exhaustive search finds these three gates for it.
		exactlyOne := ternary((inA^inB^inC)&^(inA&inB&inC), twosA, twosB, fours)
		chosen := ternary(inA&^inC|^inA&^inB&inC, exactlyOne, ones, fours)
		ternary(inB&inC|inA&^inB&^inC, self, ones, chosen)
		above = nextAbove
	}
}
