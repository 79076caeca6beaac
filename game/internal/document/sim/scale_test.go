package sim

import (
	"math"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
)

func TestTheTimelineIsUsableAfterAFarJumpAndBack(t *testing.T) {
	for _, far := range []int64{1e5, 1e12, math.MaxInt64 - 1} {
		r := newRig(t, simtest.Pattern(simtest.Blinker))
		r.goTo(far)
		r.Frame(tick)
		if r.Timeline().Folded() {
			t.Errorf("the timeline is folded at its end, %d", far)
		}
		r.goTo(100)
		r.Until(tick, func() bool { return !r.Surveying() })
		line := r.Timeline()
		const pixels = 640
		if step := line.At(line.Share(100)+1.0/pixels) - 100; step != 1 || line.At(1) != far {
			t.Errorf("a pixel is %d generations, and the end is %d of %d", step, line.At(1), far)
		}
		if near := line.Nearest(300).Generation; near != 300 {
			t.Errorf("the graph's nearest point to 300 is %d", near)
		}
		for share := 0.0; share < 1; share += 1.0 / 64 {
			if back := line.Share(line.At(share)); math.Abs(back-share) > 1.0/pixels {
				t.Errorf("%v of the way is generation %d, which is drawn at %v", share, line.At(share), back)
			}
		}
	}
}
