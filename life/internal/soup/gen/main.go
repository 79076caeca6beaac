// Command gen writes the soup package's assembly. The functions in ../visit.go are its twins, and say what it computes.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of a sheet, a tile and a tileSet, as in ../sheet.go.
const (
	leap, tileSide     = 4, 24
	strideBytes        = 4 * (64*tileSide + 80)
	core               = (1<<tileSide - 1) << leap
	tileBytes, stripAt = 2, 1
	wordsAt            = 8
)

func main() {
	ConstraintExpr("amd64,!purego")
	c := constants{
		core:  vector("core", func(int) int { return core }),
		above: vector("above", func(lane int) int { return laneOf(groupOf(lane) + 7) }),
		below: vector("below", func(lane int) int { return laneOf(groupOf(lane) + 1) }),
	}
	c.life("AVX2", c.generationAVX2)
	c.life("AVX512", c.generationAVX512)
	gather()
	c.scatter()
	Generate()
}

type constants struct{ core, above, below Mem }

func vector(name string, value func(lane int) int) Mem {
	at := GLOBL(name, RODATA|NOPTR)
	for lane := range 8 {
		DATA(4*lane, U32(value(lane)))
	}
	return at
}

func function(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

func argument(name string) Register { return Load(Param(name), GP64()) }

// do emits an instruction whose second operand may be in memory, into a new register.
func do(instruction func(b, a, result Op), a, b Op) VecVirtual {
	r := YMM()
	instruction(b, a, r)
	return r
}

// fixed narrows an instruction that has forms with masks too.
func fixed(instruction func(...Op)) func(b, a, result Op) {
	return func(b, a, result Op) { instruction(b, a, result) }
}

func and(a, b Op) VecVirtual { return do(VPAND, a, b) }
func or(a, b Op) VecVirtual  { return do(VPOR, a, b) }
func xor(a, b Op) VecVirtual { return do(VPXOR, a, b) }

func up(a Op, bits int) VecVirtual   { return do(fixed(VPSLLD), a, U8(bits)) }
func down(a Op, bits int) VecVirtual { return do(fixed(VPSRLD), a, U8(bits)) }

func load(from Op) VecVirtual {
	r := YMM()
	VMOVUPS(from, r)
	return r
}

// place emits what finds the tile in hand. Finding it twice is cheaper than the registers that would keep it.
type place func() (strip, row Register)

// listed is the place of the tile that tiles points to.
func listed(tiles Register) place {
	return func() (strip, row Register) {
		strip, row = GP64(), GP64()
		MOVBQZX(Mem{Base: tiles, Disp: stripAt}, strip)
		MOVBQZX(Mem{Base: tiles}, row)
		return strip, row
	}
}

// topRow returns the tile's offset in a sheet.
func (p place) topRow() Register {
	strip, row := p()
	IMUL3Q(U32(4*tileSide), row, row)
	IMUL3Q(U32(strideBytes), strip, strip)
	ADDQ(strip, row)
	return row
}

func lowestBit(word Register) Register {
	bit := GP64()
	TZCNTQ(word, bit)
	return bit
}

// forEachTile emits a loop over a tileSet. Its branches are settled while the vectors are still at work, so a wrong guess costs little.
func forEachTile(set string, visit func(place)) {
	strips, rows := GP64(), GP64()
	MOVQ(Mem{Base: argument(set)}, strips)
	TESTQ(strips, strips)
	JZ(LabelRef("done"))
	Label("strip")
	MOVQ(Mem{Base: argument(set), Disp: wordsAt, Index: lowestBit(strips), Scale: 8}, rows)
	TESTQ(rows, rows)
	JZ(LabelRef("nextStrip"))
	Label("tile")
	visit(func() (strip, row Register) { return lowestBit(strips), lowestBit(rows) })
	BLSRQ(rows, rows)
	JNZ(LabelRef("tile"))
	Label("nextStrip")
	BLSRQ(strips, strips)
	JNZ(LabelRef("strip"))
	Label("done")
}

// in returns a place in a sheet. An address with no index takes fewer operations of the processor.
func in(sheet, offset Register) Mem {
	at := GP64()
	LEAQ(Mem{Base: sheet, Index: offset, Scale: 1}, at)
	return Mem{Base: at}
}

// windowRows returns eight rows of a window, with their margins.
func windowRows(at Mem, fetch func(Op) VecVirtual) VecVirtual {
	return or(or(down(fetch(at.Offset(-strideBytes)), tileSide), fetch(at)), up(fetch(at.Offset(strideBytes)), tileSide))
}

// store writes a tile's rows, and adds to the argument woken each tile whose window holds a cell that changed.
func (c constants) store(is, was Mem, tile place, rows []VecVirtual) {
	var changed [3]VecVirtual
	for i := range changed {
		cells := and(rows[i], c.core)
		VMOVDQU(cells, is.Offset(32*i))
		changed[i] = xor(cells, was.Offset(32*i))
	}
	zero := YMM()
	VPXOR(zero, zero, zero)
	// A row's first byte holds just the cells that the west sees, and its last those that the east does.
	changedBytes := func(v VecVirtual) Register {
		mask := GP32()
		VPMOVMSKB(do(fixed(VPCMPEQB), v, zero), mask)
		NOTL(mask)
		return mask
	}
	south, anywhere, north := changedBytes(changed[2]), changedBytes(or(or(changed[0], changed[1]), changed[2])), changedBytes(changed[0])
	woken, strips := argument("woken"), GP64()
	strip, row := tile()
	DECQ(row)
	XORL(strips.As32(), strips.As32())
	for fromEast, columns := range []uint32{0x88888888, 0xffffffff, 0x11111111} {
		three := GP64()
		XORL(three.As32(), three.As32())
		for i, mask := range []Register{south, anywhere, north} {
			some := GP32()
			MOVL(mask, some)
			ANDL(U32(columns&[]uint32{0xffff0000, 0xffffffff, 0xffff}[i]), some)
			shiftIn(three.As32(), some)
		}
		rows := GP64()
		SHLXQ(row, three, rows)
		ORQ(rows, Mem{Base: woken, Disp: wordsAt + 8*(1-fromEast), Index: strip, Scale: 8})
		shiftIn(strips.As32(), three.As32())
	}
	DECQ(strip)
	SHLXQ(strip, strips, strips)
	ORQ(strips, Mem{Base: woken})
}

// shiftIn doubles bits, and adds 1 unless some is 0. It spoils some.
func shiftIn(bits, some Register) {
	NEGL(some)
	ADCL(bits, bits)
}

func finish() {
	VZEROUPPER()
	RET()
}

// gather takes the last tile twice if their number is odd.
func gather() {
	function("gatherAVX2", "func(windows *uint64, src *uint32, tiles *uint8, count int)")
	windows, src, tiles, count := argument("windows"), argument("src"), argument("tiles"), argument("count")
	Label("pair")
	second := GP64()
	LEAQ(Mem{Base: tiles, Disp: tileBytes}, second)
	CMPQ(count, U8(1))
	CMOVQEQ(tiles, second)
	left, right := in(src, listed(tiles).topRow()), in(src, listed(second).topRow())
	for i := range 4 {
		a, b := windowRows(left.Offset(32*i-4*leap), load), windowRows(right.Offset(32*i-4*leap), load)
		low, high := do(fixed(VPUNPCKLDQ), a, b), do(fixed(VPUNPCKHDQ), a, b)
		for half, choice := range []int{0x20, 0x31} {
			rows := YMM()
			VPERM2I128(U8(choice), high, low, rows)
			VMOVDQU(rows, Mem{Base: windows, Disp: 64*i + 32*half})
		}
	}
	ADDQ(U32(8*32), windows)
	ADDQ(U8(2*tileBytes), tiles)
	SUBQ(U8(2), count)
	JGT(LabelRef("pair"))
	finish()
}

func (c constants) scatter() {
	function("scatterAVX2", "func(dst, src *uint32, windows *uint64, tiles *uint8, count int, woken *uint64)")
	windows, tiles, count := argument("windows"), argument("tiles"), argument("count")
	Label("pair")
	for _, choice := range []int{0x88, 0xdd} {
		rows := make([]VecVirtual, 3)
		for i := range rows {
			at := Mem{Base: windows, Disp: 8*leap + 64*i}
			rows[i] = YMM()
			VSHUFPS(U8(choice), at.Offset(32), load(at), rows[i])
			VPERMQ(U8(0xd8), rows[i], rows[i])
		}
		top := listed(tiles).topRow()
		c.store(in(argument("dst"), top), in(argument("src"), top), listed(tiles), rows)
		ADDQ(U8(tileBytes), tiles)
		DECQ(count)
		JZ(LabelRef("done"))
	}
	ADDQ(U32(8*32), windows)
	JMP(LabelRef("pair"))
	Label("done")
	finish()
}
