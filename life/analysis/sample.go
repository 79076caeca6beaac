package analysis

import (
	"context"

	"lifescope/life"
	"lifescope/life/plane"
)

const (
	sampleHorizon = 4096 // generations; a power of two, so that a checkpoint falls on it
	sampleRadius  = 128  // of a piece
	sampleSeeds   = 256  // the cells round which pieces are sought
	sampleCells   = 4096
)

// unrepeatedUntil returns a time before which a scattered pattern surely does not repeat, or 0.
//
// Pieces that nothing else can reach in time repeat, and with the same move, whenever
// the whole does. So a few that do not repeat save a snapshot of every generation.
func unrepeatedUntil(ctx context.Context, s life.Snapshot, memory budget) int64 {
	if s.Rule.Bounded() {
		return 0
	}
	sample, seeds := life.Snapshot{Rule: s.Rule, Generation: s.Generation}, 0
	for c := range s.Cells() {
		seeds++
		if seeds > sampleSeeds || sample.Count() > sampleCells || ctx.Err() != nil {
			break
		}
		square := plane.Span(c, c).Grow(sampleRadius)
		if piece := s.Crop(square); piece.Count() == s.Crop(square.Grow(2*(sampleHorizon+1)*int64(s.Rule.Range()))).Count() {
			sample.Shape = sample.Union(piece)
		}
	}
	// A sample that explodes is given up at its small share of the memory.
	id, err := Identify(ctx, sample, Options{MaxGenerations: sampleHorizon, MaxMemory: int64(min(memory, 4<<20))})
	if err != nil || id.Kind != Unknown {
		return 0
	}
	return sampleHorizon
}
