package main

// A vector is two rows of a board, and spans are of whole pairs of vectors.
const rowBytes, pairRows, pairBytes, boardBytes = 8, 4, 2 * vectorBytes, 64 * rowBytes

func kernel(f *file) {
	f.routine("lifeNEON", "(dst, src *[64]uint64, from, to, generations int)", life)
	f.routine("lifeWithTrailNEON", "(dst, src, trail *[64]uint64, from, to, generations int)", lifeWithTrail)
	f.routine("totalisticNEON", "(dst, src *[64]uint64, from, to, generations int, terms *[18][8]uint64)", totalistic)
	f.routine("circuitNEON", "(dst, src *[64]uint64, from, to int, planes *uint64, gates [][4]uint16)", circuit)
	f.routine("gatesNEON", "(planes *uint64, from, to int, gates [][4]uint16)", gates)
	f.routine("liveRowsExceptNEON", "(cells, except *[64]uint64) (live uint64)", liveRowsExcept)
	f.routine("gatherNEON", "(dst, blank *[64]uint64, around *[9]*[2][48]uint64, phase int) (live uint64)", gather)
	f.routine("scatterNEON", "(dst *[48]uint64, next, earlier *[64]uint64) (columns, rows, live uint64)", scatter)
	f.routine("joinNEON", "(dst *[64]uint64, quarters *[4]*[32]uint32) (live uint64)", join)
	f.routine("prefetch", "(words *uint64, lines int)", prefetch)
	f.routine("prefetchAll", "(addresses []uintptr)", prefetchAll)
	f.routine("pause", "()", func(r *routine) { r.do("YIELD") })
}

// span is the arguments from and to.
type span struct {
	*routine
	from, rows string
}

func spanOf(r *routine) span {
	s := span{r, r.argument("from"), r.argument("to")}
	r.do("SUB %s, %s", s.from, s.rows)
	return s
}

// board returns the address of the span's first row in an argument.
func (s span) board(name string) string {
	board := s.argument(name)
	s.do("ADD %s<<3, %s", s.from, board)
	return board
}

func (r *routine) copyOf(scalar string) string {
	copied := r.scalar()
	r.do("MOVD %s, %s", scalar, copied)
	return copied
}

// sweep emits a loop that visits each vector of the span, at an offset from the pointers, which move along.
// It reads all that the next visit needs before each, so a visit may store into the same board.
func (s span) sweep(src string, pointers []string, visit func(offset int, above, here, below *vector)) {
	at, left := s.copyOf(src), s.copyOf(s.rows)
	here := s.keep(s.load(at, 0))
	above := s.keep(s.bytesFrom(rowBytes, s.zero(), here))
	visitPair := func(after *vector) (nextAbove *vector) {
		second := s.load(at, vectorBytes)
		between := s.bytesFrom(rowBytes, here, second)
		visit(0, above, here, between)
		below := s.bytesFrom(rowBytes, second, after)
		visit(vectorBytes, between, second, below)
		return below
	}
	s.do("SUBS $%d, %s", pairRows, left)
	s.do("BLE bottom")
	s.label("rows")
	after := s.load(at, pairBytes)
	s.move(visitPair(after), above)
	s.move(after, here)
	s.advance(pairBytes, append(pointers, at)...)
	s.repeat("rows", left, pairRows)
	s.label("bottom")
	visitPair(s.zero())
}

// generations emits a sweep for each: the first from src to dst, and the rest in place. It adds the cells to a trail, if asked.
func (r *routine) generations(withTrail bool, next func(counts) *vector) {
	s := spanOf(r)
	src, generations, boards := s.board("src"), r.argument("generations"), []string{s.board("dst")}
	if withTrail {
		boards = append(boards, s.board("trail"))
	}
	r.label("generation")
	var pointers []string
	for _, board := range boards {
		pointers = append(pointers, r.copyOf(board))
	}
	s.sweep(src, pointers, func(offset int, above, here, below *vector) {
		cells := next(r.count(words64, above, here, below))
		r.store(cells, pointers[0], offset)
		if withTrail {
			r.store(r.or(cells, r.load(pointers[1], offset)), pointers[1], offset)
		}
	})
	r.do("MOVD %s, %s", boards[0], src)
	r.repeat("generation", generations, 1)
}

func life(r *routine)          { r.lifeLoop(false) }
func lifeWithTrail(r *routine) { r.lifeLoop(true) }

func (r *routine) lifeLoop(withTrail bool) {
	zero := r.keep(r.zero())
	r.generations(withTrail, func(c counts) *vector { return r.life(c, zero) })
}

// totalistic has registers enough for all the terms.
func totalistic(r *routine) {
	const termBytes = 64
	var terms [18]*vector
	address := r.argument("terms")
	for i := range terms {
		terms[i] = r.fixed()
		r.do("FMOVQ %d(%s), F%d", termBytes*i, address, terms[i])
	}
	var polynomial func(first int, variables ...*vector) *vector
	polynomial = func(first int, variables ...*vector) *vector {
		last := len(variables) - 1
		if last < 0 {
			return terms[first]
		}
		return r.xor(polynomial(first, variables[:last]...), r.and(variables[last], polynomial(first+1<<last, variables[:last]...)))
	}
	r.generations(false, func(c counts) *vector {
		twos, fours, eights := r.binaryCount(c)
		return r.xor(r.and(eights, polynomial(16, c.self)), polynomial(0, c.self, c.ones, twos, fours))
	})
}

func circuit(r *routine) {
	s := spanOf(r)
	planes := s.board("planes")
	at := r.copyOf(planes)
	s.sweep(s.board("src"), []string{at}, func(offset int, above, here, below *vector) {
		store := func(inputs ...*vector) {
			for _, rows := range inputs {
				r.store(rows, at, offset)
				offset += boardBytes
			}
		}
		for _, rows := range []*vector{above, here, below} {
			store(r.up(words64, rows, 1), rows, r.down(words64, rows, 1))
		}
		c := r.count(words64, above, here, below)
		store(c.ones)
		store(r.binaryCount(c))
	})
	dst := s.board("dst")
	s.gateLoop(planes, func(gatesLeft, output string) {
		r.do("CMP $1, %s // The last gate gives the next generation.", gatesLeft)
		r.do("CSEL EQ, %s, %s, %[2]s", dst, output)
	})
}

func gates(r *routine) {
	s := spanOf(r)
	s.gateLoop(s.board("planes"), func(_, _ string) {})
}

// gateLoop emits the running of gates. redirect may change where each writes.
func (s span) gateLoop(planes string, redirect func(gatesLeft, output string)) {
	gate, gatesLeft := s.argument("gates_base"), s.argument("gates_len")
	s.label("gate")
	var operands [4]string
	for i := range operands {
		operands[i] = s.scalar()
		s.do("MOVHU.P 2(%s), %s", gate, operands[i])
		s.do("ADD %s<<3, %s, %[1]s", operands[i], planes)
	}
	redirect(gatesLeft, operands[0])
	left := s.copyOf(s.rows)
	s.label("choose")
	var inputs [3][2]*vector
	for i := range inputs {
		inputs[i] = [2]*vector{s.fixed(), s.fixed()}
		s.do("FLDPQ.P %d(%s), (F%d, F%d)", pairBytes, operands[i+1], inputs[i][0], inputs[i][1])
	}
	selector, ifDead, ifAlive := inputs[0], inputs[1], inputs[2]
	for i := range selector {
		s.do("VBSL V%d.B16, V%d.B16, V%d.B16", ifDead[i], ifAlive[i], selector[i])
	}
	s.do("FSTPQ.P (F%d, F%d), %d(%s)", selector[0], selector[1], pairBytes, operands[0])
	s.repeat("choose", left, pairRows)
	s.repeat("gate", gatesLeft, 1)
}
