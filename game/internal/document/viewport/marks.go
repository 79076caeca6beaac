package viewport

import (
	"math/bits"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// liveBounds returns a box round the cells, less their trail and other dead marks, which stay where the
// pattern has been. It closes in on them through small pictures, so it suits a frame and may be 3% too wide.
func liveBounds(s life.Snapshot) plane.Rect {
	const digits = 6
	const side = 1<<digits + 1
	box := s.Bounds()
	if !s.Rule.HasMarks() || s.HighestState() <= rule.Alive {
		return box
	}
	states, density := make([]life.State, side*side), make([]uint8, side*side)
	for coarser := 64; !box.Empty(); {
		scale := max(bits.Len64(max(box.Width(), box.Height())-1)-digits, 0)
		if scale >= coarser {
			break
		}
		first := plane.Cell{X: box.Min.X >> scale, Y: box.Min.Y >> scale}
		s.StateDensity(states, density, side, first, scale)
		var live plane.Rect
		for i, state := range states {
			if s.Rule.Lives(state) {
				corner := plane.Cell{X: (first.X + int64(i%side)) << scale, Y: (first.Y + int64(i/side)) << scale}
				live = live.Union(plane.Rect{Min: corner, Max: corner.Add(plane.Cell{X: 1 << scale, Y: 1 << scale})})
			}
		}
		box, coarser = box.Intersect(live), scale
	}
	return box
}
