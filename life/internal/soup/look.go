package soup

import (
	"context"
	"math/bits"

	"lifescope/life/internal/kernel"
	"lifescope/life/plane"
)

// look notes how many cells changed in the last leap, and lifts the ships that are quick to tell.
func (u *Universe[T]) look(ctx context.Context, tiles []tile) {
	// A glider changes few cells. Ships that change more are rarer, and are looked for less often.
	mostChanges := 10
	if u.t%(4*lookInterval) == 0 {
		mostChanges = 40
	}
	heat := 0
	for _, t := range tiles {
		changes := u.changes(t)
		heat += changes
		if 0 < changes && changes <= mostChanges {
			u.liftSpeck(ctx, t)
		}
	}
	u.heats = append(u.heats, int32(heat))
	const edgeInterval, edgePeriod = 4 * lookInterval, 64
	if u.t%edgeInterval == 0 && (u.extent.strips|u.extent.rows)&^central != 0 {
		u.liftAny(ctx, edgePeriod, true)
	}
}

const speckSide = 8

// speckNear returns the cells in a square round c, of which (x, y) is bit 8y+x, and their corner. It returns none if they do not fit.
func (s *sheet) speckNear(c plane.Cell, radius int64) (cells uint64, corner plane.Cell) {
	var room [tileSide]uint32
	rows := room[:2*radius+1]
	corner = c.Sub(plane.Cell{X: radius, Y: radius})
	columns := s.read(rows, corner, uint(len(rows)))
	left := bits.TrailingZeros32(columns) & 31
	if columns == 0 || columns>>left >= 1<<speckSide {
		return 0, corner
	}
	top := 0
	for rows[top] == 0 {
		top++
	}
	for y, row := range rows[top:] {
		if y >= speckSide && row != 0 {
			return 0, corner
		}
		cells |= uint64(row>>left) << (speckSide * y & 63)
	}
	return cells, corner.Add(plane.Cell{X: int64(left), Y: int64(top)})
}

func appendSpeck(list []plane.Cell, cells uint64) []plane.Cell {
	for bit := range ones(cells) {
		list = append(list, plane.Cell{X: int64(bit % speckSide), Y: int64(bit / speckSide)})
	}
	return list
}

// firstOf returns the first cell of a speck.
func firstOf(cells uint64, corner plane.Cell) plane.Cell {
	bit := bits.TrailingZeros64(cells)
	return corner.Add(plane.Cell{X: int64(bit % speckSide), Y: int64(bit / speckSide)})
}

// liftSpeck lifts a small ship in a tile that looked just the same a leap ago.
func (u *Universe[T]) liftSpeck(ctx context.Context, t tile) {
	seed, found := u.firstBorn(t)
	if !found {
		return
	}
	cells, corner := u.now.speckNear(seed, speckSide-1)
	if cells == 0 {
		return
	}
	if earlier, _ := u.before.speckNear(seed, speckSide); earlier != cells {
		return
	}
	o, known := u.ships[cells]
	if !known {
		u.cluster = appendSpeck(u.cluster[:0], cells)
		o = u.trace(ctx, u.cluster, leap)
		if ctx.Err() == nil && len(u.ships) < maxRemembered {
			u.ships[cells] = o
		}
	}
	if o != nil {
		u.lift(o, firstOf(cells, corner))
	}
}

// central has the strips or rows of tiles from which not even light reaches the edge between two looks there.
const central = (1<<(tilesAcross-16) - 1) << 8

// liftAny lifts ships and flotillas of any period up to a limit, which is slow. It may keep to those near the edge.
func (u *Universe[T]) liftAny(ctx context.Context, maxPeriod int64, onlyNearEdge bool) {
	var tried plane.Rect
	for _, t := range u.changedTiles() {
		if onlyNearEdge && central>>t.strip&(central>>t.row)&1 != 0 {
			continue
		}
		seed, found := u.firstBorn(t)
		if !found || tried.Contains(seed) {
			continue
		}
		box, alone := u.isolate(seed)
		tried = box
		if !alone {
			continue
		}
		u.cluster = u.now.appendCells(u.cluster[:0], box)
		if !u.travels(u.cluster, maxPeriod) {
			continue
		}
		if o := u.trace(ctx, u.cluster, maxPeriod); o != nil {
			u.lift(o, u.cluster[0])
		}
	}
}

// travels reports whether cells that fit on one of the kernel's boards come back elsewhere. It spares the tracer, which is slow to say no.
func (v *visitor) travels(cells []plane.Cell, maxPeriod int64) bool {
	const inner = kernel.BoardSide - 2
	var start kernel.Board
	box := bounds(cells)
	for _, c := range cells {
		start[1+c.Y-box.Min.Y] |= 2 << (c.X - box.Min.X)
	}
	*v.windows = start
	var moved plane.Cell
	// Only after an even time do the same cells have the same future in every rule.
	for generation := range 2 * int(maxPeriod) {
		v.machine.Run(v.windows, kernel.BoardSide, 1, v.parity+generation)
		var columns, rows uint64
		for y, row := range v.windows {
			columns |= row
			rows |= (row | -row) >> 63 << y
		}
		left, top := bits.TrailingZeros64(columns), bits.TrailingZeros64(rows)
		if rows == 0 || bits.Len64(columns)-left > inner || bits.Len64(rows)-top > inner {
			return false
		}
		var centred kernel.Board
		for y, row := range v.windows[top:bits.Len64(rows)] {
			centred[1+y] = row >> left << 1
		}
		*v.windows = centred
		moved = moved.Add(plane.Cell{X: int64(left - 1), Y: int64(top - 1)})
		if centred == start && generation%2 == 1 {
			return moved != plane.Cell{}
		}
	}
	return false
}

// isolate grows a box round a cell until there is room enough round it, or it is too large.
func (b *board) isolate(c plane.Cell) (box plane.Rect, alone bool) {
	const room, mostSide = 2 * clearance, 56
	box = plane.Span(c, c)
	for box.Width() <= mostSide && box.Height() <= mostSide && box.In(interior()) {
		grown, around := box, box.Grow(room)
		for _, band := range []plane.Rect{
			{Min: around.Min, Max: plane.Cell{X: around.Max.X, Y: box.Min.Y}}, {Min: plane.Cell{X: around.Min.X, Y: box.Max.Y}, Max: around.Max},
			{Min: around.Min, Max: plane.Cell{X: box.Min.X, Y: around.Max.Y}}, {Min: plane.Cell{X: box.Max.X, Y: around.Min.Y}, Max: around.Max},
		} {
			if b.now.meets(band) {
				grown = grown.Union(band.Intersect(box.Grow(2)))
			}
		}
		if grown == box {
			return box, true
		}
		box = grown
	}
	return box, false
}

// appendCells appends those in r, in reading order.
func (s *sheet) appendCells(list []plane.Cell, r plane.Rect) []plane.Cell {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if c := (plane.Cell{X: x, Y: y}); s.has(c) {
				list = append(list, c)
			}
		}
	}
	return list
}
