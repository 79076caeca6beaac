package editor

import (
	"context"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
)

const (
	maxPreviewGenerations = 1 << 20
	// previewMargin takes in the bystanders that a very short preview would cut through.
	previewMargin = 16
	// previewGrace is how long an outdated preview stays, so that it does not flicker as the paste moves.
	previewGrace = 150 * time.Millisecond
)

// collision is a question for the preview: what comes of placing this ghost on this pattern?
type collision struct {
	pattern     life.Snapshot
	ghost       Ghost
	generations int64
}

// future is the answer to a collision.
type future struct {
	shape life.Shape
	err   error
}

// preview works out, in the background, what placing the floating paste would lead to.
type preview struct {
	generations int64

	asked collision
	task  *task.Task[future]

	future
	current time.Time // when shape was last known to be right, or nearly
}

// SetPreview sets how many generations ahead the collision preview looks. Zero turns it off.
func (e *Editor) SetPreview(generations int64) {
	e.preview.generations = min(max(generations, 0), maxPreviewGenerations)
}

// PreviewGenerations returns what SetPreview set.
func (e *Editor) PreviewGenerations() int64 { return e.preview.generations }

// Preview returns the neighbourhood of the floating paste as it would be after placing it and running.
func (e *Editor) Preview() (life.Shape, bool) {
	p := &e.preview
	return p.shape, e.float != nil && p.generations > 0 && !p.current.IsZero()
}

// Previewing reports whether a preview is being worked out while there is none to show.
func (e *Editor) Previewing() bool { return e.preview.task != nil && e.preview.current.IsZero() }

// PreviewError says why the last preview could not be worked out, if it could not.
func (e *Editor) PreviewError() error { return e.preview.err }

func (p *preview) clear() {
	p.task.Cancel()
	*p = preview{generations: p.generations}
}

func (e *Editor) updatePreview(now time.Time) {
	p := &e.preview
	if e.float == nil || p.generations == 0 || e.float.misfits(e.sim.Snapshot().Rule) {
		p.clear()
		return
	}
	if answer, done := p.task.Poll(); done {
		p.future, p.task = answer, nil
	}
	if p.task == nil && p.asked != (collision{}) {
		p.current = now
	} else if now.Sub(p.current) > previewGrace {
		p.current = time.Time{}
	}

	// A running pattern changes every frame; starting afresh for that, nothing would ever finish.
	question := collision{e.sim.Snapshot(), e.float.ghostAt(e.floatAt), p.generations}
	moved := question.ghost != p.asked.ghost || question.generations != p.asked.generations
	if moved || p.task == nil && p.err == nil && question != p.asked {
		p.task.Cancel()
		p.asked = question
		p.task = task.Spend(e.sim.Budget(), task.Unasked, func(ctx context.Context, share task.Share) future {
			w := work{ctx: ctx, share: share}
			shape := question.answer(&w)
			return future{shape, w.err}
		})
	}
}

// answer returns all that the paste can have reached, exactly, or nothing if that
// cannot be worked out. No effect travels faster than light, so cells twice as far
// away as the paste's reach cannot matter. Of a pattern with marks it returns the live cells.
func (c collision) answer(w *work) life.Shape {
	cells := w.translate(c.ghost.Shape, c.ghost.Offset)
	if cells.Empty() {
		return life.Shape{}
	}
	r := c.pattern.Rule
	grid, distance := r.Area(), c.generations*int64(r.Range())
	reach := cells.Bounds().Grow(distance + previewMargin)
	if r.Joined() && !reach.Grow(distance).In(grid) {
		reach = grid
	}
	start := c.pattern
	start.Shape = w.lay(w.crop(start.Shape, reach.Grow(distance)), w.crop(cells, grid), r)
	return w.unmarked(w.crop(w.advance(w.essence(start), c.generations), reach), r)
}
