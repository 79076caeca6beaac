package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// These mirror ../tile.go.
const (
	margin      = 8
	tileSide    = 48
	tileColumns = (1<<tileSide - 1) << margin
)

func pointerAt(array Register, i int) Mem {
	r := GP64()
	MOVQ(Mem{Base: array, Disp: 8 * i}, r)
	return Mem{Base: r}
}

func (v vectors) gather() {
	v.function("gather", "func(dst, blank *[64]uint64, around *[9]*[2][48]uint64, phase int) uint64")
	dst, blank, around := argument("dst"), argument("blank"), argument("around")
	phase := argument("phase")
	IMUL3Q(U32(8*tileSide), phase, phase)
	tile := func(i int) Mem {
		at := pointerAt(around, i)
		ADDQ(phase, at.Base)
		return at
	}
	live, zero, row := zeroed(), v.zero(), 0
	for band, rows := range [][2]int{{tileSide - margin, tileSide}, {0, tileSide}, {0, margin}} {
		west, middle, east := tile(3*band), tile(3*band+1), tile(3*band+2)
		for y := rows[0]; y < rows[1]; y += v.rows {
			left, right := v.down(v.load(west.Offset(8*y)), tileSide), v.up(v.load(east.Offset(8*y)), tileSide)
			var joined VecVirtual
			if v.wide() {
				joined = ternary(inA|inB|inC, left, right, middle.Offset(8*y))
			} else {
				joined = v.or(v.or(left, right), middle.Offset(8*y))
			}
			v.move(joined, Mem{Base: dst, Disp: 8 * row})
			v.move(zero, Mem{Base: blank, Disp: 8 * row})
			v.markLive(live, joined, row)
			row += v.rows
		}
	}
	Store(live, ReturnIndex(0))
	v.finish()
}

func (v vectors) scatter() {
	v.function("scatter", "func(dst *[48]uint64, next, earlier *[64]uint64) (columns, rows, live uint64)")
	dst, next, earlier := argument("dst"), argument("next"), argument("earlier")
	inside, rows := v.broadcast(tileColumns), zeroed()
	columns, live := v.zero(), v.zero()
	for y := 0; y < tileSide; y += v.rows {
		stored := Mem{Base: dst, Disp: 8 * y}
		cells := v.and(inside, Mem{Base: next, Disp: 8 * (y + margin)})
		changed := v.and(inside, Mem{Base: earlier, Disp: 8 * (y + margin)})
		if v.wide() {
			changed = ternary((inA^inB)|(inB^inC), changed, cells, stored)
		} else {
			changed = v.or(v.xor(changed, cells), v.xor(cells, stored))
		}
		v.move(cells, stored)
		v.markLive(rows, changed, y)
		columns, live = v.or(columns, changed), v.or(live, cells)
	}
	Store(v.fold(columns), Return("columns"))
	Store(rows, Return("rows"))
	Store(v.fold(live), Return("live"))
	v.finish()
}

func (v vectors) join() {
	v.function("join", "func(dst *[64]uint64, quarters *[4]*[32]uint32) uint64")
	dst, quarters, live := argument("dst"), argument("quarters"), zeroed()
	for half := range 2 {
		west, east := pointerAt(quarters, 2*half), pointerAt(quarters, 2*half+1)
		for y := 0; y < 32; y += v.rows {
			left, right := v.register(), v.register()
			VPMOVZXDQ(west.Offset(4*y), left)
			VPMOVZXDQ(east.Offset(4*y), right)
			joined := v.or(left, v.up(right, 32))
			v.move(joined, Mem{Base: dst, Disp: 8 * (32*half + y)})
			v.markLive(live, joined, 32*half+y)
		}
	}
	Store(live, ReturnIndex(0))
	v.finish()
}

func (v vectors) liveRowsExcept() {
	v.function("liveRowsExcept", "func(cells, except *[64]uint64) uint64")
	cells, except, live := argument("cells"), argument("except"), zeroed()
	for y := 0; y < 64; y += v.rows {
		v.markLive(live, v.notAnd(v.load(Mem{Base: except, Disp: 8 * y}), Mem{Base: cells, Disp: 8 * y}), y)
	}
	Store(live, ReturnIndex(0))
	v.finish()
}

func (v vectors) differingRows() {
	v.function("differingRows", "func(a, b *[64]uint64, columns uint64) uint64")
	a, b, columns, rows := argument("a"), argument("b"), v.spread(argument("columns")), zeroed()
	for y := 0; y < 64; y += v.rows {
		v.markLive(rows, v.and(v.xor(v.load(Mem{Base: a, Disp: 8 * y}), Mem{Base: b, Disp: 8 * y}), columns), y)
	}
	Store(rows, ReturnIndex(0))
	v.finish()
}

func prefetch() {
	TEXT("prefetch", NOSPLIT, "func(words *uint64, lines int)")
	Pragma("noescape")
	words, lines := argument("words"), argument("lines")
	Label("line")
	PREFETCHT0(Mem{Base: words})
	ADDQ(U8(64), words)
	DECQ(lines)
	JNZ(LabelRef("line"))
	RET()
}

func prefetchAll() {
	eachPlace("prefetchAll", func() { PREFETCHT0(Mem{Base: RDX}) })
}

// prefetchToWrite spells PREFETCHW (DX) in bytes, as Go's assembler lacks it. Processors without it do nothing.
func prefetchToWrite() {
	eachPlace("prefetchToWrite", func() {
		for _, code := range []U8{0x0f, 0x0d, 0x0a} {
			Instruction(&ir.Instruction{Opcode: "BYTE", Operands: []Op{code}, Inputs: []Op{RDX}})
		}
	})
}

// eachPlace makes a routine that visits a list of addresses, with each in DX.
func eachPlace(name string, visit func()) {
	TEXT(name, NOSPLIT, "func(places *uintptr, count int)")
	Pragma("noescape")
	places, count := argument("places"), argument("count")
	Label("place")
	MOVQ(Mem{Base: places}, RDX)
	visit()
	ADDQ(U8(8), places)
	DECQ(count)
	JNZ(LabelRef("place"))
	RET()
}

func pause() {
	TEXT("pause", NOSPLIT, "func()")
	PAUSE()
	RET()
}
