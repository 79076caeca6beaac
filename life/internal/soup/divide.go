package soup

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"lifescope/life/plane"
)

// A board that repeats is divided by its envelope, which is every cell that is ever alive. Cells of that which are
// within reach of one another are a cluster, and clusters cannot affect one another. The tracer divides those further.
// Mostly a quicker way does: if each island of touching cells does alone what it does here, then they are the objects.

// island is the two phases of something within 8×8 cells, of which (x, y) is bit 8y+x.
type island struct{ even, odd uint64 }

// maxRemembered bounds the islands and the ships that a universe remembers.
const maxRemembered = 1 << 13

// divideSleeping lists the pieces of a board that repeats in a leap.
func (u *Universe[T]) divideSleeping(ctx context.Context) bool {
	if !u.preview(u.scratch, u.now, 2) && u.divideIslands(ctx) {
		return true
	}
	return u.divideRestless(ctx, leap)
}

// divideIslands lists the pieces of a board of period 2, if each island is one object.
func (u *Universe[T]) divideIslands(ctx context.Context) bool {
	tiles := u.usedTiles()
	u.preview(u.scratch, u.now, 1)
	u.envelope.add(u.now, tiles)
	u.envelope.add(u.scratch, tiles)
	return u.divide(tiles, func(seed plane.Cell) (*Orbit[T], plane.Cell) {
		u.cluster = u.envelope.take(u.cluster[:0], seed, 1)
		return u.islandOrbit(ctx)
	})
}

// divideRestless lists the pieces of a board that repeats in a period, which is whole leaps.
func (u *Universe[T]) divideRestless(ctx context.Context, period int64) bool {
	tiles := u.usedTiles()
	for range period / leap {
		u.envelope.add(u.now, tiles)
		for generations := 1; generations < leap; generations++ {
			u.preview(u.scratch, u.now, generations)
			u.envelope.add(u.scratch, tiles)
		}
		u.step()
	}
	return u.divide(tiles, func(seed plane.Cell) (*Orbit[T], plane.Cell) {
		u.cluster = u.now.among(u.envelope.take(u.cluster[:0], seed, reach))
		return u.trace(ctx, u.cluster, period), u.cluster[0]
	})
}

// divide empties the envelope, by taking the piece round one cell after another. It fails if one has no orbit.
func (u *Universe[T]) divide(tiles []tile, takeAt func(plane.Cell) (*Orbit[T], plane.Cell)) bool {
	u.ash.Pieces = u.ash.Pieces[:0]
	ok := true
	for _, t := range tiles {
		rows := u.envelope.rows(t)
		for y := range rows {
			for ok && rows[y] != 0 {
				o, origin := takeAt(t.corner().Add(plane.Cell{X: int64(bits.TrailingZeros32(rows[y]) - leap), Y: int64(y)}))
				u.ash.Pieces = append(u.ash.Pieces, Piece[T]{o, origin, u.t})
				ok = o != nil
			}
		}
		if !ok {
			clear(rows[:])
		}
	}
	return ok
}

// islandOrbit returns the orbit of the cluster in hand, if that is one object that needs no other.
func (u *Universe[T]) islandOrbit(ctx context.Context) (*Orbit[T], plane.Cell) {
	box := bounds(u.cluster)
	if box.Width() > speckSide || box.Height() > speckSide {
		return u.traceIsland(ctx)
	}
	var key island
	for _, c := range u.cluster {
		bit := uint64(1) << ((c.Y-box.Min.Y)*speckSide + c.X - box.Min.X)
		if u.now.has(c) {
			key.even |= bit
		}
		if u.scratch.has(c) {
			key.odd |= bit
		}
	}
	o, known := u.islands[key]
	if !known {
		o, _ = u.traceIsland(ctx)
		if ctx.Err() == nil && len(u.islands) < maxRemembered {
			u.islands[key] = o
		}
	}
	return o, firstOf(key.even, box.Min)
}

func (u *Universe[T]) traceIsland(ctx context.Context) (*Orbit[T], plane.Cell) {
	odd := u.scratch.among(slices.Clone(u.cluster))
	even := u.now.among(u.cluster)
	if len(even) == 0 {
		return nil, plane.Cell{}
	}
	o := u.trace(ctx, even, 2)
	if o == nil || o.Divided || o.Shift != (plane.Cell{}) ||
		!slices.EqualFunc(o.Phases[len(o.Phases)-1], odd, func(alone, here plane.Cell) bool { return alone.Add(even[0]) == here }) {
		return nil, plane.Cell{}
	}
	return o, even[0]
}

func (s *sheet) add(other *sheet, tiles []tile) {
	for _, t := range tiles {
		rows := s.rows(t)
		for y, row := range other.rows(t) {
			rows[y] |= row
		}
	}
}

// take removes a live cell and all that are linked to it by steps of at most some distance, and appends them.
func (s *sheet) take(list []plane.Cell, seed plane.Cell, distance int64) []plane.Cell {
	list = append(list, seed)
	s.flip(list, plane.Cell{})
	var room [2*reach + 1]uint32
	rows := room[:2*distance+1]
	for i := 0; i < len(list); i++ {
		corner, known := list[i].Sub(plane.Cell{X: distance, Y: distance}), len(list)
		if s.read(rows, corner, uint(len(rows))) == 0 {
			continue
		}
		for y, row := range rows {
			for x := range ones(uint64(row)) {
				list = append(list, corner.Add(plane.Cell{X: int64(x), Y: int64(y)}))
			}
		}
		s.flip(list[known:], plane.Cell{})
	}
	return list
}

// among keeps the cells of a list that live on the sheet, in reading order.
func (s *sheet) among(list []plane.Cell) []plane.Cell {
	list = slices.DeleteFunc(list, func(c plane.Cell) bool { return !s.has(c) })
	slices.SortFunc(list, func(a, b plane.Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	return list
}
