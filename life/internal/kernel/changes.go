package kernel

import (
	"math/bits"

	"lifescope/life/internal/kernel/native"
)

// Most of a busy tile is still ash, which repeats every second generation. So once two generations have shown
// which rows change, only those are advanced, and one more each way for each generation. With one board
// for the odd generations and one for the even, the other rows are already right.

// loopForChanges returns the instructions for advanceChanges, or nil if it does not apply.
func (m *Machine) loopForChanges(generations int) *native.Loop {
	if generations < 5 || generations%2 == 0 || m.rule.programs[0] != m.rule.programs[1] {
		return nil
	}
	return m.loopFor(m.rule.programs[0], generations)
}

// advanceChanges is advance from the first board, given that the second is empty. It returns the boards that hold the results.
func (m *Machine) advanceChanges(loop *native.Loop, live uint64, generations int) (next, earlier *Board) {
	first, odd, even := &m.boards[0], &m.boards[1], &m.boards[2]
	rows := m.spanAround(live, 2)
	if rows != (span{0, BoardSide}) {
		*even = Board{}
	}
	var passes [Margin]native.Pass
	setPass(&passes[1], odd, first, rows.from, rows.to)
	setPass(&passes[2], even, odd, rows.from, rows.to)
	loop.Run(passes[1:3], &m.hot.scratch[0])
	// What differs only in the outer rings cannot reach the tile in time.
	near := unspoilt(Margin + 2 - generations)
	changed := m.differingRows(first, even, near) & near
	if changed == 0 {
		return odd, odd
	}
	top, end := bits.TrailingZeros64(changed), bits.Len64(changed)
	dst, src := odd, even
	for g := 3; g <= generations; g++ {
		if g == generations {
			*first = *odd
			dst = first
		}
		grown, needless := g-2, Margin-(generations-g)
		setPass(&passes[g], dst, src, max(top-grown, needless), min(end+grown, BoardSide-needless))
		dst, src = src, dst
	}
	loop.Run(passes[3:generations+1], &m.hot.scratch[0])
	return first, odd
}

// setPass rounds the rows out to whole vectors.
func setPass(p *native.Pass, dst, src *Board, from, to int) {
	from, to = from&(BoardSide-4), (to+3)&^3
	p.Dst, p.Src, p.Rows = &dst[from], &src[from], to-from
}
