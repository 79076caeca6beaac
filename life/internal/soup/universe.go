// Package soup runs small two-state patterns until they settle, many thousands a second, and lists what they leave.
//
// The cells lie on a bounded board of 24×24 tiles, which advance four generations at a visit and sleep while
// nothing near them changes. A spaceship with room round it is lifted off the board, and its place is
// computed; it lands again if anything comes near. So nearly every soup ends with all its tiles asleep. One that
// leaves other periods shows it by a rhythm in the number of cells that change, and is then seen to repeat.
//
// Nothing is guessed: a pattern is said to have settled only when that is proved, and otherwise the universe gives
// up. What it has remembered from other patterns changes only how long that takes.
package soup

import (
	"context"
	"slices"

	"lifescope/life/internal/floor"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Orbit is one period of a cluster that repeats when it is alone. Its first cell starts at the origin.
type Orbit[T any] struct {
	Phases   [][]plane.Cell // each in reading order
	Envelope plane.Rect     // of all the phases
	Shift    plane.Cell     // in each period
	Divided  bool           // it stands still, and is several objects
	Contents T              // is the tracer's own
}

func (o *Orbit[T]) period() int64 { return int64(len(o.Phases)) }

// Tracer returns the orbit of cells that are in reading order, or nil unless they repeat within maxPeriod. It keeps no hold of the list.
type Tracer[T any] func(ctx context.Context, cells []plane.Cell, maxPeriod int64) *Orbit[T]

// Piece is an orbit at a place and time.
type Piece[T any] struct {
	*Orbit[T]
	Origin plane.Cell // is added to the cells of phase 0
	Since  int64      // at this time
}

// at returns the phase that shows at time t, and its offset.
func (p Piece[T]) at(t int64) (phase []plane.Cell, offset plane.Cell) {
	elapsed := t - p.Since
	periods, rest := elapsed>>2, elapsed&3
	// Division is slow, and most ships have period 4.
	if p.period() != 4 {
		periods = floor.Div(elapsed, p.period())
		rest = elapsed - periods*p.period()
	}
	return p.Phases[rest], p.Origin.Add(plane.Cell{X: p.Shift.X * periods, Y: p.Shift.Y * periods})
}

// Ash is what a pattern leaves. Its pieces never affect one another.
type Ash[T any] struct {
	Pieces []Piece[T]
	Offset plane.Cell // is added to their cells, to bring them to where the pattern was given
	By     int64      // it had settled by this time
}

// Universe settles one pattern after another in a rule. It belongs to one goroutine.
type Universe[T any] struct {
	board
	trace             Tracer[T]
	islands           map[island]*Orbit[T]
	ships             map[uint64]*Orbit[T]
	scratch, envelope *sheet // the envelope is empty between uses

	start       []plane.Cell
	flights     []flight[T]
	heats       []int32 // the cells that had changed in a leap, at each look
	ash         Ash[T]
	cluster     []plane.Cell
	trial       checkpoint[T]
	checkpoints [3]checkpoint[T] // the latest first
}

// Bytes is about what a Universe takes.
const Bytes = 4 * 4 * len(sheet{})

// New returns a universe for a two-state rule of range 1 on the endless plane, whose patterns start at a generation of this parity.
func New[T any](r rule.Rule, parity int, trace Tracer[T]) *Universe[T] {
	u := &Universe[T]{board: newBoard(r), trace: trace, scratch: new(sheet), envelope: new(sheet)}
	u.parity = parity
	u.Forget()
	return u
}

// Forget drops the orbits that the universe remembers.
func (u *Universe[T]) Forget() {
	u.islands, u.ships = map[island]*Orbit[T]{}, map[uint64]*Orbit[T]{}
}

const (
	// MaxSide is the most cells that a pattern may span at the start.
	MaxSide = side / 3
	// lookInterval is the generations between looks for ships and for a rhythm.
	lookInterval = 6 * leap
	// Past these, a pattern is better run by the general engine.
	maxAwake   = 768
	maxFlights = 256
	maxVisits  = 1 << 21
)

// Settle runs cells, which are all different, for at most about limit generations. It returns nil if they are not
// shown to settle in that time, outgrow the board, or ctx ends. The ash lasts until the next call.
func (u *Universe[T]) Settle(ctx context.Context, cells []plane.Cell, limit int64) *Ash[T] {
	box := bounds(cells)
	if box.Width() > MaxSide || box.Height() > MaxSide {
		return nil
	}
	// A small soup starts in the middle of a tile.
	const middle = side/2 + tileSide/2
	u.ash.Offset = box.Min.Sub(plane.Cell{X: middle - int64(box.Width()/2), Y: middle - int64(box.Height()/2)})
	u.start = u.start[:0]
	for _, c := range cells {
		u.start = append(u.start, c.Sub(u.ash.Offset))
	}
	for i := range u.checkpoints {
		u.checkpoints[i].t = 0
	}
	u.restart()
	if !u.run(ctx, limit, false) || ctx.Err() != nil {
		return nil
	}
	for _, f := range u.flights {
		u.ash.Pieces = append(u.ash.Pieces, f.Piece)
	}
	return &u.ash
}

func (u *Universe[T]) restart() {
	u.clear()
	u.flights, u.heats = u.flights[:0], u.heats[:0]
	if len(u.start) > 0 {
		u.flip(u.start, plane.Cell{}, bounds(u.start))
	}
}

// run reports whether the pattern settles by the limit. A replay only goes to that time, the same way as before.
func (u *Universe[T]) run(ctx context.Context, limit int64, replay bool) bool {
	var trials, nextTrial int64
	var quiet int64 // no tile has been visited since then
	for visits := 0; u.t < limit; {
		if !u.advance() {
			return false
		}
		if u.visited.strips != 0 {
			quiet = u.t
		}
		if u.asleep() && !replay && (u.t-quiet)%lookInterval == 0 && u.allGone() {
			u.ash.By = quiet
			return u.divideSleeping(ctx)
		}
		if u.t%lookInterval != 0 || u.asleep() {
			continue
		}
		changed := u.changedTiles()
		visits += len(changed) * lookInterval / leap
		if len(changed) > maxAwake || len(u.flights) > maxFlights || visits > maxVisits || ctx.Err() != nil {
			return false
		}
		u.look(ctx, changed)
		if !replay && u.t >= max(u.checkpoints[0].t+checkpointInterval, 2*checkpointInterval) {
			u.checkpoints = [...]checkpoint[T]{u.checkpoints[2], u.checkpoints[0], u.checkpoints[1]}
			u.save(&u.checkpoints[0])
		}
		// The heats may repeat sooner than the cells, as when a pattern turns into its mirror image.
		period := u.rhythm() * (1 + trials%8)
		if period == 0 || u.t < nextTrial || u.t+period > limit && replay {
			continue
		}
		u.ash.By = u.t
		repeats, ok := u.repeats(period)
		switch {
		case !ok:
			return false
		case !repeats:
			u.liftAny(ctx, period, false)
		case !replay && u.allGone():
			return u.divideRestless(ctx, period)
		}
		trials++
		quiet = u.t
		nextTrial = u.t + max(period, u.t/16)
	}
	return replay
}

// advance is board.step, after any ship has landed that must.
func (u *Universe[T]) advance() bool { return u.landShips() && u.step() }

// maxRhythm is the most looks in a rhythm.
const maxRhythm = 512

// rhythm returns a time in which the latest heats repeat, or 0.
func (u *Universe[T]) rhythm() int64 {
	const leastRepeats = 3
	heats := u.heats
	for lag := 1; lag <= maxRhythm; lag++ {
		length := max(lag, leastRepeats)
		if length+lag > len(heats) {
			break
		}
		if heats[len(heats)-1] == heats[len(heats)-1-lag] && slices.Equal(heats[len(heats)-length:], heats[len(heats)-length-lag:][:length]) {
			return int64(lag) * lookInterval
		}
	}
	return 0
}

// repeats advances by a period, and reports whether the board is then as it was.
func (u *Universe[T]) repeats(period int64) (repeats, ok bool) {
	u.save(&u.trial)
	population := u.now.population(u.trial.tiles)
	for range period / leap {
		if !u.advance() {
			return false, false
		}
	}
	for i, t := range u.trial.tiles {
		if *u.now.rows(t) != u.trial.rows[i] {
			return false, true
		}
	}
	return len(u.flights) == len(u.trial.flights) && u.now.population(u.usedTiles()) == population, true
}

func bounds(cells []plane.Cell) plane.Rect {
	if len(cells) == 0 {
		return plane.Rect{}
	}
	low, high := cells[0], cells[0]
	for _, c := range cells[1:] {
		low = plane.Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y)}
		high = plane.Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	return plane.Span(low, high)
}
