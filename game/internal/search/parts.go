package search

import (
	"cmp"
	"context"
	"math/bits"

	"lifescope/life"
	"lifescope/life/plane"
)

// restlessParts divides a pattern into the neighbourhoods of cells that do not repeat in four generations, and the calm rest.
func (w *worker) restlessParts(ctx context.Context, now life.Snapshot) (parts []life.Snapshot, calm life.Snapshot, err error) {
	r, err := w.startRun(now)
	if err == nil {
		err = r.Advance(ctx, 4)
	}
	if err != nil {
		return nil, calm, err
	}
	later := r.Snapshot().Shape
	// Within these squares, of 8×8 cells at range 1, a part takes all; beyond them, only what is near its own cells.
	const squareReach = 2
	squareBits, cellReach := 3+bits.Len(uint(w.Rule.Range()-1)), 3*int64(w.Rule.Range())
	squareOf := func(c plane.Cell) plane.Cell { return plane.Cell{X: c.X >> squareBits, Y: c.Y >> squareBits} }
	changed := later.Subtract(now.Shape).Union(now.Subtract(later))
	var seeds []plane.Cell
	restless, unclaimed := map[plane.Cell]bool{}, map[plane.Cell]bool{}
	for c := range changed.Cells() {
		if square := squareOf(c); !restless[square] {
			restless[square] = true
			seeds = append(seeds, square)
		}
	}
	for c := range now.Cells() {
		unclaimed[c] = true
	}
	calm = now
	for _, seed := range seeds {
		var cells []plane.Cell
		for _, square := range spread(restless, claim(restless, nil, plane.Span(seed, seed)), 2*squareReach) {
			near := plane.Span(square, square).Grow(squareReach)
			cells = claim(unclaimed, cells, plane.Rect{
				Min: plane.Cell{X: near.Min.X << squareBits, Y: near.Min.Y << squareBits},
				Max: plane.Cell{X: near.Max.X << squareBits, Y: near.Max.Y << squareBits},
			})
		}
		if len(cells) == 0 {
			continue
		}
		shape, err := life.ShapeOf(spread(unclaimed, cells, cellReach)...)
		if err != nil || ctx.Err() != nil {
			return nil, calm, cmp.Or(err, ctx.Err())
		}
		parts = append(parts, life.Snapshot{Shape: shape, Rule: now.Rule, Generation: now.Generation})
		calm.Shape = calm.Subtract(shape)
	}
	return parts, calm, nil
}

// claim moves the members of a set that lie in r to a list.
func claim(set map[plane.Cell]bool, list []plane.Cell, r plane.Rect) []plane.Cell {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if c := (plane.Cell{X: x, Y: y}); set[c] {
				delete(set, c)
				list = append(list, c)
			}
		}
	}
	return list
}

// spread claims all that is linked to the list by steps within reach.
func spread(set map[plane.Cell]bool, list []plane.Cell, reach int64) []plane.Cell {
	for i := 0; i < len(list); i++ {
		list = claim(set, list, plane.Span(list[i], list[i]).Grow(reach))
	}
	return list
}
