package quad_test

import (
	"testing"

	"pgregory.net/rapid"

	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

func TestForemostIsTheLowestOddStateOrElseTheHighest(t *testing.T) {
	before := func(a, b uint8) bool {
		if a%2 != b%2 {
			return a%2 == 1
		}
		return a%2 == 1 && a < b || a%2 == 0 && a > b
	}
	lifetest.Check(t, func(t *rapid.T) {
		highest := rapid.SampledFrom([]uint8{1, 2, 6, 25, 255}).Draw(t, "highest")
		var builder quad.Builder
		cells := lifetest.States{}
		for range rapid.IntRange(1, 3).Draw(t, "parts") {
			share := rapid.SampledFrom([]float64{0.05, 1}).Draw(t, "share")
			keepsLive := rapid.Bool().Draw(t, "live")
			for c, state := range lifetest.StateSoup(lifetest.DrawRect(t, 90, 50), highest, share, rapid.Uint64().Draw(t, "seed")) {
				if cells[c] == 0 && (keepsLive || state > 1) {
					cells[c] = state
					builder.SetStates(c.X, c.Y, 1, state)
				}
			}
		}
		tree, err := builder.Tree()
		if err != nil {
			t.Fatal(err)
		}
		scale := rapid.IntRange(1, 8).Draw(t, "scale")
		leaders, counts := map[plane.Cell]uint8{}, map[plane.Cell]int{}
		for c, state := range cells {
			if square := (plane.Cell{X: c.X >> scale, Y: c.Y >> scale}); before(state, leaders[square]) {
				leaders[square] = state
			}
		}
		for c, state := range cells {
			if square := (plane.Cell{X: c.X >> scale, Y: c.Y >> scale}); state == leaders[square] || scale >= quad.LeafLevel {
				counts[square]++
			}
		}
		const width = 70
		origin := lifetest.DrawCell(t, 30).Sub(plane.Cell{X: width / 2, Y: width / 2})
		states, density := make([]uint8, width*width), make([]uint8, width*width)
		tree.Foremost(states, density, width, origin, scale)
		for i := range states {
			square := origin.Add(plane.Cell{X: int64(i % width), Y: int64(i / width)})
			want := (counts[square]*255 + 1<<(2*scale) - 1) >> (2 * scale)
			if states[i] != leaders[square] || int(density[i]) != want {
				t.Fatalf("%v has state %d and density %d, want %d and %d", square, states[i], density[i], leaders[square], want)
			}
		}
	})
}
