package soup

import (
	"context"
	"slices"

	"lifescope/life/plane"
)

// checkpoint is a universe at some time.
type checkpoint[T any] struct {
	t       int64
	tiles   []tile
	rows    [][tileSide]uint32 // of each
	flights []flight[T]
}

const checkpointInterval = 16 * lookInterval

func (u *Universe[T]) save(c *checkpoint[T]) {
	*c = checkpoint[T]{u.t, u.used.appendTo(c.tiles[:0]), c.rows[:0], append(c.flights[:0], u.flights...)}
	for _, t := range c.tiles {
		c.rows = append(c.rows, *u.now.rows(t))
	}
}

// rewind goes back to the latest checkpoint that is no later than time t, or else to the start.
func (u *Universe[T]) rewind(t int64) {
	at := slices.IndexFunc(u.checkpoints[:], func(c checkpoint[T]) bool { return 0 < c.t && c.t <= t })
	if at < 0 {
		u.restart()
		return
	}
	c := &u.checkpoints[at]
	u.clear()
	u.t = c.t
	u.flights = append(u.flights[:0], c.flights...)
	u.heats = u.heats[:0]
	for i, t := range c.tiles {
		*u.now.rows(t) = c.rows[i]
		u.wake(blockOver(plane.Span(t.corner(), t.corner().Add(plane.Cell{X: tileSide - 1, Y: tileSide - 1})).Grow(1)))
	}
}

// SettledAt returns the first generation from which the last pattern that settled is just its ash. It runs that
// pattern again, to ever earlier times before the end, until it sees it differ. It fails if ctx ends or, rarely, for want of room.
func (u *Universe[T]) SettledAt(ctx context.Context) (t int64, ok bool) {
	by := u.ash.By
	defer func() { u.ash.By = by }()
	for end, length := by, int64(4*lookInterval); end > 0; length *= 4 {
		u.rewind(max(end-length, 0))
		if !u.run(ctx, max(end-length, 0), true) {
			return 0, false
		}
		start := u.t
		t, ok = u.afterLastDifference(end)
		if t > 0 || !ok {
			return t, ok
		}
		end = start
	}
	return 0, true
}

// afterLastDifference runs on to the end, where the pattern is its ash. It returns the time after the last at which it is not, or 0.
func (u *Universe[T]) afterLastDifference(end int64) (t int64, ok bool) {
	onBoard := slices.Clone(u.ash.Pieces)
	for i := len(u.flights) - 1; i >= 0; i-- {
		f := u.flights[i]
		same := slices.IndexFunc(onBoard, func(p Piece[T]) bool { return p.Shift == f.Shift && p.Since == f.Since && p.Origin == f.Origin })
		if same >= 0 {
			onBoard = slices.Delete(onBoard, same, same+1)
		} else if !u.land(i) {
			return 0, false
		}
	}
	for u.t < end {
		if !u.step() {
			return 0, false
		}
		tiles := u.usedTiles()
		if !u.shows(u.now, tiles, onBoard, u.t) {
			continue
		}
		for generations := leap - 1; generations >= 0; generations-- {
			cells, when := u.before, u.t-leap+int64(generations)
			if generations > 0 {
				cells = u.scratch
				u.preview(cells, u.before, generations)
			}
			if !u.shows(cells, tiles, onBoard, when) {
				t = when + 1
				break
			}
		}
	}
	return t, true
}

// shows reports whether a sheet has just the cells of the pieces at time t.
func (u *Universe[T]) shows(s *sheet, tiles []tile, pieces []Piece[T], t int64) bool {
	population := s.population(tiles)
	for _, p := range pieces {
		phase, _ := p.at(t)
		population -= len(phase)
	}
	if population != 0 {
		return false
	}
	for _, p := range pieces {
		phase, offset := p.at(t)
		for _, c := range phase {
			c = c.Add(offset)
			if !u.used.has(c) || !s.has(c) {
				return false
			}
		}
	}
	return true
}
