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

// Pass is a generation of some rows, a multiple of four. It reads the row before Src and the one after, and Dst must lie apart.
type Pass struct {
	Dst, Src *uint64
	Rows     int
}

// Run makes at least one pass, in order. It skips those of no rows, or fewer.
func (l *Loop) Run(passes []Pass, scratch *uint64) { call(l, passes, scratch) }
