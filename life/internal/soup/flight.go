package soup

import (
	"math"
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
	// farAhead takes its place for a flight that nothing has come near since the last check.
	farAhead = 8 * lookAhead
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

// landShips lands the ships that something might touch in the next leap. It fails if one is not over the board.
func (u *Universe[T]) landShips() bool {
	for i := 0; i < len(u.flights); i++ {
		f := &u.flights[i]
		undisturbed := !u.awake.meets(f.path)
		if undisturbed && (u.t < f.clearUntil || u.hasRoom(f, farAhead)) || u.hasRoom(f, lookAhead) || u.hasRoom(f, leap) {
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
	if !box.In(interior()) {
		return false
	}
	u.flip(phase, offset, box)
	return true
}

// lift takes a ship off the board, if it has room and will never be near another flight.
func (u *Universe[T]) lift(o *Orbit[T], origin plane.Cell) {
	f := flight[T]{Piece: Piece[T]{o, origin, u.t}}
	box := o.Envelope.Add(origin)
	if o.Shift == (plane.Cell{}) || !box.In(interior()) {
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
