package soup

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"lifescope/life/plane"
)

const (
	// reach is the greatest distance at which two cells share a neighbour.
	reach = 2
	// clearance is the room that a ship needs to be safe for a leap from what grows at the speed of light.
	clearance = reach + leap - 1
	// lookAhead is for how long a flight's path is checked at once.
	lookAhead = 6 * leap
)

// flight is a spaceship that is off the board.
type flight[T any] struct {
	Piece[T]
	path       block // the tiles in which it needs room until it is checked again
	clearUntil int64 // unless one of those wakes
}

// sweep returns a rectangle that holds the piece from time t to last.
func (p Piece[T]) sweep(t, last int64) plane.Rect {
	_, from := p.at(t)
	_, to := p.at(last)
	return p.Envelope.Add(from).Union(p.Envelope.Add(to))
}

// hasRoom reports whether no cell is near a flight's path for some time, and if so notes that.
func (u *Universe[T]) hasRoom(f *flight[T], duration int64) bool {
	room := f.sweep(u.t, u.t+duration-1).Grow(clearance)
	if u.now.meets(room.Intersect(u.extent.area())) {
		return false
	}
	f.path, f.clearUntil = blockOver(room), u.t+duration
	return true
}

// guide lands the ships that something might touch in the next leap. It fails if one is not over the board.
func (u *Universe[T]) guide() bool {
	for i := 0; i < len(u.flights); i++ {
		f := &u.flights[i]
		if u.t < f.clearUntil && !u.awake.meets(f.path) || u.hasRoom(f, lookAhead) || u.hasRoom(f, leap) {
			continue
		}
		if !u.land(i) {
			return false
		}
		i--
	}
	return true
}

func (u *Universe[T]) land(i int) bool {
	f := u.flights[i]
	u.flights = slices.Delete(u.flights, i, i+1)
	phase, offset := f.at(u.t)
	box := f.Envelope.Add(offset)
	if !box.In(inland()) {
		return false
	}
	u.flip(phase, offset, box)
	return true
}

// lift takes a ship off the board, if it has room and will never be near another flight.
func (u *Universe[T]) lift(o *Orbit[T], origin plane.Cell) {
	f := flight[T]{Piece: Piece[T]{o, origin, u.t}}
	box := o.Envelope.Add(origin)
	if o.Shift == (plane.Cell{}) || !box.In(inland()) {
		return
	}
	u.now.flip(o.Phases[0], origin)
	free := u.hasRoom(&f, leap)
	u.now.flip(o.Phases[0], origin)
	if !free || slices.ContainsFunc(u.flights, func(other flight[T]) bool { return f.everNear(other.Piece, u.t) }) {
		return
	}
	u.flip(o.Phases[0], origin, box)
	u.flights = append(u.flights, f)
}

// everNear reports whether two pieces may affect one another from time t on.
func (p Piece[T]) everNear(other Piece[T], t int64) bool {
	lap := p.period()
	if lap != other.period() {
		lap *= other.period()
	}
	_, from := p.at(t)
	_, to := p.at(t + lap)
	_, otherFrom := other.at(t)
	_, otherTo := other.at(t + lap)
	return everMeets(p.sweep(t, t+lap-1), to.Sub(from).Sub(otherTo.Sub(otherFrom)), other.sweep(t, t+lap-1).Grow(reach))
}

// everMeets reports whether a rectangle that drifts steadily comes to overlap a fixed one.
func everMeets(moving plane.Rect, drift plane.Cell, fixed plane.Rect) bool {
	first, last := 0.0, math.Inf(1)
	// They overlap along an axis while the distance drifted lies strictly between enter and leave.
	narrow := func(enter, leave, step int64) {
		a, b := float64(enter)/float64(step), float64(leave)/float64(step)
		switch {
		case step != 0:
			first, last = max(first, min(a, b)), min(last, max(a, b))
		case enter >= 0 || leave <= 0:
			last = 0
		}
	}
	narrow(fixed.Min.X-moving.Max.X, fixed.Max.X-moving.Min.X, drift.X)
	narrow(fixed.Min.Y-moving.Max.Y, fixed.Max.Y-moving.Min.Y, drift.Y)
	return first < last
}

// allGone reports whether no flight will again be near a tile that has been used.
func (u *Universe[T]) allGone() bool {
	for _, f := range u.flights {
		if everMeets(f.sweep(u.t, u.t), f.Shift, u.extent.area().Grow(reach)) {
			return false
		}
	}
	return true
}

// look notes how many cells changed in the last leap, and lifts the ships that are quick to tell.
func (u *Universe[T]) look(ctx context.Context) {
	// A glider changes few cells. Ships that change more are rarer, and are looked for less often.
	mostChanges := 10
	if u.t%(4*lookInterval) == 0 {
		mostChanges = 40
	}
	heat := 0
	for _, t := range u.visited {
		if t.wakes == 0 {
			continue
		}
		changes := u.changes(t)
		heat += changes
		if changes <= mostChanges {
			u.liftSpeck(ctx, t)
		}
	}
	u.heats = append(u.heats, int32(heat))
	const offshoreInterval, offshorePeriod = 4 * lookInterval, 64
	if u.t%offshoreInterval == 0 && (u.extent.strips|u.extent.rows)&^midland != 0 {
		u.liftAny(ctx, offshorePeriod, true)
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

// midland has the strips or rows of tiles from which not even light reaches the edge between two offshore looks.
const midland = (1<<(tilesAcross-16) - 1) << 8

// liftAny lifts ships and flotillas of any period up to a limit, which is slow. Offshore it looks only near the edge.
func (u *Universe[T]) liftAny(ctx context.Context, maxPeriod int64, offshore bool) {
	var tried plane.Rect
	for _, t := range u.visited {
		if t.wakes == 0 || offshore && midland>>t.strip&(midland>>t.row)&1 != 0 {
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
		if o := u.trace(ctx, u.cluster, maxPeriod); o != nil {
			u.lift(o, u.cluster[0])
		}
	}
}

// isolate grows a box round a cell until there is room enough round it, or it is too large.
func (b *board) isolate(c plane.Cell) (box plane.Rect, alone bool) {
	const room, mostSide = 2 * clearance, 64
	box = plane.Span(c, c)
	for box.Width() <= mostSide && box.Height() <= mostSide && box.In(inland()) {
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
