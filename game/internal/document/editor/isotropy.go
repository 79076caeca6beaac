package editor

import (
	"math/rand/v2"

	"lifescope/game/internal/wording"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// turningNotice warns that cells do not behave alike once turned or flipped, if the rule is found to tell the two apart.
func turningNotice(r rule.Rule, o plane.Orientation) string {
	if !tellsApart(r, o) {
		return ""
	}
	notice := wording.RuleName(unbounded(r)) + " does not work alike in every direction, so these cells may now behave differently."
	if r.IsStateTable() {
		notice += " Their states stay as they were."
	}
	return notice
}

// tellsApart tries a sample of cases, as a table may have too many to try all. So it can miss a small difference, but never invents one.
func tellsApart(r rule.Rule, o plane.Orientation) bool {
	const samples = 1 << 13
	random := rand.New(rand.NewPCG(1, 1))
	turn := func(offset plane.Cell) plane.Cell { return o.Apply(offset).Sub(o.Apply(plane.Cell{})) }
	if r.Family() == rule.Ranged {
		region, reach := r.Region(), int64(r.Range())
		for range samples {
			offset := plane.Cell{X: random.Int64N(2*reach+1) - reach, Y: random.Int64N(2*reach+1) - reach}
			if region.Weight(offset) != region.Weight(turn(offset)) {
				return true
			}
		}
		return false
	}
	if !r.IsMap() && len(r.Neighbours())%4 == 0 {
		return false
	}
	next := r.Transition(0)
	for range samples {
		var block, turned rule.Block
		for i := range block {
			block[i] = rule.State(random.IntN(2) * (1 + random.IntN(r.States()-1)))
			to := turn(plane.Cell{X: int64(i%3 - 1), Y: int64(i/3 - 1)})
			turned[3*to.Y+to.X+4] = block[i]
		}
		if next(block) != next(turned) {
			return true
		}
	}
	return false
}
