package app

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

// BenchmarkPictures watches a 4096×4096 soup run at max in a 1920×1080 window, whole and zoomed in, and then 250,000 scattered objects.
func BenchmarkPictures(b *testing.B) {
	soup := simtest.Soup(4096, 1)
	for _, name := range []string{"Life", "HighLife", "tlife", "LifeHistory", "StarWars", "Bosco"} {
		soup.Rule = simtest.Rule(name)
		for _, zoom := range []float64{0.2, 1, 3, 12} {
			b.Run(fmt.Sprintf("%s/%vpx", name, zoom), func(b *testing.B) {
				watch(b, 2*time.Second, soup, render.Camera{Centre: plane.Cell{X: 2048, Y: 2048}, Zoom: zoom})
			})
		}
	}
	b.Run("scattered", func(b *testing.B) { watch(b, 6*time.Second, scatteredObjects(b, 250_000), render.Camera{Zoom: 1}) })
}

// watch draws frames from the key that starts a run. It reports the new pictures a second, the
// longest wait for one, and the speed as a share of one bare Advance to the same generation on one thread.
func watch(b *testing.B, length time.Duration, first life.Snapshot, camera render.Camera) {
	var pictures int
	var watched, still, headless time.Duration
	for b.Loop() {
		u := launchIn(b, b.TempDir(), "", 1920, 1080, 1)
		u.work.session.OpenPattern(pattern.Pattern{Snapshot: first})
		u.work.viewport().Jump(camera)
		u.work.setSpeed(sim.Max)
		// The opening is autosaved first. Later autosaves take at most a twentieth of a run's time.
		u.Input.Now = time.Now()
		u.Driver.Tick()
		expect.OK(b, u.work.session.Autosaves.Flush())
		runtime.GC()
		frames, began := time.NewTicker(time.Second/60), time.Now()
		u.Input.Now = began
		u.work.sim().Play()
		shown, changed := first.Generation, began
		for changed.Sub(began) < length {
			u.Driver.Tick()
			if generation := u.work.sim().Snapshot().Generation; generation != shown {
				still = max(still, time.Since(changed))
				pictures, shown, changed = pictures+1, generation, time.Now()
			}
			u.Input.Now = <-frames.C
		}
		frames.Stop()
		u.work.sim().Close()
		watched += changed.Sub(began)

		began = time.Now()
		organism := life.NewOrganism(life.WithThreads(1))
		expect.OK(b, organism.Restore(first))
		expect.OK(b, organism.Advance(b.Context(), shown))
		headless += time.Since(began)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(pictures)/watched.Seconds(), "pictures/s")
	b.ReportMetric(still.Seconds()*1e3, "longest-still-ms")
	b.ReportMetric(100*headless.Seconds()/watched.Seconds(), "%-of-one-thread")
}

// scatteredObjects returns blinkers, blocks and gliders at random over the 32-bit plane.
func scatteredObjects(b *testing.B, count int) life.Snapshot {
	kinds := []life.Snapshot{simtest.Pattern(simtest.Blinker), simtest.Pattern("OO OO"), simtest.Pattern(simtest.Glider)}
	random := rand.New(rand.NewPCG(1, 0))
	var cells []life.Cell
	for i := range count {
		at := life.Cell{X: int64(int32(random.Uint32())), Y: int64(int32(random.Uint32()))}
		for c := range kinds[i%len(kinds)].Cells() {
			cells = append(cells, c.Add(at))
		}
	}
	shape, err := life.ShapeOf(cells...)
	expect.OK(b, err)
	return life.Snapshot{Shape: shape}
}
