package analysis

import (
	"cmp"
	"context"
	"slices"

	"lifescope/life/internal/floor"
	"lifescope/life/plane"
)

// withImages adds the copies that the cells at the edges of a torus have just
// beyond the opposite edges.
func (w world) withImages(ctx context.Context, live cells) cells {
	if w.twisted {
		return w.withSeams(ctx, live)
	}
	if !w.wraps {
		return live
	}
	all, rim, offsets := slices.Clone(live), w.area.Grow(1), w.imageOffsets()
	inside := w.area.Grow(-1)
	for _, c := range live {
		if inside.Contains(c) {
			continue
		}
		for _, offset := range offsets {
			if image := c.Add(offset); rim.Contains(image) {
				all = append(all, image)
			}
		}
	}
	return all.sorted(ctx)
}

// imageOffsets returns the moves from a torus to the copies of it that touch it.
func (w world) imageOffsets() []plane.Cell {
	var offsets []plane.Cell
	for i := range int64(9) {
		offset := plane.Cell{X: (i%3 - 1) * w.size.X, Y: (i/3 - 1) * w.size.Y}
		if w.wraps && offset != (plane.Cell{}) && !slices.Contains(offsets, offset) {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}

// wrap brings a cell back onto a torus.
func (w world) wrap(c plane.Cell) plane.Cell {
	if w.wraps && w.size.X > 0 {
		c.X = w.area.Min.X + floor.Mod(c.X-w.area.Min.X, w.size.X)
	}
	if w.wraps && w.size.Y > 0 {
		c.Y = w.area.Min.Y + floor.Mod(c.Y-w.area.Min.Y, w.size.Y)
	}
	return c
}

// unwrap joins up an object that lies across the edges of a torus, by cutting
// the torus open at the widest empty bands instead.
func (w world) unwrap(ctx context.Context, live cells) cells {
	if !w.wraps || len(live) == 0 {
		return live
	}
	joined := slices.Clone(live)
	cutOpen(ctx, joined, w.size.X, func(c *plane.Cell) *int64 { return &c.X })
	cutOpen(ctx, joined, w.size.Y, func(c *plane.Cell) *int64 { return &c.Y })
	return joined.sorted(ctx)
}

func cutOpen(ctx context.Context, live cells, size int64, axis func(*plane.Cell) *int64) {
	if size == 0 {
		return
	}
	used := make([]int64, len(live))
	for i := range live {
		used[i] = *axis(&live[i])
	}
	sortUntil(ctx, used, cmp.Compare)
	cut, widest := used[0], used[0]+size-used[len(used)-1]
	for i, at := range used[1:] {
		if gap := at - used[i]; gap > widest {
			cut, widest = at, gap
		}
	}
	for i := range live {
		if at := axis(&live[i]); *at < cut {
			*at += size
		}
	}
}
