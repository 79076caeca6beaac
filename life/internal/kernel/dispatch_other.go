//go:build !(amd64 || arm64) || purego

package kernel

func best() instructions { return portable }

// Prefetch does nothing here; on amd64 and arm64 it asks for some cache lines ahead of their use.
func Prefetch(*uint64, int) {}

// PrefetchAll is Prefetch for one line at each address.
func PrefetchAll([]uintptr) {}

// PrefetchToWrite is PrefetchAll for lines that will be written.
func PrefetchToWrite([]uintptr) {}

// Pause does nothing here; on amd64 and arm64 it eases a loop that spins.
func Pause() {}

func (*Machine) life(dst, src *Board, rows span, generations int) {
	lifePortable(dst, src, rows, generations)
}

func (*Machine) lifeWithTrail(cells, trail *Board, rows span, generations int) {
	lifeWithTrailPortable(cells, trail, rows, generations)
}

func (*Machine) totalistic(dst, src *Board, rows span, generations int, t *terms) {
	totalisticPortable(dst, src, rows, generations, t)
}

func (m *Machine) circuit(dst, src *Board, rows span, gates []gate) {
	circuitPortable(dst, src, rows, m.planes, gates)
}

func (*Machine) gates(registers []Board, rows span, gates []gate) {
	gatesPortable(registers, rows, gates)
}

func (*Machine) liveRowsExcept(cells, except *Board) uint64 {
	return liveRowsExceptPortable(cells, except)
}

func (*Machine) differingRows(a, b *Board, columns uint64) uint64 {
	return differingRowsPortable(a, b, columns)
}

func (*Machine) gather(dst, blank *Board, around *[9]*Phases, phase int) uint64 {
	return gatherPortable(dst, blank, around, phase)
}

func (*Machine) scatter(dst *Tile, next, earlier *Board) (columns, rows, live uint64) {
	return scatterPortable(dst, next, earlier)
}

func (*Machine) join(dst *Board, quarters *[4]*Leaf) uint64 {
	return joinPortable(dst, quarters)
}
