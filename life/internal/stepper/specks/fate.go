package specks

import (
	"lifescope/life/internal/kernel"
	"lifescope/life/plane"
)

// fateBits sizes the table of fates, in which a new question replaces an old one.
const fateBits = 13

// fates remembers what becomes of specks. There are few kinds, and each does the same wherever it is.
type fates struct {
	machine *kernel.Machine
	parity  int64 // masks the generation: 1 if the rule alternates
	table   [1 << fateBits]fate
}

type question struct {
	cells               uint64
	generations, parity int64
}

type fate struct {
	question
	moved    plane.Cell
	next     uint64 // or 0 if it dies
	outgrown bool   // at some generation on the way it is too large for a speck
}

// of returns the fate of some cells over one generation or more. The next call may overwrite it.
func (f *fates) of(cells uint64, generation, generations int64) *fate {
	const golden = 0x9e3779b97f4a7c15
	q := question{cells, generations, generation & f.parity}
	known := &f.table[(cells*golden+uint64(generations<<1|q.parity))*golden>>(64-fateBits)]
	if known.question != q {
		*known = f.learn(q)
	}
	return known
}

// learn joins two fates of half the length, so that a long one costs a few look-ups for each doubling.
func (f *fates) learn(q question) fate {
	if q.generations == 1 {
		return f.step(q)
	}
	half := q.generations / 2
	whole := *f.of(q.cells, q.parity, half)
	if whole.next != 0 {
		rest := f.of(whole.next, q.parity+half, q.generations-half)
		whole.moved, whole.next, whole.outgrown = whole.moved.Add(rest.moved), rest.next, rest.outgrown
	}
	whole.question = q
	return whole
}

func (f *fates) step(q question) fate {
	rows := f.machine.StepSpeck(q.cells, int(q.parity))
	if rows == (kernel.SpeckReach{}) {
		return fate{question: q}
	}
	next := speckOf(plane.Cell{X: -1, Y: -1}, rows[:])
	return fate{question: q, moved: next.corner, next: next.cells, outgrown: next.cells == 0}
}
