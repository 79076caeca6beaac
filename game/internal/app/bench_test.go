package app

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// BenchmarkIdleTick is what a paused and untouched window does sixty times a second.
func BenchmarkIdleTick(b *testing.B) {
	for _, tabs := range []int{1, 50} {
		b.Run(fmt.Sprint(tabs, " tabs"), func(b *testing.B) {
			u := withTabs(b, tabs)
			b.ReportAllocs()
			for b.Loop() {
				u.Driver.Tick()
			}
		})
	}
}

// BenchmarkSwitchTab is the one tick from Ctrl+Tab to the whole picture of the next of fifty tabs.
func BenchmarkSwitchTab(b *testing.B) {
	u := withTabs(b, 50)
	u.resize(1920, 1080)
	for b.Loop() {
		u.Input.Keys = []ui.Keystroke{{Chord: "Ctrl+Tab"}}
		u.Driver.Tick()
	}
}

// BenchmarkTickAtMaxSpeed pans a 1920×1080 window over a 4096×4096 soup while
// the engine runs flat out. A tick includes rasterising the cells.
func BenchmarkTickAtMaxSpeed(b *testing.B) {
	soup, err := life.RandomShape(context.Background(), plane.Rect{}.Grow(2048), 0.5, 1)
	if err != nil {
		b.Fatal(err)
	}
	u := launchIn(b, b.TempDir(), "", 1920, 1080, 1)
	u.work.session.OpenPattern(pattern.Pattern{Snapshot: life.Snapshot{Shape: soup}})
	u.work.setSpeed(sim.Max)
	u.Press("Space")
	u.timeTicks(b, func(i int) { u.screen.canvas.Pan(plane.Cell{X: int64(i%2*2 - 1)}) })
}

// timeTicks ticks sixty times a second, each time after an action, and reports how long the ticks take.
func (u *user) timeTicks(b *testing.B, act func(tick int)) {
	frames := time.NewTicker(time.Second / 60)
	defer frames.Stop()
	var took []time.Duration
	for i := 0; b.Loop(); i++ {
		u.Input.Now = <-frames.C
		act(i)
		start := time.Now()
		u.Driver.Tick()
		took = append(took, time.Since(start))
	}
	slices.Sort(took)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took[len(took)/2].Seconds()*1e3, "median-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1e3, "p99-ms")
}
