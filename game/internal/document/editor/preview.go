package editor

import (
	"context"
	"time"

	"lifescope/game/internal/piece"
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
	outcome piece.Outcome
	err     error
}

// preview works out, in the background, what placing the floating paste would lead to.
type preview struct {
	generations int64
	atLeast     int64 // for as long as this paste floats

	asked collision
	task  *task.Task[future]

	future
	current time.Time // when the outcome was last known to be right, or nearly
}

// SetPreview sets how many generations ahead the collision preview looks. Zero turns it off.
func (e *Editor) SetPreview(generations int64) {
	e.preview.generations = min(max(generations, 0), maxPreviewGenerations)
}

// PreviewUpTo has the preview of this paste, if it is on, look at least so far: to the end of a reaction that is known to be late.
func (e *Editor) PreviewUpTo(generations int64) {
	e.preview.atLeast = min(generations, maxPreviewGenerations)
}

// PreviewGenerations returns how far the preview looks, which is 0 if it is off.
func (e *Editor) PreviewGenerations() int64 {
	if e.preview.generations == 0 {
		return 0
	}
	return max(e.preview.generations, e.preview.atLeast)
}

// Preview returns what comes of placing the floating paste and running.
func (e *Editor) Preview() (piece.Outcome, bool) {
	p := &e.preview
	return p.outcome, e.float != nil && p.err == nil && p.generations > 0 && !p.current.IsZero()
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
	ghost, _ := e.Ghost()
	question := collision{e.sim.Snapshot(), ghost, e.PreviewGenerations()}
	moved := question.ghost != p.asked.ghost || question.generations != p.asked.generations
	if moved || p.task == nil && p.err == nil && question != p.asked {
		p.task.Cancel()
		p.asked = question
		p.task = task.Spend(e.sim.Budget(), task.Unasked, func(ctx context.Context, share task.Share) future {
			w := newWork(ctx, share)
			outcome := question.answer(w)
			return future{outcome, w.Err}
		})
	}
}

// answer is exact for all that the paste can have reached. No effect travels faster
// than light, so cells twice as far away as the paste's reach cannot matter.
func (c collision) answer(w *work) (outcome piece.Outcome) {
	r := c.pattern.Rule
	grid, distance := r.Area(), (c.generations+piece.Overtime)*int64(r.Range())
	box := c.ghost.extent().Intersect(grid)
	if box.Empty() {
		return piece.Outcome{Generations: c.generations}
	}
	reach := box.Grow(distance + previewMargin*int64(r.Range()))
	if r.Joined() && !reach.Grow(distance).In(grid) {
		reach = grid
	}
	trial := piece.Trial{Before: c.pattern, Generations: c.generations, Within: reach}
	trial.Before.Shape = w.Crop(c.pattern.Shape, reach.Grow(distance))
	trial.After, trial.Piece = w.landed(trial.Before, c.ghost)
	if w.Err == nil {
		outcome, w.Err = piece.Foresee(w.Context, w.Share, trial)
	}
	return outcome
}
