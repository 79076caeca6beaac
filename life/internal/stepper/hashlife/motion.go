package hashlife

import (
	"math/bits"

	"lifescope/life/internal/kernel"
)

// motion is what is known of a square as a stream. Many squares share each, and it never changes.
type motion struct {
	headings kernel.Headings
	axis     int
	lanes    lanes // along that axis; empty until they are asked for
}

// motionBytes is what one takes besides its lanes.
const motionBytes = 96

// setMotion lets workers race, since whatever they store is true.
func (w *worker) setMotion(square ref, known motion) {
	if w.stopped() {
		return // the work on it was cut short
	}
	shared := w.sharedMotions[known]
	if shared == nil {
		shared = new(known)
		w.sharedMotions[known] = shared
		w.motionBytes.Add(motionBytes + int64(len(known.lanes)))
	}
	w.motions[square].Store(shared)
}

// apart reports whether two squares are streams that pass without touching. The answer means nothing if the job is then stopped.
func (w *worker) apart(rest, back ref, level int) bool {
	headings := w.headings(back, level)
	if headings == 0 {
		return false
	}
	headings &= w.headings(rest, level).Opposite()
	if headings == 0 || rest == 0 || back == 0 {
		return headings != 0
	}
	axis := bits.TrailingZeros8(uint8(headings)) % kernel.Axes
	return level <= highestLanes && !w.lanes(rest, level, axis).meet(w.lanes(back, level, axis))
}

// headings returns those that all the overlapping parts of a square have.
func (w *worker) headings(square ref, level int) kernel.Headings {
	headings := kernel.Forward | kernel.Backward
	if square == 0 {
		return headings
	}
	if m := w.motions[square].Load(); m != nil {
		return m.headings
	}
	w.noteWork(1)
	if level == w.baseLevel() {
		leaves := w.leavesOf(square)
		headings = w.machine.HeadingsOf(&leaves)
	} else {
		// The corners come first, as they exist already and dispose of most squares.
		for _, i := range [...]int{0, 2, 6, 8, 4, 1, 3, 5, 7} {
			if headings == 0 || w.stopped() {
				break
			}
			headings &= w.headings(w.part(square, i), level-1)
		}
	}
	w.setMotion(square, motion{headings: headings})
	return headings
}

// lanes is for a square whose headings are known.
func (w *worker) lanes(square ref, level, axis int) lanes {
	if square == 0 || w.stopped() {
		return ""
	}
	if m := w.motions[square].Load(); m != nil && m.lanes != "" && m.axis == axis {
		return m.lanes
	}
	w.noteWork(1)
	strips := make([]strip, 0, 16)
	if level == w.baseLevel() {
		leaves := w.leavesOf(square)
		strips = appendKernelLanes(strips, w.machine.LanesOf(&leaves, axis))
	} else {
		perX, perY := kernel.Across(axis)
		for i := range 9 {
			offset := (i%3*perX + i/3*perY) << (level - 2) / kernel.LaneWidth
			strips = w.lanes(w.part(square, i), level-1, axis).appendMoved(strips, int32(offset))
		}
	}
	found := lanesOf(strips)
	w.setMotion(square, motion{w.headings(square, level), axis, found})
	return found
}

// part returns one of the nine squares that overlapping lists.
func (m *maker) part(square ref, i int) ref {
	q := &m.node(square).quarters
	x, y := i%3, i/3
	if x != 1 && y != 1 {
		return q[x/2+y]
	}
	var quarters [4]ref
	for k := range quarters {
		column, row := x+k%2, y+k/2
		quarters[k] = m.node(q[column/2+row/2*2]).quarters[column%2+row%2*2]
	}
	return m.join(quarters)
}
