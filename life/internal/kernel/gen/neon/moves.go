package main

// These mirror ../../tile.go.
const (
	margin      = 8
	tileSide    = 48
	tileColumns = (1<<tileSide - 1) << margin
)

// marks collects a bit for each row that is not empty. Each lane shifts in two bits a vector, and keeps one of them at the end.
type marks struct {
	*routine
	bits *vector
	rows int
}

func marksOf(r *routine) *marks { return &marks{routine: r, bits: r.zero()} }

func (m *marks) mark(rows *vector) {
	m.bits = m.add(&vector{}, formOf(m.binary("VCMTST", words64, rows, rows), "VSRI $2, V%d.D2, V%d.D2", m.bits))
	m.rows += words64.count()
}

func (m *marks) word() string {
	word := m.fold(m.and(m.bits, m.constant(0x5555555555555555, 0xaaaaaaaaaaaaaaaa)))
	if m.rows < 64 {
		m.do("LSR $%d, %s", 64-m.rows, word)
	}
	return word
}

func gather(r *routine) {
	dst, blank, around, phase := r.argument("dst"), r.argument("blank"), r.argument("around"), r.argument("phase")
	tiles := [3]string{r.scalar(), r.scalar(), r.scalar()}
	r.do("MOVD $%d, %s", rowBytes*tileSide, tiles[0])
	r.do("MUL %s, %s", tiles[0], phase)
	live, zero := marksOf(r), r.zero()
	for _, rows := range [][2]int{{tileSide - margin, tileSide}, {0, tileSide}, {0, margin}} {
		for _, tile := range tiles {
			r.do("MOVD.P 8(%s), %s", around, tile)
			r.do("ADD %s, %s", phase, tile)
		}
		for at := rowBytes * rows[0]; at < rowBytes*rows[1]; at += vectorBytes {
			joined := r.joined(words64, r.load(tiles[0], at), r.load(tiles[1], at), r.load(tiles[2], at), tileSide)
			r.store(joined, dst, rowBytes*live.rows)
			r.store(zero, blank, rowBytes*live.rows)
			live.mark(joined)
		}
	}
	r.give("live", live.word())
}

func scatter(r *routine) {
	dst, next, earlier := r.argument("dst"), r.argument("next"), r.argument("earlier")
	inside, rows, columns, live := r.constant(tileColumns, tileColumns), marksOf(r), r.zero(), r.zero()
	for at := 0; at < rowBytes*tileSide; at += vectorBytes {
		cells := r.and(inside, r.load(next, at+rowBytes*margin))
		before := r.and(inside, r.load(earlier, at+rowBytes*margin))
		changed := r.or(r.xor(cells, before), r.xor(cells, r.load(dst, at)))
		r.store(cells, dst, at)
		rows.mark(changed)
		columns, live = r.or(columns, changed), r.or(live, cells)
	}
	r.give("columns", r.fold(columns))
	r.give("rows", rows.word())
	r.give("live", r.fold(live))
}

func join(r *routine) {
	dst, quarters, west, east, live := r.argument("dst"), r.argument("quarters"), r.scalar(), r.scalar(), marksOf(r)
	for range 2 {
		r.do("LDP.P 16(%s), (%s, %s)", quarters, west, east)
		for at := 0; at < boardBytes/4; at += vectorBytes {
			left, right := r.load(west, at), r.load(east, at)
			for _, half := range []string{"VZIP1", "VZIP2"} {
				rows := r.binary(half, words32, left, right)
				r.store(rows, dst, rowBytes*live.rows)
				live.mark(rows)
			}
		}
	}
	r.give("live", live.word())
}

func liveRowsExcept(r *routine) {
	cells, except, live, zero := r.argument("cells"), r.argument("except"), marksOf(r), r.zero()
	for at := 0; at < boardBytes; at += vectorBytes {
		live.mark(r.choose(r.load(except, at), zero, r.load(cells, at)))
	}
	r.give("live", live.word())
}

func prefetch(r *routine) {
	words, lines := r.argument("words"), r.argument("lines")
	r.label("line")
	r.do("PRFM (%s), PLDL1KEEP", words)
	r.advance(64, words)
	r.repeat("line", lines, 1)
}

func prefetchAll(r *routine) {
	addresses, left, address := r.argument("addresses_base"), r.argument("addresses_len"), r.scalar()
	r.label("address")
	r.do("MOVD.P 8(%s), %s", addresses, address)
	r.do("PRFM (%s), PLDL1KEEP", address)
	r.repeat("address", left, 1)
}
