package life_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
)

func timed(work func()) float64 {
	began := time.Now()
	work()
	return time.Since(began).Seconds()
}

func ticks(b *testing.B, o *life.Organism, n int) float64 {
	return timed(func() {
		for range n {
			must(b, o.Tick())
		}
	})
}

func oracleTicks(w lifetest.World, n int) float64 {
	return timed(func() { w.After(life.Snapshot{}.Rule, 0, int64(n)) })
}

func BenchmarkLidkaTicks(b *testing.B) {
	var ours float64
	for b.Loop() {
		ours += ticks(b, organism(b, lidka), 30000)
	}
	b.ReportMetric(oracleTicks(lifetest.Picture(lidka), 30000)/(ours/float64(b.N)), "×oracle")
}

// BenchmarkMillionBlinkers compares ticks once they sleep with those of a single blinker.
func BenchmarkMillionBlinkers(b *testing.B) {
	field := doubled(b, shape(b, lifetest.Picture(blinker)), 5, 10)
	var waking, million, one float64
	for b.Loop() {
		o := organismFrom(b, field, life.WithEngine(life.Tiles))
		waking += ticks(b, o, 4)
		million += ticks(b, o, 100_000)
		one += ticks(b, organism(b, blinker, life.WithEngine(life.Tiles)), 100_000)
	}
	b.ReportMetric(1000*waking/float64(b.N), "ms-to-sleep")
	b.ReportMetric(million/one, "×one-blinker")
}

func BenchmarkSoup(b *testing.B) {
	for _, size := range []struct{ side, generations int64 }{{1024, 10000}, {4096, 1024}} {
		start := soup(b, size.side)
		for _, threads := range []int{1, runtime.GOMAXPROCS(0)} {
			b.Run(fmt.Sprintf("%d/threads=%d", size.side, threads), func(b *testing.B) {
				for b.Loop() {
					advance(b, organismFrom(b, start, life.WithThreads(threads)), size.generations)
				}
				b.ReportMetric(float64(b.N)*float64(size.side*size.side*size.generations)/b.Elapsed().Seconds()/1e9, "Gcells/s")
			})
		}
	}
}

// BenchmarkHistory compares soups in LifeHistory with the same in Life, each with a snapshot at the end.
func BenchmarkHistory(b *testing.B) {
	for _, size := range []struct{ side, generations int64 }{{320, 1024}, {1024, 10000}, {4096, 1024}} {
		start := soup(b, size.side)
		b.Run(fmt.Sprint(size.side), func(b *testing.B) {
			var seconds [2]float64
			for b.Loop() {
				for i, name := range []string{"Life", "LifeHistory"} {
					o := organismFrom(b, start, life.WithRule(lifetest.Rule(b, name)))
					seconds[i] += timed(func() {
						advance(b, o, size.generations)
						o.Snapshot()
					})
				}
			}
			b.ReportMetric(seconds[1]/seconds[0], "×Life")
		})
	}
}

// BenchmarkShortSteps compares the automatic choice with the better fixed engine, for a caller
// that asks for a few generations at a time. The work is what that engine does in a second.
func BenchmarkShortSteps(b *testing.B) {
	gun := shape(b, lifetest.Picture(gosperGun))
	looks := map[string]func(*life.Organism){
		"count":    func(o *life.Organism) { o.Count() },
		"snapshot": func(o *life.Organism) { o.Snapshot() },
	}
	for _, start := range []struct {
		name  string
		cells life.Shape
	}{{"gun", gun}, {"guns", doubled(b, gun, 100, 6)}, {"lidka", shape(b, lifetest.Picture(lidka))}, {"soup", soup(b, 2048)}} {
		for _, step := range []int64{1, 1000} {
			for _, look := range slices.Sorted(maps.Keys(looks)) {
				b.Run(fmt.Sprintf("%s/by=%d/%s", start.name, step, look), func(b *testing.B) {
					stepsPerSecond := func(e life.Engine, steps int, seconds float64) (done int, rate float64) {
						runtime.GC()
						began, o := time.Now(), organismFrom(b, start.cells, life.WithEngine(e))
						for ; done < steps && time.Since(began).Seconds() < seconds; done++ {
							advance(b, o, step)
							looks[look](o)
						}
						return done, float64(done) / time.Since(began).Seconds()
					}
					var fixed, auto float64
					for b.Loop() {
						onTiles, tileRate := stepsPerSecond(life.Tiles, math.MaxInt, 1)
						onHashLife, hashRate := stepsPerSecond(life.HashLife, math.MaxInt, 1)
						_, autoRate := stepsPerSecond(life.Auto, max(onTiles, onHashLife), 10)
						fixed, auto = fixed+max(tileRate, hashRate), auto+autoRate
					}
					b.ReportMetric(fixed/auto, "×better")
				})
			}
		}
	}
}

// heap returns the bytes in use.
func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// cost returns the seconds and the bytes of heap that one thread's tiles take to advance a shape.
func cost(b *testing.B, start life.Shape, generations int64) (seconds, bytes float64) {
	before := heap()
	o := organismFrom(b, start, life.WithEngine(life.Tiles), life.WithThreads(1))
	seconds = timed(func() { advance(b, o, generations) })
	bytes = heap() - before
	runtime.KeepAlive(o)
	runtime.KeepAlive(start)
	return seconds, bytes
}

func compareCosts(b *testing.B, base, other life.Shape, generations int64) {
	var seconds, bytes [2]float64
	for b.Loop() {
		for i, start := range []life.Shape{base, other} {
			s, m := cost(b, start, generations)
			seconds[i], bytes[i] = seconds[i]+s, bytes[i]+m
		}
	}
	b.ReportMetric(seconds[1]/seconds[0], "×time")
	b.ReportMetric(bytes[1]/bytes[0], "×memory")
}

func BenchmarkTenTimesTheArea(b *testing.B) { compareCosts(b, soup(b, 2000), soup(b, 6325), 300) }

func BenchmarkSpreadOverThe32BitPlane(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	var together, spread life.Shape
	for i := range int64(1024) {
		near := lifetest.Picture(rPentomino).Moved(life.Cell{X: i % 32 * 700, Y: i / 32 * 700})
		far := near.Moved(life.Cell{X: int64(int32(random.Uint32())), Y: int64(int32(random.Uint32()))})
		together, spread = together.Union(shape(b, near)), spread.Union(shape(b, far))
	}
	compareCosts(b, together, spread, 1000)
}
