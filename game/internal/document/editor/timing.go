package editor

import (
	"errors"
	"fmt"

	"lifescope/game/internal/marks"
	"lifescope/game/internal/piece"
	"lifescope/game/internal/text"
	"lifescope/life"
)

// origin is what selected cells were before they were moved in time. Going back as far as
// that needs no rewinding, so even a collision can be stepped into and out of.
type origin struct {
	cells life.Shape
	phase int64 // the generations from those to the selected cells
}

// MoveInTime advances the floating paste or else the selection, or with a negative number
// rewinds it, while the rest stands still. Where the background flashes, an odd number grows by one.
func (e *Editor) MoveInTime(generations int64) {
	if e.sim.Snapshot().Rule.Alternates() {
		generations += generations % 2
	}
	name := "Advance the piece"
	if generations < 0 {
		name = "Rewind the piece"
	}
	quick := func(phase int64) bool { return phase >= 0 && phase <= lightGenerations }
	if e.float != nil {
		light := func(f *floating) bool { return smallSource(f) && quick(f.phase+generations) }
		e.moveFloat(name, light, func(b *workbench, f *floating) bool {
			before := *f
			b.setPhase(f, f.phase+generations)
			if e.refuses(b, before.phase) {
				*f = before
			}
			return f.phase != before.phase
		})
		return
	}
	light := func(b workbench) bool {
		return smallSelection(b) && (quick(generations) || b.selection.liftedFrom(b.pattern.Shape) && quick(b.selection.origin.phase+generations))
	}
	e.onSelection(name, light, func(b *workbench) error {
		return e.moveSelectionInTime(b, generations)
	})
}

func (e *Editor) moveSelectionInTime(b *workbench, generations int64) error {
	s := b.selection
	if s.origin.phase == 0 {
		// A trail belongs to its place, and is left there.
		trail := b.trailOf(s.cells)
		s.cells, s.rest = b.Subtract(s.cells, trail), b.Union(trail, s.rest)
		s.origin.cells = s.cells
	}
	from, by := s.origin.cells, s.origin.phase+generations
	if s.origin.phase >= 0 && generations > 0 {
		from, by = s.cells, generations
	}
	cells := b.inTime(life.Snapshot{Shape: from, Rule: b.pattern.Rule, Generation: b.pattern.Generation}, by)
	if e.refuses(b, s.origin.phase) {
		return nil
	}
	cells = b.Subtract(cells, b.trailOf(cells))
	if b.Equal(cells, s.cells) && s.origin.phase == 0 {
		b.notice = "The selection is the same at that time."
		return nil
	}
	area := b.around(cells)
	if cells.Empty() {
		area = s.region
	}
	b.selection = s
	err := b.drop(cells, area, inPlace)
	b.selection.origin = origin{s.origin.cells, s.origin.phase + generations}
	return err
}

// inTime returns a piece as it is so many generations later, or earlier. Plain cells get no trail.
func (w *work) inTime(s life.Snapshot, generations int64) (cells life.Shape) {
	switch {
	case w.Err != nil:
	case generations == 0:
		cells = s.Shape
	case generations > 0:
		cells = w.advance(marks.PlainIfUnmarked(s), generations)
	case s.Rule.Alternates() && generations%2 != 0:
		s.Shape = w.inTime(s, generations-1)
		cells = w.inTime(s, 1)
	default:
		cells, w.Err = piece.Rewind(w.Context, w.Share, s, -generations)
	}
	return cells
}

// refuses turns a failure to rewind from a phase into a message, which offers to go as far as is possible.
func (e *Editor) refuses(b *workbench, phase int64) bool {
	var obstacle piece.Obstacle
	blocked := errors.As(b.Err, &obstacle)
	if !blocked && !errors.Is(b.Err, piece.ErrNoPast) {
		return false
	}
	reason, room, soFar := b.Err, obstacle.Furthest+phase, ""
	if blocked {
		obstacle.Furthest = room
		reason, soFar = obstacle, " so far"
	}
	b.Err = nil
	b.then = func() {
		m := text.Message{Severity: text.Warning, Text: fmt.Sprintf("This piece cannot be rewound%s: %v.", soFar, reason)}
		if float, cells := e.float, e.selection.cells; room > 0 {
			m.Button, m.Do = "Rewind by "+text.Commas(room), func() { e.MoveInTime(-room) }
			m.Stale = func() bool { return e.float != float || e.selection.cells != cells }
		}
		e.dropWaiting("Rewind the piece") // A held key would repeat the message.
		e.tell(m)
	}
	return true
}

// dropWaiting removes the operations of one name that come straight after the present one.
func (e *Editor) dropWaiting(name string) {
	q := &e.queue
	for len(q.operations) > 1 && q.operations[1].name == name {
		q.operations = q.operations[1:]
	}
}

// Phase returns how many generations the floating paste, or else the selection, has been moved in time.
func (e *Editor) Phase() int64 {
	switch {
	case e.float != nil:
		return e.float.phase
	case e.selection.liftedFrom(e.sim.Snapshot().Shape):
		return e.selection.origin.phase
	}
	return 0
}
