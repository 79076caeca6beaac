package main

import (
	"encoding/binary"
	"fmt"
	"strings"
)

// wordCells is how many lanes stand for a word of cells.
const wordCells = 64

func tally(f *file) {
	for _, l := range []lanes{1, 2, 4} {
		add := func(name, signature string, body func(*routine)) {
			f.routine(fmt.Sprint(name, 8*l), strings.ReplaceAll(signature, "T", fmt.Sprint("uint", 8*l)), body)
		}
		add("spread", "(dst []T, cells []uint64, weight, keep T)", l.spread)
		add("alongRow", "(values []T)", func(r *routine) { l.alongRow(r, 1) })
		add("alongRowByTwos", "(values []T)", func(r *routine) { l.alongRow(r, 2) })
		add("acrossRows", "(dst, above []T)", l.acrossRows)
		add("sum", "(dst []T, times int, a, b, c, d []T, stride int)", l.sum)
		add("match", "(dst []uint64, sums []T, first, count T)", l.match)
	}
}

func (l lanes) wordBytes() int { return wordCells * int(l) }

// pattern returns the vector whose lanes hold values below 256.
func (l lanes) pattern(r *routine, value func(lane int) byte) *vector {
	var bytes [vectorBytes]byte
	for i := range l.count() {
		bytes[i*int(l)] = value(i)
	}
	return r.keep(r.constant(binary.LittleEndian.Uint64(bytes[:]), binary.LittleEndian.Uint64(bytes[8:])))
}

func bitOfByte(lane int) byte { return 1 << (lane % 8) }

// spread gives each lane the byte that holds its cell, and tests its bit.
func (l lanes) spread(r *routine) {
	dst, left, cells, word := r.argument("dst_base"), r.argument("dst_len"), r.argument("cells_base"), r.scalar()
	weight, keep := r.keep(r.broadcast(l, r.argument("weight"))), r.keep(r.broadcast(l, r.argument("keep")))
	byteOf, bit := l.pattern(r, func(lane int) byte { return byte(lane / 8) }), l.pattern(r, bitOfByte)
	r.label("word")
	r.do("MOVD.P 8(%s), %s", cells, word)
	all := r.broadcast(words64, word)
	for at := 0; at < l.wordBytes(); at += vectorBytes {
		rest := all
		if at > 0 {
			rest = r.down(words64, all, at/int(l))
		}
		alive := r.binary("VCMTST", l, r.compute("VTBL V%d.B16, [V%d.B16], V%d.B16", byteOf, rest), bit)
		r.store(r.binary("VADD", l, r.and(alive, weight), r.and(r.load(dst, at), keep)), dst, at)
	}
	r.advance(l.wordBytes(), dst)
	r.repeat("word", left, wordCells)
}

// alongRow sums within each vector by doubling steps, and adds the total of those before.
func (l lanes) alongRow(r *routine, step lanes) {
	values, left := r.argument("values_base"), r.argument("values_len")
	zero, carried, group := r.keep(r.zero()), r.keep(r.zero()), l*step
	r.label("word")
	total := carried
	for at := 0; at < l.wordBytes(); at += vectorBytes {
		sums := r.load(values, at)
		for distance := int(group); distance < vectorBytes; distance *= 2 {
			sums = r.binary("VADD", l, sums, r.bytesFrom(vectorBytes-distance, zero, sums))
		}
		r.store(r.binary("VADD", l, sums, total), values, at)
		total = r.binary("VADD", l, total, r.compute(group.in("VDUP V%d.E[%d], V%d.T"), sums, group.count()-1))
	}
	r.move(total, carried)
	r.advance(l.wordBytes(), values)
	r.repeat("word", left, wordCells)
}

func (l lanes) acrossRows(r *routine) {
	dst, left, above := r.argument("dst_base"), r.argument("dst_len"), r.argument("above_base")
	r.label("word")
	for at := 0; at < l.wordBytes(); at += vectorBytes {
		r.store(r.binary("VADD", l, r.load(dst, at), r.load(above, at)), dst, at)
	}
	r.advance(l.wordBytes(), dst, above)
	r.repeat("word", left, wordCells)
}

// sum has a loop for each number of times.
func (l lanes) sum(r *routine) {
	dst, left, wanted, stride := r.argument("dst_base"), r.argument("dst_len"), r.argument("times"), r.argument("stride")
	columns := []string{r.argument("a_base"), r.argument("b_base"), r.argument("c_base"), r.argument("d_base")}
	r.do("CMP $1, %s", wanted)
	r.do("BEQ times1")
	r.do("BGT times2")
	for times := range 3 {
		loop := fmt.Sprint("times", times)
		r.label(loop)
		for at := 0; at < l.wordBytes(); at += vectorBytes {
			pair := func(i int) *vector { return r.binary("VADD", l, r.load(columns[i], at), r.load(columns[i+1], at)) }
			sums := r.binary("VSUB", l, pair(0), pair(2))
			if times > 0 {
				before := r.load(dst, at)
				for range times {
					sums = r.binary("VADD", l, sums, before)
				}
			}
			r.store(sums, dst, at)
		}
		r.advance(l.wordBytes(), dst)
		for _, column := range columns {
			r.do("ADD %s<<%d, %s", stride, l/2, column)
		}
		r.repeat(loop, left, wordCells)
		if times < 2 {
			r.do("RET")
		}
	}
}

// match narrows each lane's verdict to a byte, gives it its bit, and adds the bytes in pairs until a word is left.
func (l lanes) match(r *routine) {
	dst, left, sums := r.argument("dst_base"), r.argument("dst_len"), r.argument("sums_base")
	first, count := r.keep(r.broadcast(l, r.argument("first"))), r.keep(r.broadcast(l, r.argument("count")))
	bit := bytes8.pattern(r, bitOfByte)
	// missed returns, in lanes of some size, all ones for the sums from an offset on that are not wanted.
	var missed func(size lanes, at int) *vector
	missed = func(size lanes, at int) *vector {
		if size == l {
			return r.binary("VCMEQ", l, r.binary("VUMIN", l, r.binary("VSUB", l, r.load(sums, at), first), count), count)
		}
		return r.binary("VUZP1", size, missed(2*size, at), missed(2*size, at+vectorBytes*int(l/size)/2))
	}
	quarter := func(i int) *vector { return r.and(missed(bytes8, i*l.wordBytes()/4), bit) }
	addPairs := func(a, b *vector) *vector { return r.binary("VADDP", bytes8, a, b) }
	r.label("word")
	nibbles := addPairs(addPairs(quarter(0), quarter(1)), addPairs(quarter(2), quarter(3)))
	misses, word := r.lane(words64, addPairs(nibbles, nibbles), 0), r.scalar()
	r.do("MOVD (%s), %s", dst, word)
	r.do("ORN %s, %s", misses, word)
	r.do("MOVD.P %s, 8(%s)", word, dst)
	r.advance(l.wordBytes(), sums)
	r.repeat("word", left, 1)
}
