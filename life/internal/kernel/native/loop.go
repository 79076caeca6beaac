package native

// Loop is a rule's instructions, ready to run on a processor that has AVX2.
type Loop struct {
	entry  uintptr
	spills int
}

// Loop returns the network's instructions, or an error if this system cannot run them.
func (n *Network) Loop() (*Loop, error) {
	code, spills := n.assemble()
	loop := &Loop{spills: spills}
	return loop, loop.install(code)
}

// ScratchWords returns how much scratch memory Run needs.
func (l *Loop) ScratchWords() int { return max(l.spills*vectorRows, 1) }

// Run advances some rows, a multiple of four, by a generation. It reads the row before src and the one after, and dst must lie apart.
func (l *Loop) Run(dst, src *uint64, rows int, scratch *uint64) {
	call(l, dst, src, rows/vectorRows, scratch)
}
