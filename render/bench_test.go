package render

import (
	"fmt"
	"image"
	"math"
	"os"
	"testing"
	"time"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

var fullHD = image.Pt(1920, 1080)

// BenchmarkFrame draws 1920×1080 frames from the largest cells out to the whole plane. Zooms
// just above a power of two are the slowest, for they have the most squares to a pixel.
func BenchmarkFrame(b *testing.B) {
	for _, subject := range []struct{ name, path string }{
		{"soup", ""},
		{"caterpillar", "../../shared/patterns/large/caterpillar.mc.gz"},
		{"galaxy", "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz"},
	} {
		b.Run(subject.name, func(b *testing.B) {
			cells := benchmarkShape(b, subject.path)
			camera := NewCamera(fullHD).Fit(cells.Bounds())
			zooms := []float64{64, 12, 5.1, 4.3, 2.4, 2.05}
			for _, scale := range []int{0, 1, 2, 3, 4, 5, 6, 8, 40} {
				zooms = append(zooms, math.Ldexp(1.03, -scale))
			}
			for _, zoom := range zooms {
				camera.Zoom = zoom
				b.Run(fmt.Sprintf("zoom=%.3g", camera.Zoom), func(b *testing.B) {
					var canvas Canvas
					scene := plainScene(cells, camera)
					scene.Style.Ages = true
					canvas.Draw(scene)
					fastest := time.Hour // which says most on a busy machine
					for b.Loop() {
						start := time.Now()
						scene.Snapshot.Generation++
						scene.Camera = scene.Camera.Pan(Vec{X: float64(scene.Snapshot.Generation%2)*6 - 3})
						canvas.Draw(scene)
						fastest = min(fastest, time.Since(start))
					}
					b.ReportMetric(fastest.Seconds()*1000, "fastest-ms")
				})
			}
		})
	}
}

// BenchmarkStatesFrame draws a soup that fills a 1920×1080 frame until it is zoomed far out, in Life and with states.
func BenchmarkStatesFrame(b *testing.B) {
	for _, spelling := range []string{"Life", "LifeHistory", "345/2/4", "23/3/200"} {
		soup := life.Snapshot{Shape: benchmarkShape(b, ""), Rule: must(rule.ParseAny(spelling))}
		soup = must(after(b.Context(), soup, 200, 0))
		for _, zoom := range []float64{12, 5.1, 2.05, 1.03, 0.515, 0.26, 0.13, 0.065, 0.032} {
			b.Run(fmt.Sprintf("%s/zoom=%v", spelling, zoom), func(b *testing.B) {
				var canvas Canvas
				scene := Scene{Snapshot: soup, Camera: Camera{Centre: plane.Cell{X: 2048, Y: 2048}, Zoom: zoom, Size: fullHD}, Style: Style{Theme: Dark()}}
				fastest := time.Hour
				for b.Loop() {
					start := time.Now()
					canvas.Draw(scene)
					fastest = min(fastest, time.Since(start))
				}
				b.ReportMetric(fastest.Seconds()*1000, "fastest-ms")
			})
		}
	}
}

// BenchmarkSkippedGenerations draws a running soup by age, with as many generations
// between frames as are still recomputed at each zoom.
func BenchmarkSkippedGenerations(b *testing.B) {
	for _, zoom := range []float64{24, 12, 5.1, 2.4} {
		camera := Camera{Centre: plane.Cell{X: 2048, Y: 2048}, Zoom: zoom, Size: fullHD}
		step := int64(1)
		for viewOf(camera).canBridge(step + 1) {
			step++
		}
		b.Run(fmt.Sprintf("zoom=%v/step=%d", zoom, step), func(b *testing.B) {
			var canvas Canvas
			scene := plainScene(benchmarkShape(b, ""), camera)
			scene.Style.Ages = true
			for b.Loop() {
				scene.Snapshot.Generation += step
				canvas.Draw(scene)
			}
		})
	}
}

func benchmarkShape(b *testing.B, path string) life.Shape {
	if path == "" {
		return must(life.RandomShape(b.Context(), plane.Rect{Max: plane.Cell{X: 4096, Y: 4096}}, 0.5, 1))
	}
	if _, err := os.Stat(path); err != nil {
		b.Skip(err)
	}
	return must(pattern.ReadFile(b.Context(), path, pattern.ReadOptions{})).Shape
}
