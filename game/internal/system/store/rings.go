package store

import "lifescope/life/plane"

// Rings point out the objects of one sort that a soup leaves.
type Rings struct {
	Label      string `json:"label"`
	Generation int64  `json:"generation"` // at which the areas are given
	Period     int64  `json:"period"`     // 0 for what does not repeat
	All        []Ring `json:"all"`
}

// Ring is round one object.
type Ring struct {
	Area   plane.Rect `json:"area"`
	Move   plane.Cell `json:"move"`   // in a period
	Formed int64      `json:"formed"` // the generation by which the object is there
}

// AreaAt returns where one of the rings is at a generation. It travels with a spaceship, and before that waits where the ship will form.
func (r Rings) AreaAt(ring Ring, generation int64) plane.Rect {
	const furthest = 1 << 40
	if r.Period < 1 {
		return ring.Area
	}
	since := min(max(generation, ring.Formed)-r.Generation, furthest)
	return ring.Area.Add(plane.Cell{X: ring.Move.X * since / r.Period, Y: ring.Move.Y * since / r.Period})
}
