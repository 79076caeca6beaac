package app

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/render"
)

// BenchmarkOverviewFrame pans a 1920×1080 window over a soup, a million scattered cells and any files
// that -patterns names. The theme changes in every frame, so that the overview is painted afresh as in a run.
func BenchmarkOverviewFrame(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	cells := make([]life.Cell, 1_000_000)
	for i := range cells {
		cells[i] = life.Cell{X: int64(int32(random.Uint32())), Y: int64(int32(random.Uint32()))}
	}
	scattered, err := life.ShapeOf(cells...)
	expect.OK(b, err)
	shapes := map[string]life.Shape{"scattered": scattered, "soup": simtest.Soup(4096, 1).Shape}
	paths, _ := filepath.Glob(*patternFiles)
	for _, path := range paths {
		p, err := pattern.ReadFile(b.Context(), path, pattern.ReadOptions{})
		expect.OK(b, err)
		shapes[filepath.Base(path)] = p.Shape
	}
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		for _, zoom := range []float64{1, 12} {
			for _, shown := range []bool{true, false} {
				b.Run(fmt.Sprintf("%s/%vpx/overview=%v", name, zoom, shown), func(b *testing.B) { panOver(b, shapes[name], zoom, shown) })
			}
		}
	}
}

func panOver(b *testing.B, shape life.Shape, zoom float64, overview bool) {
	u := launchIn(b, b.TempDir(), "", 1920, 1080, 1)
	u.work.session.OpenPattern(pattern.Pattern{Snapshot: life.Snapshot{Shape: shape}})
	u.screen.side.show(notesTab) // The library would paint its own pictures afresh too.
	cell, _ := shape.Nearest(u.work.viewport().Target().Centre)
	u.work.viewport().Jump(render.Camera{Centre: cell, Zoom: zoom})
	u.Driver.Tick()
	if _, shown := u.UI().Find("overview"); !shown {
		b.Skip("the pattern fits in the view")
	}
	for i := 0; b.Loop(); i++ {
		u.work.change(func(s *store.Settings) { s.Theme, s.HideOverview = render.Themes()[i%2].Name, !overview })
		u.work.viewport().Drag(render.Vec{X: float64(i%2*2-1) * 70})
		u.Driver.Tick()
	}
}
