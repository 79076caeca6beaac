// Package viewport moves the window's camera smoothly, and follows a pattern. It belongs to the game
// loop alone, so panning and zooming never wait for the engine.
package viewport

import (
	"image"
	"math"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

// glide is the time in which the camera covers most of the way to where it was sent.
const glide = 55 * time.Millisecond

// aimZoom is the least zoom at which the camera arrives at a typed cell, so that it can be clicked.
const aimZoom = 12

// Viewport is a camera and the place it is heading for.
type Viewport struct {
	shown, target render.Camera
	follower      Follower
	places        places
	lastTick      time.Time
	frame         Frame
	fitted        plane.Rect // what Fit last showed, until the camera is moved otherwise
}

// New returns a viewport on the origin.
func New() *Viewport {
	camera := render.NewCamera(image.Point{})
	return &Viewport{shown: camera, target: camera, frame: Frame{Scale: 1}}
}

// Camera returns the camera of this frame.
func (v *Viewport) Camera() render.Camera { return v.shown }

// Target returns the camera as it will be once it has come to rest.
func (v *Viewport) Target() render.Camera { return v.target }

// Frame returns the part of the window that the viewport fills.
func (v *Viewport) Frame() Frame { return v.frame }

// Resize keeps the centre where it is, unless that would cut off or cover what was last fitted.
func (v *Viewport) Resize(frame Frame) {
	if frame == v.frame {
		return
	}
	v.frame, v.shown.Size, v.target.Size = frame, frame.Size, frame.Size
	if !v.fitted.Empty() && (!v.fitted.In(v.target.Visible()) || v.target.ScreenRect(v.fitted).Min.Y < frame.Top) {
		v.Show(v.fitted)
	}
}

// Update moves the camera on by one frame.
func (v *Viewport) Update(now time.Time, pattern life.Snapshot) {
	elapsed := min(max(now.Sub(v.lastTick), 0), time.Second/4)
	v.lastTick = now
	v.shown, v.target = v.follower.Aim(v.shown, v.target, pattern)
	v.shown = v.shown.Toward(v.target, 1-math.Exp(-float64(elapsed)/float64(glide)))
	if !v.Following() {
		v.places.watch(now, v.target)
	}
}

// Jump shows what camera shows, at once. It is a starting point, and leaves no place behind.
func (v *Viewport) Jump(camera render.Camera) {
	v.jump(camera)
	if v.places.here.Zoom > 0 {
		v.places.here = v.target
	}
}

func (v *Viewport) jump(camera render.Camera) {
	camera.Size = v.target.Size
	v.head(camera.Clamped())
	v.shown = v.target
}

func (v *Viewport) head(target render.Camera) {
	v.follower.Stop()
	v.target, v.fitted = target, plane.Rect{}
}

// Drag moves the picture with the pointer.
func (v *Viewport) Drag(by render.Vec) {
	if by != (render.Vec{}) {
		v.jump(v.shown.Pan(by))
	}
}

// Carry moves the camera at once by some cells and a part of one, and lets any glide go on.
func (v *Viewport) Carry(cells plane.Cell, part render.Vec) {
	for _, camera := range []*render.Camera{&v.shown, &v.target} {
		camera.Centre = camera.Centre.Add(cells)
		*camera = camera.Clamped().Pan(render.Vec{X: -part.X * camera.Zoom, Y: -part.Y * camera.Zoom})
	}
	v.fitted = plane.Rect{}
}

// Pan glides the picture by some pixels.
func (v *Viewport) Pan(by render.Vec) { v.head(v.target.Pan(by)) }

// Zoom glides in by some notches of the wheel, or out if they are negative,
// and keeps in place what is at the given pixel.
func (v *Viewport) Zoom(about image.Point, notches float64) {
	if !v.follower.Travelling() {
		v.follower.Stop() // It would only undo the zoom.
	}
	from := v.target.Zoom
	octaves := 0.35
	if from < 0.25 {
		octaves = 0.75 // The plane is deep, and there is little to see on the way out.
	}
	zoom := from * math.Exp2(notches*octaves)
	if zoom >= 3 && math.Abs(notches) >= 1 {
		zoom = math.Round(zoom) // Cells of whole pixels are the crispest.
	}
	v.target, v.fitted = v.target.ZoomAbout(about, zoom), plane.Rect{}
}

// Fit glides to show all of area.
func (v *Viewport) Fit(area plane.Rect) {
	v.fly(v.frame.fit(area))
	v.fitted = area
}

// Show is Fit without the glide, and leaves no place behind.
func (v *Viewport) Show(area plane.Rect) {
	v.Steer(v.frame.fit(area))
	v.shown, v.fitted = v.target, area
}

// GlideTo glides to what camera shows.
func (v *Viewport) GlideTo(camera render.Camera) {
	camera.Size = v.target.Size
	v.fly(camera.Clamped())
}

// LookAt glides to a cell at the present zoom.
func (v *Viewport) LookAt(cell plane.Cell) { v.fly(v.target.LookAt(cell)) }

// Visit glides to a cell, close enough to edit it.
func (v *Viewport) Visit(cell plane.Cell) {
	camera := v.target
	camera.Zoom = max(camera.Zoom, math.Floor(aimZoom*v.frame.Scale))
	v.fly(camera.LookAt(cell))
}

// Follow keeps the pattern in view, or travels with a selected spaceship, until the user pans.
func (v *Viewport) Follow(selected life.Snapshot, selection plane.Rect, budget *task.Budget) {
	v.fitted = plane.Rect{}
	v.follower.Start(selected, selection, budget)
}

// Following reports whether Follow is in force.
func (v *Viewport) Following() bool { return v.follower.Active() }

// StopFollowing leaves the camera where it is.
func (v *Viewport) StopFollowing() { v.follower.Stop() }
