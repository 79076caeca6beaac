//go:build !purego

package kernel

// best need not ask, as Go runs on no arm64 processor without NEON.
func best() instructions { return neon }

// Prefetch asks the processor to bring some cache lines in, and does not wait for them.
func Prefetch(words *uint64, lines int) { prefetch(words, lines) }

// PrefetchAll is Prefetch for one line at each address.
func PrefetchAll(addresses []uintptr) {
	if len(addresses) > 0 {
		prefetchAll(addresses)
	}
}

// PrefetchToWrite is only PrefetchAll here.
func PrefetchToWrite(addresses []uintptr) { PrefetchAll(addresses) }

// Pause is for a loop that spins: it tells the processor so.
func Pause() { pause() }

func (m *Machine) life(dst, src *Board, rows span, generations int) {
	if m.set == neon {
		lifeNEON(dst, src, rows.from, rows.to, generations)
	} else {
		lifePortable(dst, src, rows, generations)
	}
}

func (m *Machine) lifeWithTrail(cells, trail *Board, rows span, generations int) {
	if m.set == neon {
		lifeWithTrailNEON(cells, cells, trail, rows.from, rows.to, generations)
	} else {
		lifeWithTrailPortable(cells, trail, rows, generations)
	}
}

func (m *Machine) totalistic(dst, src *Board, rows span, generations int, t *terms) {
	if m.set == neon {
		totalisticNEON(dst, src, rows.from, rows.to, generations, t)
	} else {
		totalisticPortable(dst, src, rows, generations, t)
	}
}

func (m *Machine) circuit(dst, src *Board, rows span, gates []gate) {
	if m.set == neon {
		circuitNEON(dst, src, rows.from, rows.to, &m.planes[0], gates)
	} else {
		circuitPortable(dst, src, rows, m.planes, gates)
	}
}

func (m *Machine) gates(registers []Board, rows span, gates []gate) {
	if m.set == neon {
		gatesNEON(&registers[0][0], rows.from, rows.to, gates)
	} else {
		gatesPortable(registers, rows, gates)
	}
}

func (m *Machine) liveRowsExcept(cells, except *Board) uint64 {
	if m.set == neon {
		return liveRowsExceptNEON(cells, except)
	}
	return liveRowsExceptPortable(cells, except)
}

func (*Machine) differingRows(a, b *Board, columns uint64) uint64 {
	return differingRowsPortable(a, b, columns)
}

func (m *Machine) gather(dst, blank *Board, around *[9]*Phases, phase int) uint64 {
	if m.set == neon {
		return gatherNEON(dst, blank, around, phase)
	}
	return gatherPortable(dst, blank, around, phase)
}

func (m *Machine) scatter(dst *Tile, next, earlier *Board) (columns, rows, live uint64) {
	if m.set == neon {
		return scatterNEON(dst, next, earlier)
	}
	return scatterPortable(dst, next, earlier)
}

func (m *Machine) join(dst *Board, quarters *[4]*Leaf) uint64 {
	if m.set == neon {
		return joinNEON(dst, quarters)
	}
	return joinPortable(dst, quarters)
}
