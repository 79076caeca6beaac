package viewport

import (
	"context"
	"math"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

const (
	// The view stays as it is while the pattern's middle is within this share of
	// it from the centre, and it could be zoomed in by no more than this factor.
	// Otherwise it would twitch with every phase of an oscillator.
	centreSlack = 0.04
	zoomSlack   = 1.6

	// margin is room, in cells, for a small pattern to grow into while the camera eases after it.
	margin = 8

	// An eased camera trails its target by a few frames' motion. Beyond this share
	// of the view in a frame, it is carried along instead.
	fastestEased = 0.01

	// searchFrames is how many frames the camera waits to hear whether the selection
	// is a spaceship, before it follows the whole pattern in the meantime.
	searchFrames = 30
)

// Follower follows a pattern from Start until Stop. The zero value is stopped.
type Follower struct {
	active bool
	aimed  bool // the target has been set since the subject changed
	search *task.Task[*ship]
	waited int   // frames, for the search
	ship   *ship // nil when following the whole pattern
}

// Start begins to follow: the selected cells if they are a spaceship, and otherwise the whole pattern.
func (f *Follower) Start(selected life.Snapshot, selection plane.Rect, budget *task.Budget) {
	f.Stop()
	f.active = true
	if !selection.Empty() {
		f.search = task.Spend(budget, task.Unasked, func(ctx context.Context, share task.Share) *ship {
			return findShip(ctx, selected, share.Memory)
		})
	}
}

// Stop leaves the camera where it is.
func (f *Follower) Stop() {
	f.search.Cancel()
	*f = Follower{}
}

// Active reports whether anything is being followed.
func (f *Follower) Active() bool { return f.active }

// Travelling reports whether a spaceship is being followed, which leaves the zoom to the user.
func (f *Follower) Travelling() bool { return f.ship != nil }

// Aim returns the cameras for this frame: the one that is shown, and the target
// that the caller eases it towards.
func (f *Follower) Aim(shown, target render.Camera, present life.Snapshot) (render.Camera, render.Camera) {
	if found, done := f.search.Poll(); done {
		f.search, f.ship, f.aimed = nil, found, f.aimed && found == nil
	}
	if f.ship != nil && !f.ship.isIn(present) {
		f.ship, f.aimed = nil, false
	}
	if f.search != nil && f.waited < searchFrames {
		f.waited++
		return shown, target
	}
	if !f.active {
		return shown, target
	}
	live := present.Bounds()
	if f.ship == nil {
		live = liveBounds(present)
	}
	if live.Empty() {
		return shown, target
	}
	var next render.Camera
	switch {
	case f.ship != nil:
		next = f.ship.centred(target, present.Generation)
	case f.aimed:
		next = keepInView(target, live.Grow(margin))
	default:
		next = target.Fit(live.Grow(margin))
	}
	if f.aimed {
		shown = carry(shown, target, next)
	}
	f.aimed = true
	return shown, next
}

// keepInView changes the camera as little as will keep an area in the middle of it.
func keepInView(camera render.Camera, area plane.Rect) render.Camera {
	fitted := camera.Fit(area)
	fitted.Zoom = min(max(camera.Zoom, fitted.Zoom/zoomSlack), fitted.Zoom)
	gap := distance(fitted, camera)
	slackX, slackY := centreSlack*float64(camera.Size.X), centreSlack*float64(camera.Size.Y)
	if math.Abs(gap.X) <= slackX && math.Abs(gap.Y) <= slackY {
		camera.Zoom = fitted.Zoom
		return camera
	}
	return fitted.Pan(render.Vec{X: -min(max(gap.X, -slackX), slackX), Y: -min(max(gap.Y, -slackY), slackY)})
}

// carry moves the shown camera as far as its target has moved, if that is too far for easing.
func carry(shown, from, to render.Camera) render.Camera {
	step := distance(to, from)
	if math.Hypot(step.X, step.Y) <= fastestEased*float64(to.Size.X+to.Size.Y) {
		return shown
	}
	shown.Centre = shown.Centre.Add(to.Centre.Sub(from.Centre))
	return shown.Pan(render.Vec{
		X: (from.Fraction.X - to.Fraction.X) * shown.Zoom,
		Y: (from.Fraction.Y - to.Fraction.Y) * shown.Zoom,
	})
}

// distance returns where the centre of b lies from the centre of a, in a's pixels.
func distance(a, b render.Camera) render.Vec {
	cells := b.Centre.Sub(a.Centre)
	return render.Vec{
		X: (float64(cells.X) + b.Fraction.X - a.Fraction.X) * a.Zoom,
		Y: (float64(cells.Y) + b.Fraction.Y - a.Fraction.Y) * a.Zoom,
	}
}
