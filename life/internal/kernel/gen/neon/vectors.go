package main

import "strings"

const vectorBytes = 16

// lanes is the bytes in each lane of a vector.
type lanes int

const (
	bytes8  lanes = 1
	words32 lanes = 4
	words64 lanes = 8
)

// in fills in a format: the arrangement for each ".T", and the size of one lane for each ".E".
func (l lanes) in(format string) string {
	arrangement := map[lanes]string{1: ".B16", 2: ".H8", 4: ".S4", 8: ".D2"}[l]
	return strings.NewReplacer(".T", arrangement, ".E", arrangement[:2]).Replace(format)
}

func (l lanes) count() int { return vectorBytes / int(l) }

func (r *routine) load(base string, offset int) *vector {
	return r.compute("FMOVQ %d(%s), F%d", offset, base)
}

func (r *routine) store(v *vector, base string, offset int) {
	r.do("FMOVQ F%d, %d(%s)", v, offset, base)
}

func (r *routine) zero() *vector { return r.compute("VMOVI $0, V%d.B16") }

func (r *routine) constant(low, high uint64) *vector {
	return r.compute("VMOVQ $0x%016x, $0x%016x, V%d", low, high)
}

func (r *routine) broadcast(l lanes, scalar string) *vector {
	return r.compute(l.in("VDUP %s, V%d.T"), scalar)
}

// binary is any instruction of two vectors, which Go's assembler takes in reverse.
func (r *routine) binary(name string, l lanes, a, b *vector) *vector {
	return r.compute(l.in(name+" V%d.T, V%d.T, V%d.T"), b, a)
}

func (r *routine) and(a, b *vector) *vector { return r.binary("VAND", bytes8, a, b) }
func (r *routine) or(a, b *vector) *vector  { return r.binary("VORR", bytes8, a, b) }
func (r *routine) xor(a, b *vector) *vector { return r.binary("VEOR", bytes8, a, b) }

// choose takes each bit from one of two vectors. It has a form for overwriting any of its inputs.
func (r *routine) choose(selector, ifSet, ifClear *vector) *vector {
	const operands = " V%d.B16, V%d.B16, V%d.B16"
	return r.add(&vector{},
		formOf(selector, "VBSL"+operands, ifClear, ifSet),
		formOf(ifClear, "VBIT"+operands, selector, ifSet),
		formOf(ifSet, "VBIF"+operands, selector, ifClear))
}

func (r *routine) up(l lanes, v *vector, bits int) *vector {
	return r.compute(l.in("VSHL $%d, V%d.T, V%d.T"), bits, v)
}

func (r *routine) down(l lanes, v *vector, bits int) *vector {
	return r.compute(l.in("VUSHR $%d, V%d.T, V%d.T"), bits, v)
}

// bytesFrom returns a vector's worth of the bytes of two, from byte first on.
func (r *routine) bytesFrom(first int, earlier, later *vector) *vector {
	return r.compute("VEXT $%d, V%d.B16, V%d.B16, V%d.B16", first, later, earlier)
}

func (r *routine) lane(l lanes, v *vector, i int) string {
	scalar := r.scalar()
	r.do(l.in("VMOV V%d.E[%d], %s"), v, i, scalar)
	return scalar
}

// fold returns the union of a vector's two words.
func (r *routine) fold(v *vector) string {
	low, high := r.lane(words64, v, 0), r.lane(words64, v, 1)
	r.do("ORR %s, %s", high, low)
	return low
}

// advance moves some pointers on.
func (r *routine) advance(bytes int, pointers ...string) {
	for _, pointer := range pointers {
		r.do("ADD $%d, %s", bytes, pointer)
	}
}

// repeat takes so much off a count, and goes back to a label while some is left.
func (r *routine) repeat(label, count string, done int) {
	r.do("SUBS $%d, %s", done, count)
	r.do("BGT %s", label)
}

// joined returns the rows of a tile with the margins from the tiles, of some side, to its west and east.
func (r *routine) joined(l lanes, west, middle, east *vector, side int) *vector {
	withWest := r.add(&vector{}, formOf(middle, l.in("VUSRA $%d, V%d.T, V%d.T"), side, west))
	return r.or(withWest, r.up(l, east, side))
}

func (r *routine) add3(a, b, c *vector) (sum, carry *vector) {
	partial := r.xor(a, b)
	return r.xor(partial, c), r.choose(partial, c, a)
}

// counts are the bit planes of a neighbour count: ones + 2*twosA + 2*twosB + 4*fours.
type counts struct{ self, ones, twosA, twosB, fours *vector }

func (r *routine) count(l lanes, above, self, below *vector) counts {
	c := counts{self: self}
	pairOnes, pairTwos := r.xor(above, below), r.and(above, below)
	columnOnes := r.xor(pairOnes, self)
	c.ones, c.twosA = r.add3(r.up(l, columnOnes, 1), r.down(l, columnOnes, 1), pairOnes)
	columnTwos := r.choose(pairOnes, self, pairTwos)
	c.twosB, c.fours = r.add3(r.up(l, columnTwos, 1), r.down(l, columnTwos, 1), pairTwos)
	return c
}

// life is B3/S23. It chooses zero since Go's assembler lacks "and not".
func (r *routine) life(c counts, zero *vector) *vector {
	return r.choose(c.fours, zero, r.and(r.xor(c.twosA, c.twosB), r.or(c.ones, c.self)))
}

// binaryCount returns the twos, fours and eights of the count.
func (r *routine) binaryCount(c counts) (twos, fours, eights *vector) {
	carry := r.and(c.twosA, c.twosB)
	return r.xor(c.twosA, c.twosB), r.xor(c.fours, carry), r.and(c.fours, carry)
}
