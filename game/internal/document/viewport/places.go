package viewport

import (
	"math"
	"slices"
	"time"

	"lifescope/render"
)

const (
	// dwell is how long the camera must stand still for a place to count as visited.
	dwell     = time.Second
	maxPlaces = 100
)

// places is where the camera has been. A flight always leaves a place behind. Panning
// and zooming do so only once they come to rest well away from where they began.
type places struct {
	back, forward []render.Camera // the nearest last
	here          render.Camera   // where the camera last arrived or rested; zero at first

	seen   render.Camera
	seenAt time.Time // when the camera was last moved
}

func (p *places) watch(now time.Time, camera render.Camera) {
	if p.here.Zoom == 0 {
		p.here = camera
	}
	if camera != p.seen {
		p.seen, p.seenAt = camera, now
	}
	if now.Sub(p.seenAt) >= dwell {
		p.rest(camera)
	}
}

func (p *places) rest(camera render.Camera) {
	if p.strayed(camera) {
		p.leave(p.here, camera)
	}
}

// strayed reports whether the camera is half a view or a factor of three from the last place.
func (p *places) strayed(camera render.Camera) bool {
	return p.here.Zoom > 0 && differ(p.here, camera, 0.5, 3)
}

func (p *places) fly(from, to render.Camera) {
	if p.here.Zoom > 0 && differ(from, to, 0.02, 1.05) {
		p.rest(from)
		p.leave(from, to)
	}
}

func (p *places) leave(from, to render.Camera) {
	p.back = append(p.back, from)
	p.back = slices.Delete(p.back, 0, max(len(p.back)-maxPlaces, 0))
	p.here, p.forward = to, nil
}

// differ reports whether two cameras are apart by more than a share of the view, or a factor of zoom.
func differ(a, b render.Camera, share, factor float64) bool {
	gap := distance(b, a)
	return math.Abs(gap.X) > share*float64(b.Size.X) || math.Abs(gap.Y) > share*float64(b.Size.Y) ||
		max(a.Zoom/b.Zoom, b.Zoom/a.Zoom) > factor
}

// fly is head for a move that Back undoes.
func (v *Viewport) fly(target render.Camera) {
	v.places.fly(v.target, target)
	v.head(target)
}

// CanGoBack reports whether there is an earlier place.
func (v *Viewport) CanGoBack() bool { return len(v.places.back) > 0 || v.places.strayed(v.target) }

// CanGoForward reports whether there is a place that Back has left.
func (v *Viewport) CanGoForward() bool { return len(v.places.forward) > 0 }

// Back glides to the place before this one.
func (v *Viewport) Back() {
	v.places.rest(v.target)
	v.retrace(&v.places.back, &v.places.forward)
}

// Forward undoes Back.
func (v *Viewport) Forward() { v.retrace(&v.places.forward, &v.places.back) }

func (v *Viewport) retrace(ahead, behind *[]render.Camera) {
	last := len(*ahead) - 1
	if last < 0 {
		return
	}
	place := (*ahead)[last]
	*ahead, *behind = (*ahead)[:last], append(*behind, v.target)
	v.Steer(place)
}

// Steer glides to what camera shows without leaving a place behind, as when a flight is led on by a drag.
func (v *Viewport) Steer(camera render.Camera) {
	camera.Size = v.target.Size
	v.head(camera.Clamped())
	v.places.here = v.target
}
