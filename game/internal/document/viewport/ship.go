package viewport

import (
	"context"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/render"
)

// ship is the course of a spaceship. Its place at any generation is computed, not
// searched for, so it is never lost, however far it goes between two frames.
type ship struct {
	box          plane.Rect // at generation
	generation   int64
	period       int64
	displacement plane.Cell
}

// findShip returns nil unless the cells are a spaceship, or become one.
func findShip(ctx context.Context, selected life.Snapshot, memory int64) *ship {
	id, err := analysis.Identify(ctx, selected, analysis.Options{MaxMemory: memory})
	if err != nil || id.Kind != analysis.Spaceship {
		return nil
	}
	return &ship{liveBounds(selected), selected.Generation, id.Period, id.Displacement}
}

// travelled returns how far the ship has gone by a generation: whole periods, and the share of one more.
func (s *ship) travelled(generation int64) (whole plane.Cell, share float64) {
	elapsed := generation - s.generation
	periods := elapsed / s.period
	return plane.Cell{X: periods * s.displacement.X, Y: periods * s.displacement.Y}, float64(elapsed%s.period) / float64(s.period)
}

// centred moves a camera onto the ship. It glides evenly through a period, where the ship's own cells lurch.
func (s *ship) centred(camera render.Camera, generation int64) render.Camera {
	whole, share := s.travelled(generation)
	middle := camera.Fit(s.box.Add(whole))
	middle.Zoom = camera.Zoom
	pixels := -share * camera.Zoom
	return middle.Pan(render.Vec{X: pixels * float64(s.displacement.X), Y: pixels * float64(s.displacement.Y)})
}

// isIn reports whether anything lives where the ship should be.
func (s *ship) isIn(present life.Snapshot) bool {
	whole, _ := s.travelled(present.Generation)
	box := s.box.Add(whole)
	// In one period no cell of it can get further than the period is long.
	present.Shape = present.Crop(box.Grow(s.period * int64(present.Rule.Range())))
	return !liveBounds(present).Empty()
}
