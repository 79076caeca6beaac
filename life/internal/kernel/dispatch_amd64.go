//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// best honours GODEBUG=cpu.avx512f=off and cpu.avx2=off.
func best() instructions {
	switch {
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX2:
		return avx512
	case cpu.X86.HasAVX2:
		return avx2
	}
	return portable
}

// Prefetch asks the processor to bring some cache lines in, and does not wait for them.
func Prefetch(words *uint64, lines int) { prefetch(words, lines) }

// PrefetchAll is Prefetch for one line at each address.
func PrefetchAll(addresses []uintptr) {
	if len(addresses) > 0 {
		prefetchAll(&addresses[0], len(addresses))
	}
}

// PrefetchToWrite is PrefetchAll that also takes the lines from the other cores' caches.
func PrefetchToWrite(addresses []uintptr) {
	if len(addresses) > 0 {
		prefetchToWrite(&addresses[0], len(addresses))
	}
}

// Pause is for a loop that spins: it leaves the core to its other hardware thread for a moment.
func Pause() { pause() }

func (m *Machine) life(dst, src *Board, rows span, generations int) {
	switch m.set {
	case avx512:
		lifeAVX512(dst, src, rows.from, rows.to, generations)
	case avx2:
		lifeAVX2(dst, src, rows.from, rows.to, generations)
	default:
		lifePortable(dst, src, rows, generations)
	}
}

func (m *Machine) lifeWithTrail(cells, trail *Board, rows span, generations int) {
	switch m.set {
	case avx512:
		lifeWithTrailAVX512(cells, cells, trail, rows.from, rows.to, generations)
	case avx2:
		lifeWithTrailAVX2(cells, cells, trail, rows.from, rows.to, generations)
	default:
		lifeWithTrailPortable(cells, trail, rows, generations)
	}
}

func (m *Machine) totalistic(dst, src *Board, rows span, generations int, t *terms) {
	switch m.set {
	case avx512:
		totalisticAVX512(dst, src, rows.from, rows.to, generations, t)
	case avx2:
		totalisticAVX2(dst, src, rows.from, rows.to, generations, t)
	default:
		totalisticPortable(dst, src, rows, generations, t)
	}
}

func (m *Machine) circuit(dst, src *Board, rows span, gates []gate) {
	switch m.set {
	case avx512:
		circuitAVX512(dst, src, rows.from, rows.to, &m.planes[0], gates)
	case avx2:
		circuitAVX2(dst, src, rows.from, rows.to, &m.planes[0], gates)
	default:
		circuitPortable(dst, src, rows, m.planes, gates)
	}
}

func (m *Machine) gates(registers []Board, rows span, gates []gate) {
	switch m.set {
	case avx512:
		gatesAVX512(&registers[0][0], rows.from, rows.to, gates)
	case avx2:
		gatesAVX2(&registers[0][0], rows.from, rows.to, gates)
	default:
		gatesPortable(registers, rows, gates)
	}
}

func (m *Machine) liveRowsExcept(cells, except *Board) uint64 {
	switch m.set {
	case avx512:
		return liveRowsExceptAVX512(cells, except)
	case avx2:
		return liveRowsExceptAVX2(cells, except)
	default:
		return liveRowsExceptPortable(cells, except)
	}
}

func (m *Machine) differingRows(a, b *Board, columns uint64) uint64 {
	switch m.set {
	case avx512:
		return differingRowsAVX512(a, b, columns)
	case avx2:
		return differingRowsAVX2(a, b, columns)
	default:
		return differingRowsPortable(a, b, columns)
	}
}

func (m *Machine) gather(dst, blank *Board, around *[9]*Phases, phase int) uint64 {
	switch m.set {
	case avx512:
		return gatherAVX512(dst, blank, around, phase)
	case avx2:
		return gatherAVX2(dst, blank, around, phase)
	default:
		return gatherPortable(dst, blank, around, phase)
	}
}

func (m *Machine) scatter(dst *Tile, next, earlier *Board) (columns, rows, live uint64) {
	switch m.set {
	case avx512:
		return scatterAVX512(dst, next, earlier)
	case avx2:
		return scatterAVX2(dst, next, earlier)
	default:
		return scatterPortable(dst, next, earlier)
	}
}

func (m *Machine) join(dst *Board, quarters *[4]*Leaf) uint64 {
	switch m.set {
	case avx512:
		return joinAVX512(dst, quarters)
	case avx2:
		return joinAVX2(dst, quarters)
	default:
		return joinPortable(dst, quarters)
	}
}
