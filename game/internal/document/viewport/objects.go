package viewport

import (
	"context"
	"math"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
)

// Object is a group of cells that stands apart from the rest.
type Object struct {
	Box   plane.Rect
	Cells int64
}

// round is one pass through a pattern's objects, each time to the nearest that is left.
// It never lists them all, since there may be millions. It is a value, so that the background can work on it.
type round struct {
	pattern life.Snapshot // that the rest is true of
	visited []Object      // never changed in place
	left    life.Shape
	at      int // the index of the object that is shown
}

// turn returns the round one object on or, if by is negative, back.
func (r round) turn(ctx context.Context, pattern life.Snapshot, from plane.Cell, by int, memory int64) (round, error) {
	r, err := r.carriedTo(ctx, pattern, memory)
	if err != nil || pattern.Empty() {
		return round{}, err
	}
	next := r.at + by
	switch {
	case len(r.visited) == 0, next >= len(r.visited) && !r.left.Empty():
		cell, _ := r.left.Nearest(from)
		r.at = len(r.visited)
		err = r.visit(ctx, cell, memory)
	case r.left.Empty():
		r.at = (max(next, -1) + len(r.visited)) % len(r.visited)
	default:
		r.at = max(next, 0)
	}
	return r, err
}

func (r *round) visit(ctx context.Context, cell plane.Cell, memory int64) error {
	box := r.left.GroupAt(cell)
	cells, err := r.left.CropContext(ctx, box, memory)
	if err != nil {
		return err
	}
	r.visited = append(slices.Clip(r.visited), Object{box, cells.Count()})
	r.left, err = r.left.EraseContext(ctx, box, memory)
	return err
}

// carriedTo finds the visited objects again in a pattern that has run or been edited.
// Otherwise a spaceship that has left its box would be the next object for ever.
func (r round) carriedTo(ctx context.Context, pattern life.Snapshot, memory int64) (round, error) {
	if pattern == r.pattern {
		return r, nil
	}
	// No spaceship outruns light; the limit keeps a box that has grown by it within an int64.
	elapsed := pattern.Generation - r.pattern.Generation
	reach := min(max(elapsed, -elapsed), plane.Limit/2)
	carried := round{pattern: pattern, left: pattern.Shape, at: -1}
	for i, old := range r.visited {
		cell, ok := carried.left.Nearest(old.Box.Middle())
		if !ok || !old.Box.Grow(reach).Contains(cell) {
			continue
		}
		if i <= r.at {
			carried.at++
		}
		if err := carried.visit(ctx, cell, memory); err != nil {
			return round{}, err
		}
	}
	return carried, nil
}

// Objects visits a pattern's separate groups of cells in turn. The zero value is ready for use.
type Objects struct {
	round  round
	turns  []int // that have been asked for and not begun
	search *task.Task[turned]
}

type turned struct {
	round round
	err   error
}

// Turn asks for the next object, or with -1 the one before.
func (o *Objects) Turn(by int) { o.turns = append(o.turns, by) }

// Busy reports whether an object is being looked for.
func (o *Objects) Busy() bool { return o.search != nil || len(o.turns) > 0 }

// Update sends the view to the object that was asked for, once that is found, and reports whether it did.
func (o *Objects) Update(v *Viewport, pattern life.Snapshot, budget *task.Budget) (arrived bool, err error) {
	if result, done := o.search.Poll(); done {
		o.search, o.round, err = nil, result.round, result.err
		if err != nil {
			o.round = round{}
		}
		arrived = len(o.round.visited) > 0
	}
	if arrived {
		v.Approach(o.round.visited[o.round.at].Box)
	}
	if o.search == nil && len(o.turns) > 0 {
		r, from, by := o.round, v.target.Centre, o.turns[0]
		o.turns = o.turns[1:]
		o.search = task.Spend(budget, task.Unasked, func(ctx context.Context, share task.Share) turned {
			next, err := r.turn(ctx, pattern, from, by, share.Memory)
			return turned{next, err}
		})
	}
	return arrived, err
}

// Current returns the object last visited and its number from 1, and how many there
// are if that is known yet. It reports false if the pattern has changed since.
func (o *Objects) Current(pattern life.Snapshot) (object Object, number, total int, ok bool) {
	r := o.round
	if len(r.visited) == 0 || r.pattern != pattern {
		return Object{}, 0, 0, false
	}
	if r.left.Empty() {
		total = len(r.visited)
	}
	return r.visited[r.at], r.at + 1, total, true
}

// Close stops the search.
func (o *Objects) Close() { o.search.Cancel() }

// Approach glides to show all of area, no closer than is needed to edit it unless the view is closer already.
func (v *Viewport) Approach(area plane.Rect) {
	camera := v.frame.fit(area)
	closest := max(v.target.Zoom, math.Floor(aimZoom*v.frame.Scale))
	if camera.Zoom > closest {
		camera.Zoom = closest
		camera = camera.LookAt(area.Middle())
	}
	v.fly(camera)
}

// GoToNearest glides, at the present zoom, to the cells nearest to the middle of the view.
func (v *Viewport) GoToNearest(pattern life.Shape) {
	cell, ok := pattern.Nearest(v.target.Centre)
	if !ok {
		return
	}
	group := pattern.GroupAt(cell)
	if group.In(v.target.LookAt(group.Middle()).Visible()) {
		cell = group.Middle()
	}
	v.LookAt(cell)
}
