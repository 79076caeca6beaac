package collision

import (
	"context"
	"maps"
	"math"
	"slices"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

const (
	leastPitch = 48
	// labelWidth is the pixels that a label may take at its own zoom, and labelRise how far above the cells its middle is.
	labelWidth = 320
	labelRise  = 48
	// glance is the generations between looks at how far a collision has spread.
	glance = 8
)

// Sheet lays collisions out in rows, each under its label. None disturbs another until the last has settled, when
// the script stops. Those that need the same room stand together, the tidiest at the top.
func Sheet(ctx context.Context, all []Collision, label func(i int) string, memory int64) (pattern.Pattern, error) {
	if len(all) == 0 {
		return pattern.Pattern{}, nil
	}
	l, end := newLab(ctx, all[0].Start.Rule, 0, memory), int64(firstLook)
	for _, c := range all {
		end = max(end, c.Census.SettledAt)
	}
	byPitch := map[int64][]int{}
	for i, c := range all {
		pitch := l.pitch(c, end)
		byPitch[pitch] = append(byPitch[pitch], i)
	}
	sheet := pattern.Pattern{Snapshot: l.snapshot(life.Shape{}, 0), Script: &script.Script{View: script.View{Stop: end}}}
	top := int64(0)
	for _, pitch := range slices.Sorted(maps.Keys(byPitch)) {
		members := byPitch[pitch]
		columns := int64(math.Ceil(math.Sqrt(float64(len(members)))))
		zoom := max(labelWidth/float64(pitch), 1.0/16)
		for n, i := range members {
			centre := plane.Cell{X: int64(n)%columns*pitch + (1-columns)*pitch/2, Y: top + int64(n)/columns*pitch + pitch/2}
			cells := l.move(all[i].Start.Shape, centre.Sub(all[i].Start.Bounds().Middle()))
			sheet.Shape = sheet.Union(cells)
			at := plane.Cell{X: centre.X, Y: cells.Bounds().Min.Y - int64(labelRise/zoom) - 1}
			sheet.Script.Labels = append(sheet.Script.Labels, script.Label{At: at, Text: label(i), Zoom: zoom})
		}
		if top == 0 {
			view := &sheet.Script.View
			view.Zoom, view.Centred, view.Centre = zoom/2, true, plane.Cell{Y: min(columns, 4) * pitch / 2}
		}
		top += (int64(len(members)) + columns - 1) / columns * pitch
	}
	return sheet, l.Err
}

// pitch returns the side of a square about a collision's start that holds it until a generation.
func (l *lab) pitch(c Collision, end int64) int64 {
	watched := end
	if c.Census.Settled { // After that and a period, it spreads only as its ships fly.
		watched = c.Census.SettledAt
		for _, t := range c.Census.Objects {
			watched = max(watched, c.Census.SettledAt+t.Period)
		}
	}
	s, t := c.Start.Shape, int64(0)
	spread := s.Bounds()
	for ; t < min(watched, end) && l.OK(); t += glance {
		s = l.advance(s, t, glance)
		spread = spread.Union(s.Bounds())
	}
	spread = spread.Union(l.advance(s, t, max(end-t, 0)).Bounds()).Grow((glance + 1) * int64(l.rule.Range()))
	spread = spread.Add(c.Start.Bounds().Middle().Mul(-1))
	pitch := int64(leastPitch)
	for pitch < 2*max(-spread.Min.X, -spread.Min.Y, spread.Max.X, spread.Max.Y) {
		pitch *= 2
	}
	return pitch
}
