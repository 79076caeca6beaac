package sim

import "math"

// After a long jump and back, an even scale would put all that is near the
// playhead in one pixel. The timeline then gives most of its length to the
// generations up to Near, and the rest to the far future on a logarithmic scale.
const (
	// NearShare is the part of such a timeline that is even.
	NearShare = 0.8
	// leastNear is about one generation to a pixel.
	leastNear = 512
	// slack is how many times too long a scale may be before it changes.
	slack = 16
)

// refocus changes the near part only when the playhead leaves it or is lost in it.
func (h *history) refocus(playhead int64) {
	offset := playhead - h.start()
	if h.near == 0 || offset > h.near || offset < h.near/slack {
		h.near = max(4*min(powerOfTwoBelow(offset), math.MaxInt64/4), leastNear)
	}
}

// nearEnd returns the generation up to which the scale is even.
func (h history) nearEnd() int64 {
	if h.near == 0 || (h.end-h.start())/slack <= h.near {
		return h.end
	}
	return h.start() + h.near
}

// Folded reports whether the far future is squeezed in beyond Near.
func (t Timeline) Folded() bool { return t.Start < t.Near && t.Near < t.End }

// At returns the generation that lies a share of the way along the timeline.
func (t Timeline) At(share float64) int64 {
	length, near := float64(t.End-t.Start), float64(t.Near-t.Start)
	offset := max(share, 0) * length
	switch {
	case share >= 1:
		return t.End
	case t.Folded() && share <= NearShare:
		offset = max(share, 0) / NearShare * near
	case t.Folded():
		offset = near * math.Pow(length/near, (share-NearShare)/(1-NearShare))
	}
	offset = math.Round(offset)
	if offset >= length {
		return t.End
	}
	return t.Start + int64(offset)
}

// Share is the inverse of At, and lies between 0 and 1.
func (t Timeline) Share(generation int64) float64 {
	length, near := float64(t.End-t.Start), float64(t.Near-t.Start)
	offset := float64(min(max(generation, t.Start), t.End) - t.Start)
	switch {
	case length == 0:
		return 0
	case !t.Folded():
		return offset / length
	case offset <= near:
		return offset / near * NearShare
	}
	return NearShare + (1-NearShare)*math.Log(offset/near)/math.Log(length/near)
}
